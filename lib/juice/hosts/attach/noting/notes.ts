import { PLAYER_VIEW } from '../../../../effects/flash-meter/player-view.js';
import { Affine } from '../../../../math/affine.js';
import { Patches } from '../../../../page/patches.js';
import { PageView } from '../showing/page-view.js';
import { isSourceOver } from './call.js';
import { noteEdits } from './edits.js';
import { type Clip, Log, METHODS, type MethodName, type State } from './log.js';
import { readOlderState } from './older-state.js';
import { guardReads } from './reads.js';
import { heldBy, LOOK_SETTINGS } from './settings.js';

type Context = CanvasRenderingContext2D;
type Method = (this: Context, ...args: unknown[]) => unknown;
type Note = (log: Log, args: unknown[]) => void;

/** Some browsers reset these when the font is set. */
const RESET_BY_FONT = ['fontStretch', 'fontVariantCaps'];

/** The one number that is noted of a fill by that rule. Any other fill has none. */
const EVEN_ODD = [1];

/** The arguments of the latest call. The longest form of `drawImage` has nine. */
const taken: unknown[] = /* @__PURE__ */ Array(9).fill(undefined);

/** V8 makes no array of a wrapper's `args` if they are only counted and handed to `apply`, so they are read this way. */
// biome-ignore format: a list
function take(a?: unknown, b?: unknown, c?: unknown, d?: unknown, e?: unknown, f?: unknown, g?: unknown, h?: unknown, i?: unknown): void {
  taken[0] = a; taken[1] = b; taken[2] = c; taken[3] = d; taken[4] = e; taken[5] = f; taken[6] = g; taken[7] = h; taken[8] = i;
}

/** Wraps the page's 2D contexts, and keeps a log of what is drawn on each. It changes nothing that they do. */
export class Notes {
  /** Hears that a frame of a canvas is about to begin. */
  readonly listeners = new Set<(log: Log) => void>();
  readonly view = new PageView((work) => this.unnoted(work));
  readonly #patches = new Patches();
  /** By context, and by canvas too. */
  readonly #logs = new WeakMap<object, Log>();
  /** Canvases that were sized before they had a log, so that nothing in their state is older than `attach`. */
  readonly #sized = new WeakSet<object>();
  /** Those in mid-frame. */
  readonly #drawing: Log[] = [];
  readonly #step = new Affine();
  /** Most calls are on the same context as the last. */
  #last: Log | undefined;
  #off = false;

