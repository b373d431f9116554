// Runs a list of filters over a layer, and puts the result down.
import { OPERATIONS } from '../backends/canvas/canvas-backend.js';
import type { Blend } from '../graphics/pass.js';
import type { Context2D } from '../graphics/scratch.js';
import { heightOf, isEmpty, overlap, widthOf } from '../layers/area.js';
import type { CanvasLayer } from '../layers/canvas-layer.js';
import type { Layer } from '../layers/layer.js';
import type { LayerPool } from '../layers/layer-pool.js';
import { COPY } from '../layers/webgl-compositor.js';
import type { WebGLLayer } from '../layers/webgl-layer.js';
import type { Box } from '../math/box.js';
import type { FilterStep } from './kind.js';
import type { CanvasRun, WebGLRun } from './run.js';

/**
 * A layer for the part of another that is in the view, as sharp as that is. There is none if there is nothing to
 * cut.
 */
function croppedLike<L extends Layer>({ area, width }: L, view: Box, pool: LayerPool<L>): L | undefined {
  const part = overlap(area, view);
  if (isEmpty(part) || (widthOf(part) === widthOf(area) && heightOf(part) === heightOf(area))) return;
  const sharpness = width / widthOf(area);
  return pool.take(part, Math.ceil(sharpness * widthOf(part)), Math.ceil(sharpness * heightOf(part)));
}

/**
 * With no blend, the result replaces what is under it. What lies beyond `view` is cut off for a filter that needs
 * it to be.
 */
export function applyOnWebGL(
  steps: FilterStep[],
  content: WebGLLayer,
  run: WebGLRun,
  blend: Blend | undefined,
  view: Box,
): void {
  const { gpu } = run;
  const { pool } = gpu;
  const first = pool.lent - 1;
  let layer = content;
  for (const [index, { kind, values }] of steps.entries()) {
    const cropped = kind.worksOffScreen ? undefined : croppedLike(layer, view, pool);
    if (cropped) layer = gpu.render({ glsl: COPY, layer }, cropped);
    const { area } = layer;
    const shading = kind.webgl(values, layer, run);
    if (index === steps.length - 1) gpu.draw(shading, area, blend);
    else layer = gpu.render(shading, pool.take(area));
    pool.reclaim(first, [layer]);
  }
}

/** The same on a context that is in the destination's pixels. */
export function applyOnCanvas(
  steps: FilterStep[],
  content: CanvasLayer,
  run: CanvasRun,
  context: Context2D,
  blend?: Blend,
  view: Box = content.area,
): void {
  const { pool, lights } = run;
  const { area } = content;
  const first = pool.lent - 1;
  let layer = content;
  for (const { kind, values } of steps) {
    const readied = (each: CanvasLayer): CanvasLayer =>
      kind.worksOffScreen
        ? each.ready()
        : (croppedLike(each, view, pool)?.clear().stamp(each) ?? each).ready();
    // Light is bent and covered as the picture is, but what a filter paints must not shine, so it paints black.
    const unlit = { ...values, color: 0 };
    // A filter that moves pixels may be only for opaque ones.
    if (!kind.worksOffScreen) for (const light of lights) light.ready().fill('#000', 'destination-over');
    for (const light of lights.splice(0)) lights.push(kind.canvas?.(unlit, readied(light), run) ?? light);
    layer = kind.canvas?.(values, readied(layer), run) ?? layer;
    pool.reclaim(first, [layer, ...lights]);
  }
  if (!blend) context.clearRect(area.left, area.top, widthOf(area), heightOf(area));
  context.globalCompositeOperation = OPERATIONS[blend ?? 'normal'];
  layer.drawOn(context);
  for (const light of lights) shine(light, pool.take(area).clear(), context);
}

/** Light is opaque even where it is dark, so on a transparent pixel it would show as a shadow. It is kept off those. */
function shine(light: CanvasLayer, lit: CanvasLayer, context: Context2D): void {
  const { e, f } = context.getTransform();
  lit.context.drawImage(context.canvas, -e, -f);
  lit.stamp(light, { operation: 'source-in' });
  context.globalCompositeOperation = 'screen';
  lit.drawOn(context);
}
