// What the recipe specs share, in Node and in a page.
import * as boing from 'boing2d';

export const STOCK = 'hit crit kill hurt explode shoot bounce jump land dash pickup levelUp'.split(' ');

const EXPORTS = { ...boing };

/** The exported pack of a stock recipe. */
export const packOf = (name) => EXPORTS[`${name}Recipe`];

/** Options that leave no step of a stock recipe out. */
export const EVERYTHING = { angle: 0.5, text: 25, to: { x: 10, y: 10 } };

/** A recipe of these steps. */
export const only = (...steps) => ({ steps });
