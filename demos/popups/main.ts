import { Popups, Spring } from 'boing2d';
import { palette, rainbow } from '../shared/palette.js';
import { openStage } from '../shared/stage.js';

const { g, comfort, pointer, onPress, run } = openStage();
const popups = new Popups({ comfort });
const coins = Array.from({ length: 24 }, (_, i) => ({
  x: 100 + 120 * (i % 6),
  y: 130 + 125 * Math.floor(i / 6),
  size: new Spring(1, 14, 6),
}));
let streak = 0;

onPress(({ x, y }) => {
  popups.add('Boing!', x, y, { scale: 3 });
});

run((dt) => {
  // The outline keeps them legible on light and dark.
  g.color = palette.cream;
  g.rect(400, 0, 400, 600);
  for (const { x, y, size } of coins) {
    const near = Math.hypot(pointer.x - x, pointer.y - y) < 45;
    if (near && size.x > 0.9) {
      size.pull(-1);
      streak = (streak % 6) + 1;
      const color = rainbow[streak - 1];
      const scale = 1.2 + streak / 6;
      popups.add(`+${10 * streak}`, x, y, { color, scale });
    }
    g.color = palette.orange;
    g.circle(x, y, 16 * size.update(dt));
    g.color = palette.yellow;
    g.circle(x, y, 11 * size.x);
  }
  g.color = palette.pink;
  g.strokeCircle(pointer.x, pointer.y, 24, 6);
  popups.update(dt);
  popups.draw(g);
});
