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
  if (process.env.V)
    console.log(
      { ...counts, wrong: counts.wrong.length },
      counts.wrong
        .slice(0, 8)
        .map((w) =>
          [
            w.seed,
            w.hypothesis,
            w.anchor,
            w.score.toFixed(2),
            w.figure.kind,
            w.figure.marks[0].paint,
            JSON.stringify(w.thing),
          ].join(' '),
        ),
    );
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

  it('takes neither of two that are as likely, unless its kind has a habit', () => {
    const spaces = actionGame(0).marks[0].spaces.slice(-1);
    const square = (left, top) => ({ box: { left, top, right: left + 20, bottom: top + 20 }, spaces });
    // It is at the first one's corner and at the second one's centre.
    const marks = [square(200, 200), square(190, 190)];
    const frame = new Frame(marks, { view: { left: 0, top: 0, right: 600, bottom: 400 }, pixelRatio: 1 });
    const reading = readThing({ x: 200, y: 200, w: 20, h: 20 });
    expect(frame.match(reading).found).to.equal(undefined);
    const habit = { hypothesis: 'plain', anchor: 'centre', from: 'x, y' };
    expect(frame.match(reading, habit).found.figure.marks).to.eql([marks[1]]);
  });
});
