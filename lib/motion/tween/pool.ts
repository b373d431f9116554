import { checkObject, elapsed, finite, positive, reject } from '../../math/check.js';
import { type Color, packColor } from '../../math/color.js';
import { checkOptions } from '../../math/warn.js';
import {
  checkKey,
  checkKeyName,
  checkTarget,
  checkTiming,
  checkType,
  checkValues,
  OPTIONS,
} from './arguments.js';
import { type Curve, colorCurve, KeyframeCurve, linear, SpringCurve } from './curves.js';
import { BY, DRIVER, FADE, SCALE, TINT } from './kinds.js';
import { Run } from './run.js';
import type { Target } from './subjects.js';
import { Timeline } from './timeline.js';
import type {
  KeyframeOptions,
  SpringTweenOptions,
  Tween,
  TweenKey,
  TweenKeyframe,
  TweenOptions,
  TweenValues,
} from './types.js';

/**
 * Animates numeric properties of any object. Drivers move a property's base to absolute values; layers ride
 * on the base, so any number may overlap and the game may keep writing. Durations are in seconds.
 *
 * A missing `r` is first set to 0; `sx`, `sy` or `alpha` to 1; `tint` to 0xffffff.
 */
export class TweenPool {
  readonly #timeline = new Timeline();
  readonly #stage = this.#timeline.stage;

  /** How many tweens are running, waiting or paused. */
  get size(): number {
    return this.#stage.size;
  }

  /** Advances by `dt` seconds. If a callback throws, the update still finishes and then rethrows. */
  update(dt: number): void {
    this.#timeline.update(elapsed('TweenPool.update: dt', dt));
  }

  /** @internal The parts of an update, for taking turns with a `TimerPool`. */
  get events(): Timeline {
    return this.#timeline;
  }

  /** Drives properties from where they are when the delay ends to exactly `values`. */
  to<T extends object>(target: T, values: TweenValues<T>, duration: number, options?: TweenOptions): Tween {
    return this.#add('TweenPool.to', DRIVER, target, values, duration, options);
  }

