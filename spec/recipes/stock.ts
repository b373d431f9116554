// What the recipe specs share, in Node and in a page.
import * as boing from 'boing2d';

export const STOCK = [
  ...'hit crit kill hurt explode shoot bounce jump land dash pickup levelUp'.split(' '),
  ...'appear vanish select score clear wrong heal win'.split(' '),
];

/** The options of five plays that rise, by name. */
export const RUNS = {
  'combo 1 to 5': [1, 2, 3, 4, 5].map((combo) => ({ combo })),
  'strength 1 to 3': [1, 1.5, 2, 2.5, 3].map((strength) => ({ strength })),
  'strength 1 to 5': [1, 2, 3, 4, 5].map((strength) => ({ strength })),
};

const EXPORTS = { ...boing };

/** The exported pack of a stock recipe. */
export const packOf = (name) => EXPORTS[`${name}Recipe`];

/** Options that leave no step of a stock recipe out. */
export const EVERYTHING = { angle: 0.5, text: 25, to: { x: 10, y: 10 } };

/** A recipe of these steps. */
export const only = (...steps) => ({ steps });
