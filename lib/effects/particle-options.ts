import { type Frame, solid, toFrame } from '../graphics/frame.js';
import type { Blend } from '../graphics/pass.js';
import { WHITE } from '../math/color.js';
import { type ParticleOptions, readFlight } from './particle-flight.js';
import type { Flight } from './swarm.js';

/** @internal A flight, and the picture that makes it. The particles of a burst or stream share one. */
export interface Style extends Flight {
  frame: Frame;
  /** Whether `size` is the image's width, which is unknown until it loads. */
  naturalSize: boolean;
  blend: Blend | undefined;
}

const DISC = /* @__PURE__ */ solid(1, 1, WHITE, 0.5);
const SQUARE = /* @__PURE__ */ solid(1, 1, WHITE);

/** @internal Whether a style's frame has pixels to draw. It brings a natural size up to date. */
export function readyStyle({ frame, naturalSize, size }: Style): boolean {
  const ready = frame.ready();
  if (naturalSize) size.fill(frame.size[0]);
  return ready;
}

/** @internal `where` names the method in errors. */
export function readStyle(where: string, options: ParticleOptions): Style {
  const flight = readFlight(where, options);
  const { image, shape, blend } = options;
  const frame =
    image === undefined ? (shape === 'square' ? SQUARE : DISC) : toFrame(`${where}: image`, image);
  const naturalSize = image !== undefined && options.size === undefined;
  // Canvas2D keeps a copy of an image for each tint.
  return Object.assign(flight, { frame, naturalSize, blend, coarseFade: !!frame.source });
}
