import { toFrame } from '../graphics/frame.js';
import { isImageSource } from '../graphics/scratch.js';
import { reject, show } from '../math/check.js';
import { checkFields } from '../math/spelling.js';
import type { Atlas } from './atlas.js';
import { AtlasError } from './atlas-error.js';
import { cutSheets, type Page } from './cut-sheets.js';
import {
  checkBrowser,
  checkPicture,
  download,
  firstPicture,
  isAddress,
  loadPicture,
  type Picture,
  resolved,
  shortened,
  textOf,
} from './download.js';
import { fileOf, withoutExtension } from './names.js';
import { parseAtlas } from './parse-atlas.js';
import type { Sheet } from './sheet.js';
import { withStraightAlpha } from './straight-alpha.js';

/** Options for `loadAtlas`. */
export interface LoadAtlasOptions {
  /**
   * Pictures to use in place of those that the sheet names: one, a list in page order, or an object by
   * name. Pages that are left out load as usual. These URLs are relative to the page, not to the sheet.
   */
  images?: Picture | readonly Picture[] | Readonly<Record<string, Picture>>;
  /** The sheet's text, so that it is not fetched. For related packs, an object of texts by file name. */
  text?: string | Readonly<Record<string, string>>;
  /** Whether to load the packs that a TexturePacker sheet names as related. Default true. */
  related?: boolean;
}

interface Pack {
  address: string;
  /** The sheet's file name, unescaped. */
  file: string;
  sheet: Sheet;
}

