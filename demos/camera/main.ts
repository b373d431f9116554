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
const DEAD_ZONE = 80;
const LAST = 7;
const middle = (platform: number): number => 170 + 260 * platform;
const top = (platform: number): number => 320 + 40 * Math.sin(2 * platform);
const level = { left: 0, top: -60, right: middle(LAST) + 170, bottom: 500 };
const ball = { x: middle(0), y: top(0) - 30 };
let platform = 0;
let direction = 1;
camera.bounds = level;
camera.follow(ball.x, ball.y).reset();

const isOn = (name: string): boolean => find<HTMLInputElement>(`[name=${name}]`).checked;

function hop(_dt: number, t: number): void {
  ball.x = middle(platform + direction * t);
  ball.y = top(platform) * (1 - t) + top(platform + direction) * t - 30 - 480 * t * (1 - t);
}
function land(): void {
  platform += direction;
  if (platform === 0 || platform === LAST) direction = -direction;
  effects[platform % 4][1]();
}
function jump(): void {
  if (mayAutoplay()) timers.during(0.65, hop, { onComplete: land });
}
timers.every(1.2, jump, { immediate: true });
offerFullMotion('the camera holds still: it does not shake, kick, tumble or zoom');
canvas.addEventListener('pointerdown', () => camera.shake(0.4));

function drawLevel(): void {
  g.font = heavy(22);
  g.color = palette.line;
  for (let i = 0; i < LAST; i++) g.rect(middle(i) + 65, 150 + 70 * Math.sin(5 * i), 130, 700, 24);
  for (let i = 0; i <= LAST; i++) {
    g.color = rainbow[i % rainbow.length];
    g.rect(middle(i) - 105, top(i), 210, 500, 20);
    g.color = palette.ground;
    g.printCentered(effects[i % 4][0], middle(i), top(i) + 44);
  }
  g.color = palette.line;
  for (const x of [level.left - 600, level.right - 24]) g.rect(x, -600, 624, 1600);
}

loop({
  update(dt) {
    timers.update(dt);
    camera.bounds = isOn('bounds') ? level : undefined;
    camera.snap = isOn('snap');
    camera.follow(ball.x, ball.y, {
      deadZone: isOn('deadZone') ? DEAD_ZONE : 0,
      lookAhead: isOn('lookAhead') ? 0.5 : 0,
    });
    camera.update(dt);
  },
  draw() {
    g.begin(palette.panel);
    camera.push(g);
    drawLevel();
    g.color = palette.cream;
    g.circle(ball.x, ball.y, 30);
    camera.pop(g);
    if (isOn('deadZone')) {
      g.alpha = 0.3;
      g.color = palette.cream;
      g.strokeRect(g.width / 2 - DEAD_ZONE, g.height / 2 - DEAD_ZONE, 2 * DEAD_ZONE, 2 * DEAD_ZONE, 2, 8);
      g.alpha = 1;
    }
    g.end();
  },
});
