// All of the game's motion. With `isOn` false, each card is simply drawn where it belongs.
import type { Graphics, Recipe, Shape } from 'boing2d';
import { Comfort, Counter, Glide, Juice, scoreRecipe, selectRecipe } from 'boing2d';
import { comfort as wishes } from '../shared/reduced-motion.js';
import { pictureOf, SUIT_COLORS } from './art.js';
import { exitFrom, type Layout, type Place } from './layout.js';
import type { Card, GameEvent } from './rules.js';

const DEAL_SECONDS = 0.3;
const HELD = { duration: 0.14, bounce: 0.1 };
/** Radians: the `most` lean, three quarters of which comes at `speed` pixels a second, and the `sway` at rest. */
const LEAN = { most: 0.3, speed: 1100, sway: 0.012 };
const PICK = { steps: selectRecipe.steps.filter((step) => step.do !== 'halo') };
const TINTED = ['flash', 'stars', 'ring', 'sparks', 'popup'];
const scoreIn = (color: string): Recipe => ({
  steps: scoreRecipe.steps.map((step) => (TINTED.includes(step.do) ? { ...step, color } : step)),
});

export class Motion {
  isOn = true;
  readonly comfort = new Comfort();
  readonly total = new Counter(0, { comfort: this.comfort });
  readonly glide = new Glide<Card>({ duration: 0.42, bounce: 0.22, comfort: this.comfort });
  readonly juice: Juice;
  readonly #drawnAt = new WeakMap<object, Shape>();

  constructor(g: Graphics) {
    const locate = (thing: unknown): Shape | undefined => this.#drawnAt.get(thing as object);
    this.juice = new Juice(g, { comfort: this.comfort, look: 'smooth', locate });
  }

  toggle(): void {
    this.isOn = !this.isOn;
    this.glide.reset();
    this.juice.reset();
  }

  update(dt: number, score: number): void {
    for (const level of ['motion', 'shake', 'flash'] as const)
      this.comfort[level] = this.isOn ? wishes[level] : 0;
    this.glide.update(this.juice.update(dt));
    this.total.to(score).update(this.isOn ? dt : Infinity);
  }

  /** Where to draw a card that belongs at `place`. */
  follow(card: Card, place: Place, layout: Layout, isHeld: boolean): Place {
    const delay = DEAL_SECONDS * Math.max(place.x / layout.width, 0);
    const options = { from: layout.deck, delay, exit: exitFrom(layout, place), ...(isHeld && HELD) };
    const at = this.isOn ? this.glide.to(card, place, options) : place;
    const scale = 0.65 * at.size; // effects of a whole card's size would hide its neighbours
    this.#drawnAt.set(card, { image: pictureOf(card, 1), x: at.x, y: at.y, sx: scale, sy: scale });
    return at;
  }

  /** How far a card leans into its flight, across and down. */
  lean(card: Card): number[] {
    const { x, y } = this.glide.velocity(card);
    const sway = LEAN.sway * Math.sin(1.7 * this.juice.clock.time + card.rank);
    return [x, y].map((speed) => this.comfort.motion * (sway + LEAN.most * Math.tanh(speed / LEAN.speed)));
  }

  react(event: GameEvent, { panels, row }: Layout): void {
    if (!this.isOn) return;
    const { juice } = this;
    const middle = { x: row.x, y: row.y + 60, radius: 45 };
    if (event.name === 'choose') juice.play(PICK, event.card);
    if (event.name === 'refuse') juice.play('wrong', event.card);
    if (event.name === 'charm') juice.boing(event.card, 0.4).spin(event.card, 0.3);
    if (event.name === 'link') juice.boing(panels.multiplier, 0.18 * event.amount);
    if (event.name === 'bank') juice.play(scoreIn('#ffd94a'), middle, { text: event.amount, strength: 2.5 });
    if (event.name === 'clear') juice.play('win', middle);
    if (event.name === 'lose') juice.play('wrong', panels.score);
    if (event.name !== 'score') return;
    const { card, combo, points } = event;
    juice.play(scoreIn(SUIT_COLORS[card.suit].bright), card, { combo, text: `+${points}` });
    juice.boing(panels.points, 0.12);
  }
}
