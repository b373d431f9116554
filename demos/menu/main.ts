import { Camera, Comfort, type ComfortLevels, loop, ScreenFlash, Spring, UI } from 'boing2d';
import { demoGraphics, find } from '../shared/page.js';
import { heavy, palette, rainbow } from '../shared/palette.js';
import { explainReducedMotion } from '../shared/reduced-motion.js';
import { keepSetUp } from '../shared/set-up.js';
import { ONE_COLUMN, TWO_COLUMNS } from './layouts.js';

const RESOLUTIONS = ['1280 × 720', '1920 × 1080', '2560 × 1440', '3840 × 2160'];
const MONITORS = ['Left', 'Middle', 'Right'];
/** The least room left beside the panel, both sides together. */
const MARGIN = 40;

let layout = ONE_COLUMN;
const screen = find('.screen');
const g = demoGraphics(find('canvas'), { width: layout.width, height: layout.height });
const levels = keepSetUp<ComfortLevels>('comfort', {});
const comfort = new Comfort(levels);
const ui = new UI(g, { comfort });
const camera = new Camera(g.width, g.height, { comfort });
const flash = new ScreenFlash({ comfort });
export const settings = keepSetUp('settings', {
  resolution: 1,
  monitor: 0,
  fullscreen: true,
  vsync: false,
  volume: 0.7,
});
explainReducedMotion('the Motion, Screen shake and Flashes sliders start low');

/** How far each screen is from its place, in screens. The rows of the options trail behind their panel. */
const title = new Spring(-1, 90, 12);
const panel = new Spring(1, 90, 12).to(0);
const rows = Array.from({ length: 9 }, (_, i) => new Spring(1, 90 - 5 * i, 12).to(0));
let time = 0;

const areOptionsShown = (): boolean => panel.target === 0;
const focusFirst = (): void => ui.focus(areOptionsShown() ? 'Resolution' : 'Options');

function showOptions(shown: boolean): void {
  title.to(shown ? -1 : 0);
  for (const spring of [panel, ...rows]) spring.to(shown ? 0 : 1);
  // Someone on the keyboard or a gamepad keeps a focus to steer by.
  if (document.activeElement !== document.body) focusFirst();
}

// The menu is the whole page, so its keys work wherever the focus is.
addEventListener('keydown', ({ key }) => {
  if (key === 'Escape' && areOptionsShown()) showOptions(false);
  const isSteering = key.startsWith('Arrow') && !screen.contains(document.activeElement);
  if (isSteering || (key === 'Enter' && document.activeElement === document.body)) focusFirst();
});

/** With less motion, a screen travels less far and fades instead. */
function slide(spring: Spring, draw: () => void): void {
  if (Math.abs(spring.x) > 0.97) return;
  g.push();
  g.translate(0, spring.x * g.height * comfort.motion);
  g.alpha = 1 - Math.abs(spring.x) ** (1 + 3 * comfort.motion);
  draw();
  g.pop();
}

function heading(text: string, y: number, size: number): void {
  g.font = heavy(size);
  g.color = palette.cream;
  g.printCentered(text, 0, y);
}

/** Shows what a comfort level does as soon as it is changed. */
function comfortSlider(
  label: string,
  [x, y]: [number, number],
  name: 'motion' | 'shake' | 'flash',
  sample?: () => void,
): void {
  const level = ui.slider(label, x, y, comfort[name], { step: 0.05 });
  if (level === comfort[name]) return;
  comfort[name] = levels[name] = level;
  sample?.();
}

function drawOptions(): void {
  const at = (row: number): [x: number, y: number] => {
    const { x, y } = layout.place(row);
    return [x, y + 260 * (rows[row].x - panel.x) * comfort.motion];
  };
  ui.panel('options', 0, 0, layout.width, layout.height, () => {
    heading('Options', 46 - layout.height / 2, 36);
    settings.resolution = ui.options('Resolution', ...at(0), RESOLUTIONS, settings.resolution);
    settings.monitor = ui.options('Monitor', ...at(1), MONITORS, settings.monitor);
    settings.fullscreen = ui.toggle('Fullscreen', ...at(2), settings.fullscreen);
    settings.vsync = ui.toggle('V-sync', ...at(3), settings.vsync, { disabled: !settings.fullscreen });
    settings.volume = ui.slider('Volume', ...at(4), settings.volume);
    comfortSlider('Motion', at(5), 'motion');
    comfortSlider('Screen shake', at(6), 'shake', () => camera.reset().shake(0.5));
    comfortSlider('Flashes', at(7), 'flash', () => flash.start({ color: palette.pink }));
    if (ui.button('Done', ...at(8), { width: 180, height: 54 })) showOptions(false);
  });
}

function drawTitle(): void {
  heading('Jelly Quest', -90, 68);
  if (ui.button('Options', 0, 30, { width: 220, height: 60 })) showOptions(true);
}

function drawBubbles(): void {
  g.alpha = 0.16;
  for (let i = 0; i < 18; i++) {
    const rise = (i * 0.618 + time * (0.02 + (i % 5) / 150)) % 1;
    g.color = rainbow[i % rainbow.length];
    g.circle(((i * 0.371) % 1) * g.width, (g.height + 120) * (1 - rise) - 60, 14 + ((i * 7) % 32));
  }
  g.alpha = 1;
}

new ResizeObserver(() => {
  const { clientWidth: width, clientHeight: height } = screen;
  layout = height < 420 && width > 1.5 * height ? TWO_COLUMNS : ONE_COLUMN;
  const scale = Math.min(width / (layout.width + MARGIN), height / (layout.height + MARGIN)) || 1;
  g.setSize(width / scale || 1, height / scale || 1);
  camera.resize(g.width, g.height);
  find('canvas').style.setProperty('--shape', `${g.width / g.height}`);
}).observe(screen);

loop({
  update(dt) {
    time += dt * comfort.motion;
    for (const each of [ui, camera, flash, title, panel, ...rows]) each.update(dt);
  },
  draw() {
    g.begin(palette.ground);
    drawBubbles();
    camera.push(g);
    g.translate(g.width / 2, g.height / 2);
    slide(title, drawTitle);
    slide(panel, drawOptions);
    camera.pop(g);
    flash.draw(g);
    g.end();
  },
});
