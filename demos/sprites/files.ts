import { type Atlas, loadAtlas, parseAtlas, type Sheet } from 'boing2d';
import { inPlainWords, whyUnread } from './plain-words.js';

/** A file as plain data, which a browser's history can hold: a sheet's text, or a picture's bytes. */
export interface DroppedFile {
  name: string;
  content: string | ArrayBuffer;
}

type SheetFile = DroppedFile & { content: string; sheet: Sheet };
type PictureFile = DroppedFile & { bitmap: ImageBitmap };

interface Progress {
  /** What can be shown so far, and the files that it is made of. */
  loaded?: { name: string; atlas: Atlas; files: DroppedFile[] };
  /** What to drop next, if anything. */
  next?: string;
  /** Which files are of no use to this sheet, if any. */
  aside?: string;
}

const fileOf = (path: string): string => path.split(/[\\/]/).at(-1) as string;

/** Unlike `file.text()`, this reads the UTF-16 that Flash saves. */
function textOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error(`${file.name} could not be read.`));
    reader.readAsText(file);
  });
}

export function readFiles(files: File[]): Promise<DroppedFile[]> {
  const read = async (file: File): Promise<DroppedFile> => ({
    name: file.name,
    content: await (file.type.startsWith('image/') ? file.arrayBuffer() : textOf(file)),
  });
  return Promise.all(files.map(read));
}

function asSheet(name: string, content: string): SheetFile {
  try {
    return { name, content, sheet: parseAtlas(content) };
  } catch (error) {
    throw new Error(whyUnread(name, error as Error));
  }
}

async function asPicture(name: string, content: ArrayBuffer): Promise<PictureFile> {
  const bitmap = await createImageBitmap(new Blob([content])).catch(() => {
    throw new Error(`${name} is not a picture that this browser reads.`);
  });
  return { name, content, bitmap };
}

/** For each page, the names that its picture may have: the sheet's word for it or, for the first, the sheet's own. */
function pageNames({ name, sheet }: SheetFile): string[][] {
  const own = name.replace(/(\.png)?\.[^.]*$/, '.png');
  return sheet.images.flatMap((image, page) =>
    image.startsWith('data:') ? [] : [[fileOf(image), page ? '' : own].filter(Boolean)],
  );
}

/** The names of a sheet and of all the packs that it leads to, dropped or not. */
function packNames(first: string, sheets: Map<string, SheetFile>): string[] {
  const names = new Set([first]);
  for (const name of names) for (const pack of sheets.get(name)?.sheet.related ?? []) names.add(fileOf(pack));
  return [...names];
}

/** Gathers a sheet, its related packs and their pictures, which may come in separate drops and in any order. */
export class SheetFiles {
  #sheets = new Map<string, SheetFile>();
  #pictures = new Map<string, PictureFile>();

  /** A drop that fails leaves nothing behind, and loses none of the files that were waiting. */
  async add(files: DroppedFile[]): Promise<Progress> {
    const pictures = new Map(this.#pictures);
    const dropped: SheetFile[] = [];
    for (const { name, content } of files) {
      if (typeof content === 'string') dropped.push(asSheet(name, content));
      else pictures.set(name, await asPicture(name, content));
    }
    const [waiting] = this.#sheets.keys();
    const family = waiting ? packNames(waiting, this.#sheets) : [];
    const carriesOn = dropped.every(({ name }) => family.includes(name));
    const sheets = new Map(carriesOn ? this.#sheets : []);
    for (const file of dropped) sheets.set(file.name, file);

    const progress = await assemble(sheets, pictures);
    this.#sheets = progress.next ? sheets : new Map();
    this.#pictures = progress.next ? pictures : new Map();
    return progress;
  }
}

function leftOut(sheets: string[], pictures: string[]): string {
  const names = [...sheets, ...pictures].join(', ');
  const advice = sheets.length ? ' This page shows one sheet at a time, so drop each by itself.' : '';
  return names && `Left out: ${names}.${advice}`;
}

async function assemble(
  sheets: Map<string, SheetFile>,
  pictures: Map<string, PictureFile>,
): Promise<Progress> {
  if (!sheets.size) return { next: `Now drop the sheet that goes with ${[...pictures.keys()].join(', ')}.` };
  const pictureFor = (names: string[]): PictureFile[] =>
    names.flatMap((name) => pictures.get(name) ?? []).slice(0, 1);
  const missingPages = (pack: SheetFile): string[] =>
    pageNames(pack).flatMap((names) => (pictureFor(names).length ? [] : names.slice(0, 1)));
  const all = [...sheets.values()];
  const kin = packNames(all[0].name, sheets);
  // Of sheets that have nothing to do with each other, one that came with its picture is shown.
  const isReady = (sheet: SheetFile): boolean => !missingPages(sheet).length;
  const rivals = [all[0], ...all.filter(({ name }) => !kin.includes(name))];
  const first = rivals.find(isReady) ?? all[0];
  const names = packNames(first.name, sheets);
  const packs = names.flatMap((name) => sheets.get(name) ?? []);
  const used = packs.flatMap(pageNames).flatMap(pictureFor);
  const missing = [...packs.flatMap(missingPages), ...names.filter((name) => !sheets.has(name))].join(', ');
  const others = [...sheets.keys()].filter((name) => !names.includes(name));
  const strays = [...pictures.keys()].filter((name) => !used.some((picture) => picture.name === name));
  if (missingPages(first).length) {
    const misnamed = strays.length ? ` ${first.name} does not name ${strays.join(', ')}.` : '';
    return { next: `Now drop ${missing}.${misnamed}`, aside: leftOut(others, []) };
  }
  const atlas = await loadAtlas(encodeURIComponent(first.name), {
    text: Object.fromEntries(packs.map(({ name, content }) => [name, content])),
    images: Object.fromEntries(used.map(({ name, bitmap }) => [name, bitmap])),
    related: !missing,
  }).catch((error: Error) => {
    throw new Error(inPlainWords(error));
  });
  const files = [...packs, ...used].map(({ name, content }) => ({ name, content }));
  return {
    loaded: { name: first.name, atlas, files },
    next: missing && `For the rest, drop ${missing}.`,
    aside: leftOut(others, strays),
  };
}
