/** Wrappers that could not be taken off, because another lay over them, and what was there before each. */
const stranded = /* @__PURE__ */ new WeakMap<object, PropertyDescriptor | undefined>();

/** Changes to the page's own objects, which can all be given back. */
export class Patches {
  readonly #undo: (() => void)[] = [];

  /** Replaces a method, or any other value. */
  replace<T>(owner: object, name: string, make: (real: T) => T): void {
    const real = Reflect.get(owner, name);
    if (real !== undefined) this.define(owner, name, { value: make(real), writable: true });
  }

  /** Has `note` hear each value that is assigned to a property, once the browser has taken it. */
  watch<This>(owner: object, name: string, note: (self: This, value: unknown) => void): void {
    const { get, set: real } = Object.getOwnPropertyDescriptor(owner, name) ?? {};
    if (!real) return;
    function set(this: This, value: unknown): void {
      real?.call(this, value);
      note(this, value);
    }
    this.define(owner, name, { get, set });
  }

  listen(type: string, listener: (event: Event) => void): void {
    addEventListener(type, listener, true);
    this.#undo.push(() => removeEventListener(type, listener, true));
  }

  undo(): void {
    for (const undo of this.#undo.splice(0).reverse()) undo();
  }

  /** Puts any property in place, or in front of one that is inherited. */
  define(owner: object, name: string | symbol, ours: PropertyDescriptor): void {
    const before = Object.getOwnPropertyDescriptor(owner, name);
    Object.defineProperty(owner, name, { ...ours, configurable: true, enumerable: before?.enumerable });
    this.#undo.push(() => {
      const now = Object.getOwnPropertyDescriptor(owner, name);
      // Someone else has wrapped ours since. Theirs must stay, and ours then only passes calls on.
      if (now?.value !== ours.value || now?.get !== ours.get || now?.set !== ours.set) {
        stranded.set(ours.value ?? ours.set ?? ours.get, before);
        return;
      }
      let first = before;
      while (stranded.has(first?.value)) first = stranded.get(first?.value);
      if (first) Object.defineProperty(owner, name, first);
      else Reflect.deleteProperty(owner, name);
    });
  }
}
