import { Patches } from '../../../page/patches.js';
import type { ArcadeWorld, MatterWorld, Systems } from './engine.js';

/** Arcade's rate is raised no further than this many times, so that a crawl does not cost more steps than it shows. */
const MOST_RAISED = 64;

/** Runs one scene at a `speed`. It is not `scene.pause`, which would let go of the keys that are held. */
export class SceneTime {
  /** For this frame. At 0 the scene is not stepped at all, so that a stop leaves no trace in the game's state. */
  speed = 1;
  readonly #sys: Systems;
  readonly #patches = new Patches();
  /** The milliseconds by which the scene's time is behind the game's. */
  #behind = 0;
  #arcade: { world: ArcadeWorld; usual: number; raised: number } | undefined;

  constructor(sys: Systems) {
    this.#sys = sys;
    this.#patches.replace<Systems['step']>(sys, 'step', (real) => (time, delta) => {
      const { speed } = this;
      this.#behind += delta * (1 - speed);
      // Tweens time themselves, and would make up for the stop.
      if (!speed) return void sys.tweens?.getDelta();
      this.#paceArcade(speed);
      const restore = speed === 1 ? undefined : slowMatter(sys.matterPhysics?.world, speed, delta);
      try {
        real.call(sys, time - this.#behind, delta * speed);
      } finally {
        restore?.();
      }
    });
    const { tweens } = sys;
    if (tweens) {
      this.#patches.replace<(...all: unknown[]) => number>(
        tweens,
        'getDelta',
        (real) =>
          (...all) =>
            real.apply(tweens, all) * this.speed,
      );
    }
  }

  /** Has the scene drawn. A camera follows as it draws, so in a stop it must be held too. */
  draw(render: () => void): void {
    const held = this.speed ? [] : this.#sys.cameras.cameras;
    const lerps = held.map(({ lerp }) => ({ lerp, x: lerp.x, y: lerp.y }));
    for (const { lerp } of lerps) lerp.x = lerp.y = 0;
    try {
      render();
    } finally {
      for (const { lerp, x, y } of lerps) Object.assign(lerp, { x, y });
    }
  }

  dispose(): void {
    this.speed = 1;
    this.#paceArcade(1);
    this.#patches.undo();
  }

  /** At its usual rate, Arcade would step in only some frames of slow motion, and judder. */
  #paceArcade(speed: number): void {
    const last = this.#arcade;
    // A rate that the game has set since then stands.
    if (last && last.world.fps === last.raised) last.world.setFPS(last.usual);
    this.#arcade = undefined;
    const world = this.#sys.arcadePhysics?.world;
    if (!world || speed >= 1) return;
    this.#arcade = { world, usual: world.fps, raised: world.fps * Math.min(1 / speed, MOST_RAISED) };
    world.setFPS(this.#arcade.raised);
  }
}

/** Has Matter step as often as ever, but less far, and returns what undoes that. */
function slowMatter(
  world: MatterWorld | null | undefined,
  speed: number,
  delta: number,
): (() => void) | undefined {
  if (!world) return undefined;
  const { runner, engine } = world;
  const { timing } = engine;
  const usual = timing.timeScale;
  if (runner.timeLastTick) runner.timeLastTick -= delta * (1 - speed);
  timing.timeScale = usual * speed;
  return () => {
    if (timing.timeScale === usual * speed) timing.timeScale = usual;
  };
}
