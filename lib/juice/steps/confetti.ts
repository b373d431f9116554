import { distance } from '../../effects/palette.js';
import type { Flight } from '../../effects/swarm.js';
import type { Step } from '../core/step.js';
import { edged, type ParticleStep, speckColors, throwParticles } from './particles.js';

const FESTIVE = [0xff4d6d, 0xffc93c, 0x3ddc84, 0x3ab4ff, 0xb377ff];
/** A win is for the whole view, so a tiny thing throws confetti as one of this many of the view's units would. */
const LEAST_SIZE = 27;
/** It starts this many sizes outside the thing, so as not to hide it. */
const CLEAR_BY = 0.35;

/** Paper that is thrown up from the thing, and flutters down. In a game of greys or of lines it is in the thing's colours. */
export const confetti: Step<ParticleStep & { spread: number }> = {
  name: 'confetti',
  fields: {
    count: { usual: 60, min: 0, max: 200, unit: 'particles' },
    speed: { usual: [7, 24], min: 0, max: 200, unit: 'sizes a second', each: true },
    size: { usual: [0.17, 0.3], min: 0, max: 10, unit: 'sizes', each: true },
    life: { usual: [1.1, 1.8], min: 0.01, max: 10, unit: 'seconds', each: true },
    gravity: { usual: 9, min: -500, max: 500, unit: 'sizes a second squared' },
    color: { type: 'color' },
    spread: { usual: 2.4, min: 0, max: 7, unit: 'radians' },
  },
  inGroup: 'once',
  sweep: 2,
  run(step, play) {
    if (!play.shows) return;
    const { x, y, w, h, colors, view, allowed, grid } = play;
    const size = Math.min(Math.max(play.size, LEAST_SIZE * view.unit), allowed.room / play.cssScale);
    const isSober = colors.pen || play.isGrey();
    const paper = isSober
      ? speckColors(play)
      : FESTIVE.filter((color) => distance(color, colors.behind) > 0.25);
    const look = {
      colors: paper,
      ...(colors.pen ? {} : { size: step.size }),
      spread: step.spread,
      drag: 3.2,
    };
    // Squares of a grid cannot turn, and line art has strokes.
    const tumbling: Partial<Flight> =
      grid || colors.pen ? { streak: !grid } : { spin: [-9, 9], flutter: true };
    for (const stamp of edged(play, false))
      throwParticles(
        step,
        { ...play, size },
        { x, y, w: w + 2 * CLEAR_BY * size, h: h + 2 * CLEAR_BY * size },
        { ...look, ...tumbling },
        stamp,
      );
  },
};