const withoutQuery = (address: string): string => address.split(/[?#]/, 1)[0];

function fileAt(address: string): string {
  const file = fileOf(withoutQuery(address));
  try {
    return decodeURIComponent(file);
  } catch {
    return file;
  }
}

/** The URL of a path that a sheet gives. It is a file's path, where `#` and a lone `%` mean nothing special. */
function beside(address: string, path: string): string | undefined {
  if (/^(data|blob|https?):/i.test(path)) return path;
  // A drive or a network share belongs to the artist's machine.
  if (/^([a-z]+:|\\\\)/i.test(path)) return beside(address, `./${fileOf(path)}`);
  const escaped = path.replaceAll('\\', '/').replace(/#|%(?![\da-f]{2})/gi, encodeURIComponent);
  return resolved(escaped, address);
}

/** A sheet's text, and its address after any redirect. */
function fetchSheet(asked: string): Promise<[string, string]> {
  checkBrowser('loadAtlas');
  return download('loadAtlas', asked, async (response) => [
    await textOf(await response.blob()),
    response.url || asked,
  ]);
}

async function readPack(asked: string, given: string | undefined): Promise<Pack> {
  const [text, address] = given === undefined ? await fetchSheet(asked) : [given, asked];
  try {
    return { address, file: fileAt(address), sheet: parseAtlas(text) };
  } catch (error) {
    if (error instanceof AtlasError) error.message = `loadAtlas: ${shortened(asked)}: ${error.message}`;
    throw error;
  }
}

async function readPacks(url: string, { text = {}, related = true }: LoadAtlasOptions): Promise<Pack[]> {
  const texts = new Map(typeof text === 'string' ? [] : Object.entries(text));
  const start = resolved(url) ?? url;
  const own = typeof text === 'string' ? text : (texts.get(url) ?? texts.get(fileAt(start)));
  const packs = [await readPack(start, own)];
  // Packs name each other, so each is read only the first time that it comes up.
  const seen = new Set([start, packs[0].address].map(withoutQuery));
  for (const { address, sheet } of related ? packs : []) {
    const loads: Promise<Pack>[] = [];
    for (const name of sheet.related) {
      const other = beside(address, name) ?? name;
      if (seen.has(withoutQuery(other))) continue;
      seen.add(withoutQuery(other));
      loads.push(readPack(other, texts.get(name) ?? texts.get(fileOf(name))));
    }
    packs.push(...(await Promise.all(loads)));
  }
  return packs;
}

/** The names that a page's picture may have, likeliest first. */
function namesFor({ file, sheet }: Pack, page: number): string[] {
  const name = sheet.images[page] ?? '';
  if (name.startsWith('data:')) return [name];
  const extension = name.slice(withoutExtension(name).length);
  const stem = file.replace(/\.[^.]*$/, '');
  // Only the first page can be named like the sheet: for a later one it would be the wrong picture.
  const likeSheet = page ? [] : [stem + (extension || '.png'), `${stem}.png`];
  if (!page && withoutExtension(stem) !== stem) likeSheet.unshift(stem);
  return [...new Set([name, fileOf(name), ...likeSheet])].filter(Boolean);
}

/** `called` is what an error calls a picture that has no address. */
async function loadPage(
  pack: Pack,
  names: string[],
  given: Picture | undefined,
  called: string,
): Promise<Page> {
  const what = `loadAtlas: the picture for ${shortened(pack.file)}`;
  const addresses = [...new Set(names.flatMap((name) => beside(pack.address, name) ?? []))];
  if (!given && !addresses.length) {
    throw new AtlasError(`${what}, ${show(names[0])}, has no folder to be found in; give it in \`images\``);
  }
  const image = await (given ? loadPicture(what, given) : firstPicture(what, addresses));
  const label = `the picture ${shortened(('src' in image && image.src) || called)}`;
  return { whole: toFrame(what, image), label };
}

/**
 * Loads a sprite sheet in any format that `parseAtlas` reads, with its pictures and related packs. A picture
 * is looked for where the sheet says, then beside the sheet, then under the sheet's own name. A premultiplied
 * page is drawn from a corrected copy, whose faint colours are rounded if the page is given as a bitmap or a canvas, is
 * loaded in a worker, or there is no WebGL.
 */
export async function loadAtlas(url: string | URL, options: LoadAtlasOptions = {}): Promise<Atlas> {
  if (!isAddress(url)) reject('loadAtlas: url', url, "the sheet's URL");
  checkFields('loadAtlas: options', options, ['images', 'text', 'related']);
  const { images = [], text = '', related = true } = options;
  if (typeof related !== 'boolean') reject('loadAtlas: related', related, 'true or false');
  for (const each of typeof text === 'object' && text ? Object.values(text) : [text]) {
    if (typeof each !== 'string') reject('loadAtlas: text', each, "the sheet's text, not yet parsed");
  }
  const several = typeof images === 'object' && images && !isAddress(images) && !isImageSource(images);
  const pictures = (several ? images : [images]) as Record<string, Picture> | Picture[];
  const given = new Map(Object.entries(pictures));
  for (const [key, picture] of given) checkPicture(`loadAtlas: images[${key}]`, picture);

  const packs = await readPacks(`${url}`, options);
  const pageCount = ({ sheet }: Pack): number => Math.max(1, sheet.images.length);
  const total = packs.reduce((sum, pack) => sum + pageCount(pack), 0);
  if (Array.isArray(pictures) && pictures.length > total) {
    reject('loadAtlas: images.length', pictures.length, `one picture a page, ${total} at most`, 'number');
  }
  let place = 0;
  const loads = packs.map(async (pack) => {
    const pages = Array.from({ length: pageCount(pack) }, async (_, page) => {
      const names = namesFor(pack, page);
      const keys = Array.isArray(pictures) ? [`${place++}`] : names.flatMap((n) => [n, withoutExtension(n)]);
      const key = keys.find((each) => given.has(each));
      const called = key && Array.isArray(pictures) ? `given for ${names[0]}` : (key ?? names[0]);
      const loaded = await loadPage(pack, names, key === undefined ? key : given.get(key), called);
      return pack.sheet.premultiplied?.has(page) ? withStraightAlpha(loaded) : loaded;
    });
    return { sheet: pack.sheet, pages: await Promise.all(pages) };
  });
  return cutSheets(await Promise.all(loads));
}
