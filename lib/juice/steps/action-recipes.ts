// The stock recipes of shooting, running and jumping.
import { StockRecipe } from '../core/pack.js';
import { afterimages } from './afterimages.js';
import { boing } from './boing.js';
import { debris } from './debris.js';
import { dust } from './dust.js';
import { flash } from './flash.js';
import { flyTo } from './fly-to.js';
import { ghost } from './ghost.js';
import { hitStop } from './hit-stop.js';
import { kick } from './kick.js';
import { muzzle } from './muzzle.js';
import { nudge } from './nudge.js';
import { popup } from './popup.js';
import { ring } from './ring.js';
import { screenFlash } from './screen-flash.js';
import { shake } from './shake.js';
import { shatter } from './shatter.js';
import { sparks } from './sparks.js';
import { squash } from './squash.js';
import { stars } from './stars.js';

/** Small and quick enough for ten a second: a flash, a pop and a few sparks. */
export const hitRecipe: StockRecipe = /* @__PURE__ */ new StockRecipe('hit', [flash, boing, nudge, sparks], {
  cooldown: 0.05,
  steps: [
    { do: 'flash', duration: 0.07 },
    { do: 'boing', amount: 0.25 },
    { do: 'nudge', distance: 0.15 },
    { do: 'sparks', count: [5, 6] },
    { do: 'popup', sum: true, optional: true },
    { do: 'sound', name: 'hit', optional: true },
  ],
});

/** A heavy hit: a ring, long sparks, large text, and the lightest stop and shake. */
export const critRecipe: StockRecipe = /* @__PURE__ */ new StockRecipe(
  'crit',
  [flash, boing, squash, nudge, sparks, ring, popup, shake, hitStop],
  {
    cooldown: 0.05,
    steps: [
      { do: 'flash', duration: 0.14 },
      { do: 'boing', amount: 0.45 },
      { do: 'squash', amount: 0.22, aim: true },
      { do: 'nudge', distance: 0.25 },
      { do: 'sparks', count: 7, speed: [14, 24], size: [0.1, 0.15], life: [0.25, 0.42], spread: 2.6 },
      { do: 'ring', reach: 0.7, width: 0.11, at: 0.05 },
      { do: 'popup', size: 0.7 },
      { do: 'shake', amount: 0.38 },
      { do: 'hitStop', duration: 0.05 },
      { do: 'sound', name: 'hit', pitch: 0.7, volume: 1.4, optional: true },
      { do: 'rumble', amount: 0.3, duration: 0.1, optional: true },
      { do: 'rgbSplit', distance: 0.05, keepGrey: true, optional: true },
    ],
  },
);

/** A ghost, shards, debris and sparks. The game may drop or reuse the thing at once. */
export const killRecipe: StockRecipe = /* @__PURE__ */ new StockRecipe(
  'kill',
  [ghost, shatter, debris, sparks, popup, shake, hitStop],
  {
    steps: [
      { do: 'ghost', life: 0.17 },
      { do: 'shatter' },
      { do: 'debris', count: 7 },
      { do: 'sparks', count: 7, speed: [10, 18], size: [0.08, 0.13], life: [0.22, 0.4], spread: 6.28 },
      { do: 'popup' },
      { do: 'shake', amount: 0.45 },
      { do: 'hitStop', duration: 0.066 },
      { do: 'sound', name: 'explode', pitch: 1.7, volume: 0.6, optional: true },
      { do: 'rumble', amount: 0.4, duration: 0.12, optional: true },
    ],
  },
);

/** The player is hurt: a blink of the thing and the view, in red unless the game is all greys. */
export const hurtRecipe: StockRecipe = /* @__PURE__ */ new StockRecipe(
  'hurt',
  [flash, squash, nudge, debris, popup, screenFlash, shake, hitStop],
  {
    cooldown: 0.2,
    steps: [
      { do: 'flash', color: '#ff3b4d', keepGrey: true, duration: 0.16 },
      { do: 'flash', color: '#ff3b4d', keepGrey: true, amount: 0.6, duration: 0.12, at: 0.34 },
      { do: 'squash', amount: 0.35, aim: true },
      { do: 'nudge', distance: 0.5 },
      { do: 'debris', count: 9, speed: [6, 13], at: 0.05 },
      { do: 'popup', size: 0.7 },
      { do: 'screenFlash', color: '#ff3b4d', keepGrey: true, alpha: 0.2, duration: 0.2 },
      { do: 'shake', amount: 0.58 },
      { do: 'hitStop', duration: 0.1 },
      { do: 'sound', name: 'hurt', optional: true },
      { do: 'rumble', amount: 0.7, duration: 0.2, optional: true },
      { do: 'vignette', color: '#ff3b4d', keepGrey: true, alpha: 0.4, optional: true },
      { do: 'rgbSplit', keepGrey: true, optional: true },
    ],
  },
);

