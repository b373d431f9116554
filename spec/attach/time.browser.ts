import { expect } from 'chai';
import { attached, closeGames, expectQuiet, openGame, scriptOf } from './games.ts';

/** A stop of this many seconds holds just ten frames, which are 160 ms. */
const TEN_FRAMES = 0.155;

const CONTEXT = 'game.getContext("2d")';
const openBlank = () => openGame([attached(), CONTEXT]);

describe("attach, on the page's time", () => {
  let game;
  let log;
  const note = (name) => () => log.push(name);

  async function hold() {
    await game.task(() => game.requestAnimationFrame(() => game.juice.hitStop(TEN_FRAMES)));
    await game.tick(2);
    expect(game.juice.frozen).to.equal(true);
  }

  async function holdAndRelease() {
    await hold();
    await game.tick(10);
    expect(game.juice.frozen).to.equal(false);
  }

  function hide() {
    Object.defineProperty(game.document, 'hidden', { value: true });
    game.document.dispatchEvent(new game.Event('visibilitychange', { bubbles: true }));
  }

  const lags = () => [game.realNow() - game.performance.now(), 1e12 + game.realNow() - game.Date.now()];

  beforeEach(async () => {
    game = await openBlank();
    log = [];
  });

  afterEach(() => {
    expectQuiet(game);
    closeGames();
  });

  describe('timers and frames', () => {
    it('have whole, distinct ids, and get their arguments and the window', async () => {
      function handler(...args) {
        log.push([this === game, ...args]);
      }
      const ids = [game.setTimeout(handler, 50, 'a', 1), game.setInterval(handler, '60', 'b')];
      await hold();
      ids.push(game.setTimeout(handler, undefined, 'c'));
      await game.tick(12);
      expect(ids).to.eql([1, 2, 3]);
      expect(log).to.eql([
        [true, 'c'],
        [true, 'a', 1],
        [true, 'b'],
      ]);
    });

    it('wait through a hold, and then run in their order at their own time', async () => {
      const at = (name) => () => log.push(`${name} ${game.performance.now()}`);
      game.setInterval(at('interval'), 30);
      game.setTimeout(at('late'), 70);
      game.setTimeout(at('soon'), 40);
      await hold();
      game.setTimeout(at('begun in it'), 10);
      game.requestAnimationFrame((timestamp) => log.push(`frame ${timestamp}`));
      await game.tick(9);
      expect(log.splice(0)).to.eql(['interval 30']);
      await game.tick(5);
      expect(log).to.eql(['frame 32', 'soon 40', 'begun in it 42', 'interval 60', 'late 70', 'interval 90']);
    });

    it('are not early after a hold that was not whole milliseconds', async () => {
      game.setTimeout(() => log.push(game.performance.now()), 100);
      game.juice.hitStop(0.05);
      await game.tick(20, 16.7);
      expect(log[0]).to.be.within(100, 101);
    });

    it('are not held by slowMo, or by pausing the effects', async () => {
      game.setInterval(note('step'), 16);
      game.juice.slowMo(0.1, 1);
      await game.tick(5);
      game.juice.hitStop(0.1).clock.paused = true;
      await game.tick(5);
      expect([log.length, ...lags()]).to.eql([10, 0, 0]);
    });

    const KINDS = {
      'a timeout': ['setTimeout', 'clearTimeout'],
      'an interval': ['setInterval', 'clearInterval'],
      'an interval, by clearTimeout': ['setInterval', 'clearTimeout'],
      'a frame': ['requestAnimationFrame', 'cancelAnimationFrame'],
    };
    /** Each calls `start` and then `cancel`, before what was started is due. */
    const MOMENTS = {
      async 'before a hold'(start, cancel) {
        cancel(start());
        await hold();
      },
      async 'in a hold'(start, cancel) {
        await hold();
        const id = start();
        await game.tick(5);
        cancel(id);
      },
      async 'after a hold'(start, cancel) {
        await hold();
        let id;
        game.requestAnimationFrame(() => cancel(id));
        id = start();
      },
      async 'after dispose'(start, cancel) {
        const id = start();
        game.juice.dispose();
        cancel(id);
      },
      async 'after dispose in a hold'(start, cancel) {
        await hold();
        const id = start();
        await game.tick(5);
        game.juice.dispose();
        cancel(id);
      },
    };
    for (const [moment, story] of Object.entries(MOMENTS)) {
      it(`can be cancelled ${moment}`, async () => {
        for (const [kind, [start, cancel]] of Object.entries(KINDS)) {
          game = await openBlank();
          await story(
            () => {
              game[start](note(`${kind} beside it`), 40);
              return game[start](note(kind), 40);
            },
            (id) => game[cancel](id),
          );
          await game.tick(15);
          expect([...new Set(log.splice(0))]).to.eql([`${kind} beside it`]);
        }
      });
    }

    it('let an interval cancel itself after a hold, and leave nothing running', async () => {
      const id = game.setInterval(() => log.push('step') === 2 && game.clearInterval(id), 30);
      await holdAndRelease();
      await game.tick(10);
      expect([log.length, game.pending()]).to.eql([2, 0]);
    });

    it('come out of a hold though the page cancels every frame that there could be', async () => {
      game.setTimeout(note('timeout'), 50);
      await hold();
      for (let id = 0; id < 100; id++) game.cancelAnimationFrame(id);
      await game.tick(15);
      expect(log).to.eql(['timeout']);
    });

    it('still run, once, when they were waiting at dispose', async () => {
      game.setTimeout(note('overdue'), 40);
      game.setTimeout(note('far off'), 300);
      game.setInterval(note('interval'), 200);
      await hold();
      game.requestAnimationFrame((timestamp) => log.push(timestamp));
      await game.tick(5);
      game.juice.dispose();
      expect(log).to.eql([]);
      await game.tick(20);
      expect(log).to.eql(['overdue', 128, 'interval', 'far off', 'interval']);
    });

    it('work after dispose where the game has kept the functions', async () => {
      const { setTimeout, requestAnimationFrame } = game;
      await hold();
      game.juice.dispose();
      setTimeout(note('timeout'), 5);
      requestAnimationFrame(note('frame'));
      await game.tick();
      expect(log).to.eql(['timeout', 'frame']);
    });
  });

  describe('clocks', () => {
    it('stand still in a hold, never go back, and lag by all the time held', async () => {
      const readings = [];
      game.requestAnimationFrame(function frame(timestamp) {
        log.push(timestamp);
        game.requestAnimationFrame(frame);
      });
      for (let i = 0; i < 2; i++) {
        await hold();
        for (let frame = 0; frame < 10; frame++) {
          await game.tick();
          readings.push(game.performance.now(), game.Date.now() - 1e12, game.evaluate('+new Date()') - 1e12);
        }
      }
      expect(readings).to.eql([...Array(30).fill(32), ...Array(30).fill(64)]);
      expect(log).to.eql([16, 32, 48, 64]);
      expect(lags()).to.eql([320, 320]);
    });

    it('catch up on dispose', async () => {
      await holdAndRelease();
      const { Date: KeptDate } = game;
      game.juice.dispose();
      expect([...lags(), new KeptDate() - game.Date.now()]).to.eql([0, 0, 0]);
    });

    it('catch up in a hidden tab, where a hold ends though there are no frames', async () => {
      game.setTimeout(note('timeout'), 100);
      await hold();
      await game.tick(2);
      hide();
      expect(lags()).to.eql([0, 0]);
      await game.wait(100);
      expect(log).to.eql(['timeout']);
    });

    it('make no timer early by catching up', async () => {
      game.setTimeout(note('from before'), 232);
      await holdAndRelease();
      game.setTimeout(note('from after'), 200);
      hide();
      await holdAndRelease();
      await game.wait(167);
      expect(log).to.eql([]);
      await game.wait(1);
      expect(log).to.eql(['from before', 'from after']);
    });

    it('leave Date a Date', async () => {
      game = await openGame([
        'var Before = Date, early = new Date(5); class Old extends Date {}',
        attached(),
        CONTEXT,
      ]);
      await holdAndRelease();
      game.run('class Stamp extends Date { get ms() { return +this; } }');
      for (const claim of [
        '+new Date() === Date.now() && new Stamp().ms === Date.now() && Stamp.now() === Date.now()',
        'Date() === new Date().toString() && Date(5) === Date()',
        '[early, new Date(), new Stamp(), new Old()].every((date) => date instanceof Date && date instanceof Before)',
        'new Stamp() instanceof Stamp && !(new Date() instanceof Stamp) && new Stamp(7).ms === 7',
        'early.constructor === Date && Date.name === "Date" && Date.length === 7',
        'new Date(2020, 1, 2).getDate() === 2 && +new Date(0) === 0 && isNaN(new Date(undefined))',
        'Date.parse("1970-01-02") === 864e5 && Date.UTC(1970, 0) === 0',
        '+structuredClone(new Date()) === Date.now() && {}.toString.call(new Date()) === "[object Date]"',
        'Object.keys(performance).length === 0 && !Object.keys(window).includes("Date")',
      ]) {
        expect(game.evaluate(claim), claim).to.equal(true);
      }
    });
  });

  describe('keys', () => {
    const send = (type, code, target = game.document.body) =>
      target.dispatchEvent(new game.KeyboardEvent(type, { code, bubbles: true }));

    beforeEach(() => {
      game.onkeydown = game.onkeyup = ({ type, code }) => log.push(`${type} ${code}`);
    });

    it('come up at once outside a hold, and in one if the game has seen them down', async () => {
      send('keydown', 'A');
      send('keyup', 'A');
      send('keydown', 'B');
      await hold();
      send('keyup', 'B');
      expect(log).to.eql(['keydown A', 'keyup A', 'keydown B', 'keyup B']);
    });

    it('stay down if they were pressed again', async () => {
      await hold();
      for (const type of ['keydown', 'keyup', 'keydown']) send(type, 'A');
      await game.tick(40);
      expect(log).to.eql(['keydown A', 'keydown A']);
    });

    for (const [when, end] of Object.entries({
      'in a game that has no loop': () => game.tick(30),
      'on dispose': () => game.juice.dispose(),
      'though their element has gone': () => {
        game.document.getElementById('game').remove();
        return game.tick(30);
      },
    })) {
      it(`come up ${when}`, async () => {
        await hold();
        for (const type of ['keydown', 'keyup']) send(type, 'A', game.document.getElementById('game'));
        expect(log).to.eql(['keydown A']);
        await end();
        expect(log).to.eql(['keydown A', 'keyup A']);
      });
    }
  });

  it('holds real frames and timers, which keep their order', async () => {
    function story({ juice, loop }) {
      const [steps, inHold, readings] = [[], [], []];
      const step = (name) => {
        steps.push(name);
        readings.push([performance.now(), Date.now()]);
      };
      let frames = 0;
      setInterval(step, 4, 'interval');
      realFrame(function watch() {
        if (juice.frozen) inHold.push([steps.length, performance.now(), Date.now()].join());
        if (inHold.length === 1 && juice.frozen) {
          setTimeout(step, 3, 'second');
          setTimeout(step, 0, 'first');
          clearTimeout(setTimeout(step, 0, 'cancelled'));
        }
        realFrame(watch);
      });
      return new Promise((resolve) =>
        loop(() => {
          step('frame');
          if (++frames === 3) juice.hitStop(0.3);
          if (frames > 6 && steps.includes('second')) resolve({ steps: [...steps], inHold, readings });
        }),
      );
    }
    const scripts = [
      'var realFrame = requestAnimationFrame.bind(window)',
      attached(),
      CONTEXT,
      scriptOf(story),
    ];
    game = await openGame(scripts, { realTime: true });
    const { steps, inHold, readings } = await game.state;
    expect(inHold.length).to.be.above(1);
    expect(new Set(inHold).size, 'states in the hold').to.equal(1);
    const after = steps.slice(Number.parseInt(inHold[0], 10));
    expect(
      steps.filter((name) => name === 'frame').length - after.filter((name) => name === 'frame').length,
    ).to.equal(3);
    expect([...after.filter((name) => name !== 'frame' && name !== 'interval')]).to.eql(['first', 'second']);
    expect(after).to.include('interval');
    const goesBack = (reading, i) => reading.some((value, clock) => value < readings[i - 1]?.[clock]);
    expect(readings.some(goesBack)).to.equal(false);
  });
});
