import { checkObject, elapsed, finite, positive, reject } from '../../math/check.js';
import { type Color, packColor } from '../../math/color.js';
import { checkFields } from '../../math/spelling.js';
import { readSpring } from '../spring-settings.js';
import type { Target } from './access.js';
import {
  checkKey,
  checkKeyName,
  checkTarget,
  checkTiming,
  checkType,
  checkValues,
  checkVelocity,
  OPTIONS,
} from './arguments.js';
import { colorCurve, KeyframeCurve, linear, NO_MOTION, SpringCurve } from './curves.js';
import { BY, DRIVER, FADE, OFFSET, SCALE, TINT } from './kinds.js';
import { Scheduler, type TweenRequest } from './scheduler.js';
import { TweenState } from './state.js';
import type {
  KeyframeOptions,
  SpringToOptions,
  SpringTweenOptions,
  Tween,
  TweenKey,
  TweenKeyframe,
  TweenOptions,
  TweenValues,
} from './types.js';

/**
 * Animates numeric properties of any object. Drivers move a property's base to absolute values; layers ride on the
 * base, so any number may overlap and the game may keep writing. Durations are in seconds.
 *
 * A missing `r` is first set to 0; `sx`, `sy` or `alpha` to 1; `tint` to 0xffffff. Any other missing key is a compile
 * error, and throws at the call. A target is a plain object, class instance, array or typed array, and accessors work.
 * Inside a class, name the type: `tweens.to<Ship>(this, …)`.
 *
 * - A property shows its base × all its factors + all its offsets.
 * - A driver starts from the base as it is when its delay ends. It then takes its properties, and only those, from the
 *   running driver and "by" layers. A tween left with none is cancelled. Those still waiting are left alone.
 * - A "from" layer shows at the call and through its delay, unless it has `waitUntilAfterDelay` or `after`. So does
 *   the `from` of a `fade` or `tint`, unless another driver has or awaits the property.
 * - A finished "by" layer goes on showing, and is added to the base once no driver runs (an offset waits for scales
 *   too).
 * - A driver overwrites the game's writes. Under layers a write counts as a difference, or is ignored if it is not
 *   finite. `sx = -sx`, or any exact negation under a factor, turns the base round, unless a second pool has layers on
 *   that target.
 */
export class TweenPool {
  readonly #scheduler = new Scheduler();
  readonly #interpolator = this.#scheduler.interpolator;

  /** How many tweens are running, waiting or paused. */
  get size(): number {
    return this.#interpolator.size;
  }

  /**
   * Advances by `dt` seconds. If a callback throws, the update still finishes and then rethrows.
   *
   * - Any frame rate gives the same result: leftover time carries into repeats, keyframes, chains and tweens that
   *   callbacks start. Of those, any beyond 1,000 generations or 250,000 tweens in an update start at the frame's end.
   * - A tween completes in the update that reaches its duration, within 1e-9 s. A zero duration completes in the next
   *   update, even `update(0)`, and never repeats; as a yoyo it ends at home.
   * - Callbacks run in order of time; at equal times completions come before starts, then by creation. `onUpdate` runs
   *   last, once the frame's values are written, and once more just before `onComplete`. They may call anything but
   *   `update`.
   * - An ease that throws or gives no finite number goes on linearly. A frozen target, or an accessor that throws,
   *   cancels that property's tweens. These too are thrown once the update has finished.
   */
  update(dt: number): void {
    this.#scheduler.update(elapsed('TweenPool.update: dt', dt));
  }

  /** @internal The parts of an update, for taking turns with a `TimerPool`. */
  get events(): Scheduler {
    return this.#scheduler;
  }

  /** Drives properties from where they are when the delay ends to exactly `values`. */
  to<T extends object>(target: T, values: TweenValues<T>, duration: number, options?: TweenOptions): Tween {
    return this.#add({ where: 'TweenPool.to', kind: DRIVER, target, values, duration, options });
  }

