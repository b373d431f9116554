import { Affine } from '../../../../math/affine.js';
import { areaOf, contains, grown, meet, moved } from '../../../../math/bounds.js';
import { type Box, boxAt } from '../../../../math/box.js';
import type { JuiceKey } from '../../../core/reactions.js';
import { callsOf } from '../noting/call.js';
import { type Screen, viewOf } from '../showing/screen.js';
import { type Figure, sideOf } from './figures.js';
import { RARE_ANCHORS } from './hypotheses.js';
import { type CallMark, type LiveSpace, marksOf } from './marks.js';
import { Frame, type Habit, type Match } from './match.js';
import { isPlain, type Reading } from './reading.js';

export interface Found extends Match<CallMark> {
  screen: Screen;
  space: LiveSpace;
  /** Whether it was drawn in an earlier frame, and has lain there since. */
  isOld: boolean;
}

/** A match that a habit gives among the calls nearby is taken, with no look at the rest, if it scores this much. */
const PLAINLY = 0.8;
/** One that scores less has moved far since it was drawn, or is something else. */
const FAINT = 0.45;
/** Calls are nearby within this many of a figure's sizes. */
const NEARBY = 1;
const MOST_KINDS = 200;

/** Things of one class, or plain objects with the same fields, are drawn in the same way. */
function kindOf(thing: JuiceKey, { isGiven }: Reading): unknown {
  if (isGiven) return 'given';
  return isPlain(Object(thing)) ? Object.keys(thing).join() : Object.getPrototypeOf(thing);
}

/** Looks for things among the calls of a game's screens, and remembers what worked for each kind. */
export class Finder {
  /** The last match of all, by which bare points are placed. */
  last: Found | undefined;
  readonly #habits = new Map<unknown, Found & Habit>();
  /** Each screen's whole frame, once that has been needed, and the calls that it was made from. */
  readonly #frames = new WeakMap<Screen, { calls: unknown; frame: Frame<CallMark> }>();
  readonly #givenOn: (screen: Screen) => LiveSpace | undefined;

  /** `givenOn` gives the space that the user has said that things are in, if any. */
  constructor(givenOn: (screen: Screen) => LiveSpace | undefined) {
    this.#givenOn = givenOn;
  }

  find(screens: Screen[], thing: JuiceKey, reading: Reading): { found?: Found; nearest?: Match } {
    const own = this.#habits.get(kindOf(thing, reading));
    const quick = own && screens.includes(own.screen) ? this.#asBefore(reading, own) : undefined;
    if (quick) return { found: quick };
    // A game's units are the same for all its things, though their anchors may differ.
    const habit = own ?? (this.last && { ...this.last, from: '' });
    let nearest: Match | undefined;
    for (const isOld of [false, true]) {
      const found = screens.flatMap((screen) => {
        const match = (isOld ? this.#historyOf(screen) : this.frameOf(screen))?.match(reading, habit);
        nearest ??= match?.nearest;
        return match?.found && !(isOld && match.found.isGuess) ? { ...match.found, screen, isOld } : [];
      });
      // Of those that are about as good, the one in front.
      if (found.length)
        return { found: found.reduce((best, each) => (each.score >= 0.8 * best.score ? each : best)) };
    }
    return { nearest };
  }

  /**
   * Whether a match may be a look-alike of a thing that is new: it is faint; or it is a guess, by a rare anchor or roughly a
   * tile, and the first such of its kind.
   */
  isDoubtful(
    thing: JuiceKey,
    reading: Reading,
    { hypothesis, anchor, isGuess, figure, score }: Found,
  ): boolean {
    const habit = this.#habits.get(kindOf(thing, reading));
    const isFirstTile = figure.kind === 'tile' && habit?.figure.kind !== 'tile';
    if (hypothesis === 'plain' && score < (isFirstTile ? PLAINLY : FAINT)) return true;
    return isGuess
      ? habit?.hypothesis !== hypothesis
      : RARE_ANCHORS.includes(anchor) && habit?.anchor !== anchor;
  }

  remember(thing: JuiceKey, reading: Reading, found: Found): void {
    this.last = found;
    if (this.#habits.size >= MOST_KINDS) this.#habits.clear();
    this.#habits.set(kindOf(thing, reading), { ...found, from: found.place.from });
  }

  /** Finds a figure again in a later frame. */
  refind(screen: Screen, expected: Box, figure: Figure, isDead: boolean): Figure<CallMark> | undefined {
    return this.#near(screen, expected)?.refind(expected, figure, isDead);
  }

  frameOf(screen: Screen): Frame<CallMark> | undefined {
    const { log } = screen;
    if (!log) return undefined;
    const [calls, known, given] = [screen.calls(), this.#frames.get(screen), this.#givenOn(screen)];
    // The user's camera may have moved within the frame.
    if (known?.calls === calls && !given) return known.frame;
    const frame = this.#frameOver(screen, marksOf(calls, log, viewOf(screen)));
    this.#frames.set(screen, { calls, frame });
    return frame;
  }

  #asBefore(reading: Reading, habit: Found & Habit): Found | undefined {
    const { screen, space, toSpace, figure } = habit;
    const place = reading.places.find(({ from }) => from === habit.from);
    if (!place || habit.hypothesis !== 'plain') return undefined;
    const matrix = this.#givenOn(screen)?.matrix ?? space.follow?.(space.matrix) ?? space.matrix;
    const at = moved(boxAt(place.x, place.y, 0, 0), new Affine().copy(matrix).multiply(toSpace));
    const { found } = this.#near(screen, grown(at, sideOf(figure.box)))?.match(reading, habit) ?? {};
    return found?.hypothesis === 'plain' && found.score >= PLAINLY
      ? { ...found, screen, isOld: false }
      : undefined;
  }

  #near(screen: Screen, box: Box): Frame<CallMark> | undefined {
    const around = grown(box, NEARBY * sideOf(box));
    return screen.log && this.#frameOver(screen, marksOf(screen.calls(around, 0), screen.log, around));
  }

  /** What a game that draws only what has changed has drawn since it last covered its canvas. */
  #historyOf(screen: Screen): Frame<CallMark> | undefined {
    const { log } = screen;
    const view = viewOf(screen);
    const covers = ({ box }: { box: Box }): boolean =>
      contains(grown(box, 0.05 * Math.sqrt(areaOf(view))), view);
    if (!log || screen.calls().some(covers)) return undefined;
    const entries = log.read(log.blankAt, log.count);
    const calls = callsOf(entries, log.count - entries.length);
    const shown = calls.slice(calls.map(covers).lastIndexOf(true) + 1);
    const wipes = shown.filter(({ entry }) => entry.method === 'clearRect');
    const isWiped = (call: (typeof calls)[number], i: number): boolean =>
      wipes.some(
        (wipe) =>
          meet(wipe.box, call.box, -1) &&
          contains(grown(wipe.box, 2), call.box) &&
          shown.indexOf(wipe, i) > i,
      );
    return this.#frameOver(
      screen,
      marksOf(
        shown.filter((call, i) => !isWiped(call, i)),
        log,
        view,
      ),
    );
  }

  #frameOver(screen: Screen, marks: CallMark[]): Frame<CallMark> {
    return new Frame(marks, {
      view: viewOf(screen),
      pixelRatio: devicePixelRatio,
      given: this.#givenOn(screen),
    });
  }
}
