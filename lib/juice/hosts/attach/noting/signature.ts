// Says in a string what some calls look like, so that what was read from their pixels need not be read again.
import { contains, grown } from '../../../../math/bounds.js';
import { type Box, boxAt } from '../../../../math/box.js';
import type { Call } from './call.js';
import { lastEditOf } from './edits.js';
import { Log } from './log.js';

/** A picture or a gradient behind a thing is taken to look the same for this many of the thing's sides. */
const PATCH = 2;

const serials = /* @__PURE__ */ new WeakMap<object, { serial: number; src: unknown }>();
let count = 0;

/** Names an image, a paint or a path for as long as it stays the same. */
function nameOf(value: unknown): unknown {
  if (typeof value !== 'object' || !value) return value;
  const src = value instanceof HTMLImageElement && value.complete && value.currentSrc;
  let known = serials.get(value);
  if (known?.src !== src) known = { serial: ++count, src };
  serials.set(value, known);
  return `${known.serial}.${lastEditOf(value)}`;
}

/** Whether its image may change with nothing noted, as a video does. */
function isLive({ entry: { method, subject, style } }: Call): boolean {
  const isStill =
    subject instanceof HTMLImageElement || subject instanceof ImageBitmap || style instanceof Log;
  return method === 'putImageData' || (method === 'drawImage' && !isStill);
}

/**
 * The same for two boxes that have the same things in them, and the same ones over and under their centres. None if
 * the calls do not tell: where one is live, or none lies under the whole box.
 */
export function signatureOf(calls: Call[], box: Box): string | undefined {
  const [w, h] = [box.right - box.left, box.bottom - box.top];
  const [centre, room] = [boxAt(box.left + w / 2, box.top + h / 2, 0, 0), grown(box, 1)];
  const here = calls.filter((call) => contains(call.box, centre) || contains(room, call.box));
  if (here.some(isLive) || !here.some((call) => contains(call.box, room))) return undefined;
  const partsOf = ({ entry, path, box: own }: Call): unknown[] => {
    const {
      method,
      style,
      subject,
      numbers,
      alpha,
      look,
      from,
      to,
      transform: { a, b, d },
    } = entry;
    const patch = typeof style === 'string' || method === 'clearRect' ? Infinity : PATCH * Math.max(w, h);
    const [across, down] = [box.left - own.left, box.top - own.top].map((gap) => Math.trunc(gap / patch));
    // biome-ignore format: a list
    return [
      method, nameOf(style), nameOf(subject), alpha, path?.length, look.filter, look.globalCompositeOperation,
      look.lineWidth, look.shadowColor, Math.round(own.right - own.left), Math.round(own.bottom - own.top), across, down,
      method === 'drawImage' && [from, to, numbers.length > 4 && numbers.slice(0, 4), [a, b, d].map(Math.sign)],
    ];
  };
  return [Math.round(w), Math.round(h), ...here.map(partsOf)].join(';');
}
