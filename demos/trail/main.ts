import { Spring, Trail } from 'boing2d';
import { palette, rainbow } from '../shared/palette.js';
import { openStage } from '../shared/stage.js';

const { g, comfort, pointer, onPress, run } = openStage();
const endColor = palette.line;

// Each comet chases the pointer on springs of its own.
const comets = rainbow.map((color, i) => ({
  trail: new Trail({ color, endColor, width: 26, life: 0.6, comfort }),
  x: new Spring(400, 14 + 11 * i, 7),
  y: new Spring(300, 69 - 11 * i, 9),
}));

onPress(() => {
  comets.forEach(({ x, y }, i) => {
    const angle = (2 * Math.PI * i) / comets.length;
    x.kick(2400 * Math.cos(angle));
    y.kick(2400 * Math.sin(angle));
  });
});

run((dt) => {
  for (const { trail, x, y } of comets) {
    x.to(pointer.x).update(dt);
    y.to(pointer.y).update(dt);
    trail.update(dt);
    trail.add(x.x, y.x);
    trail.draw(g);
    g.color = palette.cream;
    g.circle(x.x, y.x, 8);
  }
});
