import { Affine } from '../../../../math/affine.js';
import { editCount } from './edits.js';
import { NO_SPACE, Spaces } from './spaces.js';

/** The methods that are noted. An entry holds an index into this. */
// biome-ignore format: a list
export const METHODS = [
  'moveTo', 'lineTo', 'bezierCurveTo', 'quadraticCurveTo', 'arcTo', 'arc', 'ellipse', 'rect', 'roundRect', 'closePath',
  'fill', 'stroke', 'fillRect', 'strokeRect', 'clearRect', 'fillText', 'strokeText', 'drawImage', 'putImageData',
] as const;

export type MethodName = (typeof METHODS)[number];

/** Those before it in the list build a path. */
const FIRST_DRAW = /* @__PURE__ */ METHODS.indexOf('fill');

export const isPathCommand = ({ method }: Entry): boolean => METHODS.indexOf(method) < FIRST_DRAW;

/** The numbers of an entry. */
enum At {
  Method,
  A,
  B,
  C,
  D,
  E,
  F,
  Alpha,
  Edits,
  Space,
  /** The entries that it draws: those of its path, or of the canvas that is its image. */
  From,
  To,
  ArgumentCount,
  Arguments,
  End = Arguments + 8,
}

/** The rest of an entry. */
enum Ref {
  Style,
  Look,
  Subject,
  End,
}

/** A clip, and the clips around it. */
export interface Clip {
  path: Entry[] | Path2D;
  rule: CanvasFillRule;
  /** Whether it is the edge of a buffer, which moves with what was drawn in that. */
  isEdge?: boolean;
  transform: Affine;
  outer: Clip | undefined;
}

/** The properties that change seldom, as far as the game has set them. Entries share one, so it is never changed. */
export type Look = Readonly<Record<string, unknown>> & { readonly dash?: number[]; readonly clip?: Clip };

/** A context's state, followed as it is set, since reading it back costs several times as much as a draw. */
export class State {
  readonly transform = new Affine();
  /** That transform's number among the log's `spaces`, and how many changes led to it. */
  space = NO_SPACE;
  depth = 0;
  fillStyle: unknown = '#000';
  strokeStyle: unknown = '#000';
  globalAlpha = 1;
  look: Look = {};

  copy(from: State): this {
    this.transform.copy(from.transform);
    this.space = from.space;
    this.depth = from.depth;
    this.fillStyle = from.fillStyle;
    this.strokeStyle = from.strokeStyle;
    this.globalAlpha = from.globalAlpha;
    this.look = from.look;
    return this;
  }
}

/** An entry as an object. */
export interface Entry {
  method: MethodName;
  transform: Affine;
  alpha: number;
  /** The `editCount` when it was made. */
  edits: number;
  /** Its transform's number among the log's `spaces`. */
  space: number;
  from: number;
  to: number;
  /** Its numeric arguments. */
  numbers: number[];
  /** Its fill or stroke style; or for an image that is a noted canvas, that one's log. */
  style: unknown;
  look: Look;
  /** Its argument that is not a number: an image, a text, a `Path2D`, a fill rule or radii. */
  subject: unknown;
}

function blankEntry(length: number): Entry {
  // biome-ignore format: a list
  return {
    method: 'fill', transform: new Affine(), alpha: 1, edits: 0, space: NO_SPACE, from: 0, to: 0,
    numbers: Array(length).fill(0), style: undefined, look: {}, subject: undefined,
  };
}

/** The most entries kept for a canvas in the page, and for one that is not. */
const [MOST_SHOWN, MOST_HIDDEN] = [32_768, 4096];
/** A game that saves and never restores must not fill the memory. */
const MOST_SAVED = 256;

/**
 * The latest calls on one context, in a ring that grows to hold two frames. Entries are numbered from the first ever
 * made. They are numbers in one array, since a game makes thousands a frame and nearly all are never read.
 */
