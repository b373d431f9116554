// How the manual is searched. The build indexes with this, and the search box ranks with it.
import MiniSearch from 'minisearch';
import { stemmer } from 'stemmer';

/** Words of a question that say nothing of its subject. */
const STOP_WORDS = new Set(
  `a about actually all already also am an and any anything are aren as at be because been being best but by can
  cannot could couple d did didn do does doesn doing don even few for from get gets getting give go going got had happen happens
  has have having how i if im in instead into is isn it its just know let lets lib library like little ll m make makes
  making may me might much must my need of on only or our please possible re really s should so some someone something
  still such support supported supports t than that the their them then there these they this those to too try two use used using ve very via want was
  way we were what whats when whenever where whether which while who why will with won would you your boing2d`.split(
    /\s+/,
  ),
);

/** On each line, what a reader may type, and then the manual's words for it. A phrase is two words, joined. */
const SYNONYMS = `
  freeze frozen hitlag hitpause freezeframe: hitstop stop
  slowmo bullettime slowdown timescale: slowmotion
  quake earthquake tremble vibrate: shake
  vibrate vibration haptic: rumble
  controller joystick joypad: gamepad
  audio sfx beep noise: sound
  mute silence silent quiet loud: volume sound
  color: colour
  gray: grey
  center: centre
  math: maths
  bounce bouncy wobble wobbly jiggle elastic springy: spring
  squish squishy squeeze: squash
  blink flicker: flash
  explosion blow: explode
  explode: explosion
  die dies dying death dead destroy: kill death
  collect loot: pickup
  float floating: popup
  knockback: knock
  afterimage ghost streak: trail
  epilepsy seizure photosensitive photosensitivity strobe: flashlimit comfort
  sick sickness nausea dizzy accessibility accessible a11y: reducedmotion comfort
  disable weaker stronger tone: intensity
  tweak adjust slider editor: tuner tune
  atlas spritesheet texturepacker: sheet
  interpolate animate: tween
  chain sequence cutscene afteranother: timeline script
  wait later seconds countdown settimeout setinterval schedule cooldown: timer delay
  abort interrupt stop: cancel
  fps hz refresh monitor: framerate hz
  lag laggy faster overhead benchmark: performance speed
  big heavy kb weight: bundle size
  mobile iphone ios ipad android: phone safari
  fuzzy blur blurred crisp sharp: blurry
  blank invisible empty: nothingdrawn showing
  nothing: showing
  position location offset: place
  appear: show
  download cdn npm setup: install
  begin beginner started quickstart: tutorial
  migrate migration: upgrade
  dom website div: html page element
  vanilla: canvas
  pixi: pixijs
  pixijs: pixi
  online network networked: multiplayer
  runcode aftersecond everysecond: timer
  collide overlap intersect: collision
  custom: own
  own: writingown custom
  built: builtin
  effect: recipe
  rectangle hitbox: box
  function callback: call
  commercial free: licence
  spark confetti smoke fire: particle
  fade opacity transparent: alpha
  spin rotate: turn
  keyboard mouse: input
  list builtin preset available: twenty stock
  teardown cleanup detach unmount: dispose
  responsive fullscreen fillwindow fitscreen retina dpi: resize
  font: text
  glsl: shader
  persist remember: save
  license: licence
  unstable stable: stability
`;

/** How many times a word of a heading counts. One of the headings above counts once, as do all its uses in code. */
const HEADING_COUNT = 4;
/** How slowly more uses of a word stop helping, how much a long section loses, and what any use is worth. */
const BM25 = { k: 1.8, b: 0.4, d: 0.3 };
/** The opening of a page is the best answer to a question about its whole subject. */
const OPENING_WEIGHT = 1.1;
const SYNONYM_WEIGHT = 0.8;
/** Two words side by side are rare, so they would otherwise outweigh the rest of a question. */
const PAIR_WEIGHT = 0.5;
/** A pair among the synonyms, such as "bullet time", stands for both its words. */
const PHRASE_WEIGHT = 2;
/** The share of its letters that may be wrong in a word that the manual does not have. */
const TYPO_SHARE = 0.25;
/** A section's score is scaled by the number of the question's words that it has, to this power. */
const COVERAGE_POWER = 0.5;
/** The first that matches a section's address. The others count 1. */
const PAGE_WEIGHTS = [
  [/^reference/, 0.45],
  [/^(changelog|architecture|contributing|spring-peers)\./, 0.4],
];
/** A section counts this much less for each better one on its page, so that one page does not fill the list. */
const SAME_PAGE_WEIGHT = 0.9;

/** The words of a text that matter. `juice.slowMo` is juice, slow and mo. */
function wordsOf(text) {
  const words = text.replace(/(?<=[a-z]{2})(?=[A-Z][a-z])|(?<=\d)(?=[a-zA-Z]{2})/g, ' ').toLowerCase();
  return (words.match(/[\p{L}\p{N}]+/gu) ?? []).filter((word) => !STOP_WORDS.has(word));
}

/** Neighbours, joined. They find a phrase, and make "hit stop", "hit-stop", "hitStop" and "hitstop" the same. */
const pairsOf = (words) => words.slice(1).map((word, index) => [words[index], word]);

const synonyms = new Map();
for (const line of SYNONYMS.trim().split('\n')) {
  const [typed, meant] = line.split(':').map((words) => words.trim().split(' ').map(stemmer));
  for (const stem of typed) synonyms.set(stem, [...(synonyms.get(stem) ?? []), ...meant]);
}

