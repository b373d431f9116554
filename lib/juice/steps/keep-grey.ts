import type { Play } from '../core/step.js';

/** The fields of a step whose colour a game of greys may be spared. */
interface Tint {
  color?: number;
  keepGrey?: boolean;
}

/** The step's colour, unless it is to `keepGrey` and the game has no hue. */
export function tintOf({ color, keepGrey }: Tint, play: Play): number | undefined {
  return keepGrey && play.isGrey() ? undefined : color;
}
