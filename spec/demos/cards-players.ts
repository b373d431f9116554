// Two players of Daisy Chain. Each makes one move, if it is the player's turn.
import { LONGEST_CHAIN, link } from '../../demos/cards/rules.js';

/** The best way to go on from a chain, with what it scores before charms. */
function bestChain(hand, chain = []) {
  const points = chain.reduce((sum, { rank }) => sum + rank, 0);
  let best = { chain, worth: points * chain.reduce((sum, card, i) => sum + link(chain[i - 1], card), 1) };
  if (chain.length === LONGEST_CHAIN) return best;
  for (const card of hand.filter((card) => !chain.includes(card))) {
    const longer = bestChain(hand, [...chain, card]);
    if (longer.worth > best.worth) best = longer;
  }
  return best;
}

/** Plays its best chain, and never discards. */
export function playWell(game) {
  if (!game.isPlayersTurn) return;
  const chain = game.phase === 'charm' ? [game.hand[0]] : bestChain(game.hand).chain;
  for (const [i, card] of chain.entries()) {
    game.move(card, i);
    game.toggle(card);
  }
  game.play();
}

export function playBadly(game) {
  if (!game.isPlayersTurn) return;
  game.toggle(game.hand[0]);
  game.play();
}
