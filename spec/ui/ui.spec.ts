import { expect } from 'chai';
import { openCanvas } from './page.js';

/** Runs in the page. Widgets are 400 wide at x = 250; `frames(n)` steps, and returns the state. */
function start(kind) {
  const context = kind === 'a borrowed context' && canvas.getContext('2d');
  if (context) Object.assign(canvas, { width: 1000, height: 1000 }).getContext('2d').scale(2, 2);
  const g = context ? undefined : Boing.createGraphics(canvas, { backend: kind });
  const state = { plays: 0, locked: 0, own: 0, index: 0, on: false, volume: 0.5, shown: true };
  const scene = () => {
    if (!state.shown) return;
    ui.panel('all', 250, 200, 440, 360, () => {
      state.plays += ui.button('Play', 250, 60, { width: 200 });
      state.locked += ui.button('<b>Locked</b>', 250, 120, { disabled: true });
      state.index = ui.options('Size', 250, 180, ['S', 'M', 'L'], state.index);
      state.on = ui.toggle('Music', 250, 240, state.on);
      state.volume = ui.slider('Volume', 250, 300, state.volume);
    });
    const pen = g ?? context;
    pen.translate(100, 400);
    pen.scale(2, 2);
    const { clicked, scale } = ui.widget('own', Boing.boxAt(0, 20, 40, 20), { label: 'Own' });
    pen.scale(0.5, 0.5);
    pen.translate(-100, -400);
    state.own += clicked;
    state.scale = scale;
  };
  globalThis.pad = { buttons: [], axes: [0, 0] };
  navigator.getGamepads = () => [null, pad];
  globalThis.open = (options) => {
    globalThis.ui = new Boing.UI(g ?? context, options);
    Object.assign(state, { plays: 0, locked: 0, own: 0, index: 0, on: false, volume: 0.5, shown: true });
  };
  Object.assign(globalThis, { state, graphics: g });
  globalThis.step = (count, dt) => {
    for (let i = 0; i < count; i++) {
      ui.update(dt);
      g?.begin();
      if (context) context.clearRect(0, 0, 500, 500);
      scene();
      g?.end();
    }
    return { ...state, captured: ui.captured, focus: document.activeElement.ariaLabel };
  };
  globalThis.colorAt = (x, y) => {
    const copy = new OffscreenCanvas(500, 500).getContext('2d');
    copy.drawImage(canvas, 0, 0, 500, 500);
    return copy.getImageData(x, y, 1, 1).data.join();
  };
}

