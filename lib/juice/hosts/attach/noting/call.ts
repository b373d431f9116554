import { Affine } from '../../../../math/affine.js';
import { meet } from '../../../../math/bounds.js';
import type { Box } from '../../../../math/box.js';
import { lastEditOf } from './edits.js';
import { EVERYWHERE, extentOf, imageRect } from './extent.js';
import { type Clip, type Entry, isPathCommand, Log } from './log.js';

/** These blends change the pixels around a shape too. */
const UNBOUNDED = /copy|-in|source-out|destination-atop/;
/** A blur fades out within this many of its radii. */
const BLUR_REACH = 3;

/** How far a filter moves or spreads what is drawn, by the lengths in it. */
function reachOf(filter: string): number {
  const lengths = filter.match(/[\d.]+(?=px)/g) ?? [];
  return BLUR_REACH * lengths.reduce((sum, length) => sum + Number(length), 0);
}

/** How far beyond its box an entry is to be expected to paint. */
function marginOf({ look, transform, method }: Entry): number {
  const {
    shadowBlur = 0,
    shadowOffsetX = 0,
    shadowOffsetY = 0,
    lineWidth = 1,
  } = look as Record<string, number>;
  const corners = method.startsWith('stroke') ? 2 * lineWidth * Math.hypot(transform.a, transform.b) : 0;
  const filtered = look.filter ? reachOf(`${look.filter}`) : 0;
  const offset = shadowOffsetX || shadowOffsetY ? Math.hypot(shadowOffsetX, shadowOffsetY) : 0;
  return 2 + corners + filtered + 1.5 * shadowBlur + offset;
}

/** How far beyond its box an entry can paint at most: by its shadow, and by the points of its corners. */
export function furthestOf(entry: Entry): number {
  const { look, method, transform } = entry;
  const { globalCompositeOperation: blend, filter = 'none', lineWidth = 1, miterLimit = 10 } = look;
  if (filter !== 'none' || (blend && UNBOUNDED.test(`${blend}`))) return Infinity;
  if (!method.startsWith('stroke')) return marginOf(entry);
  const scale = Math.hypot(transform.a, transform.b, transform.c, transform.d);
  return marginOf(entry) + (Number(lineWidth) * Number(miterLimit) * scale) / 2;
}

/** Whether an entry draws its context's current path. */
export function drawsPath({ method, subject }: Entry): boolean {
  return (method === 'fill' || method === 'stroke') && typeof subject !== 'object';
}

/** One call that put pixels on a canvas, which can be made again on another. */
export class Call {
  readonly entry: Entry;
  /** The commands of its path, each with the transform that was in force, since a path is fixed as it is built. */
  readonly path: Entry[] | undefined;
  readonly box: Box;
  /** How many calls of its frame came before it. */
  readonly order: number;
  /** Whether its path was begun too long ago to be known. */
  readonly #isCutOff: boolean;
  #parts: Call[] | undefined | null = null;

  constructor(entry: Entry, order: number, path: Entry[] | undefined, isCutOff: boolean) {
    this.order = order;
    this.entry = entry;
    this.path = path;
    this.#isCutOff = isCutOff;
    this.box = isCutOff ? EVERYWHERE : extentOf(entry, path);
  }

  /** Whether it may paint within a box. */
  reaches(box: Box): boolean {
    const furthest = furthestOf(this.entry);
    return furthest === Infinity || meet(this.box, box, furthest);
  }

  /** How far beyond its box it is to be expected to paint. */
  get margin(): number {
    return marginOf(this.entry);
  }

  /** Whether `replay` would paint something else by now, or on another canvas, than the game did. */
  get isLost(): boolean {
    const { method, style, subject, edits, look } = this.entry;
    return (
      this.#isCutOff ||
      this.isStale ||
      method === 'putImageData' ||
      Math.max(lastEditOf(style), lastEditOf(subject)) > edits ||
      `${look.filter}`.includes('url(')
    );
  }

  /** Whether its image is a canvas that has been drawn on since, as a buffer that every sprite goes through is. */
  get isStale(): boolean {
    const { style: source, to, from } = this.entry;
    return source instanceof Log && (source.count !== to || source.blankAt !== from);
  }

