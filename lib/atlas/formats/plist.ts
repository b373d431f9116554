import { show } from '../../math/check.js';
import type { Sheet, SheetFrame } from '../sheet.js';
import { SheetBuilder } from './sheet-builder.js';
import {
  asFields,
  asFlag,
  asInteger,
  asList,
  asNumber,
  asNumbers,
  asText,
  type Fields,
  refuse,
} from './values.js';
import type { XmlElement } from './xml.js';
import { childElements } from './xml.js';

/** A dictionary's keys and values in file order, which an object would lose for integer keys. */
function entriesOf(what: string, dict: XmlElement | undefined): [string, XmlElement][] {
  if (dict?.name !== 'dict') return refuse(what, dict?.name, 'a <dict>');
  const children = childElements(dict);
  const entries: [string, XmlElement][] = [];
  for (let i = 0; i < children.length; i += 2) {
    const [key, value] = [children[i], children[i + 1]];
    if (key.name !== 'key') refuse(`an element of ${what}`, key.name, 'a <key>');
    if (!value || value.name === 'key')
      refuse(`the value of ${show(key.text)}`, undefined, 'after its <key>');
    entries.push([key.text, value]);
  }
  return entries;
}

/** Numbers and booleans stay as text, which the checks on each value accept. */
function plainValue(element: XmlElement): unknown {
  if (element.name === 'array') return childElements(element).map(plainValue);
  if (element.name === 'true' || element.name === 'false') return element.name;
  if (element.name !== 'dict') return element.text;
  return Object.fromEntries(
    entriesOf('a dictionary', element).map(([key, value]) => [key, plainValue(value)]),
  );
}

/** x, y, w, h, the offset and the original size, from the keys that `format` uses. */
function readGeometry(where: string, entry: Fields, format: number): number[] {
  const numbers = (key: string, count = 2): number[] => asNumbers(`${where} ${key}`, entry[key], count);
  if (format === 3) {
    const [x, y] = numbers('textureRect', 4);
    return [x, y, ...numbers('spriteSize'), ...numbers('spriteOffset'), ...numbers('spriteSourceSize')];
  }
  if (format > 0) return [...numbers('frame', 4), ...numbers('offset'), ...numbers('sourceSize')];
  const number = (key: string, absent?: number): number => asNumber(`${where} ${key}`, entry[key] ?? absent);
  const [x, y, w, h] = [number('x'), number('y'), number('width'), number('height')];
  const original = [Math.abs(number('originalWidth', 0)) || w, Math.abs(number('originalHeight', 0)) || h];
  return [x, y, w, h, number('offsetX', 0), number('offsetY', 0), ...original];
}

function readFrame(name: string, entry: Fields, format: number): SheetFrame {
  const where = `frame ${show(name)}:`;
  const [x, y, w, h, dx, dy, sourceW, sourceH] = readGeometry(where, entry, format);
  const flag = format === 3 ? 'textureRotated' : 'rotated';
  const rotation = format >= 2 && asFlag(`${where} ${flag}`, entry[flag]) ? 'cw' : 'none';
  // Cocos2d measures from centre to centre, with y up.
  const offsetX = (sourceW - w) / 2 + dx;
  const offsetY = (sourceH - h) / 2 - dy;
  const frame: SheetFrame = { name, page: 0, x, y, w, h, rotation, offsetX, offsetY, sourceW, sourceH };
  if (entry.anchor) {
    const [across, up] = asNumbers(`${where} anchor`, entry.anchor, 2);
    frame.pivot = { x: across, y: 1 - up };
  }
  return frame;
}

/** Reads a Cocos2d or Zwoptex property list of format 0 to 3. Each alias becomes a frame. */
export function readPlist(root: XmlElement): Sheet {
  const builder = new SheetBuilder();
  const top = new Map(entriesOf("the plist's content", childElements(root)[0]));
  const metadata = top.get('metadata');
  const meta = asFields('"metadata"', metadata ? plainValue(metadata) : {});
  const format = asInteger('metadata.format', meta.format ?? 0, 0, 3);
  const image = asText('metadata.textureFileName', meta.textureFileName ?? meta.realTextureFileName ?? '');
  builder.addPage(image, meta.premultiplyAlpha === 'true');
  for (const [name, element] of entriesOf('"frames"', top.get('frames'))) {
    const where = `frame ${show(name)}`;
    const entry = asFields(where, plainValue(element));
    const frame = readFrame(name, entry, format);
    builder.addFrame(frame);
    for (const alias of asList(`${where}: aliases`, entry.aliases ?? [])) {
      builder.addFrame({ ...frame, name: asText(`${where}: an alias`, alias) });
    }
  }
  return builder.sheet;
}
