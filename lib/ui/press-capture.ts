import { parentOf } from '../page/parent-of.js';

/** These follow a drag by themselves, or take no click, and a capture would get in their way. */
const SELF_DRAGGED =
  'select, :read-write, :disabled, video[controls], audio, input:not([type=button], [type=submit], [type=reset], [type=checkbox], [type=radio])';
/** A pointer that has gone fewer CSS pixels than this is still on what it pressed, wherever that has swung to. */
const SLOP = 6;

/** `node` and what it is in, up to `element`. It is empty for a node that is outside. */
export function pathUpTo(element: Element, node: Element | null | undefined): Element[] {
  const path: Element[] = [];
  for (let each = node; each; each = parentOf(each)) {
    path.push(each);
    if (each === element) return path;
  }
  return [];
}

/**
 * Gives the click of a press to what would have had it if nothing had moved, by capturing the pointer there.
 * A finger's tap ignores capture.
 */
export class PressCapture {
  readonly id: number;
  /** Whether the press is on a field or a slider inside the element, which must stay under the pointer. */
  readonly isOnField: boolean;
  /** From what was pressed up to the springy element. */
  readonly #path: Element[];
  readonly #press: PointerEvent;
  #captor: Element | undefined;

  constructor(press: PointerEvent, path: Element[]) {
    this.id = press.pointerId;
    this.isOnField = path.slice(0, -1).some((node) => node.matches(SELF_DRAGGED));
    this.#path = path;
    this.#press = press;
  }

  get pressed(): Element {
    return this.#path[0];
  }

  /** `under` is the path from what is under the pointer at rest. Dragged off the element, the pointer is let go. */
  follow(event: PointerEvent, under: Element[]): void {
    if (this.isOnField || event.pointerType === 'touch' || !event.isTrusted) return;
    if (this.pressed.ownerDocument.pointerLockElement) return;
    // The page's own code has taken it, for a drag.
    if (this.#path.some((node) => node !== this.#captor && node.hasPointerCapture(this.id))) return;
    const isStill =
      Math.hypot(event.clientX - this.#press.clientX, event.clientY - this.#press.clientY) < SLOP;
    const captor = this.#path.find(
      (node) => node.isConnected && under.length && (isStill || under.includes(node)),
    );
    if (captor) {
      this.#captor = captor;
      captor.setPointerCapture(this.id);
    } else this.release();
  }

  release(): void {
    if (this.#captor?.hasPointerCapture(this.id)) this.#captor.releasePointerCapture(this.id);
    this.#captor = undefined;
  }
}
