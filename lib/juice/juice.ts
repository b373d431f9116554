import { CanvasGraphics } from '../backends/canvas/canvas-graphics.js';
import { type ParticleOptions, readStyle } from '../effects/particle-options.js';
import { ParticlePainter } from '../effects/particle-painter.js';
import { ParticlePool } from '../effects/particle-pool.js';
import { type ParticlePreset, presetOf } from '../effects/particle-presets.js';
import type { Particles } from '../effects/particles.js';
import { type PopupOptions, Popups } from '../effects/popups.js';
import { type FlashOptions, readFlash } from '../effects/screen-flash.js';
import type { Graphics } from '../graphics/graphics.js';
import type { Context2D } from '../graphics/scratch.js';
import { checkObject, finite } from '../math/check.js';
import { nextSeed } from '../math/generator.js';
import { checkOptions } from '../math/warn.js';
import { TweenPool } from '../motion/tween.js';
import { TimerPool } from '../time/timer.js';
import { JuiceCore } from './core.js';
import { type HitOptions, readHit, startHit } from './hit.js';
import { ContextHost } from './hosts/context-host.js';
import type { DrawingHost } from './hosts/drawing-host.js';
import type { GraphicsHost } from './hosts/graphics-host.js';
import { HeadlessHost, type HeadlessOptions } from './hosts/headless-host.js';
import type { Host } from './hosts/host.js';
import { hostFor } from './hosts/host-for.js';
import { OverlayHost, type OverlayOptions } from './hosts/overlay-host.js';
import { drawPixelPopups } from './pixel-popups.js';
import { checkKey, type JuiceKey } from './reactions.js';
import { stockRecipes, stockSteps } from './recipes/stock.js';
import { JUICE_OPTIONS, type JuiceOptions } from './stage.js';
import { burst, type Rim, roundChip, showFor, squareChip } from './timed.js';
import { updateTogether } from './update-together.js';
import { viewFlash } from './view-flash.js';

/** Game feel for a game that already exists: `JuiceCore` with the stock recipes, particles, popups, tweens and timers. */
export class Juice extends JuiceCore {
  readonly #particles: ParticlePool;
  readonly #popups = new Popups({ comfort: this.comfort });
  readonly #tweens = new TweenPool();
  readonly #timers = new TimerPool();

  /** Works on the context or the `Graphics` that the game draws with. */
  constructor(context: Context2D | Graphics, options?: JuiceOptions);
  /** @internal */
  constructor(host: DrawingHost);
  constructor(target: Context2D | Graphics | DrawingHost, options: JuiceOptions = {}) {
    super(hostFor(target, checkOptions('Juice', options, JUICE_OPTIONS)));
    this.use(stockSteps, stockRecipes);
    this.#particles = new ParticlePool(new ParticlePainter(), this.comfort, nextSeed(this.juiceStage.roll));
    this.#addParts(facadeOf(this.juiceHost));
  }

  /**
   * Juice with no change to the game's loop: sparks, popups and flashes go on a click-through canvas over the
   * game's, shake moves elements, and a loop of its own runs while it is `active`.
   */
  static over(canvas: HTMLCanvasElement, options: JuiceOptions & OverlayOptions = {}): Juice {
    return new Juice(new OverlayHost(canvas, options));
  }

  /** Juice that keeps time, springs and the camera, and draws nothing. It runs in Node, for tests and servers. */
  static headless(options: JuiceOptions & HeadlessOptions = {}): Juice {
    return new Juice(new HeadlessHost(options));
  }

  get particles(): Particles {
    this.juiceHost.wake();
    return this.#particles;
  }

  /** Runs on game time, so it waits through a hit-stop. */
  get tweens(): TweenPool {
    this.juiceHost.wake();
    return this.#tweens;
  }

  /** Runs on game time. */
  get timers(): TimerPool {
    this.juiceHost.wake();
    return this.#timers;
  }

