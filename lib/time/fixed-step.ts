/** Browsers round a frame's timestamp, some to a whole millisecond, so its length is out by up to this many seconds. */
const ROUNDING = 0.0011;
/** With more steps than this to a frame, one more or less does not show. */
const MOST_IN_RHYTHM = 4;

/**
 * Divides time into steps of one size. Where frames and steps have the same rhythm, rounding alone would give one
 * frame no step and the next two. So a step that keeps the rhythm may run a little early, on time that it then owes.
 */
export class FixedStep {
  readonly #size: number;
  /** Seconds that no step has used. Below 0 while time is owed. */
  #unspent = 0;
  /** Seconds since the last frame that had a step, or would have had by the rhythm. */
  #waited = 0;

  constructor(size: number) {
    this.#size = size;
  }

  /** How far time has run past the last step, as a fraction of one. */
  get alpha(): number {
    return Math.max(0, this.#unspent / this.#size);
  }

  /** Adds a frame's seconds, and returns how many steps are due. */
  advance(dt: number): number {
    const size = this.#size;
    this.#unspent += dt;
    this.#waited += dt;
    const rounding = Math.min(ROUNDING, size / 4);
    const usual = Math.round(this.#waited / size);
    const inRhythm = usual <= MOST_IN_RHYTHM && Math.abs(this.#waited - usual * size) <= rounding;
    const affordable = this.#unspent + 2 * rounding >= usual * size;
    const due = Math.max(Math.floor((this.#unspent + 1e-9) / size), inRhythm && affordable ? usual : 0);
    this.#unspent -= due * size;
    if (due || (inRhythm && usual)) this.#waited = 0;
    return due;
  }
}
