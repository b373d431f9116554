import { Affine } from '../../../../math/affine.js';
import { areaOf, grown, likeness, meet, moved } from '../../../../math/bounds.js';
import type { Box } from '../../../../math/box.js';
import type { Point } from '../../../../math/transform.js';
import { warnOnce } from '../../../../math/warn.js';
import { paintPicture } from '../../../core/picture.js';
import { type JuiceKey, type Pose, poseTransform, restPose } from '../../../core/reactions.js';
import type { Stage } from '../../../core/stage.js';
import type { RecipeOptions } from '../../../core/step.js';
import { locate } from '../../../core/subject.js';
import type { Outline, Picture } from '../../../core/thing.js';
import { type Match, matchBox, matchPlace } from '../noting/match.js';
import { type Cut, cutOut, flashed } from './cut.js';
import type { Posed, Screen } from './screen.js';

/** More than this many things at once would cost too much to find in every frame. */
const MOST_FOLLOWED = 128;
/** How like its last box a thing's next must be, for one that lives and for one that has died. */
const [LIKE_ITSELF, SURELY_ITSELF] = [0.3, 0.65];

/** A thing that Juice has its eye on. Boxes are in the pixels of its screen. */
interface Followed {
  thing: JuiceKey;
  options: RecipeOptions;
  screen: Screen;
  /** Where it was last drawn, and where the game said that it was then. */
  box: Box;
  anchor: Point;
  /** The screen's pixels to a unit of the world then, which change if its canvas is resized. */
  scale: Point;
  /** Its calls, and the frame's calls that those are among. */
  match?: Match;
  matchedIn?: unknown;
  isRound: boolean;
  isTile: boolean;
  /** Whether its calls were ever found. If not, it is shown by a `cut` of the pixels. */
  isNoted: boolean;
  cut?: Cut;
  /** Whether it is known only from a frame that was drawn before its play, and the picture that was taken from that. */
  isStale: boolean;
  picture?: Picture;
  /** Once it is dead: the last of its screen's frames in which it is left out. */
  goneUntil?: number;
}

/** Finds things among what the game draws, and follows them from frame to frame. */
export class Things {
  readonly #stage: Stage;
  readonly #followed = new Map<JuiceKey, Followed>();
  /** From the world to a screen's pixels. */
  readonly #toScreen: (screen: Screen) => Affine;
  readonly #pose = restPose();

  constructor(stage: Stage, toScreen: (screen: Screen) => Affine) {
    this.#stage = stage;
    this.#toScreen = toScreen;
  }

  /** Whether any thing waits for pixels to be cut from. */
  get needsPixels(): boolean {
    return [...this.#followed.values()].some(({ isNoted, cut }) => !isNoted && !cut);
  }

  /** Looks for a thing on the screens, from the front, starts to follow it, and returns its picture. */
  find(screens: Screen[], thing: JuiceKey, options: RecipeOptions, outline: Outline): Picture | undefined {
    const followed = this.#follow(screens, thing, options, outline);
    const { screen, match, cut } = followed;
    const toScreen = this.#toScreen(screen);
    const toWorld = new Affine().copy(toScreen).invert();
    // On WebGL the copy at hand is from before the play, and the thing may have moved or died since.
    if (cut && screen.calls().length) return { canvas: cut.canvas, ...moved(cut.box, toWorld) };
    if (!match) return undefined;
    const margin = Math.max(...match.calls.map((call) => call.margin));
    const picture = paintPicture(this.#stage.world, moved(grown(match.box, margin), toWorld), (context) => {
      const toPicture = new Affine().copy(context.getTransform()).multiply(toWorld);
      for (const call of match.calls) call.replay(context as CanvasRenderingContext2D, toPicture);
    });
    followed.picture = { ...picture, box: moved(match.box, toWorld) };
    return followed.picture;
  }

  /** A thing has died. The frame that is held may still have it, under its ghost, so there it is left out. */
  bury(key: JuiceKey): void {
    const followed = this.#followed.get(key);
    if (followed) followed.goneUntil = Infinity;
  }

