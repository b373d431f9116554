// What there is in the arena, and the little geometry that it needs.
import type { Box, Point, Random } from 'boing2d';

export const FLOOR: Box = { left: 32, top: 48, right: 416, bottom: 304 };
export const MIDDLE: Point = { x: 224, y: 176 };

export type FoeKind = 'moth' | 'beetle' | 'toadstool' | 'puffball' | 'empress';
export type BoonKind = 'split' | 'heat' | 'mend';

export interface Thing<Kind extends string = string> extends Point {
  kind: Kind;
  radius: number;
}

export interface Shot extends Thing<'ember' | 'spore'> {
  heading: number;
  speed: number;
  isSpent?: boolean;
}

export interface Coin extends Thing<'coin'> {
  heading: number;
  age: number;
  isSpent?: boolean;
}

export type Boon = Thing<BoonKind>;

/** What the player is asking for. */
export interface Intent {
  /** At most 1 long. */
  move: Point;
  aim: number;
  fires: boolean;
  /** Also skips the boss's entrance. */
  dashes: boolean;
}

// biome-ignore format: a list
export type EventName =
  | 'shoot' | 'dash' | 'recharge' | 'hurt' | 'snuff' | 'pickup' | 'boon' | 'offer' | 'fizzle'
  | 'hatch' | 'warn' | 'spit' | 'charge' | 'crash' | 'burst' | 'hit' | 'crit' | 'kill'
  | 'bossHit' | 'bossSpit' | 'enrage' | 'bossDeath'
  | 'enter' | 'clear' | 'leave' | 'intro' | 'fight' | 'win';

/** Something that happened, for whoever wants to show it. The rules never hear back. */
export interface GameEvent {
  name: EventName;
  thing: Thing;
  /** The way that a blow travels. */
  angle?: number;
  /** Damage or points. */
  amount?: number;
}

export type Phase = 'fight' | 'choose' | 'intro' | 'victory' | 'won' | 'lost';

/** What the hero knows of the game. A foe knows a little more. */
export interface Surroundings {
  readonly random: Random;
  readonly phase: Phase;
  readonly shots: Shot[];
  tell(name: EventName, thing: Thing, angle?: number, amount?: number): void;
}

export const distance = (a: Point, b: Point): number => Math.sqrt((b.x - a.x) ** 2 + (b.y - a.y) ** 2);
export const angleTo = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);
export const touches = (a: Thing, b: Thing): boolean => distance(a, b) < a.radius + b.radius;

export function nearest<T extends Point>(from: Point, things: T[]): T | undefined {
  let best: T | undefined;
  for (const thing of things) if (!best || distance(from, thing) < distance(from, best)) best = thing;
  return best;
}

export function advance(point: Point, heading: number, length: number): void {
  point.x += Math.cos(heading) * length;
  point.y += Math.sin(heading) * length;
}

/** Returns whether it had to be moved. */
export function keepOnFloor(thing: Thing): boolean {
  const { x, y, radius } = thing;
  thing.x = Math.max(FLOOR.left + radius, Math.min(x, FLOOR.right - radius));
  thing.y = Math.max(FLOOR.top + radius, Math.min(y, FLOOR.bottom - radius));
  return thing.x !== x || thing.y !== y;
}
