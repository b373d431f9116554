// What every engine's host says of what it cannot do. An effect's error becomes one warning.
import { reject } from '../../../math/check.js';
import { warnOnce } from '../../../math/warn.js';
import type { Stage } from '../../core/stage.js';

/** For `Host.placeOf`, which hears only of what is neither the engine's nor a shape. `kind` is as "a PixiJS display object". */
export function rejectThing(thing: unknown, kind: string): never {
  return reject('Juice.play: thing', thing, `${kind}, or a shape such as {x, y}`);
}

/** Call it in each frame that is shown. An engine's finished picture is not the host's to bend. */
export function warnOfReworks(stage: Stage, engine: string): void {
  if (!stage.mayRework || !stage.shown?.drawings.reworks) return;
  warnOnce(
    `Juice: steps that bend the picture, as shockwave and rgbSplit do, are left out under ${engine};`,
    "use the engine's own filters",
  );
}
