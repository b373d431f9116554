import { type FilterStep, stepsOf } from '../../../filters/kind.js';
import { shockwave } from '../../../filters/shockwave.js';
import type { AnyCanvas } from '../../../graphics/scratch.js';
import { heightOf, overlap, pixelsAround, widthOf } from '../../../layers/area.js';
import type { Matrix } from '../../../math/affine.js';
import { type Box, boxAt } from '../../../math/box.js';
import type { Play, Showing, View } from '../../core/step.js';
import { blockWave } from './block-wave.js';
import { groundedSplit } from './grounded-split.js';

/** Places and lengths are the world's. */
export interface Wave {
  x: number;
  y: number;
  /** The radius at which it starts, and how much further it goes. */
  from: number;
  reach: number;
  width: number;
  amount: number;
}

export interface Split {
  distance: number;
  angle: number;
}

export type Running<T> = T & { play: Play; life: number; showing: Showing };

/** The share of its life that is left. */
const leftOf = ({ showing, life }: Running<unknown>): number => 1 - showing.age / life;

/** One filter, in a canvas's pixels, and the part of the canvas that it reads and changes. */
export interface Bend {
  step: FilterStep;
  area: Box;
}

/** The waves and the split of one frame, with intensity and comfort, as filters for any canvas. */
export class Bends {
  readonly view: View;
  readonly #waves: Running<Wave>[];
  readonly #split: Running<Split> | undefined;
  readonly #waveLevel: number;
  readonly #splitLevel: number;

  /** There must be at least one. */
  constructor(waves: Running<Wave>[], split: Running<Split> | undefined) {
    const { intensity, comfort, view } = (split ?? waves[0]).play;
    this.view = view;
    this.#waveLevel = intensity * comfort.shake;
    // A split both moves the view and makes its edges flicker.
    this.#splitLevel = intensity * Math.min(comfort.shake, comfort.flash);
    this.#waves = this.#waveLevel ? waves : [];
    this.#split = this.#splitLevel ? split : undefined;
  }

  get isEmpty(): boolean {
    return !this.#waves.length && !this.#split;
  }

  /** `toPixels` leads from the world to the pixels of `view`. */
  waves(view: Box, toPixels: Matrix): Bend[] {
    return this.#waves.flatMap((wave) => this.#waveOn(wave, view, toPixels));
  }

  /** `under` is the canvases that show through this one, from the back. */
  split(view: Box, toPixels: Matrix, under: AnyCanvas[] = []): Bend[] {
    if (!this.#split) return [];
    const { distance, angle, play } = this.#split;
    const { grid } = play;
    const exact = distance * this.#splitLevel * leftOf(this.#split);
    // A quarter of a pixel counts as one, or coarse art would never be split.
    const length = grid ? grid * Math.floor(exact / grid + 0.75) : exact;
    const snap = (way: number): number => (grid ? grid * Math.round((length * way) / grid) : length * way);
    const [u, v] = [snap(Math.cos(angle)), snap(Math.sin(angle))];
    const { a, b, c, d } = toPixels;
    const [x, y] = [a * u + c * v, b * u + d * v].map((each) => (grid ? Math.round(each) : each));
    if (!x && !y) return [];
    return [{ step: groundedSplit(x, y, this.view.background, under), area: view }];
  }

  #waveOn(wave: Running<Wave>, view: Box, { a, b, c, d, e, f }: Matrix): Bend[] {
    const scale = Math.hypot(a, b);
    const left = leftOf(wave);
    const radius = scale * (wave.from + wave.reach * (1 - left ** 2));
    const width = scale * wave.width;
    const amount = Math.min(wave.amount * this.#waveLevel, 1) * left;
    // A ring fetches its pixels from nearer its centre, and there are none beyond the view.
    const [trueX, trueY] = [a * wave.x + c * wave.y + e, b * wave.x + d * wave.y + f];
    const x = Math.min(Math.max(trueX, 0), widthOf(view));
    const y = Math.min(Math.max(trueY, 0), heightOf(view));
    if (!amount || !(Math.hypot(x - trueX, y - trueY) < width)) return [];
    const side = 2 * radius + 2 * width;
    const area = overlap(pixelsAround(boxAt(x, y, side, side)), view);
    const ring = { x, y, radius, width, amount };
    const cell = Math.max(Math.round(scale * wave.play.grid), 1);
    const steps = wave.play.grid
      ? [blockWave(ring, cell, scale * (wave.from + wave.reach))]
      : stepsOf('shockwave', [{ ...shockwave(), ...ring }]);
    return steps.map((step) => ({ step, area }));
  }
}
