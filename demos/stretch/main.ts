import { faceVelocity, Spring, stretch } from 'boing2d';
import { palette, rainbow } from '../shared/palette.js';
import { openStage } from '../shared/stage.js';

const { g, comfort, pointer, onPress, run } = openStage();
const school = rainbow.map((color, i) => ({
  color,
  r: 0,
  x: new Spring(400, 12 + 9 * i, 9),
  y: new Spring(300, 57 - 9 * i, 10),
}));

onPress(() => {
  const speed = 2200 * comfort.motion;
  school.forEach(({ x, y }, i) => {
    x.kick(speed * Math.cos(i));
    y.kick(speed * Math.sin(i));
  });
});

run((dt) => {
  school.forEach((fish, i) => {
    const { x, y } = fish;
    x.to(pointer.x + 80 * Math.cos(i)).update(dt);
    y.to(pointer.y + 80 * Math.sin(i)).update(dt);
    faceVelocity(fish, x.v, y.v, 0.04, dt);
    const { sx, sy } = stretch(x.v, y.v);
    g.push();
    g.translate(x.x, y.x);
    g.rotate(fish.r);
    g.scale(sx, sy);
    g.color = fish.color;
    g.polygon([-18, 0, -46, -20, -39, 0, -46, 20]);
    g.circle(0, 0, 28);
    g.color = palette.ground;
    g.circle(13, -10, 4.5);
    g.circle(13, 10, 4.5);
    g.pop();
  });
});
