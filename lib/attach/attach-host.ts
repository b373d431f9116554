import type { AnyCanvas } from '../graphics/scratch.js';
import { type Host, showsPixels } from '../juice/hosts/host.js';
import type { JuiceKey } from '../juice/reactions.js';
import type { RecipeOptions } from '../juice/recipes/play.js';
import type { Outline, Picture } from '../juice/recipes/thing.js';
import { type JuiceOptions, Stage } from '../juice/stage.js';
import type { Affine } from '../math/affine.js';
import { contains, moved } from '../math/bounds.js';
import type { Box } from '../math/box.js';
import { elapsed, finite } from '../math/check.js';
import { packColor, WHITE } from '../math/color.js';
import type { Point } from '../math/transform.js';
import { warnOnce } from '../math/warn.js';
import { realNow } from '../time/real-now.js';
import { sharedNotes, sharedTime } from './hooks.js';
import type { Log } from './noting/log.js';
import type { Notes } from './noting/notes.js';
import { Display } from './showing/display.js';
import { type FrameUser, MOST_OWED, type PageTime } from './time/page-time.js';

/** Options for `attach`. */
export interface AttachOptions extends JuiceOptions {
  /** The size of the canvas in the game's units. The default is its attributes. */
  width?: number;
  height?: number;
  /** Where the game's camera is: the point of the world at the canvas's top-left. */
  scroll?(): Point;
  /** With false, the page's frames, timers and clocks are left alone, and there is no hit-stop. Default true. */
  time?: boolean;
}

