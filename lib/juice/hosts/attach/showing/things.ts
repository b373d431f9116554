import { Affine } from '../../../../math/affine.js';
import { moved } from '../../../../math/bounds.js';
import type { Box } from '../../../../math/box.js';
import type { Point } from '../../../../math/transform.js';
import { MOST_MEMBERS_SHOWN } from '../../../core/group.js';
import { type JuiceKey, type Pose, poseTransform, restPose } from '../../../core/reactions.js';
import type { Stage } from '../../../core/stage.js';
import type { ThingPicture } from '../../../core/thing.js';
import type { Figure } from '../finding/figures.js';
import type { Finder } from '../finding/finder.js';
import type { CallMark } from '../finding/marks.js';
import { type Cut, cutOut, flashed } from './cut.js';
import type { Posed, Screen } from './screen.js';

/** Enough for the largest group. More at once would cost too much to find in every frame. */
const MOST_FOLLOWED = MOST_MEMBERS_SHOWN;

/** A thing that has been found. */
interface Followable {
  screen: Screen;
  /** In the world: where it was drawn, and how far the game says that it has moved since it was found. */
  box: Box;
  travel(): Point;
  /** Its calls. With none, it is shown by a cut of the pixels. */
  figure?: Figure<CallMark>;
  isRound?: boolean;
  /** Its picture, which is told where its feet are in the next frame. */
  picture?: ThingPicture;
  /** Looks for it afresh in a later frame: until it has calls, or if it has, once. */
  findCalls?(): Figure<CallMark> | undefined;
}

interface Followed extends Followable {
  /** Its `travel` when it was at `box`, and the frame of its screen in which that was, if it was a whole one. */
  travelled: Point;
  frame: number | undefined;
  /** Its calls in that frame. A thing that blinks has none in some. */
  shown?: Figure<CallMark>;
  /** Where it lay on its screen then, which is still its place if the camera has kept up with it. */
  onScreen: Box;
  cut?: Cut;
  /** Once it is dead: the last of its screen's frames in which it is left out. */
  goneUntil?: number;
  /** Whether the game has drawn a frame since it died. */
  isSucceeded?: boolean;
}

const shifted = (box: Box, x: number, y: number): Box => moved(box, new Affine().set(1, 0, 0, 1, x, y));

/** Follows things from frame to frame, and says how each is to be shown. */
export class Things {
  readonly #stage: Stage;
  readonly #finder: Finder;
  /** One that was looked for and not found has no entry's value. */
  readonly #followed = new Map<JuiceKey, Followed | undefined>();
  /** From the world to a screen's pixels. */
  readonly #toScreen: (screen: Screen) => Affine;
  readonly #pose = restPose();

  constructor(stage: Stage, finder: Finder, toScreen: (screen: Screen) => Affine) {
    this.#stage = stage;
    this.#finder = finder;
    this.#toScreen = toScreen;
  }

  /** Whether any thing waits for pixels to be cut from. */
  get needsPixels(): boolean {
    return this.#all.some(([, { figure, cut }]) => !figure && !cut);
  }

  /** Whether any thing has a place in the world as that is now. */
  get holdsWorld(): boolean {
    return this.#all.length > 0;
  }

