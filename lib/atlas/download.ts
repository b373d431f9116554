import { isImageSource } from '../graphics/scratch.js';
import { reject } from '../math/check.js';
import { AtlasError } from './atlas-error.js';

/** A picture's URL, or an image, canvas or bitmap. */
export type Picture = string | URL | CanvasImageSource;

/** @internal */
export function isAddress(value: unknown): value is string | URL {
  return (typeof value === 'string' && value !== '') || value instanceof URL;
}

/** @internal Throws unless `value` is a `Picture`. */
export function checkPicture(what: string, value: unknown): void {
  if (!isAddress(value) && !isImageSource(value)) reject(what, value, 'a URL, or an image, canvas or bitmap');
}

/** @internal An address short enough for an error, which a data URL is not. */
export function shortened(address: string | URL): string {
  const text = `${address}`;
  return text.length > 200 ? `${text.slice(0, 60)}…` : text;
}

/** @internal The whole URL, or undefined where `base` has no folder, as with `blob:` and `about:`. */
export function resolved(
  address: string | URL,
  base: string | undefined = globalThis.document?.baseURI ?? globalThis.location?.href,
): string | undefined {
  try {
    return new URL(address, base).href;
  } catch {
    return undefined;
  }
}

function isLocal(address: string): boolean {
  return globalThis.location?.protocol === 'file:' || address.startsWith('file:');
}

/** @internal Fetches and reads a file. Errors start with `what`. */
export async function download<T>(
  what: string,
  address: string,
  read: (response: Response) => Promise<T>,
): Promise<T> {
  let problem: string;
  try {
    const response = await fetch(address);
    if (response.ok) return await read(response);
    problem = `status ${response.status}; check the address`;
  } catch (error) {
    const advice = isLocal(address)
      ? 'file: pages cannot fetch, so serve the folder or give the sheet as `text`'
      : 'check the address, and that another origin allows CORS';
    problem = `${(error as Error).message}; ${advice}`;
  }
  throw new AtlasError(`${what}: ${shortened(address)} could not be loaded: ${problem}`);
}

/** @internal A file's text. Unlike `Response.text`, a `FileReader` honours the mark that starts UTF-16. */
export function textOf(blob: Blob): Promise<string> {
  return new Promise((resolve, fail) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => fail(reader.error);
    reader.readAsText(blob, 'utf-8');
  });
}

/** @internal Throws outside a browser. */
export function checkBrowser(what: string): void {
  if (!globalThis.document && !globalThis.createImageBitmap) {
    throw new AtlasError(`${what}: pictures load only in a page or a worker; in Node, use parseAtlas`);
  }
}

/** Whether the element has pixels, once it has stopped loading. */
async function settled(image: HTMLImageElement): Promise<boolean> {
  if (!image.complete) {
    await new Promise((resolve) => {
      for (const type of ['load', 'error']) image.addEventListener(type, resolve, { once: true });
    });
  }
  return image.naturalWidth > 0;
}

async function decoded(address: string): Promise<CanvasImageSource | undefined> {
  if (!globalThis.document) {
    // WebGL takes a bitmap's alpha as it is, and the library blends premultiplied.
    return download('', address, async (response) =>
      createImageBitmap(await response.blob(), { premultiplyAlpha: 'premultiply' }),
    ).catch(() => undefined);
  }
  const image = document.createElement('img');
  // Without CORS, WebGL refuses a picture from another origin. With it, a file: page loads nothing.
  if (!isLocal(address)) image.crossOrigin = 'anonymous';
  image.src = address;
  return (await settled(image)) ? image : undefined;
}

/** @internal The first of these addresses that holds a picture. */
export async function firstPicture(what: string, addresses: readonly string[]): Promise<CanvasImageSource> {
  checkBrowser(what);
  for (const address of addresses) {
    const image = await decoded(address);
    if (image) return image;
  }
  const [first, ...others] = addresses;
  const context = others.length ? `${what} (also tried ${others.map(shortened).join(' and ')})` : what;
  // An image element does not say why it failed, but a fetch does.
  if (!isLocal(first)) await download(context, first, async (response) => response.body?.cancel());
  const problem = isLocal(first)
    ? 'is missing or is not a picture'
    : 'is not a picture that this browser reads';
  throw new AtlasError(`${context}: ${shortened(first)} ${problem}; check the file`);
}

/** @internal Loads a URL, or waits for an image that is still loading. */
export async function loadPicture(what: string, picture: Picture): Promise<CanvasImageSource> {
  if (isAddress(picture)) return firstPicture(what, [`${picture}`]);
  if ('complete' in picture && !(await settled(picture))) {
    throw new AtlasError(`${what}: the image "${shortened(picture.src)}" did not load; check its src`);
  }
  return picture;
}
