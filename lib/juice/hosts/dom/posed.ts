import { type Context2D, flashAtop } from '../../../graphics/scratch.js';
import { Affine } from '../../../math/affine.js';
import type { Point } from '../../../math/transform.js';
import { ElementFlash } from '../../../page/element-flash.js';
import { ElementPose, isShape } from '../../../page/element-pose.js';
import { HeldStyle } from '../../../page/held-style.js';
import { type Pose, poseTransform, restPose } from '../../core/reactions.js';
import type { Budget } from './likeness/budget.js';
import { Likeness } from './likeness/likeness.js';
import { centreOf } from './likeness/tree.js';
import type { Overlay } from './overlay.js';

/** A scale or a turn of less than this is not worth a stand-in. */
const SLIGHT = 0.01;
/** A stand-in is painted this much sharper than the screen, since it swells. */
const SHARPER = 1.5;

/** Whether an element is a run of text on one line, with nothing over it. CSS cannot scale one. */
function isBareText(element: Element): boolean {
  const isInline = getComputedStyle(element).display === 'inline' && !element.clientWidth;
  if (!isInline || isShape(element) || element.matches('svg, img') || element.getClientRects().length !== 1)
    return false;
  const { x, y } = centreOf(element.getBoundingClientRect());
  const top = (element.getRootNode() as Document).elementFromPoint(x, y);
  return !!top && (element.contains(top) || top.contains(element));
}

/** An element while it springs or flashes. */
export class Posed {
  readonly #element: Element;
  readonly #moved: ElementPose;
  readonly #flash: ElementFlash;
  /** Hides inline text while its likeness is drawn in its pose. It still takes clicks, and is still read. */
  readonly #veil: HeldStyle | undefined;
  /** From the middle of its box to the middle of what it draws, as in a heading whose words are to the left. */
  readonly #offCentre: Point;
  #pose = restPose();
  #kept = this.#pose;

  /** The element must be at rest. */
  constructor(element: Element, budget: Budget) {
    this.#element = element;
    this.#moved = new ElementPose(element);
    this.#flash = new ElementFlash(element);
    this.#veil = isBareText(element) ? new HeldStyle(element) : undefined;
    const [drawn, own] = [new Likeness(element, budget).box, element.getBoundingClientRect()].map(centreOf);
    // Only a pose that is shown says whether the element can be scaled.
    this.#moved.show(this.#pose);
    this.#offCentre = this.#moved.isTransformed ? { x: drawn.x - own.x, y: drawn.y - own.y } : { x: 0, y: 0 };
    this.#moved.lift();
  }

  get #hasStandIn(): boolean {
    const { r, sx, sy } = this.#pose;
    return !!this.#veil && Math.max(Math.abs(r), Math.abs(sx - 1), Math.abs(sy - 1)) > SLIGHT;
  }

  /** Takes this frame's pose, in CSS pixels. */
  aim(pose: Pose): void {
    this.#pose = pose;
  }

  /** It is painted afresh in each frame, since a score may change as it pops. */
  drawStandIn(overlay: Overlay, shake: Point, budget: Budget): void {
    if (!this.#hasStandIn) return;
    const likeness = new Likeness(this.#element, budget);
    const picture = likeness.paint(undefined, SHARPER);
    const { flash, flashColor } = this.#pose;
    flashAtop(picture.canvas.getContext('2d') as Context2D, flashColor, flash);
    const { x, y } = centreOf(likeness.box);
    const transform = new Affine()
      .set(1, 0, 0, 1, shake.x, shake.y)
      .multiply(poseTransform(this.#pose, x, y, new Affine()));
    const brush = overlay.brushUnder({ transform });
    const [w, h] = [picture.right - picture.left, picture.bottom - picture.top];
    brush.image(picture.canvas, { ...centreOf(picture), w, h, r: 0 });
  }

  keep(): void {
    this.#kept = this.#pose;
  }

  /** Shows this frame's pose, or the last that was kept. The flash is this frame's in either case. */
  show(which: 'next' | 'last'): void {
    const { x, y, r, sx, sy } = which === 'next' ? this.#pose : this.#kept;
    const { flash, flashColor } = this.#pose;
    if (this.#hasStandIn) {
      this.#veil?.set({ opacity: '0' });
      return;
    }
    this.#flash.show(flashColor, flash);
    // What would carry the middle of its drawing away is taken back.
    const off = this.#offCentre;
    const [cos, sin] = [Math.cos(r), Math.sin(r)];
    const carried = { x: sx * off.x * cos - sy * off.y * sin, y: sx * off.x * sin + sy * off.y * cos };
    this.#moved.show({ x: x + off.x - carried.x, y: y + off.y - carried.y, r, sx, sy });
  }

  lift(): void {
    this.#moved.lift();
    this.#veil?.clear();
  }

  end(): void {
    this.lift();
    this.#moved.end();
    this.#flash.end();
  }
}
