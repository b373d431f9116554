// Where on its canvas an entry draws, worked out from its arguments.
import { blank, type Context2D, scratchContext } from '../../../../graphics/scratch.js';
import { boxAround, boxUnder, grown } from '../../../../math/bounds.js';
import type { Box } from '../../../../math/box.js';
import { CELLS, inkedCells } from '../../canvas/path-area.js';
import { imageArea } from '../../canvas/silhouette.js';
import { lastEditOf } from './edits.js';
import type { Entry } from './log.js';
import { TEXT_SETTINGS } from './settings.js';

/** For a call whose extent cannot be told. */
export const EVERYWHERE: Box = { left: -1e9, top: -1e9, right: 1e9, bottom: 1e9 };

const pathBoxes = /* @__PURE__ */ new WeakMap<Path2D, { rect: number[]; edit: number }>();
let scratch: Context2D | undefined;
/** An arc is taken as this many straight pieces. One list serves for the points of them all. */
const PIECES = 12;
const arcPoints: number[] = /* @__PURE__ */ Array(2 * (PIECES + 1)).fill(0);

/** Points that a path command reaches, as x, y, x, y…. A curve lies within its control points. Read them at once. */
function pointsOf({ method, numbers: n }: Entry): number[] {
  if (method === 'rect' || method === 'roundRect') {
    return [n[0], n[1], n[0] + n[2], n[1], n[0], n[1] + n[3], n[0] + n[2], n[1] + n[3]];
  }
  if (method === 'arcTo') return n.slice(0, 4);
  if (method !== 'arc' && method !== 'ellipse') return n;
  const [x, y, rx, ry, turn, from, to, backwards] =
    method === 'arc' ? [n[0], n[1], n[2], n[2], 0, n[3], n[4], n[5]] : n;
  const whole = 2 * Math.PI;
  const way = backwards ? -1 : 1;
  const sweep = Math.abs(to - from) >= whole - 1e-6 ? whole : (((way * (to - from)) % whole) + whole) % whole;
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  for (let i = 0; i <= PIECES; i++) {
    const angle = from + (way * sweep * i) / PIECES;
    const u = rx * Math.cos(angle);
    const v = ry * Math.sin(angle);
    arcPoints[2 * i] = x + u * cos - v * sin;
    arcPoints[2 * i + 1] = y + u * sin + v * cos;
  }
  return arcPoints;
}

function pathExtent(path: Entry[]): Box {
  const box = boxAround([], []);
  for (const command of path) {
    const { a, b, c, d, e, f } = command.transform;
    const points = pointsOf(command);
    // A canvas ignores a command that has a point which is not finite.
    if (!points.every(Number.isFinite)) continue;
    for (let i = 0; i < points.length; i += 2) {
      const x = a * points[i] + c * points[i + 1] + e;
      const y = b * points[i] + d * points[i + 1] + f;
      box.left = Math.min(box.left, x);
      box.top = Math.min(box.top, y);
      box.right = Math.max(box.right, x);
      box.bottom = Math.max(box.bottom, y);
    }
  }
  return box;
}

/** A `Path2D` tells nothing of itself, so it is drawn small, and then closer and closer. Gives x, y, w, h. */
function measurePath(path: Path2D): number[] {
  let [x, y, w, h] = [-4096, -4096, 8192, 8192];
  for (let pass = 0; pass < 3 && w > 0; pass++) {
    scratch ??= scratchContext();
    const small = blank(scratch, CELLS, CELLS);
    const shrunk = new Path2D();
    shrunk.addPath(path, new DOMMatrix().scale(CELLS / w, CELLS / h).translate(-x, -y));
    small.lineCap = small.lineJoin = 'round';
    small.stroke(shrunk);
    const { left, top, right, bottom } = inkedCells(small);
    [x, y, w, h] = [
      x + (left * w) / CELLS,
      y + (top * h) / CELLS,
      ((right - left) * w) / CELLS,
      ((bottom - top) * h) / CELLS,
    ];
  }
  return [x, y, w, h];
}

function textRect({ look, subject, numbers: [x, y] }: Entry): number[] {
  scratch ??= scratchContext();
  scratch.save();
  for (const name of TEXT_SETTINGS) if (name in look) Reflect.set(scratch, name, look[name]);
  const ink = scratch.measureText(`${subject}`);
  scratch.restore();
  const [left, up] = [ink.actualBoundingBoxLeft, ink.actualBoundingBoxAscent];
  return [x - left, y - up, left + ink.actualBoundingBoxRight, up + ink.actualBoundingBoxDescent];
}

/** The rectangle that `drawImage` fills. */
export function imageRect({ subject, numbers }: Entry): number[] {
  return numbers.length > 2 ? numbers.slice(-4) : imageArea([subject, ...numbers]);
}

/** The box of canvas pixels that an entry paints, without its shadow. `path` is its own, if it has one. */
export function extentOf(entry: Entry, path: Entry[] | undefined): Box {
  const { method, transform, subject, look } = entry;
  if (method === 'putImageData') return EVERYWHERE;
  let rect = entry.numbers;
  if (method === 'drawImage') rect = imageRect(entry);
  else if (method.endsWith('Text')) rect = textRect(entry);
  else if (subject instanceof Path2D) {
    const [known, edit] = [pathBoxes.get(subject), lastEditOf(subject)];
    rect = known?.edit === edit ? known.rect : measurePath(subject);
    pathBoxes.set(subject, { rect, edit });
  }
  const box = path ? pathExtent(path) : boxUnder(transform, rect[0], rect[1], rect[2], rect[3]);
  if (!method.startsWith('stroke')) return box;
  return grown(box, (Number(look.lineWidth ?? 1) / 2) * Math.hypot(transform.a, transform.b));
}
