import { damp, dampAngle, type Point, type ScriptWait, type Timer, type TimerPool } from 'boing2d';
import type { Hero } from './hero.js';
import {
  advance,
  angleTo,
  distance,
  type FoeKind,
  keepOnFloor,
  type Surroundings,
  type Thing,
} from './things.js';

/** A foe's behaviour, as a script for a `TimerPool`: it yields what it waits for. */
export type Mind = Generator<ScriptWait, void, boolean>;

/** What a foe knows of the game, and may do to it. */
export interface Battle extends Surroundings {
  readonly timers: TimerPool;
  readonly hero: Hero;
  readonly foes: Foe[];
  summon(kind: FoeKind): void;
  dropCoins(at: Point, count: number): void;
}

export interface Breed {
  health: number;
  radius: number;
  /** How far a hit knocks it back. */
  lightness: number;
  coins: number;
  mind(foe: Foe, game: Battle): Mind;
}

/** Every attack has a warning, which is what the view draws as its telegraph. */
export type Act = 'hatch' | 'walk' | 'rest' | 'charge' | 'warnCharge' | 'warnSpit' | 'warnBurst';

export const CHARGE = { speed: 230, seconds: 0.65 };
const BITE = 15;
/** Foes that are nearer than this move apart, so that each can be made out. */
const ELBOW_ROOM = 24;

export class Foe implements Thing<FoeKind> {
  readonly kind: FoeKind;
  readonly breed: Breed;
  readonly radius: number;
  x: number;
  y: number;
  health: number;
  heading = 0;
  speed = 0;
  act: Act = 'hatch';
  /** Seconds that it has lived, and how far it is through an act of a set length, 0..1. */
  age = 0;
  progress = 0;
  #actLength = Infinity;
  /** While it walks: how far from straight at the hero it heads. */
  #veer = 0;
  readonly #knock = { heading: 0, speed: 0 };
  readonly #game: Battle;
  readonly #mind: Timer;

  constructor(game: Battle, kind: FoeKind, breed: Breed, { x, y }: Point) {
    this.#game = game;
    this.kind = kind;
    this.breed = breed;
    this.radius = breed.radius;
    this.health = breed.health;
    this.x = x;
    this.y = y;
    this.heading = angleTo(this, game.hero);
    this.#mind = game.timers.script(() => breed.mind(this, game));
  }

  get isSolid(): boolean {
    return this.health > 0 && this.act !== 'hatch';
  }

  /** Starts an act, and returns its seconds for a mind to yield. */
  begin(act: Act, seconds: number, speed = 0): number {
    this.act = act;
    this.speed = speed;
    this.progress = 0;
    this.#actLength = seconds;
    return seconds;
  }

  walk(seconds: number, speed: number, veer = 0): number {
    this.#veer = veer;
    return this.begin('walk', seconds, speed);
  }

  /** Stops and faces the hero. The attack that follows keeps that heading, so it can be dodged. */
  warn(act: Act, seconds: number): number {
    this.heading = angleTo(this, this.#game.hero);
    this.#game.tell('warn', this);
    return this.begin(act, seconds);
  }

  charge(): number {
    this.#game.tell('charge', this, this.heading);
    return this.begin('charge', CHARGE.seconds, CHARGE.speed);
  }

  /** A fan of spores, `gap` radians apart. */
  spit(count: number, gap: number, speed: number, towards = this.heading): void {
    for (let i = 0; i < count; i++) {
      const heading = towards + gap * (i - (count - 1) / 2);
      const spore = { kind: 'spore' as const, x: this.x, y: this.y, radius: 2, heading, speed };
      advance(spore, heading, this.radius);
      this.#game.shots.push(spore);
    }
  }

  step(dt: number): void {
    const { hero, foes } = this.#game;
    this.age += dt;
    this.progress = Math.min(this.progress + dt / this.#actLength, 1);
    if (!this.isSolid) return;
    if (this.act === 'walk') {
      this.heading = dampAngle(this.heading, angleTo(this, hero) + this.#veer, 0.12, dt);
      const crowder = foes.find(
        (other) => other !== this && other.isSolid && distance(this, other) < ELBOW_ROOM,
      );
      if (crowder) advance(this, angleTo(crowder, this), 60 * this.breed.lightness * dt);
    }
    advance(this, this.heading, this.speed * dt);
    advance(this, this.#knock.heading, this.#knock.speed * dt);
    this.#knock.speed = damp(this.#knock.speed, 0, 0.05, dt);
    if (keepOnFloor(this) && this.act === 'charge') {
      this.#game.tell('crash', this, this.heading);
      this.begin('rest', Infinity);
    }
    if (distance(this, hero) < this.radius + 2) hero.hurt(BITE, angleTo(this, hero));
  }

  hurt(damage: number, angle: number, isCritical = false): void {
    if (!this.isSolid) return;
    const game = this.#game;
    const isBoss = this.kind === 'empress';
    this.health = Math.max(0, this.health - damage);
    // One that is about to attack stands its ground, so that its telegraph stays true.
    if (this.act === 'walk') Object.assign(this.#knock, { heading: angle, speed: 90 * this.breed.lightness });
    if (this.health) game.tell(isBoss ? 'bossHit' : isCritical ? 'crit' : 'hit', this, angle, damage);
    else this.die(isBoss ? 'bossDeath' : 'kill', angle, damage);
  }

  die(how: 'kill' | 'burst' | 'bossDeath', angle?: number, damage?: number): void {
    this.health = 0;
    this.#mind.cancel();
    this.#game.tell(how, this, angle, damage);
    this.#game.dropCoins(this, this.breed.coins);
  }
}
