import { type Graphics, mixColors, SpriteBatch } from 'boing2d';
import { heavy, palette } from '../shared/palette.js';
import { DENSITY } from './art.js';
import type { Effects, Label } from './effects.js';
import { BALL_RADIUS, CEILING, type Game, LIVES, WALL } from './rules.js';

const FONT = { note: heavy(20), score: heavy(38), popup: heavy(28), banner: heavy(84) };
const TRAIL = 36;

/** Draws a game and its effects. */
export class Scene {
  readonly #batch = new SpriteBatch();
  /** The ball's last places, newest first, as x, y pairs. */
  readonly #trail = new Float32Array(2 * TRAIL);
  readonly #mouth = new Float32Array(14);

  constructor(
    readonly g: Graphics,
    readonly game: Game,
    readonly effects: Effects,
  ) {}

  /** Call after each step of the game, so that the trail is as long at any frame rate. */
  trace(): void {
    const { ball, phase } = this.game;
    const trail = this.#trail;
    trail.copyWithin(2, 0);
    for (let i = 0; i < (phase === 'play' ? 2 : trail.length); i += 2) {
      trail[i] = ball.x;
      trail[i + 1] = ball.y;
    }
  }

  draw(): void {
    const { g, effects } = this;
    const { camera } = effects;
    g.begin(palette.ground);
    g.push(g.width / 2, g.height / 2, camera.r, camera.zoom);
    g.translate(camera.x, camera.y);
    this.#arena();
    if (this.game.phase === 'play') this.#comet();
    const batch = this.#batch.clear();
    for (const brick of effects.bricks.values()) batch.add(brick);
    for (const bit of effects.debris) batch.add(bit);
    g.drawBatch(batch.add(effects.paddle).add(effects.ball));
    this.#face();
    g.font = FONT.popup;
    for (const popup of effects.popups) this.#popup(popup);
    g.pop();
    this.#status();
    g.end();
  }

  #arena(): void {
    const { g } = this;
    const { left, top, right } = this.effects.walls;
    const far = g.width - WALL;
    g.color = palette.panel;
    g.rect(WALL - 4, CEILING - 4, far - WALL + 8, g.height + 100, 12);
    this.#wall(WALL - 4, CEILING + 12, WALL - 4, g.height - 20, left);
    this.#wall(far + 4, CEILING + 12, far + 4, g.height - 20, right);
    this.#wall(WALL + 12, CEILING - 4, far - 12, CEILING - 4, top);
  }

  #wall(x1: number, y1: number, x2: number, y2: number, struck: number): void {
    this.g.color = mixColors(palette.line, palette.pink, Math.min(Math.abs(struck) * 1.5, 1));
    this.g.line(x1, y1, x2, y2, 8 + 9 * Math.min(struck, 1.5));
  }

  #comet(): void {
    const { g } = this;
    const trail = this.#trail;
    for (let i = TRAIL - 1; i >= 0; i--) {
      const age = i / TRAIL;
      g.color = mixColors(
        mixColors(palette.yellow, palette.pink, Math.min(age * 2, 1)),
        palette.panel,
        age ** 2,
      );
      g.circle(trail[2 * i], trail[2 * i + 1], BALL_RADIUS * (0.95 - 0.8 * age));
    }
  }

  #face(): void {
    const { g } = this;
    const { ball, mood, paddle } = this.effects;
    const gaze = Math.atan2(ball.y - paddle.y, ball.x - paddle.x);
    g.push();
    g.translate(paddle.x, paddle.y);
    g.rotate(paddle.r);
    g.scale(paddle.sx * DENSITY, paddle.sy * DENSITY);
    for (let x = -22; x <= 22; x += 44) {
      g.color = palette.cream;
      g.circle(x, -5, 9);
      g.color = palette.ground;
      g.circle(x + 3.5 * Math.cos(gaze), -5 + 3.5 * Math.sin(gaze), 4.5);
    }
    for (let i = 0; i < 7; i++) {
      const across = i / 3 - 1;
      this.#mouth[2 * i] = 7 * across;
      this.#mouth[2 * i + 1] = 1 + 7 * mood.x * (0.5 - across * across);
    }
    g.polyline(this.#mouth, 2.5);
    g.pop();
  }

  /** On a dark pill, to be legible over the bricks. */
  #popup({ text, x, y, size, alpha }: Label): void {
    const { g } = this;
    const half = 10 + 9 * text.length;
    g.push(x, y, 0, size);
    g.alpha = alpha;
    g.color = palette.ground;
    g.rect(x - half, y - 19, 2 * half, 38, 19);
    g.color = palette.cream;
    g.printCentered(text, x, y);
    g.pop();
  }

  #banner({ text, x, y, r, size, alpha }: Label): void {
    const { g } = this;
    g.font = FONT.banner;
    g.alpha = alpha;
    g.color = palette.pink;
    g.printCentered(text, x, y + 6 * size, r, size);
    g.color = palette.yellow;
    g.printCentered(text, x, y, r, size);
  }

  #status(): void {
    const { g, game } = this;
    const { banner, lives, score } = this.effects;
    g.font = FONT.score;
    g.color = palette.cream;
    g.printCentered(game.score, g.width / 2, 34, 0, score.x);
    for (let i = 0; i < LIVES; i++) {
      g.color = i < game.lives ? palette.pink : palette.line;
      g.circle(g.width - 42 - 28 * i, 36, 9 * lives.x);
    }
    g.font = FONT.note;
    g.color = palette.muted;
    g.print(`Level ${game.level}`, 32, 24);
    if (game.auto) g.printCentered('Move to take over', g.width / 2, g.height - 26);
    if (game.phase === 'over')
      g.printCentered('Click, tap or press Space to play again', banner.x, banner.y + 84);
    if (banner.alpha > 0) this.#banner(banner);
  }
}
