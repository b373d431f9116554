import { expect } from 'chai';
import fc from 'fast-check';
import { bounceOffBox, boxAt, boxesOverlap, pointInBox } from '../../lib/math/box.js';
import { unevenFrames } from '../support/frames.js';

const box = boxAt(0, 0, 20, 10);

function fly(body, wall, frames) {
  for (const dt of frames) {
    if (bounceOffBox(body, wall, dt)) continue;
    body.x += body.vx * dt;
    body.y += body.vy * dt;
  }
  return body;
}

describe('boxes', () => {
  it('hold the points on their edges, but do not overlap by touching', () => {
    expect(box).to.eql({ left: -10, top: -5, right: 10, bottom: 5 });
    expect([pointInBox(10, -5, box), pointInBox(10.1, 0, box), pointInBox(0, 6, box)]).to.eql([
      true,
      false,
      false,
    ]);
    expect([19, 20].map((x) => boxesOverlap(box, boxAt(x, 0, 20, 2)))).to.eql([true, false]);
  });

  it('reflect a body off the side that it meets, for the rest of the step', () => {
    const cases = [
      [
        { x: -20, y: 0, vx: 40, vy: 3 },
        { nx: -1, ny: 0 },
        { x: -40, y: 3, vx: -40, vy: 3 },
      ],
      [
        { x: 0, y: 9, vx: 0, vy: -8 },
        { nx: 0, ny: 1 },
        { x: 0, y: 9, vx: 0, vy: 8 },
      ],
      [
        { x: 0, y: -4, vx: 1, vy: 2 },
        { nx: 0, ny: -1 },
        { x: 1, y: -7, vx: 1, vy: -2 },
      ],
    ];
    for (const [body, normal, after] of cases)
      expect([bounceOffBox(body, box, 1), body]).to.eql([normal, after]);
  });

  it('send a body straight back from a corner', () => {
    const body = { x: 11, y: 6, vx: -2, vy: -2 };
    expect(bounceOffBox(body, box, 1).nx).to.be.closeTo(Math.SQRT1_2, 1e-12);
    expect(body).to.eql({ x: 11, y: 6, vx: 2, vy: 2 });
  });

  it('leave alone a body that falls short, passes by, slides along, leaves or rests', () => {
    const misses = [
      [-20, 0, 9, 0],
      [-20, 0, 30, 30],
      [-20, 5, 50, 0],
      [10, 0, 5, 0],
      [9, 0, 5, 0],
      [0, 0, 0, 0],
    ];
    for (const [x, y, vx, vy] of misses)
      expect(bounceOffBox(Object.freeze({ x, y, vx, vy }), box, 1)).to.equal(null);
    for (const dt of [0, -1, Number.NaN])
      expect(bounceOffBox({ x: 10, y: 0, vx: -1, vy: 0 }, box, dt)).to.equal(null);
  });

  it('let nothing through, even with no thickness, and bounce the same at any frame rate', () => {
    const speed = fc.integer({ min: 10, max: 1e6 });
    fc.assert(
      fc.property(speed, speed, fc.constantFrom(0, 1), unevenFrames(1), (vx, vy, width, frames) => {
        const wall = { left: 5, right: 5 + width, top: -Infinity, bottom: Infinity };
        const body = fly({ x: 0, y: 0, vx, vy }, wall, frames);
        expect(body.x).to.be.closeTo(10 - vx, 1e-8 * vx);
        expect(body.y).to.be.closeTo(vy, 1e-8 * vy);
      }),
      { numRuns: 500 },
    );
  });

  it('reject bad input', () => {
    expect(() => boxAt(0, 0, -1, 1)).to.throw(RangeError, 'w is -1');
    expect(() => pointInBox(0, 0, { x: 0, y: 0, w: 1, h: 1 })).to.throw(TypeError, 'box.left is undefined');
    expect(() => pointInBox(undefined, 0, box)).to.throw(TypeError, 'x is undefined');
    expect(() => boxesOverlap(box, { ...box, bottom: -9 })).to.throw(RangeError, 'b.bottom is -9');
    expect(() => bounceOffBox({ x: 0, y: 0 }, box, 1)).to.throw(TypeError, 'body.vx is undefined');
    expect(() => bounceOffBox({ x: 0, y: 0, vx: 0, vy: 0 }, box)).to.throw(TypeError, 'dt is undefined');
  });
});
