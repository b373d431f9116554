import { pictureRect } from '../../graphics/picture-rect.js';
import { readsAreRandom } from '../../graphics/read-pixels.js';
import {
  type AnyCanvas,
  type Context2D,
  copyCanvas,
  isImageSource,
  scratchContext,
} from '../../graphics/scratch.js';
import { checkObject, elapsed, positive, reject } from '../../math/check.js';
import { type Color, mixPacked, packColor, WHITE } from '../../math/color.js';
import { checkFields } from '../../math/spelling.js';
import { warnOnce } from '../../math/warn.js';
import { groundOf } from '../../page/ground.js';
import { AttachedCanvas } from './attached-canvas.js';
import { fullestWindow } from './fullest-window.js';
import { playerViewOf } from './player-view.js';
import { GENERAL, RED } from './rules.js';
import { Transitions } from './transitions.js';

/** Options for `FlashMeter`. */
export interface FlashMeterOptions {
  /** CSS pixels to one of a frame's: 6 for a canvas of 192 that is shown 1152 wide. Give the largest that a player can get. The default is 1. */
  scale?: number;
  /** What lies behind transparent pixels. The default is the page's ground for a canvas that is in a page, or else black. */
  background?: Color;
}

/** Four bytes a pixel, red first, as in `ImageData`. */
export interface FramePixels {
  data: ArrayLike<number>;
  width: number;
  height: number;
}

/** The flashing in the second before one moment. */
export interface FlashReading {
  kind: 'general' | 'red';
  /** Seconds from the first frame. */
  at: number;
  /** The most that any pixel flashed. A transition with no partner is a half. Over three fails only if `area` does. */
  flashes: number;
  /** The CSS pixels that flashed more than three times, in the fullest window. Over 21,824 fails. */
  area: number;
}

/** Ten degrees of the eye's field, in CSS pixels. A quarter of it may flash. */
const [WINDOW_WIDTH, WINDOW_HEIGHT] = [341, 256];
export const MOST_AREA = 21_824;
/** Three flashes. */
const MOST_TRANSITIONS = 6;
/** A `dt` above this, in as many frames running as a failure takes, is taken for milliseconds or frames. */
const LONGEST_FRAME = 0.9;
/** A canvas that is shown within this share of its own size needs no `scale`. */
const SCALE_SLACK = 0.05;
const CALM: FlashReading = { kind: 'general', at: 0, flashes: 0, area: 0 };

/** CSS pixels to one of a canvas's own, if it is laid out in a page. One that is stretched counts by its area. */
function shownScale(frame: FramePixels | AnyCanvas): number | undefined {
  if (!('isConnected' in frame && frame.isConnected)) return undefined;
  const { width, height } = pictureRect(frame);
  return Math.sqrt((width * height) / (frame.width * frame.height)) || undefined;
}

function checkFrame(frame: FramePixels | AnyCanvas): void {
  const { width, height } = checkObject('FlashMeter.add: frame', frame);
  // A Graphics, or a context.
  if ('canvas' in frame && !('data' in frame))
    reject('FlashMeter.add: frame', frame, 'the canvas that it draws on, such as g.canvas');
  for (const [name, side] of Object.entries({ width, height })) {
    if (!Number.isInteger(side) || side < 1)
      reject(`FlashMeter.add: frame.${name}`, side, 'a whole number above 0', 'number');
  }
  if (isImageSource(frame)) return;
  const { data } = frame as FramePixels;
  if (typeof data !== 'object' || data?.length !== 4 * width * height) {
    reject('FlashMeter.add: frame.data', data, `${4 * width * height} bytes, four for each pixel`);
  }
}

function pixelsOf(context: Context2D): ImageData {
  if (readsAreRandom(context)) {
    throw new TypeError(
      'FlashMeter.add: frame cannot be read, since the browser gives random pixels against fingerprinting; allow this page to read canvases',
    );
  }
  try {
    return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  } catch (cause) {
    throw new TypeError(
      'FlashMeter.add: frame is tainted by another origin; give one whose images are served with CORS',
      { cause },
    );
  }
}

