import { CanvasGraphics } from '../backends/canvas/canvas-graphics.js';
import type { ParticleOptions } from '../effects/particle-options.js';
import { type ParticlePreset, presetOf } from '../effects/particle-presets.js';
import { Particles } from '../effects/particles.js';
import { type PopupOptions, Popups } from '../effects/popups.js';
import { type FlashOptions, ScreenFlash } from '../effects/screen-flash.js';
import type { Graphics } from '../graphics/graphics.js';
import type { Context2D } from '../graphics/scratch.js';
import { checkObject, finite } from '../math/check.js';
import { TweenPool } from '../motion/tween.js';
import { TimerPool } from '../time/timer.js';
import { JuiceCore } from './core.js';
import { type HitOptions, readHit, startHit } from './hit.js';
import { ContextHost } from './hosts/context-host.js';
import type { GraphicsHost } from './hosts/graphics-host.js';
import type { Host } from './hosts/host.js';
import { OverlayHost, type OverlayOptions } from './hosts/overlay-host.js';
import { checkKey, type JuiceKey } from './reactions.js';
import type { JuiceOptions } from './stage.js';
import { updateTogether } from './update-together.js';

/** Game feel for a game that already exists: `JuiceCore`, with particles, popups, tweens and timers of its own. */
export class Juice extends JuiceCore {
  readonly #particles: Particles;
  readonly #popups = new Popups({ comfort: this.comfort });
  readonly #screenFlash = new ScreenFlash({ comfort: this.comfort });
  readonly #tweens = new TweenPool();
  readonly #timers = new TimerPool();

  /** Works on the context or the `Graphics` that the game draws with. */
  constructor(context: Context2D | Graphics, options?: JuiceOptions);
  /** @internal */
  constructor(host: Host);
  constructor(target: Context2D | Graphics | Host, options?: JuiceOptions) {
    super(target, options);
    this.#particles = new Particles({ seed: this.stage.random.int(0, 1e9), comfort: this.comfort });
    this.#addParts(facadeOf(this.host, target as Graphics));
  }

  /**
   * Juice with no change to the game's loop: sparks, popups and flashes go on a click-through canvas over the
   * game's, shake moves elements, and a loop of its own runs while it is `active`.
   */
  static over(canvas: HTMLCanvasElement, options: JuiceOptions & OverlayOptions = {}): Juice {
    return new Juice(new OverlayHost(canvas, options));
  }

  get particles(): Particles {
    this.host.wake();
    return this.#particles;
  }

  /** Runs on game time, so it waits through a hit-stop. */
  get tweens(): TweenPool {
    this.host.wake();
    return this.#tweens;
  }

  /** Runs on game time. */
  get timers(): TimerPool {
    this.host.wake();
    return this.#timers;
  }

  /**
   * The key flashes, pops and wobbles, sparks fly from (x, y), the view shakes and the game stops for an instant.
   * It does nothing to a key that was hit in the last 0.1 s.
   */
  hit(key: JuiceKey, x: number, y: number, strength: number | HitOptions = 1): this {
    const hit = readHit(strength, this.intensity);
    const at = { x: finite('Juice.hit: x', x), y: finite('Juice.hit: y', y) };
    startHit(this.stage, this.#particles, checkKey('hit', key), at, hit);
    return this;
  }

  /** Flashes the whole view, unless three such flashes have started in the last second. */
  screenFlash(options?: FlashOptions): this {
    this.host.wake();
    if (this.intensity) this.#screenFlash.start(options);
    return this;
  }

  /** A burst of particles. A preset, by name or by default, is sized to the view. */
  burst(x: number, y: number, options: ParticleOptions | ParticlePreset = 'sparks'): this {
    const { particles, stage } = this;
    const isNamed = typeof options === 'string';
    particles.burst(
      x,
      y,
      isNamed ? { ...presetOf(options, 'Juice.burst'), scale: stage.world.unit } : options,
    );
    return this;
  }

  /** Text that pops up and floats away. Unless it has a `font` or a `scale`, it is sized to the view. */
  popup(text: string | number, x: number, y: number, options?: PopupOptions): this {
    checkObject('Juice.popup: options', options ?? {});
    this.host.wake();
    this.#popups.add(text, x, y, { scale: options?.font ? 1 : this.stage.world.unit, ...options });
    return this;
  }

  /** Puts the parts in the stage's list. Those that show can tint pictures, so they draw with `g` and not a brush. */
  #addParts(g: () => Graphics): void {
    const { effects } = this.stage;
    const [particles, popups, flash] = [this.#particles, this.#popups, this.#screenFlash];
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
      draw: () => popups.draw(g()),
      clear: () => popups.clear(),
    });
    effects.add({
      clock: 'real',
      space: 'view',
      layer: 'text',
      isActive: () => flash.active,
      update: (dt) => flash.update(dt),
      draw: () => {
        flash.intensity = Math.min(this.intensity, 1);
        flash.draw(g());
      },
      clear: () => flash.clear(),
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
function facadeOf(host: Host, given: Graphics): () => Graphics {
  const context = host instanceof ContextHost ? host.context : undefined;
  const g = context ? new CanvasGraphics(context) : (host as GraphicsHost).g;
  return () => {
    g.restoreState();
    if (context) g.smooth = context.imageSmoothingEnabled && given.smooth !== false;
    return g;
  };
}
