import { show } from '../../math/check.js';
import type { Sheet, SheetFrame } from '../sheet.js';
import { checkCount } from '../sheet-limits.js';
import { SheetBuilder } from './sheet-builder.js';
import { readAnimations, readPage, readPair } from './texture-packer.js';
import { asFields, asInteger, asList, asText, type Fields, isFields, refuse } from './values.js';

/** Aseprite writes TexturePacker's shape, and only tags and slices need a reader of their own. */
export function isAseprite({ meta }: Fields): boolean {
  return isFields(meta) && ('frameTags' in meta || 'slices' in meta);
}

interface Tag {
  name: string;
  from: number;
  to: number;
  repeat: number;
  direction: string;
}

function readTag(value: unknown): Tag {
  const tag = asFields('a tag', value);
  const name = asText("a tag's name", tag.name);
  const where = `tag ${show(name)}:`;
  const from = asInteger(`${where} from`, tag.from, 0);
  const to = asInteger(`${where} to`, tag.to, from);
  const repeat = asInteger(`${where} repeat`, tag.repeat ?? 0, 0);
  const direction = asText(`${where} direction`, tag.direction ?? 'forward');
  if (!['forward', 'reverse', 'pingpong', 'pingpong_reverse'].includes(direction)) {
    refuse(`${where} direction`, direction, 'forward, reverse, pingpong or pingpong_reverse');
  }
  return { name, from, to, repeat, direction };
}

function addTag(builder: SheetBuilder, { name, from, to, repeat, direction }: Tag): void {
  // Aseprite lets tags share a name, and finds the first.
  if (name in builder.sheet.animations) return;
  const span = to - from;
  const along = (step: number): number => (direction.endsWith('reverse') ? to - step : from + step);
  if (span > 0 && direction.startsWith('pingpong')) {
    const bounce = (step: number): number => along(span - Math.abs((step % (2 * span)) - span));
    // A repeat is one pass one way, which no count of whole loops can say, so the passes are laid out.
    builder.addAnimation(name, repeat ? repeat * span + 1 : 2 * span, bounce, repeat && 1);
  } else {
    builder.addAnimation(name, span + 1, along, repeat);
  }
}

/** Along one axis, the part of a slice that trimming left: where in the frame, its size, and where in the slice. */
function overlap(start: number, size: number, keptStart: number, keptSize: number): number[] {
  const low = Math.max(start, keptStart);
  const high = Math.min(start + size, keptStart + keptSize);
  return high > low ? [low - keptStart, high - low, low - start] : [0, 0, 0];
}

/** A slice as its first key shows it, or nothing if no key has an area in an exported frame. */
function readSlice(slice: Fields, frames: SheetFrame[]): SheetFrame | undefined {
  const name = asText("a slice's name", slice.name);
  const where = `slice ${show(name)}:`;
  for (const value of asList(`${where} keys`, slice.keys)) {
    const key = asFields(`${where} a key`, value);
    const frame = frames[asInteger(`${where} frame`, key.frame, 0)];
    const [left, top] = readPair(`${where} bounds`, key.bounds, 'x', 'y');
    const [sourceW, sourceH] = readPair(`${where} bounds`, key.bounds, 'w', 'h', 0);
    if (!frame || sourceW < 1 || sourceH < 1) continue;
    if (frame.rotation !== 'none') refuse(`${where} its frame's "rotated"`, true, 'false');
    const [dx, w, offsetX] = overlap(left, sourceW, frame.offsetX, frame.w);
    const [dy, h, offsetY] = overlap(top, sourceH, frame.offsetY, frame.h);
    const area = { x: frame.x + dx, y: frame.y + dy, w, h, offsetX, offsetY, sourceW, sourceH };
    const part: SheetFrame = { name, page: 0, rotation: 'none', ...area };
    if (key.pivot) {
      const [x, y] = readPair(`${where} pivot`, key.pivot, 'x', 'y');
      part.pivot = { x: x / sourceW, y: y / sourceH };
    }
    if (key.center) {
      const [x, y] = readPair(`${where} center`, key.center, 'x', 'y');
      const [across, down] = readPair(`${where} center`, key.center, 'w', 'h');
      part.split = { left: x, right: sourceW - x - across, top: y, bottom: sourceH - y - down };
    }
    return part;
  }
  return undefined;
}

/** Reads Aseprite's hash or array JSON. */
export function readAseprite(root: Fields): Sheet {
  const builder = new SheetBuilder();
  const { sheet } = builder;
  const meta = asFields('"meta"', root.meta);
  readPage(builder, meta.image, root.frames);
  readAnimations(builder, root.animations);
  const tags = asList('meta.frameTags', meta.frameTags ?? []).map(readTag);
  // An export of some frames lists every tag in the whole sprite's numbering, and does not say where it starts.
  // So once one tag overruns, those that fit may be on the wrong frames too.
  if (tags.some(({ to }) => to >= sheet.frames.length)) sheet.droppedTags = tags.map(({ name }) => name);
  else for (const tag of tags) addTag(builder, tag);
  const slices = asList('meta.slices', meta.slices ?? []);
  checkCount(slices.length, 'slices');
  sheet.slices = slices.flatMap((slice) => readSlice(asFields('a slice', slice), sheet.frames) ?? []);
  return sheet;
}
