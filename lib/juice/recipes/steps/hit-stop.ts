import type { Kind } from '../kind.js';

/** Recipes may stop the game for at most BUDGET seconds of any WINDOW, so that a machine gun cannot stall it. */
const [BUDGET, WINDOW] = [0.3, 2];
/** A game that has no `dt` loses whole frames, so a stop is charged in those. */
const FRAME = 1 / 60;

/** The stops that recipes have started lately: when each ends in real time, and what it was charged. */
const recentStops = (): { end: number; charge: number }[] => [];

/** Stops game time. Effects run on. */
export const hitStop: Kind<{ duration: number }> = {
  name: 'hitStop',
  fields: { duration: { usual: 0.05, min: 0, max: 0.3, unit: 'seconds' } },
  run({ duration }, { play: { stage }, force }) {
    const { clock, realTime } = stage;
    const stops = stage.one(recentStops);
    while (stops[0]?.end < realTime - WINDOW - 1e-6) stops.shift();
    const left = stops.reduce((rest, { charge }) => rest - charge, BUDGET);
    // A page is held to the end of a stop's last frame.
    const room = FRAME * (Math.floor((stage.host.stopRoom ?? Infinity) / FRAME) - 1);
    const extra = Math.min(duration * force * stage.intensity - clock.stopLeft, left, room);
    if (extra < 1e-6) return;
    clock.hitStop(clock.stopLeft + extra);
    stops.push({ end: realTime + clock.stopLeft, charge: FRAME * Math.ceil(extra / FRAME - 1e-6) });
  },
};