  /** Where its image is a whole canvas of the game's: the calls that made that, as if they had been made here. */
  get parts(): Call[] | undefined {
    if (this.#parts === null) this.#parts = this.#findParts();
    return this.#parts;
  }

  /** From the pixels of such a canvas to this one's. */
  get fromLayer(): Affine {
    const { subject, numbers, transform } = this.entry;
    const { width, height } = subject as HTMLCanvasElement;
    const [x, y, w, h] = imageRect(this.entry);
    const [u, v, sourceW, sourceH] = numbers.length > 4 ? numbers : [0, 0, width, height];
    const [sx, sy] = [w / sourceW, h / sourceH];
    return new Affine().copy(transform).multiply({ a: sx, b: 0, c: 0, d: sy, e: x - u * sx, f: y - v * sy });
  }

  /** Its parts, if they have been asked for. */
  get openedParts(): Call[] | undefined {
    return this.#parts ?? undefined;
  }

  /** Makes the call on a context, under `outer`. With `pose`, it is moved within its clips. */
  replay(context: CanvasRenderingContext2D, outer: Affine, pose = outer): void {
    const { method, transform, alpha, numbers, style, look, subject } = this.entry;
    const { dash, clip, font, ...properties } = look;
    context.save();
    applyClip(context, clip, outer, pose);
    // The font goes first, since it resets some of the rest.
    Object.assign(context, font && { font }, properties);
    if (dash) context.setLineDash(dash);
    context.globalAlpha = alpha;
    if (this.path) trace(context, this.path, pose);
    place(context, pose, transform);
    if (method !== 'drawImage')
      Reflect.set(context, method.startsWith('stroke') ? 'strokeStyle' : 'fillStyle', style);
    const lead = typeof subject === 'object' || method.endsWith('Text') ? [subject] : [];
    const rest = method === 'fill' ? [numbers[0] ? 'evenodd' : 'nonzero'] : numbers;
    try {
      Reflect.apply(context[method], context, [...lead, ...rest]);
    } catch {
      // Its image has been closed or emptied since.
    }
    context.restore();
  }

  #findParts(): Call[] | undefined {
    const { style: source, from, to, transform, alpha, look } = this.entry;
    if (!(source instanceof Log) || from < 0 || !source.has(from)) return undefined;
    const [x, y, w, h] = imageRect(this.entry);
    const toHere = this.fromLayer;
    const edge = new Path2D();
    edge.rect(x, y, w, h);
    const clip: Clip = { path: edge, rule: 'nonzero', isEdge: true, transform, outer: look.clip };
    const entries = source.read(from, to);
    // What erases or blends within that canvas would do so to this one.
    const isPlain = (entry: Entry): boolean =>
      entry.method !== 'clearRect' &&
      entry.method !== 'putImageData' &&
      isSourceOver(entry) &&
      !entry.look.clip;
    if (!isSourceOver(this.entry) || !entries.every(isPlain)) return undefined;
    for (const entry of entries) {
      entry.transform = new Affine().copy(toHere).multiply(entry.transform);
      entry.alpha *= alpha;
      entry.look = {
        ...entry.look,
        clip,
        ...(look.imageSmoothingEnabled === false && { imageSmoothingEnabled: false }),
      };
    }
    return callsOf(entries, from).filter((call) => meet(call.box, this.box));
  }
}

export function isSourceOver({ look }: Pick<Entry, 'look'>): boolean {
  return (look.globalCompositeOperation ?? 'source-over') === 'source-over';
}

/** The calls among some entries, of which the first has the number `first`. */
export function callsOf(entries: Entry[], first: number): Call[] {
  return entries
    .filter((entry) => !isPathCommand(entry))
    .map((entry, order) => {
      const hasPath = drawsPath(entry);
      const path = hasPath
        ? entries.slice(Math.max(entry.from - first, 0), entry.to - first).filter(isPathCommand)
        : undefined;
      return new Call(entry, order, path, hasPath && entry.from < first);
    });
}

function place(context: CanvasRenderingContext2D, outer: Affine, { a, b, c, d, e, f }: Affine): void {
  context.setTransform(outer.a, outer.b, outer.c, outer.d, outer.e, outer.f);
  context.transform(a, b, c, d, e, f);
}

function trace(context: CanvasRenderingContext2D, path: Entry[], outer: Affine): void {
  context.beginPath();
  for (const { method, transform, numbers, subject } of path) {
    place(context, outer, transform);
    Reflect.apply(context[method], context, method === 'roundRect' ? [...numbers, subject] : numbers);
  }
}

function applyClip(
  context: CanvasRenderingContext2D,
  clip: Clip | undefined,
  outer: Affine,
  pose: Affine,
): void {
  for (let each = clip; each; each = each.outer) {
    if (Array.isArray(each.path)) {
      trace(context, each.path.filter(isPathCommand), outer);
      context.clip(each.rule);
    } else {
      place(context, each.isEdge ? pose : outer, each.transform);
      context.clip(each.path, each.rule);
    }
  }
}
