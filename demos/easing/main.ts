import { find } from '../shared/page.js';
import { rainbow } from '../shared/palette.js';
import { type Panel, runPanels } from '../shared/panels.js';
import { makers, rows } from './curves.js';
import { Plot, WIDTH } from './plot.js';

const panels: Panel[] = [];

/** Adds a captioned plot to a grid, and returns its element. */
function addFigure(grid: string, caption: string, plot: Plot): HTMLElement {
  const figure = document.createElement('figure');
  figure.innerHTML = '<div class="plot"></div><figcaption></figcaption>';
  find('figcaption', figure).textContent = caption;
  find(grid).append(figure);
  // The page's time, so that plots which were out of sight stay in step.
  const frame: Panel['frame'] = (g) => plot.draw(g, Number(document.timeline.currentTime) / 1000);
  panels.push({ element: find('.plot', figure), width: WIDTH, frame });
  return figure;
}

rows.forEach((row, i) => {
  for (const [name, ease] of row) addFigure('#named', name, new Plot(ease, rainbow[(5 * i) % 6]));
});

makers.forEach(({ call, make, slider: [min, value, max, step] }, i) => {
  const caption = (n: number): string => call.replace(/\bn\b/, `${n}`);
  const plot = new Plot(make(value), rainbow[i % 6]);
  const figure = addFigure('#made', caption(value), plot);
  const input = document.createElement('input');
  Object.assign(input, { type: 'range', min, max, step, value, ariaLabel: `n in ${call}` });
  input.style.accentColor = rainbow[i % 6];
  input.addEventListener('input', () => {
    plot.trace(make(input.valueAsNumber));
    find('figcaption', figure).textContent = caption(input.valueAsNumber);
  });
  figure.append(input);
});

runPanels(panels);
