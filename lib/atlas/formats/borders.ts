// A nine-slice's borders. Exporters measure them on the upright, untrimmed picture, as widths or as the middle's box.
import type { SheetFrame, SheetInsets } from '../sheet.js';
import { asFields, asNumber, type Fields } from './values.js';

function numbersOf(what: string, value: unknown, keys: string[]): number[] {
  const fields = asFields(what, value);
  return keys.map((key) => asNumber(`${what}.${key}`, fields[key]));
}

/** The borders that surround a middle of `{x, y, w, h}`. */
export function bordersAround(what: string, middle: unknown, { sourceW, sourceH }: SheetFrame): SheetInsets {
  const [x, y, w, h] = numbersOf(what, middle, ['x', 'y', 'w', 'h']);
  return { left: x, right: sourceW - x - w, top: y, bottom: sourceH - y - h };
}

/** A JSON frame's borders: TexturePacker's for PixiJS (`borders`) or Phaser (`scale9Borders`), or FastPack's. */
export function readBorders(where: string, entry: Fields, frame: SheetFrame): SheetInsets | undefined {
  if (entry.scale9Borders) return bordersAround(`${where} scale9Borders`, entry.scale9Borders, frame);
  const key = ['borders', 'ninePatch'].find((each) => entry[each]);
  if (!key) return undefined;
  const [left, right, top, bottom] = numbersOf(`${where} ${key}`, entry[key], [
    'left',
    'right',
    'top',
    'bottom',
  ]);
  return { left, right, top, bottom };
}
