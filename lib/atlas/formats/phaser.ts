import type { Sheet } from '../sheet.js';
import { SheetBuilder } from './sheet-builder.js';
import { readAnimations, readPage } from './texture-packer.js';
import { asFields, asList, asNumber, type Fields } from './values.js';

/** Reads a Phaser multi-atlas. */
export function readPhaser(root: Fields): Sheet {
  const builder = new SheetBuilder();
  asList('"textures"', root.textures).forEach((value, i) => {
    const texture = asFields(`textures[${i}]`, value);
    if (!i) builder.sheet.scale = asNumber('textures[0].scale', texture.scale ?? 1, 1e-6);
    readPage(builder, texture.image, texture.frames);
  });
  readAnimations(builder, root.animations);
  return builder.sheet;
}
