/** A range that is spread out by ratio, on a slider or an axis. */
export class Scale {
  constructor(
    readonly min: number,
    readonly max: number,
  ) {}

  /** The value at a place from 0 to 1. */
  at(place: number): number {
    return this.min * (this.max / this.min) ** Math.max(0, Math.min(1, place));
  }

  placeOf(value: number): number {
    return Math.log(value / this.min) / Math.log(this.max / this.min);
  }
}

export const STIFFNESS = new Scale(10, 2000);
export const DAMPING = new Scale(0.3, 180);
export const RATE = new Scale(4, 240);
/** Seconds that the long frame takes. */
export const HITCH = 0.24;

/** It opens just past Euler's limit, where the explosion is slow enough to watch. */
export const settings = { k: 400, d: 18, fps: 15, hasHitch: false, isSlow: true };

/** A number with three digits. */
export const brief = (value: number): number => Number(value.toPrecision(3));
