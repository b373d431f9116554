import type { JuiceCore } from '../juice/juice-core.js';
import { reject } from '../math/check.js';
import { Edits } from './edits.js';
import { Panel } from './panel/panel.js';
import { Takes } from './takes.js';
import { Transport } from './transport.js';

/** An open tuner. */
export interface Tuner {
  /** The name of the recipe that the panel shows. Set it to open another, which stays open whatever the game plays. */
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
