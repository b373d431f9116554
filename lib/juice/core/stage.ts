import type { Brush } from '../../effects/brush.js';
import { Camera } from '../../effects/camera.js';
import { type Comfort, comfortOf } from '../../effects/comfort.js';
import { checkCallback, elapsed, finite } from '../../math/check.js';
import { nextSeed, type Rolls, rollsOf } from '../../math/generator.js';
import { checkName } from '../../math/spelling.js';
import { warnOfError } from '../../math/warn.js';
import { Clock } from '../../time/clock.js';
import { Cooldowns } from './cooldowns.js';
import { Drawings, type Layer, WORLD_LAYERS } from './drawings.js';
import { Driven } from './driven.js';
import { FlashLimit } from './flash-limit.js';
import type { Host } from './host.js';
import { type JuiceKey, type Pose, Reaction } from './reactions.js';
import { Schedule } from './schedule.js';
import type { Surface } from './step.js';
import { StopLimit } from './stop-limit.js';
import type { Shape } from './thing.js';
import { type Look, World } from './world.js';

/** Options for every `Juice`. */
export interface JuiceOptions {
  /** Makes shake and particles repeatable. */
  seed?: number | string;
  comfort?: Comfort;
  /** In the pixel look, effects are squares on the game's own grid. The default, `'auto'`, goes by how the game draws. */
  look?: Look;
  /** Gives the shape of a thing that is played on, where it has none that can be read. `undefined` reads it as usual. */
  locate?(thing: JuiceKey): Shape | undefined;
}

/** @internal The names in `JuiceOptions`. */
export const JUICE_OPTIONS = ['seed', 'comfort', 'look', 'locate'];

/** Only a step that keeps asking for more, with no delay, comes to this many. It would hang the game. */
const MOST_AT_ONCE = 20_000;

/** @internal Takes the place of a stage's time while that is held. */
interface Hold {
  /** Gets the real seconds of each frame. */
  onFrame(seconds: number): void;
  onReset(): void;
}

/** @internal All that one Juice has running, and its time. A `Player` puts effects on it, and a host shows it. */
export class Stage {
  readonly host: Host;
  readonly comfort: Comfort;
  readonly roll: Rolls;
  readonly camera: Camera;
  readonly world: World;
  readonly locate: JuiceOptions['locate'];
  readonly clock = new Clock();
  readonly drawings = new Drawings((error) => this.fault(error));
  /** Those of each key that moves or flashes. */
  readonly reactions = new Map<JuiceKey, Reaction>();
  readonly cooldowns = new Cooldowns();
  readonly schedule = new Schedule();
  /** What waits for the start of the next frame. */
  readonly nextFrame: (() => void)[] = [];
  readonly driven = new Driven();
  readonly flashLimit = new FlashLimit(() => this.realTime);
  readonly stopLimit = new StopLimit();
  intensity = 1;
  /** Real seconds so far, and the plays since they last advanced. */
  realTime = 0;
  plays = 0;
  /** Whether any step that is installed reworks the game's picture. */
  mayRework = false;
  /** The tuner sets these: to hold the game as in a pause, and to hear of each thing that dies. */
  hold: Hold | undefined;
  onBury: ((key: JuiceKey) => void) | undefined;
  /** The stage whose drawings, poses and shake the host shows. With none, the game shows and runs with no juice. */
  #shown: Stage | undefined = this;
  #burstRoll: Rolls | undefined;
  #hadEffects = false;
  /** Errors that wait to be thrown until the work under way is done, and how deep that is nested. */
  readonly #errors: unknown[] = [];
  #depth = 0;
  #isDriving = false;

  /** A spare stage is given the `world` of the game's. */
  constructor(host: Host, { look = 'auto', locate, comfort, seed }: JuiceOptions, world?: World) {
    checkName('Juice: look', look, ['auto', 'smooth', 'pixel']);
    checkCallback('Juice: locate', locate);
    this.host = host;
    this.locate = locate;
    this.comfort = comfortOf('Juice', comfort);
    this.roll = rollsOf(seed);
    this.camera = new Camera(600, 450, { seed: nextSeed(this.roll), comfort: this.comfort });
    this.world = world ?? new World(host, this.camera, look);
  }

  /** Whether any effect moves or waits, or did until this frame. A host shows it for just that long. */
  get hasEffects(): boolean {
    return this.#hadEffects || this.isBusy || this.clock.altered || !!this.hold;
  }

  /** The same, or for a pool that it drives. */
  get active(): boolean {
    return this.hasEffects || this.driven.active;
  }

  /** What it drives may start without a word, and so always needs them. */
  get needsFrames(): boolean {
    return this.hasEffects || this.driven.size > 0;
  }

  /** Whether this frame began in a hit-stop, or is held. */
  get frozen(): boolean {
    return this.clock.frozen || !!this.hold;
  }

  get isBusy(): boolean {
    const { drawings, reactions, cooldowns, schedule, camera } = this;
    return (
      drawings.active ||
      reactions.size > 0 ||
      cooldowns.active ||
      schedule.active ||
      this.nextFrame.length > 0 ||
      !camera.resting
    );
  }

