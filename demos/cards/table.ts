// Draws the game from its lists, afresh in every frame. It keeps no display objects.
import { AnimatedText, type Frame, type GlideValues, type Graphics, UI } from 'boing2d';
import { heavy, palette } from '../shared/palette.js';
import { CORNER, pictureOf } from './art.js';
import { Controls } from './controls.js';
import { CLOTH, drawCloth, drawPanels, label, wordsFor } from './hud.js';
import { CARD, type Layout, placeCards } from './layout.js';
import { Motion } from './motion.js';
import { type Card, type Game, link } from './rules.js';

const BUTTON = { width: 196, height: 54, gap: 16 };
/** The deck shows one edge for this many cards. */
const CARDS_TO_AN_EDGE = 8;

export class Table {
  layout: Layout;
  readonly motion: Motion;
  readonly controls: Controls;
  readonly #g: Graphics;
  readonly #game: Game;
  readonly #ui: UI;
  readonly #lines: AnimatedText[];

  constructor(g: Graphics, game: Game, layout: Layout) {
    this.#g = g;
    this.#game = game;
    this.layout = layout;
    this.motion = new Motion(g);
    this.controls = new Controls(game);
    const { comfort } = this.motion;
    this.#ui = new UI(g, { comfort, theme: { font: heavy(21), panel: CLOTH.dark, row: '#2a6560' } });
    this.#lines = [
      new AnimatedText('', 0, 0, { comfort, font: heavy(36), color: palette.cream, wave: 0.06, popIn: 0.02 }),
      new AnimatedText('', 0, 0, { comfort, font: heavy(19), color: CLOTH.pale, wave: 0, popIn: 0.004 }),
    ];
    game.onEvent = (event) => this.motion.react(event, this.layout);
  }

  update(dt: number): void {
    this.#ui.update(dt);
    this.controls.update(this.#ui.input, this.layout, dt);
    this.#game.update(dt);
    this.motion.update(dt, this.#game.score);
    for (const [i, words] of wordsFor(this.#game).entries()) {
      this.#lines[i].set(words).update(dt);
      if (!this.motion.isOn) this.#lines[i].finish();
    }
  }

  draw(): void {
    const g = this.#g;
    const { layout, motion } = this;
    g.begin(CLOTH.ground);
    drawCloth(g, layout);
    this.#drawButtons();
    motion.juice.begin();
    drawPanels(g, layout, this.#game, motion);
    this.#drawDeck();
    for (const [i, line] of this.#lines.entries())
      Object.assign(line, { x: layout.row.x, y: layout.row.y - 56 + 58 * i }).draw(g);
    this.#drawCards();
    motion.juice.end();
    g.end();
  }

  #drawButtons(): void {
    const game = this.#game;
    const { width, height, gap } = BUTTON;
    const button = (id: string, text: string, side: number, isEnabled: boolean): boolean => {
      const x = this.layout.width / 2 + (side * (width + gap)) / 2;
      return this.#ui.button(text, x, this.layout.buttonsY, { id, width, height, disabled: !isEnabled });
    };
    if (game.isOver) {
      if (button('again', 'Play again', 0, true)) game.restart();
    } else if (game.phase === 'charm') {
      if (button('play', 'Take it', 0, game.canPlay)) game.play();
    } else {
      if (button('discard', `Discard · ${game.discards}`, -1, game.canDiscard)) game.discard();
      if (button('play', `Play · ${game.plays}`, 1, game.canPlay)) game.play();
    }
  }

  #drawDeck(): void {
    const { x, y, size } = this.layout.deck;
    const edges = Math.ceil(this.#game.deck.length / CARDS_TO_AN_EDGE);
    for (let i = edges - 1; i >= 0; i--)
      this.#g.draw(this.#picture(undefined, size), x + 1.5 * i, y + 3 * i, 0, size);
  }

  #drawCards(): void {
    const { layout, motion, controls } = this;
    const { chain, row, scored } = this.#game;
    const linked = row.length ? row.slice(0, scored) : chain;
    for (const [card, place] of placeCards(layout, this.#game, controls)) {
      const at = motion.follow(card, place, layout, card === controls.held?.card);
      this.#drawCard(card, at, link(linked[linked.indexOf(card) - 1], card));
    }
    for (const [card, at] of motion.glide.leaving) this.#drawCard(card, at, 0);
  }

  #drawCard(card: Card, at: GlideValues, bonus: number): void {
    const g = this.#g;
    const { width, height } = CARD;
    const [across, down] = this.motion.lean(card);
    const facing = Math.sin((Math.PI / 2) * Math.max(-1, Math.min(at.face, 1)));
    this.motion.juice.push(card, at.x, at.y);
    g.push();
    g.translate(at.x, at.y);
    g.rotate(at.r + across);
    g.skew(0.4 * across, 0.4 * down);
    g.scale(at.size * Math.abs(facing), at.size);
    g.color = '#00000040';
    // A card that is lifted is larger, and its shadow falls further.
    g.rect(-width / 2 - 2, -height / 2 + 5 + 70 * Math.max(at.size - 1, 0), width, height, CORNER);
    g.draw(this.#picture(facing > 0 ? card : undefined, at.size), 0, 0);
    if (card === this.controls.pointed && this.controls.cursor !== undefined) {
      g.color = palette.yellow;
      g.strokeRect(-width / 2 - 2, -height / 2 - 2, width + 4, height + 4, 5, CORNER + 2);
    }
    if (bonus) {
      // A card in the hand has its tag above it. In the row, the points pop up there.
      const [x, y] = this.#game.row.length ? [0, height / 2 + 20] : [-24, -height / 2 - 17];
      g.color = '#dc2a68';
      g.rect(x - 27, y - 13, 54, 26, 13);
      label(g, `+${bonus}×`, x, y, 17, palette.cream);
    }
    g.pop();
    this.motion.juice.pop();
  }

  #picture(card: Card | undefined, size: number): Frame {
    // A little sharper than the canvas, since cards turn and swell.
    return pictureOf(card, Math.ceil((1.2 * size * this.#g.canvas.width) / this.#g.width));
  }
}
