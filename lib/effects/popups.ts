import { checkGraphics } from '../graphics/check-graphics.js';
import type { Graphics } from '../graphics/graphics.js';
import { elapsed, finite, positive, textOf } from '../math/check.js';
import { type Color, packColor } from '../math/color.js';
import { checkFields } from '../math/spelling.js';
import { noticeMilliseconds } from '../math/warn.js';
import { type Comfort, comfortOf } from './comfort.js';
import { cssFont } from './css-font.js';

/** How one popup looks. */
export interface PopupOptions {
  /** Default a warm yellow. The outline is dark, or white around a dark colour. */
  color?: Color;
  /** A CSS font. Default `'900 22px system-ui, sans-serif'`. */
  font?: string;
  /** Multiplies the size of the text and its rise of 44 pixels. Default 1. */
  scale?: number;
  /** Seconds on screen. Default 0.9. */
  duration?: number;
}

interface Popup extends Required<PopupOptions> {
  text: string;
  x: number;
  y: number;
  age: number;
  outline: number;
}

/** @internal */
export const RISE = 44;
const OUTLINE_COPIES = 8;

/** @internal Checks a popup's options, and fills in their defaults. */
export function readPopup(where: string, options: PopupOptions): Required<PopupOptions> & { color: number } {
  checkFields(`${where}: options`, options, ['color', 'font', 'scale', 'duration']);
  const { color = 0xffd94a, font = '900 22px system-ui, sans-serif', scale = 1, duration = 0.9 } = options;
  return {
    color: packColor(`${where}: color`, color),
    font: cssFont(`${where}: font`, font),
    scale: finite(`${where}: scale`, scale, 0),
    duration: noticeMilliseconds(`${where}: duration`, positive(`${where}: duration`, duration), 100),
  };
}

/** Scores and words that pop up, rise and vanish, outlined so that they can be read on any background. */
export class Popups {
  readonly #popups: Popup[] = [];
  readonly #capacity: number;
  readonly #comfort: Comfort;

  /** With more than `capacity` (default 64) on screen, the oldest gives way. */
  constructor(options?: { capacity?: number; comfort?: Comfort }) {
    const { capacity = 64, comfort } = checkFields('Popups: options', options ?? {}, ['capacity', 'comfort']);
    this.#capacity = finite('Popups: capacity', capacity, 1);
    this.#comfort = comfortOf('Popups', comfort);
  }

  /** How many are on screen. */
  get size(): number {
    return this.#popups.length;
  }

  /** Shows `text` centred on (x, y). */
  add(text: string | number, x: number, y: number, options?: PopupOptions): void {
    const look = readPopup('Popups.add', options ?? {});
    const { color } = look;
    const brightness = 0.3 * ((color >> 16) & 255) + 0.6 * ((color >> 8) & 255) + 0.1 * (color & 255);
    const size = this.#popups.push({
      ...look,
      text: textOf('Popups.add: text', text),
      x: finite('Popups.add: x', x),
      y: finite('Popups.add: y', y),
      age: 0,
      outline: brightness < 70 ? 0xffffff : 0x1a1226,
    });
    if (size > this.#capacity) this.#popups.shift();
  }

  /** Removes them all. */
  clear(): void {
    this.#popups.length = 0;
  }

  /** Advances by `dt` seconds. */
  update(dt: number): void {
    const seconds = elapsed('Popups.update: dt', dt);
    const popups = this.#popups;
    let kept = 0;
    for (const popup of popups) {
      popup.age += seconds;
      if (popup.age < popup.duration - 1e-9) popups[kept++] = popup;
    }
    popups.length = kept;
  }

  /** Draws them, the newest on top. With none, it makes no call. */
  draw(g: Graphics): void {
    checkGraphics('Popups.draw: g', g);
    for (const { text, x, y, color, font, scale, duration, age, outline } of this.#popups) {
      const { motion } = this.#comfort;
      const { alpha } = g;
      const t = age / duration;
      // A damped cosine: from 0.4 of its size, past it, and home.
      const pop = 0.6 * Math.exp(-9 * age) * Math.cos(26 * age);
      const leaving = Math.max(0, 5 * t - 4) ** 2;
      const size = scale * (1 - motion * pop) * (1 - 0.7 * motion * leaving);
      const top = y - RISE * scale * motion * (1 - (1 - t) ** 3);
      g.push();
      g.font = font;
      const reach = 0.075 * size * g.measure('0').height;
      g.color = outline;
      // The copies pile up, so each must fade sooner than the face.
      g.alpha = alpha * (1 - leaving) ** 3;
      for (let i = 0; i < OUTLINE_COPIES; i++) {
        const angle = (2 * Math.PI * i) / OUTLINE_COPIES;
        g.printCentered(text, x + reach * Math.cos(angle), top + reach * (Math.sin(angle) + 0.25), 0, size);
      }
      g.color = color;
      g.alpha = alpha * (1 - leaving);
      g.printCentered(text, x, top, 0, size);
      g.pop();
    }
  }
}
