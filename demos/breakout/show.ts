import { Clock, type Graphics, Random, TweenPool } from 'boing2d';
import { palette } from '../shared/palette.js';
import { comfort } from '../shared/reduced-motion.js';
import { Arena } from './effects/arena.js';
import { Balls } from './effects/balls.js';
import { Bricks } from './effects/bricks.js';
import { Bursts } from './effects/bursts.js';
import { Paddle } from './effects/paddle.js';
import type { Part, Stage } from './effects/part.js';
import { Shake } from './effects/shake.js';
import { Sounds } from './effects/sounds.js';
import { Status } from './effects/status.js';
import { type Game, STEP } from './rules.js';
import type { Settings } from './settings.js';

/** Runs a game, tells the effects what happens in it, and draws them. */
export class Show implements Stage {
  readonly tweens = new TweenPool();
  readonly random = new Random(1);
  readonly comfort = comfort;
  readonly arena = new Arena(this);
  readonly bricks = new Bricks(this);
  readonly balls = new Balls(this);
  readonly paddle = new Paddle(this);
  readonly bursts = new Bursts(this);
  readonly shake = new Shake(this);
  readonly status = new Status(this);
  readonly sounds = new Sounds(this);
  /** From back to front. */
  readonly #world: Part[] = [this.arena, this.bricks, this.balls, this.paddle, this.bursts];
  readonly #parts: Part[] = [...this.#world, this.shake, this.status, this.sounds];
  readonly #clock = new Clock();
  #unspent = 0;
  #lastStop = 0;

  constructor(
    readonly game: Game,
    readonly on: Settings,
  ) {
    const clock = this.#clock;
    game.listener = (event) => {
      for (const part of this.#parts) part.react(event);
      // Stops in quick succession would feel like a slow machine.
      if (event.type !== 'brick' || clock.time - this.#lastStop < 0.12) return;
      clock.hitStop(on.hitStop);
      this.#lastStop = clock.time;
    };
  }

  /** Plays the entrances again, and leaves the game as it is. */
  encore(): void {
    for (const part of [this.arena, this.bricks, this.paddle, this.status]) part.enter();
  }

  /** The game takes fixed steps, so no effect can change it. Effects carry on through a hit-stop. */
  update(realDt: number): void {
    this.#clock.timeScale = this.on.timeScale;
    this.#unspent += this.#clock.advance(realDt);
    for (; this.#unspent >= STEP; this.#unspent -= STEP) this.game.update();
    const dt = realDt * this.on.timeScale;
    for (const part of this.#parts) part.update?.(dt);
    this.tweens.update(dt);
  }

  draw(g: Graphics): void {
    g.begin(this.on.colour ? palette.ground : '#000');
    this.shake.camera.push(g);
    for (const part of this.#world) part.draw?.(g);
    this.shake.camera.pop(g);
    this.status.draw(g);
    g.end();
  }
}
