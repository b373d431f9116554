import { show } from '../../math/check.js';
import type { Sheet, SheetFrame } from '../sheet.js';
import { SheetBuilder } from './sheet-builder.js';
import { asFlag, asNumber, asText, type Fields } from './values.js';
import type { XmlElement } from './xml.js';
import { childElements } from './xml.js';

const hasPivot = (attributes: Fields): boolean => 'pivotX' in attributes || 'pivotY' in attributes;

/** Adobe Animate names a frame by its symbol and four digits, and gives the pivot on the first frame only. */
function withSymbolPivot(attributes: Fields, pivots: Map<string, Fields>): Fields {
  const name = `${attributes.name}`;
  if (!/\d{4}$/.test(name)) return attributes;
  const symbol = name.slice(0, -4);
  const { pivotX = 0, pivotY = 0 } = attributes;
  if (hasPivot(attributes)) pivots.set(symbol, { pivotX, pivotY });
  return { ...attributes, ...pivots.get(symbol) };
}

function readFrame(attributes: Fields): SheetFrame {
  const name = asText("a SubTexture's name", attributes.name);
  const where = `frame ${show(name)}:`;
  const number = (key: string, absent?: number): number =>
    asNumber(`${where} ${key}`, attributes[key] ?? absent);
  const rotated = asFlag(`${where} rotated`, attributes.rotated);
  // Alone among the formats, this one gives the size as it lies in the sheet.
  const w = number(rotated ? 'height' : 'width');
  const h = number(rotated ? 'width' : 'height');
  const trimmed = number('frameWidth', 0) > 0 && number('frameHeight', 0) > 0;
  const frame: SheetFrame = {
    name,
    page: 0,
    x: number('x'),
    y: number('y'),
    w,
    h,
    rotation: rotated ? 'cw' : 'none',
    offsetX: trimmed ? 0 - number('frameX', 0) : 0,
    offsetY: trimmed ? 0 - number('frameY', 0) : 0,
    sourceW: trimmed ? number('frameWidth') : w,
    sourceH: trimmed ? number('frameHeight') : h,
  };
  if (hasPivot(attributes) && frame.sourceW >= 1 && frame.sourceH >= 1) {
    frame.pivot = { x: number('pivotX', 0) / frame.sourceW, y: number('pivotY', 0) / frame.sourceH };
  }
  return frame;
}

/** Reads the XML of Sparrow, Starling, Adobe Animate and Kenney's packs. */
export function readSparrow(root: XmlElement): Sheet {
  const builder = new SheetBuilder();
  builder.addPage(root.attributes.imagePath ?? '');
  const pivots = new Map<string, Fields>();
  for (const child of childElements(root)) {
    if (child.name === 'SubTexture') builder.addFrame(readFrame(withSymbolPivot(child.attributes, pivots)));
  }
  return builder.sheet;
}
