import type { Brush } from '../../../effects/brush.js';
import { Affine } from '../../../math/affine.js';
import type { Color } from '../../../math/color.js';
import { warnOnce } from '../../../math/warn.js';
import type { Host } from '../../core/host.js';
import { type JuiceKey, poseTransform, restPose } from '../../core/reactions.js';
import { type JuiceOptions, Stage } from '../../core/stage.js';
import { type LayerState, Layers } from './layers.js';

/** An effect that has been drawn this often before the first `update` is not going to get one. */
const STUCK_DRAWS = 30;
const DEEPEST = 1024;

/**
 * A host that changes the transform and flash that the game draws with. A subclass supplies those and a brush. The
 * game's own loop drives it, through `update`, `begin` and `end`.
 */
export abstract class DrawingHost implements Host, LayerState {
  readonly stage: Stage;
  readonly #layers: Layers;
  readonly #pose = restPose();
  readonly #transform = new Affine();
  #begun = false;
  #resetsAtBegin = 0;
  #updated = false;
  #drawsBeforeUpdate = 0;

  constructor(options: JuiceOptions) {
    this.stage = new Stage(this, options);
    this.#layers = new Layers(this, this.stage.world.rest);
    // At once, so that not even the first burst changes the recipes that follow it.
    this.stage.burstRoll();
  }

  abstract readonly width: number;
  abstract readonly height: number;
  abstract readonly resets: number;
  abstract readonly flash: number;
  abstract readonly flashColor: Color;
  abstract setFlash(flash: number, color: Color): void;
  abstract readTransform(out: Affine): Affine;
  abstract setTransform(transform: Affine): void;
  /** Calls `draw` with a brush in its default state, and afterwards leaves the game's state as it was. */
  protected abstract paint(draw: (brush: Brush) => void): void;
  /** Has the stage rework the finished picture, and then draw its `screen` layer. No transform is in force. */
  protected abstract coverScreen(brush: Brush): void;

  update(dt: number | undefined): number {
    this.#updated = true;
    this.#unwind();
    this.#layers.nextFrame();
    return this.stage.advance(dt ?? this.stage.clock.readTimestamp(performance.now()));
  }

  begin(): void {
    const { world } = this.stage;
    this.#unwind();
    world.measure();
    this.#layers.open(world.aim());
    this.#begun = true;
    this.#resetsAtBegin = this.resets;
  }

  end(): void {
    const { drawings, camera } = this.stage;
    if (this.#begun && this.#resetsAtBegin !== this.resets) {
      warnOnce(
        'Juice.begin:',
        'its shake was dropped by g.begin() or g.end(); call begin and end between those two',
      );
    }
    if (!this.#updated && (drawings.active || camera.trauma)) noticeStuck(++this.#drawsBeforeUpdate);
    this.#drawEffects();
  }

  push(key: JuiceKey, cx: number, cy: number): void {
    if (this.#layers.depth >= DEEPEST)
      throw new RangeError(`Juice.push: over ${DEEPEST} deep; a pop is missing`);
    const pose = this.stage.poseOf(key, this.#pose);
    if (!pose) {
      this.#layers.open();
      return;
    }
    const stuck = !this.#updated && this.stage.reactions.get(key);
    if (stuck) noticeStuck(++stuck.draws);
    this.#layers.open(poseTransform(pose, cx, cy, this.#transform), pose.flash, pose.flashColor);
  }

  pop(): void {
    const { depth } = this.#layers;
    if (depth <= (this.#begun ? 1 : 0)) {
      throw new RangeError('Juice.pop: nothing is pushed; give each pop a push before it');
    }
    this.#layers.closeTo(depth - 1);
  }

  dispose(): void {
    this.#unwind();
  }

  /** Draws the effects in the world, shaken if `begin` was called, and then those over the view. */
  #drawEffects(): void {
    const { stage } = this;
    const { world, shown } = stage;
    const shaken = this.#begun;
    this.#unwind();
    if (!shown?.drawings.active) return;
    if (!shaken) world.measure();
    this.paint((brush) => {
      this.setTransform(world.shown.copy(shaken ? world.toView() : world.base));
      stage.draw('world', brush);
      this.setTransform(world.shown.copy(new Affine()));
      stage.draw('view', brush);
      if (shown.drawings.coversScreen) this.coverScreen(brush);
    });
  }

  /** Undoes whatever is open, as after a frame that threw. */
  #unwind(): void {
    this.#layers.closeTo(0);
    this.#begun = false;
  }
}

function noticeStuck(draws: number): void {
  if (draws !== STUCK_DRAWS) return;
  warnOnce('Juice.update', 'has never been called, so effects stand still; call it once a frame');
}
