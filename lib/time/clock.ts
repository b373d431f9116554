import { checkCallback, elapsed, finite, positive, reject } from '../math/check.js';
import { checkFields } from '../math/spelling.js';
import { noticeMilliseconds } from '../math/warn.js';

/** An ease is followed in this many slices of steady speed, so that game time is a function of real time alone. */
const SLICES = 64;

/** Turns real time into game time: paused, scaled, slowed for a while, or stopped for a hit. */
export class Clock {
  /** Game seconds so far. */
  time = 0;
  /** Real seconds of the last frame, whatever the game's speed. After `tick`, at most `maxDt`. */
  realDt = 0;
  /** While true, no game time passes, and a hit-stop or slow motion waits. */
  paused = false;
  /** Whether the last frame began in a hit-stop. */
  frozen = false;
  /** @internal Seconds of the last frame for effects, which slow and pause with the game, but run through a hit-stop. */
  effectDt = 0;
  /** @internal A clock that is advanced apart from this one, and gets the same stops and slow motion. */
  follower: Clock | undefined;
  #timeScale = 1;
  #maxDt = 0.1;
  #lastMs = Number.NaN;
  #stopLeft = 0;
  #slowLeft = 0;
  /** The speed in each slice of the slow motion, and the real seconds of one slice. */
  #speeds = [1];
  #slice = 0;

  /** Game seconds for each real second, 0 or more. Default 1. */
  get timeScale(): number {
    return this.#timeScale;
  }

  set timeScale(scale: number) {
    this.#timeScale = finite('Clock.timeScale', scale, 0);
  }

  /** The most real seconds that one `tick` counts. Default 0.1; may be `Infinity`. */
  get maxDt(): number {
    return this.#maxDt;
  }

  set maxDt(seconds: number) {
    this.#maxDt = seconds === Infinity ? seconds : positive('Clock.maxDt', seconds);
  }

  /** Takes a timestamp in milliseconds and returns the game seconds since the last one; 0 the first time. */
  tick(nowMs: number): number {
    return this.advance(this.readTimestamp(nowMs));
  }

  /** @internal The real seconds that a `tick` counts, which are then to be given to `advance`. */
  readTimestamp(nowMs: number): number {
    if (typeof nowMs !== 'number') reject('Clock.tick: nowMs', nowMs, 'a timestamp in milliseconds');
    const seconds = (nowMs - this.#lastMs) / 1000;
    if (Number.isFinite(nowMs)) this.#lastMs = nowMs;
    return Math.min(seconds, this.#maxDt);
  }

  /** Takes real seconds, uncapped, and returns game seconds. */
  advance(seconds: number): number {
    const real = elapsed('Clock.advance: seconds', seconds);
    this.realDt = real;
    this.frozen = this.#stopLeft > 0;
    this.effectDt = this.paused ? 0 : this.#scaled(0, real);
    if (this.paused || real === 0) return 0;
    // Within 1e-9 s a stop ends with the frame, so 0.1 s is six frames at 60 Hz and not a sliver more or less.
    const isLastOfStop = this.frozen && Math.abs(this.#stopLeft - real) <= 1e-9;
    const stopped = isLastOfStop ? real : Math.min(this.#stopLeft, real);
    const dt = this.#scaled(stopped, real);
    this.#stopLeft = isLastOfStop ? 0 : this.#stopLeft - stopped;
    this.#slowLeft = Math.max(0, this.#slowLeft - real);
    this.time += dt;
    return dt;
  }

  /**
   * Runs at `scale` times the speed for `seconds` of real time. It replaces any slow motion that is running. With an
   * `ease`, the speed returns to full along it over that time.
   */
  slowMo(scale: number, seconds: number, options: { ease?: (t: number) => number } = {}): void {
    finite('Clock.slowMo: scale', scale, 0);
    finite('Clock.slowMo: seconds', seconds, 0);
    const { ease } = checkFields('Clock.slowMo: options', options, ['ease']);
    checkCallback('Clock.slowMo: ease', ease);
    const speedAt = (t: number): number =>
      Math.max(0, scale + (1 - scale) * finite('Clock.slowMo: the result of ease', ease?.(t)));
    this.#speeds = ease ? Array.from({ length: SLICES }, (_, i) => speedAt((i + 0.5) / SLICES)) : [scale];
    this.#slice = seconds / this.#speeds.length;
    this.#slowLeft = noticeMilliseconds('Clock.slowMo: seconds', seconds, 100);
    this.follower?.slowMo(scale, seconds, { ease });
  }

  /** Stops game time for `seconds` of real time. Stops that overlap do not add: the later end stands. */
  hitStop(seconds: number): void {
    this.#stopLeft = Math.max(this.#stopLeft, finite('Clock.hitStop: seconds', seconds, 0));
    noticeMilliseconds('Clock.hitStop: seconds', seconds, 10);
    this.follower?.hitStop(seconds);
  }

  /** Ends any hit-stop and slow motion at once. */
  reset(): void {
    this.#stopLeft = this.#slowLeft = 0;
    this.frozen = false;
    this.follower?.reset();
  }

  /** @internal Takes real seconds off any hit-stop, and leaves slow motion running. */
  shortenStop(seconds: number): void {
    this.#stopLeft = Math.max(this.#stopLeft - seconds, 0);
  }

  /** @internal Real seconds of hit-stop still to come. */
  get stopLeft(): number {
    return this.#stopLeft;
  }

  /** @internal Whether a hit-stop or slow motion is running, or ended in the last frame. */
  get altered(): boolean {
    return this.frozen || this.#stopLeft + this.#slowLeft > 0;
  }

  /** Makes the next `tick` count no time, as the first does. Call it after a break, such as a hidden tab. */
  resync(): void {
    this.#lastMs = Number.NaN;
  }

  /** @internal The real seconds in which effects will advance by `seconds`, or `most` if that is sooner. */
  realTimeFor(seconds: number, most: number): number {
    if (this.paused || !(this.#scaled(0, most) > seconds)) return most;
    let [short, long] = [0, most];
    for (let i = 0; i < 70; i++) {
      const middle = (short + long) / 2;
      if (this.#scaled(0, middle) < seconds) short = middle;
      else long = middle;
    }
    return long;
  }

  /** What the real seconds between `from` and `to`, both counted from now, come to at the clock's speed. */
  #scaled(from: number, to: number): number {
    const speeds = this.#speeds;
    let seconds = to - Math.max(from, Math.min(to, this.#slowLeft));
    for (let i = speeds.length - 1, end = this.#slowLeft; i >= 0 && end > from; i--, end -= this.#slice) {
      seconds += speeds[i] * Math.max(0, Math.min(to, end) - Math.max(from, end - this.#slice));
    }
    return Math.min(1e9, seconds * this.#timeScale);
  }
}
