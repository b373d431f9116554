import { show } from '../../math/check.js';
import type { Sheet, SheetFrame } from '../sheet.js';
import { SheetBuilder } from './sheet-builder.js';
import { asFlag, asNumber, asText, type Fields } from './values.js';
import type { XmlElement } from './xml.js';
import { childElements } from './xml.js';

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
  if (('pivotX' in attributes || 'pivotY' in attributes) && frame.sourceW >= 1 && frame.sourceH >= 1) {
    frame.pivot = { x: number('pivotX', 0) / frame.sourceW, y: number('pivotY', 0) / frame.sourceH };
  }
  return frame;
}

/** Reads the XML of Sparrow, Starling and Kenney's packs. */
export function readSparrow(root: XmlElement): Sheet {
  const builder = new SheetBuilder();
  builder.addPage(root.attributes.imagePath ?? '');
  for (const child of childElements(root)) {
    if (child.name === 'SubTexture') builder.addFrame(readFrame(child.attributes));
  }
  return builder.sheet;
}
