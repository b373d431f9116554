import { checkObject, positive, reject } from '../math/check.js';
import { canvasSize, resizeCanvas } from './canvas-limit.js';
import type { AnyCanvas } from './scratch.js';

/** Options for every kind of `Graphics`. */
export interface GraphicsOptions {
  /** The logical size, which game coordinates refer to. The default is the canvas's attributes. */
  width?: number;
  height?: number;
  /** Enlarges pictures as hard-edged squares. */
  pixelArt?: boolean;
}

/** The most pixels that a canvas gets each way. Beyond it, GPUs and browsers start to refuse. */
const MAX_SIDE = 8192;

/** @internal The pixels that WebGL has really given a canvas. A phone may give fewer than its size, and a lost context has none. */
export interface DrawingBuffer {
  readonly drawingBufferWidth: number;
  readonly drawingBufferHeight: number;
}

/** @internal The names in `GraphicsOptions`. */
export const GRAPHICS_OPTIONS = ['width', 'height', 'pixelArt'];

/** @internal Throws unless `canvas` is one and `options` are sound. A `borrowed` canvas may have no size yet. */
export function checkSurface(
  owner: string,
  canvas: AnyCanvas,
  options: GraphicsOptions,
  borrowed = false,
): void {
  if (typeof canvas?.getContext !== 'function')
    reject(`${owner}: canvas`, canvas, 'a canvas, such as context.canvas');
  checkObject(`${owner}: options`, options);
  for (const side of ['width', 'height'] as const) {
    const length = options[side] ?? (borrowed ? undefined : canvas[side]);
    if (length !== undefined) positive(`${owner}: ${side}`, length);
  }
}

/** @internal An owned canvas: keeps its pixels matched to the screen's, and its logical size fixed. */
export class Surface {
  width = 0;
  height = 0;
  /** Whether the canvas has exactly its logical pixels, however it is shown. */
  exact = false;
  /** What gives the element its CSS size before each frame, if the page does not. */
  layout: (() => void) | undefined;
  readonly #canvas: AnyCanvas;
  readonly #buffer: DrawingBuffer | undefined;
  /** The size that was last asked of the canvas, and the one that it was left with. */
  #asked = [0, 0];
  #given = [0, 0];
  readonly #element: HTMLCanvasElement | undefined;
  readonly #attributes: [width: number, height: number];
  /** The inline styles that were replaced. */
  readonly #styles = new Map<string, string>();
  /** The client size and pixel ratio at the last fit. */
  #seen = [0, 0, 0];
  /** The screen pixels that the element covers, which depend on where it lies. Safari does not tell. */
  #covered: ResizeObserverSize | undefined;
  readonly #observer: ResizeObserver | undefined;

  constructor(canvas: AnyCanvas, options: GraphicsOptions, buffer?: DrawingBuffer) {
    this.#canvas = canvas;
    this.#buffer = buffer;
    this.#attributes = [canvas.width, canvas.height];
    this.#element = 'style' in canvas ? canvas : undefined;
    // Without size containment, an unstyled canvas takes its CSS size from its pixels and grows for ever.
    this.style('contain', 'size');
    if (options.pixelArt) this.style('image-rendering', 'pixelated');
    const width = options.width ?? canvas.width;
    const height = options.height ?? canvas.height;
    this.setSize(width, height);
    this.resize(width, height, this.#element ? devicePixelRatio : 1);
    this.fit();
    if (this.#element && 'devicePixelContentBoxSize' in (globalThis.ResizeObserverEntry?.prototype ?? {})) {
      this.#observer = new ResizeObserver(([entry]) => {
        [this.#covered] = entry.devicePixelContentBoxSize;
        this.#seen = [0, 0, 0];
      });
      this.#observer.observe(this.#element, { box: 'device-pixel-content-box' });
    }
  }

