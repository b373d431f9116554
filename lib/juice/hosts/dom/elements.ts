import type { Brush } from '../../../effects/brush.js';
import { CLEAR, commonest, sample } from '../../../effects/samples.js';
import { Affine } from '../../../math/affine.js';
import { moved } from '../../../math/bounds.js';
import type { Box } from '../../../math/box.js';
import type { Point } from '../../../math/transform.js';
import type { PageShake } from '../../../page/page-shake.js';
import type { Sighting } from '../../core/host.js';
import { type JuiceKey, restPose } from '../../core/reactions.js';
import type { Stage } from '../../core/stage.js';
import type { RecipeOptions } from '../../core/step.js';
import { givenOutline } from '../../core/subject.js';
import type { Outline } from '../../core/thing.js';
import { Anchor } from './anchor.js';
import { elementColors, groundBehind } from './element-colors.js';
import { Budget } from './likeness/budget.js';
import { Likeness } from './likeness/likeness.js';
import { centreOf } from './likeness/tree.js';
import { isElement } from './options.js';
import type { Overlay } from './overlay.js';
import { Posed } from './posed.js';
import type { Root } from './root.js';

/** Effects count in a size of this many CSS pixels at least, and at most. A page is read from close by, at any size of window. */
const [SMALLEST, LARGEST] = [22, 64];
/** And in no more than this many of the shorter side, so that a wide row has the effects of a button. */
const SHORT_SIDES = 1.1;
/** Samples each way, for the colours of a picture. */
const SAMPLES = 24;

function sizeOf({ left, top, right, bottom }: Box): number {
  const [w, h] = [right - left, bottom - top];
  return Math.max(SMALLEST, Math.min(Math.sqrt(w * h), SHORT_SIDES * Math.min(w, h), LARGEST));
}

/** The elements that are played on: how they look, where their effects are drawn, and their poses. */
export class Elements {
  readonly #host: { readonly stage: Stage };
  readonly #root: Root;
  readonly #shake: PageShake;
  readonly #overlay: Overlay;
  readonly #posed = new Map<Element, Posed>();
  /** Those that were played on under a `key`. */
  readonly #byKey = new Map<JuiceKey, Element>();
  /** Each anchor's brush in this frame, with its transform. None if it is out of sight. */
  readonly #brushes = new Map<Anchor, [Brush, Affine] | undefined>();
  readonly #pose = restPose();
  #budget: Budget | undefined;

  constructor(host: { readonly stage: Stage }, root: Root, shake: PageShake, overlay: Overlay) {
    this.#host = host;
    this.#root = root;
    this.#shake = shake;
    this.#overlay = overlay;
  }

  boxOf(element: Element): Outline {
    if (element.ownerDocument !== this.#overlay.page)
      throw new TypeError(
        "Juice: the element is in another document; give that one's body to an `attach` of its own",
      );
    if (!element.getClientRects().length)
      throw new TypeError(
        'Juice: the element is not in the page, or has no box; play on it while it shows, and remove it on the next line',
      );
    return moved(element.getBoundingClientRect(), this.#root.toViewport().invert());
  }

  find(element: Element, options: RecipeOptions): Sighting {
    if (options.key !== undefined) this.#byKey.set(options.key, element);
    if (givenOutline(this.#host.stage, element, options)) return {};
    const toViewport = this.#root.toViewport();
    const toWorld = new Affine().copy(toViewport).invert();
    const ground = groundBehind(element);
    this.#budget ??= new Budget();
    const likeness = new Likeness(element, this.#budget);
    const picture = likeness.paint(ground.color);
    const samples = sample(picture.canvas, undefined, SAMPLES) ?? [];
    const drawn = commonest(samples, (i) => +(samples[i] !== CLEAR));
    const style = getComputedStyle(element);
    const anchor = new Anchor(element, likeness.box);
    const isShaken = this.#shake.moves(element);
    return {
      box: { ...moved(likeness.box, toWorld), size: sizeOf(likeness.box) * toWorld.a },
      picture: options.draw ? undefined : { canvas: picture.canvas, ...moved(picture, toWorld) },
      colors: elementColors(style, drawn, ground),
      panel: { fontFamily: style.fontFamily, corner: likeness.corner * toWorld.a, isText: likeness.isText },
      travel: follow(element, anchor, toWorld),
      brush: () => this.#brushOf(anchor, toViewport, isShaken),
    };
  }

  /** Takes every pose off until the next `pose`, so that the page can be measured. */
  lift(): void {
    for (const posed of this.#posed.values()) posed.lift();
  }

  /** Starts a frame, in which inline text that is scaled lies under all effects. */
  begin(): void {
    const { stage } = this.#host;
    this.#brushes.clear();
    this.#budget = undefined;
    const moving = new Set<Element>();
    const toViewport = this.#root.toViewport();
    const budget = new Budget();
    for (const key of stage.shown?.reactions.keys() ?? []) {
      const element = this.#byKey.get(key) ?? key;
      const pose = isElement(element) && element.isConnected && stage.poseOf(key, this.#pose);
      if (!pose) continue;
      const posed = this.#posed.get(element) ?? new Posed(element, budget);
      this.#posed.set(element, posed);
      moving.add(element);
      posed.aim({ ...pose, x: pose.x * toViewport.a, y: pose.y * toViewport.d });
      posed.drawStandIn(this.#overlay, this.#shakeOf(this.#shake.moves(element)), budget);
    }
    for (const [element, posed] of this.#posed) {
      if (moving.has(element)) continue;
      posed.end();
      this.#posed.delete(element);
    }
  }

  /** Once all has been measured, shows this frame's poses, or those that were last kept. */
  pose(which: 'next' | 'last'): void {
    for (const posed of this.#posed.values()) posed.show(which);
  }

  keepPoses(): void {
    for (const posed of this.#posed.values()) posed.keep();
  }

  end(): void {
    for (const posed of this.#posed.values()) posed.end();
    for (const kept of [this.#posed, this.#byKey, this.#brushes]) kept.clear();
    this.#budget = undefined;
  }

  #shakeOf(isShaken: boolean): Point {
    return isShaken ? this.#root.inCssPixels(this.#host.stage.world.shake) : { x: 0, y: 0 };
  }

  #brushOf(anchor: Anchor, toViewport: Affine, isShaken: boolean): Brush | undefined {
    const { world } = this.#host.stage;
    if (!this.#brushes.has(anchor)) {
      const [{ drift }, shake] = [anchor, this.#shakeOf(isShaken)];
      const clip = anchor.clipAt(drift);
      const transform = new Affine()
        .set(1, 0, 0, 1, drift.x + shake.x, drift.y + shake.y)
        .multiply(toViewport);
      const toView = new Affine()
        .copy(world.base)
        .multiply(this.#root.toViewport().invert())
        .multiply(transform);
      this.#brushes.set(anchor, clip && [this.#overlay.brushUnder({ transform, clip }), toView]);
    }
    const [brush, toView] = this.#brushes.get(anchor) ?? [];
    if (toView) world.shown.copy(toView);
    return brush;
  }
}

/** Gives how far an element has moved from its anchor, in the world. One that has gone stays where it was last seen. */
function follow(element: Element, anchor: Anchor, toWorld: Affine): () => Point {
  const start = centreOf(element.getBoundingClientRect());
  let travel = { x: 0, y: 0 };
  return () => {
    if (!element.getClientRects().length) return travel;
    const [{ x, y }, { drift }] = [centreOf(element.getBoundingClientRect()), anchor];
    travel = { x: (x - start.x - drift.x) * toWorld.a, y: (y - start.y - drift.y) * toWorld.d };
    return travel;
  };
}
