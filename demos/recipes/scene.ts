import {
  Counter,
  type Graphics,
  Juice,
  type JuiceOptions,
  type Point,
  type Sprite,
  TimerPool,
  TweenPool,
} from 'boing2d';
import { heavy } from '../shared/palette.js';
import { FLOOR, HEIGHT, type Pictures, WIDTH } from './art/art.js';

/** Where the score's icon is, and so where pickups fly. */
export const SCORE_AT = { x: 13, y: 13 };

/** A tiny game: a hero, shots, prizes, tiles, cards and a score. It knows nothing of effects but `push` and `pop`. */
export class Scene {
  readonly juice: Juice;
  readonly tweens = new TweenPool();
  readonly timers = new TimerPool();
  readonly pictures: Pictures;
  readonly hero: Sprite;
  /** The hero's height, and where its centre is when it stands in the middle. */
  readonly size: number;
  readonly home: Point;
  readonly shots = new Set<Point>();
  readonly prizes = new Set<Sprite>();
  /** Tiles and cards. */
  readonly pieces = new Set<Sprite>();
  readonly score: Counter;
  points = 0;
  readonly #g: Graphics;

  constructor(g: Graphics, pictures: Pictures, options: JuiceOptions) {
    this.#g = g;
    this.juice = new Juice(g, options);
    this.juice.drive(this.tweens, this.timers);
    this.score = new Counter(0, { comfort: this.juice.comfort });
    this.pictures = pictures;
    this.size = pictures.hero.height;
    this.home = { x: WIDTH / 2, y: FLOOR - this.size / 2 };
    this.hero = { image: pictures.hero, ...this.home };
  }

  /** Stops the act under way, and puts the hero back. What is in the air flies on. */
  clear(): void {
    this.timers.cancel('act');
    this.tweens.clear();
    this.shots.clear();
    this.prizes.clear();
    this.pieces.clear();
    Object.assign(this.hero, this.home, { sx: 1, sy: 1, flipX: false, hidden: false });
  }

  update(realDt: number): void {
    this.juice.update(realDt);
    this.score.to(this.points).update(realDt);
  }

  draw(): void {
    const { juice, hero, pictures, size } = this;
    const g = this.#g;
    g.begin();
    juice.begin();
    g.draw(pictures.scenery, WIDTH / 2, HEIGHT / 2);
    g.color = pictures.ink;
    for (const { x, y } of this.shots) g.rect(x - size / 7, y - size / 28, size / 3.5, size / 14);
    for (const prize of this.prizes) g.sprite(prize);
    for (const thing of [...this.pieces, hero]) {
      juice.push(thing, thing.x, thing.y);
      g.sprite(thing);
      juice.pop();
    }
    juice.end();
    this.#drawScore();
    g.end();
  }

  #drawScore(): void {
    const { pictures, score } = this;
    const g = this.#g;
    const icon = (12 / pictures.prize.height) * score.scale;
    g.draw(pictures.prize, SCORE_AT.x, SCORE_AT.y, 0, icon, icon);
    g.font = heavy(10);
    g.print(`${Math.round(score.shown)}`, SCORE_AT.x + 9, SCORE_AT.y, 0, score.scale, score.scale, 0, 6);
  }
}
