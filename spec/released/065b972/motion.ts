// Seeded tweens, timers and a spring, at uneven frame times.
import { backOut, Random, Spring, shakeEase, TimerPool, TweenPool } from 'boing2d';

export function run(): unknown {
  const random = new Random('released');
  const tweens = new TweenPool();
  const timers = new TimerPool();
  const spring = new Spring(1, 200, 10);
  const things = Array.from({ length: 3 }, (_, i) => ({ x: 10 * i, y: 0, sx: 1, alpha: 1, tint: '#ff0000' }));
  const [brick, ball, door] = things;
  const events: string[] = [];
  const samples: unknown[] = [];
  let frame = 0;
  const note = (what: string) => (): void => void events.push(`${frame} ${what}`);

  tweens.moveFrom(brick, { y: -600 }, 0.8, { ease: backOut, onComplete: note('landed') });
  tweens.scaleFrom(brick, { sx: 0 }, 0.5);
  tweens.moveFrom(brick, { x: 8 }, 0.4, { ease: shakeEase(6), delay: 0.8, onStart: note('shudders') });
  tweens.tint(ball, 'rgb(255, 0, 0)', 0x0000ff, 1, { yoyo: true });
  tweens.keyframes(door, [
    { values: { y: 30 }, duration: 0.3 },
    { values: { y: -5, alpha: 0.5 }, duration: 0.7 },
  ]);
  timers.every(0.35, () => tweens.springTo(ball, { x: random.range(-50, 50) }), { times: 4 });
  timers.cooldown(0.5, () => ball.x > 0, note('fires'));
  timers.during(0.3, (dt) => spring.kick(20 * dt), { onComplete: note('kicked') });
  timers.script(function* () {
    yield 1.1;
    note(`opened ${yield tweens.to(door, { y: -80 }, 0.4)}`)();
    yield () => brick.x === 0;
    yield;
    tweens.fade(door, 1, 0, 0.3, { onComplete: note('gone') });
  });

  for (; frame < 120; frame++) {
    const dt = random.range(0.005, 0.035);
    tweens.update(dt);
    timers.update(dt);
    spring.update(dt);
    if (frame % 20 === 19) samples.push([spring.x, ...things.flatMap((thing) => Object.values(thing))]);
  }
  return { events, samples };
}
