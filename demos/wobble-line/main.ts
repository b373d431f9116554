import { WobbleLine } from 'boing2d';
import { palette, rainbow } from '../shared/palette.js';
import { openStage } from '../shared/stage.js';

const { g, comfort, pointer, onPress, run } = openStage();
const strings = rainbow.map((color, i) => {
  const y = 125 + 70 * i;
  const width = 10 - i;
  const options = { color, width, frequency: 3 + i / 2, comfort };
  return new WobbleLine(50, y, 750, y, options);
});
let lastY = pointer.y;

onPress(({ x, y }) => {
  for (const string of strings) string.pluck(x, y, 45);
});

run((dt) => {
  const way = Math.sign(pointer.y - lastY);
  for (const string of strings) {
    const { x1, y1, x2, y2 } = string;
    string.update(dt);
    // Crossing a string drags it the way the pointer goes.
    if (lastY < y1 !== pointer.y < y1) {
      string.pluck(pointer.x, pointer.y, 28 * way);
    }
    string.draw(g);
    g.color = palette.muted;
    g.circle(x1, y1, 9);
    g.circle(x2, y2, 9);
  }
  lastY = pointer.y;
  g.color = palette.cream;
  g.circle(pointer.x, pointer.y, 14);
});
