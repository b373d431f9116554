// Draws the game's frame again around things, with each in its pose, so that no double outline shows.

import { Affine } from '../../../../math/affine.js';
import { areaOf, contains, grown, likeness, moved, sharedArea, unionOf } from '../../../../math/bounds.js';
import type { Box } from '../../../../math/box.js';
import { packColor } from '../../../../math/color.js';
import type { Silhouette } from '../../canvas/silhouette.js';
import { type Call, isSourceOver } from '../noting/call.js';
import type { Posed } from './screen.js';

/** Layers within layers are opened this far. */
const DEEPEST = 3;
/** A call lies over a thing, and is not just its neighbour, if they share more than this of the smaller. */
const COVERS = 0.15;
const STILL = /* @__PURE__ */ new Affine();

/** The whole pixels that change when a thing is posed. */
export function areaFor({ box, transform, calls }: Posed): Box {
  const margin = Math.max(...calls.map((call) => call.margin));
  const around = grown(box, margin);
  const { left, top, right, bottom } = unionOf([around, moved(around, transform ?? STILL)]);
  return { left: Math.floor(left), top: Math.floor(top), right: Math.ceil(right), bottom: Math.ceil(bottom) };
}

export function pathOver(areas: Box[]): Path2D {
  const path = new Path2D();
  for (const { left, top, right, bottom } of areas) path.rect(left, top, right - left, bottom - top);
  return path;
}

function isTranslucent({ entry }: Call): boolean {
  const { alpha, style, method } = entry;
  if (method === 'clearRect') return false;
  return (
    alpha < 1 ||
    !isSourceOver(entry) ||
    (typeof style === 'string' && packColor('attach: a style', style) >>> 24 > 0)
  );
}

/**
 * Whether making a frame's calls again gives the same pixels in an area. It does not in a game that leaves trails by
 * fading its last frame, or that draws its canvas on itself, or where a call is lost.
 */
export function canRepaint(frame: Call[], area: Box, canvas: HTMLCanvasElement): boolean {
  const here = frame.filter((call) => call.reaches(area));
  const ground = here.find(
    (call) => contains(grown(call.box, 1), area) || call.box.right - call.box.left >= canvas.width - 1,
  );
  function isUnknown(call: Call, depth: number): boolean {
    if (call.entry.subject === canvas) return true;
    const parts = depth && call.isStale ? call.parts : undefined;
    return parts ? parts.some((part) => part.reaches(area) && isUnknown(part, depth - 1)) : call.isLost;
  }
  return !here.some((call) => isUnknown(call, DEEPEST)) && !(ground && isTranslucent(ground));
}

/** Whether the game wipes about where a thing lies. One that wipes just its last place would leave a sliver of this one. */
export function isWipedUnder(frame: Call[], { box }: Posed): boolean {
  return frame.some((call) => call.entry.method === 'clearRect' && likeness(call.box, box) > 0.3);
}

/** Makes those of `calls` that reach `areas`. A layer is opened where it has one of the things in it, or has changed. */
export function repaint(
  context: CanvasRenderingContext2D,
  silhouette: Silhouette,
  calls: Call[],
  areas: Box[],
  things: Posed[],
): void {
  const owners = new Map(things.flatMap((thing) => thing.calls.map((call) => [call, thing] as const)));
  const holdsThing = (call: Call): boolean =>
    !!call.openedParts?.some((part) => owners.has(part) || holdsThing(part));

  /** The calls of things that nothing has covered so far. They go last, so that a tile swells over its neighbours. */
  let lifted: Call[] = [];

  function pose(call: Call): void {
    const thing = owners.get(call) as Posed;
    silhouette.set(thing.flashColor, thing.flash);
    if (thing.transform) call.replay(context, STILL, thing.transform);
    silhouette.set(0, 0);
  }

  /** Makes the calls of the things that `call` lies over, which stay under it. */
  function lower(call: Call): void {
    const isUnder = (own: Call): boolean => {
      const { box } = owners.get(own) as Posed;
      return sharedArea(call.box, box) > COVERS * Math.min(areaOf(box), areaOf(call.box));
    };
    if (!lifted.some(isUnder)) return;
    // Those that came before keep their order among themselves.
    const count = lifted.map(isUnder).lastIndexOf(true) + 1;
    for (const own of lifted.slice(0, count)) pose(own);
    lifted = lifted.slice(count);
  }

  function make(call: Call, depth: number): void {
    if (owners.has(call)) lifted.push(call);
    else if (areas.some((area) => call.reaches(area))) {
      const parts = depth && (call.isStale || holdsThing(call)) ? call.parts : undefined;
      if (parts) for (const part of parts) make(part, depth - 1);
      else {
        lower(call);
        call.replay(context, STILL);
      }
    }
  }

  for (const call of calls) make(call, DEEPEST);
  for (const call of lifted) pose(call);
}
