import { Camera } from '../effects/camera.js';
import { type Comfort, comfortOf } from '../effects/comfort.js';
import type { AnyCanvas, Context2D } from '../graphics/scratch.js';
import type { Affine } from '../math/affine.js';
import type { Box } from '../math/box.js';
import { checkCallback, elapsed } from '../math/check.js';
import { nextSeed, type Rolls, rollsOf } from '../math/generator.js';
import { checkName } from '../math/spelling.js';
import { warnOfError } from '../math/warn.js';
import { Clock } from '../time/clock.js';
import { Cooldowns } from './cooldowns.js';
import { type Effect, Effects } from './effects.js';
import { type JuiceKey, type Pose, Reaction, Reactions } from './reactions.js';
import type { Outline, Picture, Shape } from './recipes/thing.js';
import { Schedule } from './schedule.js';
import { type Viewport, World } from './world.js';

/** Options for `Juice` and `JuiceCore`. */
export interface JuiceOptions {
  /** Makes shake and particles repeatable. */
  seed?: number | string;
  comfort?: Comfort;
  /** In the pixel look, effects are squares on the game's own grid. The default, `'auto'`, goes by how the game draws. */
  look?: 'auto' | 'smooth' | 'pixel';
  /** Gives the shape of a thing that is played on, where it has none that can be read. `undefined` reads it as usual. */
  locate?(thing: JuiceKey): Shape | undefined;
}

/** @internal The names in `JuiceOptions`. */
export const JUICE_OPTIONS = ['seed', 'comfort', 'look', 'locate'];

/** @internal What the stage needs of its host. */
export interface StageHost extends Viewport {
  /** Where the game's picture is. A host with none shows nothing. */
  readonly canvas: AnyCanvas | undefined;
  /** The canvas that is in the page, where `canvas` may be a copy of it. */
  readonly shown?: HTMLCanvasElement;
  /** Whether the game draws pixel art. */
  readonly isPixelated: boolean;
  /** False where an image from another origin cannot be drawn. */
  readonly drawsTainted: boolean;
  /** What the game was seen to draw for a thing, on a host that watches. */
  pictureOf?(
    thing: JuiceKey,
    options: { key?: JuiceKey; box?: Shape },
    outline: Outline,
  ): Picture | undefined;
  /** The colour behind a box, on a host that can tell without reading pixels. */
  groundOf?(box: Box): number | undefined;
  /** Hears that a thing has died, and left a ghost or shards. */
  buried?(key: JuiceKey): void;
  /** Whether it stands in for a real one, in a test. Then a fault in an effect throws, and any object is a thing. */
  readonly isHeadless?: boolean;
  /** On a host that borrows the page's time: the seconds that it owes, and how many more recipes may stop it for. */
  readonly owed?: number;
  readonly stopRoom?: number;
  /** Hears that something may be about to start. */
  wake(): void;
}

/** @internal One of the game's canvases, and where Juice may paint on it until the game next draws. */
export interface Sheet {
  readonly canvas: AnyCanvas;
  /** The canvas's own, or that of a cover which lies on it. */
  readonly context: Context2D;
  /** A copy of the game's frame. It is read only if there is a cover. */
  readonly pixels?: AnyCanvas;
}

/** @internal All that one Juice has running, and its time. `JuiceCore` puts effects on it, and a host shows it. */
export class Stage {
  readonly comfort: Comfort;
  readonly roll: Rolls;
  readonly camera: Camera;
  readonly world: World;
  readonly clock = new Clock();
  readonly effects = new Effects();
  readonly reactions = new Reactions();
  readonly cooldowns = new Cooldowns();
  readonly schedule = new Schedule();
  readonly options: JuiceOptions;
  intensity = 1;
  /** Whether the tuner holds it. */
  isPaused = false;
  /** Real seconds so far, and the plays since they last advanced. */
  realTime = 0;
  plays = 0;
  /** Real seconds since the last frame that began in a hit-stop. */
  sinceStop = Infinity;
  readonly host: StageHost;
  /** Works on an attached game's finished picture, which `shake` has moved. `screenSteps` supplies it. */
  finish?: (sheets: Sheet[], shake: Affine) => void;
  readonly #made = new Map<unknown, unknown>();
  #wasBusy = false;

  constructor(host: StageHost, options: JuiceOptions) {
    const { look, locate } = options;
    if (look !== undefined) checkName('Juice: look', look, ['auto', 'smooth', 'pixel']);
    checkCallback('Juice: locate', locate);
    this.host = host;
    this.options = { look, locate };
    this.comfort = comfortOf('Juice', options.comfort);
    this.roll = rollsOf(options.seed);
    const camera = new Camera(600, 450, { seed: nextSeed(this.roll), comfort: this.comfort });
    // The game may have a tiled floor.
    camera.roll = 0;
    this.camera = camera;
    this.world = new World(host, camera);
    if (!host.isHeadless) this.schedule.report = (error) => warnOfError('Juice: a step was left out.', error);
    this.effects.add(this.reactions);
    this.effects.add(this.cooldowns);
    this.effects.add(this.schedule);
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

  /** The side of the game's pixel in the world, or 0 in the smooth look. */
  get grid(): number {
    const { look = 'auto' } = this.options;
    return look === 'pixel' || (look === 'auto' && this.host.isPixelated) ? this.world.pixel : 0;
  }

  /** The same for the calls that are not recipes, which follow a look only when one was passed. */
  get askedGrid(): number {
    return this.options.look ? this.grid : 0;
  }

  /** What `make` gives for this stage. It is made the first time, for state that only some effects need. */
  one<T>(make: (stage: Stage) => T): T {
    if (!this.#made.has(make)) this.#made.set(make, make(this));
    return this.#made.get(make) as T;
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
    const { clock, effects, schedule } = this;
    const seconds = elapsed('Juice.update: dt', realDt);
    const frozen = clock.stopLeft > 0;
    let [left, gameDt] = [seconds, 0];
    this.#wasBusy = effects.active;
    this.plays = 0;
    // The frame is cut at each step that falls due in it, so that the step starts at its own moment.
    do {
      const part = clock.realTimeFor(schedule.next, left);
      gameDt += clock.advance(part);
      if (!clock.paused) this.realTime += part;
      effects.update('real', part);
      effects.update('effect', clock.effectDt);
      schedule.runDue();
      left -= part;
    } while (left > 0);
    clock.realDt = seconds;
    clock.frozen = frozen;
    this.sinceStop = frozen ? 0 : this.sinceStop + seconds;
    effects.update('game', gameDt);
    schedule.rethrow();
    return gameDt;
  }

  /** Ends a key's springs and flash, and the steps that were to follow it. */
  release(key: JuiceKey): void {
    this.reactions.delete(key);
    this.schedule.forget(key);
  }

  /** The same for a thing that has died. */
  bury(key: JuiceKey): void {
    this.release(key);
    this.host.buried?.(key);
  }

  reset(): void {
    this.effects.clear();
    this.clock.reset();
    this.#wasBusy = false;
  }
}
