import { Comfort, WobbleLine } from 'boing2d';
import { expect } from 'chai';
import fc from 'fast-check';
import { play, unevenFrames } from '../support/frames.js';

function plucked(options?) {
  const line = new WobbleLine(0, 0, 0, 100, options);
  line.pluck(7, 30, 20);
  return line;
}

describe('WobbleLine', () => {
  it('moves the nearest point by the amount, times comfort, and never the ends', () => {
    expect(plucked().offsetAt(0.3)).to.be.closeTo(20, 1e-9);
    expect(plucked({ comfort: new Comfort({ motion: 0.25 }) }).offsetAt(0.3)).to.be.closeTo(5, 1e-9);
    expect([0, 1].map((t) => plucked().offsetAt(t))).to.eql([0, 0]);
  });

  it('takes a new colour and width, and keeps them after a bad one', () => {
    const line = Object.assign(new WobbleLine(0, 0, 9, 0), { color: '#123456', width: 7 });
    expect(() => Object.assign(line, { width: 0 })).to.throw(RangeError, 'width is 0');
    expect(() => Object.assign(line, { color: null })).to.throw(TypeError, 'color');
    const drawn = [];
    const g = { drawBatch() {}, push() {}, pop() {}, line: (...ends) => drawn.push(g.color, ends[4]) };
    line.draw(g);
    expect(drawn).to.eql(['#123456', 7]);
  });

  it('moves the same over any frames', () => {
    const once = plucked();
    once.update(0.4);
    fc.assert(
      fc.property(unevenFrames(0.4), (frames) => {
        const line = plucked();
        for (const dt of frames) line.update(dt);
        expect(line.offsetAt(0.6)).to.be.closeTo(once.offsetAt(0.6), 0.02);
      }),
    );
  });

  it('comes exactly to rest, after plucks beyond its ends or with no length', () => {
    for (const line of [plucked(), new WobbleLine(5, 5, 5, 5)]) {
      for (const y of [-500, 5, 900]) line.pluck(5, y);
      expect(line.resting).to.equal(false);
      expect(Math.abs(line.offsetAt(0.5))).to.be.below(80);
      play(line, 4);
      expect([line.resting, line.offsetAt(0.5)]).to.eql([true, 0]);
      line.pluck(0, 0);
      line.reset();
      expect(line.resting).to.equal(true);
    }
  });

  it('refuses bad input', () => {
    expect(() => new WobbleLine(0, 0, 1)).to.throw(TypeError, 'y2 is undefined');
    expect(() => plucked().pluck(0, 0, Number.NaN)).to.throw(RangeError, 'amount is NaN');
    for (const key of ['width', 'frequency', 'halfLife', 'color']) {
      expect(() => plucked({ [key]: -1 })).to.throw(RangeError, `${key} is -1`);
    }
  });
});
