import { Affine } from '../../../../math/affine.js';

/** The numbers of one. */
enum At {
  A,
  B,
  C,
  D,
  E,
  F,
  /** The six of the one that it was made from, which may be too old to be kept itself. */
  Before,
  Parent = Before + 6,
  Depth,
  End,
}

/** The most that are kept. A frame has about as many as it has calls. */
const MOST = 32_768;
/** Beyond this, depth tells nothing: the game undoes its transforms by others, and never restores. */
const DEEPEST = 8;
/** The parent of one that was set outright, and the space of a context at rest. */
export const NO_SPACE = -1;

/** A transform that a context has had, and the one that it was made from. */
interface NotedSpace {
  matrix: Affine;
  before: Affine;
  /** How many changes lead to it. A game's camera has the same depth in each frame. */
  depth: number;
  parent: number;
}

/** The transforms that a context has had in its last two frames, in a ring. They are numbered from the first ever. */
export class Spaces {
  #numbers = new Float64Array(8 * At.End);
  #capacity = 8;
  #count = 0;
  #oldest = 0;
  #frameStart = 0;
  #previousStart = 0;

  /** Notes one that was made from `before`, and returns its number. */
  add(matrix: Affine, before: Affine, parent: number, depth: number): number {
    if (this.#count - this.#oldest === this.#capacity) this.#makeRoom();
    const numbers = this.#numbers;
    const at = (this.#count % this.#capacity) * At.End;
    this.#write(at, matrix);
    this.#write(at + At.Before, before);
    numbers[at + At.Parent] = parent;
    numbers[at + At.Depth] = Math.min(depth, DEEPEST);
    return this.#count++;
  }

  /** Those that were made since the last frame's last call belong to the next. */
  endFrame(): void {
    this.#previousStart = this.#frameStart;
    this.#frameStart = this.#count;
  }

  read(id: number): NotedSpace | undefined {
    if (id < this.#oldest) return undefined;
    const at = (id % this.#capacity) * At.End;
    const numbers = this.#numbers.subarray(at, at + At.End);
    const [matrix, before] = [0, At.Before].map((from) => new Affine().load(numbers.subarray(from)));
    return { matrix, before, depth: numbers[At.Depth], parent: numbers[At.Parent] };
  }

  /** Moves `matrix` to the nearest one of that depth in the last whole frame, as a camera is followed. */
  follow(matrix: Affine, depth: number, side: number): void {
    const numbers = this.#numbers;
    let [nearest, least] = [NO_SPACE, Infinity];
    for (let id = Math.max(this.#previousStart, this.#oldest); id < this.#frameStart; id++) {
      const at = (id % this.#capacity) * At.End;
      if (numbers[at + At.Depth] !== depth) continue;
      const turn = Math.abs(numbers[at + At.A] - matrix.a) + Math.abs(numbers[at + At.B] - matrix.b);
      const gap =
        side * turn + Math.abs(numbers[at + At.E] - matrix.e) + Math.abs(numbers[at + At.F] - matrix.f);
      if (gap < least) [nearest, least] = [id, gap];
    }
    if (nearest !== NO_SPACE) matrix.copy(this.read(nearest)?.matrix ?? matrix);
  }

  #write(at: number, { a, b, c, d, e, f }: Affine): void {
    const numbers = this.#numbers;
    numbers[at + At.A] = a;
    numbers[at + At.B] = b;
    numbers[at + At.C] = c;
    numbers[at + At.D] = d;
    numbers[at + At.E] = e;
    numbers[at + At.F] = f;
  }

  #makeRoom(): void {
    if (this.#oldest < this.#previousStart || this.#capacity >= MOST) {
      this.#oldest++;
      return;
    }
    // The ring twice over has every one in its slot at twice the capacity.
    const numbers = new Float64Array(2 * this.#numbers.length);
    for (const at of [0, this.#numbers.length]) numbers.set(this.#numbers, at);
    this.#numbers = numbers;
    this.#capacity *= 2;
  }
}
