import { defineStep, Juice } from 'boing2d';
import { expect } from 'chai';
import { play } from '../support/frames.js';
import book from './fixtures/book-1.json' with { type: 'json' };
import { EVERYTHING, only, STOCK } from './stock.js';

const headless = (options?) => Juice.headless({ seed: 1, ...options });
const rowOf = (count, step = 20) =>
  Array.from({ length: count }, (_, i) => ({ x: i * step, y: 100, w: 20, h: 20 }));
const BOING = only({ do: 'boing' });

/** Gives a juice the step `note`, and returns the thing and the time of each of its runs. */
function noting(juice) {
  const notes = [];
  const run = (_, { key, clock }) => void notes.push([key, +clock.time.toFixed(6)]);
  juice.use(defineStep({ name: 'note', fields: {}, run }));
  return notes;
}
const NOTE = only({ do: 'note' });

describe('a list of things', () => {
  it('does nothing if it is empty', () => {
    for (const list of [[], new Set(), [[], []]]) {
      const juice = headless();
      for (const name of STOCK) juice.play(name, list, EVERYTHING);
      expect(juice.active).to.equal(false);
    }
  });

  it('stops and shakes as one thing does, though it has 200', () => {
    const felt = (thing) => {
      const juice = headless().play('kill', thing, { stagger: 0.002 });
      const { trauma } = juice.camera;
      play(juice, 2);
      return [trauma, juice.clock.time];
    };
    expect(felt(rowOf(200))).to.eql(felt(rowOf(1)[0]));
  });

  it('gives each member its turn, in order, and opens sets and lists within it', () => {
    const [juice, [a, b, c]] = [headless(), rowOf(3)];
    const notes = noting(juice);
    play(juice.play(NOTE, [a, new Set([b]), [[c]]], { stagger: 0.03 }), 1);
    // biome-ignore format: a table
    expect(notes).to.eql([[a, 0], [b, 0.03], [c, 0.06]]);
  });

  it('drops no member, even of more than the schedule holds', () => {
    for (const count of [200, 4200]) {
      const [juice, things] = [headless(), rowOf(count)];
      const notes = noting(juice);
      juice.play(only({ do: 'grow' }, { do: 'note' }), things, { stagger: 1e-11 });
      play(juice, 2, 2);
      expect([notes.length, juice.active]).to.eql([count, false]);
    }
  });

  it("keeps a recipe's own stagger to half a second in all, and a given one as it is", () => {
    const lastTurn = (count, options?) => {
      const juice = headless();
      const notes = noting(juice);
      play(juice.play({ ...NOTE, stagger: 0.1 }, rowOf(count), options), 2);
      return notes.at(-1)[1];
    };
    expect([lastTurn(3), lastTurn(200), lastTurn(11, { stagger: 0.1 }), lastTurn(11, { stagger: 0 })]).to.eql(
      [0.2, 0.5, 1, 0],
    );
  });

  it('loses only a bad member, and throws for it after the rest have started', () => {
    for (const bad of [null, undefined, 'nowhere', { x: Number.NaN, y: 0 }]) {
      const [juice, [first, last]] = [headless(), rowOf(2)];
      expect(() => juice.play(BOING, [first, bad, last])).to.throw(/^Juice\.play: /);
      expect([juice.animating(first), juice.animating(last)]).to.eql([true, true]);
      expect(() => play(juice, 2)).to.not.throw();
    }
  });

  it('is one thing if it is of numbers, has a `box`, or is known to `locate`', () => {
    const [box] = rowOf(1);
    const [cell, pair] = [[3, 4], rowOf(2)];
    const keysOf = (locate, thing, options?) => {
      const juice = headless({ locate });
      const notes = noting(juice);
      juice.play(NOTE, thing, options);
      return notes.map(([key]) => key);
    };
    const byCell = ([column, row]) => ({ x: 20 * column, y: 20 * row });
    expect(keysOf(byCell, cell)).to.eql([cell]);
    expect(keysOf(undefined, pair, { box })).to.eql([pair]);
    expect(keysOf((thing) => (thing === pair ? box : undefined), pair)).to.eql([pair]);
    expect(keysOf(byCell, [cell, [5, 6]]), 'a list of cells').to.eql([cell, [5, 6]]);
  });

  it('springs as one body where its members touch, and apart where they do not', () => {
    const [left, right] = rowOf(2);
    const alone = { ...left, x: 200 };
    for (const name of ['land', 'hit', 'select']) {
      const juice = headless().play(name, [left, right, alone]);
      for (let frame = 0; frame < 10; frame++) {
        const [one, other] = [left, right].map((thing) => ({ ...juice.pose(thing) }));
        expect(one.sx, name).to.not.equal(1);
        expect(one.x + 10 * one.sx - 10, `the seam of ${name}`).to.be.closeTo(
          other.x - 10 * other.sx + 10,
          1e-9,
        );
        expect(one.y, name).to.be.closeTo(other.y, 1e-9);
        if (name === 'land') expect(juice.pose(alone).x).to.equal(0);
        juice.update(1 / 60);
      }
    }
  });

  it('hides each member that is to `appear` until its turn', () => {
    const things = rowOf(3);
    const juice = headless().play('appear', things, { stagger: 0.2 });
    const shown = () => things.map((thing) => juice.pose(thing).sx > 0.05);
    expect(shown()).to.eql([false, false, false]);
    for (const turn of [0, 1, 2]) {
      play(juice, turn ? 0.2 : 0.1);
      expect(shown()).to.eql(things.map((_, i) => i <= turn));
    }
  });

  it('hides no member for a `grow` that is not going to run', () => {
    for (const timing of [{ minStrength: 2 }, { chance: 0.5 }]) {
      const things = rowOf(12);
      const juice = headless().play(only({ do: 'grow', ...timing }), things, { stagger: 0.01 });
      play(juice, 2);
      expect([juice.active, things.filter((thing) => juice.pose(thing).sx !== 1)]).to.eql([false, []]);
    }
  });

  it('moves the same at any frame rate, and comes home', () => {
    for (const name of STOCK) {
      const things = rowOf(5);
      const [slow, fast] = [20, 240].map((hz) => {
        const juice = headless().play(name, things, { ...EVERYTHING, stagger: 0.037, combo: 3 });
        for (let i = 0; i < hz / 5; i++) juice.update(1 / hz);
        const poses = things.flatMap((thing) => Object.values(juice.pose(thing)));
        const { time } = juice.clock;
        play(juice, 4, 10);
        expect(juice.active, name).to.equal(false);
        return [time, ...poses];
      });
      for (const [i, value] of slow.entries()) expect(value, name).to.be.closeTo(fast[i], 1e-6);
    }
  });
});

describe('a book of version 1', () => {
  it("keeps a recipe's stagger", () => {
    const given = { ...book, recipes: { row: { stagger: 0.05, steps: [{ do: 'boing' }] } } };
    const saved = JSON.parse(JSON.stringify(headless().load(structuredClone(given)).book));
    expect(saved).to.eql(given);
    const things = rowOf(2);
    const juice = headless().load(saved).play('row', things);
    expect(things.map((thing) => juice.animating(thing))).to.eql([true, false]);
  });
});
