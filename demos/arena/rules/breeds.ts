// The foes, and how each behaves.
import { empress } from './empress.js';
import type { Battle, Breed, Foe, Mind } from './foe.js';
import { angleTo, distance, type FoeKind } from './things.js';

/** The radius of a puffball's blast. */
export const BLAST = 38;

function* hatch(foe: Foe, game: Battle): Mind {
  yield foe.begin('hatch', 0.9);
  game.tell('hatch', foe);
}

/** Walks until the hero is near enough to see an attack coming. */
function* approach(foe: Foe, { hero }: Battle, speed: number, within: number): Mind {
  foe.walk(Infinity, speed);
  yield () => distance(foe, hero) < within;
}

/** Flutters at the flame. */
function* moth(foe: Foe, game: Battle): Mind {
  yield* hatch(foe, game);
  const speed = game.random.range(56, 80);
  for (;;) yield foe.walk(game.random.range(0.25, 0.5), speed, game.random.range(-1, 1));
}

/** Paws the ground, and charges in a line. */
function* beetle(foe: Foe, game: Battle): Mind {
  yield* hatch(foe, game);
  for (;;) {
    yield foe.walk(game.random.range(0.5, 1.2), 30);
    yield* approach(foe, game, 38, 90);
    yield foe.warn('warnCharge', 0.7);
    yield foe.charge();
    yield foe.begin('rest', 0.7);
  }
}

/** Sidles, swells and spits three spores. */
function* toadstool(foe: Foe, game: Battle): Mind {
  yield* hatch(foe, game);
  for (;;) {
    yield foe.walk(game.random.range(0.8, 1.6), 26, game.random.pick([-1.6, 1.6]));
    yield* approach(foe, game, 34, 95);
    yield foe.warn('warnSpit', 0.6);
    foe.spit(3, 0.35, 72);
    game.tell('spit', foe, foe.heading);
    yield foe.begin('rest', 0.5);
  }
}

/** Rolls up and bursts, which hurts its friends too. */
function* puffball(foe: Foe, game: Battle): Mind {
  yield* hatch(foe, game);
  const isSwelling = ({ act }: Foe): boolean => act === 'warnBurst';
  // They take turns, so that there is always a way out.
  foe.walk(Infinity, 62);
  yield () => distance(foe, game.hero) < BLAST - 6 && !game.foes.some(isSwelling);
  yield foe.warn('warnBurst', 0.8);
  for (const victim of [game.hero, ...game.foes]) {
    if (victim === foe || distance(foe, victim) > BLAST) continue;
    victim.hurt(victim === game.hero ? 25 : 50, angleTo(foe, victim));
  }
  foe.die('burst');
}

export const BREEDS: Record<FoeKind, Breed> = {
  moth: { health: 16, radius: 6, lightness: 1.4, coins: 1, mind: moth },
  beetle: { health: 70, radius: 8, lightness: 0.5, coins: 3, mind: beetle },
  toadstool: { health: 45, radius: 7, lightness: 0.7, coins: 2, mind: toadstool },
  puffball: { health: 50, radius: 6, lightness: 0.6, coins: 2, mind: puffball },
  empress: { health: 5000, radius: 15, lightness: 0, coins: 0, mind: empress },
};
