import { faceVelocity, stretch } from 'boing2d';
import { expect } from 'chai';
import fc from 'fast-check';
import { play } from '../support/frames.js';

describe('stretch', () => {
  it('keeps the area, and gains no more than the amount', () => {
    const speed = fc.double({ noNaN: true, noDefaultInfinity: true });
    fc.assert(
      fc.property(speed, speed, (vx, vy) => {
        const { sx, sy } = stretch(vx, vy, 2);
        expect(sx * sy).to.be.closeTo(1, 1e-12);
        expect(sx).to.be.within(1, 3);
      }),
    );
  });

  it('points along the velocity, is plain at rest, and fills out', () => {
    const out = { x: 1 };
    expect(stretch(0, 1e6, 1, out)).to.equal(out);
    expect(out).to.eql({ x: 1, r: Math.PI / 2, sx: 2, sy: 0.5 });
    expect(stretch(-0, 0)).to.eql({ r: 0, sx: 1, sy: 1 });
    expect(() => stretch(1, 1, -1)).to.throw(RangeError, 'amount is -1');
  });
});

describe('faceVelocity', () => {
  it('halves the gap every half-life, the short way round, at any frame rate', () => {
    for (const hz of [1, 30, 240]) {
      const target = { r: -3 };
      play({ update: (dt) => faceVelocity(target, -1, 0, 0.5, dt) }, 1, hz);
      expect(target.r).to.be.closeTo(-Math.PI + (Math.PI - 3) / 4, 1e-9);
    }
  });

  it('keeps the heading with no velocity, no time or bad input', () => {
    const target = { r: 1 };
    faceVelocity(target, 0, 0, 0.1, 1);
    faceVelocity(target, 1, 0, 0.1, Number.NaN);
    expect(() => faceVelocity(target, 1, 0, -1, 1)).to.throw(RangeError, 'halfLife is -1');
    expect(() => faceVelocity(null, 1, 0, 1, 1)).to.throw(TypeError, 'target is null');
    expect(target.r).to.equal(1);
  });
});