/**
 * Watches a game's frames for flashing that fails WCAG 2.2's success criterion 2.3.1. The rule is this, and a pass claims no more:
 *
 * - A *general* transition is a change of at least 0.1 in relative luminance, from a peak to a valley or back, with the darker
 *   state under 0.8. A *red* one has R/(R+G+B) ≥ 0.8 at either end, in linear light, and moves over 0.2 in CIE 1976 u′v′,
 *   where black counts as a grey.
 * - Two opposing transitions are a flash, and seven within a second are more than three flashes.
 * - Content fails when the pixels with more than three flashes in a second cover over 25% of any window of 341 × 256 CSS
 *   pixels, which is 21,824. WCAG's exception for fine patterns is not applied.
 *
 * It warns once when its verdict would mislead: a canvas is shown larger or smaller than it is and no `scale` was given, a
 * frame is too small at its `scale` ever to fail, `dt` looks like milliseconds, or a CSS image shows through the canvas and
 * no `background` was given. Its memory depends on the frame's size and the frame rate, and not on how long it runs.
 */
export class FlashMeter {
  readonly #scale: number;
  readonly #isScaleGiven: boolean;
  /** The window's size in a frame's pixels. */
  readonly #across: number;
  readonly #down: number;
  readonly #background: number | undefined;
  #attached: AttachedCanvas | undefined;
  #worst = CALM;
  #time: number | undefined;
  #longFramesRunning = 0;
  #width = 0;
  /** The latest frame and the one before, as 0xRRGGBB. */
  #colors = new Int32Array(0);
  #before = new Int32Array(0);
  #kinds: Transitions[] = [];
  #scratch: Context2D | undefined;

  constructor(options: FlashMeterOptions = {}) {
    const { scale = 1, background } = checkFields('FlashMeter: options', options, ['scale', 'background']);
    this.#scale = positive('FlashMeter: scale', scale);
    this.#isScaleGiven = options.scale !== undefined;
    // A window takes in the pixels that it only partly covers, which errs on the safe side.
    this.#across = Math.ceil(WINDOW_WIDTH / scale);
    this.#down = Math.ceil(WINDOW_HEIGHT / scale);
    this.#background =
      background === undefined ? undefined : packColor('FlashMeter: background', background) & WHITE;
  }

  /** Whether all the frames so far pass. */
  get ok(): boolean {
    return this.worst.area <= MOST_AREA;
  }

