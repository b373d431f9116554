import type { Brush } from '../../effects/brush.js';
import type { Matrix } from '../../math/affine.js';
import { checkObject, reject } from '../../math/check.js';
import { checkName } from '../../math/spelling.js';
import { checkKey, type JuiceKey, type Pose, restPose } from '../core/reactions.js';
import type { Stage } from '../core/stage.js';
import { warnOfReworks } from './engine/warnings.js';

/** What a host of your own shows, and how it moves that on. */
export interface HostStage {
  /** Whether there is anything to show in this frame. */
  readonly hasEffects: boolean;
  /** Whether `advance` must go on being called. Once it is false, a host may sleep until its `wake`. */
  readonly needsFrames: boolean;
  /** Takes real seconds, and returns game seconds: fewer in slow motion, none in a hit-stop. */
  advance(dt: number): number;
  /** The transform from the world to the view for this frame, with the shake and zoom. Call it before drawing. */
  aim(): Matrix;
  /** The things that move or flash. */
  posed(): Iterable<JuiceKey>;
  /** How a thing is displaced about its centre, or nothing if it is at rest. The next call writes over the result. */
  poseOf(key: JuiceKey): Pose | undefined;
  /** Draws what is in the air: the `world` under the transform from `aim`, and then the `view` under none. */
  draw(layer: 'world' | 'view', brush: Brush): void;
}

const BRUSH_CALLS = ['ink', 'rect', 'ring', 'chip', 'image'] as const;

/** @internal The public face of a stage, which is made after its host and so is asked for late. */
export function faceOf(stage: () => Stage): HostStage {
  const pose = restPose();
  return {
    get hasEffects() {
      return stage().hasEffects;
    },
    get needsFrames() {
      return stage().needsFrames;
    },
    advance: (dt) => stage().advance(dt),
    aim() {
      const { world } = stage();
      world.measure();
      const { a, b, c, d, e, f } = world.shown.copy(world.base).multiply(world.aim());
      return { a, b, c, d, e, f };
    },
    posed: () => stage().shown?.reactions.keys() ?? [],
    poseOf: (key) => stage().poseOf(checkKey('poseOf', key), pose),
    draw(layer, brush) {
      checkName('HostStage.draw: layer', layer, ['world', 'view']);
      checkObject('HostStage.draw: brush', brush);
      for (const name of BRUSH_CALLS)
        if (typeof brush[name] !== 'function')
          reject(`HostStage.draw: brush.${name}`, brush[name], 'a function');
      warnOfReworks(stage(), 'a host of your own');
      stage().thenThrow(() => {
        stage().draw(layer, brush);
        if (layer === 'view') stage().draw('screen', brush);
      });
    },
  };
}
