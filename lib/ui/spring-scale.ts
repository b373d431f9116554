import type { Comfort } from '../effects/comfort.js';
import type { Spring } from '../motion/spring.js';
import { ElementPose } from '../page/element-pose.js';
import { HeldStyle } from '../page/held-style.js';

/** A swing too small to see. */
const STILL = 1e-3;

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
    this.setPassable(false);
  }

  #show(): void {
    const scale = Math.max(0, 1 + (this.#spring.x - 1) * this.#comfort.motion);
    this.#pose.show({ x: 0, y: 0, r: 0, sx: scale, sy: scale });
  }

  #showPassable(isPassable: boolean): void {
    if (isPassable) this.#noPointer.set({ pointerEvents: 'none' });
    else this.#noPointer.clear();
  }

  readonly #frame = (now: number): void => {
    this.#spring.update((now - this.#last) / 1000);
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
