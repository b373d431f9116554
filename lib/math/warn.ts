// For slips that a released call has always let through. A program that makes one must keep working, so it
// gets a line in the console and not an error.
import { checkObject, show } from './check.js';
import { nearestName } from './spelling.js';

/** A program that makes up option names as it runs must not fill the memory, or the console. */
const MOST_WARNINGS = 200;

const warned = /* @__PURE__ */ new Set<string>();

/** Warns of a slip the first time only. `slip` names it and starts the line, and `advice` is the rest. */
export function warnOnce(slip: string, advice: string, cause = slip): void {
  if (warned.has(cause) || warned.size >= MOST_WARNINGS) return;
  warned.add(cause);
  console.warn(`${slip} ${advice}`);
}

/** Warns of something that failed and was left out, once for each cause. Errors that differ only in a number have one. */
export function warnOfError(what: string, error: unknown): void {
  const message = typeof (error as Error)?.message === 'string' ? (error as Error).message : show(error);
  warnOnce(what, message, `${what} ${message.replace(/-?\d[\d.e+-]*/g, '#')}`);
}

/**
 * Returns `options`, having thrown if it is not an object, and warned of each option that is not one of `names`.
 * An instance of a class, such as the event that a listener is given, has fields of its own, and is let be.
 */
export function checkOptions<T extends object>(where: string, options: T, names: readonly string[]): T {
  if (typeof options !== 'object' || !options) checkObject(`${where}: options`, options);
  for (const name in options) {
    if (names.includes(name) || options[name] === undefined || !isPlain(options)) continue;
    const slip = `${where}: ${show(name)}`;
    if (!warned.has(slip)) warnOnce(slip, `is not an option; did you mean "${nearestName(name, names)}"?`);
  }
  return options;
}

/**
 * Returns `seconds`, and warns if it is `tooLong` or more for its purpose, and so was surely meant as milliseconds.
 * Over 10,000, it stands for "until further notice".
 */
export function noticeMilliseconds(what: string, seconds: number, tooLong: number): number {
  if (seconds >= tooLong && seconds <= 10_000) {
    warnOnce(what, `is ${seconds}, which looks like milliseconds; give seconds`);
  }
  return seconds;
}

function isPlain(object: object): boolean {
  return (Object.getPrototypeOf(object) ?? Object.prototype) === Object.prototype;
}