  /** Drives `alpha`, or `options.key`, from `from` to `to`. It is shown within 0..1. */
  fade<T extends object>(
    target: T,
    from: number,
    to: number,
    duration: number,
    options?: TweenOptions & { key?: TweenKey<T> },
  ): Tween {
    const values = {
      [checkKeyName('TweenPool.fade', options?.key ?? 'alpha')]: finite('TweenPool.fade: to', to),
    };
    return this.#add(
      'TweenPool.fade',
      DRIVER | FADE,
      target,
      values,
      duration,
      options,
      undefined,
      finite('TweenPool.fade: from', from),
    );
  }

  /** Drives `tint`, or `options.key`, between colours: as a hex string if a string is there, else as 0xRRGGBB. */
  tint<T extends object>(
    target: T,
    from: Color,
    to: Color,
    duration: number,
    options?: TweenOptions & { key?: TweenKey<T, Color> },
  ): Tween {
    const values = {
      [checkKeyName('TweenPool.tint', options?.key ?? 'tint')]: packColor('TweenPool.tint: to', to),
    };
    return this.#add(
      'TweenPool.tint',
      DRIVER | TINT,
      target,
      values,
      duration,
      options,
      () => colorCurve,
      packColor('TweenPool.tint: from', from),
    );
  }

  /** Drives properties to `values` on springs. Called again, it keeps their velocity. */
  springTo<T extends object>(target: T, values: TweenValues<T>, options?: SpringTweenOptions): Tween {
    return this.#spring('TweenPool.springTo', DRIVER, target, values, options);
  }

  /** Adds `offsets`, which spring back to nothing. With a delay, they come when it ends. */
  pull<T extends object>(target: T, offsets: TweenValues<T>, options?: SpringTweenOptions): Tween {
    return this.#spring('TweenPool.pull', 0, target, offsets, options);
  }

  /** Adds `offsets` at once, and eases them away. */
  moveFrom<T extends object>(
    target: T,
    offsets: TweenValues<T>,
    duration: number,
    options?: TweenOptions,
  ): Tween {
    return this.#add('TweenPool.moveFrom', 0, target, offsets, duration, options);
  }

  /** Eases `offsets` in, and keeps them. */
  moveBy<T extends object>(
    target: T,
    offsets: TweenValues<T>,
    duration: number,
    options?: TweenOptions,
  ): Tween {
    return this.#add('TweenPool.moveBy', BY, target, offsets, duration, options);
  }

  /** As `moveFrom`, in radians. A number means `{r: angle}`. */
  rotateFrom<T extends object>(
    target: T,
    angle: number | TweenValues<T>,
    duration: number,
    options?: TweenOptions,
  ): Tween {
    return this.#add('TweenPool.rotateFrom', 0, target, turn(angle), duration, options);
  }

  /** As `moveBy`, in radians. A number means `{r: angle}`. */
  rotateBy<T extends object>(
    target: T,
    angle: number | TweenValues<T>,
    duration: number,
    options?: TweenOptions,
  ): Tween {
    return this.#add('TweenPool.rotateBy', BY, target, turn(angle), duration, options);
  }

  /** Multiplies by `factor` at once, and eases that away. A number means `{sx: factor, sy: factor}`. */
  scaleFrom<T extends object>(
    target: T,
    factor: number | TweenValues<T>,
    duration: number,
    options?: TweenOptions,
  ): Tween {
    return this.#add('TweenPool.scaleFrom', SCALE, target, zoom(factor), duration, options);
  }

  /** Eases `factor` in, and keeps it. A number means `{sx: factor, sy: factor}`. */
  scaleBy<T extends object>(
    target: T,
    factor: number | TweenValues<T>,
    duration: number,
    options?: TweenOptions,
  ): Tween {
    return this.#add('TweenPool.scaleBy', SCALE | BY, target, zoom(factor), duration, options);
  }

  /** Goes through `frames` in turn, as one tween. Offsets and factors count from none, not from the last frame. */
  keyframes<T extends object>(
    target: T,
    frames: readonly TweenKeyframe<T>[],
    options?: KeyframeOptions,
  ): Tween {
    const where = 'TweenPool.keyframes';
    const mode = options?.mode ?? 'to';
    const kind =
      mode === 'to'
        ? DRIVER
        : mode === 'move'
          ? BY
          : mode === 'scale'
            ? SCALE | BY
            : reject(`${where}: mode`, mode, "'to', 'move' or 'scale'", 'string');
    if (!Array.isArray(frames)) reject(`${where}: frames`, frames, 'an array');
    const ends: Record<string, number> = {};
    const curves = new Map<string, KeyframeCurve>();
    let start = 0;
    for (const [i, frame] of frames.entries()) {
      const what = `${where}: frames[${i}]`;
      checkOptions(`${where}: a frame`, checkObject(what, frame), ['values', 'duration', 'ease']);
      const { values, duration, ease = options?.ease ?? linear } = frame;
      finite(`${what}.duration`, duration, 0);
      if (typeof ease !== 'function') reject(`${what}.ease`, ease, 'a function');
      for (const key of checkValues(where, target, values, 0)) {
        const curve = curves.get(key) ?? new KeyframeCurve();
        ends[key] = values[key];
        curve.steps.push({ start, duration, to: ends[key], ease });
        curves.set(key, curve);
      }
      start += duration;
    }
    return this.#add(
      where,
      kind,
      target,
      ends,
      start,
      options,
      (key) => curves.get(key),
      NaN,
      OPTIONS.keyframes,
    );
  }

  /** The target's tweens, or those of one name, oldest first. */
  list(target: object, name?: string): Tween[] {
    return this.#find('TweenPool.list', target, name);
  }

  /** Cancels the target's tweens, or those of one name. Effects go home; the rest stays where it is. */
  cancel(target: object, name?: string): void {
    this.#timeline.cancel(this.#find('TweenPool.cancel', target, name));
  }

  /** Takes the target's tweens, or those of one name, to their ends, and calls `onComplete`. */
  finish(target: object, name?: string): void {
    this.#timeline.finish(this.#find('TweenPool.finish', target, name));
  }

  /** Cancels every tween. */
  clear(): void {
    this.#timeline.cancel(this.#stage.owner.filter((run) => !!run).sort((a, b) => a.serial - b.serial));
  }

  /** Frees recycled storage, as after a burst of tweens. Inside a callback it does nothing. */
  trim(): void {
    if (!this.#timeline.depth) this.#stage.shrink();
  }

  /** A property without the layers that ride on it. */
  base<T extends object>(target: T, key: TweenKey<T>): number {
    checkTarget('TweenPool.base', target);
    checkKeyName('TweenPool.base', key);
    const base = this.#timeline.guard(() => this.#stage.base(target, key as string));
    return base ?? (checkKey('TweenPool.base', target, key as string, 0) as number);
  }

  /** Assigns properties during an effect. It stops their running drivers and "by" layers; other layers ride on. */
  setBase<T extends object>(target: T, values: TweenValues<T>): void {
    const keys = checkValues('TweenPool.setBase', target, values, 0);
    this.#timeline.guard(() => {
      for (const key of keys) this.#stage.setBase(target as Target, key, (values as Target)[key] as number);
    });
  }

  #find(where: string, target: object, name: string | undefined): Run[] {
    checkTarget(where, target);
    checkType(where, 'name', name, 'string');
    return this.#stage.subjects.list(target, name);
  }

  #spring(
    where: string,
    kind: number,
    target: object,
    values: object,
    options: SpringTweenOptions = {},
  ): Tween {
    checkObject(`${where}: options`, options);
    const { k = 100, d = 10, epsilon = 1e-6 } = options;
    positive(`${where}: k`, k);
    positive(`${where}: d`, d);
    positive(`${where}: epsilon`, epsilon);
    const waitUntilAfterDelay = !!options.delay;
    return this.#add(
      where,
      kind,
      target,
      values,
      0,
      { ...options, waitUntilAfterDelay },
      () => new SpringCurve(k, d, epsilon),
      NaN,
      OPTIONS.spring,
    );
  }

  #add(
    where: string,
    kind: number,
    target: object,
    values: object,
    duration: number,
    options: TweenOptions = {},
    curveOf?: (key: string) => Curve | undefined,
    from = NaN,
    known?: string[],
  ): Tween {
    const timeline = this.#timeline;
    const keys = checkValues(where, target, values, kind);
    checkTiming(where, duration, options, timeline);
    checkOptions(where, options, known ?? (kind & (FADE | TINT) ? OPTIONS.keyed : OPTIONS.eased));
    const run = new Run(kind, options);
    const order = {
      target: target as Target,
      keys,
      values: values as Target,
      duration,
      options,
      curveOf,
      from,
    };
    timeline.guard(timeline.add, run, order);
    return run;
  }
}

function turn(angle: number | object): object {
  return typeof angle === 'number' ? { r: angle } : angle;
}

function zoom(factor: number | object): object {
  return typeof factor === 'number' ? { sx: factor, sy: factor } : factor;
}
