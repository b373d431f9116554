import { plainly } from '../../../../effects/context-brush.js';
import { type Context2D, scratchCanvas } from '../../../../graphics/scratch.js';
import type { Affine } from '../../../../math/affine.js';
import type { SurfaceSheet } from '../../../core/step.js';
import { Silhouette } from '../../canvas/silhouette.js';
import { type Call, callsOf } from '../noting/call.js';
import type { Entry, Log } from '../noting/log.js';
import type { Notes } from '../noting/notes.js';
import { readOlderState } from '../noting/older-state.js';
import { findClip, hasTaint, isFragile, isTainted } from './hazards.js';
import { contextLike, PaintedCopy } from './painted-copy.js';
import { overwrite, shift } from './pixels.js';
import { areaFor, canRepaint, isWipedUnder, pathOver, repaint } from './repaint.js';
import type { Posed, Screen } from './screen.js';

type Context = CanvasRenderingContext2D;

function inheritRtl(entry: Entry): void {
  if (entry.look.direction !== 'ltr') entry.look = { ...entry.look, direction: 'rtl' };
}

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
  #clean: HTMLCanvasElement | undefined;
  #silhouette: Silhouette | undefined;
  #isTainted = false;
  /** The copy's context, once anything has been painted for this frame. */
  #painted: Context | undefined;
  #calls: Call[] = [];
  /** The log's `count` and `drawing` when those were read. */
  #readAt = '';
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
        return screen.context;
      },
    };
  }

  get pixels(): HTMLCanvasElement {
    this.#log.undoPaint?.();
    return this.canvas;
  }

  get context(): Context {
    this.#copy ??= new PaintedCopy(this.#log.context);
    this.#painted ??= this.#copy.take();
    return this.#painted;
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

  calls(): Call[] {
    const log = this.#log;
    const now = `${log.count} ${log.drawing}`;
    if (now !== this.#readAt) {
      const from = this.#start;
      const entries = log.read(from, log.count);
      // A direction that the game has not set is its element's, which no copy has.
      if (getComputedStyle(this.canvas).direction === 'rtl') for (const entry of entries) inheritRtl(entry);
      this.#calls = callsOf(entries, log.count - entries.length);
      this.#readAt = now;
    }
    return this.#calls;
  }

  show(things: Posed[], shake: Affine): void {
    const log = this.#log;
    // Another attached Juice may have painted in this frame, and that stays.
    if (this.#paintedOver === log.undoPaint) log.undoPaint?.();
    this.#painted = undefined;
    if (!isFragile(log)) log.hasOlderClip ??= findClip(log.context);
    if (things.length) this.#pose(things);
    if (!shake.isIdentity) shift(this.context, shake);
  }

  present(): void {
    const [copy, log] = [this.#copy, this.#log];
    if (!copy || !this.#painted) copy?.withdraw();
    else if (isFragile(log) || this.#wouldTaint(this.#painted)) copy.standIn();
    else {
      copy.withdraw();
      this.#keepClean();
      overwrite(log.context, copy.canvas);
    }
  }

  drawSeen(context: Context2D): void {
    context.drawImage(this.#copy?.standsIn ? this.#copy.canvas : this.canvas, 0, 0);
  }

  hide(): void {
    this.#log.undoPaint?.();
    this.#calls = [];
    this.#readAt = '';
    this.#copy?.withdraw();
    // Safari frees a canvas's memory late unless it is shrunk.
    for (const canvas of [this.#copy?.canvas, this.#clean]) if (canvas) canvas.width = 0;
    this.#copy = this.#clean = this.#silhouette = this.#painted = undefined;
    this.#isTainted = false;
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

  #keepClean(): void {
    const log = this.#log;
    if (!log.undoPaint) {
      this.#clean ??= scratchCanvas() as HTMLCanvasElement;
      const clean = this.#clean;
      overwrite(contextLike(log.context, clean), this.canvas);
      log.undoPaint = () => {
        log.undoPaint = undefined;
        this.#notes.unnoted(() => overwrite(log.context, clean));
        this.#onUndo();
      };
    }
    this.#paintedOver = log.undoPaint;
  }

  #pose(things: Posed[]): void {
    const { context } = this;
    this.#silhouette ??= new Silhouette(context);
    const [frame, silhouette] = [this.calls(), this.#silhouette];
    const areas = things.map(areaFor);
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
