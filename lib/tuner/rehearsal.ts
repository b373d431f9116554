import type { Recipe } from '../juice/core/format.js';
import type { Library } from '../juice/core/library.js';
import type { Player } from '../juice/core/player.js';
import type { Stage } from '../juice/core/stage.js';
import type { Play } from '../juice/core/step.js';
import { silhouetteOf, spotOf } from '../juice/steps/likeness.js';
import { boxAt } from '../math/box.js';
import type { Take } from './takes.js';

/** Whether a recipe, or one that it plays, acts on the living thing. */
export function followsThing({ steps }: Recipe, library: Library): boolean {
  return steps.some((step) =>
    step.do === 'play'
      ? followsThing(library.find(`${step.name}`), library)
      : library.kinds.get(step.do)?.follows,
  );
}

/** Draws a thing that the game no longer draws, so that springs and a flash have something to show on. */
function showStandIn(play: Play, stage: Stage): void {
  const picture = play.picture();
  stage.onBury = play.show({
    layer: 'things',
    life: Infinity,
    draw(brush) {
      const { x = 0, y = 0, r = 0, sx = 1, sy = 1, flash = 0, flashColor = 0 } = play.pose() ?? {};
      const spot = spotOf(picture, play, 1, play.x + x, play.y + y);
      const canvas = flash ? silhouetteOf(picture, flashColor, flash) : picture.canvas;
      brush.ink(0, 1);
      brush.image(canvas, { ...spot, w: spot.w * sx, h: spot.h * sy, r });
    },
  }).cancel;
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

    let { subject } = take;
    const { thing, options, x, y, w, h } = subject;
    if (take.isGone) {
      // It gets a key of its own, since a pool may have reused it.
      subject = { ...subject, key: {}, centreNow: () => ({ x, y }) };
      if (subject.shows && followsThing(recipe, game.library)) showStandIn(player.playAlone(subject), stage);
    } else {
      // A host that finds things among the game's drawing has to be told of this one again.
      const now = subject.centreNow();
      host.sight?.find?.(thing, options, boxAt(now.x, now.y, w, h));
    }
    player.perform({ id: '', recipe, subject, strength: take.strength, seed: take.seed });
  }

  advance(seconds: number, isHeard: boolean): void {
    this.#player.isSilent = !isHeard;
    this.stage.advance(seconds);
  }

  dispose(): void {
    this.#player.dispose();
  }
}
