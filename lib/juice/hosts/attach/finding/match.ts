// Which of a frame's calls are a thing. A wrong match is worse than a miss, so the winner must be clear of every rival.
import { areaOf, contains, grown, likeness, sharedArea } from '../../../../math/bounds.js';
import type { Box } from '../../../../math/box.js';
import { type Figure, figuresOf, type Mark, type Space, sideOf } from './figures.js';
import { type Fit, HYPOTHESES, type Scene } from './hypotheses.js';
import { type Lattice, latticesOf } from './lattices.js';
import type { Place, Reading } from './reading.js';

export interface Match<M extends Mark = Mark> extends Fit {
  figure: Figure<M>;
  place: Place;
  hypothesis: string;
  isGuess: boolean;
  /** Whether it may well be another thing, which the user should be told. */
  isUnsure?: boolean;
}

/** What worked for another thing, of the same kind if one was found. */
export type Habit = Pick<Match, 'hypothesis' | 'anchor' | 'toSpace'> & { from: string };

/** A winner scores at least LEAST, and MARGIN times as much as any figure in another place. */
const [LEAST, MARGIN] = [0.2, 1.3];
/**
 * No guess is tried beside a winner that scores SURE. A guess under that is warned of, and any other match under
 * UNSURE, which is too little altogether for a thing that tells its size.
 */
const [SURE, UNSURE] = [0.4, 0.33];
/** What a habit, and an image or a colour in common, multiply a score by. Each is enough to settle a tie. */
const [HABIT, SAME_PAINT] = [1.35, 1.35];
/** An outline alone may be a cursor, or a box for debugging, around the thing. */
const OUTLINE = 0.85;
/** Figures in one place that score this share of the best are told apart by their order and their parts instead. */
const ABOUT_AS_WELL = 0.75;
/** A figure of MANY_PARTS, or one under its own translation, is taken whole for less: its anchor may be anywhere. */
const [MANY_PARTS, WHOLE] = [4, 0.4];
/** A tile is at most this many times as large as its label. */
const LABEL = 5;
/** How like its last box a thing's next must be, for one that lives and for one that has died. */
const [LIKE_ITSELF, SURELY_ITSELF] = [0.3, 0.65];

const areInOnePlace = ({ box: one }: Figure, { box: other }: Figure): boolean =>
  sharedArea(one, other) > 0.6 * Math.min(areaOf(one), areaOf(other));

/** Whether `other` is the rest of `chosen`, or lies on top of it. */
function supersedes(other: Match, chosen: Match, best: number, isSized: boolean): boolean {
  const [outer, inner] = [other.figure, chosen.figure];
  if (outer.marks.length > inner.marks.length && inner.marks.every((mark) => outer.marks.includes(mark))) {
    const isWhole =
      outer.kind === 'translation' || (!isSized && outer.marks.length >= MANY_PARTS && outer.kind === 'run');
    if (isWhole && chosen.anchor !== 'cell') return other.score >= WHOLE * best;
    // A call or two that touch a thing, and explain it no better, are its neighbours.
    if (outer.kind === 'run' && outer.marks.length < MANY_PARTS && !contains(grown(inner.box, 2), outer.box))
      return false;
    // A thing that stands on the last tile to be drawn is no part of that.
    const holdsIt =
      outer.kind !== 'tile' || inner.kind === 'tile' || sideOf(inner.box) < 0.8 * sideOf(outer.box);
    return holdsIt && other.score >= ABOUT_AS_WELL * best && sideOf(outer.box) < LABEL * sideOf(inner.box);
  }
  const covers = inner.kind === 'tile' || other.anchor === 'cell' || likeness(outer.box, inner.box) > 0.6;
  return outer.order > inner.order && covers && other.score >= ABOUT_AS_WELL * best;
}

/** The calls of one frame, in which things are looked for. */
export class Frame<M extends Mark = Mark> implements Scene {
  readonly view: Box;
  readonly pixelRatio: number;
  readonly given: Scene['given'];
  readonly figures: Figure<M>[];
  #lattices: Lattice[] | undefined;

  constructor(marks: M[], { view, pixelRatio, given }: Omit<Scene, 'lattices'>) {
    this.view = view;
    this.pixelRatio = pixelRatio;
    this.given = given;
    this.figures = figuresOf(marks, areaOf(view), pixelRatio);
  }

  /** The space that most figures are in. */
  get usualSpace(): Space | undefined {
    const counts = new Map<Space, number>();
    for (const { worlds } of this.figures) counts.set(worlds[0], (counts.get(worlds[0]) ?? 0) + 1);
    return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
  }

  lattices(): Lattice[] {
    this.#lattices ??= latticesOf(this.figures, this.view);
    return this.#lattices;
  }

