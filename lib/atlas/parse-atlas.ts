import { reject, show } from '../math/check.js';
import { AtlasError } from './atlas-error.js';
import { isAseprite, readAseprite } from './formats/aseprite.js';
import { parseJson } from './formats/json.js';
import { isLibgdx, readLibgdx } from './formats/libgdx.js';
import { readPhaser } from './formats/phaser.js';
import { readPlist } from './formats/plist.js';
import { readSparrow } from './formats/sparrow.js';
import { readTexturePacker } from './formats/texture-packer.js';
import { refuseOtherJson, refuseOtherXml } from './formats/unread.js';
import { parseXmlRoot } from './formats/xml.js';
import type { Sheet } from './sheet.js';
import { checkLength } from './sheet-limits.js';

function fromJson(text: string): Sheet {
  const root = parseJson(text);
  refuseOtherJson(root);
  if (root.frames) return isAseprite(root) ? readAseprite(root) : readTexturePacker(root);
  if (root.textures) return readPhaser(root);
  throw new AtlasError(`The JSON is not a sheet: it has no "frames" or "textures", and begins ${show(text)}`);
}

function fromXml(text: string): Sheet {
  const root = parseXmlRoot(text);
  if (root.name === 'TextureAtlas') {
    refuseOtherXml(root);
    return readSparrow(root);
  }
  if (root.name === 'plist') return readPlist(root);
  throw new AtlasError(`The XML is not a sheet: its root is ${show(root.name)}, not TextureAtlas or plist`);
}

function fromText(text: string): Sheet {
  if (!text) throw new AtlasError('The sheet is empty');
  if (text.startsWith('bplist')) throw new AtlasError('The sheet is a binary plist; save it as an XML plist');
  if (text.includes('\0'))
    throw new AtlasError('The sheet is binary data or UTF-16; give decoded text, or let loadAtlas fetch it');
  if (text[0] === '{') return fromJson(text);
  if (text[0] === '<') {
    if (!/<(?:!doctype html|html|head|body|h1|title)[\s>]/i.test(text.slice(0, 1024))) return fromXml(text);
    const title = /<(?:title|h1)>([^<]+)/i.exec(text.slice(0, 4096))?.[1].trim();
    throw new AtlasError(
      `This is an HTML page${title ? ` (${show(title)})` : ''}, not a sheet; check its URL`,
    );
  }
  if (isLibgdx(text)) return readLibgdx(text);
  throw new AtlasError(`The text is not a JSON, XML, plist or libGDX sheet: it begins ${show(text)}`);
}

/**
 * Reads the text of a sprite sheet, finding the format by content: TexturePacker, Phaser, free-tex-packer or
 * Aseprite JSON, Sparrow XML, a Cocos2d plist or a libGDX atlas. Throws an `AtlasError` for a bad sheet.
 */
export function parseAtlas(text: string): Sheet {
  if (typeof text !== 'string') reject('parseAtlas: text', text, "the sheet's text, as a string");
  checkLength(text);
  // `trim` drops a BOM too. The XML parser takes quadratic time over carriage returns, so it sees none.
  const sheet = fromText(text.trim().replace(/\r\n?/g, '\n'));
  if (sheet.frames.length === 0) throw new AtlasError('The sheet has no frames');
  return sheet;
}
