import { expect } from 'chai';
import {
  attached,
  click,
  closeGames,
  expectQuiet,
  FLASH,
  isMark,
  openGame,
  pixelsOf,
  STOP,
  scriptOf,
  Twins,
  untilRest,
  where,
} from './games.ts';

function walker({ canvas, ctx, juice, loop }) {
  const hero = { x: 40, y: 60, w: 20, h: 20, steps: 0 };
  canvas.onclick = () => juice.play('crit', hero);
  loop(() => {
    hero.steps++;
    ctx.clearRect(0, 0, 240, 160);
    ctx.fillStyle = 'teal';
    ctx.fillRect(hero.x, hero.y, hero.w, hero.h);
    globalThis.inFrame?.(ctx);
  });
  return hero;
}

async function openWalker(options = '', before = '') {
  const game = await openGame([before, attached(options), scriptOf(walker)]);
  await game.tick(2);
  return game;
}

/** Notes how the page's objects are, and gives `changes()`, which names what is no longer so. */
function noteGlobals() {
  const owners = { window, performance, Date, dates: Date.prototype };
  for (const name of Object.getOwnPropertyNames(window))
    if (/^(HTMLCanvas|Canvas|Offscreen|Path2D|Performance$|Element$|EventTarget)/.test(name))
      owners[name] = window[name].prototype;
  const read = () =>
    new Map(
      Object.entries(owners).flatMap(([owner, object]) =>
        Object.entries(Object.getOwnPropertyDescriptors(object))
          .filter(([, { value, set }]) => typeof (value ?? set) === 'function')
          .map(([name, descriptor]) => [`${owner}.${name}`, Object.values(descriptor)]),
      ),
    );
  globalThis.changes = () =>
    [...read()]
      .filter(([name, parts]) => parts.some((part, i) => part !== before.get(name)?.[i]))
      .map(([name]) => name)
      .sort()
      .join(' ');
  const before = read();
}
const NOTE_GLOBALS = `(${noteGlobals})()`;

