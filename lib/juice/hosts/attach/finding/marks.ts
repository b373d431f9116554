// Turns noted calls into what matching needs of them.
import { Affine } from '../../../../math/affine.js';
import { areaOf, meet } from '../../../../math/bounds.js';
import type { Box } from '../../../../math/box.js';
import type { Call } from '../noting/call.js';
import type { Entry, Log } from '../noting/log.js';
import type { Mark, Space } from './figures.js';

/** A space that can be found again in later frames, as its camera moves. */
export interface LiveSpace extends Space {
  /** Gives the matrix that it has come to, from the last that it had. */
  follow?(last: Affine): Affine;
}

export interface CallMark extends Mark {
  call: Call;
  spaces: LiveSpace[];
}

/** Layers within layers are opened this far, and this many transforms that led to a call are looked at. */
const [DEEPEST, LONGEST_CHAIN] = [3, 6];
/** A picture of more than this share of the canvas may be a layer with things in it. */
const LAYER = 1 / 40;

/** The chains of spaces of one log's calls. `outer` is the chain that leads to that log's canvas, innermost first. */
class Chains {
  readonly #log: Log;
  readonly #outer: LiveSpace[];
  /** By depth and matrix, so that a transform which the game leaves and comes back to is one space. */
  readonly #spaces = new Map<string, LiveSpace>();
  readonly #chains = new Map<number, LiveSpace[]>();

  constructor(log: Log, outer: LiveSpace[]) {
    this.#log = log;
    this.#outer = outer;
  }

  /** `own` is the entry's transform to the outermost canvas, for when it is older than any that is kept. */
  of({ space: id, transform: own }: Entry): LiveSpace[] {
    if (!this.#chains.has(id)) {
      const chain: LiveSpace[] = [];
      for (let noted = this.#log.spaces.read(id); noted && chain.length < LONGEST_CHAIN; ) {
        const parent = this.#log.spaces.read(noted.parent);
        chain.push(this.#spaceOf(noted.matrix, noted.depth));
        if (!parent) chain.push(this.#spaceOf(noted.before, noted.depth - 1));
        noted = parent;
      }
      if (!chain.length)
        chain.push(this.#spaceOf(new Affine().copy(this.#outer[0].matrix).invert().multiply(own), 0));
      this.#chains.set(id, [...new Set([...chain, ...this.#outer])]);
    }
    return this.#chains.get(id) as LiveSpace[];
  }

  #spaceOf(inner: Affine, depth: number): LiveSpace {
    const [outer] = this.#outer;
    // A camera at its start is a space of its own, since it will move.
    if (!depth && inner.isIdentity) return outer;
    const name = [inner.a, inner.b, inner.c, inner.d, inner.e, inner.f].map((each) => each.toFixed(4)).join();
    const { spaces, context } = this.#log;
    const follow = (last: Affine): Affine => {
      const own = new Affine().copy(outer.matrix).invert().multiply(last);
      spaces.follow(own, depth, context.canvas.width);
      return new Affine().copy(outer.matrix).multiply(own);
    };
    if (!this.#spaces.has(name))
      this.#spaces.set(name, { matrix: new Affine().copy(outer.matrix).multiply(inner), follow });
    return this.#spaces.get(name) as LiveSpace;
  }
}

function markOf(call: Call, chains: Chains): CallMark {
  const { entry, path, box } = call;
  const first = path?.[0] ?? entry;
  const { a, b, c, d, e, f } = first.transform;
  const [x, y] = first.numbers;
  const starts = first.method === 'moveTo' || first.method.endsWith('Text');
  return {
    call,
    box,
    order: call.order,
    spaces: chains.of(first),
    start: starts ? { x: a * x + c * y + e, y: b * x + d * y + f } : undefined,
    paint: entry.method === 'drawImage' ? entry.subject : entry.style,
    isOutline: entry.method.startsWith('stroke'),
  };
}

/** The calls that paint within `view`, with each layer or buffer there replaced by the calls that made it. */
export function marksOf(calls: Call[], log: Log, view: Box): CallMark[] {
  const { width, height } = log.context.canvas;
  function open(each: Call[], chains: Chains, depth: number): CallMark[] {
    return each.flatMap((call) => {
      const { entry, box } = call;
      const paints =
        entry.method !== 'clearRect' && entry.method !== 'putImageData' && entry.alpha > 0 && areaOf(box) > 0;
      if (!paints || !meet(box, view)) return [];
      const mark = markOf(call, chains);
      const parts = depth && (call.isStale || areaOf(box) > LAYER * width * height) ? call.parts : undefined;
      if (!parts?.length) return mark;
      return open(
        parts,
        new Chains(entry.style as Log, [{ matrix: call.fromLayer }, ...mark.spaces]),
        depth - 1,
      );
    });
  }
  return open(calls, new Chains(log, [{ matrix: new Affine() }]), DEEPEST);
}
