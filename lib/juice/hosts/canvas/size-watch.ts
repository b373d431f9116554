import type { AnyCanvas } from '../../../graphics/scratch.js';
import { Patches } from '../../../page/patches.js';

const SIDES = ['width', 'height'];

/** Hears that a game has cleared its canvas with no call on the context: by setting its size, or by handing its picture on. */
export class SizeWatch {
  readonly #canvas: AnyCanvas;
  readonly #onClear: () => void;
  readonly #observer: MutationObserver | undefined;
  readonly #patches = new Patches();

  constructor(canvas: AnyCanvas, onClear: () => void) {
    this.#canvas = canvas;
    this.#onClear = onClear;
    if ('style' in canvas) this.#observer = new MutationObserver(onClear);
  }

  start(): void {
    const canvas = this.#canvas;
    if ('style' in canvas) this.#observer?.observe(canvas, { attributeFilter: SIDES });
    else this.#watchOffscreen(canvas);
  }

  /** An observer reports late, so this has it report now. */
  check(): void {
    if (this.#observer?.takeRecords().length) this.#onClear();
  }

  stop(): void {
    this.#observer?.disconnect();
    this.#patches.undo();
  }

  #watchOffscreen(canvas: OffscreenCanvas): void {
    const inherited = Object.getPrototypeOf(canvas);
    for (const side of SIDES) {
      this.#patches.define(canvas, side, {
        get: () => Reflect.get(inherited, side, canvas),
        set: (value) => {
          Reflect.set(inherited, side, value, canvas);
          this.#onClear();
        },
      });
    }
    this.#patches.replace<() => ImageBitmap>(canvas, 'transferToImageBitmap', (real) => () => {
      this.#onClear();
      return real.call(canvas);
    });
  }
}
