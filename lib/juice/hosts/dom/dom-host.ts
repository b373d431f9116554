import { ContextBrush } from '../../../effects/context-brush.js';
import { Affine } from '../../../math/affine.js';
import { AfterFrame } from '../../../page/after-frame.js';
import { Cover } from '../../../page/cover.js';
import { PageShake } from '../../../page/page-shake.js';
import { Clock } from '../../../time/clock.js';
import { realNow } from '../../../time/real-now.js';
import type { Host } from '../../core/host.js';
import { Stage } from '../../core/stage.js';
import { CanvasSight } from '../canvas-sight.js';
import { type DomOptions, shakenBy } from './options.js';
import { ReworkedCopy } from './reworked-copy.js';

/** The overlay has the screen's own pixels, up to this many on its longer side. */
const LONGEST = 4096;

/** @internal Shows a stage on a canvas of its own, over the game's. It has its own loop, and touches no global. */
export class DomHost implements Host {
  readonly stage: Stage;
  readonly sight: CanvasSight;
  readonly #game: HTMLCanvasElement;
  readonly #size: Pick<DomOptions, 'width' | 'height'>;
  readonly #cover: Cover;
  readonly #shake: PageShake;
  readonly #reworked: ReworkedCopy;
  readonly #afterFrame = new AfterFrame(() => this.#finishFrame());
  /** The loop advances the stage's clock, so the time that `update` gives the game is counted beside it. */
  readonly #gameClock = new Clock();
  /** How far the game's picture is moved, in the view's pixels. */
  #moved = { x: 0, y: 0 };
  #request = 0;
  #isDisposed = false;
  #sleptAt = realNow();

  constructor(game: HTMLCanvasElement, options: DomOptions) {
    this.#shake = new PageShake(shakenBy(game, options));
    this.#game = game;
    this.#size = { ...options };
    this.#cover = new Cover(game.ownerDocument);
    this.#reworked = new ReworkedCopy(game);
    this.sight = new CanvasSight(game, this, () => true);
    this.stage = new Stage(this, options);
    this.stage.clock.follower = this.#gameClock;
  }

  get width(): number {
    return this.#size.width ?? (this.#game.width || 1);
  }

  get height(): number {
    return this.#size.height ?? (this.#game.height || 1);
  }

  readTransform(out: Affine): Affine {
    return out.set(1, 0, 0, 1, this.#moved.x, this.#moved.y);
  }

  wake(): void {
    if (this.#request || this.#isDisposed) return;
    this.#request = requestAnimationFrame(this.#frame);
    this.stage.clock.resync();
    this.stage.world.measure();
    // The limit on stops counts real time, which has gone on meanwhile.
    this.stage.realTime += (realNow() - this.#sleptAt) / 1000;
  }

  update(dt: number | undefined): number {
    const { paused, timeScale, maxDt } = this.stage.clock;
    const clock = Object.assign(this.#gameClock, { paused: paused || !!this.stage.hold, timeScale, maxDt });
    return dt === undefined ? clock.tick(performance.now()) : clock.advance(dt);
  }

  wasReset(): void {
    if (!this.stage.shown?.drawings.reworks) this.#reworked.hide();
  }

  report(error: unknown): void {
    reportError(error);
  }

  dispose(): void {
    this.#isDisposed = true;
    this.#sleep();
  }

  readonly #frame = (nowMs: number): void => {
    const { stage } = this;
    // Booked first, so that a callback that throws does not strand the page in mid-shake.
    this.#request = requestAnimationFrame(this.#frame);
    stage.advance(stage.clock.readTimestamp(nowMs));
    if (this.#isDisposed || !stage.needsFrames) this.#sleep();
    else if (stage.hasEffects) this.#show();
    else this.#hide();
  };

  #show(): void {
    const { stage, width, height } = this;
    const { world } = stage;
    const [game, cover] = [this.#game, this.#cover.canvas];
    const { x, y } = world.shake;
    // The cover lies where the picture rests.
    this.#shake.moveTo(0, 0);
    this.#cover.layOn(game);
    this.#shake.moveTo((x * game.clientWidth) / width, (y * game.clientHeight) / height);
    this.#moved = this.#shake.moves(game) ? { x, y } : { x: 0, y: 0 };
    world.measure();
    const context = this.#blankCover();
    const brush = new ContextBrush(context);
    const toCover = new Affine().set(cover.width / width, 0, 0, cover.height / height, 0, 0);
    context.setTransform(new Affine().copy(toCover).multiply(world.shown.copy(world.base)));
    stage.draw('world', brush);
    context.setTransform(toCover);
    stage.draw('view', brush);
    stage.draw('screen', brush);
    this.#afterFrame.request(cover);
  }

  #blankCover(): CanvasRenderingContext2D {
    const { canvas } = this.#cover;
    const { width, height } = canvas.getBoundingClientRect();
    const ratio = Math.min(devicePixelRatio, LONGEST / Math.max(width, height));
    canvas.width = Math.round(width * ratio) || 1;
    canvas.height = Math.round(height * ratio) || 1;
    return canvas.getContext('2d') as CanvasRenderingContext2D;
  }

  /** The game has drawn its frame by now, so that can be copied. */
  #finishFrame(): void {
    const { x, y } = this.#moved;
    this.#shake.coverStrips(this.#cover.canvas);
    if (this.stage.shown?.drawings.reworks) this.#reworked.show(this.stage, x / this.width, y / this.height);
    else this.#reworked.hide();
  }

  #hide(): void {
    this.#moved = { x: 0, y: 0 };
    this.#shake.moveTo(0, 0);
    this.#afterFrame.cancel();
    this.#reworked.hide();
    this.#cover.canvas.remove();
  }

  #sleep(): void {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    this.#sleptAt = realNow();
    this.#hide();
    this.#cover.canvas.width = 1;
  }
}
