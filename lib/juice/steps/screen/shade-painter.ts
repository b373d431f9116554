import type { Brush } from '../../../effects/brush.js';
import { type AnyCanvas, blank, scratchContext } from '../../../graphics/scratch.js';
import type { Play } from '../../core/step.js';

/** The share of the way from the middle to the corners that stays clear. */
const CLEAR_SHARE = 0.4;
/** A smooth shade is stretched from this many pixels each way, and a hard one has no more than the other. */
const [SMOOTH_SIDE, MOST_CELLS] = [96, 400];
/** A hard shade has this many flat bands. */
const BANDS = 5;

/** Draws a vignette, as a small picture over the whole view. It reads nothing of the game's, so any brush can. */
export class ShadePainter {
  #picture: AnyCanvas | undefined;
  /** What that was made for. */
  #key = '';

  /** `left` is the share of its life that is left. */
  draw(
    brush: Brush,
    { view, grid, intensity, comfort }: Play,
    color: number,
    alpha: number,
    left: number,
  ): void {
    const { width, height } = view;
    if (!intensity || !comfort.flash || !width || !height) return;
    const pixel = grid && Math.max(Math.round(grid * view.scale), 1);
    const cell = pixel * Math.ceil(Math.max(width, height) / pixel / MOST_CELLS);
    const [columns, rows] = [width, height].map((side) => (pixel ? Math.ceil(side / cell) : SMOOTH_SIDE));
    const [w, h] = pixel ? [columns * cell, rows * cell] : [width, height];
    const key = `${[color, columns, rows, !pixel]}`;
    if (!this.#picture || key !== this.#key) this.#picture = paintShade(color, columns, rows, !!pixel);
    this.#key = key;
    brush.ink(0xffffff, alpha * smoothstep(left) * Math.min(intensity, 1) * comfort.flash);
    brush.image(this.#picture, { x: w / 2, y: h / 2, w, h, r: 0 }, !!pixel);
  }
}

const smoothstep = (t: number): number => t * t * (3 - 2 * t);

function paintShade(color: number, columns: number, rows: number, isHard: boolean): AnyCanvas {
  const context = blank(scratchContext(), columns, rows);
  const image = context.createImageData(columns, rows);
  for (let i = 0; i < columns * rows; i++) {
    const [column, row] = [i % columns, Math.floor(i / columns)];
    const far = Math.hypot((column + 0.5) / columns - 0.5, (row + 0.5) / rows - 0.5) * Math.SQRT2;
    const depth = smoothstep(Math.max(far - CLEAR_SHARE, 0) / (1 - CLEAR_SHARE));
    // A chequer where two bands meet, as a pixel artist would draw it.
    const band = Math.floor(depth * BANDS + ((column + row) % 2 ? 0.35 : 0.65));
    image.data[4 * i] = color >> 16;
    image.data[4 * i + 1] = (color >> 8) & 255;
    image.data[4 * i + 2] = color & 255;
    image.data[4 * i + 3] = 255 * (isHard ? band / BANDS : depth);
  }
  context.putImageData(image, 0, 0);
  return context.canvas;
}
