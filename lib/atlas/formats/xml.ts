import { parseXml, type XmlElement } from '@rgrove/parse-xml';
import { AtlasError } from '../atlas-error.js';
import { checkDepth, checkParts } from '../sheet-limits.js';

export type { XmlElement };

/** A name in Sparrow XML, up to the quote that the next attribute or the end of the tag follows. */
const NAME = /(<SubTexture name="|<TextureAtlas imagePath=")(.*?)(?="(?:\s+[^\s"=]+\s*=|\s*\/?>)|$)/gm;
/** An ampersand that starts no entity, or else a CDATA section, where any may stand. */
const AMPERSAND = /&(?!#?\w+;)|<!\[CDATA\[.*?(?:\]\]>|$)/gs;

/** Adobe Animate writes names as they were typed, which XML does not allow. */
function withNamesEscaped(text: string): string {
  return text
    .replace(
      NAME,
      (_, start: string, name: string) => start + name.replaceAll('<', '&lt;').replaceAll('"', '&quot;'),
    )
    .replace(AMPERSAND, (found) => (found === '&' ? '&amp;' : found));
}

/** Checks the limits ahead of the parser, which recurses. Returns how many elements are left open. */
function scan(text: string): number {
  let depth = 0;
  let parts = 0;
  for (const [mark] of text.matchAll(/<!--.*?(?:-->|$)|<!\[CDATA\[.*?(?:\]\]>|$)|<[^!?]|\/>/gs)) {
    if (mark === '</' || mark === '/>') depth = Math.max(0, depth - 1);
    else if (mark[1] !== '!') {
      checkDepth(++depth);
      checkParts(++parts, 'XML elements');
    }
  }
  return depth;
}

/** The root element of an XML text. Entities that the text declares are refused, never expanded. */
export function parseXmlRoot(written: string): XmlElement {
  const text = withNamesEscaped(written);
  const open = scan(text);
  try {
    return parseXml(text).root as XmlElement;
  } catch (cause) {
    const cut = (open > 0 && !/<\/(?:plist|TextureAtlas)>$/.test(text.slice(-20))) || !text.endsWith('>');
    const reason = (cause as Error).message.split('\n', 1)[0].slice(0, 200);
    throw new AtlasError(`The sheet's XML is ${cut ? 'cut short' : 'not valid'}: ${reason}`, { cause });
  }
}

/** The children of an element, without the text between them. */
export function childElements(parent: XmlElement): XmlElement[] {
  return parent.children.filter((child): child is XmlElement => child.type === 'element');
}
