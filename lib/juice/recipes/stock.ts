import { RecipePack } from './pack.js';
import { afterimages } from './steps/afterimages.js';
import { boing } from './steps/boing.js';
import { debris } from './steps/debris.js';
import { dust } from './steps/dust.js';
import { emit } from './steps/emit.js';
import { flash } from './steps/flash.js';
import { flyTo } from './steps/fly-to.js';
import { ghost } from './steps/ghost.js';
import { hitStop } from './steps/hit-stop.js';
import { kick } from './steps/kick.js';
import { muzzle } from './steps/muzzle.js';
import { nudge } from './steps/nudge.js';
import { play } from './steps/play-other.js';
import { popup } from './steps/popup.js';
import { ring } from './steps/ring.js';
import { screenFlash } from './steps/screen-flash.js';
import { shake } from './steps/shake.js';
import { shatter } from './steps/shatter.js';
import { slowMo } from './steps/slow-mo.js';
import { sparks } from './steps/sparks.js';
import { spin } from './steps/spin.js';
import { squash } from './steps/squash.js';
import { zoom } from './steps/zoom.js';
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
} from './stock-recipes.js';

// biome-ignore format: a list
const KINDS = [
  boing, squash, nudge, spin, flash, afterimages, ghost, shatter, flyTo,
  sparks, debris, dust, muzzle, ring, popup,
  shake, kick, zoom, screenFlash, hitStop, slowMo, play, emit,
];

/** Every kind of step but those of sound, rumble and the screen, which no game gets unasked. */
export const stockSteps: RecipePack = /* @__PURE__ */ new RecipePack(KINDS);

// biome-ignore format: a list
/** All twelve stock recipes, with the kinds that they need. */
export const stockRecipes: RecipePack = /* @__PURE__ */ joined([
  hitRecipe, critRecipe, killRecipe, hurtRecipe, explodeRecipe, shootRecipe,
  bounceRecipe, jumpRecipe, landRecipe, dashRecipe, pickupRecipe, levelUpRecipe,
]);

function joined(packs: RecipePack[]): RecipePack {
  return new RecipePack(
    packs.flatMap(({ kinds }) => kinds),
    Object.assign({}, ...packs.map(({ recipes }) => recipes)),
  );
}
