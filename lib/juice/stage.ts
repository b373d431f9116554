import { Camera } from '../effects/camera.js';
import { type Comfort, comfortOf } from '../effects/comfort.js';
import { Random } from '../math/random.js';
import { Clock } from '../time/clock.js';
import { Cooldowns } from './cooldowns.js';
import { type Effect, Effects } from './effects.js';
import { type JuiceKey, type Pose, Reaction, Reactions } from './reactions.js';
import { type Viewport, World } from './world.js';

/** Options for `Juice` and `JuiceCore`. */
export interface JuiceOptions {
  /** Makes shake and particles repeatable. */
  seed?: number | string;
  comfort?: Comfort;
}

/** @internal The names in `JuiceOptions`. */
export const JUICE_OPTIONS = ['seed', 'comfort'];

/** @internal What the stage needs of its host. */
export interface StageHost extends Viewport {
  /** Hears that something may be about to start. */
  wake(): void;
}

/** @internal All that one Juice has running, and its time. `JuiceCore` puts effects on it, and a host shows it. */
export class Stage {
  readonly comfort: Comfort;
  readonly random: Random;
  readonly camera: Camera;
  readonly world: World;
  readonly clock = new Clock();
  readonly effects = new Effects();
  readonly reactions = new Reactions();
  readonly cooldowns = new Cooldowns();
  intensity = 1;
  /** Real seconds since the last frame that began in a hit-stop. */
  sinceStop = Infinity;
  readonly host: StageHost;
  #wasBusy = false;

  constructor(host: StageHost, options: JuiceOptions) {
    this.host = host;
    this.comfort = comfortOf('Juice', options.comfort);
    this.random = new Random(options.seed);
    const camera = new Camera(600, 450, { seed: this.random.int(0, 1e9), comfort: this.comfort });
    // The game may have a tiled floor.
    camera.roll = 0;
    this.camera = camera;
    this.world = new World(host, camera);
    this.effects.add(this.reactions);
    this.effects.add(this.cooldowns);
    this.effects.add({
      clock: 'effect',
      isActive: () => !camera.resting,
      update: (dt) => camera.update(dt),
      clear: () => camera.reset(),
    });
  }

  /** Whether anything moves or waits, or did until this frame. */
  get active(): boolean {
    return this.#wasBusy || this.#busy;
  }

  get #busy(): boolean {
    return this.effects.active || this.clock.altered;
  }

  add(effect: Effect): void {
    this.host.wake();
    this.effects.add(effect);
  }

  /** A key's springs and flash, which are about to be set going. */
  react(key: JuiceKey): Reaction {
    const reaction = this.reactions.get(key) ?? new Reaction();
    this.host.wake();
    this.reactions.set(key, reaction);
    return reaction;
  }

  /** Writes a reaction as it is shown, with intensity and comfort. */
  pose(reaction: Reaction, out: Pose): Pose {
    const { intensity, comfort } = this;
    return reaction.pose(out, intensity * comfort.motion, Math.min(intensity, 1) * comfort.flash);
  }

  /** Takes real seconds, and returns game seconds. */
  advance(realDt: number): number {
    const { clock, effects } = this;
    const gameDt = clock.advance(realDt);
    this.#wasBusy = this.#busy;
    this.sinceStop = clock.frozen ? 0 : this.sinceStop + clock.realDt;
    effects.update('real', clock.realDt);
    effects.update('effect', clock.effectDt);
    effects.update('game', gameDt);
    return gameDt;
  }

  /** Puts one key at rest. */
  rest(key: JuiceKey): void {
    this.reactions.delete(key);
    this.cooldowns.forget(key);
  }

  reset(): void {
    this.effects.clear();
    this.clock.reset();
    this.#wasBusy = false;
  }
}
