import { checkGraphics } from '../graphics/check-graphics.js';
import type { Graphics } from '../graphics/graphics.js';
import { elapsed, positive } from '../math/check.js';
import { type Color, type Packed, packColor, WHITE } from '../math/color.js';
import { checkFields } from '../math/spelling.js';
import { noticeMilliseconds } from '../math/warn.js';
import { type Comfort, comfortOf } from './comfort.js';

/** Options for a flash. */
export interface FlashOptions {
  /** Default white. A flash starts at 70% opacity, or less with a translucent colour such as `'#ff000060'`. */
  color?: Color;
  /** Seconds to fade out. */
  duration?: number;
}

/** @internal No more flashes of the whole view start in a second. */
const MOST_FLASHES = 3;
/** @internal How opaque one starts. */
export const FLASH_OPACITY = 0.7;

/** @internal Checks the options of a flash, and fills in their defaults. */
export function readFlash(
  where: string,
  options: FlashOptions | undefined,
  usual = 0.25,
): { color: Packed; duration: number } {
  const { color = WHITE, duration = usual } = checkFields(`${where}: options`, options ?? {}, [
    'color',
    'duration',
  ]);
  return {
    color: packColor(`${where}: color`, color),
    duration: noticeMilliseconds(`${where}: duration`, positive(`${where}: duration`, duration), 30),
  };
}

/**
 * A flash of the whole view that starts at most three times in any second. That limit counts this one's starts and nothing
 * else: not silhouettes, particles, another instance or what the game draws. It does not measure brightness or colour, and
 * does not show that a game is safe for photosensitive players.
 */
export class ScreenFlash {
  readonly #comfort: Comfort;
  /** Seconds since each of the last starts, the latest first. */
  #ages: number[] = Array(MOST_FLASHES).fill(Infinity);
  #flash = { color: WHITE, duration: 0 };

  constructor(options: { comfort?: Comfort } = {}) {
    const { comfort } = checkFields('ScreenFlash: options', options ?? {}, ['comfort']);
    this.#comfort = comfortOf('ScreenFlash', comfort);
  }

  /** Whether a flash is fading. */
  get active(): boolean {
    return this.#ages[0] < this.#flash.duration;
  }

  /** How strong the flash is now, 0..1 with comfort applied, for games that show it in their own way. */
  get amount(): number {
    return this.active ? (1 - this.#ages[0] / this.#flash.duration) ** 2 * this.#comfort.flash : 0;
  }

  /** Starts a flash, 0.25 s long by default. Returns false, and does nothing, if it would pass the limit. */
  start(options?: FlashOptions): boolean {
    const flash = readFlash('ScreenFlash.start', options);
    if (this.#ages[MOST_FLASHES - 1] < 1) return false;
    this.#ages = [0, ...this.#ages.slice(0, -1)];
    this.#flash = flash;
    return true;
  }

  /** Ends the flash. It still counts towards the limit. */
  clear(): void {
    this.#flash.duration = 0;
  }

  /** Advances by `dt` seconds. Give it real time, since the limit is counted in it. */
  update(dt: number): void {
    const seconds = elapsed('ScreenFlash.update: dt', dt);
    for (let i = 0; i < MOST_FLASHES; i++) this.#ages[i] += seconds;
  }

  /** Covers (0, 0) to (`g.width`, `g.height`), so call it outside the camera. */
  draw(g: Graphics): void {
    checkGraphics('ScreenFlash.draw: g', g);
    const { amount } = this;
    if (!amount) return;
    g.push();
    g.color = this.#flash.color;
    g.alpha *= FLASH_OPACITY * amount;
    g.rect(0, 0, g.width, g.height);
    g.pop();
  }
}