  /** The figure that is the thing, if one clearly is; and the one that came nearest, clearly or not. */
  match(reading: Reading, habit?: Habit): { found?: Match<M>; nearest?: Match<M> } {
    const direct = this.#rank(reading, habit, false);
    const found = this.#winner(direct, reading);
    const mayGuess = !reading.isGiven && !this.given && !(direct[0]?.score >= SURE);
    const guess = mayGuess ? this.#winner(this.#rank(reading, habit, true), reading) : undefined;
    const nearest = direct.find(({ figure }) => areaOf(figure.box) < areaOf(this.view) / 3);
    const isBetter = guess && guess.score > MARGIN * (direct[0]?.score ?? 0);
    if (found && this.#maySwap(found, reading)) found.isUnsure = true;
    return { found: isBetter ? guess : found, nearest };
  }

  /** Whether a thing's x may be its row: its own cell is bare floor, and something stands in the cell across the diagonal. */
  #maySwap({ anchor, figure, place }: Match, reading: Reading): boolean {
    if (anchor !== 'cell' || place.isCell || figure.kind !== 'tile' || figure.marks.length > 1) return false;
    const swapped = { ...reading, places: [{ ...place, x: place.y, y: place.x }] };
    return this.#rank(swapped, undefined, false).some(
      (other) => other.anchor === 'cell' && other.figure.kind === 'call',
    );
  }

  /** The figure that is where one was expected to be, and about as large. A thing that has gone is not taken for its floor. */
  refind(
    expected: Box,
    { marks, kind }: Pick<Figure, 'marks' | 'kind'>,
    isDead: boolean,
  ): Figure<M> | undefined {
    const scored = this.figures
      .filter((figure) => (figure.kind !== 'tile' && figure.kind !== 'heap') || figure.kind === kind)
      .filter(({ box }) => likeness(box, expected) >= (isDead ? SURELY_ITSELF : LIKE_ITSELF))
      .map((figure) => {
        const isAlike = figure.marks.length === marks.length && figure.marks[0].paint === marks[0].paint;
        return { figure, score: likeness(figure.box, expected) * (isAlike ? SAME_PAINT : 1) };
      });
    // Of equals, the last drawn and then the fullest.
    return scored.sort(
      (a, b) =>
        b.score - a.score || b.figure.order - a.figure.order || b.figure.marks.length - a.figure.marks.length,
    )[0]?.figure;
  }

  /** Each figure's best explanation, the best first. */
  #rank(reading: Reading, habit: Habit | undefined, isGuess: boolean): Match<M>[] {
    const hypotheses = HYPOTHESES.filter((each) => !!each.isGuess === isGuess);
    const ranked = this.figures.flatMap((figure) => {
      const { marks, box } = figure;
      const looks =
        (marks.some(({ paint }) => reading.paints.includes(paint)) ? SAME_PAINT : 1) *
        (marks.every(({ isOutline }) => isOutline) ? OUTLINE : 1) *
        // Of figures about one centre, the smaller is likelier, and the backdrop is nobody's.
        (reading.isSizeSure ? 1 : Math.max(1 - (3 * areaOf(box)) / areaOf(this.view), 0));
      let best: Match<M> | undefined;
      for (const place of reading.places) {
        for (const { name: hypothesis, fits } of hypotheses) {
          const before = habit?.hypothesis === hypothesis ? habit.toSpace : undefined;
          for (const fit of fits(reading, place, figure, this, before)) {
            const isHabit =
              habit?.hypothesis === hypothesis && habit.anchor === fit.anchor && habit.from === place.from;
            const score = fit.score * looks * (isHabit ? HABIT : 1);
            if (score > (best?.score ?? 0)) best = { ...fit, score, figure, place, hypothesis, isGuess };
          }
        }
      }
      return best ?? [];
    });
    return ranked.sort((a, b) => b.score - a.score);
  }

  #winner(ranked: Match<M>[], { isSizeSure }: Reading): Match<M> | undefined {
    const [best] = ranked;
    if (!best || best.score < (isSizeSure ? UNSURE : LEAST)) return undefined;
    const here = ranked.filter(({ figure }) => areInOnePlace(figure, best.figure));
    // A thing that has just stepped onto a tile is not drawn there yet, and is not that tile.
    if (
      best.place.isOnTile &&
      here.every(({ figure }) => figure.kind !== 'call' && figure.order === best.figure.order)
    )
      return undefined;
    const inOrder = [...here].sort(
      (a, b) => a.figure.order - b.figure.order || a.figure.marks.length - b.figure.marks.length,
    );
    const chosen = inOrder.reduce(
      (one, other) => (supersedes(other, one, best.score, isSizeSure) ? other : one),
      best,
    );
    const rival = ranked.find(
      (other) => !here.includes(other) && !areInOnePlace(other.figure, chosen.figure),
    );
    if (rival && MARGIN * rival.score > best.score) return undefined;
    const isUnsure =
      chosen.hypothesis === 'scrolled' ||
      (best.score < (chosen.isGuess ? SURE : UNSURE) && chosen.hypothesis !== 'within');
    return { ...chosen, score: best.score, isUnsure };
  }
}
