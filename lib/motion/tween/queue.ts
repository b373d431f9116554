/** Times closer than this many seconds are the same moment, so that 60 × 1/60 is one second. */
export const INSTANT = 1e-9;

export interface Queued {
  time: number;
  /** Breaks ties of time: the lower goes first. */
  rank: number;
}

function precedes(a: Queued, b: Queued): boolean {
  return Math.abs(a.time - b.time) > INSTANT ? a.time < b.time : a.rank < b.rank;
}

/** Adds to a binary heap. */
export function enqueue<T extends Queued>(heap: T[], event: T): void {
  let at = heap.length;
  while (at && precedes(event, heap[(at - 1) >> 1])) {
    heap[at] = heap[(at - 1) >> 1];
    at = (at - 1) >> 1;
  }
  heap[at] = event;
}

/** Takes the earliest event from a binary heap that is not empty. */
export function dequeue<T extends Queued>(heap: T[]): T {
  const first = heap[0];
  const last = heap.pop() as T;
  let at = 0;
  for (let child = 1; child < heap.length; child = at * 2 + 1) {
    if (child + 1 < heap.length && precedes(heap[child + 1], heap[child])) child++;
    if (!precedes(heap[child], last)) break;
    heap[at] = heap[child];
    at = child;
  }
  if (heap.length) heap[at] = last;
  return first;
}
