import { Juice, Spring, TimerPool, TweenPool } from 'boing2d';
import { expect } from 'chai';
import * as attached from '../attach/games.ts';
import { closeGames, HOSTS, openGame } from '../recipes/game.ts';

describe('juice.drive', () => {
  afterEach(() => {
    closeGames();
    attached.closeGames();
  });

  for (const host of HOSTS) {
    it(`on ${host}, runs a pool that starts later, in game time, until it is removed`, () => {
      const game = openGame(host);
      const [tweens, target] = [new TweenPool(), { x: 0 }];
      const remove = game.juice.drive(tweens);
      game.run(1);
      expect([game.juice.active, document.querySelector('canvas[aria-hidden]')]).to.eql([false, null]);
      tweens.to(target, { x: 100 }, 1, { ease: (t) => t });
      expect(game.juice.active).to.equal(true);
      game.juice.hitStop(0.25);
      game.run(0.5);
      expect(target.x).to.be.closeTo(25, 1e-6);
      remove();
      game.run(0.5);
      expect([Math.round(target.x), game.juice.active]).to.eql([25, false]);
    });
  }

  it('under attach, does so with no loop of the game, and asks for no frame once it is removed', async () => {
    const game = await attached.openGame([attached.attached(), 'game.getContext("2d")']);
    const [timers, log] = [new TimerPool(), []];
    const remove = game.juice.drive(timers);
    await game.tick(5);
    expect(game.juice.active).to.equal(false);
    timers.after(0.1, () => log.push(game.realNow()));
    timers.after(0.05, () => expect.fail('oops'));
    game.juice.hitStop(0.16);
    await game.tick(30);
    expect([log, game.errors.map(({ message }) => message).join()]).to.eql([[80 + 160 + 112], 'oops']);
    remove();
    await attached.untilRest(game);
    await game.tick(2);
    expect(game.pending()).to.equal(0);
  });

  it('updates anything else once a frame, and neither clears it nor counts it as active', () => {
    const [juice, spring, twin] = [Juice.headless(), new Spring(), new Spring()];
    for (const each of [spring, twin]) each.pull(1);
    juice.drive(spring, spring);
    juice.drive(spring);
    juice.reset().update(0.05);
    twin.update(0.05);
    expect([spring.x, juice.active]).to.eql([twin.x, false]);
  });

  it('keeps one order of events among several pools of each kind, and clears them at a reset', () => {
    const [juice, log] = [Juice.headless(), []];
    const [timers, tweens] = [
      [new TimerPool(), new TimerPool()],
      [new TweenPool(), new TweenPool()],
    ];
    juice.drive(...timers, ...tweens);
    for (const i of [0, 1]) {
      timers[i].after(0.4 - 0.2 * i, () => log.push(4 - 2 * i));
      tweens[i].to({ x: 0 }, { x: 1 }, 0.3 - 0.2 * i, { onComplete: () => log.push(3 - 2 * i) });
      timers[i].after(5, () => {});
      tweens[i].to({ x: 0 }, { x: 1 }, 5);
    }
    juice.update(1);
    juice.reset();
    expect([log, [...timers, ...tweens].map(({ size }) => size)]).to.eql([
      [1, 2, 3, 4],
      [0, 0, 0, 0],
    ]);
  });

  it('takes none of them if one has no update', () => {
    const [juice, log] = [Juice.headless(), []];
    expect(() => juice.drive({ update: () => log.push(1) }, {})).to.throw(TypeError, 'has update(dt)');
    juice.update(1);
    expect(log).to.eql([]);
  });
});
