import { Notes } from './noting/notes.js';
import { PageTime } from './time/page-time.js';

/** One thing that all attached Juices share, for as long as any uses it. */
class Shared<T extends { dispose(): void }> {
  readonly #make: () => T;
  #value: T | undefined;
  #users = 0;

  constructor(make: () => T) {
    this.#make = make;
  }

  take(): T {
    this.#users++;
    this.#value ??= this.#make();
    return this.#value;
  }

  giveBack(): void {
    if (--this.#users) return;
    this.#value?.dispose();
    this.#value = undefined;
  }
}

export const sharedNotes: Shared<Notes> = /* @__PURE__ */ new Shared(() => new Notes());
export const sharedTime: Shared<PageTime> = /* @__PURE__ */ new Shared(() => new PageTime());
