import * as boing from 'boing2d';
import { expect } from 'chai';
import { canvasOf, closeGraphics, openGraphics } from './support/pixels.js';
import { warningsOf } from './support/warnings.js';

const { Juice, loop } = boing;
const newJuice = () => new Juice(canvasOf(40, 30).getContext('2d'));
const update = () => {};

function drawFrames(juice, count, ...calls) {
  for (let frame = 0; frame < count; frame++) for (const call of calls) juice[call]('key');
}

// biome-ignore format: a table
const SLIPS = [
  [() => new boing.TweenPool().to({ x: 0 }, { x: 1 }, 1, { easing: boing.backOut }), '"easing" is not an option; did you mean "ease"?'],
  [() => new boing.TweenPool().springTo({ x: 0 }, { x: 1 }, { damping: 3 }), 'did you mean "d"?'],
  [() => new boing.TimerPool().after(1, update, { oncomplete: update }), 'did you mean "onComplete"?'],
  [() => newJuice().hit('key', 0, 0, { hitstop: false }), 'did you mean "hitStop"?'],
  [() => newJuice().burst(0, 0, { colour: 'red' }), 'did you mean "color"?'],
  [() => openGraphics('canvas2d', 9, 9, { pixelart: true }), 'did you mean "pixelArt"?'],
  [() => boing.springy(document.createElement('button'), { stiffness: 300 }), 'did you mean "k"?'],
  [() => loop({ update, render: update }).stop(), 'did you mean "draw"?'],
  [() => loop({ update, step: 60 }).stop(), 'give seconds, such as 1 / 60'],
  [() => newJuice().hitStop(50), 'Clock.hitStop: seconds is 50, which looks like milliseconds'],
  [() => newJuice().slowMo(0.3, 500), 'looks like milliseconds'],
  [() => newJuice().flash('key', { duration: 150 }), 'looks like milliseconds'],
  [() => newJuice().screenFlash({ duration: 150 }), 'looks like milliseconds'],
  [() => newJuice().popup('+1', 0, 0, { duration: 900 }), 'looks like milliseconds'],
  [() => newJuice().camera.kick(1, 1, { duration: 400 }), 'looks like milliseconds'],
  [() => newJuice().shake(8), 'give trauma from 0 to 1'],
  [() => drawFrames(newJuice().hit('key', 0, 0), 60, 'begin', 'push', 'pop', 'end'), 'Juice.update has never been called'],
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
      Juice.over(canvasOf(9, 9), { seed: 1, width: 9, height: 9 }).dispose();
    });
    expect(warnings).to.eql([]);
  });

  for (const [i, [slip, advice]] of SLIPS.entries()) {
    it(`warns once, and works as it did: ${i + 1}, ${advice}`, () => {
      const warnings = warningsOf(() => [slip(), slip()]);
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.include(advice);
    });
  }
});
