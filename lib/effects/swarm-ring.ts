/** Living particles in order of birth: the `size` slots that end before the next free one, wrapping round. */
export class SwarmRing<S> {
  /** `fields` numbers for each slot. */
  readonly data: Float32Array;
  /** Apart from the rest, so that ageing reads little memory, and doubles, so that frames add up. */
  readonly ages: Float64Array;
  readonly lives: Float64Array;
  readonly flights: (S | undefined)[];
  readonly #fields: number;
  #next = 0;
  size = 0;

  constructor(capacity: number, fields: number) {
    this.#fields = fields;
    this.data = new Float32Array(capacity * fields);
    this.ages = new Float64Array(capacity);
    this.lives = new Float64Array(capacity);
    this.flights = Array(capacity).fill(undefined);
  }

  /** The slot of a living particle. The oldest is at 0. */
  slotAt(index: number): number {
    return (this.#next - this.size + index + this.flights.length) % this.flights.length;
  }

  /** Takes a slot, the oldest if all are in use, and returns it. */
  add(flight: S): number {
    const { flights } = this;
    const next = this.#next;
    flights[next] = flight;
    this.#next = (next + 1) % flights.length;
    if (this.size < flights.length) this.size++;
    return next;
  }

  /** Ages all. Survivors close up towards the newest, so nothing moves when the oldest die first. */
  age(seconds: number): void {
    const { ages, lives, flights } = this;
    const { length } = flights;
    let from = this.#next;
    let to = from;
    let dead = 0;
    for (let left = this.size; left > 0; ) {
      from ||= length;
      to ||= length;
      // A stretch of survivors, which ends at a death or where either place wraps round.
      const end = from;
      const first = end - Math.min(left, from, to);
      while (from > first && ages[from - 1] + seconds < lives[from - 1] - 1e-9) ages[--from] += seconds;
      to -= end - from;
      left -= end - from;
      if (to !== from) this.#move(to, from, end);
      if (from === first) continue;
      from--;
      left--;
      dead++;
    }
    this.size -= dead;
    // The slots left behind let go of their flights, and so of their images.
    for (let i = 0; i < dead; i++) flights[(from + i) % length] = undefined;
  }

  #move(to: number, from: number, end: number): void {
    const { flights } = this;
    const fields = this.#fields;
    if (from === end) return;
    this.data.copyWithin(to * fields, from * fields, end * fields);
    this.ages.copyWithin(to, from, end);
    this.lives.copyWithin(to, from, end);
    for (let i = end - from - 1; i >= 0; i--) flights[to + i] = flights[from + i];
  }
}
