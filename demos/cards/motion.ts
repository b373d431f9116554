// All of the game's motion. With `isOn` false, each card is simply drawn where it belongs.
import { Comfort, Counter, Glide, type Graphics, Juice } from 'boing2d';
import { comfort as wishes } from '../shared/reduced-motion.js';
import { SUIT_COLORS } from './art.js';
import { CARD, type Layout, type Panel, type Place } from './layout.js';
import type { Card, GameEvent } from './rules.js';

const HELD = { duration: 0.14, bounce: 0.1 };
/** A card's lean, in radians: this at the most, and three quarters of it at `speed` pixels a second. */
const LEAN = { most: 0.3, speed: 1100 };

export class Motion {
  isOn = true;
  readonly comfort = new Comfort();
  readonly total = new Counter(0, { comfort: this.comfort });
  readonly glide = new Glide<Card, Place>({ duration: 0.42, bounce: 0.28, comfort: this.comfort });
  readonly juice: Juice;
  readonly #boxes = new WeakMap<object, Panel>();

  constructor(g: Graphics) {
    this.juice = new Juice(g, { comfort: this.comfort, locate: (thing) => this.#boxes.get(thing as object) });
  }

  toggle(): void {
    this.isOn = !this.isOn;
    this.glide.reset();
    this.juice.reset();
  }

  update(dt: number, score: number): void {
    for (const level of ['motion', 'shake', 'flash'] as const) this.comfort[level] = this.isOn ? wishes[level] : 0;
    this.juice.update(dt);
    this.glide.update(dt);
    this.total.to(score).update(this.isOn ? dt : Infinity);
  }

  /** Where to draw a card that belongs at `place`. It comes from the deck, and leaves face down by the nearer edge. */
  follow(card: Card, place: Place, layout: Layout, isHeld: boolean): Place {
    const isLow = place.y > layout.height / 2;
    const away = isLow ? { y: layout.height + 1.5 * CARD.height } : { x: place.x + layout.width, y: place.y - 60 };
    const options = { from: layout.deck, exit: { ...away, r: 1.2, face: -1 }, ...(isHeld && HELD) };
    const at = this.isOn ? this.glide.to(card, place, options) : place;
    const [w, h] = [CARD.width * at.size, CARD.height * at.size];
    this.#boxes.set(card, { x: at.x - w / 2, y: at.y - h / 2, w, h });
    return at;
  }

  /** How far a card leans into its flight, across and down. */
  lean(card: Card): number[] {
    const { x = 0, y = 0 } = this.glide.velocity(card) ?? {};
    return [x, y].map((speed) => LEAN.most * this.comfort.motion * Math.tanh(speed / LEAN.speed));
  }

  react(event: GameEvent, { panels, row }: Layout): void {
    if (!this.isOn) return;
    const { juice } = this;
    if (event.name === 'choose') juice.play('select', event.card);
    if (event.name === 'refuse') juice.play('wrong', event.card);
    if (event.name === 'charm') juice.play('score', event.card, { text: '×2' });
    if (event.name === 'link') juice.boing(panels.multiplier, 0.15 * event.amount).spin(panels.multiplier, 0.15);
    if (event.name === 'bank') juice.play('score', panels.score, { strength: 0.6 });
    if (event.name === 'clear') juice.play('win', { x: row.x, y: row.y + 60, radius: 45 });
    if (event.name === 'lose') juice.play('wrong', panels.score);
    if (event.name === 'score') {
      const { card, combo, points } = event;
      juice.play('score', card, { combo, text: `+${points}`, color: SUIT_COLORS[card.suit].bright });
      juice.boing(panels.points, 0.12);
    }
  }
}
