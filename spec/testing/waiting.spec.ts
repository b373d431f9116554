import * as testing from 'boing2d/testing';
import { expect } from 'chai';
import { storyAfter, WAITS } from './waiting-games.js';

const { assertFrameRates, assertFrameRatesAsync, checkFrameRates, checkFrameRatesAsync } = testing;
const plain = storyAfter(() => {});
const open = WAITS['await tween.finished'];
const never = () => new Promise(() => {});

const STORIES = {
  ...Object.fromEntries(Object.entries(WAITS).map(([name, wait]) => [name, (is) => storyAfter(wait, is)])),
  'a thenable': (isMended) =>
    storyAfter(async (game) => {
      // biome-ignore lint/suspicious/noThenProperty: the point of this case
      await { then: (resolve) => game.timers.after(0.5, resolve) };
      game.isOff = true;
    }, isMended),
  'an async event': (isMended) => ({ ...storyAfter(() => {}, isMended), events: [{ at: 0, run: open }] }),
  'an async make': (isMended) => ({
    ...storyAfter(open, isMended),
    make: async () => storyAfter(open).make(),
  }),
  'an async step': (isMended) => ({
    ...storyAfter(open),
    async step(game, dt) {
      await undefined;
      storyAfter(open, isMended).step(game, dt);
    },
  }),
};

describe('a game that waits', () => {
  for (const [name, story] of Object.entries(STORIES)) {
    it(`is refused by the plain calls, which name their twins: ${name}`, () => {
      const { ok, message } = checkFrameRates(story(false));
      expect(ok, message).to.equal(false);
      expect(message).to.include('await checkFrameRatesAsync');
      expect(() => assertFrameRates(story(false))).to.throw('await assertFrameRatesAsync');
    });

    it(`is played through by the twins: ${name}`, async () => {
      const report = await checkFrameRatesAsync(story(false));
      expect(report, report.message).to.include({ ok: false, cause: 'fixedAmount' });
      expect(report.worst.path).to.equal('x');
      await assertFrameRatesAsync(story(true));
    });
  }

  it('still passes the plain call if it only holds a promise, or its async event waits for nothing', () => {
    const make = () => ({ ...plain.make(), ready: Promise.resolve() });
    assertFrameRates({ ...plain, make, events: [{ at: 0.5, run: async (game) => game.x++ }] });
  });

  it('has what it gives to a real timer named by the plain call, and refused by the twin', async () => {
    const story = storyAfter((game) => setTimeout(() => (game.isOff = true), 50));
    expect(assertFrameRates(story).notCompared).to.include('what it gave to setTimeout');
    const sleep = async (game) => {
      await open(game);
      await new Promise((resolve) => setTimeout(resolve, 50));
    };
    const { ok, message } = await checkFrameRatesAsync(storyAfter(sleep, true));
    expect(ok).to.equal(false);
    expect(message).to.include('calls setTimeout').and.include('TimerPool');
  });
});

describe('checkFrameRatesAsync', () => {
  it('gives the report of the plain call for a game that does not wait', async () => {
    for (const isMended of [false, true]) {
      const story = storyAfter((game) => (game.isOff = true), isMended);
      expect(await checkFrameRatesAsync(story)).to.eql(checkFrameRates(story));
    }
  });

  it('reports what an event throws after its wait, and its asserting twin rejects', async () => {
    const fault = new Error('late');
    const run = (game) => open(game).then(() => Promise.reject(fault));
    const story = { ...plain, events: [{ at: 0, run }] };
    expect(await checkFrameRatesAsync(story)).to.include({ ok: false, error: fault });
    expect(await assertFrameRatesAsync(story).catch((error) => error.cause)).to.equal(fault);
  });

  it('names an event that never finished, and gives up on such a make', async () => {
    const { notCompared } = await assertFrameRatesAsync({ ...plain, events: [{ at: 0, run: never }] });
    expect(notCompared).to.include('the rest of an event, which was still waiting');
    const { message } = await checkFrameRatesAsync({ ...plain, make: never, timeLimit: 0.05 });
    expect(message).to.include('make had not finished after 0.05 s');
  });

  it('runs beside other checks and timers, and leaves the globals as they were', async () => {
    const before = Object.getOwnPropertyDescriptors(globalThis).setTimeout;
    const checks = [true, false, true].map((isMended) => checkFrameRatesAsync(storyAfter(open, isMended)));
    for (let i = 0; i < 5; i++) await new Promise((resolve) => setTimeout(resolve));
    expect((await Promise.all(checks)).map(({ ok }) => ok)).to.eql([true, false, true]);
    checkFrameRates(storyAfter(open));
    expect(Object.getOwnPropertyDescriptors(globalThis).setTimeout).to.eql(before);
  });
});
