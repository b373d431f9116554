import { Camera, loop, TimerPool } from 'boing2d';
import { demoGraphics, find } from '../shared/page.js';
import { heavy, palette, rainbow } from '../shared/palette.js';
import { comfort, mayAutoplay, offerFullMotion } from '../shared/reduced-motion.js';

const canvas = find<HTMLCanvasElement>('canvas');
const g = demoGraphics(canvas);
const camera = new Camera(g.width, g.height, { comfort });
const timers = new TimerPool();
const effects: [label: string, start: () => void][] = [
  ['shake(0.7)', () => camera.shake(0.7)],
  ['kick(0, 30)', () => camera.kick(0, 30)],
  ['tumble(0.1)', () => camera.tumble(0.1, { duration: 0.6 })],
  ['punchZoom(1.2)', () => camera.punchZoom(1.2)],
];
const ball = { x: 400, y: 290 };
const top = (step: number): number => 320 + 40 * Math.sin(2 * step);
let step = 0;

function hop(_dt: number, t: number): void {
  ball.x = 400 + 260 * (step + t);
  ball.y = top(step) * (1 - t) + top(step + 1) * t - 30 - 640 * t * (1 - t);
}
function jump(): void {
  if (mayAutoplay()) timers.during(0.65, hop, { onComplete: () => effects[++step % 4][1]() });
}
timers.every(1.4, jump, { immediate: true });
offerFullMotion('the camera holds still: it does not shake, kick, tumble or zoom');
canvas.addEventListener('pointerdown', () => camera.shake(0.4));

loop({
  update(dt) {
    timers.update(dt);
    camera.follow(ball.x, 190 + ball.y / 4).update(dt);
  },
  draw() {
    g.begin(palette.panel);
    camera.push(g);
    g.font = heavy(22);
    for (let i = step - 3; i <= step + 3; i++) {
      g.color = palette.line;
      g.rect(490 + 260 * i, 150 + 70 * Math.sin(5 * i), 130, 700, 24);
      g.color = rainbow.at(i % rainbow.length) ?? palette.pink;
      g.rect(295 + 260 * i, top(i), 210, 500, 20);
      g.color = palette.ground;
      g.printCentered(effects.at(i % 4)?.[0] ?? '', 400 + 260 * i, top(i) + 44);
    }
    g.color = palette.cream;
    g.circle(ball.x, ball.y, 30);
    camera.pop(g);
    g.end();
  },
});
