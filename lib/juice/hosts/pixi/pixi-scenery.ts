import type { Context2D } from '../../../graphics/scratch.js';
import { Affine } from '../../../math/affine.js';
import type { Box } from '../../../math/box.js';
import { WHITE } from '../../../math/color.js';
import { pageColor } from '../../../page/ground.js';
import type { Scenery } from '../engine/engine-sight.js';
import type { Container, Renderer } from './engine.js';
import { isPlain, pathsOf, tinted } from './graphics-paint.js';
import type { LeafPainter } from './leaf-painter.js';
import type { Survey } from './survey.js';
import { boxOfNode, eachLeaf, isContainer, isShown, rootOf, toWorld } from './tree.js';

/** A class of PixiJS's, with the settings that its new objects take. */
interface WithDefaults {
  defaultOptions?: { scaleMode?: string };
}

export const isNearest = (leaf: Container): boolean => leaf.texture?.source?.style?.scaleMode === 'nearest';

const tintOf = (node: Container | null): number => (node ? tinted(node.tint, tintOf(node.parent)) : WHITE);

/** What PixiJS knows of its display objects. */
export class PixiScenery implements Scenery<Container> {
  readonly #renderer: Renderer;
  readonly #world: Container;
  readonly #leaves: LeafPainter;
  readonly #survey: Survey;
  readonly #transform = new Affine();
  /** Whether the last image that was played on is enlarged without smoothing. */
  #wasNearest: boolean | undefined;

  constructor(renderer: Renderer, world: Container, leaves: LeafPainter, survey: Survey) {
    this.#survey = survey;
    this.#renderer = renderer;
    this.#world = world;
    this.#leaves = leaves;
  }

  get canvas(): HTMLCanvasElement {
    return this.#renderer.canvas;
  }

  get isPixelated(): boolean {
    const { source } = this.#renderer.view.texture;
    const asksForIt = (of?: object | null): boolean =>
      (of?.constructor as WithDefaults | undefined)?.defaultOptions?.scaleMode === 'nearest';
    return this.#wasNearest || asksForIt(source) || asksForIt(source?.style);
  }

  get background(): number {
    const { color, alpha } = this.#renderer.background;
    return alpha < 0.5 ? pageColor(this.canvas) : color.toNumber();
  }

  isThing(key: unknown): key is Container {
    return isContainer(key);
  }

  isDestroyed(thing: Container): boolean {
    return thing.destroyed || rootOf(thing) !== rootOf(this.#world);
  }

  boxOf(thing: Container): Box {
    return boxOfNode(thing, toWorld(thing, this.#world, this.#transform));
  }

  /** Takes the look from a thing's first image, since PixiJS smooths each texture or not by itself. */
  noteLook(thing: Container): void {
    let isFirst = true;
    eachLeaf(thing, (leaf) => {
      if (!isFirst || leaf.renderPipeId !== 'sprite') return;
      this.#wasNearest = isNearest(leaf);
      isFirst = false;
    });
  }

  paint(thing: Container, context: Context2D): boolean {
    const toCanvas = new Affine().copy(context.getTransform());
    let isPainted = false;
    const paintNode = (node: Container, tint: number): void => {
      context.save();
      context.globalAlpha *= Math.min(node.alpha, 1);
      if (isContainer(node.mask)) this.#clip(context, node.mask, toCanvas);
      if (node.renderPipeId) {
        const transform = this.#under(toCanvas, node);
        context.setTransform(transform);
        context.imageSmoothingEnabled = !isNearest(node);
        this.#leaves.paint(context, node, tint, Math.hypot(transform.a, transform.b));
        isPainted = true;
      }
      for (const child of node.children) if (isShown(child)) paintNode(child, tinted(child.tint, tint));
      context.restore();
    };
    paintNode(thing, tintOf(thing));
    return isPainted;
  }

  lookOf(thing: Container): string | undefined {
    if (thing.renderPipeId !== 'sprite' || thing.children.length || thing.mask) return undefined;
    const { a, b, c, d } = toWorld(thing, this.#world, this.#transform);
    const { uid, frame } = thing.texture ?? {};
    return `${[uid, frame?.x, frame?.y, tintOf(thing), thing.alpha, a, b, c, d]}`;
  }

  paintBehind(thing: Container | undefined, context: Context2D, box: Box): void {
    const toCanvas = new Affine().copy(context.getTransform());
    for (const each of this.#survey.behind(thing, box)) {
      context.setTransform(this.#under(toCanvas, each.node));
      context.globalAlpha = each.alpha;
      this.#leaves.sketch(context, each.node, tintOf(each.node));
    }
  }

  #under(toCanvas: Affine, node: Container): Affine {
    return new Affine().copy(toCanvas).multiply(toWorld(node, this.#world, this.#transform));
  }

  /** A mask that is not a `Graphics` clips to its bounds. */
  #clip(context: Context2D, mask: Container, toCanvas: Affine): void {
    const outline = new Path2D();
    const { minX, minY, maxX, maxY } = mask.getLocalBounds();
    const instructions = mask.context?.instructions;
    if (instructions) for (const path of instructions.filter(isPlain).flatMap(pathsOf)) outline.addPath(path);
    else outline.rect(minX, minY, maxX - minX, maxY - minY);
    context.setTransform(this.#under(toCanvas, mask));
    context.clip(outline);
  }
}
