// Aseprite lists tags and slices sprite by sprite, each counted from its own sprite's first frame, and does not
// say where one sprite's end. This finds the sprite of each, or none where the sheet leaves that open.
import {
  type Cel,
  couldBeLayers,
  firstNumber,
  follows,
  indexFrom,
  lastNumber,
  runsOf,
  type Sprite,
  spritesOf,
  wholeSprite,
} from './aseprite-sprites.js';

export interface TagRange {
  name: string;
  from: number;
  to: number;
}

/** The frames of a tag: `count` of these cels, from `start`. */
export interface Stretch {
  cels: Cel[];
  start: number;
  count: number;
}

/** The sheet's sprites, and the frames of each tag that could be placed. */
export interface Placing {
  sprites: Sprite[];
  stretches: (Stretch | undefined)[];
}

/** Only this many words of a name are compared, which keeps the largest sheet quick. */
const MOST_WORDS = 10;

const wordsOf = (name: string): string[] => name.match(/[\p{L}\p{N}]+/gu)?.slice(-MOST_WORDS) ?? [];
const phraseOf = (name: string): string => wordsOf(name).join(' ');
const beginningsOf = (words: string[]): string[] => words.map((_, i) => words.slice(0, i + 1).join(' '));

/** Returns a search for the items' names, as phrases, among the words of a stem. */
function phraseSearch(items: { name: string }[]): (stem: string) => Set<string> {
  const wanted = new Set(items.map(({ name }) => phraseOf(name)));
  const lengths = new Set(items.map(({ name }) => wordsOf(name).length));
  return (stem) => {
    const words = wordsOf(stem);
    const found = new Set<string>();
    for (const length of lengths) {
      for (let i = 0; length > 0 && i + length <= words.length; i++) {
        const phrase = words.slice(i, i + length).join(' ');
        if (wanted.has(phrase)) found.add(phrase);
      }
    }
    return found;
  };
}

function addTo<T>(index: Map<string, T[]>, key: string, item: T): void {
  if (!index.get(key)?.push(item)) index.set(key, [item]);
}

/** Returns a test of whether names allow a sprite to own a tag or a slice. Any sprite may, if none is named. */
function nameTest(items: { name: string }[], sprites: Sprite[]): (name: string, sprite: Sprite) => boolean {
  const phrasesOf = phraseSearch(items);
  const phrases = new Map<Sprite, Set<string>>();
  const titles = new Map<Sprite, string>();
  for (const sprite of sprites) {
    const stems = [...new Set(sprite.cels.map(({ stem }) => stem))];
    phrases.set(sprite, new Set(stems.flatMap((stem) => [...phrasesOf(stem)])));
    titles.set(sprite, phraseOf(stems[0]));
  }
  const allPhrases = new Set([...phrases.values()].flatMap((each) => [...each]));
  const allTitles = new Set(titles.values());
  return (name, sprite) => {
    const phrase = phraseOf(name);
    if (allPhrases.has(phrase)) return phrases.get(sprite)?.has(phrase) === true;
    const title = beginningsOf(wordsOf(name))
      .reverse()
      .find((beginning) => allTitles.has(beginning));
    return title === undefined || titles.get(sprite) === title;
  };
}

/**
 * The sprite of each item, given that both are in order. Each is put as early as it can go, and then as late, and has
 * an owner if that is the same sprite. Returns nothing if they do not fit at all.
 */
export function ownersOf<T extends { name: string }>(
  items: T[],
  sprites: Sprite[],
  fits: (item: T, sprite: Sprite) => boolean,
  areApart: (first: T, second: T) => boolean = () => false,
): (Sprite | undefined)[] | undefined {
  const sweep = (step: 1 | -1, allows: typeof fits): Sprite[] | undefined => {
    const owners: Sprite[] = [];
    let at = step > 0 ? 0 : sprites.length - 1;
    for (let i = step > 0 ? 0 : items.length - 1; items[i]; i += step) {
      const [first, second] = step > 0 ? [items[i - 1], items[i]] : [items[i], items[i + 1]];
      if (first && second && areApart(first, second)) at += step;
      while (sprites[at] && !allows(items[i], sprites[at])) at += step;
      if (!sprites[at]) return undefined;
      owners.push(sprites[at]);
    }
    return step > 0 ? owners : owners.reverse();
  };
  const isNamed = nameTest(items, sprites);
  for (const allows of [
    (item: T, sprite: Sprite) => fits(item, sprite) && isNamed(item.name, sprite),
    fits,
  ]) {
    const [earliest, latest] = [sweep(1, allows), sweep(-1, allows)];
    if (earliest && latest) return earliest.map((sprite, i) => (sprite === latest[i] ? sprite : undefined));
  }
  return undefined;
}