for (const kind of ['canvas2d', 'webgl', 'a borrowed context']) {
  describe(`UI on ${kind}`, () => {
    let page;
    const step = (count = 1, dt = 1 / 60) => page.evaluate(`step(${count}, ${dt})`);
    const press = async (...keys) => {
      let state;
      for (const key of keys) {
        await page.keyboard.press(key);
        state = await step();
      }
      return state;
    };
    const drag = async (from, to) => {
      await page.mouse.move(...from);
      await page.mouse.down();
      await step();
      await page.mouse.move(...to);
      await page.mouse.up();
      return step();
    };

    before(async () => {
      page = await openCanvas('<canvas width="500" height="500" style="width: 500px"></canvas>');
      await page.evaluate(start, kind);
    });
    beforeEach(async () => {
      await page.mouse.move(900, 600);
      await page.evaluate('open(); step(1, 0)');
    });
    afterEach(async () => {
      await page.evaluate('ui.dispose()');
      expect(page.errors).to.eql([]);
    });
    after(() => page.close());

    it('counts a click shorter than a frame once, even with a dt of 0', async () => {
      await page.mouse.click(250, 60);
      expect(await step(1, 0)).to.include({ plays: 1, captured: true });
      expect(await step(3)).to.include({ plays: 1, captured: true });
    });

    it('takes taps and finger drags, except on a disabled widget', async () => {
      await page.touchscreen.tap(250, 120);
      expect(await step(3)).to.include({ locked: 0, focus: null });
      await page.mouse.click(250, 60);
      await step(1, 0);
      await page.touchscreen.tap(250, 60);
      expect(await step()).to.include({ plays: 2, captured: true });
      expect(await step(3)).to.include({ plays: 2, captured: false });
      await page.touch('Start', [420, 300]);
      await page.touch('Move', [297.6, 330]);
      await page.touch('End');
      expect((await step()).volume).to.be.closeTo(0.25, 0.01);
    });

    it('cancels when dragged off, or on from outside', async () => {
      await drag([250, 60], [250, 240]);
      await drag([480, 480], [250, 60]);
      expect(await step(2)).to.include({ plays: 0, on: false });
    });

    it('cancels when the touch is cancelled', async () => {
      await page.touch('Start', [250, 60]);
      await step();
      await page.touch('Cancel');
      expect(await step(2)).to.include({ plays: 0, on: false, captured: false });
    });

    it('clicks 2 px inside the edge of a button that has sprung smaller, and follows transforms', async () => {
      await page.mouse.move(138, 458);
      expect((await step(1, 0)).scale).to.be.closeTo(1.15, 1e-9);
      await page.mouse.down();
      expect((await step(1, 0)).scale).to.be.closeTo(1.65, 1e-9);
      await page.mouse.move(142, 458);
      await page.mouse.up();
      expect((await step(1, 0)).own).to.equal(0);
      await page.mouse.move(138, 458);
      await page.mouse.down();
      await step(1, 0);
      expect((await step(1, 0.32)).scale).to.be.below(0.8);
      await page.mouse.up();
      expect((await step()).own).to.equal(1);
    });

    it('wobbles its panel, and keeps hit areas out of the wobble', async () => {
      const corner = () => page.evaluate('colorAt(440, 23)');
      const rest = await corner();
      await page.mouse.click(448, 218);
      await step(1, 0);
      await step(1, 0.1);
      expect(await corner()).not.to.equal(rest);
      await page.mouse.click(448, 218);
      expect((await step(1, 0)).on).to.equal(false);
    });

    it('steps options by their arrows, flips toggles and drags sliders', async () => {
      await page.mouse.click(256, 180);
      expect((await step()).index).to.equal(2);
      await page.mouse.click(424, 180);
      await page.mouse.click(100, 240);
      expect(await step(2)).to.include({ index: 0, on: true });
      expect((await drag([100, 300], [110, 300])).volume).to.equal(0.5);
      expect((await drag([340, 300], [700, 20])).volume).to.equal(1);
      await drag([420, 300], [298, 330]);
      expect((await step()).volume).to.be.closeTo(0.25, 0.01);
    });

    it('works by keyboard, skips what is disabled, and shows the focus', async () => {
      const ring = () => page.evaluate('step(1, 9), colorAt(250, 32)');
      const unfocused = await ring();
      expect(await press('Tab', 'Enter', 'Space')).to.include({ focus: 'Play', plays: 2 });
      expect([unfocused, await ring()]).to.eql(['29,21,54,255', '47,180,255,255']);
      expect(await press('Tab', 'ArrowRight', 'Enter')).to.include({ focus: 'Size', index: 2 });
      expect(await press('ArrowDown', 'Space')).to.include({ focus: 'Music', on: true });
      expect(await press('Tab', 'ArrowLeft', 'ArrowLeft')).to.include({ volume: 0.4 });
      expect(await press('End', 'ArrowUp')).to.include({ volume: 1, focus: 'Music' });
    });

    it('works by gamepad, which repeats a held direction but not a held button', async () => {
      const hold = async (button, frames = 1) => {
        await page.evaluate(
          `pad.buttons[${button}] = { pressed: true }; step(${frames}, 0.11); pad.buttons = []`,
        );
        return step();
      };
      expect(await hold(0)).to.include({ plays: 0, focus: null });
      await hold(13);
      expect(await hold(0, 8)).to.include({ plays: 1, focus: 'Play' });
      await hold(12);
      await hold(12);
      expect(await hold(15, 6)).to.include({ focus: 'Volume', volume: 0.65 });
      expect(
        await page.evaluate('pad.axes = [-1, 0]; step(1, 0); pad.axes = [0, 0]; step(1, 0).volume'),
      ).to.equal(0.6);
    });

    it('ignores everything on a disabled widget', async () => {
      await page.mouse.click(250, 120);
      await page.evaluate("document.querySelector('[disabled]').click()");
      expect(await step(3)).to.include({ locked: 0, focus: null });
    });

    it('shows role, name and value to screen readers, as text, over each widget', async () => {
      const twin = (name, read) => page.evaluate(`document.querySelector('[aria-label=${name}]').${read}`);
      expect(await page.controls()).to.eql([
        'button,Play',
        'button,<b>Locked</b>,true',
        'slider,Size,0',
        'switch,Music,false',
        'slider,Volume,0.5',
        'button,Own',
      ]);
      expect(await page.evaluate("document.querySelectorAll('b').length")).to.equal(0);
      expect(await twin('Size', "getAttribute('aria-valuetext')")).to.equal('S');
      expect(await twin('Own', 'getBoundingClientRect().toJSON()')).to.include({
        x: 60,
        y: 420,
        width: 80,
        height: 40,
      });
      await page.evaluate('state.shown = false; step(2, 0)');
      expect(await page.controls()).to.eql([]);
    });

    it('names `id` when a label is used twice, and takes an id', async () => {
      const again = (options) =>
        page.evaluate(
          `graphics?.begin(); try { ui.button('Play', 0, 0, ${options}) } catch (error) { error.message }`,
        );
      expect(await again('{}'))
        .to.include('"Play" is used twice')
        .and.include('`id`');
      expect(await again('{ id: 2 }')).to.equal(false);
    });

    it("shares the game's Input, however often that is updated, and swallows no event", async () => {
      await page.evaluate(`ui.dispose(); globalThis.input = new Boing.Input(canvas); open({ input }); step(1, 0); ui.focus('Size'); step(1, 0);
        globalThis.heard = []; for (const type of ['click', 'keydown']) addEventListener(type, () => heard.push(type), { once: true })`);
      await page.keyboard.press('ArrowRight');
      await page.mouse.click(250, 60);
      expect((await step()).plays).to.equal(0);
      await page.evaluate('input.update(); input.update(); input.dispose()');
      expect(await step(2)).to.include({ plays: 1, index: 1 });
      expect(await page.evaluate('heard')).to.eql(['keydown', 'click']);
    });

    it('leaves no element or listener after dispose', async () => {
      await page.evaluate('ui.dispose()');
      const snapshot = async () => [await page.listeners(), await page.evaluate('document.body.innerHTML')];
      const before = await snapshot();
      await page.evaluate('open(); step(2, 0)');
      expect((await snapshot())[0]).to.be.above(before[0]);
      await page.evaluate('ui.dispose()');
      expect(await snapshot()).to.eql(before);
      expect(before[1]).not.to.match(/<div|touch-action/);
    });
  });
}
