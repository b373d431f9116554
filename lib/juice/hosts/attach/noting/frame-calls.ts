// A frame has thousands of calls, and effects come near a few. So each gets only a rough box, in one array of numbers
// and with no garbage, and becomes a `Call` when something is looked for there.
import type { Box } from '../../../../math/box.js';
import { imageHeight, imageWidth } from '../../canvas/silhouette.js';
import { Call, drawsPath, furthestOf } from './call.js';
import { type Entry, isPathCommand, type Log } from './log.js';

/** The numbers of a call: where it is in the log, and a box that it surely stays within. */
enum At {
  Index,
  Left,
  Top,
  Right,
  Bottom,
  End,
}

/** The calls on a canvas from some entry on, as its log has them now. */
export class FrameCalls {
  readonly #log: Log;
  #numbers = new Float64Array(0);
  #length = 0;
  #first = 0;
  #isRtl = false;
  readonly #made = new Map<number, Call>();
  #all: Call[] | undefined;

  constructor(log: Log) {
    this.#log = log;
  }

  /** Starts afresh, with the entries from `from` on. */
  read(from: number): void {
    const log = this.#log;
    this.#first = Math.max(from, log.oldest);
    this.#length = 0;
    this.#made.clear();
    this.#all = undefined;
    // A direction that the game has not set is its element's, which no copy has.
    this.#isRtl = getComputedStyle(log.context.canvas).direction === 'rtl';
    const room = (log.count - this.#first) * At.End;
    if (this.#numbers.length < room) this.#numbers = new Float64Array(2 * room);
    for (let index = this.#first; index < log.count; index++) {
      if (!isPathCommand(log.peek(index))) this.#add(index);
    }
  }

  all(): Call[] {
    this.#all ??= Array.from({ length: this.#length }, (_, i) => this.#callAt(i));
    return this.#all;
  }

  /** In order, those that may paint within any of some boxes, each with so many `neighbours` before and after it. */
  reaching(boxes: Box[], neighbours = 0): Call[] {
    const found: Call[] = [];
    let next = 0;
    for (let i = 0; i < this.#length; i++) {
      if (!this.#reaches(i, boxes)) continue;
      const end = Math.min(i + neighbours + 1, this.#length);
      for (next = Math.max(next, i - neighbours); next < end; next++) found.push(this.#callAt(next));
    }
    return found;
  }

  #reaches(i: number, boxes: Box[]): boolean {
    const n = this.#numbers;
    const at = i * At.End;
    for (const box of boxes) {
      // A side that is NaN is not known, and rules nothing out.
      if (n[at + At.Left] > box.right || n[at + At.Right] < box.left) continue;
      if (n[at + At.Top] > box.bottom || n[at + At.Bottom] < box.top) continue;
      if (this.#callAt(i).reaches(box)) return true;
    }
    return false;
  }

  #callAt(i: number): Call {
    let call = this.#made.get(i);
    if (call) return call;
    const log = this.#log;
    const entry = log.entryAt(this.#numbers[i * At.End + At.Index]);
    if (this.#isRtl && entry.look.direction !== 'ltr') entry.look = { ...entry.look, direction: 'rtl' };
    const path = drawsPath(entry)
      ? log.read(Math.max(entry.from, this.#first), entry.to).filter(isPathCommand)
      : undefined;
    call = new Call(entry, i, path, !!path && entry.from < this.#first);
    this.#made.set(i, call);
    return call;
  }

  #add(index: number): void {
    const log = this.#log;
    const n = this.#numbers;
    const at = this.#length++ * At.End;
    const entry = log.peek(index);
    const { method, from, to } = entry;
    // A stroke's box has half of its line's width in it, which is less than this again.
    const furthest = 2 * furthestOf(entry);
    n[at + At.Index] = index;
    n[at + At.Left] = n[at + At.Top] = Infinity;
    n[at + At.Right] = n[at + At.Bottom] = -Infinity;
    if (method === 'drawImage' || method.endsWith('Rect')) this.#cover(at, entry);
    else if (drawsPath(entry) && from >= this.#first) {
      for (let each = from; each < to; each++) {
        const command = log.peek(each);
        if (isPathCommand(command)) this.#cover(at, command);
      }
    } else n.fill(Number.NaN, at + At.Left, at + At.End);
    n[at + At.Left] -= furthest;
    n[at + At.Top] -= furthest;
    n[at + At.Right] += furthest;
    n[at + At.Bottom] += furthest;
  }

  /** Widens a call's box to hold an image, a rectangle or a command of its path. */
  #cover(at: number, { method, numbers, subject, transform: { a, b, c, d, e, f } }: Entry): void {
    const n = this.#numbers;
    const isImage = method === 'drawImage';
    const isRect = isImage || method === 'rect' || method.endsWith('Rect');
    const isRound = method === 'arc' || method === 'ellipse';
    const first = isImage && numbers.length > 4 ? 4 : 0;
    const end = isRect || isRound ? first + 2 : numbers.length;
    // Each point stands for a box with these half sides, from its corner or about its centre.
    let across = 0;
    let down = 0;
    if (isRound) across = down = Math.max(numbers[2], method === 'arc' ? 0 : numbers[3]);
    else if (isRect) {
      const isSized = numbers.length > 2;
      across = (isSized ? numbers[first + 2] : imageWidth(subject)) / 2;
      down = (isSized ? numbers[first + 3] : imageHeight(subject)) / 2;
    }
    const halfWidth = Math.abs(a * across) + Math.abs(c * down);
    const halfHeight = Math.abs(b * across) + Math.abs(d * down);
    for (let i = first; i + 1 < end; i += 2) {
      const u = numbers[i] + (isRect ? across : 0);
      const v = numbers[i + 1] + (isRect ? down : 0);
      n[at + At.Left] = Math.min(n[at + At.Left], a * u + c * v + e - halfWidth);
      n[at + At.Top] = Math.min(n[at + At.Top], b * u + d * v + f - halfHeight);
      n[at + At.Right] = Math.max(n[at + At.Right], a * u + c * v + e + halfWidth);
      n[at + At.Bottom] = Math.max(n[at + At.Bottom], b * u + d * v + f + halfHeight);
    }
  }
}
