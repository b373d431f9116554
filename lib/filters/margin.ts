// Filters work a little way beyond the view, so that a thing just off the screen casts its shadow on to it.
import { MOST_CANVAS_PIXELS } from '../graphics/canvas-limit.js';
import { heightOf, widthOf } from '../layers/area.js';
import type { Compositor } from '../layers/compositor.js';
import type { FilterStep } from './kind.js';
import type { Setting } from './run.js';

/**
 * Margins come in steps of this many pixels, so that a reach that is tweened makes few layers, and never shifts a
 * blur's coarse pixels.
 */
const MARGIN_STEP = 16;

/** How many pixels a list of filters can paint beyond its content. */
export function reachOf(steps: FilterStep[], setting: Setting): number {
  return steps.reduce((sum, { kind, values }) => sum + Math.ceil(kind.reach?.(values, setting) ?? 0), 0);
}

/** How many pixels beyond each side of the view a list of filters may work. */
export function marginOf(
  steps: FilterStep[],
  setting: Setting,
  { destination, maxSide }: Compositor,
): number {
  const { view, clip } = destination;
  const [width, height] = [widthOf(view), heightOf(view)];
  const end = steps.findIndex(({ kind }) => !kind.worksOffScreen);
  // An outer filter may be looking beyond the view already.
  const outer = Math.max(0, -clip.left, -clip.top, clip.right - width, clip.bottom - height);
  const wanted = end ? outer + reachOf(end < 0 ? steps : steps.slice(0, end), setting) : 0;
  const fits = (margin: number): boolean =>
    Math.max(width, height) + 2 * margin <= maxSide &&
    (width + 2 * margin) * (height + 2 * margin) <= MOST_CANVAS_PIXELS;
  // Half of the shorter side keeps the cost within about four views' worth, however far a filter reaches.
  let margin = MARGIN_STEP * Math.ceil(Math.min(wanted, width / 2, height / 2) / MARGIN_STEP);
  while (margin && !fits(margin)) margin -= MARGIN_STEP;
  return margin;
}
