// boing2d's own objects keep notes that are no part of a game's rules, such as the last frame's length or a seed for
// shakes. They are known by their members, since `instanceof` would bundle the library with the checks.
import type { AnimatedText } from '../../effects/animated-text.js';
import type { Camera } from '../../effects/camera.js';
import type { Counter } from '../../effects/counter.js';
import type { FlashMeter } from '../../effects/flash-meter/flash-meter.js';
import type { Particles } from '../../effects/particles.js';
import type { Popups } from '../../effects/popups.js';
import type { ScreenFlash } from '../../effects/screen-flash.js';
import type { Shatter } from '../../effects/shatter.js';
import type { Trail } from '../../effects/trail.js';
import type { WobbleLine } from '../../effects/wobble-line.js';
import type { Animator } from '../../graphics/animator.js';
import type { Graphics } from '../../graphics/graphics.js';
import type { StatsOverlay } from '../../graphics/stats-overlay.js';
import type { JuiceCore } from '../../juice/juice-core.js';
import type { Glide } from '../../motion/glide.js';
import type { Spring } from '../../motion/spring.js';
import type { TweenPool } from '../../motion/tween/pool.js';
import type { TweenState } from '../../motion/tween/state.js';
import type { Clock } from '../../time/clock.js';
import type { Timer, TimerPool } from '../../time/timer.js';

/** @internal What is compared of one of the library's objects. */
interface LibraryView {
  /** The members that a game's rules may set or depend on. */
  compared: string[];
  /** Words for the rest, which go before the object's path. None if the rest is only its workings. */
  leftOut?: string;
}

interface Kind {
  /** Members that no object of a game's would all have by chance. */
  marks: string[];
  view(object: never): LibraryView;
}

const kind = <T>(marks: (keyof T & string)[], view: (object: T) => LibraryView): Kind => ({ marks, view });

const only = <T>(marks: (keyof T & string)[], compared: (keyof T & string)[], leftOut?: string): Kind =>
  kind<T>(marks, () => ({ compared, leftOut }));

/** A game may well start an effect in a fixed step and update it in each frame. Only its plain fields are the game's. */
const forShow = <T extends object>(...marks: (keyof T & string)[]): Kind =>
  kind<T>(marks, (object) => ({ compared: Object.keys(object), leftOut: 'the inside of' }));

/** Bounds hold only an axis that is following, and only as it is read. So far-off ones tell which, and change nothing. */
function placedAxesOf(camera: Camera): string[] {
  const { bounds } = camera;
  const far = 1e20;
  camera.bounds = { left: far, top: far, right: far, bottom: far };
  const placed = (['x', 'y'] as const).filter((axis) => camera[axis] !== far);
  camera.bounds = bounds;
  return placed;
}

/** Following is a chase, which no two rates play quite alike. A place that the game assigns is the game's own. */
function cameraView(camera: Camera): LibraryView {
  const placed = placedAxesOf(camera);
  return {
    compared: [...placed, 'r', 'scale', 'width', 'height', 'bounds', 'intensity', 'roll'],
    leftOut: placed.length < 2 ? 'the following of' : 'the effects of',
  };
}

const KINDS = [
  only<JuiceCore>(['boing', 'hitStop', 'recipePlayer'], ['camera'], 'the effects of'),
  only<Graphics>(['drawBatch', 'checkFrame'], [], 'the inside of'),
  kind<Camera>(['worldToScreen', 'noiseSeed'], cameraView),
  only<Clock>(['hitStop', 'effectDt'], ['time', 'paused', 'timeScale']),
  only<TweenState>(['inLane', 'firstTrack'], ['target', 'done', 'completed']),
  only<Timer>(['done', 'completed', 'remaining', 'cancel', 'pause', 'resume'], ['done', 'completed']),
  only<TweenPool>(['springTo', 'setBase', 'moveFrom'], [], 'the tweens in'),
  only<TimerPool>(['during', 'cooldown', 'nextEvent'], [], 'the timers in'),
  kind<Spring>(['pull', 'kick', 'snap', 'tune', 'epsilon', 'resting'], (spring) => ({
    compared: Object.keys(spring),
  })),
  forShow<AnimatedText>('letters', 'restart', 'finish', 'draw'),
  forShow<Animator>('frame', 'playing', 'play', 'stop', 'update'),
  forShow<Counter>('shown', 'lagging', 'to'),
  forShow<FlashMeter>('ok', 'worst', 'add', 'reset'),
  forShow<Glide>('to', 'leaving', 'velocity', 'reset'),
  forShow<Particles>('burst', 'stream', 'capacity'),
  forShow<ScreenFlash>('amount', 'active', 'start', 'clear', 'draw'),
  forShow<StatsOverlay>('fps', 'update', 'draw'),
  forShow<Trail | Shatter | Popups>('size', 'add', 'clear', 'update', 'draw'),
  forShow<WobbleLine>('pluck', 'offsetAt'),
];

/** @internal Undefined for an object that is not known as the library's. */
export function libraryViewOf(object: object): LibraryView | undefined {
  return KINDS.find(({ marks }) => marks.every((name) => name in object))?.view(object as never);
}
