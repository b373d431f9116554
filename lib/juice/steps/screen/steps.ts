import { RecipePack } from '../../core/pack.js';
import type { Step } from '../../core/step.js';
import { Bender } from './bender.js';
import { Pulse } from './pulse.js';
import { ShadePainter } from './shade-painter.js';

/** The two that bend share it, since they are one pass over the picture. */
const newBender = (): Bender => new Bender();

/** A ripple that spreads from the thing's rim and bends the picture. */
const shockwave: Step<{ reach: number; width: number; amount: number; life: number }, Bender> = {
  name: 'shockwave',
  fields: {
    reach: { usual: 5, min: 0, max: 50, unit: 'sizes' },
    width: { usual: 2, min: 0.1, max: 20, unit: 'sizes' },
    amount: { usual: 0.8, min: 0, max: 1, unit: 'share of the hardest bend' },
    life: { usual: 0.55, min: 0.01, max: 10, unit: 'seconds' },
  },
  inGroup: 'once',
  state: newBender,
  reworks: true,
  isLarge: true,
  run({ reach, width, amount, life }, play, bender) {
    const { x, y, size, force } = play;
    const sizes = size * Math.sqrt(force);
    const ring = { from: size / 2, reach: reach * sizes, width: width * sizes };
    bender.addWave(play, life, { x, y, ...ring, amount });
  },
};

/** Pulls red and blue apart along the blow, and lets them close. */
const rgbSplit: Step<{ distance: number; life: number; keepGrey?: boolean }, Bender> = {
  name: 'rgbSplit',
  fields: {
    distance: { usual: 0.07, min: 0, max: 2, unit: 'sizes' },
    life: { usual: 0.2, min: 0.01, max: 10, unit: 'seconds' },
    keepGrey: { type: 'flag' },
  },
  inGroup: 'once',
  state: newBender,
  reworks: true,
  isLarge: true,
  run({ distance, life, keepGrey }, play, bender) {
    const { size, force, options } = play;
    if (!play.shows || (keepGrey && play.isGrey())) return;
    // Fine lines that are pulled clear of themselves lose their ink, and with it the thing's shape.
    const length = distance * force * size * (play.colors.pen ? 0.5 : 1);
    bender.addSplit(play, life, { distance: length, angle: options.angle ?? 0 });
  },
};

/** Shades the view towards its corners, and fades. With `keepGrey`, a game of greys does not get the `color`. */
const vignette: Step<
  { alpha: number; life: number; color?: number; keepGrey?: boolean },
  { pulse: Pulse; painter: ShadePainter }
> = {
  name: 'vignette',
  fields: {
    alpha: { usual: 0.6, min: 0, max: 1, unit: 'opacity in the corners' },
    life: { usual: 0.8, min: 0.01, max: 10, unit: 'seconds' },
    color: { type: 'color' },
    keepGrey: { type: 'flag' },
  },
  inGroup: 'once',
  state: () => ({ pulse: new Pulse(), painter: new ShadePainter() }),
  isLarge: true,
  run({ alpha, life, color = 0, keepGrey }, play, { pulse, painter }) {
    const shade = keepGrey && play.isGrey() ? play.colors.ink : color;
    const peak = Math.min(alpha * play.force, 1);
    pulse.start(play, {
      layer: 'screen',
      life,
      draw: (brush, age) => painter.draw(brush, play, shade, peak, 1 - age / life),
    });
  },
};

/**
 * The steps that work on the whole picture, for `juice.use`: `shockwave`, `rgbSplit` and `vignette`. At rest they cost nothing.
 *
 * - Up to four waves show at once. A split or a vignette takes the place of the last, and counts as a flash of the view.
 * - A wave obeys `comfort.shake`, a vignette `comfort.flash`, and a split the lower of the two.
 * - They bend what is drawn before `juice.end()`; under `attach`, the game's canvases; and under `boing2d/dom`, a copy of the
 *   canvas, which lacks its CSS filters. A WebGL game is copied in each frame of an effect.
 * - The page behind a clear canvas is never bent, and under a copy it is painted in the page's background colour. Except on a
 *   WebGL `Graphics`, faint content such as a wash is not split.
 */
export function screenSteps(): RecipePack {
  return new RecipePack([shockwave, rgbSplit, vignette]);
}