  /** Brings every thing up to date with the game's latest frame. */
  update(screens: Screen[]): void {
    const { reactions, schedule } = this.#stage.shown ?? this.#stage;
    // Those of `boing`, `flash` and the like, which were never played.
    for (const key of reactions.keys()) {
      const outline =
        this.#followed.has(key) || this.#followed.size >= MOST_FOLLOWED ? undefined : this.#locate(key, {});
      if (outline) this.#follow(screens, key, {}, outline);
    }
    for (const [key, followed] of this.#followed) {
      const { screen, goneUntil } = followed;
      if (goneUntil === Infinity) followed.goneUntil = screen.frames;
      const isOver =
        goneUntil === undefined
          ? !reactions.has(key) && !schedule.active && !this.#stage.hold
          : goneUntil < screen.frames;
      if (isOver || !screens.includes(screen)) this.#followed.delete(key);
      else if (followed.matchedIn !== screen.calls()) this.#refind(followed);
    }
  }

  /** The things whose calls are known, as they are to be shown on a screen. */
  posedOn(screen: Screen): Posed[] {
    return [...this.#followed].flatMap(([key, { screen: own, match, goneUntil }]) => {
      const pose = goneUntil === undefined ? this.#poseOf(key) : restPose();
      if (own !== screen || !match || !pose) return [];
      const transform = goneUntil === undefined ? this.#transformOf(pose, screen, match.box) : undefined;
      return {
        calls: match.calls,
        box: match.box,
        transform,
        flash: pose.flash,
        flashColor: pose.flashColor,
      };
    });
  }

  /** Draws the other things over themselves. `toContext` leads there from a screen's pixels. */
  drawCuts(context: CanvasRenderingContext2D, toContext: (screen: Screen) => Affine): void {
    for (const [key, { screen, cut, box, goneUntil }] of this.#followed) {
      const pose = goneUntil === undefined && this.#poseOf(key);
      if (!cut || !pose) continue;
      // The original cannot be taken away, so the copy only ever grows over it.
      const grows = { ...pose, x: 0, y: 0, r: 0, sx: Math.max(pose.sx, 1), sy: Math.max(pose.sy, 1) };
      if (!pose.flash && grows.sx + grows.sy < 2.06) continue;
      const { width, height } = cut.canvas;
      context.setTransform(toContext(screen).multiply(this.#transformOf(grows, screen, box)));
      context.drawImage(
        flashed(cut, pose.flashColor, pose.flash),
        (box.left + box.right - width) / 2,
        (box.top + box.bottom - height) / 2,
      );
    }
  }

  clear(): void {
    this.#followed.clear();
  }

  #follow(screens: Screen[], thing: JuiceKey, options: RecipeOptions, outline: Outline): Followed {
    const found = screens.map((screen) => {
      const box = moved(outline, this.#toScreen(screen));
      const match = this.#matchOn(screen, outline);
      return { screen, box, match, fit: match ? likeness(match.box, box) + 1 : 0 };
    });
    const { screen, box, match } = found.reduce((best, each) => (each.fit >= 0.8 * best.fit ? each : best));
    if (!meet(box, { left: 0, top: 0, right: screen.canvas.width, bottom: screen.canvas.height })) {
      warnOnce(
        'attach: a thing is off the canvas;',
        'if it should not be, give `locate`, `scroll`, or `width` and `height`',
      );
    }
    const followed: Followed = {
      thing,
      options,
      screen,
      box: match?.box ?? box,
      anchor: this.#anchorOf(screen, thing, options) ?? { x: 0, y: 0 },
      scale: this.#scaleOf(screen),
      match,
      matchedIn: screen.calls(),
      isRound: !!outline.round,
      isTile: !!match?.isTile,
      isNoted: !!match,
      isStale: true,
    };
    // In mid-frame the canvas may have been cleared, and a WebGL one has no pixels yet.
    if (!match && !screen.drawing) this.#cut(followed, screens);
    if (this.#followed.size < MOST_FOLLOWED) this.#followed.set(options.key ?? thing, followed);
    return followed;
  }

  #scaleOf(screen: Screen): Point {
    const { a, d } = this.#toScreen(screen);
    return { x: a, y: d };
  }

  #rescale(followed: Followed): void {
    const { anchor, box, screen } = followed;
    const scale = this.#scaleOf(screen);
    const [across, down] = [scale.x / followed.scale.x, scale.y / followed.scale.y];
    if (!(across * down > 0)) return;
    followed.box = moved(box, new Affine().set(across, 0, 0, down, 0, 0));
    followed.anchor = { x: anchor.x * across, y: anchor.y * down };
    followed.scale = scale;
  }

  #refind(followed: Followed): void {
    this.#rescale(followed);
    const { screen, thing, options, anchor, goneUntil } = followed;
    // A dead thing's object may have been reused already.
    const now = (goneUntil === undefined && this.#anchorOf(screen, thing, options)) || anchor;
    const expected = moved(followed.box, new Affine().set(1, 0, 0, 1, now.x - anchor.x, now.y - anchor.y));
    // One that is dead may be gone already, and whatever now lies there must not be left out in its place.
    const least = goneUntil === undefined ? LIKE_ITSELF : SURELY_ITSELF;
    const search = (box: Box): Match | undefined => {
      const match = matchBox(screen.calls(), box, followed.isTile || !followed.isNoted);
      return match && (!followed.isNoted || likeness(match.box, box) >= least) ? match : undefined;
    };
    // A game that draws before it moves shows the thing a step behind where it says that it is.
    let match = areaOf(expected) && !followed.cut ? (search(expected) ?? search(followed.box)) : undefined;
    if (followed.isStale && goneUntil === undefined) match = this.#catchUp(followed, match);
    Object.assign(followed, { match, matchedIn: screen.calls(), anchor: now, box: match?.box ?? expected });
    followed.isNoted ||= !!match;
    if (!followed.isNoted && !followed.cut) this.#cut(followed, [screen]);
  }

  /** A game plays in its update, when a fast thing has already left the place where it was drawn. This is its next frame. */
  #catchUp(followed: Followed, nearby: Match | undefined): Match | undefined {
    const { screen, thing, options, box, picture } = followed;
    followed.isStale = false;
    const outline = nearby ? undefined : this.#locate(thing, options);
    const match = nearby ?? (outline && this.#matchOn(screen, outline));
    if (!match) return undefined;
    const growth = areaOf(match.box) / areaOf(box);
    if (!nearby && (match.isTile || !(growth > 0.5 && growth < 2))) return undefined;
    followed.cut = undefined;
    if (picture) picture.floor = moved(match.box, this.#toScreen(screen).invert()).bottom;
    return match;
  }

  #matchOn(screen: Screen, outline: Outline): Match | undefined {
    const { width, height } = screen.canvas;
    return matchPlace(screen.calls(), moved(outline, this.#toScreen(screen)), width * height);
  }

  /** Cuts a thing from the front-most screen that has anything there. */
  #cut(followed: Followed, screens: Screen[]): void {
    for (const screen of [...screens].reverse()) {
      const { pixels } = screen;
      if (screen.canvas.width !== followed.screen.canvas.width) continue;
      followed.cut ??= pixels && cutOut(pixels, followed.box, followed.isRound);
    }
  }

  /** Where the game says that a thing is. If that can no longer be read, it is followed by its calls alone. */
  #locate(thing: JuiceKey, options: RecipeOptions): Outline | undefined {
    try {
      return locate(this.#stage, thing, options);
    } catch {
      return undefined;
    }
  }

  /** A point on a screen that moves as a thing does. A box that was written out in the call does not. */
  #anchorOf(screen: Screen, thing: JuiceKey, options: RecipeOptions): Point | undefined {
    const outline = (options.box && this.#locate(thing, {})) || this.#locate(thing, options);
    const box = outline && moved(outline, this.#toScreen(screen));
    return box && { x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 };
  }

  #poseOf(key: JuiceKey): Pose | undefined {
    return this.#stage.poseOf(key, this.#pose);
  }

  #transformOf(pose: Pose, screen: Screen, { left, top, right, bottom }: Box): Affine {
    const scale = this.#scaleOf(screen);
    const inPixels = { ...pose, x: pose.x * scale.x, y: pose.y * scale.y };
    return poseTransform(inPixels, (left + right) / 2, (top + bottom) / 2, new Affine());
  }
}
