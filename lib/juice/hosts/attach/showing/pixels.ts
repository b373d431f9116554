// Moves pixels on a context, and leaves its state as it was.
import { plainly } from '../../../../effects/context-brush.js';
import type { Affine } from '../../../../math/affine.js';
import { contains } from '../../../../math/bounds.js';
import type { Box } from '../../../../math/box.js';

type Context = CanvasRenderingContext2D;

/** Gives a canvas the size of a context's, and a context whose pixels are of the same kind, so that copies are exact. */
export function contextLike(
  model: CanvasRenderingContext2D,
  canvas: HTMLCanvasElement,
): CanvasRenderingContext2D {
  const { width, height } = model.canvas;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const settings = { ...model.getContextAttributes?.(), desynchronized: false };
  return canvas.getContext('2d', settings) as CanvasRenderingContext2D;
}

/** Has `draw` replace the pixels within `area`, whatever state the game has left the context in. */
function replace(context: Context, area: Path2D | undefined, draw: () => void): void {
  plainly(context, () => {
    context.resetTransform();
    context.globalCompositeOperation = 'copy';
    context.imageSmoothingEnabled = false;
    if (area) context.clip(area);
    draw();
  });
}

/** Takes a canvas's pixels: all of them, or those in some boxes of whole pixels. */
export function overwrite(context: Context, from: HTMLCanvasElement, areas?: Box[]): void {
  const whole = { left: 0, top: 0, right: from.width, bottom: from.height };
  replace(context, undefined, () => {
    if (!areas || areas.some((area) => contains(area, whole))) return context.drawImage(from, 0, 0);
    // To copy would clear the rest of the canvas.
    context.globalCompositeOperation = 'source-over';
    for (const { left, top, right, bottom } of areas) {
      const width = Math.min(right, whole.right) - left;
      const height = Math.min(bottom, whole.bottom) - top;
      context.clearRect(left, top, width, height);
      context.drawImage(from, left, top, width, height, left, top, width, height);
    }
  });
}

function rectangle(x: number, y: number, w: number, h: number, transform?: Affine): Path2D {
  const [plain, path] = [new Path2D(), new Path2D()];
  plain.rect(x, y, w, h);
  path.addPath(plain, transform);
  return path;
}

/** Moves the whole picture. Its last row and column are drawn out over the strips that it moves off. */
export function shift(context: Context, transform: Affine): void {
  const { canvas } = context;
  const { width, height } = canvas;
  const { a, b, e: x, f: y } = transform;
  const onlyMoves = a === 1 && b === 0;
  replace(context, rectangle(0, 0, width, height, transform), () => {
    context.setTransform(transform);
    context.imageSmoothingEnabled = !onlyMoves;
    context.drawImage(canvas, 0, 0);
  });
  if (!onlyMoves) return;
  const stretch = (from: [number, number, number, number], to: typeof from): void =>
    replace(context, rectangle(...to), () => context.drawImage(canvas, ...from, ...to));
  if (x) stretch([x > 0 ? x : width + x - 1, 0, 1, height], [x > 0 ? 0 : width + x, 0, Math.abs(x), height]);
  if (y) stretch([0, y > 0 ? y : height + y - 1, width, 1], [0, y > 0 ? 0 : height + y, width, Math.abs(y)]);
}
