import { plainly } from '../../../../effects/context-brush.js';
import {
  type AnyCanvas,
  blank,
  type Context2D,
  scratchCanvas,
  scratchContext,
} from '../../../../graphics/scratch.js';
import type { Affine } from '../../../../math/affine.js';
import type { Box } from '../../../../math/box.js';
import type { SurfaceSheet } from '../../../core/step.js';
import { Silhouette } from '../../canvas/silhouette.js';
import type { Call } from '../noting/call.js';
import { EVERYWHERE } from '../noting/extent.js';
import { FrameCalls } from '../noting/frame-calls.js';
import type { Log } from '../noting/log.js';
import type { Notes } from '../noting/notes.js';
import { readOlderState } from '../noting/older-state.js';
import { findClip, hasTaint, isFragile, isTainted } from './hazards.js';
import { PaintedCopy } from './painted-copy.js';
import { PartialCopy } from './partial-copy.js';
import { overwrite, shift } from './pixels.js';
import { areaFor, canRepaint, isWipedUnder, pathOver, repaint } from './repaint.js';
import type { Posed, Screen } from './screen.js';

type Context = CanvasRenderingContext2D;

/** A call is told from a tile of a floor, and joined to its other parts, by this many calls before and after it. */
const NEIGHBOURS = 2;

/** What the latest `undoPaint` of a log puts back. Every attached Juice that paints there adds to it. */
const keptFor = /* @__PURE__ */ new WeakMap<Log, PartialCopy>();

/**
 * A 2D canvas. Juice paints on a copy, and puts that on the canvas itself, so that the page's stacking, CSS and fullscreen
 * all apply. The game's pixels go back before the game next draws or reads any. Where that would leave a trace, the canvas
 * is not touched, and the copy stands in for it.
 */
export class NotedScreen implements Screen {
  readonly canvas: HTMLCanvasElement;
  readonly sheet: SurfaceSheet;
  readonly #log: Log;
  readonly #notes: Notes;
  readonly #onUndo: () => void;
  /** These last for one run of effects, since a taint would stay on them. `clean` keeps the game's own pixels. */
  #copy: PaintedCopy | undefined;
  #clean: PartialCopy | undefined;
  #readable: Context2D | undefined;
  #readableAt = '';
  #silhouette: Silhouette | undefined;
  #isTainted = false;
  /** The copy, once it has been cleared for this frame. */
  #painted: PaintedCopy | undefined;
  #calls: FrameCalls | undefined;
  /** The log's `count` and `drawing` when those were read. */
  #readAt = { count: -1, drawing: false };
  #paintedOver: Log['undoPaint'];

  /** `onUndo` hears that the game's pixels were put back. */
  constructor(log: Log, notes: Notes, onUndo: () => void) {
    this.canvas = log.context.canvas;
    this.#log = log;
    this.#notes = notes;
    this.#onUndo = onUndo;
    // `getContext` does not say whether the context that it gives is new.
    if (log.hasOlderClip === undefined) notes.unnoted(() => readOlderState(log));
    const screen = this;
    this.sheet = {
      canvas: this.canvas,
      get context() {
        screen.touch(EVERYWHERE);
        return screen.context;
      },
    };
  }

