// White shapes for an engine to tint. Each is painted at about the size that it shows, so it is neither blurred nor thickened.
import { type AnyCanvas, blank, type Context2D, scratchContext } from '../../../graphics/scratch.js';

/** The clear pixels around a shape, which smooth its edge in an engine that does not. */
export const MARGIN = 1;

function painted(width: number, height: number, paint: (context: Context2D) => void): AnyCanvas {
  const context = blank(scratchContext(), width, height);
  context.fillStyle = '#fff';
  paint(context);
  return context.canvas;
}

export const paintSolid = (): AnyCanvas => painted(1, 1, (context) => context.fillRect(0, 0, 1, 1));

export function paintChip(w: number, h: number, round: boolean): AnyCanvas {
  return painted(w + 2 * MARGIN, h + 2 * MARGIN, (context) => {
    context.roundRect(MARGIN, MARGIN, w, h, round ? h / 2 : 0);
    context.fill();
  });
}

/** The quarter of a ring that is right of and below its centre, which is at the canvas's top-left. */
export function paintQuarterRing(outer: number, width: number): AnyCanvas {
  return painted(outer + MARGIN, outer + MARGIN, (context) => {
    context.arc(0, 0, outer, 0, 2 * Math.PI);
    context.arc(0, 0, Math.max(outer - width, 0), 0, 2 * Math.PI);
    context.fill('evenodd');
  });
}
