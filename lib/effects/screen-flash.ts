import { checkGraphics } from '../graphics/check-graphics.js';
import type { Graphics } from '../graphics/graphics.js';
import { elapsed, positive } from '../math/check.js';
import { type Color, packColor, WHITE } from '../math/color.js';
import { checkOptions, noticeMilliseconds } from '../math/warn.js';
import { type Comfort, comfortOf } from './comfort.js';
import { type Flash, FlashFade } from './flash-fade.js';

/** Options for a flash. */
export interface FlashOptions {
  /** Default white. */
  color?: Color;
  /** Seconds to fade out. */
  duration?: number;
}

/** @internal Checks the options of a flash of the view, and fills in their defaults. */
export function readFlash(options: FlashOptions | undefined): Flash {
  const given = checkOptions('ScreenFlash.start', options ?? {}, ['color', 'duration']);
  const { color = WHITE, duration = 0.25 } = given;
  packColor('ScreenFlash.start: color', color);
  noticeMilliseconds('ScreenFlash.start: duration', positive('ScreenFlash.start: duration', duration), 30);
  return { color, duration, peak: 0.7 };
}

/** A flash of the whole view that starts at most three times in any second. */
export class ScreenFlash {
  readonly #fade: FlashFade;

  constructor(options: { comfort?: Comfort } = {}) {
    const { comfort } = checkOptions('ScreenFlash', options ?? {}, ['comfort']);
    this.#fade = new FlashFade(comfortOf('ScreenFlash', comfort));
  }

  /** Whether a flash is fading. */
  get active(): boolean {
    return this.#fade.active;
  }

  /** How strong the flash is now, 0..1 with comfort applied, for games that show it in their own way. */
  get amount(): number {
    return this.#fade.amount;
  }

  /** Starts a flash, 0.25 s long by default. Returns false, and does nothing, if it would pass the limit. */
  start(options?: FlashOptions): boolean {
    return this.#fade.start(readFlash(options));
  }

  /** Ends the flash. It still counts towards the limit. */
  clear(): void {
    this.#fade.clear();
  }

  /** Advances by `dt` seconds. Give it real time, since the limit is counted in it. */
  update(dt: number): void {
    this.#fade.update(elapsed('ScreenFlash.update: dt', dt));
  }

  /** Covers (0, 0) to (`g.width`, `g.height`), so call it outside the camera. */
  draw(g: Graphics): void {
    checkGraphics('ScreenFlash.draw: g', g);
    const { amount, flash } = this.#fade;
    if (!amount) return;
    g.push();
    g.color = flash.color;
    g.alpha *= flash.peak * amount;
    g.rect(0, 0, g.width, g.height);
    g.pop();
  }
}
