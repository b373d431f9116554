import type { Kind } from '../kind.js';

/** Calls the game's own listeners, which `juice.on(name, …)` adds. */
export const emit: Kind<{ name: string }> = {
  name: 'emit',
  fields: { name: { type: 'name' } },
  run: ({ name }, cue) => cue.emit(name),
};
