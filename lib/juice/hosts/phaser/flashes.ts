import type { Spot } from '../../../effects/brush.js';
import { type AnyCanvas, blank, flashAtop, scratchContext } from '../../../graphics/scratch.js';
import { Affine } from '../../../math/affine.js';
import type { Frame, GameObject, Target } from './engine.js';
import { isQuad, type Painter } from './painter.js';
import type { Pen } from './pen.js';
import { FILL_MODE } from './quad.js';

/** A silhouette of a huge thing is painted smaller, since it shows only for a moment. */
const MOST_PIXELS = 512;

const TINTS = ['tintTopLeft', 'tintTopRight', 'tintBottomLeft', 'tintBottomRight'];
const ALPHAS = ['_alphaTL', '_alphaTR', '_alphaBL', '_alphaBR'];

export interface Flash {
  color: number;
  amount: number;
  /** From the object's own coordinates. */
  toWorld: Affine;
  /** The screen's pixels to one of the world's units. */
  sharpness: number;
}

interface Silhouette {
  canvas: AnyCanvas;
  spot: Spot;
  /** What it was painted from. */
  look: unknown[];
}

/** Draws a flash over an object that has just been drawn. */
export class Flashes {
  readonly #painter: Painter;
  readonly #pen: Pen;
  readonly #isWebGL: boolean;
  #silhouettes = new WeakMap<GameObject, Silhouette>();

  constructor(painter: Painter, pen: Pen, isWebGL: boolean) {
    this.#painter = painter;
    this.#pen = pen;
    this.#isWebGL = isWebGL;
  }

  /** `drawAgain` has the renderer draw the object as it now is. */
  draw(object: GameObject, flash: Flash, target: Target, drawAgain: () => void): void {
    if (this.#isWebGL && isQuad(object) && 'tintTopLeft' in object) drawFilled(object, flash, drawAgain);
    else this.#drawSilhouette(object, flash, target);
  }

  #drawSilhouette(object: GameObject, flash: Flash, target: Target): void {
    const sharpness = flash.sharpness * Math.hypot(flash.toWorld.a, flash.toWorld.b);
    const silhouette = this.#silhouetteOf(object, flash.color, sharpness);
    if (!silhouette) return;
    this.#pen.draw(target, flash.toWorld, sharpness, (brush) => {
      brush.ink(0, flash.amount * (object.alpha ?? 1));
      brush.image(silhouette.canvas, silhouette.spot, !!object.frame?.source.scaleMode);
    });
  }

  /** The next flash paints the object afresh. */
  forget(object: GameObject): void {
    this.#silhouettes.delete(object);
  }

  #silhouetteOf(object: GameObject, color: number, sharpness: number): Silhouette | undefined {
    const look: (Frame | number | boolean | undefined)[] = [
      color,
      object.frame,
      object.flipX,
      object.flipY,
      object.width,
      object.height,
    ];
    const last = this.#silhouettes.get(object);
    if (last?.look.every((each, i) => each === look[i])) return last;
    const box = this.#painter.bounds(object, new Affine());
    if (!box) return undefined;
    const { left, top, right, bottom } = box;
    const [w, h] = [right - left, bottom - top];
    // A frame has no more detail than its own pixels.
    const scale = Math.min(
      isQuad(object) ? object.frame.source.resolution : sharpness,
      MOST_PIXELS / Math.max(w, h),
    );
    const [across, down] = [Math.ceil(w * scale), Math.ceil(h * scale)];
    if (!(across > 0 && down > 0)) return undefined;
    const context = blank(scratchContext(), across, down);
    this.#painter.paint(
      context,
      object,
      new Affine().set(scale, 0, 0, scale, -left * scale, -top * scale),
      1,
    );
    flashAtop(context, color, 1);
    const size = { w: across / scale, h: down / scale };
    const silhouette = {
      canvas: context.canvas,
      spot: { ...size, x: left + size.w / 2, y: top + size.h / 2, r: 0 },
      look,
    };
    this.#silhouettes.set(object, silhouette);
    return silhouette;
  }
}

/** A second draw with a fill tint stays in the batch, and needs no texture. */
function drawFilled(object: object, { color, amount }: Flash, drawAgain: () => void): void {
  const fields = object as Record<string, number | boolean>;
  const mode = 'tintMode' in object ? 'tintMode' : 'tintFill';
  const names = [mode, ...TINTS, ...ALPHAS];
  const before = names.map((name) => fields[name]);
  fields[mode] = mode === 'tintMode' ? FILL_MODE : true;
  for (const name of TINTS) fields[name] = color;
  for (const name of ALPHAS) fields[name] = amount * (fields[name] as number);
  try {
    drawAgain();
  } finally {
    for (const [i, name] of names.entries()) fields[name] = before[i];
  }
}
