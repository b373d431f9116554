// The meter is of this page's bundle, and `attach` is of another, in the game's own window.
import { FlashMeter } from 'boing2d';
import { expect } from 'chai';
import { attached, CANVAS, closeGames, expectQuiet, openGame } from '../attach/games.ts';
import { warningsOf } from '../support/warnings.js';

const ON_2D = `const ctx = game.getContext('2d');
  var draw = () => {
    ctx.fillStyle = '#000';
    ctx.fillRect(0, 0, 240, 160);
    ctx.fillStyle = globalThis.wall ?? '#003';
    ctx.fillRect(100, 60, 40, 40);
  };`;
const ON_WEBGL = `const gl = game.getContext('webgl');
  var draw = () => {
    gl.clearColor(0, 0, 0, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.enable(gl.SCISSOR_TEST);
    gl.scissor(100, 60, 40, 40);
    gl.clearColor(0, 0, 0.2, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.disable(gl.SCISSOR_TEST);
  };`;

/** Opens a game that gives each of its frames to a meter, as soon as it has drawn it. It is shown at five times its size. */
async function openMetered(script, body = CANVAS, options = '') {
  const game = await openGame([attached(options), script], { body });
  const meter = new FlashMeter({ scale: 5 });
  game.steps = 0;
  game.requestAnimationFrame(function frame() {
    game.steps++;
    game.draw();
    meter.add(game.document.getElementById('game'), 0.016);
    game.verdict = meter.ok;
    game.requestAnimationFrame(frame);
  });
  await realTicks(game, 2);
  return { game, meter };
}

/** Effects go on a WebGL game only in a real frame. */
async function realTicks(game, count) {
  for (let i = 0; i < count; i++) {
    await new Promise((resolve) => game.realFrame(() => game.tick().then(resolve)));
    await new Promise((resolve) => setTimeout(resolve));
  }
}

const THING = { x: 100, y: 60, w: 40, h: 40 };

/** Five flashes in under a second, each begun outside the game's loop. */
async function strobe(game) {
  for (let i = 0; i < 5; i++) {
    game.juice.flash(THING, { duration: 0.05 });
    await realTicks(game, 9);
  }
}

describe('FlashMeter, on an attached game', () => {
  afterEach(closeGames);

  for (const [title, [script, body]] of Object.entries({
    'in 2D': [ON_2D],
    'on WebGL': [ON_WEBGL],
    'that leaves a clip in force': [`${ON_2D} ctx.arc(120, 80, 70, 0, 7); ctx.clip()`],
  })) {
    it(`${title}, fails a strobe of effects`, async () => {
      const { game, meter } = await openMetered(script, body);
      await strobe(game);
      expect([meter.ok, meter.worst.flashes]).to.eql([false, 5]);
      expectQuiet(game);
    });

    it(`${title}, sees the frames of a hit-stop, in which the game does not run`, async () => {
      const { game, meter } = await openMetered(script, body);
      game.juice.hitStop(5);
      await realTicks(game, 3);
      const { steps } = game;
      await strobe(game);
      expect([game.steps, meter.ok, meter.worst.flashes]).to.eql([steps, false, 5]);
    });

    it(`${title}, counts one long flash as one, and none of the frames under it`, async () => {
      const { game, meter } = await openMetered(script, body);
      game.juice.flash(THING, { duration: 0.3 });
      await realTicks(game, 30);
      expect([meter.ok, meter.worst.flashes]).to.eql([true, 1]);
    });
  }

  it('sees effects that are drawn on another canvas of the stack', async () => {
    const script = `${ON_2D} front.getContext('2d');`;
    const { game, meter } = await openMetered(script, CANVAS + CANVAS.replace('game', 'front'));
    game.juice.play({ steps: [{ do: 'screenFlash', alpha: 1, duration: 0.1 }] }, THING);
    await game.tick(20);
    expect(meter.worst.flashes).to.equal(1);
  });

  it('counts real time through stops, which the game leaves out of its dt', async () => {
    const { game, meter } = await openMetered(ON_2D);
    for (let i = 0; i < 10; i++) {
      game.wall = i % 2 ? '#003' : '#fff';
      await game.tick(3);
      game.juice.hitStop(0.2);
      await game.tick(14);
    }
    expect([meter.ok, meter.worst.flashes]).to.eql([true, 2]);
  });

  it('stops following the game at a reset', async () => {
    const { game, meter } = await openMetered(ON_2D);
    game.juice.hitStop(5);
    await game.tick(2);
    meter.reset();
    await strobe(game);
    expect(meter.worst.flashes).to.equal(0);
  });
});

describe('FlashMeter, on a canvas with clear pixels,', () => {
  afterEach(closeGames);

  /** A strobe between a colour and nothing. `style` is for the page, which is otherwise the browser's own. */
  async function judge(color, style, options = {}, body = CANVAS) {
    const game = await openGame([], { body: `<style>${style}</style>${body}` });
    game.document.body.style.background = '';
    const context = game.document.getElementById('game').getContext('2d');
    const meter = new FlashMeter(options);
    const warnings = warningsOf(() => {
      for (let i = 0; i < 9; i++) {
        context.clearRect(0, 0, 240, 160);
        context.fillStyle = color;
        if (i % 2) context.fillRect(0, 0, 240, 160);
        meter.add(context.canvas, 0.1);
      }
    });
    return { ok: meter.ok, warnings };
  }

  for (const [ground, style, fails, passes] of [
    ['a bare page', '', 'black', 'white'],
    ['a black page', 'body { background: black }', 'white', 'black'],
    ['its own background', 'body { background: black } canvas { background: white }', 'black', 'white'],
    ['a dark colour scheme', ':root { color-scheme: dark }', 'white', 'black'],
    ['a veil over the page', 'html { background: black } canvas { background: #fff7 }', 'black', '#777'],
  ]) {
    it(`lays them on ${ground}`, async () => {
      expect(await judge(fails, style)).to.eql({ ok: false, warnings: [] });
      expect(await judge(passes, style)).to.eql({ ok: true, warnings: [] });
    });
  }

  it('lays them on the background that it is given', async () => {
    expect((await judge('black', '', { background: 'black' })).ok).to.equal(true);
  });

  it('warns of an image behind them, which it cannot see', async () => {
    const { warnings } = await judge('white', 'canvas { background: linear-gradient(black, navy) }');
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.include('an image shows through');
  });
});
