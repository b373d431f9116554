import { Juice } from 'boing2d';
import { attach as attachGame } from 'boing2d/attach';
import { expect } from 'chai';
import { driver } from '../support/driver.js';
import { canvasOf, expectColor, filled, inkBox, pixelsOf } from '../support/pixels.js';
import { warningsOf } from '../support/warnings.js';
import { $, overlay, painted, STILL, useRig } from './rig.js';

const BOX = 'width: 60px; height: 40px; background: lime';
const isGreen = ([r, g]) => g > 200 && r < 50;
const shown = (x, y) => pixelsOf(overlay()).at(x, y);
const expectAt = (left, top) => {
  expect(painted().left).to.be.closeTo(left, 1.5);
  expect(painted().top).to.be.closeTo(top, 1.5);
};

describe('boing2d/dom on elements', () => {
  const rig = useRig();

  /** Leaves a picture of `#it`, and removes that. */
  async function bury(html, juice = rig.attach()) {
    if (html) document.body.innerHTML = html;
    const it = $('#it');
    juice.play(STILL, it);
    it.remove();
    await rig.frames(0);
    return juice;
  }

  describe('paints a likeness', () => {
    it('before the next frame, with its gradient, border and corners', async () => {
      await bury(`<div id="it" style="width: 100px; height: 60px; border: 4px solid blue; border-radius: 20px;
        background: linear-gradient(to right, red 50%, oklch(1 0 0) 50%)"></div>`);
      expectColor(shown(30, 30), [255, 0, 0, 255]);
      expectColor(shown(80, 30), [255, 255, 255, 255]);
      expectColor(shown(54, 1), [0, 0, 255, 255]);
      expect(shown(1, 1)[3]).to.equal(0);
    });

    it('of wrapped text, where its words were', async () => {
      document.body.innerHTML =
        '<div id="it" style="margin: 20px; width: 90px; font: 20px monospace; color: lime">HHHH HHHHH HH</div>';
      const page = inkBox(await rig.screen(), isGreen);
      await bury();
      const copy = inkBox(pixelsOf(overlay()), ([, g, , a]) => g > 200 && a > 200);
      for (const edge of ['left', 'top', 'right', 'bottom'])
        expect(copy[edge], edge).to.be.closeTo(page[edge], 2);
    });

    it('of a canvas, a shadow root and an SVG shape inside it', async () => {
      document.body.innerHTML = `<div id="it" style="display: flex"><div></div>
        <svg width="40" height="40" viewBox="0 0 4 4"><path d="M0 0h4v4z" fill="blue"/></svg></div>`;
      $('#it div')
        .attachShadow({ mode: 'open' })
        .append(filled(40, 40, 'red'));
      await bury();
      expectColor(shown(20, 20), [255, 0, 0, 255]);
      expectColor(shown(75, 5), [0, 0, 255, 255]);
      expect(shown(45, 35)[3]).to.equal(0);
    });

    it("of a field's value, but the same for any password", async () => {
      const pictureOf = async (type, value) => {
        document.body.innerHTML = `<input id="it" type="${type}">`;
        $('#it').value = value;
        const juice = await bury();
        const url = overlay().toDataURL();
        juice.dispose();
        return url;
      };
      expect((await pictureOf('text', 'abc')) === (await pictureOf('text', 'xyz'))).to.equal(false);
      expect((await pictureOf('password', 'abc')) === (await pictureOf('password', 'xyz'))).to.equal(true);
    });

    it('under its own turn', async () => {
      await bury(
        '<div id="it" style="margin: 50px; width: 100px; height: 20px; background: lime; rotate: 45deg"></div>',
      );
      expect([shown(125, 85)[3], shown(125, 35)[3]]).to.eql([255, 0]);
    });

    it('that is only its box if it is huge, having looked at few of its nodes', async () => {
      document.body.innerHTML = `<div id="it" style="background: lime; color: red">${'<p>word</p>'.repeat(5000)}</div>`;
      const real = Range.prototype.getClientRects;
      let measured = 0;
      Range.prototype.getClientRects = function () {
        measured++;
        return real.call(this);
      };
      try {
        await bury();
      } finally {
        Range.prototype.getClientRects = real;
      }
      expect(measured).to.be.within(1, 300);
      expect(inkBox(pixelsOf(overlay()), ([r, g]) => r > g + 50).count).to.equal(0);
      expectColor(shown(20, 200), [0, 255, 0, 255]);
    });
  });

  describe('keeps effects with an element that has gone', () => {
    it('as the page and a box scroll, and hides them once it is out of the box', async () => {
      await bury(`<div style="height: 300vh; padding-top: 200px"><div id="box" style="height: 150px; overflow: auto">
        <div style="height: 900px; padding-top: 100px"><div id="it" style="${BOX}"></div></div></div></div>`);
      expectAt(0, 300);
      scrollTo(0, 50);
      $('#box').scrollTop = 30;
      await rig.frames(1);
      expectAt(0, 220);
      $('#box').scrollTop = 120;
      await rig.frames(1);
      expectAt(0, 150);
      $('#box').scrollTop = 300;
      await rig.frames(1);
      expect(overlay()).to.equal(undefined);
    });

    for (const position of ['fixed', 'sticky']) {
      it(`in a ${position} bar`, async () => {
        await bury(`<div style="height: 300vh"><div style="position: ${position}; top: 0; padding: 30px">
          <div id="it" style="${BOX}"></div></div></div>`);
        scrollTo(0, 100);
        await rig.frames(1);
        expectAt(30, 30);
      });
    }
  });

  const LIFTS = { dialog: 'showModal', 'div popover': 'showPopover', section: 'requestFullscreen' };
  for (const [tag, lift] of Object.entries(LIFTS)) {
    it(`shows above what comes later by ${lift}`, async () => {
      const cover =
        'inset: 0; width: 100%; height: 100%; max-width: none; max-height: none; background: black';
      document.body.innerHTML = `<div id="it" style="${BOX}"></div><${tag} id="top" style="${cover}">`;
      await bury();
      let lifted;
      document.addEventListener('click', () => (lifted = $('#top')[lift]()), { once: true });
      await rig.really(() => driver.click(300, 300));
      await lifted;
      await rig.frames(1);
      expect($('#top').matches(':modal, :popover-open, :fullscreen')).to.equal(true);
      expect(inkBox(await rig.screen(), isGreen).count).to.be.above(2000);
    });
  }

  it('swells a wide row by no more pixels than twice a button', async () => {
    document.body.innerHTML = [120, 900].map((w) => `<div style="${BOX}; width: ${w}px"></div>`).join('');
    const rows = [...document.body.children];
    for (const row of rows) rig.attach().play('win', row);
    await rig.frames(0);
    const [button, row] = rows.map((each) => each.getBoundingClientRect().width - each.offsetWidth);
    expect(button).to.be.above(10);
    expect(row).to.be.within(10, 2 * button);
  });

  it('pops inline text, which stays in the page as text', async () => {
    document.body.innerHTML = '<p style="margin: 80px">Score <b id="it">12345</b></p>';
    const { width } = $('#it').getBoundingClientRect();
    rig.attach().boing($('#it'), 1);
    await rig.frames(0);
    expect(painted().right - painted().left).to.be.above(1.6 * width);
    expect($('p').textContent).to.equal('Score 12345');
  });

  it('moves an element that was played under a key, and each of a NodeList', async () => {
    document.body.innerHTML = '<button>a</button><button>b</button><input>';
    rig
      .attach()
      .play('select', $('input'), { key: 'id' })
      .play('select', document.querySelectorAll('button'));
    await rig.frames(1);
    for (const each of document.body.children) expect(each.getAnimations()).not.to.eql([]);
  });

  it("has shapes in its root's units, and shakes only a root", async () => {
    document.body.innerHTML = '<main style="margin: 70px 40px; height: 200px"></main>';
    const dot = { count: 1, speed: 0, size: 20, color: 'lime', endAlpha: 1 };
    for (const [root, x, y] of [
      [undefined, 50, 50],
      [$('main'), 90, 120],
    ]) {
      const juice = rig.attach(root).burst(50, 50, dot);
      await rig.frames(1);
      const { left, top, right, bottom } = painted();
      expect(Math.hypot((left + right) / 2 - x, (top + bottom) / 2 - y)).to.be.below(2);
      juice.shake(1);
      await rig.frames(2);
      expect($('main').getAnimations().length).to.equal(root ? 1 : 0);
      juice.dispose();
    }
  });

  it('takes an element beside a canvas that is its root', async () => {
    document.body.innerHTML = `<canvas width="50" height="50" style="display: block; width: 200px"></canvas><div id="it" style="${BOX}"></div>`;
    await bury(undefined, rig.attach($('canvas')));
    expectAt(0, 200);
  });

  it('works beside the host of a game', async () => {
    document.body.innerHTML = `<div id="it" style="${BOX}"></div><canvas></canvas>`;
    const game = attachGame();
    try {
      game.burst(50, 50);
      await bury();
      await rig.frames(2);
      expect([game.active, isGreen(shown(30, 20))]).to.eql([true, true]);
    } finally {
      game.dispose();
    }
  });

  it('is named once by any other host that is given an element', () => {
    const juice = new Juice(canvasOf(50, 50).getContext('2d'));
    const image = document.body.appendChild(new Image(20, 20));
    const warnings = warningsOf(() => juice.play('hit', image).play('kill', document.body));
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.include('boing2d/dom');
    expect(juice.active).to.equal(false);
    expect(warningsOf(() => juice.play('hit', image, { box: { x: 9, y: 9 } }))).to.eql([]);
    expect(juice.active).to.equal(true);
  });

  it('warns of an element that has gone, and refuses a root that is none', () => {
    const warnings = warningsOf(() => rig.attach().play('hit', document.createElement('p')));
    expect(warnings.join()).to.include('remove it on the next line');
    for (const root of [null, '#game']) expect(() => rig.attach(root)).to.throw(TypeError, 'attach: root');
  });
});
