import { damp } from 'boing2d';
import {
  advance,
  type BoonKind,
  type Intent,
  keepOnFloor,
  MIDDLE,
  type Surroundings,
  type Thing,
} from './things.js';

export const FULL_HEALTH = 100;
/** Seconds from one dash to the next. */
export const RECHARGE = 0.9;

const WALK_SPEED = 92;
const DASH_SPEED = 300;
const DASH_TIME = 0.18;
/** Seconds in which a hero who has been hurt cannot be hurt again. */
const MERCY = 1;

/** The candle. */
export class Hero implements Thing<'hero'> {
  readonly kind = 'hero';
  readonly radius = 4;
  x = MIDDLE.x;
  y = MIDDLE.y;
  vx = 0;
  vy = 0;
  aim = 0;
  health = FULL_HEALTH;
  /** Embers in a shot, and the usual damage of each. */
  embers = 1;
  heat = 12;
  /** Seconds until each is over. */
  readonly left = { reload: 0, dash: 0, recharge: 0, mercy: 0 };
  readonly #game: Surroundings;

  constructor(game: Surroundings) {
    this.#game = game;
  }

  get canBeHurt(): boolean {
    return this.health > 0 && !this.left.dash && !this.left.mercy && this.#game.phase === 'fight';
  }

  step(dt: number, { move, aim, fires, dashes }: Intent): void {
    const { left } = this;
    if (left.recharge && left.recharge <= dt) this.#game.tell('recharge', this);
    for (const name of ['reload', 'dash', 'recharge', 'mercy'] as const)
      left[name] = Math.max(0, left[name] - dt);
    this.aim = aim;
    if (dashes && !left.recharge) this.#dash(move.x || move.y ? Math.atan2(move.y, move.x) : aim);
    if (fires && !left.reload) this.#shoot();
    if (!left.dash) {
      this.vx = damp(this.vx, move.x * WALK_SPEED, 0.035, dt);
      this.vy = damp(this.vy, move.y * WALK_SPEED, 0.035, dt);
    }
    this.x += this.vx * dt;
    this.y += this.vy * dt;
    keepOnFloor(this);
  }

  hurt(damage: number, angle: number): void {
    if (!this.canBeHurt) return;
    this.health = Math.max(0, this.health - damage);
    this.left.mercy = MERCY;
    this.#launch(angle, 240);
    this.#game.tell(this.health ? 'hurt' : 'snuff', this, angle);
  }

  take(boon: BoonKind): void {
    if (boon === 'split') this.embers++;
    if (boon === 'heat') this.heat += 6;
    if (boon === 'mend') this.health = FULL_HEALTH;
  }

  #launch(angle: number, speed: number): void {
    this.vx = speed * Math.cos(angle);
    this.vy = speed * Math.sin(angle);
  }

  #dash(angle: number): void {
    this.left.dash = DASH_TIME;
    this.left.recharge = RECHARGE;
    this.#launch(angle, DASH_SPEED);
    this.#game.tell('dash', this, angle);
  }

  #shoot(): void {
    const { shots, random } = this.#game;
    // A fan comes about three times a second. Any faster, and it would strobe.
    this.left.reload = this.embers > 1 ? 0.3 : 0.2;
    for (let i = 0; i < this.embers; i++) {
      const heading = this.aim + 0.13 * (i - (this.embers - 1) / 2) + random.range(-0.05, 0.05);
      const ember = { kind: 'ember' as const, x: this.x, y: this.y, radius: 3, heading, speed: 290 };
      advance(ember, heading, 7);
      shots.push(ember);
    }
    this.#game.tell('shoot', this, this.aim);
  }
}