  constructor() {
    this.#noteCanvases();
    this.#noteState();
    for (const [method, name] of METHODS.entries()) this.#wrap(name, this.#noteFor(name, method), true);
    noteEdits(this.#patches);
    guardReads(this.#patches, (source) => this.#off || this.#logs.get(source as object)?.undoPaint?.());
    this.#patches.define(document, Symbol.for(PLAYER_VIEW), { value: this.view });
  }

  /** A canvas's log, if it has a 2D context. */
  logOf(canvas: object): Log | undefined {
    return this.#logs.get(canvas);
  }

  /** Does Juice's own drawing, which is not noted. */
  unnoted<T>(work: () => T): T {
    const off = this.#off;
    this.#off = true;
    try {
      return work();
    } finally {
      this.#off = off;
    }
  }

  /** A frame is what is drawn in one callback, so this is called after each. */
  readonly endFrames = (): void => {
    while (this.#drawing.length) (this.#drawing.pop() as Log).endFrame();
    this.#last = undefined;
  };

  dispose(): void {
    this.#off = true;
    this.#patches.undo();
  }

  #find(context: Context): Log | undefined {
    if (this.#last?.context !== context) this.#last = this.#logs.get(context);
    return this.#last;
  }

  #start(context: Context): Log {
    const log = new Log(context);
    if (this.#sized.has(context.canvas)) log.reset();
    this.#logs.set(context, log).set(context.canvas, log);
    return log;
  }

  /** Takes up a context that was made before `attach`. Its state has to be read, this once. */
  #adopt(context: Context): void {
    const log = this.#start(context);
    this.unnoted(() => readOlderState(log));
    log.blankAt = -1;
    // What it has been through is not known.
    log.hasPath = log.hasPutPixels = true;
  }

  /** Has `note` hear each call of a method that did not throw. One that `usesPixels` gets the game's own. */
  #wrap(name: string, note: Note, usesPixels = false): void {
    const notes = this;
    // A list for each number of arguments.
    const lists: unknown[][] = [];
    this.#patches.replace<Method>(
      CanvasRenderingContext2D.prototype,
      name,
      (real) =>
        function (...args) {
          if (notes.#off) return real.apply(this, args);
          const log = notes.#find(this);
          if (usesPixels && log && (!log.drawing || log.undoPaint)) notes.#prepare(log);
          if (name === 'drawImage') notes.#logs.get(args[0] as object)?.undoPaint?.();
          // Under a clip, the pixels could not all be put back.
          else if (name === 'clip') log?.undoPaint?.();
          const result = real.apply(this, args);
          lists[args.length] ??= Array(args.length).fill(undefined);
          const list = lists[args.length];
          if (args.length) take.apply(undefined, args as []);
          for (let i = 0; i < list.length; i++) list[i] = taken[i];
          try {
            if (log) note(log, list);
            else notes.#adopt(this);
          } catch {
            // The browser ignores an argument too many, though it may be one that cannot be made a number.
          }
          return result;
        },
    );
  }

  #prepare(log: Log): void {
    log.undoPaint?.();
    if (log.drawing) return;
    log.beginFrame();
    // For a callback that was not wrapped, such as an event's.
    if (this.#drawing.push(log) === 1) queueMicrotask(this.endFrames);
    for (const listener of this.listeners) listener(log);
  }

  #noteFor(name: MethodName, method: number): Note {
    const style = name.startsWith('stroke') ? 'strokeStyle' : 'fillStyle';
    switch (name) {
      case 'fill':
      case 'stroke':
        return (log, args) => {
          const evenOdd = args.length > 0 && args.includes('evenodd');
          log.add(method, EVEN_ODD, evenOdd ? 0 : 1, log.state[style], args[0], log.pathFrom, log.count);
          if (log.pathFrom < log.frameStart && typeof args[0] !== 'object') log.keepsPath = true;
        };
      case 'drawImage':
        return (log, args) => {
          const source = this.#logs.get(args[0] as object);
          log.add(method, args, 1, source, args[0], source?.blankAt, source?.count);
        };
      case 'clearRect':
        return (log, args) => {
          log.add(method, args, 0);
          if (coversAll(log, args as number[])) log.blankAt = log.count;
        };
      case 'fillRect':
        return (log, args) => {
          if (coversAll(log, args as number[]) && isOpaque(log.state)) log.blankAt = log.count;
          log.add(method, args, 0, log.state.fillStyle);
        };
      case 'roundRect':
        return (log, args) => log.add(method, args.slice(0, 4), 0, undefined, args[4]);
      case 'putImageData':
        return (log) => {
          log.hasPutPixels = true;
          log.add(method, [], 0);
        };
      case 'fillText':
      case 'strokeText':
        // A `maxWidth` of undefined is none, where one of NaN draws nothing.
        return (log, args) =>
          log.add(
            method,
            args.length > 3 && args[3] === undefined ? args.slice(0, 3) : args,
            1,
            log.state[style],
            args[0],
          );
      default:
        return (log, args) => log.add(method, args, 0, log.state[style]);
    }
  }

