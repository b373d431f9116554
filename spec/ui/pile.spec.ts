import { expect } from 'chai';
import fc from 'fast-check';
import { meet } from '../../lib/math/bounds.js';
import { boxAt } from '../../lib/math/box.js';
import { Pile } from '../../lib/ui/pile.js';

describe('the pile that covers are looked for in', () => {
  it('finds what a look at every box finds, in the same order', () => {
    const place = fc.oneof({ arbitrary: fc.nat(12), weight: 20 }, fc.constantFrom(NaN, Infinity));
    const box = fc
      .tuple(place, place, fc.nat(5), fc.nat(5))
      .map(([left, top, w, h]) => ({ left, top, right: left + w, bottom: top + h }));
    fc.assert(
      fc.property(fc.array(box), box, fc.constantFrom(0, -0.5), (boxes, sought, margin) => {
        const items = boxes.map((bounds) => ({ bounds }));
        const pile = new Pile();
        for (const item of items) pile.add(item);
        expect(pile.meeting(sought, margin)).to.have.ordered.members(
          items.filter(({ bounds }) => meet(bounds, sought, margin)),
        );
      }),
    );
  });

  for (const columns of [1, 4]) {
    it(`looks at no more than its own row for each of 1,000 cells, ${columns} to a row`, () => {
      const pile = new Pile();
      let looks = 0;
      for (let i = 999; i >= 0; i--) {
        const box = boxAt(50 * (i % columns), 50 * Math.floor(i / columns), 40, 40);
        expect(pile.meeting(box)).to.eql([]);
        pile.add({
          get bounds() {
            looks++;
            return box;
          },
        });
      }
      expect(looks).to.be.within(1000, 1000 * columns);
    });
  }
});
