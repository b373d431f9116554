import { type Point, Random, TimerPool } from 'boing2d';
import { BREEDS } from './breeds.js';
import { type Battle, Foe } from './foe.js';
import { Hero } from './hero.js';
import {
  advance,
  type Boon,
  type Coin,
  type EventName,
  type FoeKind,
  type GameEvent,
  type Intent,
  keepOnFloor,
  type Phase,
  type Shot,
  type Thing,
} from './things.js';

/** All that is in a game at one moment, and the ways to add to it. */
export class GameState implements Battle {
  readonly random: Random;
  readonly timers = new TimerPool();
  readonly hero: Hero = new Hero(this);
  phase: Phase = 'fight';
  /** From 0. The one after the last wave's is the boss's. */
  room: number;
  score = 0;
  time = 0;
  intent: Intent = { move: { x: 0, y: 0 }, aim: 0, fires: false, dashes: false };
  boss: Foe | undefined;
  foes: Foe[] = [];
  shots: Shot[] = [];
  coins: Coin[] = [];
  boons: Boon[] = [];
  protected readonly events: GameEvent[] = [];

  constructor(seed: number | string | undefined, room: number) {
    this.random = new Random(seed);
    this.room = room;
  }

  get isOver(): boolean {
    return this.phase === 'won' || this.phase === 'lost';
  }

  tell(name: EventName, thing: Thing, angle?: number, amount?: number): void {
    this.events.push({ name, thing, angle, amount });
  }

  add(kind: FoeKind, at: Point): Foe {
    const foe = new Foe(this, kind, BREEDS[kind], at);
    this.foes.push(foe);
    return foe;
  }

  /** Hatches a foe at a fair distance from the hero. */
  summon(kind: FoeKind): void {
    const spot = { kind, x: 0, y: 0, radius: 12 };
    do {
      Object.assign(spot, { x: this.hero.x, y: this.hero.y });
      advance(spot, this.random.range(0, 2 * Math.PI), this.random.range(75, 150));
    } while (keepOnFloor(spot));
    this.add(kind, spot);
  }

  dropCoins({ x, y }: Point, count: number): void {
    for (let i = 0; i < count; i++) {
      const [heading, age] = [this.random.range(0, 2 * Math.PI), this.random.range(0, 0.2)];
      this.coins.push({ kind: 'coin', x, y, radius: 4, heading, age });
    }
  }
}
