import { type Graphics, Spring } from 'boing2d';
import { heavy, palette } from '../shared/palette.js';
import { EulerSpring, growth, limit, strain } from './euler.js';
import { SMALL } from './plots.js';
import { brief, HITCH, RATE, STIFFNESS, settings } from './settings.js';

const [COLUMNS, ROWS] = [128, 96];
const MARGIN = { left: 46, top: 40, right: 14, bottom: 30 };
const CALM = [
  [18, 30, 66],
  [36, 104, 168],
  [130, 205, 255],
];
const WILD = [
  [255, 165, 61],
  [255, 92, 147],
  [130, 28, 96],
];

function shade(ramp: number[][], amount: number): number[] {
  const place = Math.min(1, amount) * 1.999;
  const i = Math.floor(place);
  return ramp[i].map((from, channel) => from + (ramp[i + 1][channel] - from) * (place - i));
}

/** The furthest that Euler gets from the exact spring in its first half second, in pulls. */
function worstGap(k: number, d: number, dt: number): number {
  const [exact, euler] = [new Spring(0, k, d).pull(1), new EulerSpring(0, k, d)];
  let gap = 0;
  euler.pull(1);
  for (let time = 0; time < 0.5; time += dt) {
    euler.update(dt);
    gap = Math.max(gap, Math.abs(euler.x - exact.update(dt)));
  }
  return gap;
}

/** Euler's stability over frame time (across) and k (up), at the current d. */
export class StabilityMap {
  readonly image = Object.assign(document.createElement('canvas'), { width: COLUMNS, height: ROWS });
  readonly #grip = new Spring(1, 300, 12);
  #paintedFor = Number.NaN;

  constructor(
    readonly element: HTMLElement,
    onChange: () => void,
  ) {
    const drag = (event: PointerEvent): void => {
      if (!element.hasPointerCapture(event.pointerId)) return;
      const { left, top } = element.getBoundingClientRect();
      const [w, h] = this.#size();
      settings.fps = Math.round(RATE.at(1 - (event.clientX - left - MARGIN.left) / w));
      settings.k = brief(STIFFNESS.at(1 - (event.clientY - top - MARGIN.top) / h));
      onChange();
    };
    element.addEventListener('pointerdown', (event) => {
      element.setPointerCapture(event.pointerId);
      this.#grip.pull(0.6);
      drag(event);
    });
    element.addEventListener('pointermove', drag);
  }

  #size(): [number, number] {
    const { offsetWidth, offsetHeight } = this.element;
    return [offsetWidth - MARGIN.left - MARGIN.right, offsetHeight - MARGIN.top - MARGIN.bottom];
  }

  // The colours come from stepping the spring and the line from the formula, so each checks the other.
  #paint(d: number): void {
    const pixels = new ImageData(COLUMNS, ROWS);
    for (let column = 0; column < COLUMNS; column++) {
      const dt = 1 / RATE.at(1 - (column + 0.5) / COLUMNS);
      for (let row = 0; row < ROWS; row++) {
        const k = STIFFNESS.at(1 - (row + 0.5) / ROWS);
        const factor = growth(k, d, dt);
        const color = factor < 1 ? shade(CALM, worstGap(k, d, dt)) : shade(WILD, Math.log10(factor) / 2);
        pixels.data.set([...color, 255], 4 * (row * COLUMNS + column));
      }
    }
    this.image.getContext('2d')?.putImageData(pixels, 0, 0);
    this.#paintedFor = d;
  }

  draw(g: Graphics, dt: number): void {
    const { k, d, fps, hasHitch } = settings;
    const [w, h] = this.#size();
    const across = (rate: number): number => w * (1 - RATE.placeOf(rate));
    const down = (stiffness: number): number => h * (1 - STIFFNESS.placeOf(stiffness));
    if (d !== this.#paintedFor) {
      this.#paint(d);
      g.refresh(this.image);
    }
    g.translate(MARGIN.left, MARGIN.top);
    g.color = '#fff';
    g.draw(this.image, 0, 0, 0, w / COLUMNS, h / ROWS, 0, 0);
    g.font = SMALL;
    for (const rate of [120, 60, 30, 15, 8]) {
      g.color = '#ffffff1c';
      g.line(across(rate), 0, across(rate), h);
      g.color = palette.muted;
      g.printCentered(`1/${rate}`, across(rate), h + 15);
    }
    for (const stiffness of [30, 100, 300, 1000]) {
      g.color = '#ffffff1c';
      g.line(0, down(stiffness), w, down(stiffness));
      g.color = palette.muted;
      g.printCentered(stiffness, -22, down(stiffness));
    }
    g.color = palette.cream;
    g.printCentered('k', -22, 4);
    g.printCentered('dt, s', w - 14, h + 15);
    const curve: number[] = [];
    for (let i = 0; i <= 120; i++) {
      const stiffness = STIFFNESS.at(i / 120);
      const x = across(1 / limit(stiffness, d));
      if (x <= w) curve.push(x, down(stiffness));
    }
    g.polyline(curve, 3.5);
    g.font = heavy(14);
    g.printCentered('explodes', w - 44, 16);
    g.printCentered('stable', 34, h - 16);

    const [x, y] = [across(fps), down(k)];
    if (hasHitch) {
      g.color = palette.yellow;
      g.line(x, y, across(1 / HITCH), y, 2);
      g.circle(across(1 / HITCH), y, 5);
    }
    const size = this.#grip.update(dt);
    g.color = palette.ground;
    g.circle(x, y, 13 * size);
    g.color = palette.cream;
    g.strokeCircle(x, y, 9 * size, 3);
    g.color = strain(k, d, fps) < 4 ? palette.mint : palette.pink;
    g.circle(x, y, 5 * size);
  }
}
