import { Camera, Comfort, loop, ScreenFlash, Spring, UI } from 'boing2d';
import { demoGraphics, find } from '../shared/page.js';
import { heavy, palette, rainbow } from '../shared/palette.js';
import { explainReducedMotion } from '../shared/reduced-motion.js';
import { keepSetUp } from '../shared/set-up.js';
import { load, save } from '../shared/storage.js';

const RESOLUTIONS = ['1280 × 720', '1920 × 1080', '2560 × 1440', '3840 × 2160'];
const MONITORS = ['Left', 'Middle', 'Right'];
const LANGUAGES = ['English', 'Español', 'Deutsch', 'Français'];
const DIFFICULTIES = ['Gentle', 'Fair', 'Cruel'];
/** The least room left beside the panel, both sides together. */
const MARGIN = 40;
const ROW = 58;
/** A dialog that has faded to this is no longer drawn. */
const GONE = 0.1;
/** The panel's height when the window has room, and on a phone on its side. */
const [TALL, SHORT] = [668, 360];

const layout = { width: 464, height: TALL };
const screen = find('.screen');
const g = demoGraphics(find('canvas'), { width: layout.width, height: layout.height });
const comfort = new Comfort().restore(load('menu.comfort'));
const ui = new UI(g, { comfort });
const camera = new Camera(g.width, g.height, { comfort });
const flash = new ScreenFlash({ comfort });
const DEFAULTS = {
  resolution: 1,
  monitor: 0,
  fullscreen: true,
  vsync: false,
  volume: 0.7,
  music: 0.5,
  language: 0,
  difficulty: 1,
  subtitles: true,
  hints: true,
  invert: false,
};
export const settings = keepSetUp('settings', { ...DEFAULTS });
explainReducedMotion('the Motion, Screen shake and Flashes sliders start low');

/** How far each screen is from its place, in screens. The rows of the options trail behind their panel. */
const title = new Spring(-1, 90, 12);
const panel = new Spring(1, 90, 12).to(0);
const rows = Array.from({ length: 14 }, (_, i) => new Spring(1, 90 - 3 * i, 12).to(0));
/** The dialog that asks before a reset grows from 0 to 1. */
const question = new Spring(0, 320, 22);
let time = 0;

const areOptionsShown = (): boolean => panel.target === 0;
const isAsking = (): boolean => question.target === 1;

function focusFirst(): void {
  if (isAsking()) ui.focus('Keep');
  else ui.focus(areOptionsShown() ? 'Resolution' : 'Options');
}

function showOptions(shown: boolean): void {
  title.to(shown ? -1 : 0);
  for (const spring of [panel, ...rows]) spring.to(shown ? 0 : 1);
  // Someone on the keyboard or a gamepad keeps a focus to steer by.
  if (document.activeElement !== document.body) focusFirst();
}

// The menu is the whole page, so its keys work wherever the focus is.
addEventListener('keydown', ({ key }) => {
  if (key === 'Escape' && isAsking()) question.to(0);
  else if (key === 'Escape' && areOptionsShown()) showOptions(false);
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
  comfort[name] = level;
  save('menu.comfort', JSON.stringify(comfort));
  sample?.();
}

/** The rows, from `top` down, as if none were scrolled away. */
function drawRows(top: number): void {
  const at = (row: number): [x: number, y: number] => [
    0,
    top + ROW * (row + 0.6) + 260 * (rows[row].x - panel.x) * comfort.motion,
  ];
  settings.resolution = ui.options('Resolution', ...at(0), RESOLUTIONS, settings.resolution);
  settings.monitor = ui.options('Monitor', ...at(1), MONITORS, settings.monitor);
  settings.fullscreen = ui.toggle('Fullscreen', ...at(2), settings.fullscreen);
  settings.vsync = ui.toggle('V-sync', ...at(3), settings.vsync, { disabled: !settings.fullscreen });
  comfortSlider('Motion', at(4), 'motion');
  comfortSlider('Screen shake', at(5), 'shake', () => camera.reset().shake(0.5));
  comfortSlider('Flashes', at(6), 'flash', () => flash.start({ color: palette.pink }));
  settings.volume = ui.slider('Volume', ...at(7), settings.volume);
  settings.music = ui.slider('Music', ...at(8), settings.music);
  settings.language = ui.options('Language', ...at(9), LANGUAGES, settings.language);
  settings.difficulty = ui.options('Difficulty', ...at(10), DIFFICULTIES, settings.difficulty);
  settings.subtitles = ui.toggle('Subtitles', ...at(11), settings.subtitles);
  settings.hints = ui.toggle('Hints', ...at(12), settings.hints);
  settings.invert = ui.toggle('Invert aim', ...at(13), settings.invert);
}

function drawOptions(): void {
  const { width, height } = layout;
  const [top, bottom] = [76 - height / 2, height / 2 - 80];
  ui.panel('options', 0, 0, width, height, () => {
    heading('Options', 42 - height / 2, 36);
    ui.scroll('rows', 0, (top + bottom) / 2, width - 16, bottom - top, () => drawRows(top));
    if (ui.button('Reset', -104, bottom + 38, { width: 180 })) question.to(1);
    if (ui.button('Done', 104, bottom + 38, { width: 180 })) showOptions(false);
  });
}

/** Being modal, it takes the focus from the options, and gives it back as it goes. */
function drawQuestion(): void {
  const shown = Math.max(0, Math.min(question.x, 1));
  if (!isAsking() && shown < GONE) return;
  const drawAnswers = (): void => {
    heading('Reset the options?', -42, 30);
    const size = { width: 140 };
    if (ui.button('Keep', -82, 36, size)) question.to(0);
    if (ui.button('Reset', 82, 36, { ...size, id: 'Really reset' }) && isAsking()) {
      // The comfort levels stay, so that nobody gets flashes back by surprise.
      Object.assign(settings, DEFAULTS);
      question.to(0);
    }
  };
  g.push();
  g.color = palette.ground;
  g.alpha = 0.75 * shown;
  g.rect(-g.width, -g.height, 2 * g.width, 2 * g.height);
  g.alpha = shown;
  g.scale(1 + 0.4 * (question.x - 1) * comfort.motion);
  ui.panel('question', 0, 0, 380, 190, drawAnswers, { modal: true });
  g.pop();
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
  layout.height = Math.max(
    SHORT,
    Math.min(height * Math.max(1, (layout.width + MARGIN) / width) - MARGIN, TALL),
  );
  const scale = Math.min(width / (layout.width + MARGIN), height / (layout.height + MARGIN)) || 1;
  g.setSize(width / scale || 1, height / scale || 1);
  camera.resize(g.width, g.height);
  find('canvas').style.setProperty('--shape', `${g.width / g.height}`);
}).observe(screen);

loop({
  update(dt) {
    time += dt * comfort.motion;
    for (const each of [ui, camera, flash, title, panel, question, ...rows]) each.update(dt);
  },
  draw() {
    g.begin(palette.ground);
    drawBubbles();
    camera.push(g);
    g.translate(g.width / 2, g.height / 2);
    slide(title, drawTitle);
    slide(panel, drawOptions);
    drawQuestion();
    camera.pop(g);
    flash.draw(g);
    g.end();
  },
});
