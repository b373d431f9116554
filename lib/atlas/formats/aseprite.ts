import { show } from '../../math/check.js';
import type { Sheet, SheetFrame } from '../sheet.js';
import { checkCount } from '../sheet-limits.js';
import { ownersOf, type Placing, placeTags, type Stretch, type TagRange } from './aseprite-owners.js';
import { celsOf, indexFrom, lastNumber, type Sprite } from './aseprite-sprites.js';
import { bordersAround } from './borders.js';
import { SheetBuilder } from './sheet-builder.js';
import { readAnimations, readPage, readPair } from './texture-packer.js';
import { asFields, asInteger, asList, asText, type Fields, isFields, refuse } from './values.js';

/** Aseprite writes TexturePacker's shape, and only tags and slices need a reader of their own. */
export function isAseprite({ meta }: Fields): boolean {
  return isFields(meta) && ('frameTags' in meta || 'slices' in meta);
}

const SOME_FRAMES =
  "the sheet has only some of the frames that its tags count; export all frames, or play these with animation('')";
const SEVERAL_SPRITES = 'the sheet has several sprites and does not say whose it is';
const TAG_OF_SEVERAL = `${SEVERAL_SPRITES}; export with --filename-format "{title} {tag} {frame}"`;
const SLICE_OF_SEVERAL = `${SEVERAL_SPRITES}; start its name with its sprite's title, or export that sprite alone`;

interface Tag extends TagRange {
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

function addTag(builder: SheetBuilder, { name, repeat, direction }: Tag, stretch: Stretch): void {
  // Aseprite lets tags share a name, and finds the first.
  if (name in builder.sheet.animations) return;
  const { cels, start, count } = stretch;
  const span = count - 1;
  const along = (step: number): number =>
    cels[start + (direction.endsWith('reverse') ? span - step : step)].place;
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

/** A slice's box from one frame on. */
interface SliceKey {
  fields: Fields;
  frame: number;
  left: number;
  top: number;
  sourceW: number;
  sourceH: number;
}

interface Slice {
  name: string;
  /** Those that have an area. */
  keys: SliceKey[];
}

function readSlice(value: unknown): Slice {
  const slice = asFields('a slice', value);
  const name = asText("a slice's name", slice.name);
  const where = `slice ${show(name)}:`;
  const keys = asList(`${where} keys`, slice.keys).map((key) => {
    const fields = asFields(`${where} a key`, key);
    const frame = asInteger(`${where} frame`, fields.frame, 0);
    const [left, top] = readPair(`${where} bounds`, fields.bounds, 'x', 'y');
    const [sourceW, sourceH] = readPair(`${where} bounds`, fields.bounds, 'w', 'h', 0);
    return { fields, frame, left, top, sourceW, sourceH };
  });
  return { name, keys: keys.filter(({ sourceW, sourceH }) => sourceW >= 1 && sourceH >= 1) };
}

function cutSlice(
  name: string,
  { fields, left, top, sourceW, sourceH }: SliceKey,
  frame: SheetFrame,
): SheetFrame {
  const where = `slice ${show(name)}:`;
  if (frame.rotation !== 'none') refuse(`${where} its frame's "rotated"`, true, 'false');
  const [dx, w, offsetX] = overlap(left, sourceW, frame.offsetX, frame.w);
  const [dy, h, offsetY] = overlap(top, sourceH, frame.offsetY, frame.h);
  const area = { x: frame.x + dx, y: frame.y + dy, w, h, offsetX, offsetY, sourceW, sourceH };
  const part: SheetFrame = { name, page: 0, rotation: 'none', ...area };
  if (fields.pivot) {
    const [x, y] = readPair(`${where} pivot`, fields.pivot, 'x', 'y');
    part.pivot = { x: x / sourceW, y: y / sourceH };
  }
  if (fields.center) part.split = bordersAround(`${where} center`, fields.center, part);
  return part;
}

/** Whether a slice could be this sprite's: it starts in one of its frames, and before its far edges. */
function liesOn({ keys: [key] }: Slice, sprite: Sprite): boolean {
  const { sourceW, sourceH } = sprite.cels[0].frame;
  return key.frame <= lastNumber(sprite) && key.left < sourceW && key.top < sourceH;
}

function leaveOut(sheet: Sheet, kind: 'tag' | 'slice', name: string, why: string): void {
  sheet.leftOut ??= [];
  sheet.leftOut.push({ kind, name, why });
}

function addTags(builder: SheetBuilder, tags: Tag[], { sprites, stretches }: Placing): void {
  const placed = tags.flatMap((tag, i) => {
    const stretch = stretches[i];
    if (stretch) return { tag, stretch, stem: stretch.cels[stretch.start].stem };
    const isOpen = sprites.length > 1 && tag.to < builder.sheet.frames.length;
    leaveOut(builder.sheet, 'tag', tag.name, isOpen ? TAG_OF_SEVERAL : SOME_FRAMES);
    return [];
  });
  const firstStems = new Map<string, string>();
  const shared = new Set<string>();
  for (const { tag, stretch, stem } of placed) {
    addTag(builder, tag, stretch);
    if (!firstStems.has(tag.name)) firstStems.set(tag.name, stem);
    else if (firstStems.get(tag.name) !== stem) shared.add(tag.name);
  }
  for (const { tag, stretch, stem } of placed) {
    if (shared.has(tag.name))
      addTag(builder, { ...tag, name: `${titleIn(stem, tag.name)}/${tag.name}` }, stretch);
  }
}

/** The sprite's title in the stem of a frame's name, which may have the tag's name after it. */
function titleIn(stem: string, tag: string): string {
  const tagAt = stem.lastIndexOf(tag);
  return (tagAt > 0 ? stem.slice(0, tagAt) : stem).replace(/[\s_#:./-]+$/, '');
}

function addSlices(sheet: Sheet, slices: Slice[], sprites: Sprite[]): void {
  const owners = sprites.length === 1 ? slices.map(() => sprites[0]) : ownersOf(slices, sprites, liesOn);
  for (const [i, { name, keys }] of slices.entries()) {
    const sprite = owners?.[i];
    const key = sprite && keys.find(({ frame }) => frame <= lastNumber(sprite));
    if (key) sheet.slices.push(cutSlice(name, key, sprite.cels[indexFrom(sprite, key.frame)].frame));
    else if (!sprite) leaveOut(sheet, 'slice', name, SLICE_OF_SEVERAL);
  }
}

/** Reads Aseprite's hash or array JSON. */
export function readAseprite(root: Fields): Sheet {
  const builder = new SheetBuilder();
  const { sheet } = builder;
  const meta = asFields('"meta"', root.meta);
  readPage(builder, meta.image, root.frames);
  readAnimations(builder, root.animations);
  const tags = asList('meta.frameTags', meta.frameTags ?? []);
  const slices = asList('meta.slices', meta.slices ?? []);
  checkCount(tags.length, 'animations');
  checkCount(slices.length, 'slices');
  if (sheet.frames.length === 0 || tags.length + slices.length === 0) return sheet;
  const ranges = tags.map(readTag);
  const placing = placeTags(ranges, celsOf(sheet.frames));
  addTags(builder, ranges, placing);
  addSlices(
    sheet,
    slices.map(readSlice).filter(({ keys }) => keys.length > 0),
    placing.sprites,
  );
  return sheet;
}
