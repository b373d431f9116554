import { expect } from 'chai';
import { CEILING, Game, STEP, WALL } from '../../demos/breakout/rules.js';
import { BACKENDS, PHONE, playDemo } from './play.js';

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
    expect(simulate(new Game(1000, 720, 1), 1.9)).to.eql(['level', 'ready', 'serve']);
  });

  it('give the same game for the same seed', () => {
    const ballAfter = (seed) => {
      const game = new Game(1000, 720, seed);
      simulate(game, 20);
      return [game.score, game.ball];
    };
    expect(ballAfter(7)).to.eql(ballAfter(7));
    expect(ballAfter(7)).not.to.eql(ballAfter(8));
  });

  it('clear levels in self-play, with the ball always between the walls', () => {
    for (const game of [new Game(1000, 720, 2), new Game(560, 920, 3)]) {
      let strays = 0;
      const events = simulate(game, 300, () => {
        const { x, y } = game.ball;
        if (game.phase === 'play' && !(x > WALL && x < game.width - WALL && y > CEILING)) strays++;
      });
      expect(strays).to.equal(0);
      expect(events).to.include('cleared').and.not.include('miss');
      expect(game.level).to.be.above(1);
    }
  });

  it('end after three misses, and start again on a press', () => {
    const game = new Game(1000, 720, 1);
    game.auto = false;
    const events = simulate(game, 60, () => {
      game.aim = game.ball.x < 500 ? 1000 : 0;
    });
    expect(events.filter((type) => type === 'miss')).to.have.length(3);
    expect(events.at(-1)).to.equal('over');
    game.press();
    expect(game).to.include({ lives: 3, score: 0, level: 1, phase: 'waiting' });
  });
});

describe('the breakout demo', () => {
  for (const backend of BACKENDS) {
    it(`is played with mouse and keyboard on ${backend}`, () =>
      playDemo('breakout', backend, async (page) => {
        const { x, y, width } = await page.locator('canvas').boundingBox();
        const pointAt = (gameX) => page.mouse.move(x + (gameX / 1000) * width, y + 400);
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

  it('is played by touch, and its bricks come to rest exactly in place', () =>
    playDemo(
      'breakout',
      'canvas2d',
      async (page) => {
        await page.touchscreen.tap(370, 600);
        await page.waitForFunction('!demo.game.auto && demo.game.paddle.x > 450');
        await page.waitForFunction('demo.game.score > 0');
        await page.evaluate("demo.game.phase = 'over'");
        await page.waitForFunction('demo.effects.tweens.size === 0');
        const [shown, ruled, debris] = await page.evaluate(() => [
          Array.from(demo.effects.bricks.values(), ({ x, y, r, sx, sy }) => [x, y, r, sx, sy]),
          demo.game.bricks.map(({ x, y }) => [x, y, 0, 0.5, 0.5]),
          demo.effects.debris.size + demo.effects.popups.size,
        ]);
        expect(shown).to.eql(ruled);
        expect(debris).to.equal(0);
        await page.touchscreen.tap(195, 600);
        await page.waitForFunction('demo.game.score === 0');
      },
      PHONE,
    ));
});
