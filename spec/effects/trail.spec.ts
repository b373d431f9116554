import { Trail } from 'boing2d';
import { expect } from 'chai';

/** The lines that a trail draws after a second at 100 pixels a second. */
function linesAt(hz, options?) {
  const trail = new Trail(options);
  for (let i = 1; i <= hz; i++) {
    trail.update(1 / hz);
    trail.add((100 * i) / hz, 0);
  }
  const lines = [];
  trail.draw({ drawBatch() {}, push() {}, pop() {}, line: (...line) => lines.push(line) });
  return lines;
}

describe('Trail', () => {
  it('is as long as its life at any frame rate', () => {
    for (const hz of [30, 60, 240]) {
      const lines = linesAt(hz);
      expect(lines[0][0]).to.be.closeTo(65, 1e-6);
      expect(lines.at(-1)[2]).to.be.closeTo(100, 1e-9);
    }
  });

  it('keeps the whole of a long life on a fast screen', () => {
    for (const hz of [360, 540]) expect(linesAt(hz, { life: 0.9 })[0][0]).to.be.closeTo(10, 1e-6);
  });

  it('keeps the newest points when full', () => {
    expect(linesAt(100, { capacity: 5 })[0][0]).to.be.closeTo(96, 1e-9);
  });

  it('empties with time, or by clear', () => {
    for (const end of [(trail) => trail.update(0.35), (trail) => trail.clear()]) {
      const trail = new Trail();
      for (let i = 0; i < 1000; i++) trail.add(i, 0);
      expect(trail.size).to.equal(256);
      end(trail);
      expect(trail.size).to.equal(0);
    }
  });

  it('refuses bad input', () => {
    for (const [key, value] of Object.entries({
      life: 0,
      width: -1,
      color: '#1',
      endColor: {},
      capacity: 1,
      comfort: 1,
    })) {
      expect(() => new Trail({ [key]: value })).to.throw(`Trail: ${key} is`);
    }
    expect(() => new Trail().add(0)).to.throw(TypeError, 'y is undefined');
  });
});
