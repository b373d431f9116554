// Against fingerprinting, some browsers give random pixels to whoever reads a canvas, and others add a little noise.
import { blank, type Context2D, scratchContext } from './scratch.js';

/** Noise changes a channel by no more than this. Reads that are further out say nothing of the picture. */
const MOST_NOISE = 6;
/** The probe's side. Some browsers change only a few pixels in a hundred. */
const SIDE = 16;
/** The grey of each row of the probe is this much lighter than the last, since a plain canvas may be spared. */
const STEP = 15;
/** Noise is taken off this many of a picture's colours, which is enough for all its flat areas. */
const MOST_FLAT_COLORS = 32;

/** What the probe found, by the method that reads. An extension may replace that at any time. */
const errors = /* @__PURE__ */ new WeakMap<object, number>();

/** How many levels out a channel may be when it is read: 0 in most browsers. `context` is any that is at hand. */
export function readError(context: Context2D): number {
  const method = context.getImageData;
  const known = errors.get(method);
  if (known !== undefined) return known;
  const probe = blank(scratchContext(), SIDE, SIDE);
  for (let row = 0; row < SIDE; row++) {
    probe.fillStyle = `rgb(${Array(3).fill(row * STEP)})`;
    probe.fill(new Path2D(`M0 ${row}h${SIDE}v1H0`));
  }
  const drawn = (i: number): number => (i % 4 === 3 ? 255 : Math.floor(i / 4 / SIDE) * STEP);
  const { data } = probe.getImageData(0, 0, SIDE, SIDE);
  const error = data.reduce((most, value, i) => Math.max(most, Math.abs(value - drawn(i))), 0);
  // Random pixels last only until the user allows the page to read.
  if (error <= MOST_NOISE) errors.set(method, error);
  return error;
}

/** Whether the browser gives made-up pixels in place of a canvas's own. */
export const readsAreRandom = (context: Context2D): boolean => readError(context) > MOST_NOISE;

/** If it does, throws as a read of a tainted canvas would. */
export function refuseRandomReads(context: Context2D): void {
  if (readsAreRandom(context)) throw new DOMException('The browser gives random pixels', 'SecurityError');
}

/** Whether two colours, of up to four bytes each, differ by no more than noise. */
export function isWithinNoise(one: number, other: number, noise = MOST_NOISE): boolean {
  for (let shift = 0; shift < 32; shift += 8)
    if (Math.abs(((one >> shift) & 255) - ((other >> shift) & 255)) > noise) return false;
  return true;
}

/** All of a scratch context's pixels, with its flat colours flat. It throws if they are tainted, and so too if they are random. */
export function readPixels(context: Context2D): ImageData {
  refuseRandomReads(context);
  const error = readError(context);
  const image = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  // Two pixels of one colour may be out in opposite ways.
  if (error) flatten(new Uint32Array(image.data.buffer), 2 * error);
  return image;
}

/** Gives each pixel the commonest colour that is within `noise` of its own. */
function flatten(pixels: Uint32Array, noise: number): void {
  const counts = new Map<number, number>();
  for (const color of pixels) counts.set(color, (counts.get(color) ?? 0) + 1);
  const flat: number[] = [];
  const mended = new Map<number, number>();
  for (const [color] of [...counts].sort((one, other) => other[1] - one[1])) {
    const near = flat.find((other) => isWithinNoise(color, other, noise));
    if (near !== undefined) mended.set(color, near);
    else if (flat.length < MOST_FLAT_COLORS) flat.push(color);
  }
  pixels.set(pixels.map((color) => mended.get(color) ?? color));
}
