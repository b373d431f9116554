import type { Brush, Spot } from '../../effects/brush.js';

/** A rounded corner is this many strokes. */
const STROKES = 10;

/** Draws a line around a box with round corners, `out` from its edge. */
export function drawAround(
  brush: Brush,
  { x, y, w, h }: Omit<Spot, 'r'>,
  corner: number,
  out: number,
  line: number,
): void {
  const radius = corner + out;
  const points = [0, 1, 2, 3].flatMap((quarter) => {
    const cx = x + (quarter % 3 ? -1 : 1) * (w / 2 - corner);
    const cy = y + (quarter < 2 ? 1 : -1) * (h / 2 - corner);
    return Array.from({ length: STROKES + 1 }, (_, i) => {
      const bearing = (Math.PI / 2) * (quarter + i / STROKES);
      return [cx + radius * Math.cos(bearing), cy + radius * Math.sin(bearing)];
    });
  });
  for (const [i, [fromX, fromY]] of points.entries()) {
    const [toX, toY] = points[(i + 1) % points.length];
    const [dx, dy] = [toX - fromX, toY - fromY];
    const stroke = { x: fromX + dx / 2, y: fromY + dy / 2, r: Math.atan2(dy, dx) };
    brush.chip({ ...stroke, w: Math.hypot(dx, dy) + line, h: line }, true);
  }
}
