import { brief, thrown } from '../wording.js';
import { describePacing, INSTANT, type Pacing } from './pacing.js';
import type { Story } from './story.js';
import type { Reader, Values } from './values.js';
import { type GameCall, Halt, type Work } from './work.js';

/**
 * Every frame is this much too long. A timer of half a second would otherwise fall due exactly at a shared moment, and
 * rounding would put it before that in one run and after it in another.
 */
const STRETCH = 1 + 1e-8;

/** @internal One run of a story, at one pacing. */
export class Playthrough {
  time = 0;
  readonly #story: Story;
  readonly #pacing: Pacing;
  readonly #nextFrame: () => number;
  readonly #deadline: number;
  readonly #reader: Reader;
  #subject: unknown;
  #frameEnd = 0;
  #eventsRun = 0;

  /** `deadline` is on the clock of `performance.now`. */
  constructor(story: Story, pacing: Pacing, deadline: number, reader: Reader) {
    this.#story = story;
    this.#pacing = pacing;
    this.#nextFrame = pacing.frames();
    this.#deadline = deadline;
    this.#reader = reader;
  }

  /** Makes the game. This comes first. */
  *start(): Work<this> {
    this.#subject = yield* this.#call('make', this.#story.make);
    return this;
  }

  /** Plays up to a moment, and through the events at it. `afterFrame` hears of each frame. */
  *playTo(moment: number, afterFrame?: () => void): Work<this> {
    const { events } = this.#story;
    for (;;) {
      const event = events[this.#eventsRun];
      if (event && event.at < this.time + INSTANT) {
        this.#eventsRun++;
        yield* this.#call('An event', () => event.run(this.#subject));
      } else if (this.time < moment - INSTANT) {
        if (this.#frameEnd < this.time + INSTANT) this.#frameEnd = this.time + this.#nextFrame();
        const cut = Math.min(moment, event?.at ?? Infinity);
        const end = this.#frameEnd > cut - INSTANT ? cut : this.#frameEnd;
        yield* this.step((end - this.time) * STRETCH);
        this.time = end;
        afterFrame?.();
      } else return this;
    }
  }

  /** One frame, outside the story's own time. */
  *step(dt: number): Work<this> {
    if (performance.now() > this.#deadline) {
      const { seconds, timeLimit } = this.#story;
      throw new Halt(
        `It took over ${timeLimit} s, and had got to ${this.#where} of ${seconds} s. Play fewer seconds or rates, or raise timeLimit.`,
      );
    }
    yield* this.#call('step', () => this.#story.step(this.#subject, dt));
    return this;
  }

  read(): Values {
    let values: Values;
    try {
      values = this.#reader.valuesOf(() => this.#story.read(this.#subject));
    } catch (cause) {
      throw this.#haltFor('read', cause);
    }
    for (const [path, value] of values) {
      if (Number.isNaN(value)) {
        throw new Halt(
          `${path} has turned NaN by ${this.#where}. Look for 0 / 0, or a field or an argument that is undefined.`,
        );
      }
    }
    return values;
  }

  get #where(): string {
    return `${brief(this.time)} s at ${describePacing(this.#pacing)}`;
  }

  *#call(name: GameCall['name'], run: () => unknown): Work<unknown> {
    try {
      return yield { name, run };
    } catch (cause) {
      throw this.#haltFor(name, cause);
    }
  }

  #haltFor(name: string, cause: unknown): Halt {
    if (cause instanceof Halt) return cause;
    return new Halt(`${name} threw ${thrown(cause)}, after ${this.#where}.`, { cause });
  }
}