  /** Gives `juice.burst` numbers of its own, so that a burst does not change the recipes that follow it. */
  burstRoll(): Rolls {
    this.#burstRoll ??= rollsOf(nextSeed(this.roll));
    return this.#burstRoll;
  }

  /** A key's springs and flash, which are about to be set going. */
  react(key: JuiceKey): Reaction {
    const reaction = this.reactions.get(key) ?? new Reaction();
    this.host.wake?.();
    this.reactions.set(key, reaction);
    return reaction;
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
    this.onBury?.(key);
  }

  reset(): void {
    this.hold?.onReset();
    for (const part of [this.schedule, this.drawings, this.reactions, this.cooldowns]) part.clear();
    this.nextFrame.length = 0;
    this.driven.reset();
    this.camera.reset();
    this.clock.reset();
    this.#hadEffects = false;
    this.host.wasReset?.();
  }

  /** Takes real seconds, and returns game seconds. */
  advance(realDt: number): number {
    const seconds = elapsed('Juice.update: dt', realDt);
    if (this.#isDriving)
      throw new TypeError('Juice.update: called from a callback; call it once, from the loop');
    this.plays = 0;
    if (this.hold) {
      this.hold.onFrame(seconds);
      return 0;
    }
    if (!this.#shown) this.clock.reset();
    return this.thenThrow(() => {
      const gameDt = this.#advanceEffects(seconds);
      this.#isDriving = true;
      try {
        this.driven.update(gameDt, (work) => this.#runGamesCode(work));
      } finally {
        this.#isDriving = false;
      }
      return gameDt;
    });
  }

  /** Runs the steps that are due. One that throws does not stop the others. */
  runDue(): void {
    this.thenThrow(() => {
      for (let run = this.schedule.takeDue(), count = 1; run; run = this.schedule.takeDue(), count++) {
        const task = run;
        this.attempt(() => {
          finite('Juice: the number of steps at one moment', count, 0, MOST_AT_ONCE);
          task();
        });
      }
    });
  }

  /** Does one part of an effect. If that throws, the others go on. */
  attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.fault(error);
    }
  }

  /** Hears that a step or its drawing has thrown, and has been dropped. */
  fault(error: unknown): void {
    if (this.host.isStrict) this.#errors.push(error);
    else warnOfError('Juice: a step was left out.', error);
  }

  // What a host shows.

  /** Has the host show another stage in place of this one, or with none, no juice at all. */
  showInstead(stage: Stage | undefined): void {
    this.#shown = stage;
    this.camera.standIn = stage === this ? undefined : (stage?.camera ?? new Camera(1, 1, { seed: 0 }));
  }

  get shown(): Stage | undefined {
    return this.#shown;
  }

  /** Writes how a key is displaced, with intensity and comfort. At rest it has no pose. */
  poseOf(key: JuiceKey, out: Pose): Pose | undefined {
    const { intensity, comfort } = this;
    return this.#shown?.reactions
      .get(key)
      ?.pose(out, intensity * comfort.motion, Math.min(intensity, 1) * comfort.flash);
  }

  /** Draws all that is in the `world`, or one layer of the view. The host has set the transform for that. */
  draw(what: 'world' | Layer, brush: Brush): void {
    for (const layer of what === 'world' ? WORLD_LAYERS : [what]) this.#shown?.drawings.draw(layer, brush);
  }

  rework(surface: Surface): void {
    this.#shown?.drawings.rework(surface);
  }

  #advanceEffects(seconds: number): number {
    const { clock, schedule, reactions } = this;
    const frozen = clock.stopLeft > 0;
    let [left, gameDt] = [seconds, 0];
    this.#hadEffects = this.isBusy;
    for (const run of this.nextFrame.splice(0)) schedule.add(0, run);
    this.runDue();
    // The frame is cut at each step that falls due in it, so that the step starts at its own moment.
    do {
      const part = clock.realTimeFor(schedule.next, left);
      gameDt += clock.advance(part);
      if (!clock.paused) this.realTime += part;
      // Effect time slows and pauses with the game, but runs through a hit-stop.
      const dt = clock.effectDt;
      for (const [key, reaction] of reactions) if (!reaction.update(dt)) reactions.delete(key);
      this.cooldowns.update(part);
      this.camera.update(dt);
      this.drawings.update(dt, part);
      schedule.update(dt);
      this.runDue();
      left -= part;
    } while (left > 0);
    clock.realDt = seconds;
    clock.frozen = frozen;
    return gameDt;
  }

  /** An error of the game's own is never hidden. */
  #runGamesCode(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (this.host.report) this.host.report(error);
      else this.#errors.push(error);
    }
  }

  /** Does `work`, and then throws the first error that waits, unless that would cut other work short. */
  thenThrow<T>(work: () => T): T {
    let result: T;
    this.#depth++;
    try {
      result = work();
    } finally {
      this.#depth--;
    }
    if (this.#errors.length && !this.#depth) throw this.#errors.splice(0)[0];
    return result;
  }
}
