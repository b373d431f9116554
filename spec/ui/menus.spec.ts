import { expect } from 'chai';
import { openMenuPage, part } from './menu-page.js';

const SAVES = [part('button', 'Load', 200, 40), part('button', 'Delete save', 200, 200, 300)];
const dialog = (x = 200) =>
  part('panel', 'dialog', x, 220, 240, 160, [
    part('button', 'No', x - 55, 260),
    part('button', 'Yes', x + 55, 260),
  ]);
const grid = (kind, columns, rows) =>
  Array.from({ length: columns * rows }, (_, i) =>
    part(kind, `${i + 1}`, 70 + 120 * (i % columns), 40 + 50 * Math.floor(i / columns)),
  );
const column = (name, count, x, top, w = 100) =>
  Array.from({ length: count }, (_, i) => part('button', `${name}${i}`, x, top + 20 + 50 * i, w));

/** Gives a `describe` a page, and returns calls that use it. */
function withPage(backend) {
  const menu = {
    page: undefined,
    read: (code) => menu.page.evaluate(code),
    /** The focus after each of some gamepad buttons. */
    walk: (names) => menu.read(`'${names}'.split(' ').map((name) => hold(name).focus).join(' ')`),
  };
  before(async () => {
    menu.page = await openMenuPage(backend);
  });
  afterEach(() => expect(menu.page.errors).to.eql([]));
  after(() => menu.page.close());
  return menu;
}

for (const backend of ['canvas2d', 'webgl']) {
  describe(`a clip over a menu, on ${backend}`, () => {
    const menu = withPage(backend);
    const rows = column('row', 3, 200, 100);

    it('keeps pointers and the focus from what it hides', async () => {
      await menu.page.open([part('clip', '', 200, 135, 300, 70, rows)]);
      expect(await menu.walk('Down Down Down')).to.equal('row0 row1 row0');
      const taps =
        "for (const y of [160, 180, 220]) finger('down', 1, 200, y), finger('up', 1, 200, y); used";
      expect(await menu.read(taps)).to.eql(['row1']);
    });

    it('hides all the rows of a list that it hides, and none of one that it shows', async () => {
      const list = (name, x) => part('list', name, x, 150, 140, 100, column(name, 4, x, 100));
      await menu.page.open([part('clip', '', 100, 150, 180, 120, [list('a', 100), list('b', 300)])]);
      expect(await menu.walk('Down Down Down Down Down')).to.equal('a0 a1 a2 a3 a0');
    });

    it('lets a menu that grows from nothing have the focus', async () => {
      const list = part('list', 'list', 200, 150, 140, 100, rows);
      const outer = part('list', 'outer', 200, 150, 200, 200, [part('scale', '', 200, 150, 0, 0, [list])]);
      await menu.page.open([]);
      const state = await menu.page.show([part('clip', '', 200, 150, 300, 300, [outer])], 'ui.focus()');
      expect(state.focus).to.equal('row0');
    });
  });
}

