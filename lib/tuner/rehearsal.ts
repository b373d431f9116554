import type { Recipe } from '../juice/core/format.js';
import type { Library } from '../juice/core/library.js';
import type { Player } from '../juice/core/player.js';
import type { JuiceKey } from '../juice/core/reactions.js';
import type { Stage } from '../juice/core/stage.js';
import type { Play, Showing } from '../juice/core/step.js';
import { silhouetteOf, spotOf } from '../juice/steps/likeness.js';
import { boxAt } from '../math/box.js';
import { mapThings, type Take } from './takes.js';

/** Whether a recipe, or one that it plays, acts on the living thing. */
export function followsThing({ steps }: Recipe, library: Library): boolean {
  return steps.some((step) =>
    step.do === 'play'
      ? followsThing(library.find(`${step.name}`), library)
      : library.kinds.get(step.do)?.follows,
  );
}

/** Draws a thing that the game no longer draws, so that springs and a flash have something to show on. */
function showStandIn(play: Play): Showing {
  const picture = play.picture();
  return play.show({
    layer: 'things',
    life: Infinity,
    draw(brush) {
      const { x = 0, y = 0, r = 0, sx = 1, sy = 1, flash = 0, flashColor = 0 } = play.pose() ?? {};
      const spot = spotOf(picture, play, 1, play.x + x, play.y + y);
      const canvas = flash ? silhouetteOf(picture, flashColor, flash) : picture.canvas;
      brush.ink(0, 1);
      brush.image(canvas, { ...spot, w: spot.w * sx, h: spot.h * sy, r });
    },
  });
}

/**
 * `linger` holds the game's last frame, which by now has the board dropped, and may have the last rehearsal on it. It is
 * muted and not removed, so that the other steps keep their seeds.
 */
function withoutLinger(recipe: Recipe): Recipe {
  return {
    ...recipe,
    steps: recipe.steps.map((step) => (step.do === 'linger' ? { ...step, chance: 0 } : step)),
  };
}

/** One recipe played on one take, on a spare stage that the game's host shows in place of its own. */
export class Rehearsal {
  readonly stage: Stage;
  readonly #player: Player;

  /** With `isHeard`, the steps at its very start sound and rumble. */
  constructor(game: Player, recipe: Recipe, take: Take, isHeard: boolean) {
    const { host, world, camera, intensity } = game.stage;
    const player = game.spare();
    const { stage } = player;
    this.#player = player;
    this.stage = stage;
    player.isSilent = !isHeard;
    stage.intensity = intensity;
    const { width, height, roll, snap } = camera;
    Object.assign(stage.camera.resize(width, height), { roll, snap, intensity: camera.intensity });
    stage.camera.noiseSeed = take.noiseSeed;
    // Steps place things by the view as it was last shown, which may have had another rehearsal's shake in it.
    game.stage.showInstead(stage);
    world.aim();

    const needsStandIns = followsThing(recipe, game.library);
    const standIns = new Map<JuiceKey, Showing>();
    stage.onBury = (key) => standIns.get(key)?.cancel();
    const subject = mapThings(take.subject, (one) => {
      const { thing, options, x, y, w, h } = one;
      if (take.living.has(one.key)) {
        // A host that finds things among the game's drawing has to be told of this one again.
        const now = one.centreNow();
        host.sight?.find?.(thing, options, boxAt(now.x, now.y, w, h));
        return one;
      }
      // It gets a key of its own, since a pool may have reused it.
      const gone = { ...one, key: {}, centreNow: () => ({ x, y }) };
      if (gone.shows && needsStandIns) standIns.set(gone.key, showStandIn(player.playAlone(gone)));
      return gone;
    });
    player.perform({
      id: '',
      recipe: withoutLinger(recipe),
      subject,
      strength: take.strength,
      seed: take.seed,
    });
  }

  advance(seconds: number, isHeard: boolean): void {
    this.#player.isSilent = !isHeard;
    this.stage.advance(seconds);
  }

  dispose(): void {
    this.#player.dispose();
  }
}