export class Log {
  readonly context: CanvasRenderingContext2D;
  readonly state = new State();
  readonly spaces = new Spaces();
  /** The number of the next entry. */
  count = 0;
  /** Where the latest frame and the one before it begin, and the first entry that still shows. */
  frameStart = 0;
  previousStart = 0;
  blankAt = 0;
  /** Whether the current path has anything in it, and whether the game has ever drawn one from an earlier frame. */
  hasPath = false;
  keepsPath = false;
  hasPutPixels = false;
  /** Whether a clip from before `attach` is in force. It is undefined until that is known. */
  hasOlderClip: boolean | undefined;
  /** The first entry that was noted with all of its state. */
  knownFrom = 0;
  /** Counts the frames, and says whether the latest is still being drawn. */
  frames = 0;
  drawing = false;
  /** While Juice has painted over the game's pixels: puts them back. */
  undoPaint: (() => void) | undefined;
  readonly #saved: State[] = [];
  readonly #before = new Affine();
  #depth = 0;
  #pathStart = 0;
  /** Where the frame before the previous one begins. */
  #earlierStart = 0;
  #oldest = 0;
  #capacity = 8;
  #numbers = new Float64Array(8 * At.End);
  #refs: unknown[] = Array(8 * Ref.End).fill(undefined);
  /** What `peek` gives, by the number of arguments, so that no list has to change its length. */
  readonly #peeked: Entry[] = [];

  constructor(context: CanvasRenderingContext2D) {
    this.context = context;
  }

  /** The number of the current path's first entry. */
  get pathFrom(): number {
    return this.hasPath ? this.#pathStart : this.count;
  }

  /** The number of the first entry that the ring still has. */
  get oldest(): number {
    return this.#oldest;
  }

  /** Whether the ring still has the entries from this one on. */
  has(from: number): boolean {
    return from >= this.#oldest;
  }

  beginFrame(): void {
    this.#earlierStart = this.previousStart;
    this.previousStart = this.frameStart;
    this.frameStart = this.count;
    this.frames++;
    this.drawing = true;
  }

