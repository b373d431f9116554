import type { Step } from '../core/step.js';

/** Calls the game's own listeners, which `juice.on(name, …)` adds. */
export const emit: Step<{ name: string }> = {
  name: 'emit',
  fields: { name: { type: 'name' } },
  run: ({ name }, play) => play.emit(name),
};
