import type { JuiceCore } from '../juice/juice-core.js';
import { reject } from '../math/check.js';
import { Edits } from './edits.js';
import { Panel } from './panel/panel.js';
import { Takes } from './takes.js';
import { Transport } from './transport.js';

/** An open tuner. */
export interface Tuner {
  /**
   * The name of the recipe that the panel shows. Set it to open another, which stays open whatever the game plays. An
   * unknown name throws.
   */
  recipe: string;
  /** True until it is closed, by `dispose()` or by the cross on the folded panel. `tune` then opens a new one. */
  readonly active: boolean;
  /** Closes the panel, and gives the game its own recipes back. The edits stay in storage, and can still be undone. */
  dispose(): void;
}

/** Marks a juice with its open tuner, for every copy of this module on the page. */
const OPEN: unique symbol = /* @__PURE__ */ Symbol.for('boing2d.tuner');

/**
 * Opens a panel over the running game, in which its recipes can be replayed, scrubbed and edited. Edits apply at once,
 * and are kept in local storage. If this juice has a tuner open already, it returns that one.
 *
 * The panel is in a shadow root, so the page's CSS does not reach it. It needs no `eval` and no inline style or
 * script. A game may see the mouse move over it, and a slider being dragged and let go.
 *
 * Replays:
 *
 * - The last plays of 12 recipes are remembered. A recipe that has not been played takes the last thing that anything
 *   was played on, or else a ball in the middle of the view; with a `stagger`, the last list, or else a row of five
 *   balls.
 * - A list is replayed as a group, over the board as it is now. A `stagger` that its play gave wins over the recipe's.
 *   A combo that is tried in the panel is not saved.
 * - A thing that has died keeps its picture and colours, and is drawn again if the recipe has springs or a flash.
 * - The game's own effects, its random numbers and what the juice drives wait untouched. `emit` steps are never heard,
 *   and scrubbing makes no sound or rumble.
 * - The scrubber counts real seconds, and the bars effect time. They differ only after a `slowMo` step.
 *
 * Edits:
 *
 * - They win over whatever the game defines, loads or uses, earlier or later. `juice.book` stays the game's own.
 * - An unmuted step has its last chance in the undo history, or else the game's own. One end of a range moves the
 *   other only if it ends up past it.
 * - Undo leaves a field that another tab has set since. The first change after following a link saves its recipes,
 *   sets aside yours of the same names, and takes the book out of the address. A file's recipes are saved at once.
 * - Copied code brings no pack for a step that is crossed out. A game that has the packs already keeps its own
 *   `Sound`.
 *
 * The flash reading takes a copy, 160 pixels on its longer side, on the page's background colour, and misses effects
 * beyond the game's box. It rests while a replay is paused, and starts afresh when the canvas changes size. A screen
 * reader is told when a failure starts, and of nothing else.
 */
export function tune(juice: JuiceCore): Tuner {
  if (typeof juice?.recipePlayer?.perform !== 'function')
    reject('tune: juice', juice, 'a Juice, a JuiceCore or what attach returns');
  if (!globalThis.document) throw new TypeError('tune: there is no page here to open a panel in');
  const marked: JuiceCore & { [OPEN]?: Tuner } = juice;
  if (marked[OPEN]) return marked[OPEN];

  const edits = new Edits(juice.recipePlayer.library);
  const takes = new Takes(juice.recipePlayer);
  const transport = new Transport(juice.recipePlayer, takes, edits);
  const panel = new Panel({ juice, edits, takes, transport }, () => tuner.dispose());
  const tuner: Tuner = {
    get recipe() {
      return panel.recipe;
    },
    set recipe(name) {
      panel.recipe = name;
    },
    get active() {
      return marked[OPEN] === tuner;
    },
    dispose() {
      if (!tuner.active) return;
      delete marked[OPEN];
      for (const part of [panel, transport, takes, edits]) part.dispose();
    },
  };
  marked[OPEN] = tuner;
  return tuner;
}
