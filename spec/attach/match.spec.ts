import { expect } from 'chai';
import { Frame } from '../../lib/juice/hosts/attach/finding/match.ts';
import { readThing } from '../../lib/juice/hosts/attach/finding/reading.ts';
import { likeness, unionOf } from '../../lib/math/bounds.ts';
import { soak } from '../support/soak.ts';
import { actionGame, boardGame } from './random-games.ts';

const FIRST = Number(process.env.SEED ?? 0);
const GAMES = soak(150, 2000);

/** Looks for four things of each game, each on its own, and counts how that went. `change` may alter the frame. */
function tally(makeGame, change = (marks, _own) => marks) {
  const counts = { whole: 0, part: 0, missed: 0, wrong: [] };
  for (let seed = FIRST; seed < FIRST + GAMES; seed++) {
    const { marks, scene, things } = makeGame(seed);
    for (const { thing, marks: own } of things.filter((_, i) => i % 3 === 0).slice(0, 4)) {
      const { found } = new Frame(change(marks, own), scene).match(readThing(thing));
      if (!found) counts.missed++;
      else if (!found.figure.marks.some((mark) => own.includes(mark)))
        counts.wrong.push({ seed, thing, ...found });
      else if (likeness(found.figure.box, unionOf(own.map(({ box }) => box))) > 0.6) counts.whole++;
      else counts.part++;
    }
  }
  const all = counts.whole + counts.part + counts.missed + counts.wrong.length;
  return { ...counts, share: (count) => count / all };
}

const told = (wrong) => wrong.map(({ seed, hypothesis, anchor }) => `${seed}: ${hypothesis}, ${anchor}`);

describe('matching a thing among draw calls', () => {
  it('finds it whatever the anchor, camera, ratio and floor, and though it has moved', () => {
    const { whole, wrong, share } = tally(actionGame);
    expect(share(whole)).to.be.above(0.95);
    expect(share(wrong.length), told(wrong)).to.be.below(0.005);
  });

  it('finds it by its cell, on a board or on none', () => {
    const { whole, wrong, share } = tally(boardGame);
    expect(share(whole)).to.be.above(0.95);
    expect(told(wrong)).to.eql([]);
  });

  it('seldom takes a neighbour or the floor for a thing that was not drawn, unless it says that it is unsure', () => {
    const { wrong, share } = tally(actionGame, (marks, own) => marks.filter((mark) => !own.includes(mark)));
    const silent = wrong.filter(({ isUnsure }) => !isUnsure);
    expect(share(silent.length), told(silent)).to.be.below(0.02);
  });
});

describe('matching in a frame that is written out', () => {
  const spaces = actionGame(0).marks[0].spaces.slice(-1);
  const rect = (left, top, w, h = w) => ({ box: { left, top, right: left + w, bottom: top + h }, spaces });
  const view = { left: 0, top: 0, right: 600, bottom: 400 };
  function match(marks, thing, habit) {
    for (const [order, mark] of marks.entries()) mark.order = order;
    return new Frame(marks, { view, pixelRatio: 1 }).match(readThing(thing), habit).found;
  }
  const floor = Array.from({ length: 64 }, (_, i) => rect(40 * (i % 8), 40 * Math.floor(i / 8), 40));

  it('takes neither of two that are as likely, unless its kind has a habit', () => {
    // It is at the first one's corner and at the second one's centre.
    const marks = [rect(200, 200, 20), rect(190, 190, 20)];
    const thing = { x: 200, y: 200, w: 20, h: 20 };
    expect(match(marks, thing)).to.equal(undefined);
    expect(match(marks, thing, { hypothesis: 'plain', anchor: 'centre', from: 'x, y' }).figure.marks).to.eql([
      marks[1],
    ]);
  });

  it('leaves out a ball that touches a brick, and a player that touches its like', () => {
    const [brick, ball] = [rect(370, 90, 75, 20), rect(400, 105, 13)];
    expect(match([brick, ball], { x: 370, y: 90, status: 1 }).figure.marks).to.eql([brick]);
    const [player, monster] = [rect(83, 159, 32), rect(105, 192, 32)];
    expect(match([player, monster], { x: 109, y: 192, dx: 1 }).figure.marks).to.eql([monster]);
  });

  it('finds a low thing in a row by the corner of its square, and not the player beside it', () => {
    const coins = [160, 192, 224].map((x) => rect(x, 210.7, 32, 21.3));
    const player = rect(186, 172, 32);
    expect(match([...coins, rect(500, 10, 9), player], { x: 192, y: 200, worth: 1 }).figure.marks).to.eql([
      coins[1],
    ]);
  });

  it('keeps to the scale that worked before, for a thing that is drawn swollen', () => {
    const thing = { x: 40, y: 32, w: 12, h: 10 };
    const first = match([rect(170, 135, 60, 50)], thing);
    expect(first.toSpace.a).to.equal(5);
    const swollen = rect(164, 130, 72, 60);
    expect(match([swollen], thing, { ...first, from: 'x, y' }).figure.marks).to.eql([swollen]);
  });

  it('finds a picture of squares that counts in those', () => {
    const squares = Array.from({ length: 16 }, (_, i) =>
      rect(4 * (32.5 + (i % 4)), 4 * (30.25 + (i >> 2)), 4),
    );
    expect(match(squares, { x: 32.5, y: 30.25, alive: true }).figure.marks).to.eql(squares);
  });

  it('finds pieces whose pictures overlap the next cell', () => {
    const pieces = Array.from({ length: 9 }, (_, i) => rect(57 * i - 6, 108, 69));
    expect(match(pieces, { x: 7, y: 2, side: 1 }).figure.marks).to.eql([pieces[7]]);
  });

  it('finds a thing by the tile that it stands on, and does not take that tile for it', () => {
    const monster = rect(124, 84, 32);
    expect(match([...floor, monster], { tile: { x: 3, y: 2 } }).figure.marks).to.eql([monster]);
    expect(match([...floor, monster], { tile: { x: 3, y: 3 } })).to.equal(undefined);
  });

  it('is unsure of bare floor if something stands where x and y are swapped', () => {
    const marks = [...floor, rect(124, 204, 32)];
    expect(match(marks, { x: 5, y: 3, steps: 0 }).isUnsure).to.equal(true);
    expect(match(marks, { x: 5, y: 2, steps: 0 }).isUnsure).to.equal(false);
  });

  it("reads a sprite's place only if the thing has none of its own", () => {
    const placesOf = (thing) => readThing(thing).places.map(({ from }) => from);
    expect(placesOf({ sprite: { x: 1, y: 2 } })).to.eql(['sprite.x, sprite.y']);
    expect(placesOf({ x: 5, y: 6, sprite: { x: 1, y: 2 } })).to.eql(['x, y']);
  });
});
