// A path, a gradient or a pattern may be changed after it was drawn with, and then that call cannot be made again.
import type { Patches } from '../../../../page/patches.js';

type Method = (this: object, ...args: unknown[]) => unknown;

const editedAt = /* @__PURE__ */ new WeakMap<object, number>();
let edits = 0;

/** How many such changes there have been, which serves to date a call. */
export const editCount = (): number => edits;

/** The `editCount` just after a value was last changed, or 0. */
export const lastEditOf = (value: unknown): number => editedAt.get(value as object) ?? 0;

export function noteEdits(patches: Patches): void {
  for (const { prototype } of [Path2D, CanvasGradient, CanvasPattern]) {
    for (const name of Object.keys(prototype)) {
      patches.replace<Method>(
        prototype,
        name,
        (real) =>
          function (...args) {
            const result = real.apply(this, args);
            editedAt.set(this, ++edits);
            return result;
          },
      );
    }
  }
}
