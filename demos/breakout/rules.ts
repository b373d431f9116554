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

export interface Ball {
  x: number;
  y: number;
  vx: number;
  vy: number;
}

export interface Size {
  width: number;
  height: number;
}

/** The settings that change the game itself. */
interface Rules {
  /** How many are served for each life. */
  balls: number;
  /** Pixels a second squared. */
  gravity: number;
}

type Hit =
  | { type: 'wall' | 'paddle'; ball: Ball; normal: BoxHit }
  | { type: 'brick'; ball: Ball; normal: BoxHit; brick: Brick; points: number };

export type GameEvent =
  | Hit
  | { type: 'start' | 'level' | 'life' | 'cleared' | 'over' }
  | { type: 'ball' | 'serve' | 'miss'; ball: Ball };

export const isHit = (event: GameEvent): event is Hit => 'normal' in event;

const clamp = (value: number, low: number, high: number): number => Math.min(Math.max(value, low), high);

export class Game {
  width = 0;
  height = 0;
  readonly paddle = { x: 0, y: 0, vx: 0 };
  balls: Ball[] = [];
  bricks: Brick[] = [];
  /** When `ready`, one ball waits on the paddle. */
  phase: 'waiting' | 'ready' | 'play' | 'over' = 'waiting';
  score = 0;
  lives = LIVES;
  level = 1;
  /** Bricks since a ball last left the paddle. */
  run = 0;
  /** Where the player wants the paddle. */
  aim = 0;
  listener?: (event: GameEvent) => void;
  readonly #timers = new TimerPool();
  readonly #random: Random;
  #speed = 0;
  /** The part of the paddle that self-play meets the ball with. */
  #lean = 0;
  /** Balls that the player has missed since the serve. Only self-play has its lost balls replaced. */
  #missed = 0;
  /** While the game plays itself, what the player has earned. */
  #earned?: { score: number; lives: number } = { score: 0, lives: LIVES };
  #arena: Size;
  /** How many bricks the level had, and the share of them that is left. */
  #wall = { bricks: 0, left: 1 };

  constructor(
    arena: Size,
    readonly rules: Rules,
    seed?: number | string,
  ) {
    this.#arena = arena;
    this.#random = new Random(seed);
  }

  /** Whether the game plays itself. What it wins or loses meanwhile is not the player's. */
  get auto(): boolean {
    return !!this.#earned;
  }

  /** A change of hands ends the combo, and restarts a game that is over. */
  set auto(on: boolean) {
    if (on === this.auto) return;
    Object.assign(this, this.#earned);
    this.#earned = on ? { score: this.score, lives: this.lives } : undefined;
    this.run = this.#missed = 0;
    if (this.phase === 'over') this.start();
  }

  /** Starts a new game, at any moment. */
  start(): void {
    this.score = 0;
    this.lives = LIVES;
    this.#earned &&= { score: 0, lives: LIVES };
    this.#build(1);
    this.listener?.({ type: 'start' });
  }

  /** Moves to an arena of another shape. The level is laid out for it, as far cleared as it was, and served again. */
  fit(arena: Size): void {
    this.#arena = arena;
    // After a cleared level, the next is about to be built.
    if (arena.width === this.width || !this.bricks.length) return;
    const wasOver = this.phase === 'over';
    this.#build(this.level, this.#wall.left);
    if (wasOver) this.#end();
  }

  /** The player's button: serves without waiting for the timer, or plays again. */
  press(): void {
    if (this.phase === 'ready') this.#play();
    else if (this.phase === 'over') this.start();
  }

  update(): void {
    const { paddle } = this;
    this.#timers.update(STEP);
    if (this.auto && this.phase === 'play') this.aim += (landing(this) + this.#lean - this.aim) * 14 * STEP;
    const margin = WALL + PADDLE.width / 2;
    this.aim = clamp(this.aim, margin, this.width - margin);
    paddle.vx = clamp((this.aim - paddle.x) * 45, -PADDLE_SPEED, PADDLE_SPEED);
    paddle.x += paddle.vx * STEP;
    if (this.phase === 'ready') this.balls[0].x = paddle.x;
    for (let i = this.balls.length - 1; i >= 0 && this.phase === 'play'; i--) this.#move(this.balls[i]);
  }

  /** `left` is the share of the bricks that stand: the highest, and of those the nearest to the middle. */
  #build(level: number, left = 1): void {
    const { width, height } = this.#arena;
    if (width !== this.width) this.paddle.x = this.aim = width / 2;
    Object.assign(this, { width, height, level });
    this.paddle.y = height - 72;
    this.bricks = [];
    const columns = Math.floor((width - 2 * WALL - 80) / BRICK.width);
    const hasBrick = levels[(level - 1) % levels.length];
    for (let row = 0; row < ROWS; row++) {
      for (let column = 0; column < columns; column++) {
        const offset = column - (columns - 1) / 2;
        if (!hasBrick(row, Math.floor(Math.abs(offset)))) continue;
        const x = width / 2 + offset * BRICK.width;
        const y = CEILING + 84 + row * BRICK.height;
        const reach = boxAt(x, y, BRICK.width + 2 * BALL_RADIUS, BRICK.height + 2 * BALL_RADIUS);
        this.bricks.push({ x, y, row, reach });
      }
    }
    this.#wall = { bricks: this.bricks.length, left };
    const offCentre = ({ x }: Brick): number => Math.abs(x - width / 2);
    const ranked = [...this.bricks].sort((a, b) => a.row - b.row || offCentre(a) - offCentre(b));
    const standing = ranked.slice(0, Math.max(1, Math.round(left * ranked.length)));
    this.bricks = this.bricks.filter((brick) => standing.includes(brick));
    this.#wait(1.2, () => this.#ready());
    this.listener?.({ type: 'level' });
  }

  #wait(seconds: number, then: () => void): void {
    this.phase = 'waiting';
    this.balls = [];
    this.#timers.clear();
    this.#timers.after(seconds, then);
  }

