// Turns the user's spring into what the laws take: one subject for each axis.
import { checkCallback, reject } from '../math/check.js';
import type { SpringSettings } from './arbitraries.js';
import type { MakeSpring, Subject } from './trial.js';

/** A spring of any number of axes. */
export interface MovingSubject {
  update(dt: number): unknown;
  pull(...amounts: number[]): unknown;
}

/** @internal Reads a spring's value, or those of its axes. */
export type ReadAxes<S> = (spring: S) => number | ArrayLike<number>;

/** @internal `sample` is settings that `make` is known to take. */
export function subjectsOf(
  where: string,
  make: (x: number, k: number, d: number) => MovingSubject,
  read: ReadAxes<never> | undefined,
  sample: SpringSettings,
): Subject[] {
  checkCallback(`${where}: read`, read);
  if (make.prototype?.update)
    throw new TypeError(`${where}: make is a class; give (x, k, d) => new ${make.name}(x, k, d)`);
  const spring = make(0, sample.k, sample.d);
  const hasValue = read || typeof (spring as { x?: unknown } | undefined)?.x === 'number';
  const lacks = [
    ...(hasValue ? [] : ['a number x']),
    ...(typeof spring?.update === 'function' ? [] : ['update(dt)']),
    ...(typeof spring?.pull === 'function' ? [] : ['pull(amount), which adds to x']),
  ];
  if (lacks.length)
    reject(`${where}: what make returns`, spring, `an object that has ${lacks.join(' and ')}`);
  if (!read) {
    const makeX = make as MakeSpring;
    if (isStill(makeX, sample))
      throw new TypeError(
        `${where}: pull does not move x; give it one that does, or give read for its value`,
      );
    const unseen = ['y', 'z']
      .filter((axis) => typeof Reflect.get(spring, axis) === 'number')
      .map((axis) => `its ${axis}, unless read returns it`);
    return [{ make: makeX, unseen, hasSettings: () => heedsSettings(makeX, sample) }];
  }

  const axesOf = (each: MovingSubject): number[] => {
    const value = read(each as never);
    return typeof value === 'object' && value ? Array.from(value) : [value];
  };
  const first = axesOf(spring);
  if (!first.length || first.some((value) => typeof value !== 'number')) {
    reject(`${where}: what read returns`, read(spring as never), 'a number or a list of numbers');
  }
  return first.map((_, axis) => {
    const makeAxis: MakeSpring = (x, k, d) => {
      const whole = make(x, k, d);
      // An axis may rest where it likes.
      const shift = x - axesOf(whole)[axis];
      return {
        get x() {
          return axesOf(whole)[axis] + shift;
        },
        update: (dt) => whole.update(dt),
        pull: (amount) => whole.pull(...first.map(() => amount)),
      };
    };
    if (isStill(makeAxis, sample)) {
      throw new TypeError(
        `${where}: pull does not move axis ${axis}; give it a pull that moves every axis that read returns`,
      );
    }
    return {
      make: makeAxis,
      axis: first.length > 1 ? axis : undefined,
      hasSettings: () => heedsSettings(makeAxis, sample),
    };
  });
}

/** Where a spring is after a pull, and after each of a few frames. None if it throws. */
function pathOf(make: MakeSpring, { k, d }: SpringSettings, length = 5): number[] | undefined {
  try {
    const spring = make(0, k, d);
    spring.pull(1);
    return Array.from({ length }, (_, frame) => {
      if (frame) spring.update(1 / 60);
      return spring.x;
    });
  } catch {
    return undefined;
  }
}

/** Such a spring would pass every law by doing nothing. */
function isStill(make: MakeSpring, sample: SpringSettings): boolean {
  // Most move at the pull itself, and need no frames to show it.
  return pathOf(make, sample, 1)?.[0] === 0 && !!pathOf(make, sample)?.every((x) => x === 0);
}

/** A lerp that has been given a spring's shape moves the same whatever its settings. */
function heedsSettings(make: MakeSpring, sample: SpringSettings): boolean {
  const paths = [sample, { k: 100, d: 5 }, { k: 200, d: 15 }].map((settings) => pathOf(make, settings));
  return paths.some((path) => !path || `${path}` !== `${paths[0]}`);
}