const textOf = (html) =>
  html.replace(/<\/?(span|code|a|strong)\b[^>]*>/g, '').replace(/<[^>]*>|&#?\w+;/g, ' ');
const LISTING = /<div class="language-.*?<\/div>|<p class="signature">.*?<\/p>/gs;
/** What a section shows but does not say: an example's frame, the whole file again, and an export's origin. */
const FURNITURE = /<(figure|details)\b.*?<\/\1>|<p class="origin">.*?<\/p>/gs;

/** Splits a page's HTML at its headings, for VitePress to index. The reference's front page has only links. */
export function* sectionsOf(file, html) {
  if (file.endsWith('reference.md')) return;
  const headings = [];
  for (const section of html.split(/(?=<h\d )/).slice(1)) {
    const [, level, anchor, heading, body] = section.match(/^<h(\d) id="(.*?)".*?>(.*?)<\/h\1>(.*)/s);
    headings.length = level - 1;
    headings.push(heading.replace(/<a class="header-anchor".*|<[^>]*>/g, '').trim());
    yield { anchor, titles: headings.filter(Boolean), text: body.replace(FURNITURE, '') };
  }
}

const withPairs = (words) => [...words, ...pairsOf(words).map((pair) => pair.join(''))];

/** All in one field, since MiniSearch would take "game" for a rare word in a field of headings. */
function termsOf({ title, titles, text }) {
  const prose = textOf(text.replace(LISTING, ' ').replace(/<img[^>]* alt="(.*?)".*?>/g, '$1'));
  const code = textOf(text.match(LISTING)?.join(' ') ?? '');
  const counted = [...Array(HEADING_COUNT).fill(title), ...titles, prose];
  return [...counted.map(wordsOf).flatMap(withPairs), ...new Set(wordsOf(code))];
}

export const indexOptions = {
  fields: ['terms'],
  storeFields: ['title', 'titles'],
  extractField(section, field) {
    // Without the site's base, which is known only in the browser.
    if (field === 'id') return section.id.replace(/^[^#]*\//, '').replace(/^#/, 'index.html#');
    return field === 'terms' ? termsOf(section).map(stemmer).join(' ') : section[field];
  },
  tokenize: (stems) => stems.split(' '),
  searchOptions: { bm25: BM25 },
};

/** The sections that have a word or a synonym of it, each with its best score. */
function find(index, word, options) {
  const stem = stemmer(word);
  const meant = synonyms.get(stem) ?? [];
  let own = index.search(stem);
  if (!own.length && !meant.length && options?.canGuess) {
    own = index.search(stem, { prefix: true });
    if (!own.length) own = index.search(stem, { fuzzy: TYPO_SHARE });
  }
  const others = meant.flatMap((other) => index.search(other, { boostTerm: () => SYNONYM_WEIGHT }));
  const worstFirst = [...own, ...others].sort((a, b) => a.score - b.score);
  return new Map(worstFirst.map((hit) => [hit.id, hit])).values();
}

/**
 * How surely a query names a section of the reference: 2 if its owner fits too, as in `g.rect`, 1 for a member of that name, or 0.
 * A plain word such as "shake" is a subject, unless it is an export.
 */
function naming(query, { id, title }) {
  if (!id.startsWith('reference')) return 0;
  const name = query
    .trim()
    .replace(/^`|(\(.*)?`?$/g, '')
    .replace(/^(new |Boing\.)/, '');
  const anchor = id.split('#')[1];
  if (name === title.split(' ')[0] || name === anchor) return 2;
  if (!/^\w*(\.|[a-z][A-Z])[\w.]+$/.test(name)) return 0;
  const [member, owner = ''] = name.split('.').reverse();
  if (member !== anchor.split('.').at(-1)) return 0;
  return anchor.toLowerCase().startsWith(owner.toLowerCase()) ? 2 : 1;
}

/** Every section that has any word of `query`, best first. */
function rank(index, query) {
  const words = wordsOf(query);
  const sections = new Map();
  const add = (hit, weight) => {
    const section = sections.get(hit.id) ?? { ...hit, score: 0, words: 0, match: {} };
    section.score += weight * hit.score;
    sections.set(hit.id, section);
    return section;
  };
  for (const word of new Set(words)) {
    for (const hit of find(index, word, { canGuess: true })) {
      const section = add(hit, 1);
      section.words++;
      // The box marks these in the excerpt. A stem ends in i where its word may end in y.
      for (const stem of hit.terms) section.match[stem.replace(/(?<=...)i$/, '')] = [];
    }
  }
  for (const [first, second] of pairsOf(words)) {
    for (const pair of [first + second, second + first]) {
      const weight = synonyms.has(stemmer(pair)) ? PHRASE_WEIGHT : PAIR_WEIGHT;
      for (const hit of find(index, pair)) add(hit, weight);
    }
  }

  const ranked = [...sections.values()];
  const byRank = (a, b) => b.naming - a.naming || b.score - a.score;
  for (const section of ranked) {
    const pageWeight = PAGE_WEIGHTS.find(([pattern]) => pattern.test(section.id))?.[1] ?? 1;
    section.score *= pageWeight * Math.max(section.words, 1) ** COVERAGE_POWER;
    if (!section.titles.length) section.score *= OPENING_WEIGHT;
    section.naming = naming(query, section);
  }
  const weights = new Map();
  for (const section of ranked.sort(byRank)) {
    const page = section.id.split('#')[0];
    section.score *= weights.get(page) ?? 1;
    weights.set(page, (weights.get(page) ?? 1) * SAME_PAGE_WEIGHT);
  }
  return ranked.sort(byRank);
}

/** What VitePress's search box asks of MiniSearch. A result's `id` is its address under the site's base. */
export default {
  loadJSON(json) {
    const index = MiniSearch.loadJSON(json, indexOptions);
    const base = globalThis.location ? import.meta.env.BASE_URL : '';
    return {
      search: (query) => rank(index, query).map((section) => ({ ...section, id: base + section.id })),
    };
  },
};
