import type { Comfort } from '../effects/comfort.js';
import { Spring } from '../motion/spring.js';

/** How briskly it follows the wheel and the focus, and comes back from beyond an end. */
const BRISK: [k: number, d: number] = [260, 26];
/** A flung list loses speed at this rate a second. Critically damped at it, a spring coasts to a stop in the same way. */
const DRAG = 5;
/** A fling takes its speed from this many milliseconds before the release. */
const RECENT_MS = 100;
/** The furthest that it can be dragged beyond an end, as a share of its height. */
const STRETCH = 0.25;
/** Faster than this many of its heights a second, a press only stops it. */
const FLYING = 0.5;

/** How far a list is scrolled, in its own coordinates. */
export class Scroller {
  /** The height that shows, and the furthest offset at which that is full. */
  height = 1;
  most = 0;
  readonly #spring = new Spring(0, ...BRISK);
  readonly #comfort: Comfort;
  /** While it is held: the offset that it had, and how far it has lately been dragged from there. */
  #grip: { offset: number; trail: { distance: number; time: number }[] } | undefined;
  #isFlung = false;

  constructor(comfort: Comfort) {
    this.#comfort = comfort;
    this.#spring.epsilon = 0.05;
  }

  /** What lies beyond an end shows only as far as comfort allows. */
  get offset(): number {
    const { x } = this.#spring;
    return this.#within(x) + (x - this.#within(x)) * this.#comfort.motion;
  }

  /** The offset at which it will come to rest. */
  get goal(): number {
    return this.#spring.target;
  }

  get isFlying(): boolean {
    return this.#isFlung && Math.abs(this.#spring.v) > FLYING * this.height;
  }

  update(dt: number): void {
    const spring = this.#spring;
    if (this.#grip) return;
    // The list may have grown shorter.
    if (spring.target > this.most) this.#headFor(this.most);
    if (this.#comfort.motion) spring.update(dt);
    else spring.snap();
  }

  /** As much of a further scroll as there is room for. */
  roomFor(distance: number): number {
    return this.#within(this.goal + distance) - this.goal;
  }

  /** Scrolls on by `distance`. At an end it gives a little, and springs back. */
  scrollBy(distance: number): void {
    const spring = this.#spring;
    const wanted = spring.target + distance;
    this.#headFor(wanted);
    const spare = Math.max(-this.height, Math.min(wanted - spring.target, this.height));
    if (spare && Math.abs(spring.x - spring.target) < 1) spring.v = 5 * spare;
  }

  /** Scrolls no further than it must to show a stretch, measured from the list's top. */
  reveal(top: number, bottom: number): void {
    this.#headFor(Math.min(Math.max(this.#spring.target, bottom - this.height), top));
  }

  /** Goes straight to a share of the way, 0..1. */
  jumpTo(share: number): void {
    this.#spring.snap(this.#within(share * this.most));
  }

  /** Stops it, and holds it for a drag. */
  grab(): void {
    this.#spring.v = 0;
    this.#grip = { offset: this.#spring.x, trail: [] };
  }

  /** As much of a drag from where it was grabbed as there is room for. */
  roomForDrag(distance: number): number {
    const from = this.#within(this.#grip?.offset ?? 0);
    return this.#within(from + distance) - from;
  }

  /** Scrolls to `distance` from where it was grabbed. Beyond an end it stretches. */
  drag(distance: number, time: number): void {
    const grip = this.#grip;
    if (!grip) return;
    const wanted = grip.offset + distance;
    const furthest = STRETCH * this.height;
    const spare = wanted - this.#within(wanted);
    this.#spring.snap(this.#within(wanted) + furthest * Math.tanh(spare / (2 * furthest)));
    grip.trail = [...grip.trail.filter((each) => time - each.time <= RECENT_MS), { distance, time }];
  }

  /** Lets it fly on at the speed that the pointer had. */
  release(): void {
    const spring = this.#spring;
    const trail = this.#grip?.trail ?? [];
    const [first, last] = [trail[0], trail.at(-1)];
    // Events that come in a bunch would make any speed, so they count as taking a frame at least.
    const speed = last ? (1000 * (last.distance - first.distance)) / Math.max(last.time - first.time, 16) : 0;
    const rest = spring.x + speed / DRAG;
    this.#grip = undefined;
    this.#headFor(rest);
    if (rest === spring.target) spring.to(rest, DRAG * DRAG, 2 * DRAG);
    spring.v = speed;
    this.#isFlung = true;
  }

  #headFor(offset: number): void {
    this.#isFlung = false;
    this.#spring.to(this.#within(offset), ...BRISK);
  }

  #within(offset: number): number {
    return Math.max(0, Math.min(offset, this.most));
  }
}