  setSize(width: number, height: number): void {
    const element = this.#element;
    this.width = width;
    this.height = height;
    this.#seen = [0, 0, 0];
    this.style('contain-intrinsic-size', `${width}px ${height}px`);
    const ratioIsTheirs =
      element && !this.#styles.has('aspect-ratio') && /^\d/.test(getComputedStyle(element).aspectRatio);
    if (!ratioIsTheirs) this.style('aspect-ratio', `${width} / ${height}`);
  }

  resize(cssWidth: number, cssHeight: number, pixelRatio: number): void {
    const canvas = this.#canvas;
    const ratio = Math.min(pixelRatio, MAX_SIDE / cssWidth, MAX_SIDE / cssHeight);
    const [width, height] = canvasSize(cssWidth * ratio, cssHeight * ratio);
    const isAsLeft = canvas.width === this.#given[0] && canvas.height === this.#given[1];
    if (isAsLeft && width === this.#asked[0] && height === this.#asked[1]) return;
    this.#asked = [width, height];
    this.#give(width, height);
  }

  #give(width: number, height: number): void {
    this.#given = [width, height];
    resizeCanvas(this.#canvas, width, height);
    this.#fitBuffer();
  }

  /** Shrinks the canvas, in shape, to its drawing buffer. So all else can go by the canvas's size. */
  #fitBuffer(): void {
    if (!this.#buffer) return;
    const { width, height } = this.#canvas;
    const share = Math.min(
      this.#buffer.drawingBufferWidth / width,
      this.#buffer.drawingBufferHeight / height,
    );
    if (share > 0 && share < 1) this.#give(...canvasSize(width * share, height * share));
  }

  /** Follows the element's CSS size and the pixel ratio. A canvas that is not shown keeps its pixels. */
  fit(): void {
    const element = this.#element;
    this.layout?.();
    // A context that was lost may have come back with less.
    this.#fitBuffer();
    if (this.exact) this.resize(this.width, this.height, 1);
    if (!element || this.exact) return;
    const { clientWidth, clientHeight } = element;
    const seen = this.#seen;
    if (seen[0] === clientWidth && seen[1] === clientHeight && seen[2] === devicePixelRatio) return;
    this.#seen = [clientWidth, clientHeight, devicePixelRatio];
    if (!clientWidth || !clientHeight) return;
    let [width, height] = contentSize(element);
    const { objectFit } = getComputedStyle(element);
    if (objectFit !== 'fill') {
      // These keep the picture's shape, which the browser takes from the pixels.
      const scale = Math[objectFit === 'cover' ? 'max' : 'min'](width / this.width, height / this.height);
      width = this.width * scale;
      height = this.height * scale;
    }
    if (!(width > 0 && height > 0)) return;
    const across = deviceLength(width, this.#covered?.inlineSize);
    this.resize(across, deviceLength(height, this.#covered?.blockSize), 1);
  }

  /** Leaves the canvas's size and style as they were found. */
  dispose(): void {
    this.#observer?.disconnect();
    for (const [name, value] of this.#styles) this.#element?.style.setProperty(name, value);
    [this.#canvas.width, this.#canvas.height] = this.#attributes;
  }

  /** Sets an inline style until `dispose`. */
  style(name: string, value: string): void {
    const style = this.#element?.style;
    if (style && !this.#styles.has(name)) this.#styles.set(name, style.getPropertyValue(name));
    style?.setProperty(name, value);
  }
}

/** A CSS length in screen pixels. `observed` only settles the rounding: it lags, and ignores an emulated ratio. */
function deviceLength(cssLength: number, observed = Number.NaN): number {
  const length = cssLength * devicePixelRatio;
  return observed && Math.abs(observed - length) < 1 ? observed : length;
}

/** @internal An element's CSS size inside border and padding, before transforms and with fractions. */
export function contentSize(element: HTMLElement): number[] {
  const style = getComputedStyle(element);
  const pixels = (name: string): number => parseFloat(style.getPropertyValue(name)) || 0;
  const edge = (side: string): number =>
    style.boxSizing === 'border-box' ? pixels(`padding-${side}`) + pixels(`border-${side}-width`) : 0;
  return [pixels('width') - edge('left') - edge('right'), pixels('height') - edge('top') - edge('bottom')];
}
