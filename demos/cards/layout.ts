// Where everything belongs at this moment. Nothing here moves: motion.ts gets the cards there.
import type { Point } from 'boing2d';
import type { Card, Game } from './rules.js';

export const CARD = { width: 104, height: 146 };

/** A card's centre, turn and scale. `face` runs from −1, face down, to 1. */
export type Place = { x: number; y: number; r: number; size: number; face: number };

/** A rectangle from its top-left, as recipes read one. */
export type Panel = { x: number; y: number; w: number; h: number };

/** A line of cards: its middle, the step from one to the next, and their scale. */
type Line = Point & { step: number; size: number };

export interface Layout {
  width: number;
  height: number;
  panels: Record<'score' | 'points' | 'multiplier', Panel>;
  deck: Place;
  charms: Line;
  row: Line;
  hand: Line;
  buttonsY: number;
}

export const WIDE: Layout = {
  width: 960,
  height: 600,
  panels: {
    score: { x: 22, y: 22, w: 270, h: 108 },
    points: { x: 340, y: 22, w: 120, h: 84 },
    multiplier: { x: 500, y: 22, w: 120, h: 84 },
  },
  deck: { x: 878, y: 88, r: 0, size: 0.8, face: -1 },
  charms: { x: 725, y: 76, step: 74, size: 0.62 },
  row: { x: 480, y: 268, step: 122, size: 1 },
  hand: { x: 480, y: 430, step: 98, size: 1 },
  buttonsY: 560,
};

export const TALL: Layout = {
  width: 480,
  height: 820,
  panels: {
    score: { x: 18, y: 18, w: 290, h: 108 },
    points: { x: 18, y: 142, w: 125, h: 84 },
    multiplier: { x: 183, y: 142, w: 125, h: 84 },
  },
  deck: { x: 394, y: 68, r: 0, size: 0.64, face: -1 },
  charms: { x: 394, y: 184, step: 68, size: 0.58 },
  row: { x: 240, y: 372, step: 90, size: 0.8 },
  hand: { x: 240, y: 616, step: 55, size: 1 },
  buttonsY: 764,
};

/** What the player is doing with the hand. */
export interface Grip {
  /** The card under the mouse, or at the keyboard's cursor. */
  pointed?: Card;
  /** The card that is being dragged, and where its centre is pulled to. */
  held?: Point & { card: Card };
}

/** For each step from the middle of the hand, a card turns this far, and drops by this times the steps squared. */
const FAN = { turn: 0.04, drop: 2.2 };
const RAISE = { chosen: 34, pointed: 8, scored: 14 };

function along({ x, y, step, size }: Line, index: number, count: number): Place {
  return { x: x + (index - (count - 1) / 2) * step, y, r: 0, size, face: 1 };
}

/** Charms have words to read, so they never overlap. */
const handLine = ({ hand }: Layout, game: Game): Line =>
  game.hand[0]?.rank === 0 ? { ...hand, step: CARD.width + 8 } : hand;

function inHand(layout: Layout, game: Game, card: Card, { pointed, held }: Grip = {}): Place {
  if (card === held?.card) return { x: held.x, y: held.y, r: 0, size: 1.16, face: 1 };
  const index = game.hand.indexOf(card);
  const place = along(handLine(layout, game), index, game.hand.length);
  const out = index - (game.hand.length - 1) / 2;
  place.r = FAN.turn * out;
  place.y += FAN.drop * out ** 2;
  if (game.chosen.includes(card)) place.y -= RAISE.chosen;
  if (game.phase === 'lost' || game.faceDown.includes(card)) place.face = -1;
  return card === pointed ? { ...place, y: place.y - RAISE.pointed, size: 1.06 } : place;
}

/** Every card that shows and its place, from the back to the front. */
export function placeCards(layout: Layout, game: Game, grip: Grip): Map<Card, Place> {
  const places = new Map<Card, Place>();
  for (const [i, card] of game.charms.entries())
    places.set(card, along(layout.charms, i, game.charms.length));
  for (const card of game.hand)
    if (card !== grip.held?.card) places.set(card, inHand(layout, game, card, grip));
  for (const [i, card] of game.row.entries()) {
    const place = along(layout.row, i, game.row.length);
    places.set(card, i < game.scored ? { ...place, y: place.y - RAISE.scored } : place);
  }
  if (grip.held) places.set(grip.held.card, inHand(layout, game, grip.held.card, grip));
  return places;
}

/** Where a card goes when it leaves a place, turning face down: off the nearer edge, top or bottom. */
export function exitFrom({ width, height }: Layout, { x, y }: Place): Partial<Place> {
  const beyond = 1.5 * CARD.height;
  const out = x / width - 0.5;
  return { x: x + out * beyond, y: y > height / 2 ? height + beyond : -beyond, r: 3 * out, face: -1 };
}

/** The frontmost card of the hand whose resting place covers a point. */
export function cardAt(layout: Layout, game: Game, point: Point): Card | undefined {
  return [...game.hand].reverse().find((card) => {
    const { x, y, r } = inHand(layout, game, card);
    const [dx, dy] = [point.x - x, point.y - y];
    const across = dx * Math.cos(r) + dy * Math.sin(r);
    const down = dy * Math.cos(r) - dx * Math.sin(r);
    return Math.abs(across) < CARD.width / 2 && Math.abs(down) < CARD.height / 2;
  });
}

/** The index in the hand that is nearest to an x. */
export function slotAt(layout: Layout, game: Game, x: number): number {
  const line = handLine(layout, game);
  return Math.round((x - line.x) / line.step + (game.hand.length - 1) / 2);
}
