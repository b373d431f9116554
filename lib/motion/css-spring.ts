import { checkFields } from '../math/spelling.js';
import { Spring } from './spring.js';
import { readSpring, SPRING_SETTINGS, type SpringSettings } from './spring-settings.js';

/** Shares of the whole way: the motion left when the easing ends, and how far a straight piece may stray. */
const LEFT_AT_END = 0.002;
const MOST_STRAY = 0.004;
/** A stop falls on a hundredth of a percent. */
const TICKS = 10_000;
/** Where along a piece it is compared with the spring. They are uneven, so that no swing fits between them all. */
const PROBES = [0.07, 0.23, 0.41, 0.5, 0.69, 0.87];
/** Beyond these, the text would run to pages, or the motion would never be seen to end. */
const MOST_SWINGS = 100;
const MOST_SECONDS = 3600;

/** The seconds until the energy left could carry it no further than `LEFT_AT_END`. Energy only falls, so it can be bisected. */
function timeToRest(after: (seconds: number) => Spring): number {
  let [moving, rested] = [0, 2 * MOST_SECONDS];
  for (let i = 0; i < 64; i++) {
    const middle = (moving + rested) / 2;
    const { x, v, k } = after(middle);
    if (Math.hypot(x - 1, v / Math.sqrt(k)) > LEFT_AT_END) moving = middle;
    else rested = middle;
  }
  return rested;
}

/**
 * A spring's way from 0 to 1 as a CSS duration and a `linear()` easing, such as `'734ms linear(0, 0.02 2.5%, …, 1)'`,
 * for a `transition` or an `animation`. It stays within 1% of a `Spring`, and lasts until that has settled. `d`
 * defaults to 10.
 *
 * The CSS duration is thus longer than `duration`, and the easing ends on exactly 1. It needs no DOM, so a build step
 * or a server can call it. It throws for a spring that would swing over 100 times, or take over an hour.
 */
export function cssSpring(settings: SpringSettings = {}): string {
  const { k, d } = readSpring('cssSpring', checkFields('cssSpring: settings', settings, SPRING_SETTINGS), 10);
  const spring = new Spring(0, k, d);
  function after(seconds: number): Spring {
    spring.snap(0).to(1).update(seconds);
    return spring;
  }
  const ms = Number((1000 * timeToRest(after)).toPrecision(3));
  const swings = ((ms / 1000) * Math.sqrt(Math.max(0, k - (d * d) / 4))) / (2 * Math.PI);
  if (ms > 1000 * MOST_SECONDS || swings > MOST_SWINGS) {
    const fix = swings > MOST_SWINGS ? 'less bounce or more d' : 'a shorter duration, or more k and less d';
    const given = Object.entries(settings).map(([name, value]) => `${name} is ${value}`);
    throw new RangeError(`cssSpring: ${given.join(' and ')}, which takes too long to settle; give ${fix}`);
  }

  const at = (tick: number): number => after((ms / 1000) * (tick / TICKS)).x;
  const stops = ['0'];
  // Each piece is the longest that keeps close to the spring, to within a tenth of its length.
  for (let from = 0; from < TICKS; ) {
    const start = at(from);
    const fits = (length: number): boolean => {
      const rise = at(from + length) - start;
      return PROBES.every(
        (share) => Math.abs(at(from + share * length) - start - share * rise) <= MOST_STRAY,
      );
    };
    const longer = (length: number): number => Math.min(Math.ceil(1.1 * length), TICKS - from);
    let length = 1;
    while (from + length < TICKS && fits(longer(length))) length = longer(length);
    from += length;
    stops.push(from === TICKS ? '1' : `${Number(at(from).toFixed(3))} ${(100 * from) / TICKS}%`);
  }
  return `${ms}ms linear(${stops.join(', ')})`;
}
