import { expect } from 'chai';
import { CEILING, Game, STEP, WALL } from '../../demos/breakout/rules.js';
import { NOTCHES, settingsAt } from '../../demos/breakout/settings.js';
import { BACKENDS, frames, PHONE, PHONE_ON_ITS_SIDE, playDemo, REDUCED_MOTION } from './play.js';

const WIDE = { width: 1000, height: 720 };
const TALL = { width: 560, height: 860 };

function simulate(game, seconds, each = () => {}) {
  const events = [];
  game.listener = ({ type }) => events.push(type);
  game.start();
  for (let step = 0; step < seconds / STEP; step++) {
    game.update();
    each();
  }
  return events;
}

describe('the rules of breakout', () => {
  it('serve by timer', () => {
    expect(simulate(new Game(WIDE, { balls: 1, gravity: 0 }, 1), 2)).to.eql([
      'level',
      'start',
      'ball',
      'serve',
    ]);
  });

  it('give the same game for the same seed', () => {
    const ballAfter = (seed) => {
      const game = new Game(WIDE, { balls: 1, gravity: 0 }, seed);
      simulate(game, 20);
      return [game.score, game.balls];
    };
    expect(ballAfter(7)).to.eql(ballAfter(7));
    expect(ballAfter(7)).not.to.eql(ballAfter(8));
  });

  it('clear levels in self-play, with the ball always between the walls', () => {
    for (const game of [
      new Game(WIDE, { balls: 1, gravity: 0 }, 2),
      new Game({ width: 560, height: 860 }, { balls: 10, gravity: 600 }, 3),
    ]) {
      let strays = 0;
      const events = simulate(game, 300, () => {
        for (const { x, y } of game.balls) if (!(x > WALL && x < game.width - WALL && y > CEILING)) strays++;
      });
      expect(strays).to.equal(0);
      expect(events).to.include('cleared').and.not.include('life');
      expect(game.level).to.be.above(1);
    }
  });

  it('end after three misses, and start again on a press', () => {
    const game = new Game(WIDE, { balls: 1, gravity: 0 }, 1);
    game.auto = false;
    const events = simulate(game, 25, () => {
      game.aim = game.balls[0]?.x < 500 ? 1000 : 0;
    });
    expect(events.filter((type) => type === 'miss')).to.have.length(3);
    expect(events.at(-1)).to.equal('over');
    game.press();
    expect(game).to.include({ lives: 3, score: 0, level: 1, phase: 'waiting' });
  });

  it('add balls on a timer up to the number asked for, and take them away', () => {
    const game = new Game(WIDE, { balls: 4, gravity: 0 }, 1);
    const counts = new Set();
    simulate(game, 4, () => counts.add(game.balls.length));
    expect([...counts]).to.eql([0, 1, 2, 3, 4]);
    game.rules.balls = 1;
    for (let step = 0; step < 1 / STEP; step++) game.update();
    expect(game.balls).to.have.length(1);
  });

  it('give the player none of the points of self-play', () => {
    const game = new Game(WIDE, { balls: 1, gravity: 0 }, 1);
    simulate(game, 10);
    expect(game.score).to.be.above(0);
    game.auto = false;
    expect(game.score).to.equal(0);
  });

  it('take a life when the player has missed every ball of a serve', () => {
    for (const balls of [2, 3, 10]) {
      const game = new Game(WIDE, { balls, gravity: 0 }, 1);
      game.auto = false;
      const events = simulate(game, 60, () => {
        const [lowest] = game.balls.toSorted((a, b) => b.y - a.y);
        game.aim = lowest?.x < 500 ? 1000 : 0;
      });
      const firstLife = events.slice(0, events.indexOf('life'));
      expect(firstLife.filter((type) => type === 'miss')).to.have.length(balls);
      if (balls <= 3) expect(events).to.include('over');
    }
  });

  it('keep the score, the lives and the share of bricks in an arena of another shape', () => {
    const game = new Game(WIDE, { balls: 1, gravity: 0 }, 1);
    game.start();
    while (game.bricks.length > 49) game.update();
    const { score, lives, level } = game;
    for (const [arena, bricks] of [
      [TALL, 25],
      [WIDE, 49],
      [TALL, 25],
    ]) {
      game.fit(arena);
      expect(game).to.include({ ...arena, score, lives, level });
      expect(game.bricks).to.have.length(bricks);
      expect(game.bricks.filter(({ x }) => x < WALL || x > arena.width - WALL)).to.eql([]);
    }
    for (let step = 0; step < 2 / STEP; step++) game.update();
    expect(game.phase).to.equal('play');
  });

  it('stay over, and go on from a cleared level, in an arena of another shape', () => {
    const game = new Game(WIDE, { balls: 1, gravity: 0 }, 1);
    game.start();
    while (game.bricks.length) game.update();
    game.fit(TALL);
    for (let step = 0; step < 2 / STEP; step++) game.update();
    expect(game).to.include({ ...TALL, level: 2 });
    game.auto = false;
    while (game.phase !== 'over') {
      game.aim = game.balls[0]?.x < 280 ? 560 : 0;
      game.update();
    }
    game.fit(WIDE);
    expect(game).to.include({ ...WIDE, phase: 'over', lives: 0 });
  });

  it('start the combo afresh for a player who takes over', () => {
    const game = new Game(WIDE, { balls: 1, gravity: 0 }, 1);
    game.start();
    while (game.run < 3) game.update();
    game.auto = false;
    expect(game.run).to.equal(0);
  });

  it('give a new game to a player who takes over one that self-play has lost', () => {
    const game = new Game(WIDE, { balls: 1, gravity: 0 }, 1);
    game.start();
    while (game.phase !== 'over') {
      game.aim = game.paddle.x = game.balls[0]?.x < 500 ? 1000 : 0;
      game.update();
    }
    game.auto = false;
    expect(game).to.include({ lives: 3, score: 0, phase: 'waiting' });
  });
});

