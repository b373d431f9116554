import { cssColor, type Filter, filtered, loop, shader } from 'boing2d';
import { demoGraphics, find } from '../shared/page.js';
import { palette } from '../shared/palette.js';
import { mayAutoplay, offerFullMotion } from '../shared/reduced-motion.js';
import { keepSetUp } from '../shared/set-up.js';
import { colour } from '../shared/source.js';
import { load, save } from '../shared/storage.js';
import { CATALOGUE, FIRST_SHADER, type Fields } from './catalogue.js';
import { drawFloor, drawThings, HEIGHT, WIDTH } from './scene.js';

const g = demoGraphics(find<HTMLCanvasElement>('canvas'), { width: WIDTH, height: HEIGHT });
const editor = find<HTMLTextAreaElement>('textarea');
const report = find('.report');
/** `changes` has, for each filter, the fields that were moved from their defaults. */
const setUp = keepSetUp('filters', {
  name: load('filters.open') === 'shader' ? 'shader' : 'bloom',
  changes: {} as Record<string, Fields>,
});
const uniforms = { time: 0 };
let filters: Filter[] = [];

/** Makes the chosen filter afresh, and shows its line of code. */
function rebuild(): void {
  const { name, changes } = setUp;
  const fields = Object.entries(changes[name] ?? {}).map(
    ([field, value]) => `${field}: ${typeof value === 'string' ? `'${value}'` : value}`,
  );
  const options = name === 'shader' ? 'glsl, { time }' : fields.length ? `{ ${fields.join(', ')} }` : '';
  const draw = CATALOGUE[name]?.isForThings ? 'drawThings' : 'drawWorld';
  find('code').replaceChildren(...colour(`filtered(g, [${name}(${options})], ${draw});`));
  const isIgnored = name === 'shader' && g.backend !== 'webgl';
  report.textContent = isIgnored ? 'Canvas2D has no shaders, so it draws this unfiltered.' : '';
  reporting(() => {
    filters = [name === 'shader' ? shader(editor.value, uniforms) : CATALOGUE[name].make(changes[name])];
  });
}

/** A shader that is half typed throws, and the picture goes on without it. */
function reporting(work: () => void): void {
  try {
    work();
  } catch (error) {
    report.textContent = (error as Error).message;
    filters = [];
  }
}

function slider(field: string, value: number | string, [min, max] = [0, 1]): HTMLElement {
  const isColor = field === 'color';
  const label = Object.assign(document.createElement('label'), { textContent: field });
  const input = Object.assign(document.createElement('input'), {
    type: isColor ? 'color' : 'range',
    min,
    max,
  });
  const output = document.createElement('output');
  input.step = /bars|seed/.test(field) ? '1' : max < 7 ? '0.01' : '0.5';
  input.value = isColor ? cssColor(value).slice(0, 7) : `${value}`;
  output.value = isColor ? '' : input.value;
  input.addEventListener('input', () => {
    output.value = isColor ? '' : input.value;
    setUp.changes[setUp.name] = {
      ...setUp.changes[setUp.name],
      [field]: isColor ? input.value : +input.value,
    };
    rebuild();
  });
  label.append(input, output);
  return label;
}

function pick(name: string): void {
  setUp.name = name;
  save('filters.open', name);
  rebuild();
  const fields = name === 'shader' ? [] : Object.entries(filters[0]);
  find('.sliders').replaceChildren(
    ...fields.map(([field, value]) => slider(field, value, CATALOGUE[name].ranges[field])),
  );
  editor.hidden = name !== 'shader';
  for (const button of find('.picks').children) button.ariaPressed = `${button.textContent === name}`;
}

for (const name of [...Object.keys(CATALOGUE), 'shader']) {
  const button = Object.assign(document.createElement('button'), { textContent: name });
  button.addEventListener('click', () => pick(name));
  find('.picks').append(button);
}
// A shader is the visitor's own work, so it outlasts a reload.
editor.value = load('filters.shader') || FIRST_SHADER;
editor.addEventListener('input', () => {
  save('filters.shader', editor.value);
  rebuild();
});
pick(setUp.name);
offerFullMotion('the scene stands still');

loop({
  update(dt) {
    if (mayAutoplay()) uniforms.time += dt;
  },
  draw() {
    const isForThings = CATALOGUE[setUp.name]?.isForThings;
    g.begin(palette.panel);
    if (isForThings) drawFloor(g);
    reporting(() =>
      filtered(g, filters, () => {
        if (!isForThings) drawFloor(g);
        drawThings(g, uniforms.time);
      }),
    );
    g.end();
  },
});
