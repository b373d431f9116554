import type { Brush, Spot } from '../../../effects/brush.js';
import type { AnyCanvas } from '../../../graphics/scratch.js';
import { WHITE } from '../../../math/color.js';
import { MARGIN, paintChip, paintQuarterRing, paintSolid } from './shapes.js';

/** All that a `SpriteBrush` asks of an engine. */
export interface Sprites<Texture> {
  /** One that is `crisp` is enlarged without smoothing. */
  makeTexture(canvas: AnyCanvas, crisp: boolean): Texture;
  destroyTexture(texture: Texture): void;
  /** Shows the next sprite of a pool, over those before it: a whole texture, tinted. `spot` is reused. */
  stamp(texture: Texture, spot: Spot, tint: number, alpha: number): void;
}

interface Kept<Texture> {
  texture: Texture;
  /** The frame that it was last drawn in. */
  drawnIn: number;
}

/** The frames that a texture outlives its last use by. The next effect is likely to want the same shapes. */
const [PICTURE_KEPT, SHAPE_KEPT] = [2, 120];
/** No shape is painted with a side, or a radius, of more than 2 to this power. */
const LARGEST = 9;
/** A ring is painted at this many radii to a doubling, and this many widths, which keeps it within 7% of its own. */
const [RADII, WIDTHS] = [2, 5];
/** The finest ring, in pixels. */
const FINEST = 0.25;

/** The power of 2 that a side of that many pixels is painted at. */
const powerFor = (pixels: number): number => Math.min(Math.max(Math.ceil(Math.log2(pixels)), 1), LARGEST);

/** Draws with an engine's sprites. Call `endFrame` after each frame, and `clear` when nothing is left to show. */
export class SpriteBrush<Texture> implements Brush {
  /** The screen's pixels to one of the units that are being drawn in. */
  sharpness = 1;
  readonly #sprites: Sprites<Texture>;
  readonly #smooth = new Map<AnyCanvas, Kept<Texture>>();
  readonly #crisp = new Map<AnyCanvas, Kept<Texture>>();
  /** By a number, since a string for each particle would be garbage. A ring's is negative. */
  readonly #shapes = new Map<number, Kept<Texture>>();
  readonly #spot: Spot = { x: 0, y: 0, w: 0, h: 0, r: 0 };
  #color = WHITE;
  #alpha = 1;
  #frame = 0;

  constructor(sprites: Sprites<Texture>) {
    this.#sprites = sprites;
  }

  ink(color: number, alpha = 1): void {
    this.#color = color & WHITE;
    this.#alpha = Math.min(alpha, 1);
  }

  rect(x: number, y: number, w: number, h: number): void {
    const solid = this.#shapes.get(0) ?? this.#keep(this.#shapes, 0, paintSolid(), true);
    this.#stamp(solid, x + w / 2, y + h / 2, Math.abs(w), Math.abs(h), 0, this.#color);
  }

  ring(x: number, y: number, radius: number, width: number): void {
    const outer = radius + width / 2;
    if (!(outer > 0 && width > 0 && this.#alpha > 0)) return;
    const radiusStep = Math.max(Math.ceil(RADII * Math.log2(outer * this.sharpness)), RADII);
    const pixels = Math.round(2 ** Math.min(radiusStep / RADII, LARGEST));
    const scale = outer / pixels;
    const widthStep = Math.max(Math.round(WIDTHS * Math.log2(Math.min(width, outer) / scale / FINEST)), 0);
    const key = -(100 * pixels + widthStep);
    const quarter =
      this.#shapes.get(key) ??
      this.#keep(this.#shapes, key, paintQuarterRing(pixels, FINEST * 2 ** (widthStep / WIDTHS)), false);
    const side = (pixels + MARGIN) * scale;
    for (let turn = 0; turn < 4; turn++) {
      const across = turn === 0 || turn === 3 ? side / 2 : -side / 2;
      const down = turn < 2 ? side / 2 : -side / 2;
      this.#stamp(quarter, x + across, y + down, side, side, (turn * Math.PI) / 2, this.#color);
    }
  }

  chip({ x, y, w, h, r }: Spot, round: boolean): void {
    if (!(w > 0 && h > 0 && this.#alpha > 0)) return;
    const high = powerFor(h * this.sharpness);
    // A bar's ends stay round only in a picture of about its own proportions.
    const long = round ? powerFor(2 ** (high + Math.round(Math.log2(w / h)))) : powerFor(w * this.sharpness);
    const key = 100 * long + 2 * high + +round;
    const chip =
      this.#shapes.get(key) ?? this.#keep(this.#shapes, key, paintChip(1 << long, 1 << high, round), false);
    const wide = w + (2 * MARGIN * w) / (1 << long);
    this.#stamp(chip, x, y, wide, h + (2 * MARGIN * h) / (1 << high), r, this.#color);
  }

  /** It is multiplied by `tint`, as a host's white silhouette is for a flash. */
  image(canvas: AnyCanvas, { x, y, w, h, r }: Spot, crisp = false, tint = WHITE): void {
    if (!canvas.width || !canvas.height) return;
    const pictures = crisp ? this.#crisp : this.#smooth;
    this.#stamp(pictures.get(canvas) ?? this.#keep(pictures, canvas, canvas, crisp), x, y, w, h, r, tint);
  }

  /** Destroys the textures that are no longer drawn. No sprite that shows has one of those. */
  endFrame(): void {
    this.#destroyIdle(this.#smooth, PICTURE_KEPT);
    this.#destroyIdle(this.#crisp, PICTURE_KEPT);
    this.#destroyIdle(this.#shapes, SHAPE_KEPT);
    this.#frame++;
  }

  /** Destroys every texture. */
  clear(): void {
    for (const textures of [this.#smooth, this.#crisp, this.#shapes]) this.#destroyIdle(textures, 0);
  }

  #keep<Key>(textures: Map<Key, Kept<Texture>>, key: Key, canvas: AnyCanvas, crisp: boolean): Kept<Texture> {
    const kept = { texture: this.#sprites.makeTexture(canvas, crisp), drawnIn: this.#frame };
    textures.set(key, kept);
    return kept;
  }

  #destroyIdle(textures: Map<unknown, Kept<Texture>>, frames: number): void {
    textures.forEach(({ texture, drawnIn }, key) => {
      if (this.#frame - drawnIn < frames) return;
      textures.delete(key);
      this.#sprites.destroyTexture(texture);
    });
  }

  #stamp(kept: Kept<Texture>, x: number, y: number, w: number, h: number, r: number, tint: number): void {
    kept.drawnIn = this.#frame;
    if (!(this.#alpha > 0 && w && h)) return;
    const spot = this.#spot;
    spot.x = x;
    spot.y = y;
    spot.w = w;
    spot.h = h;
    spot.r = r;
    this.#sprites.stamp(kept.texture, spot, tint, this.#alpha);
  }
}
