import type { Stats } from '../../graphics/backend.js';
import type { Frame, FrameHolder } from '../../graphics/frame.js';
import type { Context2D } from '../../graphics/scratch.js';
import type { Source } from '../../graphics/source.js';

const MAX_COPIES = 2048;
const MAX_PIXELS = 8 * 1024 * 1024;
/** How many requests are remembered. Past that, the memory of them starts afresh. */
const MAX_REMEMBERED = 8 * MAX_COPIES;

/** It does not keep its frame or its image alive, so that it can go when they do. */
interface Copy {
  context: Context2D;
  source: WeakRef<Source>;
  /** The copies of the same frame, by key. */
  siblings: Map<number, Copy>;
  key: number;
  version: number;
  pixels: number;
  usedAt: number;
}

/**
 * Copies of frames, bounded in number and in pixels. The least recently used gives way, but never to a copy
 * that was itself last wanted longer ago. So a scene that needs more than fits remakes only the excess,
 * where plain eviction would lose each copy just before its turn.
 */
export class CopyCache implements FrameHolder {
  readonly #copies = new Set<Copy>();
  readonly #byFrame = new WeakMap<Frame, Map<number, Copy>>();
  readonly #collected = new FinalizationRegistry<Map<number, Copy>>((copies) => this.#dropAll(copies));
  readonly #stats: Stats;
  readonly #recycle: (context: Context2D) => void;
  /** When each copy that had to be made was last made. */
  #madeAt = new WeakMap<Frame, Map<number, number>>();
  #remembered = 0;
  #pixels = 0;
  /** Counts requests, since a borrowed context has no frames to count. */
  #now = 0;

  /** `recycle` is given each canvas that makes way for another. */
  constructor(stats: Stats, recycle: (context: Context2D) => void) {
    this.#stats = stats;
    this.#recycle = recycle;
  }

  find(frame: Frame, key: number): Context2D | undefined {
    const copy = this.#byFrame.get(frame)?.get(key);
    if (!copy) return;
    copy.usedAt = ++this.#now;
    if (copy.version === frame.source?.version) return copy.context;
    this.#recycle(this.#drop(copy));
  }

  /** Notes that a copy has been made, and returns when it was last made, if it was. */
  note(frame: Frame, key: number): number | undefined {
    if (this.#remembered > MAX_REMEMBERED) {
      this.#madeAt = new WeakMap();
      this.#remembered = 0;
    }
    const times = this.#madeAt.get(frame) ?? new Map<number, number>();
    const before = times.get(key);
    if (before === undefined) this.#remembered++;
    this.#madeAt.set(frame, times.set(key, ++this.#now));
    return before;
  }

  /** Keeps a copy that was last made at `before`, unless the room is better used. Returns whether it did. */
  offer(frame: Frame, key: number, context: Context2D, before = Infinity): boolean {
    const pixels = frame.w * frame.h;
    while (this.#copies.size >= MAX_COPIES || (this.#pixels && this.#pixels + pixels > MAX_PIXELS)) {
      const idlest = this.#idlest();
      if (idlest.usedAt > before) return false;
      this.#recycle(this.#drop(idlest));
    }
    const source = frame.source as Source;
    const siblings = this.#siblingsOf(frame);
    const { version } = source;
    const copy = { context, source: new WeakRef(source), siblings, key, version, pixels, usedAt: this.#now };
    siblings.set(key, copy);
    this.#copies.add(copy);
    this.#pixels += pixels;
    this.#stats.textures++;
    return true;
  }

  /** Drops the copies of one image, or of all. */
  forget(source?: Source): void {
    for (const copy of this.#copies) if (!source || copy.source.deref() === source) this.#drop(copy);
  }

  forgetFrame(frame: Frame): void {
    this.#dropAll(this.#siblingsOf(frame));
  }

  #siblingsOf(frame: Frame): Map<number, Copy> {
    let siblings = this.#byFrame.get(frame);
    if (!siblings) {
      siblings = new Map();
      this.#byFrame.set(frame, siblings);
      this.#collected.register(frame, siblings);
      frame.holders?.push(this);
    }
    return siblings;
  }

  #idlest(): Copy {
    let [idlest] = this.#copies;
    for (const copy of this.#copies) if (copy.usedAt < idlest.usedAt) idlest = copy;
    return idlest;
  }

  #dropAll(copies: Map<number, Copy>): void {
    for (const copy of copies.values()) this.#drop(copy);
  }

  #drop(copy: Copy): Context2D {
    copy.siblings.delete(copy.key);
    this.#copies.delete(copy);
    this.#pixels -= copy.pixels;
    this.#stats.textures--;
    return copy.context;
  }
}
