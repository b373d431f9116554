import { expect } from 'chai';
import fc from 'fast-check';
import { linksAmong } from '../../lib/ui/spot-links.js';
import { soak } from '../support/soak.js';

const LISTS = [undefined, undefined, {}, {}];
const span = fc.tuple(fc.nat(20), fc.nat(6)).map(([from, length]) => [10 * from, 10 * (from + length)]);
const spot = fc.record({ x: span, y: span, group: fc.constantFrom(...LISTS), keepsSideways: fc.boolean() });

describe('the links between places that can have the focus', () => {
  it('lead from each to every other, however they lie and overlap', () => {
    const law = fc.property(fc.array(spot, { minLength: 1, maxLength: 25, size: 'max' }), (spots) => {
      const { up, down, left, right } = linksAmong(spots);
      for (const start of spots.keys()) {
        const reached = new Set([start]);
        for (const i of reached) {
          reached.add(up[i]).add(down[i]);
          if (!spots[i].keepsSideways) reached.add(left[i]).add(right[i]);
        }
        expect([...reached].sort((a, b) => a - b)).to.eql([...spots.keys()]);
      }
    });
    fc.assert(law, { seed: 20261231, numRuns: soak(200, 3000) });
  });

  it('lead to the next cell in any grid of buttons, drawn in any order and a little askew', () => {
    const size = fc.integer({ min: 20, max: 200 });
    const grids = fc.record({
      cells: fc.shuffledSubarray([...Array(12).keys()], { minLength: 12 }),
      columns: fc.constantFrom(2, 3, 4, 6),
      width: size,
      height: size,
      gap: fc.nat(30),
      skew: fc.integer({ min: -2, max: 2 }),
    });
    const law = fc.property(grids, ({ cells, columns, width, height, gap, skew }) => {
      const spots = cells.map((cell) => {
        const [column, row] = [cell % columns, Math.floor(cell / columns)];
        const [x, y] = [column * (width + gap) - skew * row, row * (height + gap) + skew * column];
        return { x: [x, x + width], y: [y, y + height], group: undefined, keepsSideways: false };
      });
      const { up, down, left, right } = linksAmong(spots);
      for (const [i, cell] of cells.entries()) {
        if (cell >= columns) expect(cells[up[i]]).to.equal(cell - columns);
        if (cell + columns < 12) expect(cells[down[i]]).to.equal(cell + columns);
        if (cell % columns) expect(cells[left[i]]).to.equal(cell - 1);
        if ((cell + 1) % columns) expect(cells[right[i]]).to.equal(cell + 1);
      }
    });
    fc.assert(law, { seed: 20261231, numRuns: soak(200, 3000) });
  });
});
