import { boxAt, type Graphics, loop, pointInBox, type Spring } from 'boing2d';
import { demoGraphics, find, pointerAt } from '../shared/page.js';
import { heavy, palette } from '../shared/palette.js';
import { showSource } from '../shared/source.js';
import * as nest from './nest.js';
import { Plot } from './plot.js';
import * as scale from './scale.js';
import * as turn from './turn.js';

interface Step {
  springs: Record<string, Spring>;
  enter(): void;
  click?(): void;
  draw(g: Graphics, dt: number): void;
}

/** Calls the step's `enter` and `click` for mouse, touch and keyboard. */
function listen(canvas: HTMLCanvasElement, g: Graphics, step: Step, width: number): void {
  // The area holds still while the word springs, or its edge would cross the pointer again and again.
  const area = boxAt(500, 340, width, 300);
  const press = step.click ?? step.enter;
  let inside = false;
  const track = (event: PointerEvent): void => {
    const { x, y } = pointerAt(g, event);
    const was = inside;
    inside = event.type !== 'pointerleave' && pointInBox(x, y, area);
    canvas.style.cursor = inside ? 'pointer' : '';
    if (inside && event.type === 'pointerdown') press();
    else if (inside && !was) step.enter();
  };
  for (const type of ['pointermove', 'pointerdown', 'pointerleave'] as const) {
    canvas.addEventListener(type, track);
  }
  const button = canvas.parentElement as HTMLButtonElement;
  button.addEventListener('focus', () => button.matches(':focus-visible') && step.enter());
  // A click with no count comes from the keyboard or a screen reader.
  button.addEventListener('click', (event) => event.detail === 0 && press());
}

function show(name: string, step: Step, color: string, fontSize: number, width: number): void {
  const canvas = find<HTMLCanvasElement>(`#${name} canvas`);
  const g = demoGraphics(canvas);
  const plot = new Plot(step.springs);
  const font = heavy(fontSize);
  listen(canvas, g, step, width);
  showSource(find(`#${name} .source code`), `${name}.ts`);

  let visible = true;
  new IntersectionObserver((entries) => {
    visible = entries[entries.length - 1].isIntersecting;
  }).observe(canvas);
  loop({
    update(dt) {
      if (!visible) return;
      g.begin(palette.panel);
      plot.update(dt);
      plot.draw(g);
      g.font = font;
      g.color = color;
      step.draw(g, dt);
      g.end();
    },
  });
}

export const steps = { scale, nest, turn };

show('scale', scale, palette.yellow, 220, 760);
show('nest', nest, palette.pink, 140, 620);
show('turn', turn, palette.mint, 140, 620);
