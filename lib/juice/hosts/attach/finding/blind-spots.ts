// What a screen's calls tell of a box, in its pixels, at which no thing was found.
import { areaOf, contains, grown, meet } from '../../../../math/bounds.js';
import type { Box } from '../../../../math/box.js';
import type { Call } from '../noting/call.js';
import type { Screen } from '../showing/screen.js';

/** A call of this many times a thing's area is its ground. */
const GROUND = 9;

/** Whether a thing could be there with no call to show for it. */
export function isBlindAt(screen: Screen, box: Box): boolean {
  // On WebGL there are no calls, and pixels that were put or copied there say nothing of what is in them.
  const hidesThings = (call: Call): boolean =>
    call.entry.method === 'putImageData' || (contains(call.box, box) && copiesUnnotedCanvas(call));
  const { log } = screen;
  // A frame may have more calls than are kept.
  return !log?.has(log.frameStart) || (areaOf(box) > 0 && screen.calls(box).some(hidesThings));
}

/** Whether the last frame has only ground in the middle of the box. */
export function hasOnlyGround(screen: Screen, box: Box): boolean {
  const middle = grown(box, -Math.min(box.right - box.left, box.bottom - box.top) / 4);
  const calls = screen.log ? screen.calls(middle, 0).filter((call) => meet(call.box, middle)) : [];
  const isGround = (call: Call): boolean =>
    areaOf(call.box) > GROUND * areaOf(box) &&
    !copiesUnnotedCanvas(call) &&
    call.entry.method !== 'putImageData';
  return calls.length > 0 && calls.every(isGround);
}

/** Whether a call copies a canvas whose own calls are not noted, such as an `OffscreenCanvas` or a WebGL one. */
function copiesUnnotedCanvas({ entry: { subject, style } }: Call): boolean {
  return !style && typeof (subject as HTMLCanvasElement | undefined)?.getContext === 'function';
}
