import { loop, Particles, TimerPool } from 'boing2d';
import { demoGraphics, find, pointerAt } from '../shared/page.js';
import { heavy, palette, rainbow } from '../shared/palette.js';
import { comfort, offerFullMotion } from '../shared/reduced-motion.js';

const canvas = find<HTMLCanvasElement>('canvas');
const g = demoGraphics(canvas);
const particles = new Particles({ comfort });
const timers = new TimerPool();
const presets = ['sparks', 'smoke', 'confetti', 'debris'] as const;
const column = (i: number): number => 115 + 190 * i;

presets.forEach((preset, i) => {
  const fire = (): void => void particles.burst(column(i), 190, preset).burst(column(i), 410, preset);
  timers.after(0.15 * i, () => timers.every(1.6, fire, { immediate: true }));
});
canvas.addEventListener('pointerdown', (event) => {
  const { x, y } = pointerAt(g, event);
  particles.burst(x, y);
});

const comet = { x: 400, y: 55 };
particles.stream(comet, { rate: 120, speed: [0, 30], size: [5, 12], endSize: 0, color: rainbow });

offerFullMotion('the particles are toned down');

let time = 0;
loop({
  update(dt) {
    time += dt * comfort.motion;
    comet.x = 400 + 350 * Math.sin(1.5 * time);
    comet.y = 55 + 25 * Math.sin(6 * time);
    timers.update(dt);
    particles.update(dt);
  },
  draw() {
    g.begin(palette.panel);
    g.rect(0, 290, 800, 210);
    g.font = heavy(22);
    g.color = palette.muted;
    for (const [i, preset] of presets.entries()) g.printCentered(preset, column(i), 264);
    particles.draw(g);
    g.end();
  },
});
