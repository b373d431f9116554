import * as boing from 'boing2d';
import { attach } from 'boing2d/dom';
import { expect } from 'chai';
import { canvasOf, closeGraphics, openGraphics } from './support/pixels.js';
import { warningsOf } from './support/warnings.js';

const { Juice, loop } = boing;
const newJuice = () => new Juice(canvasOf(40, 30).getContext('2d'));
const update = () => {};
const THING = { x: 10, y: 10, w: 8, h: 8 };

function drawFrames(juice, count, ...calls) {
  for (let frame = 0; frame < count; frame++) for (const call of calls) juice[call]('key');
}

// biome-ignore format: a table
const UNKNOWN_OPTIONS = [
  [() => new boing.TweenPool().to({ x: 0 }, { x: 1 }, 1, { easing: boing.backOut }), 'TweenPool.to: a field is "easing"; give a name that is known, such as "ease"'],
  [() => new boing.TweenPool().springTo({ x: 0 }, { x: 1 }, { damping: 3 }), 'such as "d"'],
  [() => new boing.TimerPool().after(1, update, { oncomplete: update }), 'TimerPool.after: an option is "oncomplete"; give onComplete'],
  [() => Juice.headless().burst(0, 0, { colour: 'red' }), 'such as "color"'],
  [() => openGraphics('canvas2d', 9, 9, { pixelart: true }), 'such as "pixelArt"'],
  [() => boing.springy(document.createElement('button'), { stiffness: 300 }), 'such as "k"'],
  [() => loop({ update, render: update }).stop(), 'such as "draw"'],
  [() => loop({ update, fps: 60 }).stop(), 'such as "step"'],
];

// biome-ignore format: a table
const SLIPS = [
  [() => newJuice().play('hit', THING, { strenght: 2 }), 'such as "strength"'],
  [() => newJuice().burst(0, 0, { colour: 'red' }), 'such as "color"'],
  [() => loop({ update, step: 60 }).stop(), 'give seconds, such as 1 / 60'],
  [() => newJuice().hitStop(50), 'Clock.hitStop: seconds is 50, which looks like milliseconds'],
  [() => newJuice().slowMo(0.3, 500), 'looks like milliseconds'],
  [() => newJuice().flash('key', { duration: 150 }), 'looks like milliseconds'],
  [() => newJuice().screenFlash({ duration: 150 }), 'looks like milliseconds'],
  [() => newJuice().popup('+1', 0, 0, { duration: 900 }), 'looks like milliseconds'],
  [() => newJuice().camera.kick(1, 1, { duration: 400 }), 'looks like milliseconds'],
  [() => newJuice().shake(8), 'give trauma from 0 to 1'],
  [() => drawFrames(newJuice().play('hit', THING), 60, 'begin', 'push', 'pop', 'end'), 'Juice.update has never been called'],
  [() => {
    const g = openGraphics('canvas2d');
    const juice = new Juice(g);
    juice.begin();
    g.begin();
    juice.end();
    g.end();
  }, 'call begin and end between those two'],
];

describe('a slip', () => {
  afterEach(closeGraphics);

  // First, since a warning is given only once.
  it('is not seen in a correct program', () => {
    const warnings = warningsOf(() => {
      drawFrames(newJuice(), 200, 'begin', 'push', 'pop', 'end');
      newJuice().hitStop(2).hitStop(1e9).slowMo(0.5, 30).shake(1.2).screenFlash(new Event('click'));
      newJuice().burst(0, 0, { ...boing.smoke, rate: 9, colour: undefined });
      loop({ update, step: 1, steps: 0, score: 0 }).stop();
      loop({ update, steps: 0, fps: 0, drag: 0.9, stop() {} }).stop();
      new boing.ScreenFlash().start(new PointerEvent('click'));
      attach(canvasOf(9, 9), { seed: 1, width: 9, height: 9 }).dispose();
    });
    expect(warnings).to.eql([]);
  });

  for (const [i, [slip, advice]] of SLIPS.entries()) {
    it(`warns once, and does not throw: ${i + 1}, ${advice}`, () => {
      const warnings = warningsOf(() => [slip(), slip()]);
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.include(advice);
    });
  }
});

describe('an unknown option', () => {
  afterEach(closeGraphics);

  for (const [i, [call, advice]] of UNKNOWN_OPTIONS.entries()) {
    it(`throws, and names the fix: ${i + 1}, ${advice}`, () => {
      expect(call).to.throw(RangeError, advice);
    });
  }

  it('leaves alone the timer that it would have replaced', () => {
    const timers = new boing.TimerPool();
    const kept = timers.after(1, update, { name: 'fuse' });
    expect(() => timers.after(1, update, { name: 'fuse', replace: true, times: 2 })).to.throw('"times"');
    expect(kept.done).to.equal(false);
  });
});
