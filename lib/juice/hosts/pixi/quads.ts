import type { Spot } from '../../../effects/brush.js';
import type { AnyCanvas } from '../../../graphics/scratch.js';
import { Affine } from '../../../math/affine.js';
import type { Sprites } from '../engine/sprite-brush.js';
import type { Container, PixiMatrix, Renderer, Texture, TextureSource } from './engine.js';
import { affineOf, invalidate } from './tree.js';

const UNIT_SQUARE = { minX: -0.5, minY: -0.5, maxX: 0.5, maxY: 0.5 };

/** What PixiJS's batcher takes for a sprite. Those with an underscore are the batcher's own. */
class Quad {
  readonly batcherName = 'default';
  readonly topology = 'triangle-list';
  readonly blendMode = 'normal';
  readonly attributeSize = 4;
  readonly indexSize = 6;
  readonly packAsQuad = true;
  readonly roundPixels = 0;
  readonly bounds = UNIT_SQUARE;
  readonly transform: PixiMatrix = { a: 1, b: 0, c: 0, d: 1, tx: 0, ty: 0 };
  /** Within the display object that it is drawn with. */
  readonly place = new Affine();
  texture: Texture | undefined;
  /** 0xBBGGRR, and the same with alpha above it. */
  tint = 0;
  color = 0;
  alpha = 1;
  _textureId = 0;
  _attributeStart = 0;
  _indexStart = 0;
  _batcher = null;
  _batch = null;
}

type Collect = Container['collectRenderablesSimple'];

/**
 * A pool of sprites that are no display objects, so the game never finds one among its children. For one render they are
 * listed after what a display object draws, and so have its place in the order, its mask and its filters.
 */
export class Quads implements Sprites<Texture> {
  readonly #renderer: Renderer;
  readonly #pool: Quad[] = [];
  #count = 0;
  /** The display objects that list some, and what each had of its own for that. */
  readonly #hooked: [Container, Collect | undefined][] = [];
  readonly #toGroup = new Affine();
  readonly #product = new Affine();

  constructor(renderer: Renderer) {
    this.#renderer = renderer;
  }

  makeTexture(resource: AnyCanvas, crisp: boolean): Texture {
    const { texture } = this.#renderer.view;
    const CanvasSource = texture.source?.constructor as new (options: object) => TextureSource;
    const scaleMode = crisp ? 'nearest' : 'linear';
    const source = new CanvasSource({
      resource,
      scaleMode,
      resolution: 1,
      autoGenerateMipmaps: false,
      addressMode: 'clamp-to-edge',
    });
    return new (texture.constructor as new (options: object) => Texture)({ source });
  }

  destroyTexture(texture: Texture): void {
    texture.destroy(true);
  }

  stamp(texture: Texture, { x, y, w, h, r }: Spot, tint: number, alpha: number): void {
    this.#pool[this.#count] ??= new Quad();
    const quad = this.#pool[this.#count++];
    const cos = Math.cos(r);
    const sin = Math.sin(r);
    quad.place.set(w * cos, w * sin, -h * sin, h * cos, x, y);
    quad.texture = texture;
    quad.tint = ((tint & 255) << 16) | (tint & 0xff00) | (tint >> 16);
    quad.alpha = alpha;
  }

  /** What `draw` stamps shows over `node`, in its units or in those that `within` takes to them. */
  over(node: Container, draw: () => void, within?: Affine): void {
    const from = this.#count;
    draw();
    const to = this.#count;
    if (from === to) return;
    const real = node.collectRenderablesSimple;
    this.#hooked.push([node, Object.hasOwn(node, 'collectRenderablesSimple') ? real : undefined]);
    node.collectRenderablesSimple = (instructions, renderer, layer) => {
      real.call(node, instructions, renderer, layer);
      const toGroup = affineOf(node.groupTransform, this.#toGroup);
      if (within) toGroup.multiply(within);
      // A render group's alpha is applied to all that it lists.
      const alpha = node.renderGroup ? 1 : node.groupAlpha;
      for (let i = from; i < to; i++) this.#list(this.#pool[i], alpha, instructions);
    };
    invalidate(node, true);
  }

  /** After the render, leaves every display object as it was. */
  takeOff(): void {
    for (const [node, own] of this.#hooked.splice(0).reverse()) {
      if (own) node.collectRenderablesSimple = own;
      else Reflect.deleteProperty(node, 'collectRenderablesSimple');
      invalidate(node, true);
    }
    this.#count = 0;
  }

  /** Lets go of the pool. */
  clear(): void {
    this.#pool.length = 0;
  }

  #list(quad: Quad, alpha: number, instructions: unknown): void {
    const { a, b, c, d, e, f } = this.#product.copy(this.#toGroup).multiply(quad.place);
    const { transform } = quad;
    transform.a = a;
    transform.b = b;
    transform.c = c;
    transform.d = d;
    transform.tx = e;
    transform.ty = f;
    quad.color = quad.tint | ((255 * alpha * quad.alpha) << 24);
    this.#renderer.renderPipes.batch.addToBatch(quad, instructions);
  }
}
