import { checkGraphics } from '../graphics/check-graphics.js';
import type { Graphics } from '../graphics/graphics.js';
import type { Blend } from '../graphics/pass.js';
import { isEmpty, overlap, pixelsAround } from '../layers/area.js';
import { CanvasCompositor } from '../layers/canvas-compositor.js';
import type { CanvasLayer } from '../layers/canvas-layer.js';
import type { Compositor } from '../layers/compositor.js';
import { compositorOf } from '../layers/compositor-of.js';
import { contained } from '../layers/contained.js';
import type { Layer } from '../layers/layer.js';
import type { WebGLCompositor } from '../layers/webgl-compositor.js';
import type { WebGLLayer } from '../layers/webgl-layer.js';
import { grown, moved } from '../math/bounds.js';
import { type Box, checkBox } from '../math/box.js';
import { reject } from '../math/check.js';
import { checkFields } from '../math/spelling.js';
import { applyOnCanvas, applyOnWebGL } from './apply.js';
import type { Filter } from './filter.js';
import { type FilterStep, stepsOf } from './kind.js';
import { marginOf, reachOf } from './margin.js';
import { type Setting, settingOf } from './run.js';

/** Stands for an endless edge of a box. */
const FAR = 1e9;

/**
 * Draws what `draw` paints through a list of filters, in order. It costs in proportion to `box`, which says where
 * `draw` paints, in the coordinates in force. By default that is the whole view.
 *
 * Things off the screen count, up to half the view's shorter side away, until the list comes to a filter that moves
 * pixels (`shockwave`, `rgbSplit`, `pixelate` or `shader`), so put those last. A borrowed context has no pixels there.
 *
 * `draw` is always called once, even when nothing can show. It starts with the state in force, and its changes end
 * with it, even if it throws. It must not call `g.begin` or `g.end`. The result lands with the blend in force, and
 * a blend that is set inside `draw` meets only what was drawn there.
 *
 * On a borrowed context your own calls are filtered too, unless it was made with `alpha: false`. Scratch pictures
 * are pooled, up to ten views' worth, so a steady frame makes none.
 */
export function filtered(
  g: Graphics,
  filters: readonly Filter[],
  draw: () => void,
  options: { box?: Box } = {},
): void {
  checkGraphics('filtered: g', g);
  const steps = stepsOf('filtered: filters', filters).filter(
    ({ kind }) => kind.canvas || g.backend === 'webgl',
  );
  if (typeof draw !== 'function') reject('filtered: draw', draw, 'a function');
  const { box } = checkFields('filtered: options', options, ['box']);
  if (box !== undefined) checkBox('filtered: box', box);
  g.checkFrame();
  const compositor = steps.length ? compositorOf(g) : undefined;
  const transform = compositor?.transform();
  if (!compositor || !transform?.isInvertible) {
    contained('filtered: draw', g, draw);
    return;
  }

  const { view, clip } = compositor.destination;
  const finiteBox = box && overlap(box, { left: -FAR, top: -FAR, right: FAR, bottom: FAR });
  const setting = settingOf(finiteBox ? moved(finiteBox, transform) : view, transform, !g.smooth);
  const reach = reachOf(steps, setting);
  const margin = marginOf(steps, setting, compositor);
  const extent = grown(view, margin);
  const needed = overlap(grown(clip, Math.max(reach, margin)), extent);
  const area = box ? overlap(pixelsAround(grown(setting.box, reach)), needed) : needed;
  const { blend } = g;
  const content = (): void =>
    contained('filtered: draw', g, draw, () => {
      // There is nothing under the content yet to multiply. The other blends come out the same in two goes.
      if (blend === 'multiply') g.blend = 'normal';
    });
  if (isEmpty(overlap(area, clip))) compositor.clip(overlap(area, clip), content);
  else {
    compositor.pool.borrowing(extent, () => {
      const layer = compositor.capture(area, content);
      applyWith(compositor, steps, layer, setting, blend);
    });
  }
}

/** @internal Runs filters over a layer that the compositor has just lent. With no blend, the result replaces its area. */
export function applyWith(
  compositor: Compositor,
  steps: FilterStep[],
  layer: Layer,
  setting: Setting,
  blend?: Blend,
): void {
  const { view } = compositor.destination;
  if (compositor instanceof CanvasCompositor) {
    const run = { ...setting, pool: compositor.pool, lights: [] };
    compositor.paint((context) => applyOnCanvas(steps, layer as CanvasLayer, run, context, blend, view));
  } else
    applyOnWebGL(steps, layer as WebGLLayer, { ...setting, gpu: compositor as WebGLCompositor }, blend, view);
}
