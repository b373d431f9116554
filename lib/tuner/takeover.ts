// The ways in which the tuner takes over a game's stage for a while. None changes what the game has running.
import type { JuiceCore } from '../juice/core.js';
import { restPose } from '../juice/reactions.js';
import type { Stage } from '../juice/stage.js';
import { override, together, type Undo } from './override.js';
import { kindsWith } from './spare.js';

/** Holds the game in a pause. Its stage stands still, and `onFrame` gets the real seconds of each frame. */
export function holdGame(juice: JuiceCore, onFrame: (seconds: number) => void, onReset: () => void): Undo {
  const stage = juice.juiceStage;
  const [update, reset] = [juice.update.bind(juice), stage.reset.bind(stage)];
  return together([
    override(stage.clock, { frozen: true }),
    // This keeps the stage active, so a host with a loop of its own goes on showing it.
    override(stage.schedule, { isActive: () => true }),
    override(stage, {
      isPaused: true,
      advance(seconds) {
        stage.plays = 0;
        onFrame(Number.isFinite(seconds) ? Math.max(seconds, 0) : 0);
        return 0;
      },
      reset() {
        onReset();
        reset();
      },
    }),
    // An overlay counts the game's time apart from its stage's.
    override(juice, { update: (dt) => 0 * update(dt) }),
  ]);
}

/** Has the host show another stage's effects, springs and shake in place of the game's. */
export function showInstead({ juiceStage: stage }: JuiceCore, shown: Stage): Undo {
  return together([
    override(stage, { reactions: shown.reactions, finish: (...all) => shown.finish?.(...all) }),
    override(stage.effects, {
      get showing() {
        return shown.effects.showing;
      },
      draw: (...all) => shown.effects.draw(...all),
    }),
    override(stage.camera, {
      get offset() {
        return shown.camera.offset;
      },
      get resting() {
        return shown.camera.resting;
      },
    }),
  ]);
}

/** Shows the game as it is with no juice. Recipes still run, so the game's listeners hear all that they would. */
export function showDry(juice: JuiceCore): Undo {
  const { juiceStage: stage, recipePlayer: player } = juice;
  return together([
    override(stage, { pose: (_, out) => Object.assign(out, restPose()), finish: undefined }),
    override(stage.effects, { draw() {} }),
    override(stage.camera, { offset: { x: 0, y: 0, r: 0, scale: 1 } }),
    override(stage.clock, { hitStop() {}, slowMo() {} }),
    override(player.library, { kinds: kindsWith(juice, () => () => {}) }),
  ]);
}