describe('the breakout demo', () => {
  for (const backend of BACKENDS) {
    it(`is played with mouse and keyboard on ${backend}`, () =>
      playDemo('breakout', backend, async (page) => {
        const { x, y, width } = await page.locator('canvas').boundingBox();
        const pointAt = (gameX) => page.mouse.move(x + (gameX / 1000) * width, y + 400);
        await pointAt(300);
        await pointAt(250);
        await page.waitForFunction('!demo.game.auto && Math.abs(demo.game.paddle.x - 250) < 2');
        await page.waitForFunction('demo.game.score > 0');

        await page.keyboard.down('ArrowRight');
        await page.waitForFunction('demo.game.paddle.x > 900');
        await page.keyboard.up('ArrowRight');
        await page.keyboard.down('a');
        await page.waitForFunction('demo.game.paddle.x < 100');
        await page.keyboard.up('a');
        await page.keyboard.press('r');
        await page.waitForFunction('demo.game.score === 0 && demo.game.bricks.length === 72');
      }));
  }

  it('is played by touch, restarts on a two-finger long press, and follows the window', () =>
    playDemo(
      'breakout',
      'canvas2d',
      async (page) => {
        await page.waitForFunction('demo.g.width === 560');
        await page.setViewportSize({ width: 780, height: 390 });
        await page.waitForFunction('demo.g.width === 1000');
        await page.setViewportSize(PHONE.viewport);
        await page.waitForFunction('demo.g.width === 560');
        await page.touchscreen.tap(360, 500);
        await page.waitForFunction('!demo.game.auto && demo.game.paddle.x > 450 && demo.game.score > 0');
        await page.evaluate('demo.game.level = 9');
        const touchPoints = [100, 200].map((x) => ({ x, y: 400 }));
        const session = await page.context().newCDPSession(page);
        await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
        await page.waitForFunction('demo.game.level === 1');
      },
      PHONE,
    ));

  it('fills a phone that is turned in the middle of a game, which goes on', () =>
    playDemo(
      'breakout',
      'canvas2d',
      async (page) => {
        await page.evaluate(() => {
          demo.game.auto = false;
          Object.assign(demo.game, { score: 500, lives: 99 });
        });
        for (const { viewport } of [PHONE_ON_ITS_SIDE, PHONE]) {
          await page.setViewportSize(viewport);
          await frames(page, 4);
          expect((await page.locator('canvas').boundingBox()).width).to.be.above(330);
          expect(await page.evaluate('demo.game.score')).to.be.at.least(500);
        }
      },
      PHONE,
    ));

  it('names each notch of the slider, which ends with every switch on, and has a control for each', () =>
    playDemo('breakout', 'canvas2d', async (page) => {
      const switches = () =>
        page.evaluate("Object.values(demo.settings).filter((value) => typeof value === 'boolean')");
      await page.click('[value=none]');
      expect(await switches()).to.not.include(true);
      await page.keyboard.press('Shift+Tab');
      await page.keyboard.press('ArrowRight');
      expect(await page.textContent('output')).to.equal('+ Colour');
      await page.press('#juice', 'End');
      expect(await switches()).to.not.include(false);
      await page.getByLabel('Colour', { exact: true }).uncheck();
      expect(await page.evaluate('demo.settings.colour')).to.equal(false);
      const settings = await page.evaluate('Object.keys(demo.settings).length');
      expect(await page.locator('.lil-gui .lil-gui .lil-controller').count()).to.equal(settings);
    }));

  it('gives the keys to the game after a click on any control', () =>
    playDemo('breakout', 'canvas2d', async (page) => {
      const controls = ['[value=tasteful]', '#juice', '.lil-boolean:visible', '.lil-title:text-is("Sound")'];
      for (const control of controls) {
        for (const key of ['Space', 'ArrowLeft']) {
          await page.locator(control).first().click();
          const settings = await page.evaluate('demo.game.auto = true, demo.settings');
          await page.keyboard.press(key);
          await frames(page, 3);
          expect(await page.evaluate('[demo.game.auto, demo.settings]'), `${key} after ${control}`).to.eql([
            false,
            settings,
          ]);
        }
      }
    }));

  it('greys out a setting until what it needs is on', () =>
    playDemo(
      'breakout',
      'canvas2d',
      async (page) => {
        const greyed = async () => {
          await frames(page, 2);
          return page.locator('.lil-disabled .lil-name').allTextContents();
        };
        expect(await greyed()).to.have.members([
          'Wobble',
          'Screen shake',
          'Shake power',
          'Tumble',
          'Zoom',
          'Their duration',
          'Colour glitch',
        ]);
        await page.getByRole('button', { name: 'Full motion' }).click();
        expect(await greyed()).to.eql([]);
        await page.click('[value=none]');
        expect(await greyed()).to.include.members(['Blink', 'Eye size', 'Cumulative jelly', 'Easing']);
        await page.click('.lil-title:text-is("Paddle")');
        await page.getByLabel('Face').check();
        expect(await greyed())
          .to.include('Cumulative jelly')
          .and.not.include('Blink');

        for (const [notch, [name, adds]] of NOTCHES.entries()) {
          const idle = await page.evaluate(
            async ([keys, on]) => {
              const { hasEffect } = await import('./needs.js');
              return keys.filter((key) => !hasEffect(key, on, demo.show.comfort));
            },
            [Object.keys(adds), settingsAt(notch)],
          );
          expect(idle, name).to.eql([]);
        }
      },
      REDUCED_MOTION,
    ));

  for (const [way, phone] of Object.entries({ upright: PHONE, 'on its side': PHONE_ON_ITS_SIDE })) {
    it(`keeps the open panel clear of the game and the dial on a phone ${way}`, () =>
      playDemo(
        'breakout',
        'canvas2d',
        async (page) => {
          if (await page.locator('.panel > .lil-closed').count()) await page.tap('.panel > * > .lil-title');
          await page.waitForSelector('.panel > .lil-gui:not(.lil-closed, .lil-transition)');
          const [panel, game, dial] = await page.evaluate(() =>
            ['.panel > *', 'canvas', '.dial'].map((part) =>
              document.querySelector(part).getBoundingClientRect().toJSON(),
            ),
          );
          const overlap = (a, b) =>
            a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
          expect([overlap(panel, game), overlap(panel, dial)]).to.eql([false, false]);
          expect(panel.bottom).to.be.at.most(phone.viewport.height);
          expect(Math.min(panel.height, game.height)).to.be.above(200);
        },
        phone,
      ));
  }
});
