import { expect } from 'chai';
import fc from 'fast-check';
import { pop, push, TransformStack } from '../../lib/math/transform.js';
import cases from '../reference/transforms.json' with { type: 'json' };

const number = (limit) => fc.double({ min: -limit, max: limit, noNaN: true });
const scale = fc.double({ min: 0.2, max: 3, noNaN: true });
const pushes = fc.array(fc.tuple(number(500), number(500), number(7), scale, scale), { maxLength: 5 });

describe('TransformStack', () => {
  it('matches the reference points', () => {
    for (const { pushes, points } of cases) {
      const stack = new TransformStack();
      for (const args of pushes) stack.push(...args);
      for (const [x, y, worldX, worldY] of points) {
        expect(stack.toWorld(x, y).x).to.be.closeTo(worldX, 1e-3);
        expect(stack.toWorld(x, y).y).to.be.closeTo(worldY, 1e-3);
      }
    }
  });

  it('undoes toWorld by toLocal, and pushes by pops exactly', () => {
    fc.assert(
      fc.property(pushes, number(500), number(500), (all, x, y) => {
        const stack = new TransformStack().translate(3, 4).rotate(0.3).scale(2, 3);
        const before = [...stack.matrix];
        for (const args of all) stack.push(...args);
        const world = stack.toWorld(x, y);
        const local = stack.toLocal(world.x, world.y, world);
        expect(local).to.equal(world);
        expect(Math.hypot(local.x - x, local.y - y)).to.be.below(1e-5);
        while (stack.depth) stack.pop();
        expect([...stack.matrix]).to.eql(before);
      }),
    );
  });

  it('has no local point under a scale of 0', () => {
    expect(new TransformStack().push(5, 5, 0, 0).toLocal(5, 5)).to.eql({ x: Number.NaN, y: Number.NaN });
  });

  it('throws on a pop too many and on a missing pop, and reset recovers', () => {
    const stack = new TransformStack();
    expect(() => stack.pop()).to.throw(RangeError, 'nothing is pushed');
    for (let i = 0; i < 1024; i++) stack.push(1, 2, 0.1);
    expect(() => stack.push()).to.throw(RangeError, 'a pop is missing');
    expect(stack.reset().depth).to.equal(0);
    expect(stack.toWorld(7, 8)).to.eql({ x: 7, y: 8 });
  });

  it('rejects bad numbers before it changes', () => {
    const stack = new TransformStack();
    expect(() => stack.push(0, 0, 0, 1, Number.NaN)).to.throw(RangeError, 'sy is NaN');
    expect(() => stack.translate('1', 0)).to.throw(TypeError, 'x is 1');
    expect(stack.depth).to.equal(0);
  });
});

describe('push and pop on a context', () => {
  it('count their balance', () => {
    const context = { save() {}, restore() {}, transform() {} };
    push(context);
    pop(context);
    expect(() => pop(context)).to.throw(RangeError, 'nothing is pushed');
    expect(() => push(10, 20)).to.throw(TypeError, 'not a 2D context');
  });
});
