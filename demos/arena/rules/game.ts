// The rules. They are seeded, know nothing of the page or of effects, and tell of what happens by events.
import { pointInBox, type Timer } from 'boing2d';
import { GameState } from './state.js';
import { story } from './story.js';
import {
  advance,
  angleTo,
  type Coin,
  distance,
  FLOOR,
  type GameEvent,
  type Intent,
  keepOnFloor,
  type Shot,
  touches,
} from './things.js';

/** Whoever plays: a person or the pilot. It is asked before each step. */
export type Player = (game: Game) => Intent;

/** Time passes in steps of this many seconds, so a game is the same at any frame rate, and through any hit-stop. */
const STEP = 1 / 120;

const COIN_WORTH = 10;
const MAGNET = 44;

export class Game extends GameState {
  readonly #story: Timer;
  #timeOwed = 0;

  constructor(seed?: number | string, room = 0) {
    super(seed, room);
    this.#story = this.timers.script(() => story(this));
  }

  /** Plays on for `dt` seconds, and returns what has happened since the last call. */
  update(dt: number, player: Player): GameEvent[] {
    for (this.#timeOwed += dt; this.#timeOwed >= STEP; this.#timeOwed -= STEP) this.#step(player(this));
    return this.events.splice(0);
  }

  #step(intent: Intent): void {
    this.intent = intent;
    if (!this.isOver) this.time += STEP;
    if (!this.isOver && this.phase !== 'intro') this.hero.step(STEP, intent);
    for (const foe of this.foes) foe.step(STEP);
    for (const shot of this.shots) this.#fly(shot);
    for (const coin of this.coins) this.#roll(coin);
    if (!this.hero.health) {
      this.phase = 'lost';
      this.#story.cancel();
    } else this.timers.update(STEP);
    this.foes = this.foes.filter((foe) => foe.health);
    this.shots = this.shots.filter((shot) => !shot.isSpent);
    this.coins = this.coins.filter((coin) => !coin.isSpent);
  }

  #fly(shot: Shot): void {
    const { hero, random } = this;
    advance(shot, shot.heading, shot.speed * STEP);
    const foe = shot.kind === 'ember' && this.foes.find((each) => each.isSolid && touches(shot, each));
    if (foe) {
      const isCritical = random.next() < 0.08;
      foe.hurt((hero.heat + random.int(-2, 2)) * (isCritical ? 3 : 1), shot.heading, isCritical);
    } else if (shot.kind === 'spore' && hero.canBeHurt && touches(shot, hero)) hero.hurt(12, shot.heading);
    else if (!pointInBox(shot.x, shot.y, FLOOR) || (shot.kind === 'spore' && this.phase !== 'fight'))
      this.tell('fizzle', shot, shot.heading);
    else return;
    shot.isSpent = true;
  }

  /** A coin scatters, and then comes to a hero who is near, or from anywhere once the room is clear. */
  #roll(coin: Coin): void {
    const { hero } = this;
    coin.age += STEP;
    if (coin.age < 0.45) {
      advance(coin, coin.heading, 240 * (0.45 - coin.age) * STEP);
      keepOnFloor(coin);
    } else if (hero.health && (this.phase !== 'fight' || distance(coin, hero) < MAGNET)) {
      advance(coin, angleTo(coin, hero), 220 * STEP);
      if (!touches(coin, hero)) return;
      coin.isSpent = true;
      this.score += COIN_WORTH;
      this.tell('pickup', coin, undefined, COIN_WORTH);
    }
  }
}
