// Wick as a person meets it: on a phone, on a second visit, and in its menus.
import { expect } from 'chai';
import { BOSS_ROOM, playArena, takeTheLoop } from './arena-play.js';
import { PHONE, REDUCED_MOTION } from './play.js';

const UPRIGHT = { ...PHONE, viewport: { width: 390, height: 844 } };
/** At a pixel ratio of 1 the whole room would fit. */
const TURNED = { ...PHONE, viewport: { width: 844, height: 390 }, deviceScaleFactor: 3 };
/** Half of the candle's picture, in the game's pixels. */
const HALF_HERO = 8;
const LEVELS = "['shake', 'flash', 'motion'].map((name) => arena.effects.juice.comfort[name])";

/** In the page: how far the hero is inside the nearest edge of the view. */
function defineClearance() {
  globalThis.clearance = () => {
    const { x, y } = arena.effects.juice.camera.worldToScreen(arena.game.hero.x, arena.game.hero.y);
    return Math.min(x, y, demo.g.width - x, demo.g.height - y);
  };
}

/** In the page: runs along the walls through 30 s of the boss fight, and returns the least clearance. */
function circleTheRoom({ room, way, dashes }) {
  const corners = [
    [40, 56],
    [408, 56],
    [408, 296],
    [40, 296],
  ];
  let next = 0;
  const runner = ({ hero, boss, phase }) => {
    hero.health = 100;
    const [x, y] = corners.at(next % 4);
    const far = Math.hypot(x - hero.x, y - hero.y);
    if (far < 12) next += way;
    const aim = Math.atan2(boss.y - hero.y, boss.x - hero.x);
    const move = { x: (x - hero.x) / far, y: (y - hero.y) / far };
    return { move, aim, fires: false, dashes: dashes || phase === 'intro' };
  };
  const game = new arena.game.constructor(1, room);
  game.timers.update(0);
  arena.start((game) => (game.boss ? runner(game) : game.intent), game);
  let least = Infinity;
  while (game.time < 30) {
    arena.update(1 / 30);
    least = Math.min(least, clearance());
  }
  return { least, laps: Math.abs(next) / 4 };
}

const button = (page, name) => page.getByRole('button', { name, exact: true });

async function tap(page, name) {
  const { x, y, width, height } = await button(page, name).boundingBox({ timeout: 5000 });
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.evaluate('step(3)');
}

async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await page.evaluate('step(3)');
  }
}

async function turnFlashesOff(page) {
  await press(page, 'Enter', 'Escape', 'ArrowDown', 'ArrowDown', 'Home');
}

async function comeBack(page) {
  await page.reload();
  await takeTheLoop(page);
}

describe("the arena's camera", () => {
  for (const [held, phone] of Object.entries({ upright: UPRIGHT, turned: TURNED })) {
    it(`keeps a player who circles the boss's room in sight, on a phone that is ${held}`, () =>
      playArena(
        'canvas2d',
        async (page) => {
          await page.evaluate(defineClearance);
          for (const way of [1, -1]) {
            for (const dashes of [false, true]) {
              const { least, laps } = await page.evaluate(circleTheRoom, { room: BOSS_ROOM, way, dashes });
              expect(laps).to.be.above(1);
              expect(least, JSON.stringify({ way, dashes })).to.be.at.least(HALF_HERO);
            }
          }
        },
        phone,
      ));
  }

  it('keeps the player in sight as the phone is turned', () =>
    playArena(
      'canvas2d',
      async (page, read) => {
        await page.evaluate(defineClearance);
        await page.evaluate("arena.choose('play'); Object.assign(arena.game.hero, { x: 408, y: 296 })");
        for (const { viewport } of [TURNED, UPRIGHT]) {
          await page.evaluate("arena.choose('resume'); for (let i = 0; i < 9; i++) arena.update(0.1)");
          await page.evaluate("arena.choose('pause')");
          await page.setViewportSize(viewport);
          expect(await read('step(2); clearance()')).to.be.at.least(HALF_HERO);
        }
      },
      UPRIGHT,
    ));
});

