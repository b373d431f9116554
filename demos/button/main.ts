import { describeSpring, loop, Spring, springy } from 'boing2d';
import { demoGraphics, find } from '../shared/page.js';
import { heavy, palette } from '../shared/palette.js';
import { explainReducedMotion } from '../shared/reduced-motion.js';
import { keepSetUp } from '../shared/set-up.js';
import { colour } from '../shared/source.js';
import { components } from './components.js';
import { previewOf } from './preview.js';
import { type Feel, snippets } from './snippets.js';
import { widgetComponent, widgetPage } from './widget-text.js';
import { widgets } from './widgets.js';

const FEELS: Record<string, Feel> = {
  pop: { k: 400, d: 20, pull: 0.3 },
  jelly: { k: 100, d: 5, pull: 0.5 },
  wobble: { k: 300, d: 3, pull: 0.25 },
  heavy: { k: 40, d: 9, pull: 0.4 },
};
const KEYS = ['k', 'd', 'pull'] as const;
const CHOICES = ['widget', 'format', 'language'] as const;
const SECONDS = 2;
const [LEFT, RIGHT, REST, SWING] = [40, 760, 190, 150];
const LABEL = heavy(22);

const g = demoGraphics(find<HTMLCanvasElement>('canvas'), { width: 800, height: 380 });
const form = find<HTMLFormElement>('form');
const copy = find('#copy');
const field = (name: string): RadioNodeList => form.elements.namedItem(name) as RadioNodeList;
const page = await (await fetch('button.html')).text();
const feel = keepSetUp('feel', { ...FEELS.jelly, widget: 'button', format: 'canvas', language: 'html' });
const probe = new Spring();
const curve = new Float32Array(2 * 361);
let snippet = '';
let time = 0;

const plotX = (seconds: number): number => LEFT + ((RIGHT - LEFT) * seconds) / SECONDS;
/** The square root keeps a small pull readable. */
const plotY = (seconds: number): number =>
  REST -
  SWING *
    probe
      .snap(0)
      .pull(Math.sqrt(feel.pull / 0.6), feel.k, feel.d)
      .update(seconds);

function tune(): void {
  for (const key of KEYS) {
    feel[key] = Number(field(key).value);
    find(`output[for=${key}]`).textContent = field(key).value;
  }
  for (const radio of Array.from(form.querySelectorAll<HTMLInputElement>('[name=feel]'))) {
    radio.checked = KEYS.every((key) => FEELS[radio.value][key] === feel[key]);
  }
  for (let i = 0; i < curve.length; i += 2) {
    const seconds = (SECONDS * i) / (curve.length - 2);
    curve.set([plotX(seconds), plotY(seconds)], i);
  }
  const { overshoot, settleTime } = describeSpring(feel.k, feel.d);
  find('#facts').textContent =
    `Overshoots by ${Math.round(100 * overshoot)}% and settles in ${settleTime.toFixed(2)} s.`;
  for (const key of CHOICES) feel[key] = field(key).value;
  const widget = widgets[feel.widget];
  const component = components[feel.format];
  if (widget) snippet = feel.language === 'jsx' ? widgetComponent(widget, feel) : widgetPage(widget, feel);
  else snippet = component ? component(feel) : snippets[feel.format](page, feel);
  find('#formats').hidden = !!widget;
  find('#languages').hidden = !widget;
  // A button's component leaves the pull to the library, which fits it to each button.
  find<HTMLInputElement>('#pull').disabled = widget ? !widget.isPulled : !!component;
  find('.source code').replaceChildren(...colour(snippet.trim()));
  find('#status').textContent = `${snippet.trim().split('\n').length} lines`;
  time = 0;
}

/** Loading the preview waits until a slider is let go. */
function preview(): void {
  const widget = widgets[feel.widget];
  find<HTMLIFrameElement>('iframe').srcdoc = widget
    ? widgetPage(widget, feel)
    : previewOf(feel.format, snippet, page, feel);
}

form.addEventListener('input', (event) => {
  const { name, value } = event.target as HTMLInputElement;
  if (name === 'feel') for (const key of KEYS) field(key).value = `${FEELS[value][key]}`;
  tune();
});
form.addEventListener('change', preview);
copy.addEventListener('click', async () => {
  try {
    await navigator.clipboard.writeText(snippet);
    find('#status').textContent = 'Copied';
  } catch {
    getSelection()?.selectAllChildren(find('.source code'));
    find('#status').textContent = 'Selected: copy it by hand';
  }
});
explainReducedMotion(
  'the button swings a quarter as far and the others keep still, here and wherever you paste them',
);
springy(copy, { hover: 0.08, press: 0.2 });
for (const key of [...KEYS, ...CHOICES]) field(key).value = `${feel[key]}`;
tune();
preview();

loop({
  update(dt) {
    time = (time + dt) % SECONDS;
  },
  draw() {
    g.begin(palette.panel);
    g.font = LABEL;
    for (let seconds = 0; seconds <= SECONDS; seconds += 0.5) {
      g.color = palette.line;
      g.line(plotX(seconds), 24, plotX(seconds), 332, 2);
      g.color = palette.muted;
      g.printCentered(`${seconds} s`, plotX(seconds), 354);
    }
    g.line(LEFT, REST, RIGHT, REST, 2);
    g.color = palette.pink;
    g.polyline(curve, 6);
    g.color = palette.yellow;
    g.circle(plotX(time), plotY(time), 12);
    g.end();
  },
});
