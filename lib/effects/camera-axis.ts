import { Spring } from '../motion/spring.js';

/** @internal Nothing is drawn beyond this, and far beyond it a spring overflows. */
export const FARTHEST = 1e30;

/** The followed point's speed is averaged over about this many seconds. */
const MEMORY = 0.1;

/** @internal Keeps a position of the view's centre within the bounds. */
export type Confine = (position: number) => number;

/** @internal Where the view's centre is along x or y, and how it follows a point. */
export class CameraAxis {
  readonly #spring = new Spring();
  readonly #confine: Confine;
  #isFollowing = false;
  #point = 0;
  /** The followed point drags this along by the edge of the dead zone. */
  #anchor = 0;
  /** The anchor as `follow` left it, since a resize moves it too. */
  #lastAnchor = 0;
  /** How far ahead of the anchor to aim. */
  #lead = 0;

  constructor(confine: Confine) {
    this.#confine = confine;
  }

  /** Confined as it is read, so that a zoom or an overshoot never shows past the bounds, whatever the frame rate. */
  get position(): number {
    return this.#confined(this.#spring.x);
  }

  /** The followed point, or else the view's centre. */
  get point(): number {
    return this.#isFollowing ? this.#point : this.#spring.x;
  }

  get resting(): boolean {
    return !this.#lead && !this.#spring.v && this.#spring.x === this.#confined(this.#anchor);
  }

  /** Goes there at once, and ends following. */
  cutTo(position: number): void {
    this.#isFollowing = false;
    this.#anchor = position;
    this.arrive();
  }

  /** Goes at once to where following would end. */
  arrive(): void {
    this.#lead = 0;
    this.#spring.snap(this.#confined(this.#anchor));
  }

  follow(point: number, k: number, d: number, deadZone: number, lookAhead: number): void {
    const anchor = clamp(this.#anchor, point - deadZone, point + deadZone);
    // Each move adds to the lead, which fades in `update`. At a steady speed it averages speed × lookAhead,
    // and no move is divided by a frame's time, which would turn uneven frames into jerks.
    if (this.#isFollowing) this.#lead += ((anchor - this.#lastAnchor) * lookAhead) / MEMORY;
    this.#anchor = this.#lastAnchor = anchor;
    this.#point = point;
    this.#isFollowing = true;
    this.#spring.to(anchor, k, d);
  }

  update(seconds: number): void {
    const faded = this.#lead * -Math.expm1(-seconds / MEMORY);
    const meanLead = (faded * MEMORY) / seconds;
    this.#lead = Math.abs(this.#lead) > 1e-6 ? this.#lead - faded : 0;
    this.#spring.target = this.#confined(this.#anchor + meanLead);
    this.#spring.update(seconds);
  }

  /** Subtracts first, so that a camera on the old centre lands exactly on the new. */
  resize(from: number, to: number): void {
    this.#spring.x = this.#spring.x - from / 2 + to / 2;
    this.#anchor = this.#anchor - from / 2 + to / 2;
  }

  #confined(position: number): number {
    return this.#isFollowing ? this.#confine(position) : position;
  }
}

/** @internal The nearest centre at which a view of `length` lies from `low` to `high`, or their middle if it cannot. */
export function fitView(centre: number, length: number, low: number, high: number): number {
  const fitted = length < high - low ? clamp(centre, low + length / 2, high - length / 2) : (low + high) / 2;
  // Endless bounds have no middle, which a scale of 0 asks for.
  return Math.abs(fitted) <= FARTHEST ? fitted : centre;
}

function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}
