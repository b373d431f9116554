// The game, with no look: it runs in Node, and a seed and the same input give the same game.
import { type Box, type BoxHit, bounceOffBox, boxAt, Random, TimerPool } from 'boing2d';
import { levels } from './levels.js';

/** Seconds for each `Game.update`. */
export const STEP = 1 / 240;
export const BRICK = { width: 72, height: 32 };
export const PADDLE = { width: 136, height: 28 };
export const BALL_RADIUS = 11;
export const WALL = 20;
export const CEILING = 76;
export const LIVES = 3;

const ROWS = 6;
const PADDLE_SPEED = 4200;
/** The widest angle from upright at which the paddle returns the ball. */
const WIDEST = 1.05;

export interface Brick {
  x: number;
  y: number;
  row: number;
  /** Where the ball's centre touches it. */
  reach: Box;
}

export type GameEvent =
  | { type: 'level' | 'ready' | 'serve' | 'paddle' | 'miss' | 'cleared' | 'over' }
  | { type: 'wall'; hit: BoxHit }
  | { type: 'brick'; hit: BoxHit; brick: Brick; points: number };

const clamp = (value: number, low: number, high: number): number => Math.min(Math.max(value, low), high);

export class Game {
  readonly paddle: { x: number; y: number; vx: number };
  readonly ball = { x: 0, y: 0, vx: 0, vy: 0 };
  bricks: Brick[] = [];
  /** There is a ball only when `ready` (on the paddle) and in `play`. */
  phase: 'waiting' | 'ready' | 'play' | 'over' = 'waiting';
  score = 0;
  lives = LIVES;
  level = 1;
  /** Bricks since the ball last left the paddle. */
  run = 0;
  /** Where the player wants the paddle. */
  aim: number;
  /** Whether the game plays itself. */
  auto = true;
  listener?: (event: GameEvent) => void;
  readonly #timers = new TimerPool();
  readonly #random: Random;
  #speed = 0;
  /** The part of the paddle that self-play meets the ball with. */
  #lean = 0;

  constructor(
    readonly width: number,
    readonly height: number,
    seed?: number | string,
  ) {
    this.#random = new Random(seed);
    this.aim = width / 2;
    this.paddle = { x: this.aim, y: height - 72, vx: 0 };
  }

  /** Starts a new game, at any moment. */
  start(): void {
    this.score = 0;
    this.lives = LIVES;
    this.#build(1);
  }

  /** The player's button: serves without waiting for the timer, or plays again. */
  press(): void {
    if (this.phase === 'ready') this.#serve();
    else if (this.phase === 'over') this.start();
  }

  update(): void {
    const { ball, paddle } = this;
    this.#timers.update(STEP);
    if (this.auto && this.phase === 'play') {
      this.aim += (ball.x + ball.vx * 0.05 + this.#lean - this.aim) * 20 * STEP;
    }
    const margin = WALL + PADDLE.width / 2;
    this.aim = clamp(this.aim, margin, this.width - margin);
    paddle.vx = clamp((this.aim - paddle.x) * 45, -PADDLE_SPEED, PADDLE_SPEED);
    paddle.x += paddle.vx * STEP;
    if (this.phase === 'ready') this.#holdBall();
    if (this.phase === 'play') this.#moveBall();
  }

  #build(level: number): void {
    const columns = Math.floor((this.width - 2 * WALL - 80) / BRICK.width);
    const hasBrick = levels[(level - 1) % levels.length];
    this.level = level;
    this.bricks = [];
    for (let row = 0; row < ROWS; row++) {
      for (let column = 0; column < columns; column++) {
        const offset = column - (columns - 1) / 2;
        if (!hasBrick(row, Math.floor(Math.abs(offset)))) continue;
        const x = this.width / 2 + offset * BRICK.width;
        const y = CEILING + 84 + row * BRICK.height;
        const reach = boxAt(x, y, BRICK.width + 2 * BALL_RADIUS, BRICK.height + 2 * BALL_RADIUS);
        this.bricks.push({ x, y, row, reach });
      }
    }
    this.#wait(0.9, () => this.#ready());
    this.listener?.({ type: 'level' });
  }

