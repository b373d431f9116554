// Daisy Chain's rules. They move cards from list to list, and know nothing of where a list is shown.
import { Random, TimerPool } from 'boing2d';

export const SUITS = ['sun', 'moon', 'leaf', 'rose'] as const;
export type Suit = (typeof SUITS)[number];

/** A card of `rank` 0 is a charm, which doubles the points of its suit. */
export interface Card {
  suit: Suit;
  rank: number;
}

export type Phase = 'dealing' | 'choosing' | 'scoring' | 'charm' | 'won' | 'lost';

export type GameEvent =
  | { name: 'choose' | 'refuse' | 'charm'; card: Card }
  | { name: 'score'; card: Card; combo: number; points: number }
  | { name: 'link' | 'bank'; amount: number }
  | { name: 'clear' | 'lose' };

/** The score that each round asks for. */
export const TARGETS = [300, 480, 700];
export const LONGEST_CHAIN = 5;
const HAND_SIZE = 7;
const HIGHEST_RANK = 9;
const PLAYS = 3;
const DISCARDS = 3;
/** Seconds that the game waits after each of these. */
const PAUSE = {
  deal: 0.65,
  turn: 0.06,
  settle: 0.75,
  lay: 0.55,
  card: 0.46,
  bank: 1.1,
  sweep: 0.3,
  clear: 1.4,
};

/** What a card adds to the multiplier: 1 for the suit of the card before it, and 1 for its number or the next. */
export function link(before: Card | undefined, card: Card): number {
  if (!before) return 0;
  const rise = card.rank - before.rank;
  return Number(card.suit === before.suit) + Number(rise === 0 || rise === 1);
}

export class Game {
  phase: Phase = 'dealing';
  deck: Card[] = [];
  hand: Card[] = [];
  /** The cards of the hand that are raised. */
  chosen: Card[] = [];
  /** The cards of the hand that are not yet turned up. */
  faceDown: Card[] = [];
  /** The cards on the table, which are being scored. */
  row: Card[] = [];
  charms: Card[] = [];
  /** How many cards of the row have scored. */
  scored = 0;
  round = 0;
  score = 0;
  points = 0;
  multiplier = 1;
  plays = PLAYS;
  discards = DISCARDS;
  onEvent: (event: GameEvent) => void = () => {};
  readonly #timers = new TimerPool();
  readonly #random: Random;

  constructor(seed?: number | string) {
    this.#random = new Random(seed);
    this.restart();
  }

  get target(): number {
    return TARGETS[this.round];
  }

  /** The chosen cards as they would score: from left to right. */
  get chain(): Card[] {
    return this.hand.filter((card) => this.chosen.includes(card));
  }

  get isOver(): boolean {
    return this.phase === 'won' || this.phase === 'lost';
  }

  get isPlayersTurn(): boolean {
    return this.phase === 'choosing' || this.phase === 'charm';
  }

  get canPlay(): boolean {
    return this.isPlayersTurn && this.chosen.length > 0;
  }

  get canDiscard(): boolean {
    return this.phase === 'choosing' && this.chosen.length > 0 && this.discards > 0;
  }

  update(dt: number): void {
    this.#timers.update(dt);
  }

  restart(): void {
    this.#timers.clear();
    this.charms = [];
    this.faceDown = [];
    this.#startRound(0);
  }

  /** Raises a card, or lowers it. */
  toggle(card: Card): void {
    if (!this.isPlayersTurn || !this.hand.includes(card)) return;
    if (this.chosen.includes(card)) this.chosen = this.chosen.filter((other) => other !== card);
    else if (this.chosen.length === LONGEST_CHAIN) this.onEvent({ name: 'refuse', card });
    else {
      this.chosen = this.phase === 'charm' ? [card] : [...this.chosen, card];
      this.onEvent({ name: 'choose', card });
    }
  }

  /** Puts a card at another place in the hand. */
  move(card: Card, index: number): void {
    if (!this.hand.includes(card)) return;
    this.hand = this.hand.filter((other) => other !== card);
    this.hand.splice(Math.max(index, 0), 0, card);
  }

  play(): void {
    if (!this.canPlay) return;
    if (this.phase === 'charm') {
      this.charms.push(...this.#takeChain());
      this.#startRound(this.round + 1);
    } else {
      this.plays--;
      this.row = this.#takeChain();
      this.#timers.script(() => this.#scoreRow());
    }
  }

  discard(): void {
    if (!this.canDiscard) return;
    this.discards--;
    this.#takeChain();
    this.#timers.script(() => this.#deal());
  }

  #takeChain(): Card[] {
    const { chain } = this;
    this.hand = this.hand.filter((card) => !chain.includes(card));
    this.chosen = [];
    return chain;
  }

  #startRound(round: number): void {
    Object.assign(this, { round, score: 0, plays: PLAYS, discards: DISCARDS, hand: [], chosen: [] });
    this.deck = [];
    for (const suit of SUITS)
      for (let rank = 1; rank <= HIGHEST_RANK; rank++)
        this.deck.splice(Math.floor(this.#random.range(0, this.deck.length + 1)), 0, { suit, rank });
    this.#sweepRow();
    this.#timers.script(() => this.#deal());
  }

  #sweepRow(): void {
    Object.assign(this, { row: [], scored: 0, points: 0, multiplier: 1 });
  }

  *#deal(): Generator<number> {
    this.phase = 'dealing';
    yield PAUSE.sweep;
    while (this.hand.length < HAND_SIZE && this.deck.length) {
      const card = this.deck.pop() as Card;
      this.hand.splice(this.hand.filter(({ rank }) => rank <= card.rank).length, 0, card);
      this.faceDown.push(card);
    }
    yield* this.#turnUp();
    this.phase = 'choosing';
  }

  *#turnUp(): Generator<number> {
    yield PAUSE.deal;
    this.faceDown = this.hand.filter((card) => this.faceDown.includes(card));
    while (this.faceDown.shift()) yield PAUSE.turn;
    // Cards that were moved while they still turned would flicker.
    yield PAUSE.settle;
  }

  *#scoreRow(): Generator<number> {
    this.phase = 'scoring';
    yield PAUSE.lay;
    for (const [i, card] of this.row.entries()) {
      const charm = this.charms.find(({ suit }) => suit === card.suit);
      const points = charm ? 2 * card.rank : card.rank;
      const amount = link(this.row[i - 1], card);
      this.points += points;
      this.multiplier += amount;
      this.onEvent({ name: 'score', card, combo: ++this.scored, points });
      if (charm) this.onEvent({ name: 'charm', card: charm });
      if (amount) this.onEvent({ name: 'link', amount });
      yield PAUSE.card;
    }
    yield PAUSE.sweep;
    const amount = this.points * this.multiplier;
    this.score += amount;
    this.onEvent({ name: 'bank', amount });
    yield PAUSE.bank;
    this.#sweepRow();
    if (this.score >= this.target) yield* this.#clearRound();
    else if (this.plays) yield* this.#deal();
    else {
      this.phase = 'lost';
      this.onEvent({ name: 'lose' });
    }
  }

  *#clearRound(): Generator<number> {
    this.hand = [];
    if (this.round === TARGETS.length - 1) this.phase = 'won';
    this.onEvent({ name: 'clear' });
    if (this.isOver) return;
    yield PAUSE.clear;
    const suits = SUITS.filter((suit) => !this.charms.some((charm) => charm.suit === suit));
    this.hand = suits.map((suit) => ({ suit, rank: 0 }));
    this.faceDown = [...this.hand];
    yield* this.#turnUp();
    this.phase = 'charm';
  }
}