/** Gives each tag the next run of frames that has its name and its length. */
function stretchesByName(tags: TagRange[], cels: Cel[]): (Stretch | undefined)[] {
  const phrasesOf = phraseSearch(tags);
  const starts = new Map<string, number[]>();
  let start = cels.length;
  const runs = runsOf(cels, (cel, previous) => cel.stem !== previous.stem || !follows(cel, previous));
  for (const run of runs.reverse()) {
    start -= run.length;
    for (const phrase of phrasesOf(run[0].stem)) addTo(starts, `${run.length} ${phrase}`, start);
  }
  let taken = 0;
  return tags.map(({ name, from, to }) => {
    const count = to - from + 1;
    const latestFirst = starts.get(`${count} ${phraseOf(name)}`) ?? [];
    let next = latestFirst.pop();
    while (next !== undefined && next < taken) next = latestFirst.pop();
    if (next === undefined) return undefined;
    taken = next + count;
    return { cels, start: next, count };
  });
}

/** The sprites, where tags were found by name: a tag says how far back its sprite begins. */
function spritesAround(tags: TagRange[], stretches: (Stretch | undefined)[], cels: Cel[]): Sprite[] {
  const origins = new Set<Cel>();
  const inner = new Set<Cel>();
  let reached = 0;
  stretches.forEach((stretch, i) => {
    if (!stretch) return;
    const origin = stretch.start - tags[i].from;
    if (origin >= reached) origins.add(cels[origin]);
    for (reached = Math.max(reached, origin); reached < stretch.start + stretch.count; reached++) {
      inner.add(cels[reached]);
    }
  });
  const first = firstNumber(cels);
  const continues = (cel: Cel, previous: Cel, run: Cel[]): boolean =>
    inner.has(cel) || follows(cel, previous) || cel.number - first === run.length;
  return runsOf(cels, (cel, previous, run) => origins.has(cel) || !continues(cel, previous, run)).map(
    wholeSprite,
  );
}

function stretchIn(sprite: Sprite | undefined, { from, to }: TagRange): Stretch | undefined {
  if (!sprite) return undefined;
  const start = indexFrom(sprite, from);
  const count = indexFrom(sprite, to + 1) - start;
  return count ? { cels: sprite.cels, start, count } : undefined;
}

const fitsIn = ({ to }: TagRange, sprite: Sprite): boolean => to <= lastNumber(sprite);
const overlap = (first: TagRange, second: TagRange): boolean => second.from <= first.to;
/** A sprite's tags are sorted by their first frame, and then longest first. */
const outOfOrder = (first: TagRange, second: TagRange): boolean =>
  second.from < first.from || (second.from === first.from && second.to > first.to);
const startsOver = (first: TagRange, second: TagRange): boolean =>
  outOfOrder(first, second) || (second.from === first.from && second.to === first.to);
const someNeighbours = (tags: TagRange[], test: typeof overlap): boolean =>
  tags.some((tag, i) => i > 0 && test(tags[i - 1], tag));

/** Finds the frames of each tag, by the surest evidence that accounts for them all. */
export function placeTags(tags: TagRange[], cels: Cel[]): Placing {
  const sprites = spritesOf(cels);
  if (tags.length === 0) return { sprites, stretches: [] };
  const named = stretchesByName(tags, cels);
  const byName = (): Placing => ({ sprites: spritesAround(tags, named, cels), stretches: named });
  if (named.every(Boolean)) return byName();

  const allIn = (sprite: Sprite): Placing | undefined =>
    tags.every((tag) => fitsIn(tag, sprite))
      ? { sprites: [sprite], stretches: tags.map((tag) => stretchIn(sprite, tag)) }
      : undefined;
  const isOneSprite =
    sprites.length === 1 ||
    (couldBeLayers(sprites) && !someNeighbours(tags, overlap) && !named.some(Boolean));
  const inFirst = isOneSprite && allIn(sprites[0]);
  if (inFirst) return inFirst;

  // Tags seldom overlap, so one that does is taken for the next sprite's if there is a sprite for it.
  const owners = ownersOf(tags, sprites, fitsIn, overlap) ?? ownersOf(tags, sprites, fitsIn, startsOver);
  if (owners) return { sprites, stretches: tags.map((tag, i) => stretchIn(owners[i], tag)) };

  // The numbers in the names count something else, such as the frames of each tag.
  return (!someNeighbours(tags, outOfOrder) && allIn(wholeSprite(cels))) || byName();
}
