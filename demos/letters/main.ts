import { AnimatedText, damp, TimerPool } from 'boing2d';
import { heavy, palette, rainbow } from '../shared/palette.js';
import { mayAutoplay } from '../shared/reduced-motion.js';
import { openStage } from '../shared/stage.js';

const { g, comfort, pointer, onPress, run } = openStage();
const big = { font: heavy(104), color: rainbow, popIn: 0.07, comfort };
const small = { font: heavy(48), comfort };
const arabic = 'هيا نلعب معا';
const lines = [
  new AnimatedText('Level up!', 400, 120, big),
  new AnimatedText('Do not wake the dragon', 400, 260, {
    ...small,
    color: palette.cream,
    wave: 0,
  }),
  // Joined emoji and conjuncts stay whole.
  new AnimatedText('Ready 👩‍🚀 বন্ধু', 400, 375, small),
  // Right-to-left text moves by the word.
  new AnimatedText(arabic, 400, 490, {
    ...small,
    color: [palette.mint, palette.sky],
  }),
];

function replay(): void {
  for (const line of lines) line.restart();
}

const timers = new TimerPool();
timers.every(5, () => mayAutoplay() && replay());
onPress(replay);

run((dt) => {
  timers.update(dt);
  for (const line of lines) {
    const scared = Math.abs(pointer.y - line.y) < 55;
    line.shake = damp(line.shake, scared ? 0.06 : 0, 0.08, dt);
    line.update(dt);
    line.draw(g);
  }
});
