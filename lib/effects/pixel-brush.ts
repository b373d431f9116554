import { type AnyCanvas, blank, scratchContext } from '../graphics/scratch.js';
import type { Affine } from '../math/affine.js';
import type { Brush, Spot } from './brush.js';

/** The longest side of a picture's copy, in pixels. */
const LONGEST = 2048;

/** The last copy made of each canvas. It serves until the picture is a whole square larger or smaller. */
const copies = /* @__PURE__ */ new WeakMap<AnyCanvas, AnyCanvas>();

/** A canvas redrawn in `across` by `down` squares, each `side` pixels wide. */
function inSquares(canvas: AnyCanvas, across: number, down: number, side: number): AnyCanvas {
  const [width, height] = [across * side, down * side];
  const last = copies.get(canvas);
  if (last?.width === width && last.height === height) return last;
  const context = blank(scratchContext(), width, height);
  context.imageSmoothingEnabled = false;
  context.drawImage(canvas, 0, 0, across, down);
  context.globalCompositeOperation = 'copy';
  if (side > 1) context.drawImage(context.canvas, 0, 0, across, down, 0, 0, width, height);
  copies.set(canvas, context.canvas);
  return context.canvas;
}

/** Draws with another brush as a pixel artist would: in whole, upright squares of a grid. */
export class PixelBrush implements Brush {
  readonly #brush: Brush;
  readonly #grid: number;
  readonly #toView: Affine;
  readonly #sharpness: number;

  /** `grid` is the side of a square, `toView` the transform in force, and `sharpness` the canvas's pixels to a unit. */
  constructor(brush: Brush, grid: number, toView: Affine, sharpness = 1) {
    this.#brush = brush;
    this.#grid = grid;
    this.#toView = toView;
    this.#sharpness = sharpness;
  }

  ink(color: number, alpha?: number): void {
    this.#brush.ink(color, alpha);
  }

  rect(x: number, y: number, w: number, h: number): void {
    const snapped = this.#snap(x, y, w, h);
    if (snapped.w && snapped.h) this.#brush.rect(snapped.x, snapped.y, snapped.w, snapped.h);
  }

  ring(x: number, y: number, radius: number, width: number): void {
    const grid = this.#grid;
    if (width < grid / 4) return;
    const outer = Math.round((radius + width / 2) / grid);
    const inner = outer - Math.max(1, Math.round(width / grid));
    const [cx, cy] = [Math.round(x / grid), Math.round(y / grid)];
    // A row at a time. A huge ring is mostly off the screen, and not worth its rows.
    for (let row = -outer; row < outer && outer < 1000; row++) {
      const halfChord = (edge: number): number =>
        Math.round(Math.sqrt(Math.max(edge, 0) ** 2 - (row + 0.5) ** 2)) || 0;
      const [far, near] = [halfChord(outer), halfChord(inner)];
      for (const left of [-far, near])
        this.rect((cx + left) * grid, (cy + row) * grid, (far - near) * grid, grid);
    }
  }

  /** A long chip is a line of squares, and a large round one a disc. */
  chip({ x, y, w, h, r }: Spot, round: boolean): void {
    const grid = this.#grid;
    const side = grid * Math.round(h / grid + 0.25);
    if (round && side > 3 * grid && w < 1.5 * h) {
      this.ring(x, y, h / 4, h / 2);
      return;
    }
    const steps = Math.min(Math.max(Math.round((w - side) / grid), 0), 64);
    for (let i = 0; i <= steps; i++) {
      const along = (i - steps / 2) * grid;
      this.rect(x + along * Math.cos(r) - side / 2, y + along * Math.sin(r) - side / 2, side, side);
    }
  }

  /** It gains or loses whole squares as it is scaled, and is handed on as large as it shows, since a host may smooth it. */
  image(canvas: AnyCanvas, spot: Spot): void {
    const grid = this.#grid;
    const [across, down] = [spot.w, spot.h].map((length) => Math.min(Math.round(length / grid), LONGEST));
    const side =
      Math.floor(Math.min(Math.round(grid * this.#sharpness), LONGEST / Math.max(across, down))) || 1;
    const { x, y, w, h } = this.#snap(spot.x - spot.w / 2, spot.y - spot.h / 2, spot.w, spot.h);
    if (across > 0 && down > 0 && w && h)
      this.#brush.image(
        inSquares(canvas, across, down, side),
        { x: x + w / 2, y: y + h / 2, w, h, r: 0 },
        true,
      );
  }

  /** Rounds a rectangle to the grid, and then to the view's own pixels, in case the game scrolls by fractions. */
  #snap(x: number, y: number, w: number, h: number): Omit<Spot, 'r'> {
    const grid = this.#grid;
    const { a, d, e, f } = this.#toView;
    const edge = (start: number, length: number, scale: number, shift: number): number => {
      const onGrid = (Math.round(start / grid) + Math.round(length / grid)) * grid;
      return Math.abs(scale * grid) < 1 ? onGrid : (Math.round(onGrid * scale + shift) - shift) / scale;
    };
    const [left, top] = [edge(x, 0, a, e), edge(y, 0, d, f)];
    return { x: left, y: top, w: edge(x, w, a, e) - left, h: edge(y, h, d, f) - top };
  }
}
