// Tells pixel art by its image, for the many games that draw it at its own size and never turn smoothing off.
import { readPixels } from '../../graphics/read-pixels.js';
import { blank, scratchContext } from '../../graphics/scratch.js';

/** Pixel art has no more shades than this. Nor is a larger frame read, or a smaller one judged. */
const [MOST_SHADES, LARGEST, SMALLEST] = [20, 256, 8];
/** Art that was enlarged by this much at most is found to be so. */
const COARSEST = 8;
/** The share of edges that may be off the grid, as in art that was touched up after it was enlarged. */
const STRAY = 0.08;

/** Keeps a pixel's alpha and the top bits of its colour, since art is often saved with a little noise. */
const SHADE = 0xffc0c0c0;

/** Opacities that are meant to be one differ by less than this, in 255. */
const NOISE = 4;

/** By image, and then by frame. */
const known = /* @__PURE__ */ new WeakMap<object, Map<string, number>>();

/** How many of an image's pixels make one of the art's, in a frame of it; or 0 if that is not plainly pixel art. */
export function grainOf(image: CanvasImageSource, frame: number[]): number {
  const frames = known.get(image) ?? new Map<string, number>();
  known.set(image, frames);
  if (!frames.has(`${frame}`)) frames.set(`${frame}`, measure(image, frame.map(Math.round)));
  return frames.get(`${frame}`) as number;
}

function measure(image: CanvasImageSource, [x, y, width, height]: number[]): number {
  if (!(Math.min(width, height) >= SMALLEST && Math.max(width, height) <= LARGEST)) return 0;
  const context = blank(scratchContext(), width, height);
  let pixels: Uint32Array;
  try {
    context.drawImage(image, -x, -y);
    pixels = new Uint32Array(readPixels(context).data.buffer).map((pixel) => pixel & SHADE);
  } catch {
    // It cannot be read.
    return 0;
  }
  const drawn = pixels.filter((pixel) => pixel >>> 24 > 16);
  const solid = drawn.filter((pixel) => pixel >>> 24 > 240);
  // A plain rectangle has hard edges in any style of art, so it must have an outline with steps in it.
  const starts = new Set(
    Array.from({ length: height }, (_, row) =>
      pixels.subarray(row * width, (row + 1) * width).findIndex((pixel) => pixel >>> 24 > 240),
    ),
  );
  // A smoothed outline has several faint pixels at each of its steps, however large the shape within it. A flat shadow has
  // many too, but all of one opacity.
  const faint = drawn.map((pixel) => pixel >>> 24).filter((alpha) => alpha <= 240);
  const isHard = faint.length <= starts.size || faint.every((alpha) => Math.abs(alpha - faint[0]) < NOISE);
  if (starts.size < 4 || !isHard || new Set(solid).size > MOST_SHADES) return 0;
  const edges = [...pixels.keys()]
    .filter((i) => i % width && pixels[i] !== pixels[i - 1])
    .map((i) => i % width);
  for (let grain = COARSEST; grain > 1; grain--) {
    const onGrid = Array<number>(grain).fill(0);
    for (const edge of edges) onGrid[edge % grain]++;
    if (Math.max(...onGrid) > (1 - STRAY) * edges.length) return grain;
  }
  return 1;
}
