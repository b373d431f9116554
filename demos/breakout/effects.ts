// What the game's events look like. It reads the game and never writes to it.
import {
  type BoxHit,
  backIn,
  backOut,
  cubicOut,
  damp,
  elasticOut,
  quadIn,
  Random,
  Spring,
  TweenPool,
} from 'boing2d';
import { rainbow } from '../shared/palette.js';
import { art, DENSITY, type Piece, piece } from './art.js';
import type { Brick, Game, GameEvent } from './rules.js';

const ORDER = { bricks: 0, debris: 1, paddle: 2, ball: 3 };
const calm = matchMedia('(prefers-reduced-motion: reduce)');

export interface Label {
  text: string;
  x: number;
  y: number;
  r: number;
  size: number;
  alpha: number;
}

export class Effects {
  readonly tweens = new TweenPool();
  readonly bricks = new Map<Brick, Piece>();
  /** Dead bricks and sparks, until their tweens end. */
  readonly debris = new Set<Piece>();
  readonly popups = new Set<Label>();
  readonly banner: Label = { text: '', x: 0, y: 0, r: 0, size: 1, alpha: 0 };
  readonly paddle = piece(art.paddle, 0, 0, ORDER.paddle);
  readonly ball = piece(art.ball, 0, 0, ORDER.ball);
  readonly camera = { x: 0, y: 0, r: 0, zoom: 1 };
  /** How far each wall bulges, and how lit it is, from 0 to 1. */
  readonly walls = { left: 0, top: 0, right: 0 };
  readonly score = new Spring(1, 300, 14);
  readonly lives = new Spring(1, 200, 8);
  /** 1 is a grin and -1 is dismay. */
  readonly mood = new Spring(0.4, 40, 10);
  readonly #random = new Random(1);

  constructor(readonly game: Game) {
    this.paddle.y = game.paddle.y;
    this.banner.x = game.width / 2;
    this.banner.y = game.height * 0.62;
  }

  react(event: GameEvent): void {
    const { ball, game, paddle, tweens } = this;
    switch (event.type) {
      case 'level':
        this.#dropIn();
        this.mood.to(0.4);
        this.#announce(`Level ${game.level}`, 1.1);
        break;
      case 'ready':
        tweens.scaleFrom(ball, 0, 0.7, { ease: elasticOut });
        break;
      case 'serve':
        tweens.pull(paddle, { y: 10 }, { k: 300, d: 14 });
        break;
      case 'paddle':
        this.#impact({ nx: 0, ny: -1 }, 6);
        tweens.pull(paddle, { y: 16, r: (game.ball.x - paddle.x) / 350 }, { k: 260, d: 11 });
        this.mood.snap(1.2).to(0.4);
        for (const row of rainbow.keys()) this.#sparks(game.ball.x, game.ball.y, row, 2, 110);
        break;
      case 'wall': {
        const { nx } = event.hit;
        this.#impact(event.hit, 5);
        tweens.pull(this.walls, { [nx > 0 ? 'left' : nx < 0 ? 'right' : 'top']: 1 }, { k: 220, d: 9 });
        this.#sparks(game.ball.x, game.ball.y, 0, 5, 70);
        break;
      }
      case 'brick':
        this.#tumble(event.brick);
        this.#impact(event.hit, Math.min(7 + game.run, 14));
        this.#sparks(event.brick.x, event.brick.y, event.brick.row, 12, 130);
        this.#popup(event.brick, event.points);
        this.score.snap().pull(0.35);
        break;
      case 'miss':
        this.#impact({ nx: 0, ny: -1 }, 26);
        this.#sparks(game.ball.x, game.height, 0, 36, 300);
        this.lives.pull(0.7);
        this.mood.snap(-1.5).to(game.lives ? 0.4 : -1);
        break;
      case 'cleared':
        this.#announce('Cleared!', 1.2);
        for (const row of rainbow.keys()) this.#sparks(this.banner.x, this.banner.y, row, 20, 460);
        break;
      case 'over':
        this.#announce('Game over');
    }
  }

  update(dt: number): void {
    const { ball, game, paddle } = this;
    paddle.x = game.paddle.x;
    ball.x = game.ball.x;
    ball.y = game.ball.y;
    ball.r = Math.atan2(game.ball.vy, game.ball.vx);
    ball.hidden = game.phase !== 'ready' && game.phase !== 'play';
    this.#stretch(paddle, 1 + Math.min(Math.abs(game.paddle.vx) / 4500, 0.35), dt);
    this.#stretch(ball, game.phase === 'play' ? 1.15 : 1, dt);
    this.tweens.update(dt);
    this.score.update(dt);
    this.lives.update(dt);
    this.mood.update(dt);
  }