  /**
   * The moment with the largest area, or while there is none, with the most flashes. Only `area` decides `ok`, so on a pass
   * `flashes` may well be over three: some pixels flashed that often, but too few of them.
   */
  get worst(): Readonly<FlashReading> {
    this.#attached?.check();
    return { ...this.#worst };
  }

  /**
   * Takes a frame that is shown `dt` real seconds after the last. One of a new size starts the counts afresh. Give a WebGL
   * canvas in the task that drew it. Every pixel is read, so for speed give a smaller copy, with a `scale` to match.
   *
   * Given the canvas of an attached game, from any bundle, it measures what the player sees there until `reset`: the effects,
   * and the canvases stacked on it. It takes each frame of effects as it is shown and times it by the true clock, so it also
   * sees those of a hit-stop. A copy or an `ImageData` has no effects in it. If one of those frames is tainted, the next
   * `add`, `ok` or `worst` throws.
   */
  add(frame: FramePixels | AnyCanvas, dt: number): void {
    const seconds = elapsed('FlashMeter.add: dt', dt);
    checkFrame(frame);
    const attached = this.#follow(frame);
    if (attached) attached.add(seconds);
    else if (isImageSource(frame)) this.#addCanvas(frame as AnyCanvas, seconds);
    else this.measure(frame as FramePixels, seconds);
    this.#noticeMilliseconds(seconds);
    this.#noticeScale(frame);
  }

  /** @internal `add` with no checks or warnings, for the tuner, which knows the true scale and time. */
  measure(
    { data, width, height }: FramePixels,
    seconds: number,
    ground = this.#background ?? 0,
    coarseness = 1,
  ): void {
    const isNew = width !== this.#width || width * height !== this.#colors.length;
    if (isNew)
      [this.#colors, this.#before] = [new Int32Array(width * height), new Int32Array(width * height)];
    else [this.#colors, this.#before] = [this.#before, this.#colors];
    this.#width = width;
    this.#time = this.#time === undefined ? 0 : this.#time + seconds;
    this.#flatten(data, ground);
    if (isNew) this.#kinds = [GENERAL, RED].map((rule) => new Transitions(rule, this.#colors));
    else
      for (const kind of this.#kinds)
        if (kind.add(this.#colors, this.#before, this.#time)) this.#read(kind, this.#time, coarseness);
  }

  /** @internal The worst moment since the last call. The counts go on. */
  takeWorst(): FlashReading {
    const worst = this.#worst;
    this.#worst = CALM;
    return worst;
  }

  /** Forgets all the frames so far, and stops following an attached game. */
  reset(): void {
    this.#attached?.stop();
    this.#attached = undefined;
    this.#worst = CALM;
    this.#time = undefined;
    this.#width = 0;
  }

  #noticeMilliseconds(dt: number): void {
    this.#longFramesRunning = dt > LONGEST_FRAME ? this.#longFramesRunning + 1 : 0;
    if (this.#longFramesRunning > MOST_TRANSITIONS)
      warnOnce(
        'FlashMeter.add: dt',
        `is ${dt}, which looks like milliseconds or frames; give seconds, or any strobe passes`,
      );
  }

  #noticeScale(frame: FramePixels | AnyCanvas): void {
    const { width, height } = frame;
    const scale = this.#scale;
    const shown = this.#isScaleGiven ? undefined : shownScale(frame);
    const fullestArea = Math.min(width, this.#across) * Math.min(height, this.#down) * scale * scale;
    if (shown && Math.abs(shown - 1) > SCALE_SLACK) {
      const rounded = Number(shown.toPrecision(3));
      warnOnce(
        'FlashMeter: scale',
        `is 1 by default, but the canvas is shown at ${rounded} CSS pixels to one of its own; give {scale: ${rounded}}`,
      );
    } else if (fullestArea <= MOST_AREA) {
      warnOnce(
        'FlashMeter.add: frame',
        `is ${width} × ${height}, which at a scale of ${scale} is too small ever to fail; give as scale the CSS pixels that one of its pixels is shown at`,
      );
    }
  }

  /** Follows a frame's canvas if that is an attached game's, and no other. */
  #follow(frame: FramePixels | AnyCanvas): AttachedCanvas | undefined {
    const view = playerViewOf(frame);
    this.#attached?.check();
    if (this.#attached?.canvas === frame && this.#attached.view === view) return this.#attached;
    this.#attached?.stop();
    this.#attached =
      view &&
      new AttachedCanvas(frame as HTMLCanvasElement, view, (picture, hindmost, seconds) =>
        this.#addPicture(picture, hindmost, seconds, frame.width),
      );
    return this.#attached;
  }

  /** By way of a copy, since a browser takes a canvas that is read off the GPU. */
  #addCanvas(canvas: AnyCanvas, seconds: number): void {
    const context = this.#scratch ?? scratchContext();
    // One that turns out to be tainted is not used again.
    this.#scratch = undefined;
    this.#addPicture(copyCanvas(context, canvas), canvas, seconds);
    this.#scratch = context;
  }

  /** Measures a copy of `canvas`, on the ground that lies behind that. That of a huge frame has fewer pixels. */
  #addPicture(picture: Context2D, canvas: AnyCanvas, seconds: number, frameWidth = canvas.width): void {
    const pixels = pixelsOf(picture);
    const coarseness = frameWidth / pixels.width;
    const isOnPage = this.#background === undefined && 'isConnected' in canvas && canvas.isConnected;
    const ground = isOnPage ? groundOf(canvas) : undefined;
    if (ground?.hasImage && pixels.data.some((byte, i) => i % 4 === 3 && byte < 255)) {
      warnOnce(
        'FlashMeter: background',
        'is not given, and an image shows through the canvas, which cannot be measured; give the colour of that image',
      );
    }
    this.measure(pixels, seconds, ground?.color, coarseness);
  }

  #flatten(data: ArrayLike<number>, ground: number): void {
    const colors = this.#colors;
    for (let i = 0; i < colors.length; i++) {
      const color = (data[4 * i] << 16) | (data[4 * i + 1] << 8) | data[4 * i + 2];
      const alpha = data[4 * i + 3];
      colors[i] = alpha === 255 ? color : mixPacked(ground, color, alpha / 255);
    }
  }

  /** `coarseness` is how many of the frame's pixels one of those measured stands for, each way. */
  #read({ rule, counts }: Transitions, at: number, coarseness: number): void {
    const scale = this.#scale * coarseness;
    const [across, down] = [this.#across, this.#down].map((side) => Math.ceil(side / coarseness));
    let most = 0;
    for (let i = 0; i < counts.length; i++) most = Math.max(most, counts[i]);
    const pixels =
      most > MOST_TRANSITIONS ? fullestWindow(counts, MOST_TRANSITIONS, this.#width, across, down) : 0;
    const reading = { kind: rule.kind, at, flashes: most / 2, area: pixels * scale * scale };
    if ((reading.area - this.#worst.area || reading.flashes - this.#worst.flashes) > 0) this.#worst = reading;
  }
}
