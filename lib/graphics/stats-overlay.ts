import { elapsed } from '../math/check.js';
import { checkGraphics } from './check-graphics.js';
import type { Graphics } from './graphics.js';

/** Seconds between readings: long enough for the digits to be read. */
const PERIOD = 0.5;

/** A small panel with the frame rate and `g.stats`. */
export class StatsOverlay {
  #fps = 0;
  #frames = 0;
  #seconds = 0;
  #values = '';

  /** Frames a second, over the last half second; 0 until that much time has passed. */
  get fps(): number {
    return this.#fps;
  }

  /** Counts a frame that took `realDt` real seconds. */
  update(realDt: number): void {
    const seconds = elapsed('StatsOverlay.update: realDt', realDt);
    if (!seconds) return;
    this.#frames++;
    this.#seconds += seconds;
    if (this.#seconds < PERIOD) return;
    this.#fps = this.#frames / this.#seconds;
    this.#frames = this.#seconds = 0;
    this.#values = '';
  }

  /** Draws the panel with its top-left at (x, y). Call it last in the frame. */
  draw(g: Graphics, x = 8, y = 8): void {
    checkGraphics('StatsOverlay.draw: g', g);
    const [left, top] = [+x, +y];
    // The frame so far is not yet counted in full, so this shows the one before.
    const { drawCalls, sprites, triangles, textures } = g.lastStats;
    if (!this.#values || !this.#fps) {
      const fps = this.#fps ? this.#fps.toFixed(this.#fps < 10 ? 1 : 0) : '–';
      this.#values = [fps, drawCalls, sprites, triangles, textures]
        .map((n) => n.toLocaleString('en').padStart(9))
        .join('\n');
    }
    g.push();
    g.alpha = 1;
    g.flash = 0;
    g.blend = 'normal';
    g.font = '12px ui-monospace, Menlo, Consolas, monospace';
    const labels = `${g.backend} fps\ndraw calls\nsprites\ntriangles\ntextures`;
    const { width, height } = g.measure(labels);
    g.color = '#0c0a18d9';
    g.rect(left, top, width + g.measure(this.#values).width + 20, height + 16, 8);
    g.color = 0xb4aed6;
    g.print(labels, left + 10, top + 8);
    g.color = 0xffd84d;
    g.print(this.#values, left + 10 + width, top + 8);
    g.pop();
  }
}
