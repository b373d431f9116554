import { CanvasGraphics } from '../../backends/canvas/canvas-graphics.js';
import type { Graphics } from '../../graphics/graphics.js';
import { checkSurface } from '../../graphics/surface.js';
import { checkCallback, reject } from '../../math/check.js';
import { checkOptions } from '../../math/warn.js';
import { Clock } from '../../time/clock.js';
import { realNow } from '../../time/real-now.js';
import { JUICE_OPTIONS, type JuiceOptions } from '../stage.js';
import { Cover } from './cover.js';
import { GraphicsHost } from './graphics-host.js';
import { showsPixels } from './host.js';
import { PageShake } from './page-shake.js';

/** What `Juice.over` takes besides the options of every `Juice`. */
export interface OverlayOptions {
  /** The elements that shake. The default is the canvas. */
  shake?: Element | Iterable<Element>;
  /** The size of the canvas in the game's units. The default is its attributes. */
  width?: number;
  height?: number;
  /** Draws on the overlay, under the particles, in each frame while `active`. */
  draw?(g: Graphics): void;
}

const isElement = (value: unknown): value is Element => typeof (value as Element)?.animate === 'function';

/** Checks the arguments of `Juice.over`, and returns the elements to shake. */
function shakenBy(game: HTMLCanvasElement, options: OverlayOptions): Element[] {
  checkSurface('Juice.over', game, options);
  const { shake = game, draw } = checkOptions('Juice.over', options, [
    ...JUICE_OPTIONS,
    'shake',
    'width',
    'height',
    'draw',
  ]);
  if (!isElement(game)) reject('Juice.over: canvas', game, 'a canvas element');
  const shaken = isElement(shake) || !shake?.[Symbol.iterator] ? [shake as Element] : [...shake];
  if (!shaken.every(isElement)) reject('Juice.over: shake', shake, 'an element or a list of elements');
  checkCallback('Juice.over: draw', draw);
  return shaken;
}

/** @internal A canvas of Juice's own over the game's, with a loop that runs while the stage is active. */
export class OverlayHost extends GraphicsHost {
  readonly #game: HTMLCanvasElement;
  readonly #options: OverlayOptions;
  readonly #cover: Cover;
  readonly #shake: PageShake;
  /** The loop advances the stage's clock, so the time that `update` gives the game is counted beside it. */
  readonly #gameClock = new Clock();
  /** Reports after every animation frame callback and before the paint, when a WebGL game can still be copied. */
  readonly #afterFrame = new ResizeObserver(() => {
    this.#afterFrame.disconnect();
    this.#shake.coverStrips(this.#cover.canvas);
  });
  #request = 0;
  #disposed = false;
  #sleptAt = realNow();

  constructor(game: HTMLCanvasElement, options: JuiceOptions & OverlayOptions) {
    const shaken = shakenBy(game, options);
    const cover = new Cover(game.ownerDocument);
    super(new CanvasGraphics(cover.canvas), options);
    this.#game = game;
    this.#options = options;
    this.#cover = cover;
    this.#shake = new PageShake(shaken);
    this.stage.clock.follower = this.#gameClock;
    this.#followUnits();
  }

  override get canvas(): HTMLCanvasElement {
    return this.#game;
  }

  override get isPixelated(): boolean {
    return showsPixels(this.#game);
  }

  override wake(): void {
    this.#followUnits();
    if (this.#request || this.#disposed) return;
    this.#request = requestAnimationFrame(this.#frame);
    this.stage.clock.resync();
    this.stage.world.measure();
    this.stage.sinceStop = Infinity;
    // The cap on stops counts real time, which has gone on meanwhile.
    this.stage.realTime += (realNow() - this.#sleptAt) / 1000;
  }

  override update(dt: number | undefined): number {
    const { paused, timeScale, maxDt } = this.stage.clock;
    const clock = Object.assign(this.#gameClock, { paused, timeScale, maxDt });
    return dt === undefined ? clock.tick(performance.now()) : clock.advance(dt);
  }

  override begin(): void {}

  override end(): void {}

  override dispose(): void {
    super.dispose();
    this.#disposed = true;
    this.#sleep();
    this.g.dispose();
  }

  readonly #frame = (nowMs: number): void => {
    // Booked first, so that a callback that throws does not strand the page in mid-shake.
    this.#request = requestAnimationFrame(this.#frame);
    this.advance(this.stage.clock.readTimestamp(nowMs));
    if (this.stage.active) this.#show();
    else this.#sleep();
  };

  #show(): void {
    const { g, stage } = this;
    const game = this.#game;
    const { x, y } = stage.world.offset(stage.askedGrid);
    this.#followUnits();
    // The cover lies where the picture rests.
    this.#shake.moveTo(0, 0);
    this.#cover.layOn(game);
    this.#shake.moveTo((x * game.clientWidth) / g.width, (y * game.clientHeight) / g.height);
    if (x || y) this.#afterFrame.observe(this.#cover.canvas);
    g.smooth = !this.isPixelated && stage.options.look !== 'pixel';
    g.begin();
    if (this.#shake.moves(game)) g.translate(x, y);
    stage.world.measure();
    this.#options.draw?.(g);
    this.drawEffects();
    g.end();
  }

  #sleep(): void {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    this.#sleptAt = realNow();
    this.#shake.moveTo(0, 0);
    this.#afterFrame.disconnect();
    this.#cover.canvas.remove();
  }

  #followUnits(): void {
    const { g } = this;
    const width = this.#options.width ?? (this.#game.width || 1);
    const height = this.#options.height ?? (this.#game.height || 1);
    if (!this.#disposed && (width !== g.width || height !== g.height)) g.setSize(width, height);
  }
}