  /** The keys that move or flash, and have not been looked for: those of `boing`, `flash` and the like. */
  get unsought(): JuiceKey[] {
    const keys = [...(this.#stage.shown?.reactions.keys() ?? [])].filter((key) => !this.#followed.has(key));
    return keys.slice(0, Math.max(MOST_FOLLOWED - this.#followed.size, 0));
  }

  get #all(): [JuiceKey, Followed][] {
    return [...this.#followed].filter((entry): entry is [JuiceKey, Followed] => !!entry[1]);
  }

  /** Starts to follow a thing. One that has no calls is cut from the front-most of `screens` that has anything there. */
  follow(key: JuiceKey, thing: Followable | undefined, screens: Screen[] = []): Cut | undefined {
    const followed = thing && {
      ...thing,
      travelled: { x: 0, y: 0 },
      // A callback that only builds a path turns out to be no frame, so the count may not go up when it ends.
      frame: thing.screen.drawing ? undefined : thing.screen.frames,
      shown: thing.screen.drawing ? undefined : thing.figure,
      onScreen: moved(thing.box, this.#toScreen(thing.screen)),
    };
    // In mid-frame the canvas may have been cleared, and a WebGL one has no pixels yet.
    if (followed && !followed.figure && !followed.screen.drawing) this.#cut(followed, screens);
    if (this.#followed.size < MOST_FOLLOWED || this.#followed.has(key)) this.#followed.set(key, followed);
    return (followed as Followed | undefined)?.cut;
  }

  /** A thing has died. The frame that is held may still have it, under its ghost, so there it is left out. */
  bury(key: JuiceKey): void {
    const followed = this.#followed.get(key);
    if (followed) followed.goneUntil = Infinity;
  }

  /** Brings every thing up to date with the game's latest frame. */
  update(screens: Screen[]): void {
    const { reactions, schedule } = this.#stage.shown ?? this.#stage;
    for (const [key, followed] of this.#followed) {
      const isAtRest = !reactions.has(key) && !schedule.active && !this.#stage.hold;
      if (followed?.goneUntil === Infinity) followed.goneUntil = followed.screen.frames;
      const isOver =
        followed?.goneUntil === undefined ? isAtRest : followed.goneUntil < followed.screen.frames;
      if (followed && !isOver && screens.includes(followed.screen)) {
        if (followed.frame !== followed.screen.frames) this.#refind(followed);
        // What a later frame has in a dead thing's place may be another, and the game may not draw again for long.
        if (followed.isSucceeded && !this.#stage.frozen && !this.#stage.clock.stopLeft)
          this.#followed.delete(key);
      } else if (followed || isOver) this.#followed.delete(key);
    }
  }

  /** The things whose calls are known, as they are to be shown on a screen. */
  posedOn(screen: Screen): Posed[] {
    return this.#all.flatMap(([key, { screen: own, shown, goneUntil }]) => {
      const pose = goneUntil === undefined ? this.#stage.poseOf(key, this.#pose) : restPose();
      if (own !== screen || !shown || !pose) return [];
      const { box, marks } = shown;
      const transform = goneUntil === undefined ? this.#transformOf(pose, screen, box) : undefined;
      return {
        calls: marks.map(({ call }) => call),
        box,
        transform,
        flash: pose.flash,
        flashColor: pose.flashColor,
      };
    });
  }

  /** Draws the other things over themselves. `toContext` leads there from a screen's pixels. */
  drawCuts(context: CanvasRenderingContext2D, toContext: (screen: Screen) => Affine): void {
    for (const [key, { screen, cut, onScreen: box, goneUntil }] of this.#all) {
      const pose = goneUntil === undefined && this.#stage.poseOf(key, this.#pose);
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

  #refind(followed: Followed): void {
    const { screen, figure, travelled, box, picture } = followed;
    const isDead = followed.goneUntil !== undefined;
    const toScreen = this.#toScreen(screen);
    // A dead thing's object may have been reused already.
    const now = isDead ? travelled : followed.travel();
    const expected = moved(shifted(box, now.x - travelled.x, now.y - travelled.y), toScreen);
    const at = (place: Box): Figure<CallMark> | undefined =>
      figure && this.#finder.refind(screen, place, figure, isDead);
    // A game that draws before it moves shows the thing a step behind where it says that it is.
    const shown =
      at(expected) ??
      at(moved(box, toScreen)) ??
      at(followed.onScreen) ??
      (isDead ? undefined : followed.findCalls?.());
    followed.onScreen = shown?.box ?? expected;
    followed.box = moved(followed.onScreen, toScreen.invert());
    Object.assign(followed, {
      shown,
      travelled: now,
      frame: screen.frames,
      picture: undefined,
      isSucceeded: isDead,
    });
    if (shown) Object.assign(followed, { figure: shown, cut: undefined });
    if (followed.figure) followed.findCalls = undefined;
    if (shown && picture && !isDead) picture.floor = followed.box.bottom;
    if (!followed.figure && !followed.cut) this.#cut(followed, [screen]);
  }

  #cut(followed: Followed, screens: Screen[]): void {
    for (const { pixels, canvas } of [...screens].reverse()) {
      if (canvas.width === followed.screen.canvas.width)
        followed.cut ??= pixels && cutOut(pixels, canvas, followed.onScreen, !!followed.isRound);
    }
  }

  #transformOf(pose: Pose, screen: Screen, { left, top, right, bottom }: Box): Affine {
    const { a, b, c, d } = this.#toScreen(screen);
    const inPixels = { ...pose, x: a * pose.x + c * pose.y, y: b * pose.x + d * pose.y };
    return poseTransform(inPixels, (left + right) / 2, (top + bottom) / 2, new Affine());
  }
}
