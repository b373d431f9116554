import { assertFrameRates } from 'boing2d/testing';
import { expect } from 'chai';
import { placeCards, WIDE } from '../../demos/cards/layout.js';
import { Game } from '../../demos/cards/rules.js';
import { createGraphics, FlashMeter } from '../../lib/index.js';
import { playWell } from './cards-players.js';

const canvas = () => document.createElement('canvas');

describe('the card game with its motion', () => {
  it('passes the flash meter through a round, its confetti and a charm, however quickly it is played', async () => {
    const { Table } = await import('../../demos/cards/table.js');
    const scale = 5;
    const g = createGraphics(canvas(), { width: WIDE.width, height: WIDE.height, backend: 'canvas2d' });
    g.resize(1280, 800, 1 / scale);
    const game = new Game('9');
    const table = new Table(g, game, WIDE);
    const meter = new FlashMeter({ scale });
    while (!game.charms.length) {
      playWell(game);
      table.update(1 / 30);
      table.draw();
      meter.add(g.canvas, 1 / 30);
    }
    expect(g.canvas.width).to.equal(1280 / scale);
    g.dispose();
    expect(meter.worst.flashes, 'it saw the game').to.be.above(0);
    expect(meter.ok, JSON.stringify(meter.worst)).to.equal(true);
  });

  it('deals, raises and reorders its cards along the same paths at any frame rate', async () => {
    const { Motion } = await import('../../demos/cards/motion.js');
    const g = createGraphics(canvas(), { backend: 'canvas2d' });
    const follow = ({ game, motion }) =>
      Array.from(placeCards(WIDE, game, {}), ([card, place]) => ({
        ...motion.follow(card, place, WIDE, false),
      }));
    assertFrameRates({
      make() {
        const game = new Game(1);
        game.update(5);
        return { game, motion: new Motion(g) };
      },
      step(state, dt) {
        follow(state);
        state.motion.update(dt, 0);
      },
      read: follow,
      seconds: 1.5,
      events: [
        { at: 0.2, run: ({ game }) => game.toggle(game.hand[2]) },
        { at: 0.5, run: ({ game }) => game.move(game.hand[0], 5) },
      ],
    });
    g.dispose();
  });
});
