// Messages are put together only on failure: a game may start a thousand tweens in a frame.
import { checkObject, finite, reject } from '../../math/check.js';
import { defaultOf, read, type Target } from './access.js';
import { TINT } from './kinds.js';
import { type Controls, TweenState } from './state.js';
import type { TweenOptions } from './types.js';

const TIMING = 'delay waitUntilAfterDelay after repeat name replace onStart onUpdate onComplete';
/** The options that each kind of verb takes. `ease` is the commonest, so it is found first. */
export const OPTIONS = {
  eased: /* @__PURE__ */ `ease ${TIMING} yoyo`.split(' '),
  keyed: /* @__PURE__ */ `ease ${TIMING} yoyo key`.split(' '),
  keyframes: /* @__PURE__ */ `ease ${TIMING} yoyo mode`.split(' '),
  spring: /* @__PURE__ */ `${TIMING} k d duration bounce epsilon`.split(' '),
  springTo: /* @__PURE__ */ `${TIMING} k d duration bounce epsilon velocity`.split(' '),
};

/** Somewhere for `read` to put a value. */
const cell = [NaN];

function holdsNumber(object: object, key: string): boolean {
  read(object as Target, key, cell, 0);
  return Number.isFinite(cell[0]);
}

function isObject(value: unknown): boolean {
  return typeof value === 'object' ? value !== null : typeof value === 'function';
}

function isSeconds(value: unknown): boolean {
  return Number.isFinite(value) && (value as number) >= 0;
}

/** A target may also be a function, such as a class with static fields. */
export function checkTarget(where: string, target: unknown): void {
  if (!isObject(target)) checkObject(`${where}: target`, target);
}

/** Returns `key` if it can name a property. */
export function checkKeyName<K>(where: string, key: K): K {
  const isName = typeof key === 'string' || Number.isInteger(key);
  return isName ? key : reject(`${where}: key`, key, 'a string or an index', 'number');
}

/** Returns the value of a property that a tween of this kind can work on, or the default of a missing one. */
export function checkKey(where: string, target: object, key: string, kind: number): unknown {
  const found = (target as Target)[key];
  const value = found === undefined ? defaultOf(key) : found;
  if (Number.isFinite(value) || (kind & TINT && typeof value === 'string')) return value;
  const wanted = isObject(value)
    ? 'that object as the target'
    : `it a ${kind & TINT ? 'colour' : 'number'} first`;
  return reject(`${where}: target.${key}`, value, wanted, 'number');
}

/** Returns the keys of `values`. */
export function checkValues(where: string, target: object, values: object, kind: number): string[] {
  checkTarget(where, target);
  if (typeof values !== 'object' || !values) checkObject(`${where}: values`, values);
  const keys = Object.keys(values);
  for (const key of keys) {
    if (!holdsNumber(values, key)) finite(`${where}: values.${key}`, (values as Target)[key]);
    if (!holdsNumber(target, key)) checkKey(where, target, key, kind);
  }
  return keys;
}

/** Checks the `velocity` of a spring, which is for keys that it moves. */
export function checkVelocity(where: string, velocity: object, values: object): void {
  for (const [key, speed] of Object.entries(checkObject(`${where}: velocity`, velocity))) {
    finite(`${where}: velocity.${key}`, speed);
    if (!(key in checkObject(`${where}: values`, values))) {
      reject(`${where}: values.${key}`, undefined, `a finite number, or no velocity.${key}`);
    }
  }
}

/** Checks an option that may be left out. */
export function checkType(where: string, option: string, value: unknown, type: string): void {
  const actual: string = typeof value;
  if (value !== undefined && actual !== type) reject(`${where}: ${option}`, value, `a ${type}`);
}

/** Checks the duration, and the options that all verbs share. */
export function checkTiming(where: string, duration: number, options: TweenOptions, pool: Controls): void {
  if (!isSeconds(duration)) finite(`${where}: duration`, duration, 0);
  if (typeof options !== 'object' || !options)
    reject(`${where}: options`, options, 'an object such as {ease}');
  const { delay = 0, repeat = 0, name, after } = options;
  if (!isSeconds(delay)) finite(`${where}: delay`, delay, 0);
  if (!(repeat === Infinity || (Number.isInteger(repeat) && repeat >= 0))) {
    reject(`${where}: repeat`, repeat, 'a whole number of 0 or more, or Infinity', 'number');
  }
  checkType(where, 'ease', options.ease, 'function');
  checkType(where, 'onStart', options.onStart, 'function');
  checkType(where, 'onUpdate', options.onUpdate, 'function');
  checkType(where, 'onComplete', options.onComplete, 'function');
  checkType(where, 'name', name, 'string');
  if (options.replace && name === undefined) reject(`${where}: name`, name, 'a name to replace by');
  if (after !== undefined && !(after instanceof TweenState && (after.controls ?? pool) === pool)) {
    reject(`${where}: after`, after, 'a tween of this pool');
  }
}
