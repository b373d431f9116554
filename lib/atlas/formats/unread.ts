// Formats that look like those that are read, and would otherwise fail on some field with no word of why.
import { AtlasError } from '../atlas-error.js';
import { type Fields, isFields } from './values.js';
import { childElements, type XmlElement } from './xml.js';

function refuseFormat(format: string, fix: string): never {
  throw new AtlasError(`The sheet is ${format}, which is not read; ${fix}`);
}

/** Throws if this JSON is a sheet of another kind. */
export function refuseOtherJson({ frames, textures, images, ATLAS, SubTexture }: Fields): void {
  if (textures || (Array.isArray(frames) && frames.some((entry) => isFields(entry) && entry.frame))) return;
  if (frames && Array.isArray(images)) refuseFormat('CreateJS (EaselJS) JSON', 'export a JSON hash or array');
  if (ATLAS) refuseFormat('an Adobe Animate texture atlas', 'use Generate Sprite Sheet, as JSON or Starling');
  if (SubTexture) refuseFormat('a DragonBones texture atlas', 'pack its pictures as a JSON hash or array');
}

/** Throws if this `TextureAtlas` element is not Sparrow's. */
export function refuseOtherXml(root: XmlElement): void {
  const names = new Set(childElements(root).map((child) => child.name));
  if (names.has('sprite') && !names.has('SubTexture')) {
    refuseFormat("TexturePacker's generic XML", 'export Sparrow XML or a JSON hash');
  }
}
