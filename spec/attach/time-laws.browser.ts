// Random games, under random stops and input.
import { expect } from 'chai';
import fc from 'fast-check';
import { heavySoak } from '../support/soak.ts';
import { attached, closeGames, expectQuiet, openGame } from './games.ts';

/** How a game asks for its next step. */
const LOOPS = {
  frames: (game, step) => game.requestAnimationFrame((time) => step(time) && LOOPS.frames(game, step)),
  interval: (game, step, period) => game.setInterval(step, period),
  timeouts: (game, step, period) =>
    game.setTimeout(() => step() && LOOPS.timeouts(game, step, period), period),
};
const CLOCKS = ['performance.now()', 'Date.now() - 1e12', 'new Date() - 1e12'];
const EVENTS = {
  key: [['keydown'], ['keyup']],
  mouse: [
    ['pointerdown', 'mousedown'],
    ['pointerup', 'mouseup', 'click'],
  ],
  touch: [
    ['pointerdown', 'touchstart'],
    ['pointerup', 'touchend'],
  ],
  pad: [[], []],
};
/** Frames that a tap lasts, and as many follow it. The slowest loop would see it with no juice. */
const TAP = 4;

const duration = fc.integer({ min: 1, max: 30 }).map((hundredths) => hundredths / 100);
const happening = fc.oneof(
  fc.record({ kind: fc.constant('stop in a step'), duration }),
  fc.record({ kind: fc.constant('stop in a handler'), duration }),
  fc.record({ kind: fc.constant('read'), thinks: fc.integer({ min: 1, max: 30 }) }),
  fc.record({
    kind: fc.constant('tap'),
    by: fc.constantFrom(...Object.keys(EVENTS)),
    stops: fc.option(duration),
  }),
  fc.record({ kind: fc.constant('no frames'), ms: fc.integer({ min: 20, max: 600 }) }),
);
const story = fc.record({
  loop: fc.constantFrom(...Object.keys(LOOPS)),
  period: fc.integer({ min: 8, max: 40 }),
  clock: fc.constantFrom(...CLOCKS),
  happenings: fc.array(fc.tuple(fc.nat(8), happening), { minLength: 10, maxLength: 40 }),
});

/** Plays a story, and returns what its game saw. */
async function play({ loop, period, clock, happenings }) {
  const game = await openGame([attached(), 'game.getContext("2d")']);
  const seen = { game, readings: [], polls: '', taps: 0 };
  const pad = { buttons: [{ pressed: false }], axes: [] };
  const stopsDue = [];
  let isDown = false;
  const stop = (duration) =>
    game.juice.play({ steps: [{ do: 'hitStop', duration }] }, game.evaluate('{x: 9, y: 9}'));
  const read = () => seen.readings.push({ shown: game.evaluate(clock), real: game.realNow() });
  const send = (types, then) =>
    game.task(() => {
      for (const type of types) game.dispatchEvent(new game.Event(type));
      then();
    });
  game.navigator.getGamepads = () => [pad];

  function step() {
    read();
    seen.polls += +(isDown || pad.buttons[0].pressed);
    for (const duration of stopsDue.splice(0)) stop(duration);
    return true;
  }

  async function tap({ by, stops }) {
    for (const [i, types] of EVENTS[by].entries()) {
      await send(types, () => {
        if (by === 'pad') pad.buttons[0].pressed = !i;
        else isDown = !i;
        if (stops && !i) stop(stops);
      });
      await game.tick(TAP);
    }
    // Two taps with no step between them are one to any game that polls.
    while (seen.polls.endsWith('1')) await game.tick();
    seen.taps++;
  }

  LOOPS[loop](game, step, period);
  for (const [frames, what] of happenings) {
    await game.tick(frames);
    if (what.kind === 'stop in a step') stopsDue.push(what.duration);
    else if (what.kind === 'stop in a handler') await game.task(() => stop(what.duration));
    else if (what.kind === 'read') await game.task(() => [read(), game.think(what.thinks), read()]);
    else if (what.kind === 'tap') await tap(what);
    else await game.wait(what.ms);
  }
  await game.tick(TAP);
  for (let i = 0; game.juice.active; i++) {
    expect(i, 'frames until rest').to.be.below(300);
    await game.tick();
  }
  read();
  return seen;
}

describe('attach, on any game under any stops and input', () => {
  afterEach(closeGames);

  it('has clocks that go forward, stay near the truth and return to it, and loses no press', async () => {
    let mostLag = 0;
    const law = fc.asyncProperty(story, async (given) => {
      const { game, readings, polls, taps } = await play(given);
      for (const [i, { shown, real }] of readings.entries()) {
        const last = readings[i - 1] ?? { shown: 0, real: 0 };
        const at = `at ${real} ms`;
        // A Date has only whole milliseconds.
        expect(shown, at).to.be[real - last.real > 1 ? 'above' : 'least'](last.shown);
        expect(real - shown, at).to.be.within(0, 300 + 1e-6);
        mostLag = Math.max(mostLag, real - shown);
      }
      expect(readings.at(-1).shown).to.equal(game.realNow());
      expect(polls.match(/1+/g)?.length ?? 0, 'presses seen').to.equal(taps);
      expectQuiet(game);
      closeGames();
    });
    await fc.assert(law, { numRuns: heavySoak(25, 300), seed: 20261225, endOnFailure: true });
    expect(mostLag, 'the stops were real').to.be.above(200);
  });
});
