import { expect } from 'chai';
import { BOSS_ROOM, playArena } from './arena-play.js';
import { PHONE, PHONE_ON_ITS_SIDE } from './play.js';

const TEN_MINUTES = 600;
const PATIENCE = 600_000;
/** Pixels are at their largest here, and the camera has to move. */
const LAPTOP = { viewport: { width: 1200, height: 720 } };

/** In the page: each second of self-play, the busiest first. */
function momentsOfSelfPlay(seconds) {
  const weights = { hit: 1, bossHit: 1, crit: 2, kill: 3, bossSpit: 3, burst: 6, hurt: 8 };
  const moments = [];
  arena.choose('watch');
  for (let seed = 1; moments.length < seconds; seed++) {
    const game = new arena.game.constructor(seed);
    for (let time = 0; !game.isOver; time++) {
      const names = game.update(1, arena.player).map(({ name }) => name);
      const bustle = names.reduce((sum, name) => sum + (weights[name] ?? 0), 0);
      moments.push({ seed, time, room: game.room, names, bustle });
    }
  }
  return moments.sort((a, b) => b.bustle - a.bustle);
}

/** In the page: meters every frame of a moment, and of the second after it, in which its effects play out. */
function meterMoment({ seed, time }) {
  const { canvas } = demo.g;
  const scale = canvas.clientWidth / canvas.width;
  const meter = new Boing.FlashMeter({ scale });
  const game = new arena.game.constructor(seed);
  game.update(time - 1, arena.player);
  arena.start(arena.player, game);
  while (game.time < time - 0.25) arena.update(1 / 60);
  for (let frame = 0; frame < 135; frame++) {
    step(1);
    meter.add(canvas, 1 / 60);
  }
  return { ok: meter.ok, scale, ...meter.worst };
}