describe('attach, as a guest', () => {
  afterEach(closeGames);

  describe("lets the game's own errors through", () => {
    it('from its frames and timers, as they were thrown, and its loop goes on', async () => {
      const game = await openWalker();
      const thrown = [new Error('frame'), 'timeout', { from: 'interval' }];
      const [frame, timeout, interval] = thrown.map((error) => () => {
        throw error;
      });
      await click(game);
      await game.tick();
      game.requestAnimationFrame(frame);
      game.setTimeout(timeout, 1);
      game.setInterval(interval, 100);
      await game.tick(18);
      expect(game.errors.map((error) => thrown.indexOf(error)).join()).to.equal('0,1,2,2');
      expect(game.state.steps).to.be.above(14);
    });

    it('from bad calls, in the words of the browser, and takes the odd calls that the browser takes', async () => {
      function tryAll({ canvas, ctx }) {
        const calls = [
          () => ctx.arc(0, 0, -1, 0, 1),
          () => ctx.drawImage(null, 0, 0),
          () => ctx.fillRect(1, 2),
          () => ctx.fill('sideways'),
          () => ctx.getImageData(0, 0, 0, 0),
          () => ctx.setLineDash(5),
          () => ctx.fillRect.call({}, 0, 0, 1, 1),
          () => ctx.fillRect.call(undefined, 0, 0, 1, 1),
          () => canvas.getContext(),
          () => requestAnimationFrame('frame'),
          () => cancelAnimationFrame(),
          () => setTimeout(),
          () => clearTimeout(),
          () => new Date(Symbol()),
          () => ctx.fillRect('1', null, [2], true, Symbol()),
          () => ctx.closePath(Object.create(null)),
          () => ctx.moveTo(1, 2, 3n),
          () => ctx.arc(1, 2, 3, 0, 1, Object.create(null)),
          () => ctx.setTransform(),
          () => ctx.setTransform(null),
          () => ctx.translate(Number.NaN, 0),
          () => ctx.clip(),
          () => ctx.restore(),
          () => Object.assign(ctx, { fillStyle: undefined, font: 5, globalAlpha: 'much' }).font,
        ];
        return calls.map((call) => {
          try {
            return `${call()}`;
          } catch (error) {
            return `${error}`;
          }
        });
      }
      const { dry, juiced } = await Twins.open(scriptOf(tryAll), { realTime: true });
      expect(juiced.state.filter((result, i) => result !== dry.state[i]).join('\n')).to.equal('');
      expect(dry.state.filter((result) => /Error/.test(result)).length).to.equal(13);
    });
  });

  describe("never stops the game's loop", () => {
    for (const at of [0, 0.05]) {
      it(`for a listener that throws ${at ? 'later' : 'at once'}, whose error is reported`, async () => {
        const game = await openWalker();
        const error = new game.Error('listener');
        game.juice.on('boom', () => {
          throw error;
        });
        game.inFrame = () =>
          game.state.steps === 3 &&
          game.juice.play({ steps: [{ do: 'emit', name: 'boom', at }] }, game.state);
        await game.tick(10);
        expect(game.state.steps).to.equal(12);
        expect([...game.errors]).to.have.ordered.members([error]);
      });
    }

    it('for an effect that cannot be shown, of which it warns once', async () => {
      const game = await openWalker();
      game.inFrame = () => game.state.steps % 20 === 3 && game.juice.play('kill', game.state);
      game.Path2D = class {
        constructor() {
          throw new Error('no paths');
        }
      };
      await game.tick(50);
      expect(game.state.steps).to.be.above(30);
      expect([game.errors.length, game.warnings.length]).to.eql([0, 1]);
      expect(game.warnings[0]).to.match(/(was left out|could not be shown).*no paths/);
    });

    it('for a play that is wrong, and warns once of each cause', async () => {
      const game = await openWalker();
      game.inFrame = () => {
        const { juice, state } = game;
        juice.play('hit', { x: Number.NaN, y: 0 }).play('hit', state, { angle: Number.NaN });
        juice.play('hit', state, { strength: -state.steps }).play('hit', { lane: 1 });
      };
      await game.tick(10);
      expect([game.state.steps, game.errors.length, game.juice.active]).to.eql([12, 0, false]);
      expect(game.warnings.map((text) => text.match(/play: (.*?);/)[1]).join()).to.equal(
        'thing.x is NaN,angle is NaN,strength is -3,thing is an object',
      );
    });

    it('for a scroll or a locate that fails while an effect runs', async () => {
      const game = await openWalker('{scroll: () => camera.at, locate: (thing) => level.boxOf(thing)}');
      Object.assign(game, { camera: { at: { x: 0, y: 0 } }, level: { boxOf: (thing) => thing } });
      await click(game);
      Object.assign(game, { camera: null, level: null });
      await game.tick(100);
      expect([game.state.steps > 90, game.juice.active, game.errors.length]).to.eql([true, false, 0]);
    });

    it('for a listener that disposes of it in a hold', async () => {
      const game = await openWalker('', NOTE_GLOBALS);
      game.juice.on('end', () => game.juice.dispose());
      game.juice.play({ steps: [FLASH, STOP, { do: 'emit', name: 'end', at: 0.04 }] }, game.state);
      await game.tick(10);
      expect([game.state.steps, game.changes(), game.pending()]).to.eql([10, '', 1]);
      expectQuiet(game);
    });
  });

  it('with time: false, touches no frame, timer or clock, and has effects but no stop', async () => {
    const game = await openWalker('{time: false}', NOTE_GLOBALS);
    expect(
      game
        .changes()
        .split(' ')
        .filter((name) => !/Canvas|Path2D|createImageBitmap|VideoFrame/.test(name)),
    ).to.eql([]);
    game.juice.play({ steps: [FLASH, STOP] }, game.state);
    await game.tick(5);
    expect([game.state.steps, game.juice.frozen, where(pixelsOf(game), isMark).length]).to.eql([
      7,
      false,
      400,
    ]);
    game.juice.dispose();
    expect([game.changes(), game.pending()]).to.eql(['', 1]);
    expectQuiet(game);
  });

  describe('on dispose', () => {
    it("gives back every global and the game's pixels, and may be called twice", async () => {
      const game = await openWalker('', NOTE_GLOBALS);
      const atRest = pixelsOf(game).join();
      expect(game.changes()).to.include('window.setTimeout').and.include('fillRect');
      await click(game);
      await game.tick(8);
      expect(pixelsOf(game).join() === atRest).to.equal(false);
      game.juice.dispose();
      game.juice.dispose();
      expect([game.changes(), pixelsOf(game).join() === atRest, game.pending()]).to.eql(['', true, 1]);
      await click(game);
      await game.tick(3);
      expect([game.changes(), pixelsOf(game).join() === atRest, game.pending()]).to.eql(['', true, 1]);
      expectQuiet(game);
    });

    it('in a hold, keeps only the way to cancel what waits, until that has run', async () => {
      const game = await openWalker('', NOTE_GLOBALS);
      await click(game);
      await game.tick();
      game.juice.dispose();
      expect(game.changes()).to.match(/^window.cancelAnimationFrame( window.webkitCancel\w+)*$/);
      await game.tick();
      expect([game.changes(), game.state.steps]).to.eql(['', 3]);
    });

    it('in a hold, gives back everything in the end, though another is attached at once', async () => {
      const game = await openWalker('', NOTE_GLOBALS);
      await click(game);
      await game.tick();
      game.run('juice.dispose(); juice = Boing.attach()');
      await game.tick(2);
      game.juice.dispose();
      expect([game.changes(), game.state.steps]).to.eql(['', 4]);
    });

    it("leaves another library's wrappers on, and working", async () => {
      const game = await openWalker();
      game.run(`var ours = setTimeout, theirs = setTimeout = (...args) => ours(...args), ran = 0;
        juice.dispose(); setTimeout(() => ran++, 1)`);
      await game.tick();
      expect([game.setTimeout === game.theirs, game.ran]).to.eql([true, 1]);
    });
  });

  it('shares its hooks with a second attach, until both are disposed of', async () => {
    const game = await openWalker('', NOTE_GLOBALS);
    const hooks = () => [game.setTimeout, game.Date, game.CanvasRenderingContext2D.prototype.fillRect];
    const first = hooks();
    const second = game.evaluate('Boing.attach()');
    expect(hooks()).to.have.ordered.members(first);
    game.juice.hitStop(0.05);
    second.play({ steps: [FLASH, STOP] }, game.state);
    await game.tick(2);
    game.juice.dispose();
    game.juice.dispose();
    await game.tick(6);
    expect([game.state.steps, where(pixelsOf(game), isMark).length]).to.eql([2, 400]);
    await game.tick(10);
    second.dispose();
    expect([game.state.steps > 2, game.changes()]).to.eql([true, '']);
    expectQuiet(game);
  });

  describe('warns once', () => {
    it('when it came too late to hold the game, and the rest works', async () => {
      const kept = `{const requestAnimationFrame = window.requestAnimationFrame; ${scriptOf(walker)}}`;
      const game = await openGame([kept, attached()]);
      for (let i = 0; i < 2; i++) {
        await game.tick(2);
        game.juice.play({ steps: [FLASH, STOP] }, game.state);
        await game.tick(5);
        expect(where(pixelsOf(game), isMark).length).to.equal(400);
        await game.tick(80);
      }
      expect([...game.warnings]).to.have.length(1);
      expect(game.warnings[0]).to.match(/too late.*before the game's scripts/);
      expect([game.state.steps, game.juice.active]).to.eql([174, false]);
    });

    it('when it came too late to hold a game that reads the clock', async () => {
      const kept = `{const requestAnimationFrame = window.requestAnimationFrame; ${scriptOf(walker)}}`;
      const game = await openGame([kept, attached()]);
      game.run(`{ const ctx = game.getContext('2d'), { clearRect } = ctx;
        ctx.clearRect = (...args) => { Date.now(); clearRect.apply(ctx, args); }; }`);
      for (let i = 0; i < 3; i++) {
        await game.tick(2);
        game.juice.hitStop(0.1);
        await game.tick(20);
      }
      expect([...game.warnings]).to.have.length(1);
      expect(game.warnings[0]).to.match(/too late/);
    });

    it('of the true reason, when its loop is a timer that is given a string', async () => {
      const paint = 'function paint() { game.getContext("2d").fillRect(0, 0, 9, 9); }';
      const game = await openGame([attached(), `${paint} paint(); setInterval('paint()', 10)`], {
        realTime: true,
      });
      game.juice.hitStop(5);
      while (!game.warnings.length) await new Promise(requestAnimationFrame);
      expect([...game.warnings]).to.have.length(1);
      expect(game.warnings[0]).to.match(/no hit-stops.*a function, and not a string/);
    });

    it('but not when it came late to a game that it can hold, or that draws now and then in a hold', async () => {
      const game = await openGame([scriptOf(walker), attached()]);
      await game.tick(2);
      for (let i = 0; i < 3; i++) {
        const { steps } = game.state;
        game.juice.hitStop(0.1);
        await game.tick(2);
        await game.task(() => game.document.getElementById('game').getContext('2d').fillRect(0, 0, 1, 1));
        await game.tick(2);
        expect(game.state.steps).to.equal(steps);
        await game.tick(10);
      }
      expectQuiet(game);
    });

    it('of a box off the canvas, naming locate', async () => {
      const game = await openWalker();
      for (const x of [900, -900]) game.juice.play('kill', { x, y: 60, w: 20, h: 20 });
      await game.tick(20);
      expect([game.errors.length, game.warnings.length]).to.eql([0, 1]);
      expect(game.warnings[0]).to.match(/off the canvas.*locate/);
    });
  });

  it('at rest, copies no pixels, reads no context state and shows no element', async () => {
    function spy() {
      globalThis.used = new Set();
      for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
        for (const [name, { value, get }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
          function spied(...args) {
            used.add(get ? `get ${name}` : name);
            return (get ?? value).apply(this, args);
          }
          if (name !== 'canvas')
            Object.defineProperty(prototype, name, get ? { get: spied } : { value: spied });
        }
      }
    }
    const game = await openWalker('', `(${spy})()`);
    const expectRest = () => {
      expect([...game.used].sort()).to.eql(['clearRect', 'fillRect']);
      expect([game.document.body.children.length, game.pending()]).to.eql([1, 1]);
    };
    expectRest();
    await click(game);
    await untilRest(game);
    expect(game.used.has('drawImage')).to.equal(true);
    game.used.clear();
    await game.tick(5);
    expectRest();
  });
});
