import type { Command } from './gamepad.js';
import type { Kind } from './widget.js';

const ARROWS: Record<string, Command> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};
const USING = ['Enter', ' '];
/** The browser itself acts on these, on a button or a range. */
const NATIVE = [...USING, 'Tab', 'Home', 'End', 'PageUp', 'PageDown'];

/** Turns the keys that reach a widget's twin into commands. Only defaults are prevented: the host still hears each event. */
export class MenuKeys {
  /** The keys that have gone down since `ignoreHeld`, if that was ever called. */
  #fresh: Set<string> | undefined;

  /** Keys that are down now do nothing more until they are let go. */
  ignoreHeld(): void {
    this.#fresh = new Set();
  }

  down(event: KeyboardEvent, kind: Kind): Command | undefined {
    const { key, repeat } = event;
    if (!repeat) this.#fresh?.add(key);
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const command = kind === 'options' && USING.includes(key) ? 'use' : ARROWS[key];
    const isIgnored = repeat && (this.#isStale(key) || USING.includes(key));
    // An arrow's default would be a scroll, or a second step.
    if (command || (isIgnored && NATIVE.includes(key))) event.preventDefault();
    return isIgnored ? undefined : command;
  }

  up(event: KeyboardEvent): void {
    // Space clicks a button as it comes up.
    if (event.key === ' ' && this.#isStale(event.key)) event.preventDefault();
  }

  #isStale(key: string): boolean {
    return !!this.#fresh && !this.#fresh.has(key);
  }
}
