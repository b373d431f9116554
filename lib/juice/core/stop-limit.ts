/** Recipes may stop the game for at most BUDGET seconds of any WINDOW, so that a machine gun cannot stall it. */
const [BUDGET, WINDOW] = [0.3, 2];
/** A game that has no `dt` loses whole frames, so a stop is charged in those. */
const FRAME = 1 / 60;

/** Keeps count of the stops that recipes have started lately. Times are real seconds. */
export class StopLimit {
  readonly #stops: { end: number; charge: number }[] = [];

  /** How long a stop may be, if `wanted` is asked for `now`, with `left` of another to come and `room` to add to that. */
  allow(wanted: number, now: number, left: number, room = Infinity): number {
    const stops = this.#stops;
    while (stops[0]?.end < now - WINDOW - 1e-6) stops.shift();
    const budget = stops.reduce((rest, { charge }) => rest - charge, BUDGET);
    // A page is held to the end of a stop's last frame.
    const extra = Math.min(wanted - left, budget, FRAME * (Math.floor(room / FRAME) - 1));
    if (extra < 1e-6) return 0;
    stops.push({ end: now + (left + extra), charge: FRAME * Math.ceil(extra / FRAME - 1e-6) });
    return left + extra;
  }
}
