import type { Comfort } from '../effects/comfort.js';
import type { Point } from '../math/transform.js';
import type { Spring } from '../motion/spring.js';
import { ElementPose } from '../page/element-pose.js';
import { HeldStyle } from '../page/held-style.js';

/** A swing too small to see. */
const STILL = 1e-3;

const CENTRE: Point = { x: 0, y: 0 };

/** The points that stay put while it is large and while it is small, in CSS pixels from its centre. */
interface Pivots {
  large: Point;
  small: Point;
  isHeld: boolean;
}

/** Every scale in motion, since one element may be lying over another's place. */
const inMotion = /* @__PURE__ */ new Set<SpringScale>();

/** An element's scale on a spring. */
export class SpringScale {
  readonly #element: Element;
  readonly #spring: Spring;
  readonly #comfort: Comfort;
  readonly #pose: ElementPose;
  readonly #noPointer: HeldStyle;
  readonly #view: Window;
  readonly #onRest: () => void;
  #pivots: Pivots | undefined;
  #isPassable = false;
  #request = 0;
  #last = 0;

  constructor(element: Element, spring: Spring, comfort: Comfort, onRest: () => void) {
    this.#element = element;
    this.#spring = spring;
    this.#comfort = comfort;
    this.#onRest = onRest;
    this.#view = element.ownerDocument.defaultView ?? window;
    spring.epsilon = STILL;
    this.#pose = new ElementPose(element);
    this.#noPointer = new HeldStyle(element);
  }

  /** What `measure` finds with every springy element at its own size, and in the pointer's way. */
  static atRest<T>(measure: () => T): T {
    for (const scale of inMotion) {
      scale.#pose.lift();
      scale.#showPassable(false);
    }
    const found = measure();
    for (const scale of inMotion) {
      scale.#show();
      scale.#showPassable(scale.#isPassable);
    }
    return found;
  }

  get moving(): boolean {
    return inMotion.has(this);
  }

  /** Whether pointers go through the element to what it covers. That ends when it comes to rest. */
  setPassable(isPassable: boolean): void {
    this.#isPassable = isPassable && this.#pose.isTransformed;
    this.#showPassable(this.#isPassable);
  }

  /** Pulls by `amount`, but to no further than `reach` from rest, so that mashing does not blow it up. */
  pull(amount: number, reach: number): void {
    const spring = this.#spring;
    if (!amount || !this.#comfort.motion) return;
    spring.x = Math.max(1 - reach, Math.min(spring.x + amount, 1 + reach));
    if (!this.moving) {
      inMotion.add(this);
      this.#last = this.#view.performance.now();
      this.#request = this.#view.requestAnimationFrame(this.#frame);
    }
    this.#show();
  }

  /** Scales it about other points than its centre, so that a pressed child stays under the pointer, until `letGo`. */
  keepUnder({ clientX, clientY }: PointerEvent, child: Element): void {
    const [own, part] = SpringScale.atRest(() =>
      [this.#element, child].map((each) => each.getBoundingClientRect()),
    );
    const [x, y] = [own.x + own.width / 2, own.y + own.height / 2];
    // The child's point that is nearest to the centre, so that the swell is as even as it can be.
    const large = {
      x: Math.max(part.left, Math.min(x, part.right)) - x,
      y: Math.max(part.top, Math.min(y, part.bottom)) - y,
    };
    this.#pivots = { large, small: { x: clientX - x, y: clientY - y }, isHeld: true };
  }

  /** It goes back to its centre as it next swings through its own size, where that makes no jump. */
  letGo(): void {
    if (!this.moving) this.#pivots = undefined;
    else if (this.#pivots) this.#pivots.isHeld = false;
  }

  get isShrunk(): boolean {
    return this.#spring.x < 1;
  }

  /** Skips ahead to where it swings back through its own size. */
  rebound(): void {
    const spring = this.#spring;
    if (!this.moving) return;
    spring.v = (this.isShrunk ? 1 : -1) * Math.hypot(spring.v, (1 - spring.x) * Math.sqrt(spring.k));
    spring.x = 1;
    this.#show();
  }

  stop(): void {
    this.#view.cancelAnimationFrame(this.#request);
    inMotion.delete(this);
    this.#spring.snap(1);
    this.#pose.end();
    this.#pivots = undefined;
    this.setPassable(false);
  }

  #show(): void {
    const scale = Math.max(0, 1 + (this.#spring.x - 1) * this.#comfort.motion);
    const { x, y } = this.#pivots?.[this.isShrunk ? 'small' : 'large'] ?? CENTRE;
    this.#pose.show({ x: x * (1 - scale), y: y * (1 - scale), r: 0, sx: scale, sy: scale });
  }

  #showPassable(isPassable: boolean): void {
    if (isPassable) this.#noPointer.set({ pointerEvents: 'none' });
    else this.#noPointer.clear();
  }

  readonly #frame = (now: number): void => {
    const wasShrunk = this.isShrunk;
    this.#spring.update((now - this.#last) / 1000);
    if (this.isShrunk !== wasShrunk && !this.#pivots?.isHeld) this.#pivots = undefined;
    this.#last = now;
    if (this.#spring.resting || !this.#element.isConnected) {
      this.stop();
      this.#onRest();
    } else {
      this.#show();
      this.#request = this.#view.requestAnimationFrame(this.#frame);
    }
  };
}