/** @internal A game that knows nothing of Juice. Its loop runs in the page's own frames while the stage is active. */
export class AttachHost implements Host, FrameUser {
  readonly stage: Stage;
  readonly drawsTainted = true;
  readonly #wanted: HTMLCanvasElement | string | undefined;
  readonly #options: AttachOptions;
  readonly #notes: Notes;
  readonly #time: PageTime | undefined;
  readonly #display: Display;
  #state: 'asleep' | 'awake' | 'disposed' = 'asleep';
  #mayHold: boolean;
  /** How many frames the game has drawn in holds, since a stop last ran its course. */
  #strays = 0;
  /** What `scroll` last gave. */
  #camera: Point = { x: 0, y: 0 };
  /** The frame that was asked for, where the page's time is left alone. */
  #request = 0;
  #showQueued = false;
  #isShowing = false;
  #timestamp = Number.NaN;
  #slept = true;
  #sleptAt = 0;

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
    // A step may run within `play`, and so within the game's loop.
    this.stage.schedule.report = (error) => reportError(error);
    this.#display = new Display(this.stage, this.#notes, {
      undone: () => this.#showSoon(),
      afterFrame: (copy) => {
        if (!this.#time?.held) this.#safely(copy);
        this.#show();
      },
    });
  }

  /** It has the game's own pixels, except while effects are drawn, since to put those back then would lose them. */
  get canvas(): AnyCanvas | undefined {
    const { main, screens } = this.#display;
    if (this.#isShowing) return main;
    return screens.find(({ canvas }) => canvas === main)?.pixels ?? main;
  }

  get shown(): HTMLCanvasElement | undefined {
    return this.#display.main;
  }

  get width(): number {
    return this.#display.main?.width ?? 600;
  }

  get height(): number {
    return this.#display.main?.height ?? 450;
  }

  get isPixelated(): boolean {
    return this.#display.screens.some(({ canvas, isSmooth }) => !isSmooth || showsPixels(canvas));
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

  /** From the game's units to the main canvas's pixels. */
  readTransform(out: Affine): Affine {
    const { width = this.width, height = this.height } = this.#options;
    const [across, down] = [this.width / width, this.height / height];
    // The camera may not exist until the game runs.
    if (this.#state === 'awake') this.#safely(() => this.#readCamera());
    const { x, y } = this.#camera;
    return out.set(across, 0, 0, down, -x * across, -y * down);
  }

  pictureOf(thing: JuiceKey, options: RecipeOptions, outline: Outline): Picture | undefined {
    const { things, screens } = this.#display;
    return this.#safely(() => things.find(screens, thing, options, outline));
  }

  /** Goes by the last call that filled the ground there, since pixels that are tainted or cleared cannot say. */
  groundOf(box: Box): number | undefined {
    const { screens } = this.#display;
    const pixels = moved(box, this.stage.world.base);
    const calls = this.#safely(() => screens.flatMap((screen) => screen.calls())) ?? [];
    const ground = calls
      .filter((call) => contains(call.box, pixels) && call.box.right - call.box.left > this.width / 2)
      .at(-1)?.entry;
    if (ground?.method === 'clearRect') return this.#safely(() => this.#display.colorBehind);
    if (!ground) return undefined;
    // A picture is taken for dark, where a white flash is right.
    return typeof ground.style === 'string'
      ? this.#safely(() => packColor('style', ground.style as string) & WHITE)
      : 0;
  }

  buried(key: JuiceKey): void {
    this.#display.things.bury(key);
  }

  wake(): void {
    if (this.#state === 'disposed') return;
    const display = this.#display;
    if (this.#state === 'asleep' || !display.main?.isConnected) display.find(this.#wanted);
    if (this.#state === 'asleep') {
      this.#state = 'awake';
      this.#slept = true;
      // The limit on stops is counted in real time, which has gone on meanwhile.
      this.stage.realTime += Math.max(realNow() - this.#sleptAt, 0) / 1000;
      this.#requestFrame();
      for (const screen of display.covered) screen.watchFrame();
    }
    this.stage.world.measure();
    this.#showSoon();
  }

  beginFrame(timestamp: number, mayStop: boolean): number | undefined {
    const { stage } = this;
    const { clock } = stage;
    const gap = timestamp - this.#timestamp;
    this.#timestamp = timestamp;
    if (this.#state !== 'awake') return undefined;
    // After a sleep in which no frame was seen, this is the effects' first.
    const seconds = this.#slept && !(gap < 50) ? 0 : Math.min(gap / 1000, clock.maxDt);
    this.#slept = false;
    this.#notes.endFrames();
    const waiting = this.#mayHold && !mayStop ? clock.stopLeft : 0;
    if (!this.#mayHold || !mayStop) clock.shortenStop(Infinity);
    // Effects leave out the most of a long frame, but the page has waited through all of it.
    else if (this.#time?.held) clock.shortenStop(gap / 1000 - seconds);
    try {
      this.readTransform(stage.world.rest);
      stage.advance(seconds);
      if (waiting) clock.hitStop(waiting);
    } catch (error) {
      // Effects that cannot advance would never end, and nor would their hold.
      stage.reset();
      reportError(error);
    }
    if (this.#state !== 'awake') return undefined;
    if (!stage.active) {
      this.#state = 'asleep';
      this.#sleptAt = realNow();
      this.#safely(() => this.#display.hide());
      return undefined;
    }
    this.#requestFrame();
    const { covered } = this.#display;
    for (const screen of covered) screen.watchFrame();
    // A WebGL game that is held cannot be copied, so it first draws one frame to be copied from.
    if (!clock.frozen || clock.paused || !covered.every(({ pixels }) => pixels)) return undefined;
    if (!clock.stopLeft) this.#strays = 0;
    return stage.isPaused ? Infinity : 1000 * clock.stopLeft;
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

  update(dt: number | undefined): number {
    return elapsed('Juice.update: dt', dt ?? 0);
  }

  begin(): void {}

  end(): void {}

  push(): void {}

  pop(): void {}

  dispose(): void {
    if (this.#state === 'disposed') return;
    this.#state = 'disposed';
    this.#safely(() => this.#display.hide());
    if (this.#request) cancelAnimationFrame(this.#request);
    this.#notes.listeners.delete(this.#gameDraws);
    sharedNotes.giveBack();
    if (this.#time?.users.delete(this)) sharedTime.giveBack();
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
    if (this.#showQueued || this.#state !== 'awake') return;
    this.#showQueued = true;
    queueMicrotask(() => this.#showQueued && this.endFrame());
  }

  #show(): void {
    if (this.#state !== 'awake') return;
    this.#notes.endFrames();
    this.#showQueued = true;
    this.#safely(() => {
      if (!this.#display.main?.isConnected) this.#display.find(this.#wanted);
      this.stage.world.measure();
      this.#display.judgeEdge();
      this.#isShowing = true;
      this.#display.show();
    });
    this.#isShowing = false;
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
  #safely<T>(work: () => T): T | undefined {
    try {
      return this.#notes.unnoted(work);
    } catch (error) {
      warnOnce('attach: an effect could not be shown;', `${error}`);
      return undefined;
    }
  }
}
