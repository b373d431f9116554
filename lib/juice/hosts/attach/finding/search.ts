// From a thing that is played on to what the core is told of it: found among the calls, placed on trust, or lost.
import { Affine } from '../../../../math/affine.js';
import { meet, moved } from '../../../../math/bounds.js';
import { type Box, boxAt } from '../../../../math/box.js';
import type { Point } from '../../../../math/transform.js';
import { warnOnce } from '../../../../math/warn.js';
import type { Sighting } from '../../../core/host.js';
import type { JuiceKey } from '../../../core/reactions.js';
import type { Stage } from '../../../core/stage.js';
import type { RecipeOptions } from '../../../core/step.js';
import { givenOutline, locate } from '../../../core/subject.js';
import type { Outline } from '../../../core/thing.js';
import { type Screen, viewOf } from '../showing/screen.js';
import { Things } from '../showing/things.js';
import { adviceFor, doubtOf, REMEDIES } from './advice.js';
import { hasOnlyGround, isBlindAt } from './blind-spots.js';
import { Finder, type Found } from './finder.js';
import { GameWorld } from './game-world.js';
import { CELLS_IN_VIEW } from './hypotheses.js';
import { type Painted, paintFigure } from './paint-figure.js';
import { placesOf, type Reading, readOutline, readThing } from './reading.js';
import { SecondLooks } from './second-looks.js';

/** The game's canvases, and whether the user has said how the game's units lie on those. */
interface Canvases {
  readonly screens: Screen[];
  readonly isWorldGiven: boolean;
  readonly isZoomGiven: boolean;
  /** Does Juice's own drawing. */
  unnoted<T>(work: () => T): T;
  /** From the main canvas's pixels to a screen's. */
  fromMain(screen: Screen): Affine;
}

/** One thing that is being looked for, as it was in `play`. */
interface Sought {
  thing: JuiceKey;
  options: RecipeOptions;
  outline: Outline;
  reading: Reading;
}

/** A thing that has left its calls is taken for others only if they score this much, as a neighbour's do not. */
const JUST_THERE = 0.7;

export class Search {
  readonly world = new GameWorld();
  readonly things: Things;
  readonly secondLooks: SecondLooks;
  /** The canvas's pixels to a unit, for a game that gives its `scroll` and not its size. */
  zoom = 1;
  readonly #stage: Stage;
  readonly #canvases: Canvases;
  readonly #finder: Finder;