  #noteCanvases(): void {
    const notes = this;
    const canvases = HTMLCanvasElement.prototype;
    type CanvasMethod = (this: HTMLCanvasElement, ...args: unknown[]) => unknown;
    this.#patches.replace<CanvasMethod>(
      canvases,
      'getContext',
      (real) =>
        function (...args) {
          const context = real.apply(this, args);
          const isNew = context instanceof CanvasRenderingContext2D && !notes.#logs.has(this);
          if (isNew && !notes.#off) notes.#start(context);
          return context;
        },
    );
    const reset = (canvas: object): void => {
      const log = this.#logs.get(canvas);
      if (log) log.reset();
      else this.#sized.add(canvas);
    };
    for (const side of ['width', 'height']) this.#patches.watch(canvases, side, reset);
    this.#patches.replace<CanvasMethod>(
      canvases,
      'setAttribute',
      (real) =>
        function (...args) {
          real.apply(this, args);
          if (args[0] === 'width' || args[0] === 'height') reset(this);
        },
    );
  }

  #noteState(): void {
    const contexts = CanvasRenderingContext2D.prototype;
    const step = this.#step;
    const moves =
      (set: (numbers: number[]) => Affine): Note =>
      (log, args) => {
        const { a, b, c, d, e, f } = set(args as number[]);
        // A context ignores a transform that is not finite.
        if (Number.isFinite(a + b + c + d + e + f)) log.transform(step, false);
      };
    const relook = (log: Log, name: string, value: unknown): void => {
      if (log.state.look[name] !== value) log.state.look = { ...log.state.look, [name]: value };
    };
    const reread: Note = (log, args) => {
      const matrix = args[0] as DOMMatrixInit | undefined;
      const isByCell = matrix?.a === undefined && typeof matrix === 'object';
      const {
        a = 1,
        b = 0,
        c = 0,
        d = 1,
        e = 0,
        f = 0,
      } = args.length < 6
        ? isByCell
          ? DOMMatrix.fromMatrix(matrix)
          : (matrix ?? {})
        : step.load(args as number[]);
      if (Number.isFinite(+a + +b + +c + +d + +e + +f)) log.transform(step.set(+a, +b, +c, +d, +e, +f), true);
    };
    const notes: Record<string, Note> = {
      save: (log) => log.save(),
      restore: (log) => log.restore(),
      reset: (log) => log.reset(),
      beginPath(log) {
        log.hasPath = false;
      },
      translate: moves((n) => step.set(1, 0, 0, 1, +n[0], +n[1])),
      scale: moves((n) => step.set(+n[0], 0, 0, +n[1], 0, 0)),
      rotate: moves((n) => step.set(Math.cos(n[0]), Math.sin(n[0]), -Math.sin(n[0]), Math.cos(n[0]), 0, 0)),
      transform: moves((n) => step.set(+n[0], +n[1], +n[2], +n[3], +n[4], +n[5])),
      setTransform: reread,
      resetTransform: (log) => reread(log, []),
      setLineDash(log, [given]) {
        const dash = Array.from(given as number[], Number);
        if (dash.every((length) => length >= 0 && length < Infinity)) relook(log, 'dash', dash);
      },
      clip: (log, args) => relook(log, 'clip', clipOf(log, args)),
    };
    for (const [name, note] of Object.entries(notes)) this.#wrap(name, note);
    const watch = (name: string, note: (log: Log, value: unknown) => void): void =>
      this.#patches.watch<Context>(contexts, name, (context, value) => {
        const log = this.#off ? undefined : this.#find(context);
        if (log) note(log, value);
      });
    for (const name of LOOK_SETTINGS) {
      const held = heldBy(name);
      watch(name, (log, value) => {
        if (log.state.look[name] !== value) relook(log, name, held(log.context, value));
        if (name !== 'font') return;
        for (const part of RESET_BY_FONT)
          if (log.state.look[part]) relook(log, part, Reflect.get(log.context, part));
      });
    }
    for (const name of ['fillStyle', 'strokeStyle'] as const) {
      const held = heldBy(name);
      watch(name, ({ state, context }, value) => {
        if (state[name] !== value) state[name] = held(context, value);
      });
    }
    watch('globalAlpha', ({ state }, value) => {
      const alpha = Number(value);
      if (alpha >= 0 && alpha <= 1) state.globalAlpha = alpha;
    });
  }
}

function coversAll({ state, context }: Log, rect: number[]): boolean {
  const { a, b, c, d, e, f } = state.transform;
  const left = a * rect[0] + e;
  const top = d * rect[1] + f;
  if (left > 0.5 || top > 0.5 || b || c || state.look.clip) return false;
  return left + a * rect[2] >= context.canvas.width - 1 && top + d * rect[3] >= context.canvas.height - 1;
}

/** Whether a fill surely hides what is under it. */
function isOpaque(state: State): boolean {
  const { fillStyle, globalAlpha } = state;
  const isSolid =
    typeof fillStyle === 'string' &&
    /^(#(...){1,2}|(?!transparent)[a-z]+|rgb\(([^/,]*,){0,2}[^/,]*|rgba\(.*, ?1\))$/i.test(fillStyle);
  return isSolid && globalAlpha === 1 && isSourceOver(state);
}

/** A clip outlives its entries, and its `Path2D` may grow, so it gets a copy. Clips that are never restored are not all kept. */
function clipOf(log: Log, args: unknown[]): Clip {
  const { transform, look } = log.state;
  const path =
    typeof args[0] === 'object' ? new Path2D(args[0] as Path2D) : log.read(log.pathFrom, log.count);
  let depth = 0;
  for (let clip = look.clip; clip; clip = clip.outer) depth++;
  const rule = args.includes('evenodd') ? 'evenodd' : 'nonzero';
  return {
    path,
    rule,
    transform: new Affine().copy(transform),
    outer: depth < 8 ? look.clip : look.clip?.outer,
  };
}
