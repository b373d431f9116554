import type { Affine } from '../../../math/affine.js';
import { boxAt } from '../../../math/box.js';
import { finite } from '../../../math/check.js';
import type { Point } from '../../../math/transform.js';
import { warnOfError, warnOnce } from '../../../math/warn.js';
import { realNow } from '../../../time/real-now.js';
import type { Host } from '../../core/host.js';
import type { JuiceKey } from '../../core/reactions.js';
import { Stage } from '../../core/stage.js';
import type { Outline } from '../../core/thing.js';
import { AttachSight, type Safely } from './attach-sight.js';
import { readThing } from './finding/reading.js';
import { sharedNotes, sharedTime } from './hooks.js';
import type { Log } from './noting/log.js';
import type { Notes } from './noting/notes.js';
import type { AttachOptions } from './options.js';
import { Display } from './showing/display.js';
import { type FrameUser, MOST_OWED, type PageTime } from './time/page-time.js';

/** A frame that comes this many milliseconds after the last one seen is not the next one. */
const LONGEST_GAP = 50;

/** While it is `showing` effects, or only `driving` things of the game's, it advances the stage in each frame. */
type State = 'asleep' | 'driving' | 'showing' | 'disposed';

/** @internal A game that knows nothing of Juice. Its loop runs in the page's own frames while the stage is active. */
export class AttachHost implements Host, FrameUser {
  readonly stage: Stage;
  readonly #wanted: HTMLCanvasElement | string | undefined;
  readonly #options: AttachOptions;
  readonly #notes: Notes;
  readonly #time: PageTime | undefined;
  readonly #display: Display;
  #sight: AttachSight | undefined;
  #state: State = 'asleep';
  #mayHold: boolean;
  /** How many frames the game has drawn in holds, since a stop last ran its course. */
  #strays = 0;
  /** What `scroll` last gave. */
  #camera: Point = { x: 0, y: 0 };
  /** The frame that was asked for, where the page's time is left alone. */
  #request = 0;
  #showQueued = false;
  #timestamp = Number.NaN;
  /** When it fell asleep, until its next frame. */
  #sleptAt: number | undefined = 0;

