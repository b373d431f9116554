// The stock recipes of boards, cards, quizzes and rewards.
import { StockRecipe } from '../core/pack.js';
import { boing } from './boing.js';
import { confetti } from './confetti.js';
import { cross } from './cross.js';
import { debris } from './debris.js';
import { dust } from './dust.js';
import { flash } from './flash.js';
import { ghost } from './ghost.js';
import { grow } from './grow.js';
import { halo } from './halo.js';
import { hitStop } from './hit-stop.js';
import { linger } from './linger.js';
import { nudge } from './nudge.js';
import { popup } from './popup.js';
import { ring } from './ring.js';
import { shake } from './shake.js';
import { sparks } from './sparks.js';
import { spin } from './spin.js';
import { squash } from './squash.js';
import { stars } from './stars.js';
import { wiggle } from './wiggle.js';

/** It grows from nothing, a little too far, among a few stars. */
export const appearRecipe: StockRecipe = /* @__PURE__ */ new StockRecipe('appear', [grow, stars, popup], {
  stagger: 0.04,
  steps: [
    { do: 'grow' },
    { do: 'stars', count: 5, distance: 0.45, at: 0.07 },
    { do: 'popup', at: 0.1 },
    { do: 'sound', name: 'appear', optional: true },
  ],
});

/** It swells and shrinks away in a puff. The game may drop or reuse the thing at once. */
export const vanishRecipe: StockRecipe = /* @__PURE__ */ new StockRecipe('vanish', [ghost, dust, popup], {
  stagger: 0.04,
  steps: [
    { do: 'ghost', plain: true, life: 0.24, swell: 0.2 },
    { do: 'dust', around: true, count: 7, speed: [2, 5], size: [0.3, 0.5], life: [0.3, 0.45], at: 0.12 },
    { do: 'popup' },
    { do: 'sound', name: 'vanish', optional: true },
  ],
});

/** A small hop, with a line around it. */
export const selectRecipe: StockRecipe = /* @__PURE__ */ new StockRecipe('select', [boing, nudge, halo], {
  cooldown: 0.05,
  steps: [
    { do: 'boing', amount: 0.16 },
    { do: 'nudge', distance: 0.12, angle: -1.57 },
    { do: 'halo' },
    { do: 'sound', name: 'select', optional: true },
  ],
});

/** It counts: a pop with a twist, stars and its points. Made for `combo`, with which it gains a shake, a ring and sparks. */
export const scoreRecipe: StockRecipe = /* @__PURE__ */ new StockRecipe(
  'score',
  [flash, boing, spin, stars, ring, sparks, popup, shake],
  {
    stagger: 0.08,
    steps: [
      { do: 'flash', amount: 0.3, duration: 0.12 },
      { do: 'boing', amount: 0.28 },
      { do: 'spin', amount: 0.14 },
      { do: 'stars', count: 6, distance: 0.7 },
      { do: 'ring', reach: 0.6, width: 0.1, at: 0.04, minStrength: 1.6 },
      { do: 'sparks', count: 8, speed: [9, 16], life: [0.25, 0.4], spread: 6.28, minStrength: 2 },
      { do: 'popup', size: 0.55 },
      { do: 'shake', amount: 0.26, minStrength: 1.3 },
      { do: 'sound', name: 'score', optional: true },
    ],
  },
);

/** A row or a match goes: each thing lights up and pops in turn, and only then does the board drop. The game may drop them at once. */
export const clearRecipe: StockRecipe = /* @__PURE__ */ new StockRecipe(
  'clear',
  [hitStop, linger, ghost, debris, stars, popup, shake],
  {
    stagger: 0.012,
    steps: [
      { do: 'hitStop', duration: 0.24 },
      { do: 'linger' },
      { do: 'ghost', life: 0.16, swell: 0.22 },
      {
        do: 'debris',
        count: 7,
        speed: [3, 5.5],
        size: [0.24, 0.36],
        life: [0.28, 0.38],
        gravity: 4,
        at: 0.07,
      },
      { do: 'stars', count: 3, distance: 1.1, size: [0.4, 0.65], life: 0.36, at: 0.09 },
      { do: 'popup', size: 0.55, at: 0.1 },
      { do: 'shake', amount: 0.34, at: 0.2 },
      { do: 'sound', name: 'clear', optional: true },
      { do: 'rumble', amount: 0.3, duration: 0.12, optional: true },
    ],
  },
);

/** It shakes its head, inside a line and beside an X, which are red unless the game is all greys. */
export const wrongRecipe: StockRecipe = /* @__PURE__ */ new StockRecipe(
  'wrong',
  [wiggle, halo, cross, popup],
  {
    cooldown: 0.1,
    steps: [
      { do: 'wiggle' },
      { do: 'halo', color: '#ff3b4d', keepGrey: true, width: 0.06, life: 0.45 },
      { do: 'cross', color: '#ff3b4d', keepGrey: true },
      { do: 'popup', color: '#ff5a69', keepGrey: true },
      { do: 'sound', name: 'wrong', optional: true },
      { do: 'rumble', amount: 0.25, duration: 0.12, optional: true },
    ],
  },
);

/** A breath in, a green glow and rising plus signs. */
export const healRecipe: StockRecipe = /* @__PURE__ */ new StockRecipe(
  'heal',
  [flash, halo, squash, stars, popup],
  {
    cooldown: 0.1,
    steps: [
      { do: 'flash', color: '#e2ffec', keepGrey: true, amount: 0.22, duration: 0.3 },
      { do: 'halo', color: '#3ddc84', keepGrey: true, width: 0.06, life: 0.55 },
      { do: 'squash', amount: -0.16, anchorY: 1 },
      {
        do: 'stars',
        plus: true,
        color: '#3ddc84',
        keepGrey: true,
        count: 7,
        distance: 0.2,
        rise: 1.2,
        size: [0.24, 0.4],
        life: 0.85,
      },
      { do: 'popup', color: '#5df09c', keepGrey: true, size: 0.55, sum: true },
      { do: 'sound', name: 'heal', optional: true },
    ],
  },
);

/** Confetti, stars, a leap and large text. */
export const winRecipe: StockRecipe = /* @__PURE__ */ new StockRecipe(
  'win',
  [flash, boing, nudge, stars, confetti, popup],
  {
    stagger: 0.07,
    steps: [
      { do: 'flash', amount: 0.3, duration: 0.16 },
      { do: 'boing', amount: 0.45 },
      { do: 'nudge', distance: 0.3, angle: -1.57 },
      { do: 'stars', count: 8, distance: 1.1, size: [0.35, 0.65], life: 0.7 },
      { do: 'confetti', count: 20, size: [0.13, 0.24], repeat: 2, every: 0.07 },
      { do: 'popup', size: 0.85, life: 1.6, at: 0.16 },
      { do: 'sound', name: 'win', optional: true },
      { do: 'rumble', amount: 0.5, duration: 0.25, optional: true },
    ],
  },
);
