import type { Spot } from '../../../effects/brush.js';
import { Affine } from '../../../math/affine.js';
import { poseTransform, restPose } from '../../core/reactions.js';
import type { Stage } from '../../core/stage.js';
import { SpriteBrush } from '../engine/sprite-brush.js';
import { Displacements } from './displacements.js';
import type { Container, Renderer, Texture } from './engine.js';
import type { LeafPainter } from './leaf-painter.js';
import { isNearest, type PixiScenery } from './pixi-scenery.js';
import { Quads } from './quads.js';
import { eachLeaf, enter, rootOf, toWorld } from './tree.js';

/** Makes a shake move the screen by whole pixels, since a fraction of one opens seams between tiles. */
function toWholePixels(shaken: Affine, { a, b, c, d }: Affine, density: number): Affine {
  const area = a * d - b * c;
  if (!area) return shaken;
  const x = Math.round((a * shaken.e + c * shaken.f) * density) / density;
  const y = Math.round((b * shaken.e + d * shaken.f) * density) / density;
  shaken.e = (d * x - c * y) / area;
  shaken.f = (a * y - b * x) / area;
  return shaken;
}

/** Puts a stage's poses, flashes, shake and drawings on the display objects for one render, and takes them off again. */
export class PixiDisplay {
  readonly #world: Container;
  readonly #scenery: PixiScenery;
  readonly #leaves: LeafPainter;
  readonly #quads: Quads;
  readonly #brush: SpriteBrush<Texture>;
  readonly #displacements = new Displacements();
  readonly #pose = restPose();
  readonly #spot: Spot = { x: 0, y: 0, w: 0, h: 0, r: 0 };
  readonly #frame = new Affine();
  readonly #move = new Affine();
  readonly #change = new Affine();

  constructor(renderer: Renderer, world: Container, scenery: PixiScenery, leaves: LeafPainter) {
    this.#world = world;
    this.#scenery = scenery;
    this.#leaves = leaves;
    this.#quads = new Quads(renderer);
    this.#brush = new SpriteBrush(this.#quads);
  }

  show(stage: Stage): void {
    const [view, world, brush] = [stage.world, this.#world, this.#brush];
    view.measure();
    const shaken = toWholePixels(view.aim(), view.base, view.sharpness / view.scale);
    view.shown.copy(view.base).multiply(shaken);
    for (const key of stage.shown?.reactions.keys() ?? []) {
      if (this.#scenery.isThing(key) && !this.#scenery.isDestroyed(key))
        stage.attempt(() => this.#showThing(stage, key));
    }
    this.#displace(world, shaken);
    brush.sharpness = view.sharpness;
    this.#quads.over(world, () => stage.draw('world', brush));
    brush.sharpness = view.sharpness / view.scale;
    const root = rootOf(world);
    const drawView = (): void => {
      stage.draw('view', brush);
      stage.draw('screen', brush);
    };
    const toRoot = new Affine();
    this.#quads.over(root, drawView, toRoot);
    this.#displacements.apply();
    // The root may be what shakes, and the view does not.
    enter(toRoot, root).invert();
  }

  hide(): void {
    this.#displacements.undo();
    this.#quads.takeOff();
    this.#brush.endFrame();
  }

  /** Gives back every texture. */
  clear(): void {
    this.#brush.clear();
    this.#quads.clear();
    this.#leaves.forgetTextures();
  }

  #showThing(stage: Stage, thing: Container): void {
    const pose = stage.poseOf(thing, this.#pose);
    if (!pose) return;
    const { left, top, right, bottom } = this.#scenery.boxOf(thing);
    this.#displace(thing, poseTransform(pose, (left + right) / 2, (top + bottom) / 2, this.#change));
    if (!pose.flash) return;
    this.#brush.ink(pose.flashColor, pose.flash);
    eachLeaf(thing, (leaf) => {
      const { a, b } = toWorld(leaf, this.#world, this.#frame);
      const silhouette = this.#leaves.silhouetteOf(
        leaf,
        Math.hypot(a, b) * stage.world.sharpness,
        this.#spot,
      );
      if (silhouette)
        this.#quads.over(leaf, () =>
          this.#brush.image(silhouette, this.#spot, isNearest(leaf), pose.flashColor),
        );
    });
  }

  /** Moves a node by a `change` that is in the world's units. */
  #displace(node: Container, change: Affine): void {
    if (change.isIdentity) return;
    const fromParent = toWorld(node.parent, this.#world, this.#frame);
    this.#displacements.add(node, this.#move.copy(fromParent).invert().multiply(change).multiply(fromParent));
  }
}