  constructor(stage: Stage, canvases: Canvases) {
    this.#stage = stage;
    this.#canvases = canvases;
    this.secondLooks = new SecondLooks(stage, canvases);
    this.#finder = new Finder((screen) =>
      canvases.isWorldGiven ? { matrix: this.#toScreen(screen) } : undefined,
    );
    this.things = new Things(stage, this.#finder, (screen) => this.#toScreen(screen));
  }

  /** Looks for a thing in the last frame, and starts to follow it. */
  find(thing: JuiceKey, options: RecipeOptions, outline: Outline): Sighting {
    const isGiven = !!givenOutline(this.#stage, thing, options);
    const sought = { thing, options, outline, reading: isGiven ? readOutline(outline) : readThing(thing) };
    const plainly = this.#finder.find(this.#canvases.screens, thing, sought.reading).found;
    const found = (plainly && this.#finder.last ? undefined : this.#findZoomed(sought)) ?? plainly;
    // Then the next frame is asked first.
    const isDoubtful = found && this.#finder.isDoubtful(thing, sought.reading, found);
    if (found && !isDoubtful) return this.#take(sought, found, this.#pictureOf(found));
    if (!found && this.#isTrusted(sought) && !this.#isYetToCome(sought)) return this.#place(sought);
    const guess = found && { found, picture: this.#pictureOf(found) };
    return {
      isLost: true,
      lookAgain: (then) =>
        this.secondLooks.add(() => then(this.#canvases.unnoted(() => this.#findAgain(sought, guess)))),
    };
  }

  /** Looks for the keys of single effects, which were never played, in the frame that has just been drawn. */
  findUnsought(): void {
    for (const key of this.things.unsought) {
      this.things.follow(key, undefined);
      const outline = this.#locate(key, {});
      // It is told of nothing that it could be mistaken for, so a second look adds only the warning.
      if (outline) this.find(key, {}, outline).lookAgain?.(() => {});
    }
  }

  /** A game that gives only its `scroll` may scale its context too. The scale of most calls is kept, if the thing is found by it. */
  #findZoomed({ thing, reading }: Sought): Found | undefined {
    const { screens, isWorldGiven, isZoomGiven } = this.#canvases;
    if (!isWorldGiven || isZoomGiven) return undefined;
    const zoomTo = (zoom: number): void => {
      this.zoom = zoom;
      this.#stage.world.measure();
    };
    const before = this.zoom;
    for (const screen of screens) {
      const zoom = this.#finder.frameOf(screen)?.usualSpace?.matrix.a ?? 0;
      if (zoom <= 0 || zoom === before) continue;
      zoomTo(zoom);
      const { found } = this.#finder.find(screens, thing, reading);
      if (found) return found;
      zoomTo(before);
    }
    return undefined;
  }

  #findAgain(sought: Sought, guess: { found: Found; picture: Painted } | undefined): Sighting {
    const { thing, reading, options, outline } = sought;
    const { screens } = this.#canvases;
    const { found, nearest } = this.#finder.find(screens, thing, reading);
    const isBetter =
      !guess || (!found?.isGuess && (guess.found.isGuess || (found?.score ?? 0) >= guess.found.score));
    if (found && isBetter) return this.#take(sought, found, this.#pictureOf(found));
    if (guess) return this.#take(sought, guess.found, guess.picture);
    if (this.#isTrusted(sought)) return this.#place(sought);
    const front = screens.at(-1);
    const advice = adviceFor(reading, nearest, !!front && this.#isOnCanvas(outline, front));
    warnOnce(
      'attach: a thing was not found among what the game draws.',
      advice,
      `not found ${reading.places[0].from}`,
    );
    this.things.follow(options.key ?? thing, undefined);
    return { isLost: true, finding: { boxes: [outline], advice } };
  }

  #take({ thing, options, outline, reading }: Sought, found: Found, painted: Painted): Sighting {
    const { screen, space, toSpace, figure, place, isOld } = found;
    const stage = this.#stage;
    this.#finder.remember(thing, reading, found);
    if (found.isUnsure) {
      const where = this.#isOnCanvas(outline, screen)
        ? 'No call is surely at its place'
        : 'Its place is off the canvas';
      warnOnce(doubtOf(found), `${where}. ${REMEDIES}`);
    }
    // What is under way is placed in the world as that is, so it stays until all is over.
    if (!stage.drawings.active && !this.things.holdsWorld) {
      this.world.moveTo(screen, space);
      stage.world.measure();
    }
    const toWorld = this.#toScreen(screen).invert();
    const box = moved(figure.box, toWorld);
    const picture = painted(toWorld);
    const { a, b, c, d } = new Affine().copy(toWorld).multiply(space.matrix).multiply(toSpace);
    const now = reading.isGiven
      ? this.#cornerOf(thing, options, outline)
      : () => placesOf(thing).find(({ from }) => from === place.from);
    const travel = (): Point => {
      const { x = place.x, y = place.y } = now() ?? {};
      return { x: a * (x - place.x) + c * (y - place.y), y: b * (x - place.x) + d * (y - place.y) };
    };
    const followable = { screen, box, travel, picture, figure: isOld ? undefined : figure };
    // One that had moved far since it was drawn is not near those calls in the next frame.
    const findCalls = (): Found['figure'] | undefined =>
      this.#callsOf(thing, options, isOld ? 0 : JUST_THERE);
    this.things.follow(options.key ?? thing, { ...followable, findCalls }, [screen]);
    const boxes = figure.marks.map((mark) => moved(mark.box, toWorld));
    return { box: { ...box, round: outline.round }, picture, travel, finding: { boxes } };
  }

  /** Whether a thing is taken to be where it says, though no call is there. */
  #isTrusted({ reading, outline }: Sought): boolean {
    const { screens, isWorldGiven } = this.#canvases;
    if (reading.isGiven || reading.isBare || isWorldGiven) return true;
    return screens.some((screen) => isBlindAt(screen, moved(outline, this.#toScreen(screen))));
  }

  /** Whether the last frame has only ground in the middle of a box that was given, as it has for a thing that is new. */
  #isYetToCome({ reading, outline }: Sought): boolean {
    if (!reading.isGiven || reading.isBare) return false;
    return this.#canvases.screens.every((screen) =>
      hasOnlyGround(screen, moved(outline, this.#toScreen(screen))),
    );
  }

  /** A thing that has no calls is cut from the pixels. A bare point goes by the space and the lattice of the last match. */
  #place({ thing, options, outline, reading }: Sought): Sighting {
    const { screens } = this.#canvases;
    const screen = screens.at(-1) as Screen;
    const toScreen = this.#toScreen(screen);
    const box = (reading.isBare && !reading.isGiven && this.#pointOf(reading, screen)) || outline;
    if (!this.#isOnCanvas(box, screen))
      warnOnce(
        'attach: a thing is off the canvas;',
        'if it should not be, give `locate`, `scroll`, or `width` and `height`',
      );
    const corner = this.#cornerOf(thing, options, outline);
    const travel = (): Point => {
      const { x, y } = (box === outline && corner()) || { x: outline.left, y: outline.top };
      return { x: x - outline.left, y: y - outline.top };
    };
    const findCalls = (): Found['figure'] | undefined => this.#callsOf(thing, options);
    const followable = { screen, box, travel, findCalls: screen.log && findCalls, isRound: outline.round };
    const cut = this.things.follow(options.key ?? thing, followable, screens);
    // On WebGL the copy at hand is from before the play, and the thing may have moved or died since.
    const picture = cut && screen.log && { canvas: cut.canvas, ...moved(cut.box, toScreen.invert()) };
    return { box, picture, travel, isShapeless: !screen.log, finding: { boxes: [box] } };
  }

  #pointOf({ places: [{ x, y, isCell }] }: Reading, front: Screen): Box | undefined {
    if (this.#canvases.isWorldGiven || !front.log) return undefined;
    const { last } = this.#finder;
    const frame = this.#finder.frameOf(front);
    const mayBeCell =
      isCell || [x, y].every((each) => Number.isInteger(each) && Math.abs(each) <= CELLS_IN_VIEW);
    const lattice = last ? undefined : mayBeCell && frame?.lattices()[0];
    const { space, toSpace } = last ?? (lattice || { space: frame?.usualSpace, toSpace: new Affine() });
    const half = lattice || last?.anchor === 'cell' ? 0.5 : 0;
    // A canvas with nothing on it has no cells.
    if (!last && mayBeCell && frame?.figures.length)
      warnOnce(
        'attach: a point was played on before any thing was found, so it may count cells or pixels;',
        'play on the thing itself, or give `box`',
      );
    if (!space) return undefined;
    const screen = last?.screen ?? front;
    const matrix = last?.space.follow?.(space.matrix) ?? space.matrix;
    if (!this.#stage.drawings.active && !this.things.holdsWorld) {
      this.world.moveTo(screen, { ...space, matrix });
      this.#stage.world.measure();
    }
    return moved(
      boxAt(x + half, y + half, 0, 0),
      this.#toScreen(screen).invert().multiply(matrix).multiply(toSpace),
    );
  }

  #callsOf(thing: JuiceKey, options: RecipeOptions, leastScore = 0): Found['figure'] | undefined {
    const outline = this.#locate(thing, options);
    if (!outline) return undefined;
    const reading = givenOutline(this.#stage, thing, options) ? readOutline(outline) : readThing(thing);
    const { found } = this.#finder.find(this.#canvases.screens, thing, reading);
    return found &&
      !found.isGuess &&
      !found.isOld &&
      found.hypothesis !== 'within' &&
      found.score >= leastScore
      ? found.figure
      : undefined;
  }

  #pictureOf({ figure, screen }: Found): Painted {
    return paintFigure(this.#stage.world, figure, this.#toScreen(screen));
  }

  /** Gives where a given shape's corner is now. A box that was written out in the call moves as the thing's own x and y do. */
  #cornerOf(thing: JuiceKey, options: RecipeOptions, { left, top }: Outline): () => Point | undefined {
    const read = (): Outline | undefined =>
      (options.box && this.#locate(thing, {})) || this.#locate(thing, options);
    const then = read();
    return () => {
      const now = read();
      return now && then && { x: left + now.left - then.left, y: top + now.top - then.top };
    };
  }

  /** Where the game says that a thing is. If that can no longer be read, it is followed by its calls alone. */
  #locate(thing: JuiceKey, options: RecipeOptions): Outline | undefined {
    try {
      return locate(this.#stage, thing, options);
    } catch {
      return undefined;
    }
  }

  #isOnCanvas(box: Box, screen: Screen): boolean {
    return meet(moved(box, this.#toScreen(screen)), viewOf(screen));
  }

  #toScreen(screen: Screen): Affine {
    return this.#canvases.fromMain(screen).multiply(this.#stage.world.base);
  }
}
