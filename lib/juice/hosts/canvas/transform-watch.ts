import type { Context2D } from '../../../graphics/scratch.js';
import { type Hook, type Hooks, StandIn } from './stand-in.js';

/**
 * Knows when a host has replaced the transform that Juice changed. The matrix alone cannot tell: `setTransform`
 * drops Juice's part of it, `scale` keeps it, and either may give any numbers.
 */
export class TransformWatch {
  readonly #context: Context2D;
  /** How many of Juice's transforms are open, and how many of those, from the outermost, the host has replaced. */
  #open = 0;
  #replaced = 0;
  /** `#replaced` at each `save`. */
  readonly #saved: number[] = [];
  /** The transforms that were read lately. To set one of them again brings back whatever was in it. */
  readonly #read: { matrix: DOMMatrix; replaced: number }[] = [];
  readonly #hooks: Hooks;

  constructor(context: Context2D) {
    this.#context = context;
    const after =
      (note: (result: unknown) => unknown): Hook =>
      (real) => {
        const result = real();
        note(result);
        return result;
      };
    const replace = after(() => this.#noteSet());
    this.#hooks = {
      setTransform: replace,
      resetTransform: replace,
      reset: replace,
      save: after(() => this.#saved.push(this.#replaced)),
      restore: after(() => {
        this.#replaced = Math.min(this.#saved.pop() ?? 0, this.#open);
      }),
      getTransform: after((matrix) => {
        if (this.#read.unshift({ matrix: matrix as DOMMatrix, replaced: this.#replaced }) > 16)
          this.#read.pop();
      }),
    };
  }

  /** Hears that Juice has added a transform of its own. */
  open(): void {
    if (++this.#open === 1) StandIn.of(this.#context).add(this.#hooks);
  }

  /** Forgets the latest, and returns whether it is still part of the context's. */
  close(): boolean {
    const isKept = this.#replaced < this.#open;
    this.#replaced = Math.min(this.#replaced, --this.#open);
    if (!this.#open) {
      StandIn.of(this.#context).remove(this.#hooks);
      this.#saved.length = this.#read.length = 0;
    }
    return isKept;
  }

  #noteSet(): void {
    const now = this.#context.getTransform();
    // Within a pixel, since games round a transform that they have read.
    const isSame = ({ a, b, c, d, e, f }: DOMMatrix): boolean =>
      Math.hypot(a - now.a, b - now.b, c - now.c, d - now.d) < 1e-5 && Math.hypot(e - now.e, f - now.f) < 1;
    const known = this.#read.find(({ matrix }) => isSame(matrix));
    this.#replaced = Math.min(known?.replaced ?? this.#open, this.#open);
  }
}