  constructor(wanted: HTMLCanvasElement | string | undefined, options: AttachOptions) {
    // The stage checks the options, so it comes before any change to the page.
    this.stage = new Stage(this, options);
    this.#notes = sharedNotes.take();
    this.#wanted = wanted;
    this.#options = { ...options };
    this.#mayHold = options.time ?? true;
    this.#time = this.#mayHold ? sharedTime.take() : undefined;
    this.#time?.users.add(this);
    this.#notes.listeners.add(this.#gameDraws);
    this.#display = new Display(this.stage, this.#notes, {
      undone: () => this.#showSoon(),
      afterFrame: (copy) => {
        if (!this.#time?.held) this.#safely(copy);
        this.#show();
      },
    });
    this.#display.isWorldGiven = !!(options.scroll ?? options.width ?? options.height);
    this.#display.isZoomGiven = !!(options.width ?? options.height);
  }

  get sight(): AttachSight | undefined {
    const { main } = this.#display;
    if (this.#sight?.element !== main)
      this.#sight = main && new AttachSight(main, this.#display, this.stage.world, this.#safely);
    return this.#sight;
  }

  get width(): number {
    return this.#display.main?.width ?? 600;
  }

  get height(): number {
    return this.#display.main?.height ?? 450;
  }

  get owed(): number {
    return (this.#time?.owed ?? 0) / 1000;
  }

  get stopRoom(): number {
    return MOST_OWED / 1000 - this.owed - this.stage.clock.stopLeft;
  }

  get wantsStop(): boolean {
    return this.#mayHold && this.stage.clock.stopLeft > 0;
  }

  /** From the world to the main canvas's pixels: as the user has said, or else as the game was seen to draw. */
  readTransform(out: Affine): Affine {
    const display = this.#display;
    return display.isWorldGiven ? this.#readGiven(out) : display.search.world.toPixels(this, out);
  }

  /** Where a thing says that it is, in a way that only a search can make sense of. */
  placeOf(thing: JuiceKey): Outline | undefined {
    const { places, sizes, isSizeSure, isRound } = readThing(thing);
    if (!places.length) return undefined;
    const [{ x, y }, { w, h }] = [places[0], isSizeSure ? sizes[0] : { w: 0, h: 0 }];
    return isRound ? { ...boxAt(x, y, w, h), round: true } : { left: x, top: y, right: x + w, bottom: y + h };
  }

  report(error: unknown): void {
    reportError(error);
  }

  buried(key: JuiceKey): void {
    this.#display.things.bury(key);
  }

  wake(): void {
    const state = this.#state;
    if (state === 'disposed') return;
    const display = this.#display;
    if (state !== 'showing' || !display.main?.isConnected) display.find(this.#wanted);
    this.#state = 'showing';
    if (state === 'asleep') {
      // The limit on stops is counted in real time, which has gone on meanwhile.
      this.stage.realTime += Math.max(realNow() - (this.#sleptAt ?? 0), 0) / 1000;
      this.#requestFrame();
    }
    if (state !== 'showing') for (const screen of display.covered) screen.watchFrame();
    this.stage.world.measure();
    this.#showSoon();
  }

  beginFrame(timestamp: number, mayStop: boolean): number | undefined {
    const { stage } = this;
    const gap = timestamp - this.#timestamp;
    this.#timestamp = timestamp;
    if (this.#state === 'asleep' || this.#state === 'disposed') return undefined;
    // After a sleep in which no frame was seen, this is the effects' first.
    this.#advance(this.#sleptAt === undefined || gap < LONGEST_GAP ? gap / 1000 : 0, mayStop);
    return this.#carryOn() ? (stage.hold ? Infinity : 1000 * stage.clock.stopLeft) : undefined;
  }

  endStop(): void {
    this.stage.clock.shortenStop(Infinity);
  }

  endFrame(): void {
    if (!this.#display.covered.length) this.#show();
  }

  afterCallback(): void {
    this.#notes.endFrames();
  }

  dispose(): void {
    if (this.#state === 'disposed') return;
    this.#state = 'disposed';
    this.#safely(() => this.#display.hide());
    if (this.#request) cancelAnimationFrame(this.#request);
    this.#notes.listeners.delete(this.#gameDraws);
    sharedNotes.giveBack();
    if (this.#time?.users.delete(this)) sharedTime.giveBack();
  }

  #advance(gap: number, mayStop: boolean): void {
    const { stage } = this;
    const { clock } = stage;
    const seconds = Math.min(gap, clock.maxDt);
    const waiting = this.#mayHold && !mayStop ? clock.stopLeft : 0;
    this.#sleptAt = undefined;
    this.#notes.endFrames();
    if (!this.#mayHold || !mayStop) this.endStop();
    // Effects leave out the most of a long frame, but the page has waited through all of it.
    else if (this.#time?.held) clock.shortenStop(gap - seconds);
    try {
      this.#readGiven(stage.world.rest);
      stage.advance(seconds);
      if (waiting) clock.hitStop(waiting);
    } catch (error) {
      // Effects that cannot advance would never end, and nor would their hold.
      stage.reset();
      reportError(error);
    }
  }

  /** Moves on to the state that the stage now needs, and returns whether the page is to be held. */
  #carryOn(): boolean {
    const { stage } = this;
    // A listener may have disposed of it.
    if (this.#state === 'disposed') return false;
    if (stage.needsFrames) this.#requestFrame();
    else this.#sleptAt = realNow();
    if (!stage.hasEffects) {
      if (this.#state === 'showing') this.#safely(() => this.#display.hide());
      this.#state = stage.needsFrames ? 'driving' : 'asleep';
      return false;
    }
    // The game may have kept the camera or the clock, and set it going.
    if (this.#state === 'driving') this.wake();
    const { covered } = this.#display;
    for (const screen of covered) screen.watchFrame();
    // A WebGL game that is held cannot be copied, so it first draws one frame to be copied from.
    const holds = stage.frozen && !stage.clock.paused && covered.every(({ pixels }) => pixels);
    if (holds && !stage.clock.stopLeft && !stage.hold) this.#strays = 0;
    return holds;
  }

  #readGiven(out: Affine): Affine {
    const { zoom } = this.#display.search;
    const { width = this.width / zoom, height = this.height / zoom } = this.#options;
    const [across, down] = [this.width / width, this.height / height];
    // The camera may not exist until the game runs.
    if (this.#state === 'showing') this.#safely(() => this.#readCamera());
    const { x, y } = this.#camera;
    return out.set(across, 0, 0, down, -x * across, -y * down);
  }

  #readCamera(): void {
    const { x = 0, y = 0 } = this.#options.scroll?.() ?? {};
    this.#camera = { x: finite('attach: scroll().x', x), y: finite('attach: scroll().y', y) };
  }

  #requestFrame(): void {
    if (this.#time) {
      this.#time.frames.request();
      return;
    }
    this.#request = requestAnimationFrame((timestamp) => {
      this.beginFrame(timestamp, false);
      this.endFrame();
    });
  }

  /** Shows as soon as the game's callback is over, unless the end of a frame has done so by then. */
  #showSoon(): void {
    if (this.#showQueued || this.#state !== 'showing') return;
    this.#showQueued = true;
    queueMicrotask(() => this.#showQueued && this.endFrame());
  }

  #show(): void {
    if (this.#state !== 'showing') return;
    this.#notes.endFrames();
    this.#showQueued = true;
    this.#safely(() => {
      if (!this.#display.main?.isConnected) this.#display.find(this.#wanted);
      this.stage.world.measure();
      this.#display.show();
    });
    this.#showQueued = false;
  }

  /** A game that draws in a hold, and not for an event, has a loop that `attach` has not wrapped. */
  readonly #gameDraws = ({ context }: Log): void => {
    const isGames = this.#display.screens.some(({ canvas }) => canvas === context.canvas);
    if (isGames) this.#showSoon();
    if (!isGames || !this.#time?.held || globalThis.event || ++this.#strays < 2) return;
    this.#mayHold = false;
    warnOnce(
      "attach: this game's loop cannot be held, so there are no hit-stops;",
      this.#time.timers.hasStrings
        ? 'give setTimeout and setInterval a function, and not a string of code'
        : "either attach came too late (call it before the game's scripts), or the loop is not on the page's timers or animation frames",
    );
  };

  /** Does Juice's own work, which is not noted, and whose failure must not stop the game. */
  readonly #safely: Safely = (work) => {
    try {
      return this.#notes.unnoted(work);
    } catch (error) {
      warnOfError('attach: an effect could not be shown.', error);
      return undefined;
    }
  };
}
