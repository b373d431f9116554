import type { Brush, Spot } from '../../../effects/brush.js';
import { type AnyCanvas, blank, scratchContext } from '../../../graphics/scratch.js';
import type { Play } from '../play.js';

/** The longest side of a copy, in pixels. */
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

/**
 * Draws a canvas in a play's look. In the pixel look it gains or loses whole squares of the grid as it is scaled, and
 * is handed over as large as it shows, since a host may smooth what it enlarges.
 */
export function drawPicture(
  { grid, stage }: Pick<Play, 'grid' | 'stage'>,
  brush: Brush,
  canvas: AnyCanvas,
  spot: Spot,
): void {
  if (!grid) {
    brush.image(canvas, spot);
    return;
  }
  const { world, host } = stage;
  const [across, down] = [spot.w, spot.h].map((length) => Math.min(Math.round(length / grid), LONGEST));
  const pixels = (grid * world.scale * (host.canvas?.width ?? 0)) / host.width;
  const side = Math.floor(Math.min(Math.round(pixels), LONGEST / Math.max(across, down))) || 1;
  if (across > 0 && down > 0) brush.image(inSquares(canvas, across, down, side), spot);
}
