import { playerViewOf } from '../../effects/flash-meter/player-view.js';
import { pictureRect } from '../../graphics/picture-rect.js';
import { readsAreRandom } from '../../graphics/read-pixels.js';
import { blank } from '../../graphics/scratch.js';
import type { Stage } from '../../juice/core/stage.js';
import { packedToCss } from '../../math/color.js';
import { depthOf } from '../../page/find-canvases.js';
import { pageColor } from '../../page/ground.js';
import { hearWebGLDraws } from './webgl-draws.js';

/** The copy's longer side, in pixels. */
const SIDE = 160;

type Context = OffscreenCanvasRenderingContext2D;

/** Off the page, where `attach` does not take it for the game's. */
const newContext = (willReadFrequently: boolean): Context =>
  new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently }) as Context;

/** The canvases that show within `view`, from the back: the game's own, and Juice's covers. */
function canvasesIn(view: DOMRect, main: HTMLCanvasElement): HTMLCanvasElement[] {
  const roots = new Set([main.getRootNode() as ParentNode, main.ownerDocument]);
  return [...roots]
    .flatMap((root) => [...root.querySelectorAll('canvas')])
    .filter((canvas) => {
      const { left, top, right, bottom } = canvas.getBoundingClientRect();
      const overlaps = left < view.right && right > view.left && top < view.bottom && bottom > view.top;
      return (
        overlaps && canvas.width * canvas.height > 0 && getComputedStyle(canvas).visibility === 'visible'
      );
    })
    .sort((a, b) => depthOf(a) - depthOf(b));
}

/** What the player sees in the box of the game's canvas, effects and all, made small. */
export class SmallCopy {
  readonly #stage: Stage;
  #whole = newContext(true);
  /** Each canvas is shrunk on the GPU first, so that few pixels have to leave it. */
  #parts = new WeakMap<HTMLCanvasElement, Context>();
  readonly #webgl = new WeakMap<object, WebGLRenderingContext>();
  readonly #drawn = new Set<object>();
  readonly dispose = hearWebGLDraws((gl) => {
    if (!this.#drawn.has(gl.canvas)) this.#webgl.set(gl.canvas, gl);
    this.#drawn.add(gl.canvas);
  });

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  /** Call it in every frame, just before the paint. `scale` is CSS pixels to one of the copy's. It throws if it cannot. */
  take(): { pixels: ImageData; scale: number } {
    const main = this.#findMain();
    if (!main) throw new Error("the game's canvas is not in the page");
    const view = main.getBoundingClientRect();
    const canvases = canvasesIn(view, main);
    if (!canvases.includes(main)) throw new Error("the game's canvas is hidden");
    const scale = Math.max(view.width, view.height, SIDE) / SIDE;
    const [width, height] = [view.width, view.height].map((side) => Math.max(Math.round(side / scale), 1));
    const whole = blank(this.#whole, width, height);
    whole.imageSmoothingEnabled = false;
    whole.fillStyle = packedToCss(pageColor(main));
    whole.fillRect(0, 0, width, height);
    whole.scale(width / view.width, height / view.height);
    for (const canvas of canvases) {
      const picture = pictureRect(canvas);
      const place = [
        picture.left - view.left,
        picture.top - view.top,
        picture.width,
        picture.height,
      ] as const;
      const { backgroundColor, opacity } = getComputedStyle(canvas);
      whole.globalAlpha = Number(opacity);
      whole.fillStyle = backgroundColor;
      whole.fillRect(...place);
      whole.drawImage(this.#shrunk(canvas, picture.width / scale, picture.height / scale), ...place);
    }
    this.#drawn.clear();
    return { pixels: this.#read(width, height), scale };
  }

  #findMain(): HTMLCanvasElement | undefined {
    const { host } = this.#stage;
    // `attach` looks for its canvas only as it wakes.
    if (!host.sight?.element?.isConnected) host.wake?.();
    const main = host.sight?.element;
    return main?.isConnected ? (main as HTMLCanvasElement) : undefined;
  }

  #shrunk(canvas: HTMLCanvasElement, width: number, height: number): OffscreenCanvas {
    const [gl, last] = [this.#webgl.get(canvas), this.#parts.get(canvas)];
    if (gl?.isContextLost()) throw new Error('the WebGL context is lost');
    if (gl && last && !this.#drawn.has(canvas)) return last.canvas;
    const part = blank(last ?? newContext(false), Math.round(width) || 1, Math.round(height) || 1) as Context;
    // Pixels are picked and not averaged, which would make a fine flicker look faint.
    part.imageSmoothingEnabled = false;
    const copy = (): void => part.drawImage(canvas, 0, 0, part.canvas.width, part.canvas.height);
    // Under `attach`, a plain read would lift the effects off.
    const view = playerViewOf(canvas);
    if (view) view.unnoted(copy);
    else copy();
    this.#parts.set(canvas, part);
    return part.canvas;
  }

  #read(width: number, height: number): ImageData {
    if (readsAreRandom(this.#whole))
      throw new Error('the browser gives random pixels, against fingerprinting');
    try {
      return this.#whole.getImageData(0, 0, width, height);
    } catch (cause) {
      // A taint stays on whatever it has touched.
      this.#whole = newContext(true);
      this.#parts = new WeakMap();
      throw new Error('the canvas has an image from another origin, without CORS', { cause });
    }
  }
}
