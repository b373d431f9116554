import { plainly } from '../../../../effects/context-brush.js';
import { CLEAR, commonest, sample } from '../../../../effects/samples.js';
import { Affine } from '../../../../math/affine.js';
import { contains } from '../../../../math/bounds.js';
import type { Box } from '../../../../math/box.js';
import { isCover } from '../../../../page/cover.js';
import { findCanvases } from '../../../../page/find-canvases.js';
import { pageColor } from '../../../../page/ground.js';
import type { Stage } from '../../../core/stage.js';
import { Search } from '../finding/search.js';
import { EVERYWHERE } from '../noting/extent.js';
import type { Notes } from '../noting/notes.js';
import { CoveredScreen } from './covered-screen.js';
import { NotedScreen } from './noted-screen.js';
import type { Screen } from './screen.js';
import { hasNoEdge, Spill } from './spill.js';
import type { Things } from './things.js';
import { TouchingBrush } from './touching-brush.js';

/** What a display tells its host. */
interface DisplayEvents {
  /** The game has taken its pixels back, so what was shown is gone. */
  undone(): void;
  /** The game's callbacks are over, and `copy` takes a covered screen's frame. */
  afterFrame(copy: () => void): void;
}

/** Shows a stage on the game's canvases. */
export class Display {
  readonly search: Search;
  readonly things: Things;
  /** Whether the user has said how the game's units lie on the canvas, and whether that includes their size. */
  isWorldGiven = false;
  isZoomGiven = false;
  /** The game's main canvas, and the screens that lie on it, from the back. */
  main: HTMLCanvasElement | undefined;
  screens: Screen[] = [];
  #backdrop: HTMLCanvasElement | undefined;
  readonly #stage: Stage;
  readonly #notes: Notes;
  readonly #events: DisplayEvents;
  readonly #spill = new Spill();
  /** Whether effects go on beyond the canvas. It is judged once for each run of effects. */
  #spills: boolean | undefined;

  constructor(stage: Stage, notes: Notes, events: DisplayEvents) {
    this.#stage = stage;
    this.#notes = notes;
    this.#events = events;
    this.search = new Search(stage, this);
    this.things = this.search.things;
  }

  get covered(): CoveredScreen[] {
    return this.screens.filter((screen) => screen instanceof CoveredScreen);
  }

  /** What shows where the game's canvases are clear. */
  get colorBehind(): number | undefined {
    const samples = (this.#backdrop && sample(this.#backdrop)) ?? [];
    const [color = CLEAR] = commonest(samples, () => 1);
    return color === CLEAR ? this.main && pageColor(this.main) : color;
  }

  /** Looks for the game's canvases afresh, since they may have been made or replaced. */
  find(wanted: HTMLCanvasElement | string | undefined): void {
    this.hide();
    const found = findCanvases(wanted, isCover);
    this.main = found?.main;
    this.#backdrop = found?.backdrop;
    this.screens = (found?.stack ?? []).map((canvas) => this.#screenFor(canvas));
    this.#notes.view.displays.add(this);
  }

  show(): void {
    const stage = this.#stage;
    const { world, shown } = stage;
    const { screens, things, main } = this;
    if (!main) return;
    this.search.secondLooks.takeDue();
    this.search.findUnsought();
    things.update(screens);
    // From the main canvas's pixels to where they are shaken to: by whole ones, or the picture would blur.
    const shake = new Affine()
      .copy(world.base)
      .multiply(world.aim())
      .multiply(new Affine().copy(world.base).invert());
    if (Math.abs(shake.a - 1) + Math.abs(shake.b) < 1e-9)
      shake.set(1, 0, 0, 1, Math.round(shake.e) + 0, Math.round(shake.f) + 0);
    for (const screen of screens) {
      const shaken = this.fromMain(screen).multiply(shake).multiply(this.fromMain(screen).invert());
      screen.show(things.posedOn(screen), shaken);
    }
    const front = screens.at(-1) as Screen;
    const { width, height } = front.context.canvas;
    const view = { left: 0, top: 0, right: width, bottom: height };
    let leavesView = false;
    this.#drawAir(front.context, this.fromMain(front.context), shake, (box) => {
      front.touch?.(box);
      leavesView ||= !contains(view, box);
    });
    const spills = leavesView && shown?.drawings.active && this.#hasNoEdge();
    stage.rework({ sheets: screens.map(({ sheet }) => sheet), toView: world.shown, shake });
    for (const screen of screens) screen.present();
    const { view: pageView } = this.#notes;
    pageView.announce();
    // A screen step may start in a hit-stop, when there is no new frame to copy.
    for (const screen of this.covered)
      screen.wantsCopy =
        stage.mayRework || !shown?.camera.resting || things.needsPixels || pageView.watchers.size > 0;
    if (spills) this.#spill.show(main, (context, outer) => this.#drawAir(context, outer, shake));
    else this.#spill.hide();
  }

  unnoted<T>(work: () => T): T {
    return this.#notes.unnoted(work);
  }
  hide(): void {
    for (const screen of this.screens) screen.hide();
    this.#spill.hide();
    this.#spills = undefined;
    this.things.clear();
    this.#notes.view.displays.delete(this);
  }

  /** To judge the edge reads pixels, so it waits until an effect gets there. They must still be the game's own. */
  #hasNoEdge(): boolean {
    this.#spills ??= this.screens.every((screen) => screen instanceof NotedScreen && hasNoEdge(screen));
    return this.#spills;
  }

  #screenFor(canvas: HTMLCanvasElement): Screen {
    const log = this.#notes.logOf(canvas);
    const known = this.screens.find(
      (screen) => screen.canvas === canvas && screen instanceof NotedScreen === !!log,
    );
    if (known) return known;
    if (log) return new NotedScreen(log, this.#notes, this.#events.undone);
    return new CoveredScreen(canvas, this.#events.afterFrame);
  }

  /** From the main canvas's pixels to those of one that lies on it, which may have more or fewer. */
  fromMain({ canvas }: Pick<Screen, 'canvas'>): Affine {
    const { width, height } = this.main ?? canvas;
    return new Affine().set(canvas.width / width, 0, 0, canvas.height / height, 0, 0);
  }

  /** `outer` leads from the main canvas's pixels to the context's. A screen has a `touch`, and gets what covers the view too. */
  #drawAir(
    context: CanvasRenderingContext2D,
    outer: Affine,
    shake: Affine,
    touch?: (box: Box) => void,
  ): void {
    const stage = this.#stage;
    const { world } = stage;
    const shaken = (): Affine => new Affine().copy(outer).multiply(shake);
    plainly(context, () => {
      context.imageSmoothingEnabled = !world.grid;
      this.things.drawCuts(context, (own) => {
        touch?.(EVERYWHERE);
        return shaken().multiply(this.fromMain(own).invert());
      });
      world.shown.copy(shake).multiply(world.base);
      stage.draw('world', new TouchingBrush(context, shaken().multiply(world.base), touch));
      const brush = new TouchingBrush(context, outer, touch);
      if (touch) for (const layer of ['view', 'screen'] as const) stage.draw(layer, brush);
    });
  }
}