  /**
   * The key flashes, pops and wobbles, sparks fly from (x, y), the view shakes and the game stops for an instant.
   * It does nothing to a key that was hit in the last 0.1 s.
   */
  hit(key: JuiceKey, x: number, y: number, strength: number | HitOptions = 1): this {
    return this.juiceEffect(() => {
      const hit = readHit(strength, this.intensity);
      const at = { x: finite('Juice.hit: x', x), y: finite('Juice.hit: y', y) };
      startHit(this.juiceStage, (rim, options) => this.#burst(rim, options), checkKey('hit', key), at, hit);
    });
  }

  /** Flashes the whole view, by default white for 0.25 s, unless three have started in the last second. */
  screenFlash(options?: FlashOptions): this {
    return this.juiceEffect(() => {
      this.juiceHost.wake();
      if (this.intensity) this.juiceStage.one(viewFlash).start(readFlash(options));
    });
  }

  /** A burst of particles. A preset, by name or by default, is sized to the view. */
  burst(x: number, y: number, options: ParticleOptions | ParticlePreset = 'sparks'): this {
    return this.juiceEffect(() => {
      const rim = { x: finite('Juice.burst: x', x), y: finite('Juice.burst: y', y), w: 0, h: 0 };
      const isNamed = typeof options === 'string';
      this.#burst(
        rim,
        isNamed ? { ...presetOf(options, 'Juice.burst'), scale: this.juiceStage.world.unit } : options,
      );
    });
  }

  /** Text that pops up and floats away. Unless it has a `font` or a `scale`, it is sized to the view. */
  popup(text: string | number, x: number, y: number, options?: PopupOptions): this {
    return this.juiceEffect(() => {
      checkObject('Juice.popup: options', options ?? {});
      this.juiceHost.wake();
      this.#popups.add(text, x, y, { scale: options?.font ? 1 : this.juiceStage.world.unit, ...options });
    });
  }

  #burst(rim: Rim, options: ParticleOptions): void {
    const stage = this.juiceStage;
    if (!stage.askedGrid || options?.image !== undefined) {
      this.particles.burstFromRim(rim.x, rim.y, options, rim.w / 2, rim.h / 2);
      return;
    }
    // The pool draws smooth shapes, so these are drawn by themselves, on the grid.
    const style = readStyle('Juice.burst', presetOf(options, 'Juice.burst'));
    const count = style.count.map((each) => Math.min(each, this.#particles.capacity)) as typeof style.count;
    const seed = nextSeed(stage.roll);
    const stamp = options.shape === 'square' ? squareChip : roundChip;
    showFor(stage, stage.askedGrid, burst(stage, { ...style, count }, rim, seed, stamp));
  }

  /** Puts the parts in the stage's list. Those that show can tint pictures, so they draw with `g` and not a brush. */
  #addParts(g: () => Graphics): void {
    const { effects } = this.juiceStage;
    const [particles, popups] = [this.#particles, this.#popups];
    const [timers, tweens] = [this.#timers, this.#tweens];
    effects.add({
      clock: 'effect',
      layer: 'particles',
      isActive: () => particles.size > 0 || particles.streaming,
      update: (dt) => particles.update(dt),
      draw: () => particles.draw(g()),
      clear: () => particles.clear(),
    });
    effects.add({
      clock: 'effect',
      layer: 'text',
      isActive: () => popups.size > 0,
      update: (dt) => popups.update(dt),
      draw: (brush) =>
        this.juiceStage.askedGrid ? drawPixelPopups(this.juiceStage, popups, brush) : popups.draw(g()),
      clear: () => popups.clear(),
    });
    effects.add({
      clock: 'game',
      isActive: () => timers.size + tweens.size > 0,
      update: (dt) => updateTogether(timers, tweens, dt),
      clear() {
        tweens.clear();
        timers.clear();
      },
    });
  }
}

/** Gives a `Graphics` on a host's canvas, in its default state and as smooth or crisp as the game's own pictures. */
function facadeOf(host: Host): () => Graphics {
  const context = host instanceof ContextHost ? host.context : undefined;
  const g = context ? new CanvasGraphics(context) : (host as GraphicsHost).g;
  return () => {
    g.restoreState();
    if (context) g.smooth = (host as ContextHost).isSmooth && host.stage.options.look !== 'pixel';
    return g;
  };
}