  /** Eases a piece's base shape towards long and thin, under whatever jellies are running. */
  #stretch(target: Piece, amount: number, dt: number): void {
    const long = damp(this.tweens.base(target, 'sx') * DENSITY, amount, 0.03, dt);
    this.tweens.setBase(target, { sx: long / DENSITY, sy: 1 / long / DENSITY });
  }

  /** Three tweens of different lengths overlap on each brick. */
  #dropIn(): void {
    const { game, tweens } = this;
    for (const old of this.bricks.values()) tweens.cancel(old);
    this.bricks.clear();
    for (const brick of game.bricks) {
      const sprite = piece(art.bricks[brick.row], brick.x, brick.y, ORDER.bricks);
      const delay = (5 - brick.row) * 0.07 + this.#random.range(0, 0.3);
      tweens.moveFrom(sprite, { y: -400 }, 0.65, { delay, ease: backOut });
      tweens.rotateFrom(sprite, this.#random.range(-2, 2), 0.85, { delay, ease: backOut });
      tweens.scaleFrom(sprite, 0.25, 0.75, { delay: delay + 0.1, ease: backOut });
      this.bricks.set(brick, sprite);
    }
  }

  /** Every hit: the screen shakes along it, and a jelly spreads out from the ball. */
  #impact({ nx, ny }: BoxHit, power: number): void {
    const { ball, camera, game, tweens } = this;
    const shake = calm.matches ? 0 : power;
    const r = (game.ball.x / game.width - 0.5) * shake * 0.002;
    tweens.pull(camera, { x: -nx * shake, y: -ny * shake, r, zoom: shake * 0.001 }, { k: 1100, d: 16 });
    tweens.scaleFrom(ball, { sx: 1.3, sy: 2 }, 0.6, { ease: elasticOut, name: 'pop', replace: true });
    for (const [brick, sprite] of this.bricks) {
      const distance = Math.hypot(brick.x - game.ball.x, brick.y - game.ball.y);
      const amount = 0.12 + 0.25 / (1 + (distance / 130) ** 2);
      const jelly = [
        { values: { sx: 1 - amount * 0.7, sy: 1 + amount }, duration: 0.05, ease: cubicOut },
        { values: { sx: 1, sy: 1 }, duration: 0.9, ease: elasticOut },
      ];
      tweens.keyframes(sprite, jelly, { mode: 'scale', delay: distance / 2200 });
    }
  }

  #tumble(brick: Brick): void {
    const { game, tweens } = this;
    const sprite = this.bricks.get(brick);
    if (!sprite) return;
    this.bricks.delete(brick);
    this.debris.add(sprite);
    const side = brick.x < game.ball.x ? -1 : 1;
    sprite.order = ORDER.debris;
    tweens.fade(sprite, 1, 0, 0.25, { key: 'flash' });
    tweens.scaleFrom(sprite, 1.5, 0.3, { ease: cubicOut });
    tweens.scaleBy(sprite, 0.6, 1.1);
    tweens.rotateBy(sprite, side * this.#random.range(4, 9), 1.1);
    tweens.moveBy(sprite, { x: side * this.#random.range(60, 200) }, 1.1);
    // Going back before going forward makes a hop and a fall.
    tweens.moveBy(sprite, { y: game.height }, 1.1, {
      ease: backIn,
      onComplete: () => this.debris.delete(sprite),
    });
  }

  #sparks(x: number, y: number, row: number, count: number, reach: number): void {
    const random = this.#random;
    for (let i = 0; i < count; i++) {
      const spark = piece(art.sparks[row], x, y, ORDER.debris, random.range(0.6, 1.2));
      const angle = random.range(0, 2 * Math.PI);
      const distance = random.range(0.3, 1) * reach;
      const life = random.range(0.35, 0.6) + reach / 900;
      const flight = { x: Math.cos(angle) * distance, y: Math.sin(angle) * distance, r: random.range(-6, 6) };
      this.debris.add(spark);
      this.tweens.moveBy(spark, flight, life, { ease: cubicOut });
      this.tweens.moveBy(spark, { y: reach / 3 }, life, { ease: quadIn });
      this.tweens.scaleBy(spark, 0, life, { ease: quadIn, onComplete: () => this.debris.delete(spark) });
    }
  }

  #popup({ x, y }: Brick, points: number): void {
    const size = Math.min(0.7 + points / 200, 1.3);
    const popup = { text: `+${points}`, x, y, r: 0, size, alpha: 1 };
    this.popups.add(popup);
    this.tweens.scaleFrom(popup, { size: 0 }, 0.6, { ease: elasticOut });
    this.tweens.moveBy(popup, { y: -44 }, 0.7, { ease: cubicOut });
    this.tweens.fade(popup, 1, 0, 0.2, { delay: 0.5, onComplete: () => this.popups.delete(popup) });
  }

  /** Shows the banner for some seconds, or until the next. */
  #announce(text: string, seconds?: number): void {
    const { banner, tweens } = this;
    tweens.cancel(banner);
    banner.text = text;
    banner.alpha = 1;
    tweens.scaleFrom(banner, { size: 0 }, 0.9, { ease: elasticOut });
    tweens.rotateFrom(banner, -0.5, 1.2, { ease: elasticOut });
    if (seconds) tweens.fade(banner, 1, 0, 0.25, { delay: seconds });
  }
}
