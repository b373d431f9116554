import { RecipePack } from '../core/pack.js';
import {
  bounceRecipe,
  critRecipe,
  dashRecipe,
  explodeRecipe,
  hitRecipe,
  hurtRecipe,
  jumpRecipe,
  killRecipe,
  landRecipe,
  levelUpRecipe,
  pickupRecipe,
  shootRecipe,
} from './action-recipes.js';
import { afterimages } from './afterimages.js';
import {
  appearRecipe,
  clearRecipe,
  healRecipe,
  scoreRecipe,
  selectRecipe,
  vanishRecipe,
  winRecipe,
  wrongRecipe,
} from './board-recipes.js';
import { boing } from './boing.js';
import { burst } from './burst.js';
import { confetti } from './confetti.js';
import { cross } from './cross.js';
import { debris } from './debris.js';
import { dust } from './dust.js';
import { emit } from './emit.js';
import { flash } from './flash.js';
import { flyTo } from './fly-to.js';
import { ghost } from './ghost.js';
import { grow } from './grow.js';
import { halo } from './halo.js';
import { hitStop } from './hit-stop.js';
import { kick } from './kick.js';
import { linger } from './linger.js';
import { muzzle } from './muzzle.js';
import { nudge } from './nudge.js';
import { play } from './play-other.js';
import { popup } from './popup.js';
import { ring } from './ring.js';
import { screenFlash } from './screen-flash.js';
import { shake } from './shake.js';
import { shatter } from './shatter.js';
import { slowMo } from './slow-mo.js';
import { sparks } from './sparks.js';
import { spin } from './spin.js';
import { squash } from './squash.js';
import { stars } from './stars.js';
import { wiggle } from './wiggle.js';
import { zoom } from './zoom.js';

// biome-ignore format: a list
const KINDS = [
  boing, squash, nudge, spin, wiggle, grow, flash, halo, afterimages, ghost, shatter, flyTo,
  sparks, debris, dust, stars, confetti, burst, muzzle, ring, cross, popup,
  shake, kick, zoom, screenFlash, hitStop, slowMo, linger, play, emit,
];

/** Every kind of step but those of sound, rumble and the screen, which no game gets unasked. */
export const stockSteps: RecipePack = /* @__PURE__ */ new RecipePack(KINDS);

// biome-ignore format: a list
/** All twenty stock recipes, with the kinds that they need. */
export const stockRecipes: RecipePack = /* @__PURE__ */ joined([
  hitRecipe, critRecipe, killRecipe, hurtRecipe, explodeRecipe, shootRecipe,
  bounceRecipe, jumpRecipe, landRecipe, dashRecipe, pickupRecipe, levelUpRecipe,
  appearRecipe, vanishRecipe, selectRecipe, scoreRecipe, clearRecipe, wrongRecipe, healRecipe, winRecipe,
]);

function joined(packs: RecipePack[]): RecipePack {
  return new RecipePack(
    packs.flatMap(({ kinds }) => kinds),
    Object.assign({}, ...packs.map(({ recipes }) => recipes)),
  );
}