  /** Drives `alpha`, or `options.key`, from `from` to `to`. It is shown within 0..1. */
  fade<T extends object>(
    target: T,
    from: number,
    to: number,
    duration: number,
    options?: TweenOptions & { key?: TweenKey<T> },
  ): Tween {
    const where = 'TweenPool.fade';
    const key = checkKeyName(where, options?.key ?? 'alpha');
    return this.#add({
      where,
      kind: DRIVER | FADE,
      target,
      values: { [key]: finite('TweenPool.fade: to', to) },
      duration,
      options,
      optionNames: OPTIONS.keyed,
      from: finite('TweenPool.fade: from', from),
    });
  }

  /**
   * Drives `tint`, or `options.key`, between colours: as a hex string if a string is there, else as 0xRRGGBB.
   *
   * Only this mixes colours, each by its opacity as in CSS; `to` takes one for a plain number. For a flash, give the
   * resting colour as a constant, since in mid-flash the property holds another.
   */
  tint<T extends object>(
    target: T,
    from: Color,
    to: Color,
    duration: number,
    options?: TweenOptions & { key?: TweenKey<T, Color> },
  ): Tween {
    const where = 'TweenPool.tint';
    const key = checkKeyName(where, options?.key ?? 'tint');
    return this.#add({
      where,
      kind: DRIVER | TINT,
      target,
      values: { [key]: packColor('TweenPool.tint: to', to) },
      duration,
      options,
      optionNames: OPTIONS.keyed,
      from: packColor('TweenPool.tint: from', from),
      curveOf: () => colorCurve,
    });
  }

  /** Drives properties to `values` on springs. Called again, it keeps their velocity. */
  springTo<T extends object>(target: T, values: TweenValues<T>, options?: SpringToOptions<T>): Tween {
    return this.#spring('TweenPool.springTo', DRIVER, target, values, options);
  }

  /** Adds `offsets`, which spring back to nothing. With a delay, they come when it ends. */
  pull<T extends object>(target: T, offsets: TweenValues<T>, options?: SpringTweenOptions): Tween {
    return this.#spring('TweenPool.pull', OFFSET, target, offsets, options);
  }

  /** Adds `offsets` at once, and eases them away. */
  moveFrom<T extends object>(
    target: T,
    offsets: TweenValues<T>,
    duration: number,
    options?: TweenOptions,
  ): Tween {
    return this.#add({
      where: 'TweenPool.moveFrom',
      kind: OFFSET,
      target,
      values: offsets,
      duration,
      options,
    });
  }

  /** Eases `offsets` in, and keeps them. */
  moveBy<T extends object>(
    target: T,
    offsets: TweenValues<T>,
    duration: number,
    options?: TweenOptions,
  ): Tween {
    return this.#add({ where: 'TweenPool.moveBy', kind: BY, target, values: offsets, duration, options });
  }

  /** As `moveFrom`, in radians. A number means `{r: angle}`. */
  rotateFrom<T extends object>(
    target: T,
    angle: number | TweenValues<T>,
    duration: number,
    options?: TweenOptions,
  ): Tween {
    return this.#add({
      where: 'TweenPool.rotateFrom',
      kind: OFFSET,
      target,
      values: rotationValues(angle),
      duration,
      options,
    });
  }

  /** As `moveBy`, in radians. A number means `{r: angle}`. */
  rotateBy<T extends object>(
    target: T,
    angle: number | TweenValues<T>,
    duration: number,
    options?: TweenOptions,
  ): Tween {
    return this.#add({
      where: 'TweenPool.rotateBy',
      kind: BY,
      target,
      values: rotationValues(angle),
      duration,
      options,
    });
  }

  /** Multiplies by `factor` at once, and eases that away. A number means `{sx: factor, sy: factor}`. */
  scaleFrom<T extends object>(
    target: T,
    factor: number | TweenValues<T>,
    duration: number,
    options?: TweenOptions,
  ): Tween {
    return this.#add({
      where: 'TweenPool.scaleFrom',
      kind: SCALE,
      target,
      values: scaleValues(factor),
      duration,
      options,
    });
  }

  /** Eases `factor` in, and keeps it. A number means `{sx: factor, sy: factor}`. */
  scaleBy<T extends object>(
    target: T,
    factor: number | TweenValues<T>,
    duration: number,
    options?: TweenOptions,
  ): Tween {
    return this.#add({
      where: 'TweenPool.scaleBy',
      kind: SCALE | BY,
      target,
      values: scaleValues(factor),
      duration,
      options,
    });
  }

  /**
   * Goes through `frames` in turn, as one tween. Offsets and factors count from none, not from the last frame. The
   * last is kept. If they return to none, they ride on through a new driver or `setBase`.
   */
  keyframes<T extends object>(
    target: T,
    frames: readonly TweenKeyframe<T>[],
    options?: KeyframeOptions,
  ): Tween {
    const where = 'TweenPool.keyframes';
    const mode = options?.mode ?? 'to';
    const kind = kindOfMode(where, mode);
    if (!Array.isArray(frames)) reject(`${where}: frames`, frames, 'an array');
    const ends: Record<string, number> = {};
    const curves = new Map<string, KeyframeCurve>();
    let start = 0;
    for (const [i, frame] of frames.entries()) {
      const what = `${where}: frames[${i}]`;
      checkFields(what, frame, ['values', 'duration', 'ease']);
      const { values, duration, ease = options?.ease ?? linear } = frame;
      finite(`${what}.duration`, duration, 0);
      if (typeof ease !== 'function') reject(`${what}.ease`, ease, 'a function');
      for (const key of checkValues(where, target, values, DRIVER)) {
        const curve = curves.get(key) ?? new KeyframeCurve();
        ends[key] = values[key];
        curve.frames.push({ start, duration, to: ends[key], ease });
        curves.set(key, curve);
      }
      start += duration;
    }
    return this.#add({
      where,
      kind,
      target,
      values: ends,
      duration: start,
      options,
      optionNames: OPTIONS.keyframes,
      curveOf: (key) => curves.get(key),
    });
  }

  /** The target's tweens, or those of one name, oldest first. */
  list(target: object, name?: string): Tween[] {
    return this.#find('TweenPool.list', target, name);
  }

  /**
   * Cancels the target's tweens, or those of one name. Effects go home; the rest stays where it is. It calls nothing,
   * and cancels the tweens that wait `after` them. An effect is what would have ended at none: a "from" layer, a
   * `pull`, a yoyo, or keyframes that return.
   */
  cancel(target: object, name?: string): void {
    this.#scheduler.cancel(this.#find('TweenPool.cancel', target, name));
  }

  /** Takes the target's tweens, or those of one name, to their ends, and calls `onComplete`. */
  finish(target: object, name?: string): void {
    this.#scheduler.finish(this.#find('TweenPool.finish', target, name));
  }

  /** Cancels every tween. */
  clear(): void {
    this.#scheduler.cancel(this.#interpolator.list());
  }

  /** Frees recycled storage, as after a burst of tweens. Inside a callback it does nothing. */
  trim(): void {
    if (!this.#scheduler.busy) this.#interpolator.shrink();
  }

  /** A property without the layers that ride on it. */
  base<T extends object>(target: T, key: TweenKey<T>): number {
    checkTarget('TweenPool.base', target);
    checkKeyName('TweenPool.base', key);
    const base = this.#scheduler.guard(() => this.#interpolator.base(target, key as string));
    return base ?? (checkKey('TweenPool.base', target, key as string, DRIVER) as number);
  }

  /** Assigns properties during an effect. It stops their running drivers and "by" layers; other layers ride on. */
  setBase<T extends object>(target: T, values: TweenValues<T>): void {
    const keys = checkValues('TweenPool.setBase', target, values, DRIVER);
    this.#scheduler.guard(() => {
      for (const key of keys)
        this.#interpolator.setBase(target as Target, key, (values as Target)[key] as number);
    });
  }

  #find(where: string, target: object, name: string | undefined): TweenState[] {
    checkTarget(where, target);
    checkType(where, 'name', name, 'string');
    return this.#interpolator.targets.list(target, name);
  }

  #spring(
    where: string,
    kind: number,
    target: object,
    values: object,
    options: SpringTweenOptions & { velocity?: object } = {},
  ): Tween {
    checkObject(`${where}: options`, options);
    const isDriver = kind === DRIVER;
    const { epsilon = isDriver ? undefined : NO_MOTION, velocity = {} } = options;
    const { k, d } = readSpring(where, options, 10);
    if (epsilon !== undefined) positive(`${where}: epsilon`, epsilon);
    if (isDriver) checkVelocity(where, velocity, values);
    const speeds = new Map(isDriver ? Object.entries(velocity) : []);
    // The duration is found when the spring starts, from how far it then has to go.
    return this.#add({
      where,
      kind,
      target,
      values,
      duration: 0,
      options: { ...options, waitUntilAfterDelay: !!options.delay },
      optionNames: isDriver ? OPTIONS.springTo : OPTIONS.spring,
      curveOf: (key) => new SpringCurve(k, d, epsilon, speeds.get(key)),
    });
  }

  #add(request: TweenRequest): Tween {
    const { where, kind, target, values, duration, options = {}, optionNames = OPTIONS.eased } = request;
    const keys = checkValues(where, target, values, kind);
    checkTiming(where, duration, options, this.#scheduler);
    if (request.options) checkFields(where, options, optionNames);
    const tween = new TweenState(kind, options);
    this.#scheduler.add(tween, keys, request);
    return tween;
  }
}

function kindOfMode(where: string, mode: string): number {
  if (mode === 'to') return DRIVER;
  if (mode === 'move') return BY;
  if (mode === 'scale') return SCALE | BY;
  return reject(`${where}: mode`, mode, "'to', 'move' or 'scale'", 'string');
}

function rotationValues(angle: number | object): object {
  return typeof angle === 'number' ? { r: angle } : angle;
}

function scaleValues(factor: number | object): object {
  return typeof factor === 'number' ? { sx: factor, sy: factor } : factor;
}
