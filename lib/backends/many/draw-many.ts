import { checkGraphics } from '../../graphics/check-graphics.js';
import { type Drawable, type Frame, toFrame } from '../../graphics/frame.js';
import type { Graphics } from '../../graphics/graphics.js';
import { reject } from '../../math/check.js';
import { WHITE } from '../../math/color.js';
import { columnPainterOf } from './column-painter.js';
import { checkColumns, type SpriteColumns } from './columns.js';

/** Fewer sprites than this are not worth a draw call of their own, and join their neighbours'. */
const LEAST = 256;

/**
 * Draws one picture for each row of `columns`, or for the first `count`, as a loop of `g.draw` would. A sprite with a
 * NaN is left out. The columns are read during the call, and are neither changed nor kept. They may be any typed
 * arrays, or plain arrays of numbers. Columns of unequal length, an unknown one, or a count beyond their length is an
 * error. On WebGL, 256 rows or more get a draw call of their own.
 */
export function drawMany(g: Graphics, image: Drawable, columns: SpriteColumns, count?: number): void {
  checkGraphics('drawMany: g', g);
  const frame = toFrame('drawMany: image', image);
  const length = checkColumns(columns);
  if (count !== undefined && !(Number.isInteger(count) && count >= 0 && count <= length))
    reject(
      'drawMany: count',
      count,
      `a whole number from 0 to ${length}, the length of the columns`,
      'number',
    );
  g.checkFrame();
  if (!frame.ready()) return;
  const rows = count ?? length;
  const painter = rows < LEAST ? undefined : columnPainterOf(g);
  if (painter) painter.draw(g, frame, columns, rows);
  else drawEach(g, frame, columns, rows);
}

function drawEach(g: Graphics, image: Frame, columns: SpriteColumns, count: number): void {
  const { x, y, r, sx, sy = sx, tint, alpha } = columns;
  const sprite = { image, x: 0, y: 0, r: 0, sx: 1, sy: 1, tint: WHITE, alpha: 1 };
  for (let i = 0; i < count; i++) {
    if (tint && !Number.isFinite(tint[i])) continue;
    sprite.x = +x[i];
    sprite.y = +y[i];
    if (r) sprite.r = +r[i];
    if (sx) sprite.sx = +sx[i];
    if (sy) sprite.sy = +sy[i];
    if (tint) sprite.tint = tint[i] & WHITE;
    if (alpha) sprite.alpha = +alpha[i];
    g.sprite(sprite);
  }
}