/** The thing blows up, with fire, smoke, a ring, and the hardest stop and shake. */
export const explodeRecipe: StockRecipe = /* @__PURE__ */ new StockRecipe(
  'explode',
  [ghost, dust, shatter, ring, sparks, debris, popup, screenFlash, shake, hitStop],
  {
    steps: [
      { do: 'ghost', life: 0.08, swell: 1 },
      {
        do: 'dust',
        around: true,
        hot: true,
        count: 16,
        speed: [1, 11],
        size: [0.7, 1.5],
        life: [0.5, 0.95],
      },
      { do: 'shatter', pieces: 9, speed: [8, 16] },
      { do: 'ring', reach: 3, width: 0.3, life: 0.3, color: '#ffcf5c', keepGrey: true, at: 0.03 },
      { do: 'sparks', count: 18, speed: [14, 32], size: [0.1, 0.2], life: [0.3, 0.6], spread: 6.28 },
      { do: 'debris', count: 14, speed: [6, 18], life: [0.5, 0.9] },
      { do: 'popup', size: 0.7 },
      { do: 'screenFlash', color: '#fff', alpha: 0.3, duration: 0.08 },
      { do: 'shake', amount: 0.78 },
      { do: 'hitStop', duration: 0.133 },
      { do: 'sound', name: 'explode', optional: true },
      { do: 'rumble', amount: 1, duration: 0.3, optional: true },
      { do: 'shockwave', optional: true },
    ],
  },
);

/** A muzzle flash and a recoil. With no angle, the shot goes up. */
export const shootRecipe: StockRecipe = /* @__PURE__ */ new StockRecipe(
  'shoot',
  [nudge, squash, muzzle, sparks, kick],
  {
    steps: [
      { do: 'nudge', distance: -0.25 },
      { do: 'squash', amount: 0.25, aim: true },
      { do: 'muzzle' },
      {
        do: 'sparks',
        count: 3,
        angle: -1.57,
        spread: 0.9,
        speed: [10, 18],
        size: 0.09,
        life: 0.16,
        at: 0.03,
      },
      { do: 'kick', distance: -0.1, duration: 0.15 },
      { do: 'sound', name: 'shoot', optional: true },
    ],
  },
);

/** Flattened against whatever it met, which lies along the angle. */
export const bounceRecipe: StockRecipe = /* @__PURE__ */ new StockRecipe('bounce', [squash, ring], {
  cooldown: 0.03,
  steps: [
    { do: 'squash', amount: 0.45, aim: true, anchorY: 1 },
    { do: 'ring', reach: 0.55, width: 0.11, life: 0.22, at: 0.02 },
    { do: 'sound', name: 'bounce', optional: true },
  ],
});

/** Stretched tall from its feet, over a puff of dust. */
export const jumpRecipe: StockRecipe = /* @__PURE__ */ new StockRecipe('jump', [squash, dust], {
  steps: [
    { do: 'squash', amount: -0.4, anchorY: 1 },
    { do: 'dust', count: 10, speed: [0, 9], gravity: -8 },
    { do: 'sound', name: 'jump', optional: true },
  ],
});

/** Squashed on to its feet, with dust to both sides. */
export const landRecipe: StockRecipe = /* @__PURE__ */ new StockRecipe('land', [squash, dust, kick], {
  steps: [
    { do: 'squash', amount: 0.5, anchorY: 1 },
    { do: 'dust', count: 14, speed: [2, 14] },
    { do: 'kick', distance: 0.08, minStrength: 1.5 },
    { do: 'sound', name: 'land', optional: true },
  ],
});

/** Stretched along the angle, with afterimages and streaks behind it. */
export const dashRecipe: StockRecipe = /* @__PURE__ */ new StockRecipe(
  'dash',
  [afterimages, squash, sparks, kick],
  {
    steps: [
      { do: 'afterimages' },
      { do: 'squash', amount: -0.45, aim: true },
      { do: 'sparks', count: 5, turn: 3.14, spread: 1.2, speed: [5, 12], size: [0.06, 0.1] },
      { do: 'kick', distance: 0.12 },
      { do: 'sound', name: 'shoot', pitch: 0.55, optional: true },
      { do: 'rumble', amount: 0.35, duration: 0.1, optional: true },
      { do: 'shockwave', reach: 2.5, width: 1.2, amount: 0.55, life: 0.4, optional: true },
    ],
  },
);

/** A glint where it was, and a flight to `to`. */
export const pickupRecipe: StockRecipe = /* @__PURE__ */ new StockRecipe(
  'pickup',
  [flyTo, ring, stars, sparks, popup],
  {
    steps: [
      { do: 'flyTo' },
      { do: 'ring', reach: 0.35, life: 0.22 },
      { do: 'stars', count: 5, distance: 0.9, life: 0.45, at: 0.03 },
      { do: 'sparks', count: 4, speed: [8, 9], life: 0.25, spread: 6.28, at: 0.12 },
      { do: 'popup', sum: true, at: 0.16 },
      { do: 'sound', name: 'coin', optional: true },
    ],
  },
);

/** Two rings, rising stars and a fountain. */
export const levelUpRecipe: StockRecipe = /* @__PURE__ */ new StockRecipe(
  'levelUp',
  [flash, boing, ring, stars, sparks, popup],
  {
    steps: [
      { do: 'flash', duration: 0.2 },
      { do: 'boing', amount: 0.5 },
      { do: 'ring', reach: 1.1, width: 0.13, life: 0.2, repeat: 1, every: 0.07 },
      { do: 'stars', count: 9, distance: 1.1, rise: 1, size: [0.35, 0.7], life: 0.9, at: 0.08 },
      {
        do: 'sparks',
        count: 10,
        angle: -1.57,
        spread: 4.4,
        speed: [8, 16],
        size: [0.08, 0.13],
        life: [0.35, 0.6],
        gravity: 8,
        at: 0.14,
      },
      { do: 'popup', size: 0.7, life: 1.3, at: 0.26 },
      { do: 'sound', name: 'powerUp', optional: true },
    ],
  },
);
