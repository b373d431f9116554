// For what may be meant, or must not end a game's loop: a line in the console, and no error.
import { show } from './check.js';

/** A program that makes a new slip in every frame must not fill the memory, or the console. */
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
  warnOnce(what, message, message.replace(/-?\d[\d.e+-]*/g, '#'));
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
