import type { Context2D } from '../../../graphics/scratch.js';
import { Patches } from '../../../page/patches.js';

/** Calls any method by way of the hooks that were on before the caller's. */
export type Call = (name: string, args: unknown[]) => unknown;
/** Stands in front of a context's method. `real` calls that method with the same arguments. */
export type Hook = (real: () => unknown, args: unknown[], call: Call) => unknown;
export type Hooks = Record<string, Hook>;
type Methods = Record<string, (...args: unknown[]) => unknown>;

const standIns = /* @__PURE__ */ new WeakMap<object, StandIn>();

/**
 * Lets Juice hear and change calls on a host's context. While any hooks are on, the context has a prototype whose
 * methods stand in front of the real ones; at all other times it is untouched. All who use a context share one.
 */
export class StandIn {
  readonly #context: Context2D;
  #real: Methods | undefined;
  #prototype: Methods = {};
  /** The latest last. */
  readonly #hooks: Hooks[] = [];
  /** Whether the caller is Juice itself, or a hook. */
  #bypassed = false;

  static of(context: Context2D): StandIn {
    const standIn = standIns.get(context) ?? new StandIn(context);
    standIns.set(context, standIn);
    return standIn;
  }

  private constructor(context: Context2D) {
    this.#context = context;
  }

  add(hooks: Hooks): void {
    if (this.#hooks.push(hooks) === 1) {
      const real = Object.getPrototypeOf(this.#context);
      if (real !== this.#real) this.#prototype = Object.create(real);
      this.#real = real;
      Object.setPrototypeOf(this.#context, this.#prototype);
    }
    for (const name in hooks) {
      // The prototype is Juice's own, so these stay on it.
      if (!Object.hasOwn(this.#prototype, name))
        new Patches().replace<Methods[string]>(
          this.#prototype,
          name,
          () =>
            (...args) =>
              this.#call(name, args),
        );
    }
  }

  remove(hooks: Hooks): void {
    this.#hooks.splice(this.#hooks.indexOf(hooks), 1);
    if (!this.#hooks.length) Object.setPrototypeOf(this.#context, this.#real as Methods);
  }

  /** Does `work`, whose calls go straight to the real methods. */
  unhooked<T>(work: () => T): T {
    const bypassed = this.#bypassed;
    this.#bypassed = true;
    try {
      return work();
    } finally {
      this.#bypassed = bypassed;
    }
  }

  #call(name: string, args: unknown[]): unknown {
    const first = this.#bypassed ? -1 : this.#hooks.length - 1;
    return this.unhooked(() => this.#through(first, name, args));
  }

  /** Calls the hooks from `index` down, and then the real method. */
  #through(index: number, name: string, args: unknown[]): unknown {
    if (index < 0) return (this.#real as Methods)[name].apply(this.#context, args);
    const call: Call = (other, given) => this.#through(index - 1, other, given);
    const hook = this.#hooks[index][name];
    return hook ? hook(() => call(name, args), args, call) : call(name, args);
  }
}