  #wait(seconds: number, then: () => void): void {
    this.phase = 'waiting';
    this.#timers.clear();
    this.#timers.after(seconds, then);
  }

  #ready(): void {
    this.phase = 'ready';
    this.#holdBall();
    this.#timers.after(0.9, () => this.#serve(), { name: 'serve' });
    this.listener?.({ type: 'ready' });
  }

  #holdBall(): void {
    this.ball.x = this.paddle.x;
    this.ball.y = this.paddle.y - PADDLE.height / 2 - BALL_RADIUS;
    this.ball.vx = this.ball.vy = 0;
  }

  #serve(): void {
    this.#timers.cancel('serve');
    this.phase = 'play';
    this.#speed = this.height * Math.min(0.62 + 0.06 * this.level, 1);
    this.#launch(this.#random.range(0.2, 0.5) * this.#random.pick([-1, 1]));
    this.listener?.({ type: 'serve' });
  }

  #launch(angle: number): void {
    this.ball.vx = Math.sin(angle) * this.#speed;
    this.ball.vy = -Math.cos(angle) * this.#speed;
    this.run = 0;
    this.#lean = this.#random.range(-0.35, 0.35) * PADDLE.width;
  }

  #moveBall(): void {
    const { ball } = this;
    for (let i = this.bricks.length - 1; i >= 0; i--) {
      const hit = bounceOffBox(ball, this.bricks[i].reach, STEP);
      if (!hit) continue;
      this.#break(i, hit);
      return;
    }
    ball.x += ball.vx * STEP;
    ball.y += ball.vy * STEP;
    this.#meetWalls();
    this.#meetPaddle();
    if (ball.y > this.height + BALL_RADIUS) this.#miss();
  }

  #meetWalls(): void {
    const { ball } = this;
    const margin = WALL + BALL_RADIUS;
    const nx = Math.sign(clamp(ball.x, margin, this.width - margin) - ball.x);
    const ny = ball.y < CEILING + BALL_RADIUS ? 1 : 0;
    if (nx * ball.vx < 0) {
      ball.vx = -ball.vx;
      this.listener?.({ type: 'wall', hit: { nx, ny: 0 } });
    }
    if (ny * ball.vy < 0) {
      ball.vy = -ball.vy;
      this.listener?.({ type: 'wall', hit: { nx: 0, ny } });
    }
  }

  /** Generous on purpose: any touch of a falling ball returns it, steered by where it landed. */
  #meetPaddle(): void {
    const { ball, paddle } = this;
    const across = (ball.x - paddle.x) / (PADDLE.width / 2 + BALL_RADIUS);
    const level = Math.abs(ball.y - paddle.y) <= PADDLE.height / 2 + BALL_RADIUS;
    if (ball.vy <= 0 || !level || Math.abs(across) > 1) return;
    this.#speed = Math.min(this.#speed * 1.02, this.height * 1.25);
    // Never quite upright, or a still paddle could keep the ball in an empty column for ever.
    this.#launch(Math.max(Math.abs(across) * WIDEST, 0.06) * (across < 0 ? -1 : 1));
    this.listener?.({ type: 'paddle' });
  }

  #break(index: number, hit: BoxHit): void {
    const [brick] = this.bricks.splice(index, 1);
    const points = 10 * ++this.run;
    this.score += points;
    this.listener?.({ type: 'brick', hit, brick, points });
    if (this.bricks.length) return;
    this.#wait(1.6, () => this.#build(this.level + 1));
    this.listener?.({ type: 'cleared' });
  }

  #miss(): void {
    this.lives--;
    if (this.lives) this.#wait(0.7, () => this.#ready());
    else this.phase = 'over';
    this.listener?.({ type: 'miss' });
    if (!this.lives) this.listener?.({ type: 'over' });
  }
}