describe('the arena', () => {
  it('plays itself for ten minutes with no error and level memory, and scores as it does with no juice', () =>
    playArena('canvas2d', async (page) => {
      const session = await page.context().newCDPSession(page);
      const play = (seed, isJuicy) =>
        page.evaluate(
          ([seed, isJuicy]) => {
            arena.settings.isJuicy = isJuicy;
            enter('watch', seed, 0);
            let frames = 0;
            while (!arena.effects.scenes.ending.isReady) {
              arena.update(0.1);
              if (++frames % 50 === 0 && isJuicy) demo.draw();
            }
            const { phase, score, time, hero } = arena.game;
            arena.choose('title');
            step(2);
            return { frames, end: { phase, score, time, x: hero.x, health: hero.health } };
          },
          [seed, isJuicy],
        );
      const heaps = [];
      for (let seed = 1, seconds = 0; seconds < TEN_MINUTES; seed++) {
        const [juiced, dry] = [await play(seed, true), await play(seed, false)];
        expect(juiced.end).to.eql(dry.end);
        expect(juiced.frames, 'hit-stops make it take longer').to.be.above(dry.frames + 20);
        seconds += juiced.end.time;
        await session.send('HeapProfiler.collectGarbage');
        heaps.push((await session.send('Runtime.getHeapUsage')).usedSize);
      }
      // Code is still being compiled through the first games.
      expect(heaps.at(-1) - heaps[2], `heaps of ${heaps}`).to.be.below(300_000);
    })).timeout(PATIENCE);

  // To meter every frame would take longer than all the other specs of the demos together.
  it('passes the flash meter at its largest, in the busiest moments of ten minutes', () =>
    playArena(
      'canvas2d',
      async (page) => {
        await page.addScriptTag({ url: '/boing.min.js' });
        const moments = await page.evaluate(momentsOfSelfPlay, TEN_MINUTES);
        const busiest = (isWanted, count) => moments.filter(isWanted).slice(0, count);
        for (const moment of [
          ...busiest(({ room }) => room < BOSS_ROOM, 3),
          ...busiest(({ names }) => names.includes('enrage'), 1),
          ...busiest(({ names }) => names.includes('bossDeath'), 1),
        ]) {
          const reading = await page.evaluate(meterMoment, moment);
          expect(reading, JSON.stringify([moment, reading])).to.include({ ok: true, scale: 3 });
          expect(reading.area).to.be.above(0);
        }
      },
      LAPTOP,
    )).timeout(PATIENCE);

  it('answers its keys and the mouse, from the title to a loss and a new game', () =>
    playArena('webgl', async (page, read) => {
      const { keyboard, mouse } = page;
      const press = (key, expression) => keyboard.press(key).then(() => read(expression));
      expect(await press('Enter', 'arena.screen')).to.equal('playing');

      await keyboard.down('KeyA');
      await mouse.move(900, 350);
      await mouse.down();
      expect(await read('[arena.game.hero.vx < 0, arena.game.shots[0].heading < 1]')).to.eql([true, true]);
      expect(await press('Space', 'arena.game.hero.vx')).to.be.closeTo(-300, 1e-6);
      await keyboard.up('KeyA');
      await mouse.up();

      const juice = '[arena.effects.juice.intensity, arena.effects.filters.things.length]';
      expect([await press('KeyJ', juice), await press('KeyJ', juice)]).to.eql([
        [0, 0],
        [1, 2],
      ]);

      const pausedAt = await press('Escape', 'arena.game.time');
      await press('ArrowDown', '0');
      expect(await press('ArrowLeft', '[arena.effects.juice.comfort.shake, arena.game.time]')).to.eql([
        0.9,
        pausedAt,
      ]);
      expect(await press('Escape', 'arena.game.time')).to.be.above(pausedAt);

      await page.evaluate(`enter('play', 1, ${BOSS_ROOM}); arena.update(1)`);
      const intro = '[arena.game.phase, arena.effects.scenes.intro.bars, arena.game.hero.left.dash]';
      expect(await read(intro)).to.eql(['intro', 1, 0]);
      expect(await press('Space', intro)).to.eql(['fight', 0, 0]);

      await page.evaluate('while (!arena.effects.scenes.ending.isReady) arena.update(0.1)');
      expect(await read('arena.game.phase')).to.equal('lost');
      expect(await press('Enter', '[arena.game.room, arena.game.hero.health]')).to.eql([0, 100]);
    }));

  it('opens and closes the tuner on T, and is played by a gamepad', () =>
    playArena('canvas2d', async (page, read) => {
      const tuner = page.getByRole('button', { name: 'Copy code' });
      for (const count of [1, 0]) {
        await page.keyboard.press('KeyT');
        await page.evaluate('step(2)');
        expect(await tuner.count()).to.equal(count);
      }

      const hold = (button, axes = [0, 0, 0, 0]) =>
        page.evaluate(
          ([button, axes]) => {
            const buttons = Array.from({ length: 16 }, (_, i) => ({ pressed: i === button }));
            navigator.getGamepads = () => [{ id: 'pad', mapping: 'standard', buttons, axes }];
          },
          [button, axes],
        );
      const [A, START] = [0, 9];
      await hold(-1);
      await page.evaluate('step(2)');
      await hold(A);
      expect(await read('[arena.screen, arena.game.hero.left.dash]')).to.eql(['playing', 0]);
      await hold(-1, [0, 1, 1, 0]);
      expect(await read('[arena.game.hero.vy > 0, arena.game.hero.aim, arena.game.shots.length]')).to.eql([
        true,
        0,
        1,
      ]);
      await hold(A, [0, 1, 0, 0]);
      expect(await read('arena.game.hero.vy')).to.equal(300);
      await hold(START);
      expect(await read('arena.screen')).to.equal('paused');
    }));

  it('is played by two thumbs on a phone, which it fills', () =>
    playArena(
      'canvas2d',
      async (page, read) => {
        const session = await page.context().newCDPSession(page);
        const touch = async (type, ...touchPoints) => {
          await session.send('Input.dispatchTouchEvent', { type, touchPoints });
          // Moves are delivered with the next frame.
          await page.evaluate('new Promise(requestAnimationFrame)');
        };
        const tap = async (name) => {
          const { x, y } = await page.getByRole('button', { name }).boundingBox();
          await page.touchscreen.tap(x + 20, y + 20);
        };
        const box = await page.locator('canvas').boundingBox();
        expect(box.width).to.be.above(385);
        await tap('Play');
        expect(await read('arena.screen')).to.equal('playing');

        const [left, right] = [80, 250].map((x, id) => ({ x, y: 500, id }));
        await touch('touchStart', left);
        await touch('touchStart', left, right);
        await touch('touchMove', { ...left, x: 20 }, { ...right, y: 560 });
        const intent = '[arena.game.intent.move.x, arena.game.intent.aim, arena.game.intent.fires]';
        expect(await read(intent)).to.eql([-1, Math.PI / 2, true]);
        await touch('touchEnd', { ...left, x: 20 });
        expect(await read(intent), 'the thumb that aims goes on aiming').to.eql([0, Math.PI / 2, true]);
        await touch('touchEnd');

        await page.touchscreen.tap(box.x + box.width - 60, box.y + box.height - 68);
        expect(await read('arena.game.hero.left.dash')).to.be.above(0);
        await tap('Pause');
        expect(await read('arena.screen')).to.equal('paused');
      },
      PHONE,
    ));

  it('fills the width of a phone on its side, where thumbs rest at the edges', () =>
    playArena(
      'canvas2d',
      async (page) => expect((await page.locator('canvas').boundingBox()).width).to.be.above(775),
      { ...PHONE_ON_ITS_SIDE, deviceScaleFactor: 3 },
    ));
});
