import { find } from '../shared/page.js';
import { rainbow } from '../shared/palette.js';
import { type Panel, runPanels } from '../shared/panels.js';
import { mayAutoplay, offerFullMotion } from '../shared/reduced-motion.js';
import { keepSetUp } from '../shared/set-up.js';
import { makers, rows } from './curves.js';
import { Plot, RUN, WIDTH } from './plot.js';

const panels: Panel[] = [];
/** The `n` of each call whose slider has been moved. */
const chosen = keepSetUp<Record<string, number>>('sliders', {});
/** The page's time, so that plots which were out of sight stay in step. */
const now = (): number => Number(document.timeline.currentTime) / 1000;

/** Adds a captioned plot to a grid, and returns its element. */
function addFigure(grid: string, caption: string, plot: Plot): HTMLElement {
  const figure = document.createElement('figure');
  figure.innerHTML = '<div class="plot"></div><figcaption></figcaption>';
  find('figcaption', figure).textContent = caption;
  find(grid).append(figure);
  let sinceAsked = RUN;
  for (const type of ['pointerenter', 'pointerdown', 'change']) {
    figure.addEventListener(type, () => {
      sinceAsked = 0;
    });
  }
  // With reduced motion it runs once when asked, and stays at its end.
  const frame: Panel['frame'] = (g, dt) => {
    sinceAsked = Math.min(sinceAsked + dt, RUN);
    plot.draw(g, mayAutoplay() ? now() : sinceAsked);
  };
  panels.push({ element: find('.plot', figure), width: WIDTH, frame });
  return figure;
}

rows.forEach((row, i) => {
  for (const [name, ease] of row) addFigure('#named', name, new Plot(ease, rainbow[(5 * i) % 6]));
});

makers.forEach(({ call, make, slider: [min, usual, max, step] }, i) => {
  const value = chosen[call] ?? usual;
  const caption = (n: number): string => call.replace(/\bn\b/, `${n}`);
  const plot = new Plot(make(value), rainbow[i % 6]);
  const figure = addFigure('#made', caption(value), plot);
  const input = document.createElement('input');
  Object.assign(input, { type: 'range', min, max, step, value, ariaLabel: `n in ${call}` });
  input.style.accentColor = rainbow[i % 6];
  input.addEventListener('input', () => {
    chosen[call] = input.valueAsNumber;
    plot.trace(make(input.valueAsNumber));
    find('figcaption', figure).textContent = caption(input.valueAsNumber);
  });
  figure.append(input);
});

runPanels(panels);
offerFullMotion('a curve plays only when you point at it or tap it');
