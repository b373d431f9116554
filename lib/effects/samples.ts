// A coarse grid of colours read from a canvas. Pixels are read only from a small copy, since a browser takes a
// canvas that is read off the GPU.
import { readPixels } from '../graphics/read-pixels.js';
import { type AnyCanvas, blank, type Context2D, scratchContext } from '../graphics/scratch.js';
import type { Box } from '../math/box.js';

/** Samples each way. */
export const SIDE = 48;
/** The sample of a pixel that is more than about half transparent. */
export const CLEAR = -1;

/** Keeps the top three bits of each channel, so that close shades match, and one above, which only CLEAR has. */
const SHADE_BITS = 0x1e0e0e0;
/** A colour with under this share of the commonest's weight is a soft edge or a speck. */
const SLIGHT = 1 / 12;
/** Line art has strokes finer than this share of its size, and inks less than this share of its box. */
const [WIDEST_PEN, MOST_INKED] = [0.14, 0.5];

/** Fewer samples than this are specks, such as the stars behind a thing. */
const FEWEST_INKED = 6;

/** Kept for the next read, since to make a canvas costs more than to read one. */
let reader: Context2D | undefined;

/** The colours in a grid over a box of a canvas, row by row. None if the canvas is tainted, or reads are random. */
export function sample(canvas: AnyCanvas, box?: Box, side = SIDE): number[] | undefined {
  const { left = 0, top = 0, right = canvas.width, bottom = canvas.height } = box ?? {};
  reader ??= scratchContext();
  const context = blank(reader, side, side);
  context.imageSmoothingEnabled = false;
  try {
    context.drawImage(canvas, left, top, right - left, bottom - top, 0, 0, side, side);
    const { data } = readPixels(context);
    return Array.from({ length: side * side }, (_, i) =>
      data[4 * i + 3] > 100 ? (data[4 * i] << 16) | (data[4 * i + 1] << 8) | data[4 * i + 2] : CLEAR,
    );
  } catch {
    // It stays tainted.
    reader = undefined;
    return undefined;
  }
}

/** The samples' colours by weight, the heaviest first, with close shades counted as one and the slight left out. */
export function commonest(samples: number[], weightOf: (index: number) => number): number[] {
  const shades = new Map<number, { color: number; weight: number }>();
  for (let i = 0; i < samples.length; i++) {
    const color = samples[i];
    const shade = shades.get(color & SHADE_BITS) ?? { color, weight: 0 };
    shades.set(color & SHADE_BITS, shade);
    shade.weight += weightOf(i);
  }
  const sorted = [...shades.values()].sort((a, b) => b.weight - a.weight);
  return sorted
    .filter(({ weight }) => weight > Math.max(SLIGHT * sorted[0].weight, 0))
    .map(({ color }) => color);
}

/** How wide the strokes of the `inked` samples are, as a share of the drawing's size. 0 if it is not line art. */
export function penOf(inked: boolean[]): number {
  const [columns, rows] = [new Set<number>(), new Set<number>()];
  let [cells, length] = [0, 0];
  for (let i = 0; i < inked.length; i++) {
    if (!inked[i]) continue;
    cells++;
    columns.add(i % SIDE);
    rows.add(Math.floor(i / SIDE));
    // A stroke's area is its width times its length. Each step along it has one bare side to the right or below.
    length += +!inked[i + 1] + +!inked[i + SIDE];
  }
  if (cells < FEWEST_INKED) return 0;
  const span = (places: Set<number>): number => Math.max(...places) - Math.min(...places) + 1;
  const box = span(columns) * span(rows);
  const pen = cells / length / Math.sqrt(box);
  return pen < WIDEST_PEN && cells < MOST_INKED * box ? pen : 0;
}