  #ready(): void {
    this.phase = 'ready';
    this.#timers.after(0.7, () => this.#play(), { name: 'serve' });
    this.#addBall();
  }

  #play(): void {
    this.phase = 'play';
    this.#speed = this.height * Math.min(0.62 + 0.06 * this.level, 1);
    this.#missed = 0;
    this.#timers.cancel('serve');
    this.#timers.every(0.6, () => {
      if (this.balls.length + this.#missed < this.rules.balls) this.#serve(this.#addBall());
      else this.balls.splice(this.rules.balls);
    });
    this.#serve(this.balls[0]);
  }

  #addBall(): Ball {
    const ball = { x: this.paddle.x, y: this.paddle.y - PADDLE.height / 2 - BALL_RADIUS, vx: 0, vy: 0 };
    this.balls.push(ball);
    this.listener?.({ type: 'ball', ball });
    return ball;
  }

  #serve(ball: Ball): void {
    this.#launch(ball, this.#random.range(0.2, 0.5) * this.#random.pick([-1, 1]));
    this.listener?.({ type: 'serve', ball });
  }

  #launch(ball: Ball, angle: number): void {
    ball.vx = Math.sin(angle) * this.#speed;
    // With gravity it is thrown harder, to have its usual speed half-way up: v² = u² + 2gh.
    ball.vy = -Math.sqrt((Math.cos(angle) * this.#speed) ** 2 + this.rules.gravity * this.height);
    this.run = 0;
    this.#lean = this.#random.range(-0.35, 0.35) * PADDLE.width;
  }

  #move(ball: Ball): void {
    ball.vy += this.rules.gravity * STEP;
    for (let i = this.bricks.length - 1; i >= 0; i--) {
      const normal = bounceOffBox(ball, this.bricks[i].reach, STEP);
      if (!normal) continue;
      this.#break(i, ball, normal);
      return;
    }
    ball.x += ball.vx * STEP;
    ball.y += ball.vy * STEP;
    this.#meetWalls(ball);
    this.#meetPaddle(ball);
    if (ball.y > this.height + BALL_RADIUS) this.#miss(ball);
  }

  #meetWalls(ball: Ball): void {
    const margin = WALL + BALL_RADIUS;
    const nx = Math.sign(clamp(ball.x, margin, this.width - margin) - ball.x);
    if (nx * ball.vx < 0) {
      ball.vx = -ball.vx;
      this.listener?.({ type: 'wall', ball, normal: { nx, ny: 0 } });
    }
    if (ball.y < CEILING + BALL_RADIUS && ball.vy < 0) {
      ball.vy = -ball.vy;
      this.listener?.({ type: 'wall', ball, normal: { nx: 0, ny: 1 } });
    }
  }

  /** Generous on purpose: any touch of a falling ball returns it, steered by where it landed. */
  #meetPaddle(ball: Ball): void {
    const across = (ball.x - this.paddle.x) / (PADDLE.width / 2 + BALL_RADIUS);
    const level = Math.abs(ball.y - this.paddle.y) <= PADDLE.height / 2 + BALL_RADIUS;
    if (ball.vy <= 0 || !level || Math.abs(across) > 1) return;
    this.#speed = Math.min(this.#speed * (1 + 0.02 / this.balls.length), this.height * 1.25);
    // Never quite upright, or a still paddle could keep the ball in an empty column for ever.
    this.#launch(ball, Math.max(Math.abs(across) * WIDEST, 0.06) * (across < 0 ? -1 : 1));
    this.listener?.({ type: 'paddle', ball, normal: { nx: 0, ny: -1 } });
  }

  #break(index: number, ball: Ball, normal: BoxHit): void {
    const [brick] = this.bricks.splice(index, 1);
    this.#wall.left = this.bricks.length / this.#wall.bricks;
    const points = 10 * ++this.run;
    this.score += points;
    this.listener?.({ type: 'brick', ball, normal, brick, points });
    if (this.bricks.length) return;
    this.#wait(1.6, () => this.#build(this.level + 1));
    this.listener?.({ type: 'cleared' });
  }

  /** Only the last ball costs a life. */
  #miss(ball: Ball): void {
    this.balls.splice(this.balls.indexOf(ball), 1);
    if (!this.auto) this.#missed++;
    this.listener?.({ type: 'miss', ball });
    if (this.balls.length) return;
    this.lives--;
    this.listener?.({ type: 'life' });
    if (this.lives) this.#wait(0.7, () => this.#ready());
    else this.#end();
  }

  /** Left alone, the game goes back to playing itself. */
  #end(): void {
    this.#wait(this.auto ? 2 : 20, () => {
      if (this.auto) this.start();
      else this.auto = true;
    });
    this.phase = 'over';
    this.listener?.({ type: 'over' });
  }
}

/** About where the next ball comes down, walls included. Self-play goes there. */
function landing({ balls, paddle, width }: Game): number {
  let soonest = Infinity;
  let x = balls[0].x;
  for (const ball of balls) {
    const seconds = (paddle.y - ball.y) / ball.vy;
    if (ball.vy <= 0 || seconds < 0 || seconds > soonest) continue;
    soonest = seconds;
    x = ball.x + ball.vx * Math.min(seconds, 0.2);
  }
  const margin = WALL + BALL_RADIUS;
  return 2 * clamp(x, margin, width - margin) - x;
}
