import { toFrame } from '../graphics/frame.js';
import { checkCallback, reject, show } from '../math/check.js';
import { checkFields } from '../math/spelling.js';
import { Atlas } from './atlas.js';
import { checkPicture, isAddress, loadPicture, type Picture } from './download.js';

/** Options for `loadImages`. */
export interface LoadImagesOptions {
  /** Called as each picture arrives. It is not called after one has failed. */
  onProgress?: (loaded: number, total: number) => void;
}

/** Loads separate pictures, `{name: url}`, all at once, into an `Atlas` with a frame for each. */
export async function loadImages(
  pictures: Readonly<Record<string, Picture>>,
  options: LoadImagesOptions = {},
): Promise<Atlas> {
  if (typeof pictures !== 'object' || !pictures || isAddress(pictures) || pictures instanceof Map) {
    reject('loadImages: pictures', pictures, 'a plain object, {name: url}');
  }
  checkFields('loadImages: options', options, ['onProgress']);
  let { onProgress } = options;
  checkCallback('loadImages: onProgress', onProgress);
  const wanted = Object.entries(pictures);
  for (const [name, picture] of wanted) checkPicture(`loadImages: ${show(name)}`, picture);
  let loaded = 0;
  const loads = wanted.map(async ([name, picture]) => {
    const what = `loadImages: ${show(name)}`;
    const frame = toFrame(what, await loadPicture(what, picture));
    onProgress?.(++loaded, wanted.length);
    return { name, frame };
  });
  try {
    return new Atlas(await Promise.all(loads));
  } finally {
    onProgress = undefined;
  }
}
