import { expect } from 'chai';
import { Random } from '../../lib/math/random.js';

const take = (count, next) => Array.from({ length: count }, next);

describe('Random', () => {
  it('repeats itself from a seed, given or chosen', () => {
    for (const first of [new Random(0), new Random('level 1'), new Random()]) {
      const second = new Random(first.seed);
      expect(take(9, () => first.next())).to.eql(take(9, () => second.next()));
    }
  });

  it('starts evenly and differently from seeds that are alike', () => {
    const seeds = [...take(10_000, (_, i) => i), 0.1, 0.2, -1, 2 ** 32 + 1, '', 'a', undefined, undefined];
    const firsts = seeds.map((seed) => new Random(seed).next());
    expect(new Set(firsts).size).to.equal(seeds.length);
    expect(firsts.filter((value) => value < 0.25).length).to.be.closeTo(2500, 200);
  });

  it('spreads pairs of whole numbers evenly, both ends included', () => {
    const random = new Random(1);
    const counts = new Map();
    for (const pair of take(50_000, () => `${random.int(-2, 2)} ${random.pick(['a', 'b'])}`)) {
      counts.set(pair, (counts.get(pair) ?? 0) + 1);
    }
    expect(counts.size).to.equal(10);
    expect(counts).to.include.keys('-2 a', '2 b');
    for (const count of counts.values()) expect(count).to.be.closeTo(5000, 300);
  });

  it('fills a range', () => {
    const random = new Random(2);
    const values = take(5000, () => random.range(-3, 5));
    expect(Math.min(...values)).to.be.within(-3, -2.98);
    expect(Math.max(...values)).to.be.within(4.98, 5);
  });

  it('rejects bad input', () => {
    const random = new Random(3);
    expect(() => new Random(Number.NaN)).to.throw(RangeError, 'seed is NaN');
    expect(() => random.range(1)).to.throw(TypeError, 'max is undefined');
    expect(() => random.int(0.5, 2)).to.throw(RangeError, 'min is 0.5');
    expect(() => random.int(3, 2)).to.throw(RangeError, 'max is 2');
    expect(() => random.pick([])).to.throw(RangeError, 'at least one item');
    expect(() => random.pick(new Set([1]))).to.throw(TypeError, 'give an array');
    expect(random.next()).to.equal(new Random(3).next());
  });
});
