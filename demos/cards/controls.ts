// Mouse, touch and keyboard, turned into moves of the game.
import { damp, type Input, type Point } from 'boing2d';
import { cardAt, type Grip, type Layout, placeCards, slotAt } from './layout.js';
import type { Card, Game } from './rules.js';

/** A press that moves this far is a drag. */
const DRAG_DISTANCE = 10;
/** A card is thrown if, going on for `seconds` as it was let go, it would be this far up or down. */
const THROW = { seconds: 0.1, up: 130, down: 90 };
/** Seconds in which the pointer's measured speed forgets half of its past. */
const SPEED_HALF_LIFE = 0.03;

export class Controls implements Grip {
  pointed: Grip['pointed'];
  held: Grip['held'];
  /** The keyboard's place in the hand, while the keyboard is in use. */
  cursor: number | undefined;
  readonly #game: Game;
  #press: { card: Card; start: Point; centre: Point } | undefined;
  #speedDown = 0;

  constructor(game: Game) {
    this.#game = game;
  }

  /** Reads the pointer, once in each frame. */
  update(input: Input, layout: Layout, dt: number): void {
    const game = this.#game;
    if (input.pressed || input.dx || input.dy) this.cursor = undefined;
    const under = cardAt(layout, game, input);
    if (input.pressed && under) {
      const centre = placeCards(layout, game, {}).get(under) as Point;
      this.#press = { card: under, start: { x: input.x, y: input.y }, centre };
      this.#speedDown = 0;
    } else if (dt > 0) this.#speedDown = damp(this.#speedDown, input.dy / dt, SPEED_HALF_LIFE, dt);
    if (!game.isPlayersTurn || !game.hand.includes(this.#press?.card as Card))
      this.#press = this.held = undefined;
    this.#drag(input, layout);
    const isHovering = !input.down && matchMedia('(hover: hover)').matches;
    if (!game.isPlayersTurn) this.pointed = undefined;
    else if (this.cursor === undefined) this.pointed = isHovering ? under : this.#press?.card;
    else this.pointed = game.hand[Math.min(this.cursor, game.hand.length - 1)];
  }

  /** Takes a key by its `code`, and returns whether it is one of the game's. */
  pressKey(code: string, withShift: boolean): boolean {
    const game = this.#game;
    const last = Math.max(game.hand.length - 1, 0);
    const at = Math.min(this.cursor ?? 0, last);
    if (code === 'ArrowLeft' || code === 'ArrowRight') {
      const step = code === 'ArrowLeft' ? last : 1;
      this.cursor = this.cursor === undefined ? 0 : (at + step) % (last + 1);
      if (withShift) game.move(game.hand[at], this.cursor);
    } else if (code === 'Space') {
      this.cursor = at;
      game.toggle(game.hand[at]);
    } else if (code === 'Enter' && game.isOver) game.restart();
    else if (code === 'Enter') game.play();
    else if (code === 'KeyX') game.discard();
    else return false;
    return true;
  }

  #drag(input: Input, layout: Layout): void {
    if (!this.#press) return;
    const game = this.#game;
    const { card, start, centre } = this.#press;
    const [dx, dy] = [input.x - start.x, input.y - start.y];
    if (this.held || Math.hypot(dx, dy) > DRAG_DISTANCE) {
      this.held = { card, x: centre.x + dx, y: centre.y + dy };
      // A card that is on its way out of the hand keeps its place in the chain.
      if (Math.abs(dy) < THROW.down) game.move(card, slotAt(layout, game, this.held.x));
    }
    if (input.down) return;
    if (this.held) this.#throw(card, dy + THROW.seconds * this.#speedDown);
    else game.toggle(card);
    this.#press = this.held = undefined;
  }

  /** A thrown card takes the chosen ones with it: up to play, and down to discard. */
  #throw(card: Card, reach: number): void {
    const game = this.#game;
    if (reach > -THROW.up && reach < THROW.down) return;
    if (!game.chosen.includes(card)) game.toggle(card);
    if (!game.chosen.includes(card)) return;
    if (reach < 0) game.play();
    else game.discard();
  }
}
