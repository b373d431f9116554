import { checkGraphics } from '../graphics/check-graphics.js';
import type { Graphics } from '../graphics/graphics.js';
import { elapsed, positive } from '../math/check.js';
import { type Color, packColor, WHITE } from '../math/color.js';
import { checkOptions, noticeMilliseconds } from '../math/warn.js';
import type { Brush } from './brush.js';
import { type Comfort, comfortOf } from './comfort.js';

/** Options for a flash. */
export interface FlashOptions {
  /** Default white. */
  color?: Color;
  /** Seconds to fade out. */
  duration?: number;
}

const MOST_A_SECOND = 3;
const PEAK = 0.7;

/** A flash of the whole view that starts at most three times in any second. */
export class ScreenFlash {
  readonly #comfort: Comfort;
  /** Seconds since each of the last starts, the oldest first. */
  readonly #ages: number[] = Array(MOST_A_SECOND).fill(Infinity);
  /** @internal The opacity at which the flash that is fading began. */
  peak = PEAK;
  #color: Color = 0xffffff;
  #duration = 0;

  constructor(options: { comfort?: Comfort } = {}) {
    this.#comfort = comfortOf('ScreenFlash', checkOptions('ScreenFlash', options ?? {}, ['comfort']).comfort);
  }

  /** Whether a flash is fading. */
  get active(): boolean {
    return this.#ages[MOST_A_SECOND - 1] < this.#duration;
  }

  /** How strong the flash is now, 0..1 with comfort applied, for games that show it in their own way. */
  get amount(): number {
    const left = this.active ? 1 - this.#ages[MOST_A_SECOND - 1] / this.#duration : 0;
    return left ** 2 * this.#comfort.flash;
  }

  /** Starts a flash, 0.25 s long by default. Returns false, and does nothing, if it would pass the limit. */
  start(options?: FlashOptions): boolean {
    const { color = 0xffffff, duration = 0.25 } = checkOptions('ScreenFlash.start', options ?? {}, [
      'color',
      'duration',
    ]);
    packColor('ScreenFlash.start: color', color);
    noticeMilliseconds('ScreenFlash.start: duration', positive('ScreenFlash.start: duration', duration), 30);
    if (this.#ages[0] < 1) return false;
    this.#ages.shift();
    this.#ages.push(0);
    this.#color = color;
    this.peak = PEAK;
    this.#duration = duration;
    return true;
  }

  /** Ends the flash. It still counts towards the limit. */
  clear(): void {
    this.#duration = 0;
  }

  /** Advances by `dt` seconds. Give it real time, since the limit is counted in it. */
  update(dt: number): void {
    const seconds = elapsed('ScreenFlash.update: dt', dt);
    for (let i = 0; i < MOST_A_SECOND; i++) this.#ages[i] += seconds;
  }

  /** Covers (0, 0) to (`g.width`, `g.height`), so call it outside the camera. */
  draw(g: Graphics): void {
    checkGraphics('ScreenFlash.draw: g', g);
    const { amount } = this;
    if (!amount) return;
    g.push();
    g.color = this.#color;
    g.alpha *= this.peak * amount;
    g.rect(0, 0, g.width, g.height);
    g.pop();
  }

  /** @internal Covers a view with a brush, at a share of its strength. */
  paint(brush: Brush, width: number, height: number, share: number): void {
    const color = packColor('ScreenFlash: color', this.#color);
    brush.ink(color & WHITE, this.peak * this.amount * share * (1 - (color >>> 24) / 255));
    brush.rect(0, 0, width, height);
  }
}
