import { checkGraphics } from '../graphics/check-graphics.js';
import { recheckImages } from '../graphics/frame.js';
import type { Graphics } from '../graphics/graphics.js';
import { positive, reject } from '../math/check.js';
import { checkFields } from '../math/spelling.js';
import { areaOfSize } from './area.js';
import type { Compositor } from './compositor.js';
import { compositorOf } from './compositor-of.js';
import { contained } from './contained.js';
import type { Layer } from './layer.js';
import { TargetFrame } from './target-frame.js';
import { TargetSource } from './target-source.js';
import { WebGLCompositor } from './webgl-compositor.js';

/** Options for `RenderTarget`. */
export interface RenderTargetOptions {
  /** The logical size. The default follows that of the `Graphics`. */
  width?: number;
  height?: number;
}

/** A picture that a `Graphics` draws into, and can then draw like any other. It is as sharp as the canvas, as far as the limits on size allow. */
export class RenderTarget extends TargetFrame {
  readonly #source: TargetSource;
  readonly #options: RenderTargetOptions;

  constructor(g: Graphics, options: RenderTargetOptions = {}) {
    checkGraphics('RenderTarget: g', g);
    const { width, height } = checkFields('RenderTarget: options', options, ['width', 'height']);
    const limit = compositorOf(g)?.maxSide ?? Infinity;
    for (const [name, side] of Object.entries({ width, height })) {
      if (side !== undefined && positive(`RenderTarget: ${name}`, side) > limit) {
        reject(
          `RenderTarget: ${name}`,
          side,
          `at most ${limit}, this device's limit, or use several targets`,
          'number',
        );
      }
    }
    const source = new TargetSource(g, width ?? g.width, height ?? g.height);
    super(source);
    this.#source = source;
    this.#options = { width, height };
  }

  /** Whether a lost context has emptied it. It is false again after the next `paint` that can draw. */
  get lost(): boolean {
    return this.#source.lost;
  }

  /**
   * Has the `Graphics` draw into it for the length of `draw`, from no transform and default state. It is emptied
   * first, unless `clear` is false. This works outside a frame too.
   *
   * It takes up a new size or sharpness here, and stretches what it keeps; refill a `SpriteBatch` that shows it after
   * that. Your own calls on a borrowed context never reach it. Drawing it inside its own `paint` is an error, and so
   * is drawing one of WebGL's on another `Graphics`.
   */
  paint(draw: () => void, options: { clear?: boolean } = {}): void {
    const source = this.#source;
    const { g } = source;
    if (typeof draw !== 'function') reject('RenderTarget.paint: draw', draw, 'a function');
    const { clear = true } = checkFields('RenderTarget.paint: options', options, ['clear']);
    if (typeof clear !== 'boolean') reject('RenderTarget.paint: clear', clear, 'true or false');
    if (g.disposed) g.checkFrame();
    if (source.disposed) throw new TypeError('RenderTarget.paint: used after dispose(); make a new one');
    if (source.painting)
      throw new TypeError('RenderTarget.paint: called inside its own paint; call it afterwards');

    const compositor = compositorOf(g);
    const { drawing, resets } = g;
    if (!drawing && compositor instanceof WebGLCompositor) compositor.device.claim();
    // What has been drawn of it already keeps the old pixels.
    g.refresh(this);
    g.drawing = source.painting = true;
    try {
      if (compositor) this.#paintWith(compositor, draw, clear);
      else contained('RenderTarget.paint: draw', g, draw);
    } finally {
      if (g.resets === resets) g.drawing = drawing;
      source.painting = false;
      if (source.disposed) source.free();
      recheckImages();
    }
  }

  /** Frees its pixels. It then shows as nothing, and cannot be painted. */
  dispose(): void {
    const source = this.#source;
    source.disposed = true;
    source.g.release(this);
    if (!source.painting) source.free();
    recheckImages();
  }

  #paintWith(compositor: Compositor, draw: () => void, clear: boolean): void {
    const { g } = compositor;
    const layer = this.#fittedLayer(compositor, clear);
    const { logical } = this.#source;
    const [across, down] = [layer.width / logical.width, layer.height / logical.height];
    const outerDensity = [...g.density];
    const startAfresh = (): void => {
      g.restoreState();
      g.density.set([across, down]);
      // A borrowed context has no density, but carries the whole transform.
      g.setMatrix(Float64Array.of(g.borrowed ? across : 1, 0, 0, g.borrowed ? down : 1, 0, 0));
    };
    const drawAndReturn = (): void => {
      try {
        draw();
      } finally {
        g.density.set(outerDensity);
      }
    };
    if (clear) compositor.clear(layer);
    compositor.drawAt({ layer, view: layer.area, clip: layer.area }, () =>
      contained('RenderTarget.paint: draw', g, drawAndReturn, startAfresh),
    );
  }

  /** Its layer, made anew if the size or the sharpness has changed. What is to be kept stays where it was. */
  #fittedLayer(compositor: Compositor, clear: boolean): Layer {
    const source = this.#source;
    const { g, logical: before, layer } = source;
    const { width = g.width, height = g.height } = this.#options;
    const [columns, rows] = compositor.layerSize(
      (width * g.canvas.width) / g.width,
      (height * g.canvas.height) / g.height,
    );
    source.logical = { width, height };
    if (
      layer?.width === columns &&
      layer.height === rows &&
      before.width === width &&
      before.height === height
    ) {
      return layer;
    }
    return source.renew(compositor, columns, rows, (old, fresh) => {
      if (clear) return;
      old.area = areaOfSize(
        Math.round((before.width * columns) / width),
        Math.round((before.height * rows) / height),
      );
      compositor.drawAt({ layer: fresh, view: fresh.area, clip: fresh.area }, () => compositor.stamp(old));
    });
  }
}