  /** A copy in main memory, so that all the plays of a frame wait for the GPU just once. */
  get pixels(): AnyCanvas {
    const { canvas } = this;
    const log = this.#log;
    this.#readable ??= scratchContext();
    const readable = this.#readable;
    const isResized = readable.canvas.width !== canvas.width || readable.canvas.height !== canvas.height;
    const state = `${log.count} ${log.blankAt}`;
    if (state === this.#readableAt && !isResized) return readable.canvas;
    this.#readableAt = state;
    log.undoPaint?.();
    if (isResized) blank(readable, canvas.width, canvas.height);
    if (canvas.width && canvas.height) this.#notes.unnoted(() => overwrite(readable as Context, canvas));
    return readable.canvas;
  }

  get context(): Context {
    return this.#frameCopy.context;
  }

  get log(): Log {
    return this.#log;
  }
  get frames(): number {
    return this.#log.frames;
  }

  get drawing(): boolean {
    return this.#log.drawing;
  }

  get isSmooth(): boolean {
    return !!(this.#log.state.look.imageSmoothingEnabled ?? true);
  }

  calls(near?: Box, neighbours = NEIGHBOURS): Call[] {
    return near ? this.#frame.reaching([near], neighbours) : this.#frame.all();
  }

  touch(box: Box): void {
    this.#frameCopy.take([box]);
  }

  show(things: Posed[], shake: Affine): void {
    const log = this.#log;
    // Another attached Juice may have painted in this frame, and that stays.
    if (this.#paintedOver === log.undoPaint) log.undoPaint?.();
    this.#painted = undefined;
    if (!isFragile(log)) log.hasOlderClip ??= findClip(log.context);
    if (things.length) this.#pose(things);
    if (!shake.isIdentity) shift(this.sheet.context as Context, shake);
  }

  present(): void {
    const [copy, log] = [this.#copy, this.#log];
    if (!copy || !this.#painted) copy?.withdraw();
    else if (isFragile(log) || this.#wouldTaint(copy.context)) copy.standIn();
    else {
      copy.withdraw();
      this.#keepClean(copy.areas);
      copy.put();
    }
  }

  drawSeen(context: Context2D): void {
    context.drawImage(this.#copy?.standsIn ? this.#copy.canvas : this.canvas, 0, 0);
  }

  hide(): void {
    this.#log.undoPaint?.();
    this.#calls = undefined;
    this.#readAt.count = -1;
    this.#copy?.withdraw();
    // Safari frees a canvas's memory late unless it is shrunk.
    for (const copy of [this.#copy?.context, this.#clean?.context, this.#readable])
      if (copy) copy.canvas.width = 0;
    this.#readableAt = '';
    this.#copy = this.#clean = this.#readable = this.#silhouette = this.#painted = undefined;
    this.#isTainted = false;
  }

  get #frameCopy(): PaintedCopy {
    this.#copy ??= new PaintedCopy(this.#log.context);
    if (!this.#painted) this.#copy.clear();
    this.#painted = this.#copy;
    return this.#copy;
  }

  get #frame(): FrameCalls {
    const { count, drawing } = this.#log;
    this.#calls ??= new FrameCalls(this.#log);
    if (count !== this.#readAt.count || drawing !== this.#readAt.drawing) {
      this.#calls.read(this.#start);
      this.#readAt = { count, drawing };
    }
    return this.#calls;
  }

  /** A frame may be drawn in two callbacks, of which only the first clears. */
  get #start(): number {
    const { drawing, previousStart, frameStart, blankAt } = this.#log;
    if (drawing) return previousStart;
    return blankAt > previousStart && blankAt < frameStart ? blankAt - 1 : frameStart;
  }

  #wouldTaint(copy: Context): boolean {
    if (this.#isTainted || !hasTaint(copy)) return false;
    this.#isTainted = isTainted(this.canvas);
    return !this.#isTainted;
  }

  #keepClean(areas: Box[]): void {
    const log = this.#log;
    if (!log.undoPaint) {
      this.#clean ??= new PartialCopy(log.context, scratchCanvas() as HTMLCanvasElement);
      const clean = this.#clean;
      clean.clear();
      keptFor.set(log, clean);
      log.undoPaint = () => {
        log.undoPaint = undefined;
        this.#notes.unnoted(() => clean.put());
        this.#onUndo();
      };
    }
    const kept = keptFor.get(log) as PartialCopy;
    kept.take(areas);
    // This makes the browser do the copying now. If that waited, it would first save the whole of the game's canvas.
    hasTaint(kept.context);
    this.#paintedOver = log.undoPaint;
  }

  #pose(things: Posed[]): void {
    const { context } = this;
    this.#silhouette ??= new Silhouette(context);
    const silhouette = this.#silhouette;
    const areas = things.map(areaFor);
    const frame = this.#frame.reaching(areas);
    this.#frameCopy.take(areas);
    const log = this.#log;
    const isWhole = log.has(this.#start) && this.#start >= log.knownFrom && !log.hasOlderClip;
    const exact = areas.map((area) => isWhole && canRepaint(frame, area, this.canvas));
    const repainted = areas.filter((_, i) => exact[i]);
    plainly(context, () => {
      context.clip(pathOver(repainted));
      for (const { box } of things.filter((thing) => isWipedUnder(frame, thing)))
        context.clearRect(box.left, box.top, box.right - box.left, box.bottom - box.top);
      repaint(context, silhouette, frame, repainted, things);
    });
    // Where the frame cannot be drawn again, the thing goes over itself.
    const others = things.filter((_, i) => !exact[i]);
    if (!others.length) return;
    plainly(context, () => {
      context.clip(pathOver(areas));
      repaint(
        context,
        silhouette,
        others.flatMap(({ calls }) => calls),
        [],
        others,
      );
    });
  }
}