for (const backend of ['canvas2d', 'a borrowed context']) {
  describe(`a panel over a menu, on ${backend}`, () => {
    const menu = withPage(backend);

    it('keeps a gamepad, the keys and a screen reader from what it covers', async () => {
      const { page, read, walk } = menu;
      await page.open([...SAVES, dialog()]);
      await page.focusOn('Load');
      expect(await walk('Down A')).to.equal('No No');
      await page.focusOn('Load');
      expect(await page.press('Tab', 'Enter')).to.deep.include({ focus: 'No', used: ['No', 'No'] });
      const state = await read("twin('Delete save').focus(); twin('Delete save').click(); step(2)");
      expect(state).to.deep.include({ focus: 'No', used: ['No', 'No'] });
      expect(await read("twin('Delete save').inert")).to.equal(true);
    });

    for (const [how, code, focus] of [
      ['unasked', '', 'No'],
      ['at `ui.focus()`', 'ui.focus()', 'No'],
      ['at `ui.focus(id)`', "ui.focus('Yes')", 'Yes'],
    ]) {
      it(`takes the focus ${how}, and gives it back when it has slid away`, async () => {
        const { page } = menu;
        await page.open(SAVES);
        await page.focusOn('Delete save');
        expect((await page.show([...SAVES, dialog()], code)).focus).to.equal(focus);
        expect((await page.show([...SAVES, dialog(600)])).focus).to.equal(focus);
        expect((await page.show(SAVES)).focus).to.equal('Delete save');
      });
    }

    it('leaves no focus under it when it has no widgets, nor a key from its first frame', async () => {
      const { page, read } = menu;
      await page.open(SAVES);
      await page.focusOn('Delete save');
      await read(`parts.push(${JSON.stringify(part('panel', 'saving', 200, 200, 200, 100))}); step()`);
      expect(await page.press('Enter', 'Space')).to.deep.include({ focus: null, used: [] });
      expect((await page.show(SAVES, 'ui.focus()')).focus).to.equal('Load');
    });

    it('when it is modal, covers what lies beside it too', async () => {
      const { page, read, walk } = menu;
      const under = [...SAVES, part('list', 'list', 200, 350, 200, 80, column('row', 4, 200, 310))];
      await page.open(under);
      await page.focusOn('Load');
      expect((await page.show([...under, { ...dialog(), modal: true }])).focus).to.equal('No');
      expect(await walk('Up Up Down')).to.equal('Yes No Yes');
      const state =
        await read(`for (const y of [40, 330, 260]) finger('down', 1, 160, y), finger('up', 1, 160, y);
        wheel(200, 350, 50)`);
      expect(state).to.deep.include({ used: ['No'], offsets: { list: 0 } });
      expect(await read("finger('down', 1, 5, 5); ui.captured")).to.equal(true);
      expect((await page.show(under)).focus).to.equal('Load');
    });

    it('ends the drag of a slider or a list that it comes over', async () => {
      const { page, read } = menu;
      const under = [
        part('slider', 'Volume', 200, 170, 200),
        part('list', 'list', 200, 250, 200, 100, column('row', 6, 200, 200)),
      ];
      await page.open(under);
      const before = await read("finger('down', 1, 250, 170); finger('down', 2, 200, 270)");
      await page.show([...under, dialog()]);
      const after = await read("finger('move', 1, 280, 170); finger('move', 2, 200, 210)");
      await read("finger('up', 1, 280, 170); finger('up', 2, 200, 210)");
      expect([after.values, after.offsets]).to.eql([before.values, { list: 0 }]);
    });

    it('as a footer, leaves the rows of a list to be scrolled clear of it', async () => {
      const { page, read } = menu;
      const list = part('list', 'list', 200, 200, 200, 200, column('row', 9, 200, 100));
      await page.open([list, part('panel', 'footer', 200, 280, 240, 80)]);
      await page.focusOn('row0');
      for (let row = 1; row < 8; row++) {
        const { focus, offsets } = await read("hold('Down'); step(2, 2)");
        expect(focus).to.equal(`row${row}`);
        expect(120 + 50 * row - offsets.list).to.be.below(240);
      }
      expect(await menu.walk('Down')).to.equal('row0');
    });
  });
}

