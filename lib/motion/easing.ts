// Easing curves. This file has no imports, so it can be copied alone.

/**
 * Turns the fraction of the time that has passed, 0..1, into the fraction of the way. It is defined only from 0 to 1,
 * so clamp `t` if you call one yourself.
 *
 * Every curve here is exactly 0 at t = 0 (`shakeEase`: 1) and exactly 1 at t = 1, with no jump beside either end
 * unless it is made of steps. The families that d3-ease has give the same values. A maker throws at arguments so
 * extreme that its curve would overflow.
 */
export type Ease = (t: number) => number;

function reject(what: string, value: unknown, wanted: string, type = 'number'): never {
  const actual: string = typeof value;
  const shown = actual === 'string' ? `"${value}"` : Object(value) === value ? `of type ${actual}` : value;
  throw new (actual === type ? RangeError : TypeError)(`${what} is ${String(shown)}; give ${wanted}`);
}

/** 2^(−10t), lowered and stretched to run from exactly 1 to exactly 0. */
function fade(t: number): number {
  return (2 ** (10 - 10 * t) - 1) / 1023;
}

/** A ball that falls until time 4 and lands again at 8, 10 and 11, each hop a quarter as high as the last. */
function drop(time: number): number {
  const top = time < 4 ? 0 : time < 8 ? 6 : time < 10 ? 9 : 10.5;
  const height = time < 4 ? 16 : time < 8 ? 4 : time < 10 ? 1 : 0.25;
  return 1 + ((time - top) * (time - top) - height) / 16;
}

/** Constant speed. */
export const linear: Ease = (t) => t;
/** 3t² − 2t³: starts and ends at rest. */
export const smoothstep: Ease = (t) => t * t * (3 - 2 * t);
/** 0 until the very end. */
export const stepped: Ease = (t) => (t < 1 ? 0 : 1);

// Out and InOut are spelled out, not made by toOut and toInOut: closures of one maker share a call site,
// which keeps the engine from inlining the curve, and it then allocates for every number passed.

/** t². */
export const quadIn: Ease = (t) => t * t;
/** `quadIn` reflected. */
export const quadOut: Ease = (t) => 1 - quadIn(1 - t);
/** `quadIn`, then `quadOut`. */
export const quadInOut: Ease = (t) => (t < 0.5 ? quadIn(2 * t) / 2 : 1 - quadIn(2 - 2 * t) / 2);

/** t³. */
export const cubicIn: Ease = (t) => t * t * t;
/** `cubicIn` reflected. */
export const cubicOut: Ease = (t) => 1 - cubicIn(1 - t);
/** `cubicIn`, then `cubicOut`. */
export const cubicInOut: Ease = (t) => (t < 0.5 ? cubicIn(2 * t) / 2 : 1 - cubicIn(2 - 2 * t) / 2);

/** t⁴. */
export const quartIn: Ease = (t) => t * t * t * t;
/** `quartIn` reflected. */
export const quartOut: Ease = (t) => 1 - quartIn(1 - t);
/** `quartIn`, then `quartOut`. */
export const quartInOut: Ease = (t) => (t < 0.5 ? quartIn(2 * t) / 2 : 1 - quartIn(2 - 2 * t) / 2);

/** t⁵. */
export const quintIn: Ease = (t) => t * t * t * t * t;
/** `quintIn` reflected. */
export const quintOut: Ease = (t) => 1 - quintIn(1 - t);
/** `quintIn`, then `quintOut`. */
export const quintInOut: Ease = (t) => (t < 0.5 ? quintIn(2 * t) / 2 : 1 - quintIn(2 - 2 * t) / 2);

/** A quarter of a sine wave: the gentlest start. */
export const sineIn: Ease = (t) => 1 - Math.sin(((1 - t) * Math.PI) / 2);
/** `sineIn` reflected. */
export const sineOut: Ease = (t) => 1 - sineIn(1 - t);
/** `sineIn`, then `sineOut`. */
export const sineInOut: Ease = (t) => (t < 0.5 ? sineIn(2 * t) / 2 : 1 - sineIn(2 - 2 * t) / 2);

/** A quarter of a circle: slow, then vertical at the end. */
export const circIn: Ease = (t) => 1 - Math.sqrt(Math.max(0, 1 - t * t));
/** `circIn` reflected. */
export const circOut: Ease = (t) => 1 - circIn(1 - t);
/** `circIn`, then `circOut`. */
export const circInOut: Ease = (t) => (t < 0.5 ? circIn(2 * t) / 2 : 1 - circIn(2 - 2 * t) / 2);

/** Doubles ten times over. */
export const expoIn: Ease = (t) => fade(1 - t);
/** `expoIn` reflected. */
export const expoOut: Ease = (t) => 1 - expoIn(1 - t);
/** `expoIn`, then `expoOut`. */
export const expoInOut: Ease = (t) => (t < 0.5 ? expoIn(2 * t) / 2 : 1 - expoIn(2 - 2 * t) / 2);

