// How large a canvas the library may ask for.

/** iOS gives a 2D canvas no more pixels than this. It says nothing of that, and leaves a larger one blank. */
export const MOST_CANVAS_PIXELS = 4096 * 4096;

/** The whole pixels for a canvas of about a size: shrunk in shape if it has too many, or over `longest` on a side. */
export function canvasSize(width: number, height: number, longest = Infinity): [number, number] {
  const scale = Math.min(
    1,
    longest / Math.max(width, height),
    Math.sqrt(MOST_CANVAS_PIXELS / width / height),
  );
  const across = Math.round(width * scale) || 1;
  // Rounding may have gone up.
  return [across, Math.min(Math.round(height * scale), Math.floor(MOST_CANVAS_PIXELS / across)) || 1];
}

/** Gives a canvas a size, unless it has that. A side that shrinks goes first, so that it is never over the limit on the way. */
export function resizeCanvas(canvas: { width: number; height: number }, width: number, height: number): void {
  if (canvas.height > height) canvas.height = height;
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
}