describe('what the arena remembers', () => {
  it('keeps flashes off, and leaves the other levels to the system', () =>
    playArena('canvas2d', async (page, read) => {
      await turnFlashesOff(page);
      expect(await read(LEVELS)).to.eql([1, 0, 1]);
      await comeBack(page);
      expect(await read(LEVELS)).to.eql([1, 0, 1]);
      await page.emulateMedia(REDUCED_MOTION);
      expect(await read(LEVELS)).to.eql([0, 0, 0.25]);
      await button(page, 'Full motion').click();
      expect(await read(LEVELS), 'Full motion stands in for the system').to.eql([1, 0, 1]);
    }));

  it('keeps flashes off in a tab that was already open', () =>
    playArena('canvas2d', async (page) => {
      const [other] = await Promise.all([
        page.waitForEvent('popup'),
        page.evaluate('void open(location.href)'),
      ]);
      await other.waitForSelector('.bar');
      await takeTheLoop(other);
      await turnFlashesOff(other);
      await other.close();
      await page.bringToFront();
      await page.waitForFunction('step(1), arena.effects.juice.comfort.flash === 0', null, {
        timeout: 10_000,
      });
    }));

  it('keeps the best score, of a game that was left half-way too, and the switch for juice', () =>
    playArena('canvas2d', async (page, read) => {
      await press(page, 'Enter', 'KeyJ');
      await page.evaluate('arena.game.score = 120; step(1)');
      await comeBack(page);
      expect(await read('({ ...arena.settings })')).to.include({ best: 120, isJuicy: false });
    }));

  it('starts with no flashes when what was saved is damaged', () =>
    playArena('canvas2d', async (page, read) => {
      await turnFlashesOff(page);
      await page.evaluate('arena.game.score = 120; step(1)');
      await page.evaluate(() => {
        for (const [key, text] of Object.entries(localStorage)) localStorage.setItem(key, text.slice(0, -2));
      });
      await comeBack(page);
      await press(page, 'Enter');
      expect(await read('[arena.screen, arena.effects.juice.comfort.flash]')).to.eql(['playing', 0]);
      expect(page.errors.splice(0).join()).to.match(/^[^\n]*Comfort.restore/);
    }));

  it('plays where storage is blocked', () =>
    playArena('canvas2d', async (page, read) => {
      await page.addInitScript(() =>
        Object.defineProperty(window, 'localStorage', {
          get() {
            throw new DOMException('Access is denied', 'SecurityError');
          },
        }),
      );
      await comeBack(page);
      await turnFlashesOff(page);
      expect(await read(LEVELS)).to.eql([1, 0, 1]);
    }));
});

describe("the arena's menus", () => {
  it('ask before a game is given up, and neither a second tap nor a second Enter says yes', () =>
    playArena(
      'canvas2d',
      async (page, read) => {
        await tap(page, 'Play');
        await page.evaluate('globalThis.first = arena.game');
        await tap(page, 'Pause');
        const { x, y, width, height } = await button(page, 'Give up').boundingBox();
        await tap(page, 'Give up');
        await press(page, 'Enter');
        expect(await read('[arena.screen, arena.game === first]')).to.eql(['paused', true]);
        await tap(page, 'Give up');
        await page.touchscreen.tap(x + width / 2, y + height / 2);
        expect(await read('arena.game === first')).to.equal(true);
        await tap(page, 'Yes');
        expect(await read('arena.screen')).to.equal('title');
      },
      UPRIGHT,
    ));

  it("label Watch, and give its game to a player who moves, but not the pilot's score", () =>
    playArena('canvas2d', async (page, read) => {
      const picture = 'demo.update(0), demo.draw(), demo.g.canvas.toDataURL()';
      await page.keyboard.down('ArrowRight');
      await page.evaluate('step(3)');
      await press(page, 'Enter');
      expect(
        await read("arena.screen === 'playing' && arena.player !== arena.controls.player"),
        'a key that was held in the menu',
      ).to.equal(true);
      await page.keyboard.up('ArrowRight');
      await page.evaluate('while (!arena.game.score) arena.update(0.1); globalThis.first = arena.game');
      // Keys have nothing of their own on the screen, so the label is all that differs.
      const [watched, played] = await page.evaluate(`{
        const [pilot, before] = [arena.player, (${picture})];
        arena.player = arena.controls.player;
        const after = (${picture});
        arena.player = pilot;
        [before, after];
      }`);
      expect(watched === played, 'the same picture').to.equal(false);
      await page.keyboard.down('KeyA');
      expect(
        await read('[arena.player === arena.controls.player, arena.game === first, arena.settings.best]'),
      ).to.eql([true, true, 0]);
    }));

  for (const screen of ['pause', 'title']) {
    it(`step aside for the tuner's replay, and come back: ${screen}`, () =>
      playArena('canvas2d', async (page, read) => {
        await page.evaluate(`arena.choose('play'); step(2); arena.choose('${screen}')`);
        await press(page, 'KeyT');
        const menu = page.locator('main').getByRole('button', { name: /^(Resume|Play)$/ });
        const scrubber = page.getByRole('slider', { name: 'Frame' });
        expect(await menu.count()).to.equal(1);
        await scrubber.press('ArrowRight');
        await page.evaluate('step(3)');
        expect(await menu.count(), 'while it is scrubbed').to.equal(0);
        await page.keyboard.press('Escape');
        await page.evaluate('step(3)');
        expect(await menu.count(), 'between replays').to.equal(0);
        await button(page, 'Menu').press('Enter');
        expect(await read('step(2); arena.isLive')).to.equal(false);
        expect(await menu.count()).to.equal(1);
      }));
  }

  it('open the tuner on a phone', () =>
    playArena(
      'canvas2d',
      async (page) => {
        for (const name of ['Play', 'Pause', 'Tuner']) await tap(page, name);
        expect(await button(page, 'Copy code').count()).to.equal(1);
      },
      UPRIGHT,
    ));
});
