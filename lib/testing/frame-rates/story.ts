// What the user gives `checkFrameRates`, and that checked.
import { checkObject, finite, positive, reject } from '../../math/check.js';
import { checkFields } from '../../math/spelling.js';
import { seedOf } from '../run-laws.js';

/** Something that happens in every run at the same moment, such as a key being pressed. */
export interface StoryEvent<S> {
  /** Seconds from the start. */
  at: number;
  run(subject: S): unknown;
}

/** Options for `checkFrameRates`. */
export interface FrameRateOptions<S> {
  /** Makes the game afresh, the same each time. */
  make(): S;
  /** Advances it by `dt` seconds. */
  step(subject: S, dt: number): unknown;
  /**
   * The values to compare, however nested: numbers, and booleans and strings too. The default is the subject itself.
   * Getters are read too. A pass names what could not be, such as the effects of a `Juice`.
   */
  read?(subject: S): unknown;
  /** How long to play. Default 5. */
  seconds?: number;
  events?: readonly StoryEvent<S>[];
  /** Frames a second. The first is the one that the rest must match. Default `[60, 30, 144, 240]`. */
  rates?: readonly number[];
  /** The difference allowed, as a share of how far a value ranges at the first rate. Default 0.001. */
  tolerance?: number;
  /** A whole number for the jitter and the hitches. Default fast-check's global seed, or else a fresh one. */
  seed?: number;
  /** Real seconds after which it gives up, and fails. Default 30. */
  timeLimit?: number;
}

/** Options for `checkFrameRatesAsync`. */
export interface AsyncFrameRateOptions<S> extends Omit<FrameRateOptions<S>, 'make'> {
  /** Makes the game afresh, the same each time. It is awaited before the first frame. */
  make(): S | PromiseLike<S>;
}

/** @internal The events are in order. */
export type Story = Required<FrameRateOptions<unknown>>;

const OPTIONS = ['make', 'step', 'read', 'seconds', 'events', 'rates', 'tolerance', 'seed', 'timeLimit'];

function checkFunction<T>(what: string, value: T): T {
  return typeof value === 'function' ? value : reject(what, value, 'a function');
}

/** `loop` calls the game's function `update`, and takes seconds as its `step`. */
function refuseLoopOptions(where: string, options: { update?: unknown; step?: unknown }): void {
  if (typeof options.step === 'number') {
    const wanted =
      'a function of (game, dt). For fixed steps, have it save up dt and update as often as fits';
    reject(`${where}: step`, options.step, wanted);
  }
  if (options.update !== undefined)
    reject(`${where}: options: a field`, 'update', 'the function of (game, dt) as "step"', 'string');
}

/** @internal */
export function storyOf(where: string, options: FrameRateOptions<unknown>): Story {
  refuseLoopOptions(where, checkObject(`${where}: options`, options));
  checkFields(`${where}: options`, options, OPTIONS);
  const {
    make,
    step,
    read = (subject: unknown): unknown => subject,
    seconds = 5,
    events = [],
    seed,
  } = options;
  const { rates = [60, 30, 144, 240], tolerance = 1e-3, timeLimit = 30 } = options;
  positive(`${where}: seconds`, seconds);
  if (!Array.isArray(events)) reject(`${where}: events`, events, 'a list of {at, run}');
  if (!Array.isArray(rates) || !rates.length) reject(`${where}: rates`, rates, 'a list of frames a second');
  const checkEvent = (event: StoryEvent<unknown>, i: number): StoryEvent<unknown> => {
    const what = `${where}: events[${i}]`;
    finite(`${what}.at`, checkObject(what, event).at, 0, seconds);
    checkFunction(`${what}.run`, event.run);
    return event;
  };
  return {
    make: checkFunction(`${where}: make`, make),
    step: checkFunction(`${where}: step`, step),
    read: checkFunction(`${where}: read`, read),
    seconds,
    events: Array.from(events, checkEvent).sort((a, b) => a.at - b.at),
    rates: Array.from(rates, (rate, i) => finite(`${where}: rates[${i}]`, rate, 1, 1e4)),
    tolerance: finite(`${where}: tolerance`, tolerance, 0, 1),
    seed: seedOf(where, seed),
    timeLimit: positive(`${where}: timeLimit`, timeLimit),
  };
}
