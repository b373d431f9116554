import { show } from '../../math/check.js';
import type { Sheet, SheetFrame } from '../sheet.js';
import { checkCount } from '../sheet-limits.js';
import { readBorders } from './borders.js';
import { SheetBuilder } from './sheet-builder.js';
import { asFields, asFlag, asList, asNumber, asText, type Fields, isFields, refuse } from './values.js';

/** The two numbers under keys `a` and `b` of a JSON object. */
export function readPair(what: string, value: unknown, a: string, b: string, min?: number): [number, number] {
  const fields = asFields(what, value);
  return [asNumber(`${what}.${a}`, fields[a], min), asNumber(`${what}.${b}`, fields[b], min)];
}

/** Aseprite's inner padding, which its `frame` includes on every side and its `spriteSourceSize` does not. */
function innerPadding({ duration, spriteSourceSize: trim }: Fields, w: number, h: number): number {
  if (duration === undefined || !isFields(trim) || typeof trim.w !== 'number') return 0;
  const padding = (w - trim.w) / 2;
  return padding > 0 && trim.h === h - 2 * padding ? padding : 0;
}

/** ShoeBox's template puts a comma after every frame, and so closes the list with `{"end": "true"}`. */
function isEndMark(entry: Fields): boolean {
  return 'end' in entry && !('filename' in entry || 'frame' in entry);
}

function readFrame(entry: Fields, name: string, page: number): SheetFrame {
  const where = `frame ${show(name)}:`;
  const [x, y] = readPair(`${where} frame`, entry.frame, 'x', 'y');
  const [w, h] = readPair(`${where} frame`, entry.frame, 'w', 'h');
  const trim = entry.spriteSourceSize ?? { x: 0, y: 0 };
  const [left, top] = readPair(`${where} spriteSourceSize`, trim, 'x', 'y');
  const padding = innerPadding(entry, w, h);
  const [offsetX, offsetY] = [left - padding, top - padding];
  const [sourceW, sourceH] = readPair(`${where} sourceSize`, entry.sourceSize ?? { w, h }, 'w', 'h');
  const rotation = asFlag(`${where} rotated`, entry.rotated) ? 'cw' : 'none';
  const frame: SheetFrame = { name, page, x, y, w, h, rotation, offsetX, offsetY, sourceW, sourceH };
  const pivot = entry.anchor ?? entry.pivot;
  if (pivot) {
    const [pivotX, pivotY] = readPair(`${where} ${entry.anchor ? 'anchor' : 'pivot'}`, pivot, 'x', 'y');
    frame.pivot = { x: pivotX, y: pivotY };
  }
  const split = readBorders(where, entry, frame);
  if (split) frame.split = split;
  if (entry.duration !== undefined) frame.durationMs = asNumber(`${where} duration`, entry.duration, 0);
  return frame;
}

/** Adds one picture and its list of frames, in the shape that all the JSON formats share. */
export function readPage(builder: SheetBuilder, image: unknown, frames: unknown): void {
  const page = builder.addPage(asText('"image"', image ?? ''));
  const entries = asList('"frames"', frames);
  checkCount(entries.length, 'frames');
  entries.forEach((value, i) => {
    const entry = asFields(`frames[${i}]`, value);
    if (isEndMark(entry)) return;
    const name = typeof entry.filename === 'number' ? String(entry.filename) : entry.filename;
    builder.addFrame(readFrame(entry, asText(`frames[${i}].filename`, name), page));
  });
}

/** Adds an `animations` object, which lists frames by name. */
export function readAnimations(builder: SheetBuilder, value: unknown): void {
  const { frames, animations, related } = builder.sheet;
  // Exporters written in PHP or Lua cannot tell an empty object from an empty list.
  if (!value || (Array.isArray(value) && value.length === 0)) return;
  const places = new Map(frames.map((frame, i) => [frame.name, i]));
  for (const [name, list] of Object.entries(asFields('"animations"', value))) {
    const where = `animation ${show(name)}`;
    const step = `a step of ${where}`;
    const names = asList(where, list).map((item) => asText(step, item));
    if (names.length === 0) continue;
    const placeOf = (item: string): number =>
      places.get(item) ?? (related.length > 0 ? -1 : refuse(step, item, 'the name of a frame'));
    builder.addAnimation(name, names.length, (i) => placeOf(names[i]));
    animations[name].frames = names;
  }
}

/** Reads the hash or array JSON of TexturePacker and free-tex-packer. */
export function readTexturePacker(root: Fields): Sheet {
  const builder = new SheetBuilder();
  const meta = asFields('"meta"', root.meta ?? {});
  const related = asList('meta.related_multi_packs', meta.related_multi_packs ?? []);
  checkCount(related.length, 'related packs');
  builder.sheet.related = related.map((name) => asText('a related pack', name));
  builder.sheet.scale = builder.sheet.density = asNumber('meta.scale', meta.scale ?? 1, 1e-6);
  readPage(builder, meta.image, root.frames);
  readAnimations(builder, root.animations);
  return builder.sheet;
}
