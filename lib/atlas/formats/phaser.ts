import type { Sheet } from '../sheet.js';
import { SheetBuilder } from './sheet-builder.js';
import { readAnimations, readPage } from './texture-packer.js';
import { asFields, asList, type Fields } from './values.js';

/** Reads a Phaser multi-atlas. Phaser draws its pixels one to one, so each page's `scale` is passed over. */
export function readPhaser(root: Fields): Sheet {
  const builder = new SheetBuilder();
  asList('"textures"', root.textures).forEach((value, i) => {
    const texture = asFields(`textures[${i}]`, value);
    readPage(builder, texture.image, texture.frames);
  });
  readAnimations(builder, root.animations);
  return builder.sheet;
}
