// Cases are drawn as small whole numbers and then decoded. They shrink in few steps, to values with few digits.
import { type Arbitrary, integer, tuple } from 'fast-check';
import { finite } from '../math/check.js';
import { Random } from '../math/random.js';
import { checkFields } from '../math/spelling.js';
import {
  CHECK_OPTIONS,
  frameSpanOf,
  type SettingRange,
  type Space,
  type Span,
  type SpringRanges,
  spaceOf,
} from './ranges.js';

/** Stiffness and damping. */
export interface SpringSettings {
  k: number;
  d: number;
}

/** @internal The last place along a range. */
export const END = 1000;
/** Of 100 kinds of damping, those from here on lie at or beside critical. */
const NEAR_CRITICAL = 67;

/** @internal */
export const anyPlace = (): Arbitrary<number> => integer({ min: 0, max: END });
/** @internal Places for `k` and `d`, and a kind of damping. */
export const settingsCodes = (): Arbitrary<number[]> =>
  tuple(anyPlace(), anyPlace(), integer({ min: 0, max: 99 }));
/** @internal A kind of pacing, places for two frame times, and a seed. */
export const frameCodes = (): Arbitrary<number[]> =>
  tuple(integer({ min: 0, max: 2 }), anyPlace(), anyPlace(), anyPlace());

const clamp = (value: number, [min, max]: Span): number => Math.min(Math.max(value, min), max);

/** @internal A value along a span, on a logarithmic scale, to three digits. The ends are exact. */
export function along(span: Span, place: number): number {
  const [min, max] = span;
  if (place <= 0 || place >= END || min === max) return place > 0 ? max : min;
  const from = Math.log(min || max / 1e4);
  return clamp(Number(Math.exp(from + ((Math.log(max) - from) * place) / END).toPrecision(3)), span);
}

/** The stiffnesses at which the damping can be critical, or with `orOver` more than that. */
function criticalStiffness({ k, damping: [min, max], isRatio }: Space, orOver: boolean): Span | undefined {
  if (isRatio) return max >= 1 && (orOver || min <= 1) ? k : undefined;
  const span: Span = [Math.max(k[0], orOver ? 0 : (min * min) / 4), Math.min(k[1], (max * max) / 4)];
  return span[0] <= span[1] ? span : undefined;
}

/** @internal Whether any spring of the space is critically damped or overdamped. */
export const hasOverdamped = (space: Space): boolean => !!criticalStiffness(space, true);

/** @internal With `overdamped`, which needs `hasOverdamped`, d is at least 2√k. */
export function decodeSettings(space: Space, [kAt, dAt, kind]: number[], overdamped = false): SpringSettings {
  const critical = kind >= NEAR_CRITICAL ? criticalStiffness(space, false) : undefined;
  let k = along(critical ?? (overdamped ? (criticalStiffness(space, true) as Span) : space.k), kAt);
  if (critical && k) {
    // A root of few bits makes d² − 4k exactly 0, which is where closed forms divide by zero.
    const unit = 2 ** (Math.floor(Math.log2(k) / 2) - 4);
    k = clamp((Math.round(Math.sqrt(k) / unit) * unit) ** 2, critical);
  }
  const edge = 2 * Math.sqrt(k);
  const scale = space.isRatio ? edge : 1;
  const [min, max] = [scale * space.damping[0], scale * space.damping[1]];
  const span: Span = [overdamped ? clamp(edge, [min, max]) : min, max];
  // Critical in a third of these; otherwise 0.1 to 1e-16 to either side.
  const aside = kind % 3 && (-1) ** (kind % 3) * 10 ** (-1 - (15 * dAt) / END);
  return { k, d: critical ? clamp(edge * (1 + aside), span) : along(span, dAt) };
}

/** @internal Returns a function that gives each frame's seconds in turn: steady, one hitch, or jitter. */
export function decodeFrames(span: Span, [kind, first, second, seed]: number[]): () => number {
  const [a, b] = [along(span, first), along(span, second)];
  if (kind === 0) return () => a;
  const [short, long] = a < b ? [a, b] : [b, a];
  let frame = 0;
  if (kind === 1) return () => (frame++ === seed % 12 ? long : short);
  const random = new Random(seed);
  return () => clamp(random.range(short, long), span);
}

/**
 * A fast-check arbitrary of `{k, d}`. Ranges are sampled on a logarithmic scale, and where they reach critical
 * damping about a third of the values lie at it or close beside it.
 */
export function springSettings(ranges: SpringRanges = {}): Arbitrary<SpringSettings> {
  // The options of `checkSpring` may be passed whole.
  const space = spaceOf('springSettings', checkFields('springSettings: ranges', ranges, CHECK_OPTIONS));
  return settingsCodes().map((codes) => decodeSettings(space, codes));
}

/**
 * A fast-check arbitrary of `count` frame times in seconds, all within `dt` (default `[1 / 240, 1 / 20]`):
 * a steady rate, a steady rate with one hitch in its first 12 frames, or jitter.
 */
export function frameTimes(dt?: SettingRange, count = 120): Arbitrary<number[]> {
  const span = frameSpanOf('frameTimes', dt);
  const length = finite('frameTimes: count', count, 1, 1e5);
  return frameCodes().map((codes) => Array.from({ length }, decodeFrames(span, codes)));
}
