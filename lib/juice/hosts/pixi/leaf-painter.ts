import type { Spot } from '../../../effects/brush.js';
import { readsAreRandom } from '../../../graphics/read-pixels.js';
import {
  type AnyCanvas,
  blank,
  type Context2D,
  flashAtop,
  isImageSource,
  scratchContext,
} from '../../../graphics/scratch.js';
import { Affine } from '../../../math/affine.js';
import { packedToCss, WHITE } from '../../../math/color.js';
import { paintFrame } from '../engine/frame.js';
import type { Bounds, Container, Rectangle, Renderer, Texture } from './engine.js';
import { isPlain, isWhite, paintGraphics } from './graphics-paint.js';
import { readBack } from './read-back.js';
import { ownBounds } from './tree.js';

/** No copy of a leaf has a longer side, in pixels. */
const LONGEST = 1024;

/** A copy of what a leaf draws, and its size in the leaf's units. It lies from the corner of the leaf's bounds. */
interface Copy {
  canvas: AnyCanvas;
  width: number;
  height: number;
}

/** What is known of a leaf until it next changes. */
interface Known {
  version: number;
  readBack?: Copy;
  silhouette?: Copy;
}

const hasImage = (texture: Texture | undefined): texture is Texture =>
  isImageSource(texture?.source?.resource);
const isSprite = (leaf: Container): boolean => leaf.renderPipeId === 'sprite';

/** Paints a texture over some bounds. Its corners in the source tell how the atlas has turned it. */
function paintTexture(context: Context2D, { source, frame, uvs }: Texture, to: Bounds, tint: number): void {
  if (!source) return;
  const { pixelWidth: across, pixelHeight: down, resolution } = source;
  const { x0, y0, x1, y1, x3, y3 } = uvs;
  const [x, y, w, h] = [frame.x, frame.y, frame.width, frame.height].map((n) => Math.round(n * resolution));
  const [left, top] = [x0 * across - x, y0 * down - y];
  const toFrame = new Affine().set(
    (x1 - x0) * across,
    (y1 - y0) * down,
    (x3 - x0) * across,
    (y3 - y0) * down,
    left,
    top,
  );
  const { a, b, c, d, e, f } = new Affine()
    .set(to.maxX - to.minX, 0, 0, to.maxY - to.minY, to.minX, to.minY)
    .multiply(toFrame.invert());
  context.transform(a, b, c, d, e, f);
  paintFrame(context, { image: source.resource as CanvasImageSource, x, y, w, h }, tint);
}

/** Paints what one display object draws itself, in its own units. It changes the context's state. */
export class LeafPainter {
  readonly #renderer: Renderer;
  readonly #stage: Container;
  readonly #byLeaf = new WeakMap<Container, Known>();
  /** Sprites share what is known of their frame. */
  #byTexture = new WeakMap<Texture, Known>();

  constructor(renderer: Renderer, stage: Container) {
    this.#renderer = renderer;
    this.#stage = stage;
  }

  /** Text, meshes and the like have no image to paint from, and are read back from the GPU at that `sharpness`. */
  paint(context: Context2D, leaf: Container, tint: number, sharpness: number): void {
    const instructions = leaf.context?.instructions;
    const isExact = isSprite(leaf)
      ? hasImage(leaf.texture) || isWhite(leaf.texture)
      : instructions?.every(isPlain);
    if (isExact || readsAreRandom(context)) {
      this.sketch(context, leaf, tint);
      return;
    }
    const known = this.#knownOf(leaf);
    known.readBack ??= this.#copy(leaf, sharpness, (frame, resolution) =>
      readBack(this.#renderer, this.#stage, leaf, frame, resolution),
    );
    if (!known.readBack) return;
    const { canvas, width, height } = known.readBack;
    const { minX, minY } = ownBounds(leaf);
    context.transform(width / canvas.width, 0, 0, height / canvas.height, minX, minY);
    paintFrame(context, { image: canvas, x: 0, y: 0, w: canvas.width, h: canvas.height }, tint);
  }

  /** The same with no readback, so that only sprites and plain shapes are exact. It is enough for a colour. */
  sketch(context: Context2D, leaf: Container, tint: number): void {
    if (leaf.context?.instructions) paintGraphics(context, leaf.context.instructions, tint);
    else if (hasImage(leaf.texture)) paintTexture(context, leaf.texture, ownBounds(leaf), tint);
    else if (isWhite(leaf.texture)) {
      const { minX, minY, maxX, maxY } = ownBounds(leaf);
      context.fillStyle = packedToCss(tint);
      context.fillRect(minX, minY, maxX - minX, maxY - minY);
    }
  }

  /** A leaf in white, and where that goes. */
  silhouetteOf(leaf: Container, sharpness: number, out: Spot): AnyCanvas | undefined {
    const known = this.#knownOf(leaf);
    const pixels = (isSprite(leaf) && leaf.texture?.source?.resolution) || sharpness;
    known.silhouette ??= this.#copy(leaf, pixels, ({ x, y, width, height }, resolution) => {
      const context = blank(scratchContext(), Math.ceil(width * resolution), Math.ceil(height * resolution));
      context.scale(context.canvas.width / width, context.canvas.height / height);
      context.translate(-x, -y);
      this.paint(context, leaf, WHITE, pixels);
      flashAtop(context, WHITE, 1);
      return context.canvas;
    });
    if (!known.silhouette) return undefined;
    const { canvas, width, height } = known.silhouette;
    const { minX, minY } = ownBounds(leaf);
    out.x = minX + width / 2;
    out.y = minY + height / 2;
    out.w = width;
    out.h = height;
    return canvas;
  }

  /** A texture may be painted on without a word, so what is known of it lasts only while effects do. */
  forgetTextures(): void {
    this.#byTexture = new WeakMap();
  }

  #knownOf(leaf: Container): Known {
    const texture = isSprite(leaf) ? leaf.texture : undefined;
    const version = texture ? 0 : leaf._didViewChangeTick;
    const known = texture ? this.#byTexture.get(texture) : this.#byLeaf.get(leaf);
    if (known?.version === version) return known;
    const fresh = { version };
    if (texture) this.#byTexture.set(texture, fresh);
    else this.#byLeaf.set(leaf, fresh);
    return fresh;
  }

  #copy(
    leaf: Container,
    sharpness: number,
    make: (frame: Rectangle, resolution: number) => AnyCanvas,
  ): Copy | undefined {
    const { minX, minY, maxX, maxY } = ownBounds(leaf);
    const [width, height] = [Math.ceil(maxX - minX - 1e-6), Math.ceil(maxY - minY - 1e-6)];
    const resolution = Math.min(sharpness, LONGEST / Math.max(width, height));
    if (!(width > 0 && height > 0 && resolution > 0)) return undefined;
    return { canvas: make({ x: minX, y: minY, width, height }, resolution), width, height };
  }
}
