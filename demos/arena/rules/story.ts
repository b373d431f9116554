// A game from start to end: four rooms, a boon after each, and the boss.
import type { Mind } from './foe.js';
import type { GameState } from './state.js';
import { type BoonKind, FLOOR, type FoeKind, MIDDLE, touches } from './things.js';

/** They hatch in the order in which they are named. */
type Pack = Partial<Record<FoeKind, number>>;

/** Each room's packs. The next comes when the last is nearly gone. */
export const WAVES: Pack[][] = [
  [{ moth: 4 }, { moth: 7 }, { beetle: 1, moth: 5 }, { moth: 10 }, { beetle: 3, moth: 5 }],
  [{ toadstool: 3 }, { toadstool: 2, moth: 9 }, { beetle: 3, toadstool: 3 }, { toadstool: 4, moth: 12 }],
  [
    { puffball: 3, moth: 4 },
    { puffball: 4, moth: 14 },
    { beetle: 4, puffball: 4 },
    { toadstool: 4, puffball: 2, moth: 14 },
  ],
  [
    { beetle: 2, moth: 20 },
    { beetle: 4, toadstool: 4, moth: 6 },
    { puffball: 6, moth: 16 },
    { toadstool: 4, beetle: 3, moth: 14, puffball: 5 },
  ],
];

/** Seconds to leave or enter a room, and of the boss's entrance. */
export const [DOORWAY, INTRO] = [0.55, 4.6];

const MOST_FOES = 10;
const BOONS: BoonKind[] = ['split', 'mend', 'heat'];

function* wave(game: GameState, packs: Pack[]): Mind {
  game.phase = 'fight';
  yield 1.2;
  for (const pack of packs) {
    yield () => game.foes.length <= 3;
    for (const [kind, count] of Object.entries(pack)) {
      for (let i = 0; i < count; i++) {
        yield () => game.foes.length < MOST_FOES;
        game.summon(kind as FoeKind);
        yield 0.12;
      }
    }
  }
  yield () => !game.foes.length;
}

function* chooseBoon(game: GameState): Mind {
  const { hero } = game;
  game.phase = 'choose';
  game.tell('clear', hero);
  yield 0.9;
  // They appear beside the hero, on the side with more room, and never under its feet.
  const x = Math.max(FLOOR.left + 72, Math.min(hero.x, FLOOR.right - 72));
  const y = hero.y + (hero.y < MIDDLE.y ? 38 : -38);
  game.boons = BOONS.map((kind, i) => ({ kind, x: x + 52 * (i - 1), y, radius: 8 }));
  for (const boon of game.boons) game.tell('offer', boon);
  yield 0.4;
  yield () => game.boons.some((boon) => touches(hero, boon));
  for (const boon of game.boons) {
    if (touches(hero, boon)) hero.take(boon.kind);
    game.tell(touches(hero, boon) ? 'boon' : 'fizzle', boon);
  }
  game.boons = [];
  yield 0.9;
}

function* nextRoom(game: GameState): Mind {
  game.tell('leave', game.hero);
  yield DOORWAY;
  game.room++;
  game.shots = [];
  Object.assign(game.hero, { x: MIDDLE.x, y: MIDDLE.y + 24, vx: 0, vy: 0 });
  game.tell('enter', game.hero);
}

function* bossFight(game: GameState): Mind {
  const boss = game.add('empress', { x: MIDDLE.x, y: MIDDLE.y - 34 });
  game.boss = boss;
  game.phase = 'intro';
  game.tell('intro', boss);
  yield () => boss.age > INTRO || game.intent.dashes;
  game.phase = 'fight';
  game.tell('fight', boss);
  yield () => !boss.health;
  game.phase = 'victory';
  for (const foe of game.foes) if (foe.health) foe.die('kill');
  // Her hoard spills once she has had time to fall apart.
  yield 1.4;
  game.dropCoins(boss, 12);
  yield () => !game.coins.length;
  yield 0.3;
  game.score += 10 * game.hero.health;
  game.phase = 'won';
  game.tell('win', game.hero, undefined, 10 * game.hero.health);
}

export function* story(game: GameState): Mind {
  game.tell('enter', game.hero);
  for (const packs of WAVES.slice(game.room)) {
    yield* wave(game, packs);
    yield* chooseBoon(game);
    yield* nextRoom(game);
  }
  yield* bossFight(game);
}
