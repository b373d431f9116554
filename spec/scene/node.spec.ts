import {
  addNodeToBatch,
  findNode,
  nodeBox,
  nodeToWorld,
  placeholder,
  SpriteBatch,
  TransformStack,
} from 'boing2d';
import { expect } from 'chai';
import fc from 'fast-check';

const number = (limit) => fc.double({ min: -limit, max: limit, noNaN: true });
const sprite = { image: placeholder(10, 4) };

describe('nodes', () => {
  it('place a point by translate, rotate and scale at each level', () => {
    const pose = fc.record({ x: number(99), y: number(99), r: number(7), sx: number(3), sy: number(3) });
    fc.assert(
      fc.property(fc.array(pose, { minLength: 1, maxLength: 5 }), (poses) => {
        const stack = new TransformStack();
        const chain = poses.map((each) => ({ ...each }));
        for (const [i, node] of chain.entries()) {
          stack.translate(node.x, node.y).rotate(node.r).scale(node.sx, node.sy);
          node.children = [{ x: 5, children: [{}] }, ...chain.slice(i + 1, i + 2)];
        }
        const { x, y } = nodeToWorld(chain[0], chain.at(-1), 3, 4);
        expect(Math.hypot(x - stack.toWorld(3, 4).x, y - stack.toWorld(3, 4).y)).to.be.below(1e-8);
      }),
    );
  });

  it('are found by name, depth first, hidden or not', () => {
    const deep = { name: 'eye' };
    const root = { children: [{ hidden: true, children: [deep] }, { name: 'eye' }] };
    expect(findNode(root, 'eye')).to.equal(deep);
    expect(findNode({}, 'eye')).to.equal(undefined);
  });

  it('have a box around their own and their descendants’ shown sprites', () => {
    const empty = { x: 1 };
    const arm = { x: 10, sprite, children: [{ y: 10, sprite }, { x: 99, sprite, hidden: true }, empty] };
    const root = { x: 100, y: 100, sx: 2, children: [arm, { x: -50, sprite }] };
    expect(nodeBox(root, arm)).to.eql({ left: 110, top: 98, right: 130, bottom: 112 });
    expect(nodeBox(root, empty)).to.eql({ left: 122, top: 100, right: 122, bottom: 100 });
    expect(() => nodeBox(root, {})).to.throw(RangeError, 'one of its descendants');
  });

  it('throw on a cycle before anything is added, but may be shared', () => {
    const batch = new SpriteBatch();
    const root = { name: 'snake', sprite, children: [] };
    root.children.push({ children: [root] });
    for (const call of [
      () => addNodeToBatch(batch, root),
      () => findNode(root, 'x'),
      () => nodeBox(root, root),
    ]) {
      expect(call).to.throw(RangeError, 'cycle, as node "snake"');
    }
    expect(batch.size).to.equal(0);
    const shared = { sprite, children: [] };
    addNodeToBatch(batch, { children: [shared, shared] });
    expect(batch.size).to.equal(2);
  });

  it('throw on what is not a tree', () => {
    let deep = {};
    for (let i = 0; i < 50_000; i++) deep = { children: [deep] };
    expect(() => findNode(deep, 'x')).to.throw(RangeError, '1024 deep');
    expect(() => findNode({ children: [null] }, 'x')).to.throw(TypeError, 'a child is null');
    expect(() => findNode({ children: {} }, 'x')).to.throw(TypeError, 'an array of nodes');
  });
});