/** Swings wider and wider, then lets go. */
export const elasticIn: Ease = (t) => t && fade(1 - t) * Math.cos(((1 - t) * 2 * Math.PI) / 0.3);
/** `elasticIn` reflected. */
export const elasticOut: Ease = (t) => 1 - elasticIn(1 - t);
/** `elasticIn`, then `elasticOut`. */
export const elasticInOut: Ease = (t) => (t < 0.5 ? elasticIn(2 * t) / 2 : 1 - elasticIn(2 - 2 * t) / 2);

/** Draws back by 10% before it goes. */
export const backIn: Ease = (t) => t * t * t + 1.70158 * t * t * (t - 1);
/** `backIn` reflected. */
export const backOut: Ease = (t) => 1 - backIn(1 - t);
/** `backIn`, then `backOut`. */
export const backInOut: Ease = (t) => (t < 0.5 ? backIn(2 * t) / 2 : 1 - backIn(2 - 2 * t) / 2);

/** t³ − t·sin(πt): draws back by 38% before it goes. */
export const extremeBackIn: Ease = (t) => t * t * t - t * Math.sin(Math.PI * (1 - t));
/** `extremeBackIn` reflected. */
export const extremeBackOut: Ease = (t) => 1 - extremeBackIn(1 - t);
/** `extremeBackIn`, then `extremeBackOut`. */
export const extremeBackInOut: Ease = (t) =>
  t < 0.5 ? extremeBackIn(2 * t) / 2 : 1 - extremeBackIn(2 - 2 * t) / 2;

/** Three growing hops, then the leap. */
export const bounceIn: Ease = (t) => 1 - drop(11 * (1 - t));
/** `bounceIn` reflected. */
export const bounceOut: Ease = (t) => 1 - bounceIn(1 - t);
/** `bounceIn`, then `bounceOut`. */
export const bounceInOut: Ease = (t) => (t < 0.5 ? bounceIn(2 * t) / 2 : 1 - bounceIn(2 - 2 * t) / 2);

/**
 * Starts at 1, swings about 1 `oscillations` times, dying away, and ends at 1. On a "from" layer, which shows amount ×
 * (1 − ease), that is a shake. The curve is 1 − 2^(−10t)·sin(2π·oscillations·t).
 */
export function shakeEase(oscillations: number): Ease {
  if (!Number.isFinite(oscillations) || Math.abs(oscillations) > 1e9) {
    reject('shakeEase: oscillations', oscillations, 'a finite number from -1e9 to 1e9');
  }
  return (t) => 1 - fade(t) * Math.sin(2 * Math.PI * oscillations * t);
}

/** `n` equal jumps, each at the end of its share of the time. */
export function steps(n: number): Ease {
  if (!Number.isInteger(n) || n < 1) reject('steps: n', n, 'a whole number of 1 or more');
  // The margin keeps a jump on its frame when frame times add up to a hair too little.
  return (t) => (t < 1 ? Math.min(Math.floor(t * n + 1e-9), n - 1) / n : 1);
}

/** An In curve that draws back first. The default `overshoot` draws back by 10%; 0 is `cubicIn`. */
export function back(overshoot = 1.70158): Ease {
  if (!Number.isFinite(overshoot)) reject('back: overshoot', overshoot, 'a finite number');
  return (t) => t * t * t + overshoot * t * t * (t - 1);
}

/**
 * An In curve that swings wider and wider. An `amplitude` below 1 counts as 1; `period` is one swing, as a
 * fraction of the duration.
 */
export function elastic(amplitude = 1, period = 0.3): Ease {
  if (!Number.isFinite(amplitude)) reject('elastic: amplitude', amplitude, 'a finite number');
  if (!Number.isFinite(period) || period < 1e-9)
    reject('elastic: period', period, 'a finite number of 1e-9 or more');
  const size = Math.max(1, amplitude);
  const phase = Math.asin(1 / size);
  return (t) =>
    t === 0 || t === 1 ? t : size * fade(1 - t) * Math.sin(phase + ((1 - t) * 2 * Math.PI) / period);
}

function checkEase(what: string, ease: Ease): void {
  if (typeof ease !== 'function') reject(what, ease, 'an easing function, such as quadIn', 'function');
}

/** Reflects an In curve into its Out curve. */
export function toOut(easeIn: Ease): Ease {
  checkEase('toOut: easeIn', easeIn);
  return (t) => 1 - easeIn(1 - t);
}

/** An In curve for the first half of the time, and its reflection for the second. */
export function toInOut(easeIn: Ease): Ease {
  checkEase('toInOut: easeIn', easeIn);
  return (t) => (t < 0.5 ? easeIn(2 * t) / 2 : 1 - easeIn(2 - 2 * t) / 2);
}