describe('a menu', () => {
  const menu = withPage();
  const { read, walk } = menu;

  it('lets the focus visit overlapping cards, and not one that is wholly under another', async () => {
    const cards = [100, 130, 160, 160].map((x, i) => part('button', `card${i}`, x, 200, 100, 140));
    await menu.page.open(cards);
    expect(await walk('Right Right Right Right')).to.equal('card0 card1 card3 card0');
  });

  describe('that opens while something is held', () => {
    const OPTIONS = [part('slider', 'Volume', 200, 100, 300), part('button', 'Quit', 200, 160)];
    const HUD = [part('button', 'Pause', 350, 30)];

    for (const [name, before, set, open] of [
      ['over a game', [], '', 'ui.focus()'],
      ['over a HUD', HUD, '', 'ui.focus()'],
      ['by `ui.gamepad`', OPTIONS, 'ui.focus(); step(); ui.gamepad = false', 'ui.gamepad = true'],
    ]) {
      it(`${name}, ignores a stick until it is let go, however it rolls`, async () => {
        await menu.page.open(before);
        await read(`${set}; pad.axes = [1, 0]; step(2)`);
        await menu.page.show(OPTIONS, open);
        const held = await read('step(9); pad.axes = [0, 1]; step(9)');
        expect(held).to.deep.include({ used: [], focus: 'Volume' });
        const again = await read('pad.axes = [0, 0]; step(); pad.axes = [1, 0]; step()');
        expect(again.values.Volume).to.equal(0.55);
      });
    }

    it('hears the d-pad and A beside a held stick, and a held A only once', async () => {
      await menu.page.open([]);
      await read('pad.axes = [0, -1]; pad.buttons[0] = { pressed: true }; step()');
      await menu.page.show(OPTIONS, 'ui.focus()');
      expect(await read("hold('Down'); pad.axes = [0, 0]; step(2)")).to.deep.include({
        focus: 'Quit',
        used: [],
      });
      const state = await read(
        "pad.buttons = []; step(); pad.buttons[0] = { pressed: true }; step(); hold('Up'); hold('Down')",
      );
      expect(state).to.deep.include({ focus: 'Quit', used: ['Quit'] });
    });

    /** Not every driver repeats a key, so repeats are made up. Gives whether the browser was left to act on one. */
    const repeat = (key) =>
      read(`document.activeElement.dispatchEvent(
        new KeyboardEvent('keydown', { key: '${key}', repeat: true, cancelable: true, bubbles: true }))`);

    for (const [key, name, id] of [
      ['ArrowRight', 'ArrowRight', 'Volume'],
      ['End', 'End', 'Volume'],
      ['Enter', 'Enter', 'Quit'],
      [' ', 'Space', 'Quit'],
    ]) {
      it(`ignores ${name} until it is let go`, async () => {
        const { page } = menu;
        await page.open([]);
        await page.keyboard.down(name);
        await page.show(OPTIONS, `ui.focus('${id}')`);
        const isLeftToBrowser = await repeat(key);
        await page.keyboard.up(name);
        expect([isLeftToBrowser, (await read('step(2)')).used]).to.eql([false, []]);
        expect((await page.press(name)).used).to.eql([id]);
      });
    }

    it('still repeats an arrow that is pressed afterwards', async () => {
      await menu.page.open(OPTIONS);
      await menu.page.focusOn('Volume');
      await menu.page.keyboard.down('ArrowRight');
      await repeat('ArrowRight');
      await menu.page.keyboard.up('ArrowRight');
      expect((await read('step()')).values.Volume).to.equal(0.6);
    });
  });

  describe('moves the focus', () => {
    const from = async (parts, id, names) => {
      await menu.page.open(parts);
      await menu.page.focusOn(id);
      return walk(names);
    };

    it('by place in a grid, and from the end of a line to the start of the next', async () => {
      expect(await from(grid('button', 3, 3), '1', 'Down Right Down Left Up Up')).to.equal('4 5 8 7 4 1');
      expect(await walk('Right Right Right Down Down Up')).to.equal('2 3 4 7 2 7');
      expect((await menu.page.press('ArrowUp', 'ArrowRight')).focus).to.equal('5');
    });

    it('the way that a stick leans most', async () => {
      await from(grid('button', 3, 3), '1', 'A');
      expect((await read('pad.axes = [0.75, 0.65]; step()')).focus).to.equal('2');
      expect((await read('pad.axes = [0, 0]; step(); pad.axes = [0.65, 0.75]; step()')).focus).to.equal('5');
    });

    it('by place, whatever the order of drawing, and over what is disabled', async () => {
      const parts = grid('button', 3, 3).map((each) => ({ ...each, disabled: each.id === '5' }));
      expect(await from(parts.reverse(), '2', 'Down Left Up Right')).to.equal('8 7 4 6');
    });

    it('down each of two columns of sliders in turn', async () => {
      const parts = [...grid('slider', 2, 2), part('button', 'Done', 130, 150, 200)];
      expect(await from(parts, '1', 'Down Down Down Down Down')).to.equal('3 2 4 Done 1');
    });

    it('through a grid in a list before the button under it', async () => {
      const parts = [
        part('list', 'list', 190, 70, 380, 110, grid('button', 3, 5)),
        part('button', 'Done', 190, 160),
      ];
      expect(await from(parts, '2', 'Down Down Down Down Down Up')).to.equal('5 8 11 14 Done 14');
    });

    it('sideways into a list at a row that shows', async () => {
      const list = part('list', 'list', 300, 200, 140, 200, column('row', 20, 300, 100));
      expect(await from([part('button', 'Tab', 80, 220), list], 'Tab', 'Right Left')).to.equal('row2 Tab');
    });

    it('to a slider by a held Right, which does not go on to change it', async () => {
      await from([part('button', 'Play', 60, 100), part('slider', 'Volume', 250, 100, 200)], 'Play', 'A');
      expect(await read("hold('Right', 9)")).to.deep.include({ focus: 'Volume', used: ['Play'] });
    });
  });

  it('switches a switch by Left or Right, once however long it is held', async () => {
    const { page } = menu;
    await page.open([part('toggle', 'Music', 200, 100, 300), part('slider', 'Volume', 200, 160, 300)]);
    await page.focusOn('Music');
    expect(await page.press('ArrowRight')).to.deep.include({ focus: 'Music', used: ['Music'] });
    expect((await page.press('ArrowLeft')).values).to.eql({ Music: false, Volume: 0.5 });
    expect((await read("hold('Right', 9)")).used).to.eql(['Music', 'Music', 'Music']);
  });

  describe('under two fingers', () => {
    const LIST = [part('list', 'list', 200, 200, 300, 360, column('row', 30, 200, 20))];

    it('has a list follow the first, and takes no click from the second', async () => {
      await menu.page.open(LIST);
      const offsets = await read(`[
        finger('down', 1, 200, 350), finger('move', 1, 200, 300).offsets.list,
        finger('down', 2, 200, 40), finger('move', 1, 200, 290).offsets.list,
        finger('move', 2, 200, 52).offsets.list, finger('up', 2, 200, 52),
        finger('move', 1, 200, 250).offsets.list, finger('up', 1, 200, 250),
      ].filter(Number.isFinite)`);
      expect([offsets, await read('used')]).to.eql([[50, 60, 60, 100], []]);
    });

    it('lets one tap a row while the other rests on the list, and then drags it', async () => {
      await menu.page.open(LIST);
      const state =
        await read(`finger('down', 1, 80, 350); finger('down', 2, 200, 90); finger('up', 2, 200, 90);
        finger('move', 1, 80, 300)`);
      expect(state).to.deep.include({ used: ['row1'], offsets: { list: 50 } });
    });

    it('has a slider follow the first', async () => {
      await menu.page.open([part('slider', 'Volume', 200, 100, 300)]);
      const first = await read("finger('down', 1, 320, 100)");
      const second = await read("finger('down', 2, 220, 100); finger('move', 2, 210, 100)");
      expect(second.values).to.eql(first.values);
    });
  });

  describe('with a list in a list', () => {
    /** The inner one shows y 100 to 200, and can scroll by 90. */
    const nested = (inner = part('list', 'inner', 200, 150, 200, 100, column('in', 4, 200, 100))) => [
      part('list', 'outer', 200, 200, 300, 300, [
        inner,
        ...column('out', 9, 200, inner.y + inner.h / 2 + 10),
      ]),
    ];

    it('gives the outer one what is left of the wheel, either way', async () => {
      await menu.page.open(nested());
      expect((await read('wheel(200, 120, 60)')).offsets).to.eql({ inner: 60, outer: 0 });
      expect((await read('wheel(200, 120, 40)')).offsets).to.eql({ inner: 90, outer: 10 });
      expect((await read('wheel(200, 120, 40)')).offsets).to.eql({ inner: 90, outer: 50 });
      expect((await read('wheel(200, 120, -110)')).offsets).to.eql({ inner: 0, outer: 30 });
    });

    it('gives the outer one what is left of a drag, and its fling', async () => {
      await menu.page.open(nested());
      const dragged = await read("finger('down', 1, 200, 190); finger('move', 1, 200, 130)");
      expect(dragged.offsets).to.eql({ inner: 60, outer: 0 });
      expect((await read("finger('move', 1, 200, 60)")).offsets).to.eql({ inner: 90, outer: 40 });
      // The clock is held, since a real fling's speed depends on the machine.
      const { offsets } = await read(`const later = performance.now() + 1000; performance.now = () => later;
        finger('move', 1, 200, 56); finger('up', 1, 200, 40); delete performance.now; step(3, 2)`);
      expect(offsets).to.eql({ inner: 90, outer: 260 });
    });

    it('shows the focused row of an inner list that is taller than the outer', async () => {
      await menu.page.open(nested(part('list', 'inner', 200, 300, 200, 400, column('in', 12, 200, 100))));
      await menu.page.focusOn('in11');
      const { offsets } = await read('step(3, 2)');
      expect(120 + 50 * 11 - offsets.inner - offsets.outer).to.be.within(70, 330);
    });
  });
});
