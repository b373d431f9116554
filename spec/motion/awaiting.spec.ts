import { Timeline, TimerPool, TweenPool } from 'boing2d';
import { expect } from 'chai';

/** What a promise has resolved with by now. */
const stateOf = (promise) =>
  Promise.race([promise, new Promise((resolve) => setImmediate(resolve, 'pending'))]);

describe('awaiting', () => {
  const starts = {
    'a tween': [TweenPool, (pool) => pool.to({ x: 0 }, { x: 1 }, 1).finished],
    'a timer': [TimerPool, (pool) => pool.every(0.5, () => {}, { times: 2 }).finished],
    'a wait': [TimerPool, (pool) => pool.wait(1)],
  };
  for (const [name, [Pool, start]] of Object.entries(starts)) {
    it(`${name} gives true at its end, and false on a cancel`, async () => {
      const pool = new Pool();
      const first = start(pool);
      pool.update(0.75);
      const second = start(pool);
      expect(await stateOf(first)).to.equal('pending');
      pool.update(0.25);
      pool.clear();
      expect([await stateOf(first), await stateOf(second), pool.size]).to.eql([true, false, 0]);
    });
  }

  it('a wait can be cancelled by name, and a timer that has ended still answers', async () => {
    const timers = new TimerPool();
    const wait = timers.wait(1, { name: 'turn' });
    const timer = timers.after(1, () => {});
    timers.cancel('turn');
    timers.update(1);
    expect([await stateOf(wait), await stateOf(timer.finished)]).to.eql([false, true]);
  });

  it('a timeline resolves each time that it is played, skipped, sought or reversed to its end', async () => {
    const timeline = new Timeline().to({ x: 0 }, { x: 1 }, 1);
    const reverse = () => Object.assign(timeline, { speed: -1 }).update(9);
    for (const end of [() => timeline.update(1), () => timeline.finish(), () => timeline.seek(1), reverse]) {
      const { finished } = timeline.seek(0);
      timeline.update(0.5);
      expect(await stateOf(finished)).to.equal('pending');
      end();
      expect([await stateOf(finished), await stateOf(timeline.finished)]).to.eql([true, true]);
    }
  });

  it('a timeline that loops does not resolve', async () => {
    const timeline = new Timeline().wait(1).call(() => timeline.seek(0));
    const { finished } = timeline;
    timeline.update(3);
    expect(await stateOf(finished)).to.equal('pending');
  });

  it('an async script is refused before it runs, with the way to do it', () => {
    const timers = new TimerPool();
    let runs = 0;
    expect(() => timers.script(async () => runs++)).to.throw(TypeError, /fn is async.*await timers\.wait/);
    expect(() => timers.script(() => Promise.resolve())).to.throw(TypeError, /await timers\.wait/);
    expect([runs, timers.size]).to.eql([0, 0]);
  });
});
