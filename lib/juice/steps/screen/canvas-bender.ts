import { CLEAR, sample } from '../../../effects/samples.js';
import { applyOnCanvas } from '../../../filters/apply.js';
import { settingOf } from '../../../filters/run.js';
import { isWithinNoise } from '../../../graphics/read-pixels.js';
import type { AnyCanvas, Context2D } from '../../../graphics/scratch.js';
import { areaOfSize, isEmpty } from '../../../layers/area.js';
import { CanvasLayer, inPixels } from '../../../layers/canvas-layer.js';
import { LayerPool } from '../../../layers/layer-pool.js';
import { Affine, type Matrix } from '../../../math/affine.js';
import type { Box } from '../../../math/box.js';
import { packedToCss } from '../../../math/color.js';
import type { SurfaceSheet } from '../../core/step.js';
import type { Bend, Bends } from './bends.js';

const viewOf = ({ width, height }: AnyCanvas): Box => areaOfSize(width, height);

/** A WebGL canvas that was not drawn on in this frame gives a clear copy, or a black one. A tainted one is not WebGL. */
const isBlank = (copy: AnyCanvas): boolean =>
  !!sample(copy)?.every((color) => color === CLEAR || isWithinNoise(color, 0));

/** Bends what is on 2D contexts, with scratch layers that it holds until `rest`. */
export class CanvasBender {
  readonly #pool = new LayerPool((width, height) => new CanvasLayer(width, height));

  /** `sheets` lie on each other, from the back. `toView` leads from the world, and `shake` has moved their pictures. */
  bend(sheets: SurfaceSheet[], bends: Bends, toView: Matrix, shake: Matrix = new Affine()): void {
    const usable = sheets.filter(({ canvas }) => canvas.width && canvas.height);
    const shown = usable.flatMap((sheet) => {
      const { context } = sheet;
      // A cover has fewer pixels than a huge game.
      const { canvas } = context;
      const copy = sheet.pixels;
      if ('pixels' in sheet && (!copy || isBlank(copy))) return [];
      const [across, down] = [canvas.width / bends.view.width, canvas.height / bends.view.height];
      const toPixels = new Affine().set(across, 0, 0, down, 0, 0).multiply(toView);
      const putUnder = (ground?: number): void =>
        copy && this.#putUnder(context, copy, shake.e * across, shake.f * down, ground);
      return [{ canvas, context, copy, toPixels, putUnder }];
    });
    for (const { canvas, context, toPixels, putUnder } of shown) {
      putUnder();
      this.#apply(context, bends.waves(viewOf(canvas), toPixels));
    }
    // From the front, since each is split against those behind it as they were.
    for (const [i, { canvas, context, copy, toPixels, putUnder }] of [...shown.entries()].reverse()) {
      const under = shown.slice(0, i).map((sheet) => sheet.context.canvas);
      this.#apply(context, bends.split(viewOf(canvas), toPixels, under));
      // A transparent game would show unbent through its cover, so it is painted out in the page's colour.
      if (copy && !i) putUnder(bends.view.background);
    }
  }

  rest(): void {
    this.#pool.dispose();
  }

  #apply(context: Context2D, bends: Bend[]): void {
    const pool = this.#pool;
    const view = viewOf(context.canvas);
    for (const { step, area } of bends) {
      if (isEmpty(area)) continue;
      pool.borrowing(view, () => {
        const content = pool.take(area).clear();
        content.context.drawImage(context.canvas, 0, 0);
        const run = { ...settingOf(area, new Affine(), false), pool, lights: [] };
        inPixels(context, view, () => applyOnCanvas([step], content, run, context));
      });
    }
  }

  /** Draws a picture, or its silhouette in a colour, under what is on a context. */
  #putUnder(context: Context2D, picture: AnyCanvas, x: number, y: number, color?: number): void {
    const view = viewOf(context.canvas);
    this.#pool.borrowing(view, () => {
      const layer = this.#pool.take(view).clear();
      layer.context.drawImage(picture, x, y);
      if (color !== undefined) layer.fill(packedToCss(color), 'source-in');
      inPixels(context, view, () => {
        context.globalCompositeOperation = 'destination-over';
        layer.drawOn(context);
      });
    });
  }
}
