import { expect } from 'chai';
import { attached, closeGames, expectQuiet, openGame, read, scriptOf } from './games.ts';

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
      expect(new Set(ids.filter((id) => Number.isInteger(id) && id > 0)).size).to.equal(3);
      expect(log).to.eql([
        [true, 'c'],
        [true, 'a', 1],
        [true, 'b'],
      ]);
    });

    it('wait through a hold, and then run in their order at their own time', async () => {
      const at = (name) => () => log.push(`${name} ${Math.floor(game.performance.now())}`);
      game.setInterval(at('interval'), 30);
      game.setTimeout(at('late'), 70);
      game.setTimeout(at('soon'), 40);
      await hold();
      game.setTimeout(at('begun in it'), 10);
      game.requestAnimationFrame((timestamp) => log.push(`frame ${timestamp}`));
      await game.tick(9);
      expect(log.splice(0)).to.eql(['interval 30']);
      await game.tick(5);
      expect(log).to.eql(['frame 32', 'soon 40', 'begun in it 43', 'interval 60', 'late 70', 'interval 90']);
    });

    it('are not early after a hold that was not whole milliseconds', async () => {
      game.setTimeout(() => log.push(game.performance.now()), 100);
      game.juice.hitStop(0.05);
      await game.tick(20, 16.7);
      expect(log[0]).to.be.within(100, 101);
    });

    it('get back the time that stops took from them', async () => {
      game.setInterval(note('second'), 1000);
      game.setTimeout(() => log.push(game.realNow()), 10_000);
      for (let i = 0; i < 4; i++) {
        await holdAndRelease();
        await game.tick(110);
      }
      await game.wait(10_001 - game.realNow());
      expect(log.filter((each) => each === 'second')).to.have.length(10);
      expect(log.find(Number.isFinite)).to.be.within(10_000, 10_001);
    });

    it('run again when a stop is over, though no frame comes to end it', async () => {
      game.setTimeout(note('timeout'), 100);
      await hold();
      await game.wait(150);
      expect(log).to.eql([]);
      await game.wait(150);
      expect(log).to.eql(['timeout']);
      await game.wait(2000);
      expect(lags()).to.eql([0, 0]);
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
    const frameTimes = () =>
      game.requestAnimationFrame(function frame(timestamp) {
        log.push(timestamp);
        game.requestAnimationFrame(frame);
      });
    const gaps = () => log.slice(1).map((time, i) => Math.round(10 * (time - log[i])) / 10);

    it('leave out a stop, run a tenth fast, and are true at rest', async () => {
      frameTimes();
      await holdAndRelease();
      expect([log, lags()]).to.eql([
        [16, 32],
        [160, 160],
      ]);
      await game.tick(99);
      expect([game.juice.active, [...new Set(gaps())]]).to.eql([true, [16, 17.6]]);
      await game.tick(2);
      expect([game.juice.active, lags(), gaps().at(-1)]).to.eql([false, [0, 0], 16]);
    });

    it('pay back a long explicit stop in full, at the same rate', async () => {
      game.juice.hitStop(1);
      await game.tick(65);
      expect([game.juice.frozen, lags()[0]]).to.eql([false, 1024]);
      await game.wait(5000);
      expect(lags()).to.eql([524, 524]);
    });

    it('are never over 0.3 s behind, however often recipes stop the game', async () => {
      let [most, stops] = [0, 0];
      game.requestAnimationFrame(function frame() {
        most = Math.max(most, ...lags());
        game.juice.play({ steps: [{ do: 'hitStop', duration: 0.1 }] }, game.evaluate('{x: 9, y: 9}'));
        game.requestAnimationFrame(frame);
      });
      for (let i = 0; i < 1500; i++) {
        await game.tick();
        stops += game.juice.frozen;
      }
      expect(most).to.be.within(250, 300);
      expect(stops, 'frames held').to.be.within(100, 170);
    });

    for (const clock of ['performance.now()', 'Date.now()', '+new Date()']) {
      it(`run from the first read of ${clock} in a stop, which ends at the next frame`, async () => {
        frameTimes();
        await hold();
        await game.tick(4);
        const before = game.evaluate(clock);
        game.think(5);
        expect(game.evaluate(clock) - before).to.equal(5);
        await game.tick(1, 11);
        expect([game.juice.frozen, gaps()]).to.eql([false, [42]]);
      });
    }

    it('give a handler that measures a speed the true one', async () => {
      let last = 0;
      game.onpointermove = () => {
        const now = game.performance.now();
        log.push(8 / (now - last));
        last = now;
      };
      for (let i = 0; i < 20; i++) {
        await game.wait(4);
        game.dispatchEvent(new game.Event('pointermove'));
        await game.wait(8);
        game.dispatchEvent(new game.Event('pointermove'));
        await game.tick(1, 4);
        if (i === 5) game.juice.hitStop(0.1);
      }
      expect([...new Set(log.slice(1))]).to.eql([1]);
    });

    it("are not read by Juice's own work, its sounds too", async () => {
      game.juice.use(game.Boing.soundSteps());
      await hold();
      await game.task(() => game.dispatchEvent(new game.Event('pointerup')));
      await game.task(() => game.juice.play('hit', { x: 9, y: 9 }));
      await game.tick(8);
      expect(game.juice.frozen).to.equal(true);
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
      await game.wait(199);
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

  describe('a press', () => {
    let pad;
    const send = (type, fields = {}) =>
      game.task(() =>
        game.document.body.dispatchEvent(Object.assign(new game.Event(type, { bubbles: true }), fields)),
      );
    const set = (isDown) => () => Object.assign(game, { isDown });
    /** How each goes down, and comes up. */
    const PRESSES = {
      'of a key': [() => send('keydown'), () => send('keyup')],
      'of the mouse': [() => send('pointerdown').then(() => send('mousedown')), () => send('mouseup')],
      'of a second button': [() => send('mousedown'), () => send('mouseup')],
      'of a finger': [() => send('pointerdown').then(() => send('touchstart')), () => send('touchend')],
      'on a gamepad': [() => pad.buttons.splice(0, 1, { pressed: true }), () => pad.buttons.pop()],
      'of a stick': [() => pad.axes.push(-1), () => pad.axes.pop()],
    };
    const LOOPS = {
      frames: (step) => game.requestAnimationFrame(() => step() && LOOPS.frames(step)),
      'an interval': (step) => game.setInterval(step, 40),
    };

    function poll(loop) {
      pad = { buttons: [], axes: [] };
      game.navigator.getGamepads = () => [null, pad];
      for (const type of ['keydown', 'mousedown', 'touchstart']) game.addEventListener(type, set(true));
      for (const type of ['keyup', 'mouseup', 'touchend']) game.addEventListener(type, set(false));
      loop(() => log.push(+(!!game.isDown || pad.buttons.length + pad.axes.length > 0)));
    }

    for (const [press, [down, up]] of Object.entries(PRESSES)) {
      for (const [by, loop] of Object.entries(LOOPS)) {
        it(`${press} ends a stop, and a game that polls by ${by} sees it once`, async () => {
          poll(loop);
          await hold();
          await game.tick();
          await down();
          await game.tick(3);
          expect(game.juice.frozen).to.equal(false);
          await up();
          await game.tick(9);
          expect(log.join('')).to.match(/^0*1+0+$/);
        });

        it(`${press} is seen by ${by} before a stop that it starts, which then lasts`, async () => {
          poll(loop);
          await game.tick(3);
          await down();
          game.juice.hitStop(TEN_FRAMES);
          await game.tick(3);
          await up();
          await game.tick(8);
          expect(game.juice.frozen).to.equal(true);
          await game.tick(9);
          expect(log.join('')).to.match(/^0*1+0+$/);
        });
      }
    }

    it('is not new if it is a repeat, a later event of the last, or a button that is still down', async () => {
      poll(LOOPS.frames);
      pad.buttons.push({ pressed: true });
      await send('pointerdown');
      game.juice.hitStop(TEN_FRAMES);
      await game.tick(2);
      await send('keydown', { repeat: true });
      for (const type of ['touchstart', 'pointerup', 'touchend', 'mousedown', 'mouseup', 'click'])
        await send(type);
      await game.tick(8);
      expect([game.juice.frozen, log.length]).to.eql([true, 1]);
    });
  });

  it('is held by the tuner through reads and presses, which it never runs off, and drops at a hidden tab', async () => {
    game.run(await read('/boing.tuner.min.js'));
    const tuner = game.Boing.tune(game.juice);
    const scrubber = game.document.querySelector('boing-tuner').shadowRoot.querySelector('[type=range]');
    game.setInterval(note('step'), 16);
    await game.tick(2);
    scrubber.dispatchEvent(new game.Event('input'));
    await game.tick();
    const readings = [];
    for (let i = 0; i < 50; i++) {
      await game.task(() => {
        scrubber.dispatchEvent(new game.Event('pointerdown', { bubbles: true, composed: true }));
        readings.push(game.performance.now());
        game.think(2);
        readings.push(game.performance.now());
      });
      await game.tick(1, 14);
    }
    const steps = readings.slice(1).map((time, i) => time - readings[i]);
    expect([log.length, game.juice.frozen, Math.min(...steps) > 0, Math.max(...steps)]).to.eql([
      3,
      true,
      true,
      2,
    ]);
    tuner.dispose();
    await game.tick(2);
    const [lag] = lags();
    await game.tick(100);
    expect([lag > 600, lags()[0], log.length > 100, game.juice.active]).to.eql([true, lag, true, false]);
    hide();
    expect(lags()).to.eql([0, 0]);
  });

  it('lets a real handler that thinks for 20 ms in a stop return', async () => {
    game = await openGame([attached(), CONTEXT], { realTime: true });
    game.juice.hitStop(5);
    while (!game.juice.frozen) await new Promise(requestAnimationFrame);
    // The page around the game has true clocks, by which a hang is cut short.
    const giveUp = performance.now() + 5000;
    for (const clock of [game.performance, game.Date]) {
      const start = clock.now();
      while (clock.now() < start + 20) expect(performance.now()).to.be.below(giveUp);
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
        if (juice.frozen) inHold.push(steps.length);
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
          if (++frames === 3) juice.hitStop(1);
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
    const after = steps.slice(inHold[0]);
    expect(
      steps.filter((name) => name === 'frame').length - after.filter((name) => name === 'frame').length,
    ).to.equal(3);
    expect([...after.filter((name) => name !== 'frame' && name !== 'interval')]).to.eql(['first', 'second']);
    expect(after).to.include('interval');
    const goesBack = (reading, i) => reading.some((value, clock) => value < readings[i - 1]?.[clock]);
    expect(readings.some(goesBack)).to.equal(false);
  });
});
