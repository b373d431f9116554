import { MOST_AREA } from '../../effects/flash-meter/flash-meter.js';
import { messageOf } from '../book-text.js';
import { eachPaint } from '../flashes/each-paint.js';
import { type Flashing, RecentFlashes } from '../flashes/recent-flashes.js';
import { SmallCopy } from '../flashes/small-copy.js';
import { el } from './dom.js';
import type { Parts } from './editor.js';

/** Seconds before a canvas that could not be read is tried again. */
const RETRY = 1;
/** A canvas whose size changes by more than this share is measured afresh. */
const RESIZED = 0.02;

function write(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Says whether the last seconds of the game's picture pass WCAG 2.3.1. */
export class FlashGauge {
  readonly #verdict = el('b');
  readonly #detail = el('span');
  /** Screen readers hear of a failure as it starts, and of nothing else. */
  readonly #alarm = el('span', { className: 'alarm', ariaLive: 'polite' });
  readonly element = el('p', { className: 'flashes' }, this.#verdict, this.#detail, this.#alarm);
  readonly #parts: Parts;
  #recent: RecentFlashes | undefined;
  #retryAt = 0;
  #stops: (() => void)[] = [];

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  start(): void {
    const copy = new SmallCopy(this.#parts.juice.recipePlayer.stage);
    this.#stops = [copy.dispose, eachPaint(this.element, (now) => this.#look(copy, now))];
    this.#report(undefined);
  }

  stop(): void {
    for (const stop of this.#stops.splice(0)) stop();
    this.#recent = undefined;
  }

  #look(copy: SmallCopy, now: number): void {
    if (this.#parts.transport.state === 'paused')
      this.#standBy('Flashes: not measured', 'A replay is paused');
    else if (now >= this.#retryAt) this.#measure(copy, now);
  }

  #measure(copy: SmallCopy, now: number): void {
    try {
      const { pixels, scale } = copy.take();
      if (!this.#recent || Math.abs(scale / this.#recent.scale - 1) > RESIZED)
        this.#recent = new RecentFlashes(scale, now);
      this.#recent.add(pixels, now);
      this.#report(this.#recent.worst);
    } catch (error) {
      this.#retryAt = now + RETRY;
      this.#standBy('Cannot measure flashes:', messageOf(error));
    }
  }

  #standBy(verdict: string, reason: string): void {
    this.#recent = undefined;
    this.#show('unknown', verdict, reason);
  }

  #report(worst: Flashing | undefined): void {
    if (!worst) {
      this.#show('unknown', 'Flashes: measuring…', 'It takes a second');
      return;
    }
    // Rounded up, so that a failure never reads as 100%.
    const detail = `Up to ${worst.flashes} a second · area ${Math.ceil((100 * worst.area) / MOST_AREA)}% of the limit`;
    if (worst.area > MOST_AREA) this.#show('fail', '✕ Flashes fail WCAG 2.3.1', detail);
    else this.#show('pass', '✓ Flashes pass WCAG 2.3.1', detail);
  }

  #show(state: 'pass' | 'fail' | 'unknown', verdict: string, detail: string): void {
    if (this.element.dataset.state !== state) this.element.dataset.state = state;
    write(this.#verdict, verdict);
    write(this.#detail, detail);
    write(this.#alarm, state === 'fail' ? 'The game is flashing too much.' : '');
  }
}
