import type { Pen } from '../../graphics/pen.js';
import { readsAreRandom } from '../../graphics/read-pixels.js';
import { blank, scratchContext } from '../../graphics/scratch.js';
import { FLOAT_ERROR, LEAN, ROUNDING, THINNEST } from '../../graphics/snapping.js';
import type { Affine } from '../../math/affine.js';

/** An edge within this of a pixel boundary is rounded to it by a browser's own sums, whatever their error. */
const SAFE_REACH = 0.45;

/** One axis of an upright picture, from its own pixels to the canvas's. */
class Span {
  scale = 1;
  start = 0;

  /** Moves each edge to within `reach` of its pixel boundary. */
  snap(scale: number, start: number, length: number, slack: number, reach: number): void {
    const end = start + scale * length;
    const outwards = Math.sign(scale) * (slack + 2 * FLOAT_ERROR * Math.abs(end - start));
    const first = pull(start, Math.floor(start + ROUNDING - outwards), reach);
    const last = pull(end, Math.floor(end + ROUNDING + outwards), reach);
    this.scale = first === start && last === end ? scale : (last - first) / length;
    this.start = first;
  }
}

function pull(edge: number, boundary: number, reach: number): number {
  return Math.min(Math.max(edge, boundary - reach), boundary + reach);
}

/** Whether a transform keeps sides upright, as under no turn or any number of quarter turns. */
export function isUpright({ a, b, c, d }: Affine): boolean {
  const straight = Math.abs(b) < LEAN * Math.abs(a) && Math.abs(c) < LEAN * Math.abs(d);
  return straight || (Math.abs(a) < LEAN * Math.abs(b) && Math.abs(d) < LEAN * Math.abs(c));
}

/** Changes a pen to put the edges of an upright thing on whole pixels, by the rule in snapping.ts. */
export class PixelSnap {
  readonly #across = new Span();
  readonly #down = new Span();
  /** Whether the browser gives upright pictures hard edges by itself. */
  #hardEdged: boolean | undefined;

  /** Snaps a rectangle of plain colour, and returns whether it is thick enough for that. */
  box(pen: Pen, slack: number): boolean {
    return this.#snap(pen.matrix, pen.width, pen.height, slack, 0);
  }

  /** The same for a picture. Where the browser rounds edges, it only needs telling which way. */
  picture(pen: Pen, w: number, h: number, slack: number): void {
    this.#hardEdged ??= drawsHardEdges();
    this.#snap(pen.matrix, w, h, slack, this.#hardEdged ? SAFE_REACH : 0);
  }

  #snap(m: Affine, w: number, h: number, slack: number, reach: number): boolean {
    const across = this.#across;
    const down = this.#down;
    const turned = Math.abs(m.b) > Math.abs(m.a);
    const scaleX = turned ? m.b : m.a;
    const scaleY = turned ? m.c : m.d;
    if (Math.abs(scaleX * w) < THINNEST || Math.abs(scaleY * h) < THINNEST) return false;
    across.snap(scaleX, turned ? m.f : m.e, w, slack, reach);
    down.snap(scaleY, turned ? m.e : m.f, h, slack, reach);
    m.a = turned ? 0 : across.scale;
    m.b = turned ? across.scale : 0;
    m.c = turned ? down.scale : 0;
    m.d = turned ? 0 : down.scale;
    m.e = turned ? down.start : across.start;
    m.f = turned ? across.start : down.start;
    return true;
  }
}

/** Chromium does. Firefox and WebKit soften the edges, which lets the background through between tiles. */
function drawsHardEdges(): boolean {
  const picture = blank(scratchContext(), 2, 2);
  picture.fillRect(0, 0, 2, 2);
  const context = blank(scratchContext(), 4, 4);
  context.drawImage(picture.canvas, 0.3, 0.3, 3, 3);
  return !readsAreRandom(context) && context.getImageData(0, 1, 1, 1).data[3] > 250;
}
