import { readFileSync } from 'node:fs';
import { assertFrameRates } from 'boing2d/testing';
import { expect } from 'chai';
import fc from 'fast-check';
import { Game, LONGEST_CHAIN } from '../../demos/cards/rules.js';
import { playBadly, playWell } from './cards-players.js';

/** Longer than any of the game's pauses. */
const WAIT = 10;

function finish(game, player) {
  while (!game.isOver) {
    game.update(WAIT);
    player(game);
  }
  return game;
}

describe("the card game's rules", () => {
  it('can be won, and then played again and lost', () => {
    const game = finish(new Game('9'), playWell);
    expect([game.phase, game.round, game.charms.length]).to.eql(['won', 2, 2]);
    game.restart();
    finish(game, playBadly);
    expect([game.phase, game.round, game.charms.length, game.plays]).to.eql(['lost', 0, 0, 0]);
  });

  it('score a chain card by card, by its links and its charms', () => {
    const game = new Game(1);
    game.update(WAIT);
    game.charms = [{ suit: 'moon', rank: 0 }];
    game.hand = [
      { suit: 'sun', rank: 3 },
      { suit: 'sun', rank: 4 },
      { suit: 'moon', rank: 4 },
      { suit: 'leaf', rank: 3 },
    ];
    for (const card of [...game.hand].reverse()) game.toggle(card);
    const seen = [];
    game.onEvent = (event) =>
      event.name === 'score' && seen.push([event.combo, game.points, game.multiplier]);
    game.play();
    game.update(WAIT);
    expect(seen).to.eql([
      [1, 3, 1],
      [2, 7, 3],
      [3, 15, 4],
      [4, 18, 4],
    ]);
    expect(game.score).to.equal(72);
  });

  it('never copy a card, or leave a player with none, whatever is done when', () => {
    const moves = ['toggle', 'toggle', 'toggle', 'move', 'play', 'discard', 'update'];
    const story = fc.array(fc.tuple(fc.constantFrom(...moves), fc.nat(8), fc.nat(8)), { minLength: 150 });
    const check = (steps) => {
      const game = new Game(2);
      for (const [move, one, other] of steps) {
        if (move === 'update') game.update(one / 4);
        else game[move](game.hand[one], other);
        const cards = [...game.deck, ...game.hand, ...game.row, ...game.charms];
        expect(new Set(cards).size).to.equal(cards.length);
        expect(game.chosen.length).to.equal(game.chain.length).and.be.at.most(LONGEST_CHAIN);
        expect(Math.min(game.plays, game.discards)).to.be.at.least(0);
        if (game.isPlayersTurn) expect(game.hand).to.not.eql([]);
      }
    };
    fc.assert(fc.property(story, check), { seed: 1, numRuns: 40 });
  });

  it('play a whole game the same at any frame rate', () => {
    let last: Game;
    assertFrameRates({
      make: () => {
        last = new Game('9');
        return last;
      },
      step: (game, dt) => game.update(dt),
      seconds: 90,
      events: Array.from({ length: 12 }, (_, i) => ({ at: 2 + 7.5 * i, run: playWell })),
    });
    expect(last.phase).to.equal('won');
  });

  it('leave all the motion to one file of under 80 lines', () => {
    const read = (name) => readFileSync(new URL(`../../demos/cards/${name}.ts`, import.meta.url), 'utf8');
    expect(read('motion').trimEnd().split('\n').length).to.be.below(80);
    for (const name of ['art', 'controls', 'hud', 'layout', 'main', 'rules', 'table'])
      expect(read(name), name).to.not.match(/\b(Glide|Spring|TweenPool)\b|\.play\('|\.(boing|spin|to)\(/);
  });
});
