// Aseprite writes the frames of all its sprites and layers as one list. Only their names and sizes part them.
import { withoutExtension } from '../names.js';
import type { SheetFrame } from '../sheet.js';

/** A frame, with what its name says. */
export interface Cel {
  frame: SheetFrame;
  /** Its place in the sheet's frames. */
  place: number;
  /** Its name without its layer, number and extension. */
  stem: string;
  /** The frame number in its name, or NaN. */
  number: number;
}

/** The frames of one sprite. */
export interface Sprite {
  cels: Cel[];
  /** The number by which tags and slices know each cel. These rise, and skip empty frames that were left out. */
  numbers: number[];
}

/** How Aseprite's own names end. In those, a number that touches a letter is part of a title. */
const OWN_EXTENSION = /\.ase(prite)?$/i;
const LAST_NUMBER = /(\d{1,9})(\D*)$/;
/** Only this much of a name's end is read, which keeps the largest sheet quick. */
const NAME_READ = 120;

const hasOwnName = ({ frame }: Cel): boolean => OWN_EXTENSION.test(frame.name);

const haveOneSize = ({ frame: a }: Cel, { frame: b }: Cel): boolean =>
  a.sourceW === b.sourceW && a.sourceH === b.sourceH;

/** A name without its layer, which Aseprite puts in brackets unless asked otherwise, and then that layer. */
function splitLayer(name: string): [rest: string, layer: string] {
  const bracketed = / \((.*)\)(?= #| \d+$|$)/.exec(name);
  const isLayer = bracketed && !/^\d+$/.test(bracketed[1]);
  return isLayer ? [name.replace(bracketed[0], ''), bracketed[1]] : [name, ''];
}

/** Whether names have no frame number, so that any in them is a title's or a tag's. Then neighbours share a name. */
function areUncounted(frames: SheetFrame[]): boolean {
  // Two sprites of one frame may share a name that is counted.
  const isFirstFrame = (name: string): boolean => /(^|\D)0?0?[01]$/.test(withoutExtension(name));
  return frames.some(({ name }, i) => name === frames[i - 1]?.name && !isFirstFrame(name));
}

/** The frames with their names taken apart. Of a sprite that was split by layer, those of the first layer. */
export function celsOf(frames: SheetFrame[]): Cel[] {
  const firstLayers = new Map<string, string>();
  const hasNoNumbers = areUncounted(frames);
  return frames.flatMap((frame, place) => {
    const [name, layer] = splitLayer(withoutExtension(frame.name.slice(-NAME_READ)));
    const found = hasNoNumbers ? null : LAST_NUMBER.exec(name);
    const before = name.slice(0, found?.index);
    const isCounted = found && !(OWN_EXTENSION.test(frame.name) && /\p{L}$/u.test(before));
    const stem = isCounted ? before + found[2] : name;
    if (!firstLayers.has(stem)) firstLayers.set(stem, layer);
    if (firstLayers.get(stem) !== layer) return [];
    return { frame, place, stem, number: isCounted ? Number(found[1]) : Number.NaN };
  });
}

/** Cuts a list before each cel that `startsAnew`, which is also given the run so far. */
export function runsOf(cels: Cel[], startsAnew: (cel: Cel, previous: Cel, run: Cel[]) => boolean): Cel[][] {
  const runs: Cel[][] = [];
  let run: Cel[] = [];
  for (const cel of cels) {
    if (run.length && startsAnew(cel, run[run.length - 1], run)) run = [];
    if (run.push(cel) === 1) runs.push(run);
  }
  return runs;
}

/** A sprite of which no frame is missing. */
export const wholeSprite = (cels: Cel[]): Sprite => ({ cels, numbers: cels.map((_, i) => i) });

/** Whether the names say that `cel` is a later frame of the sprite that `previous` is of. */
export function follows(cel: Cel, previous: Cel): boolean {
  if (!haveOneSize(cel, previous)) return false;
  // The stem changes within a sprite where it holds the tag.
  if (cel.stem !== previous.stem) return cel.number === previous.number + 1;
  return cel.number > previous.number || (Number.isNaN(cel.number) && Number.isNaN(previous.number));
}

/** The number that names give to a sprite's first frame: 0 or 1, or NaN if theirs are not frame numbers. */
export function firstNumber(cels: Cel[]): number {
  const first = [0, 1].find((each) => cels.some(({ number }) => number === each));
  return first ?? (cels.every(hasOwnName) ? 0 : Number.NaN);
}

/** The sprites, taking the numbers in names to count the frames of each. */
export function spritesOf(cels: Cel[]): Sprite[] {
  const first = firstNumber(cels);
  return runsOf(cels, (cel, previous) => !follows(cel, previous)).map((run) =>
    run[0].number >= first
      ? { cels: run, numbers: run.map(({ number }) => number - first) }
      : wholeSprite(run),
  );
}

/** Whether these could be the layers of one sprite, under names of the artist's choosing. */
export function couldBeLayers(sprites: Sprite[]): boolean {
  const model = sprites[0].cels;
  const isLike = (cel: Cel, i: number): boolean =>
    !hasOwnName(cel) && haveOneSize(cel, model[i]) && cel.frame.durationMs === model[i].frame.durationMs;
  return sprites.every(({ cels }) => cels.length === model.length && cels.every(isLike));
}

/** Where the first of a sprite's frames from `number` on is among its cels. */
export function indexFrom({ numbers }: Sprite, number: number): number {
  let low = 0;
  for (let high = numbers.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (numbers[middle] < number) low = middle + 1;
    else high = middle;
  }
  return low;
}

export const lastNumber = ({ numbers }: Sprite): number => numbers[numbers.length - 1];