  /** A callback that only built a path, as to test a click against, turns out to have been no frame. */
  endFrame(): void {
    this.drawing = false;
    for (let index = this.count - 1; index >= Math.max(this.frameStart, this.#oldest); index--) {
      if (this.#numbers[(index % this.#capacity) * At.End + At.Method] < FIRST_DRAW) continue;
      this.spaces.endFrame();
      return;
    }
    this.frameStart = this.previousStart;
    this.previousStart = this.#earlierStart;
    this.frames--;
  }

  /** Adds an entry. `args` are numbers from `first` on. */
  add(
    method: number,
    args: unknown[],
    first: number,
    style?: unknown,
    subject?: unknown,
    from = 0,
    to = 0,
  ): void {
    if (this.count - this.#oldest === this.#capacity) this.#makeRoom();
    if (method < FIRST_DRAW && !this.hasPath) {
      this.hasPath = true;
      this.#pathStart = this.count;
    }
    const { transform, globalAlpha, look } = this.state;
    const numbers = this.#numbers;
    // The capacity is a power of two, and this is quicker than a remainder.
    const slot = this.count++ & (this.#capacity - 1);
    const at = slot * At.End;
    const length = Math.min(args.length - first, At.End - At.Arguments);
    numbers[at + At.Method] = method;
    numbers[at + At.A] = transform.a;
    numbers[at + At.B] = transform.b;
    numbers[at + At.C] = transform.c;
    numbers[at + At.D] = transform.d;
    numbers[at + At.E] = transform.e;
    numbers[at + At.F] = transform.f;
    numbers[at + At.Alpha] = globalAlpha;
    numbers[at + At.Edits] = editCount();
    numbers[at + At.Space] = this.state.space;
    numbers[at + At.From] = from;
    numbers[at + At.To] = to;
    numbers[at + At.ArgumentCount] = length;
    for (let i = 0; i < length; i++) numbers[at + At.Arguments + i] = args[first + i] as number;
    this.#refs[slot * Ref.End + Ref.Style] = style;
    this.#refs[slot * Ref.End + Ref.Look] = look;
    this.#refs[slot * Ref.End + Ref.Subject] = subject;
  }

  /** An entry that the ring still has, in an object that is used again. Looking through a frame so makes no garbage. */
  peek(index: number): Readonly<Entry> {
    const slot = index % this.#capacity;
    const at = slot * At.End;
    const n = this.#numbers;
    const length = n[at + At.ArgumentCount];
    this.#peeked[length] ??= blankEntry(length);
    const entry = this.#peeked[length];
    const { transform, numbers } = entry;
    entry.method = METHODS[n[at + At.Method]];
    transform.a = n[at + At.A];
    transform.b = n[at + At.B];
    transform.c = n[at + At.C];
    transform.d = n[at + At.D];
    transform.e = n[at + At.E];
    transform.f = n[at + At.F];
    entry.alpha = n[at + At.Alpha];
    entry.edits = n[at + At.Edits];
    entry.space = n[at + At.Space];
    entry.from = n[at + At.From];
    entry.to = n[at + At.To];
    for (let i = 0; i < length; i++) numbers[i] = n[at + At.Arguments + i];
    entry.style = this.#refs[slot * Ref.End + Ref.Style];
    entry.look = this.#refs[slot * Ref.End + Ref.Look] as Look;
    entry.subject = this.#refs[slot * Ref.End + Ref.Subject];
    return entry;
  }

  /** The entries from one number up to another, as far as the ring still has them. */
  read(from: number, to: number): Entry[] {
    const entries: Entry[] = [];
    for (let index = Math.max(from, this.#oldest); index < to; index++) entries.push(this.entryAt(index));
    return entries;
  }

  entryAt(index: number): Entry {
    const entry = this.peek(index);
    return { ...entry, transform: new Affine().copy(entry.transform), numbers: entry.numbers.slice() };
  }
  transform(step: Affine, outright: boolean): void {
    const { state } = this;
    const before = outright ? this.#before.set(1, 0, 0, 1, 0, 0) : this.#before.copy(state.transform);
    state.transform.copy(before).multiply(step);
    state.depth = outright ? 1 : state.depth + 1;
    state.space = this.spaces.add(state.transform, before, outright ? NO_SPACE : state.space, state.depth);
  }

  save(): void {
    const depth = this.#depth++ % MOST_SAVED;
    this.#saved[depth] ??= new State();
    this.#saved[depth].copy(this.state);
  }

  restore(): void {
    if (this.#depth) this.state.copy(this.#saved[--this.#depth % MOST_SAVED]);
  }

  /** Follows a context that is blank and in its default state again, as after its canvas is resized. */
  reset(): void {
    this.state.copy(new State());
    this.#depth = 0;
    this.blankAt = this.count;
    this.hasPath = this.hasPutPixels = this.hasOlderClip = false;
    this.undoPaint = undefined;
  }

  /** Drops the oldest entry if that is from before the last two frames and is not needed as history, or if the ring may grow no more. */
  #makeRoom(): void {
    // A game that draws only what has changed still shows what it drew long ago.
    const isHistory = this.#oldest >= this.blankAt && this.#capacity < MOST_HIDDEN;
    const isSpent = (this.#oldest < this.previousStart && !isHistory) || this.#capacity >= MOST_SHOWN;
    if (isSpent || (this.#capacity >= MOST_HIDDEN && !this.context.canvas.isConnected)) {
      this.#oldest++;
      return;
    }
    // The ring twice over has every entry in its slot at twice the capacity.
    const numbers = new Float64Array(2 * this.#numbers.length);
    for (const at of [0, this.#numbers.length]) numbers.set(this.#numbers, at);
    this.#numbers = numbers;
    this.#refs = [...this.#refs, ...this.#refs];
    this.#capacity *= 2;
  }
}
