import type { Graphics } from 'boing2d';
import { find } from '../shared/page.js';
import { type Panel, runPanels } from '../shared/panels.js';
import { mayAutoplay, offerFullMotion } from '../shared/reduced-motion.js';
import { keepSetUp } from '../shared/set-up.js';
import { showControls, wireControls } from './controls.js';
import { showFigures } from './figures.js';
import { bench } from './laws.js';
import { StabilityMap } from './map.js';
import { drawPhase, drawPosition, drawWeights } from './plots.js';
import { labRun, type Run } from './run.js';
import { settings } from './settings.js';

keepSetUp('settings', settings);
export const lab = { run: labRun() };
export const map = new StabilityMap(find('#map'), refresh);
export { bench, settings };

function refresh(control?: HTMLElement): void {
  const { age } = lab.run;
  lab.run = labRun();
  // A button pulls afresh. A drag keeps playing, or with reduced motion shows the finished plot.
  if (!(control instanceof HTMLButtonElement)) lab.run.age = mayAutoplay() ? age : lab.run.duration;
  showControls(control);
  showFigures();
}

/** A panel whose units are CSS pixels, so that its labels are as legible on a phone. */
function panel(selector: string, draw: (g: Graphics, w: number, h: number, dt: number) => void): Panel {
  const element = find(selector);
  return {
    element,
    get width() {
      return element.offsetWidth || 1;
    },
    frame: (g, dt) => draw(g, element.offsetWidth, element.offsetHeight, dt),
  };
}

function plot(selector: string, draw: typeof drawPhase, runOf: () => Run | undefined): Panel {
  return panel(selector, (g, w, h) => {
    const run = runOf();
    if (run) draw(g, run, w, h);
  });
}

wireControls(refresh);
refresh();
runPanels([
  // Some of the page is always in view, so this one keeps the time.
  panel('.panels', (_g, _w, _h, dt) => {
    lab.run.update(dt);
    bench.replay?.update(dt);
  }),
  plot('#race .weights', drawWeights, () => lab.run),
  plot('#race .position', drawPosition, () => lab.run),
  plot('#phase', drawPhase, () => lab.run),
  panel('#map', (g, _w, _h, dt) => map.draw(g, dt)),
  plot('#replay .weights', drawWeights, () => bench.replay),
  plot('#replay .position', drawPosition, () => bench.replay),
]);
offerFullMotion('the springs play only when you press a button');
