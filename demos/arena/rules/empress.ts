// The boss. She goes round three attacks, and at half health each gets worse.
import type { Battle, Foe, Mind } from './foe.js';
import { angleTo, distance } from './things.js';

const TURN = 2 * Math.PI;

export const isEnraged = (boss: Foe): boolean => boss.health < boss.breed.health / 2;

function* fans(boss: Foe, game: Battle): Mind {
  yield boss.warn('warnSpit', 0.7);
  for (let volley = 0; volley < (isEnraged(boss) ? 4 : 3); volley++) {
    boss.spit(5 - (volley % 2), 0.35, 88, angleTo(boss, game.hero));
    game.tell('bossSpit', boss);
    yield boss.begin('rest', 0.45);
  }
}

function* rings(boss: Foe, game: Battle): Mind {
  yield boss.warn('warnBurst', 0.9);
  for (let ring = 0; ring < (isEnraged(boss) ? 4 : 2); ring++) {
    boss.spit(18, TURN / 18, 58, boss.heading + (ring * TURN) / 36);
    game.tell('bossSpit', boss);
    yield boss.begin('rest', 0.55);
  }
}

function* dives(boss: Foe, game: Battle): Mind {
  for (let dive = 0; dive < (isEnraged(boss) ? 2 : 1); dive++) {
    yield boss.warn('warnCharge', 0.8);
    yield boss.charge();
  }
  for (const kind of ['moth', 'moth', 'moth', isEnraged(boss) ? 'puffball' : 'moth'] as const)
    game.summon(kind);
  yield boss.begin('rest', 0.6);
}

export function* empress(boss: Foe, game: Battle): Mind {
  yield () => game.phase === 'fight';
  let hasRaged = false;
  for (;;) {
    for (const attack of [fans, rings, dives]) {
      if (isEnraged(boss) && !hasRaged) {
        hasRaged = true;
        game.tell('enrage', boss);
        yield boss.begin('rest', 1);
      }
      yield boss.walk(1, 42, game.random.pick([-1.4, 1.4]));
      boss.walk(Infinity, 80);
      yield () => distance(boss, game.hero) < 95;
      yield* attack(boss, game);
    }
  }
}
