// What the hero does for each recipe. An act only moves things about: all that is juicy comes from `play`.
import { backOut, quadIn, quadOut, type RecipeOptions, type ScriptWait, type Sprite } from 'boing2d';
import { FLOOR, WIDTH } from './art/art.js';
import { SCORE_AT, type Scene } from './scene.js';

type Script = Generator<ScriptWait, void, boolean>;

export interface Act {
  options: RecipeOptions;
  /** `play` plays the recipe with those options, by default on the hero. */
  script(scene: Scene, play: (more?: RecipeOptions, thing?: Sprite | Sprite[]) => void): Script;
}

/** Seconds that the `flyTo` step takes by default. */
const FLIGHT = 0.55;

/** A shot flies level with the hero. */
function fire({ tweens, shots, hero }: Scene, from: number, to: number): ScriptWait {
  const shot = { x: from, y: hero.y };
  shots.add(shot);
  return tweens.to(shot, { x: to }, Math.abs(to - from) / 700, {
    onComplete: () => shots.delete(shot),
  });
}

const shotFromLeft = (scene: Scene): ScriptWait => fire(scene, 0, scene.hero.x - scene.size / 2);

const rise = ({ tweens, hero, home }: Scene, height: number): ScriptWait =>
  tweens.to(hero, { y: home.y - height }, Math.sqrt(height / 500), { ease: quadOut });

const fall = ({ tweens, hero, home }: Scene): ScriptWait =>
  tweens.to(hero, { y: home.y }, Math.sqrt((home.y - hero.y) / 500), { ease: quadIn });

/** The hero is gone at once, as in a game, and grows back from the ground. */
function* comeBack({ tweens, hero, home, size }: Scene): Script {
  hero.hidden = true;
  yield 1.4;
  Object.assign(hero, { hidden: false, sx: 0, sy: 0, y: home.y + size / 2 });
  yield tweens.to(hero, { sx: 1, sy: 1, y: home.y }, 0.3, { ease: backOut });
}

/** Lays five cards above the hero. */
function deal({ pictures: { cards }, pieces, home, size }: Scene): Sprite[] {
  const hand = [-2, -1, 0, 1, 2].map((column, i) => {
    const image = cards[i % cards.length];
    return { image, x: home.x + (column * 11 * image.width) / 9, y: home.y - size / 2 - 0.6 * image.height };
  });
  for (const card of hand) pieces.add(card);
  return hand;
}

/** How many tiles stand in each column of the board. The bottom row lacks only the middle one. */
const STACKS = [3, 2, 2, 0, 2, 4, 3];

/** Adds a tile to the board, whose rows count up from the floor. */
function layTile({ pictures: { tiles }, pieces, home }: Scene, column: number, row: number): Sprite {
  const image = tiles[(column + 2 * row) % tiles.length];
  const tile = {
    image,
    x: home.x + (column - (STACKS.length - 1) / 2) * image.width,
    y: FLOOR - (row + 0.5) * image.height,
  };
  pieces.add(tile);
  return tile;
}

export const acts: Record<string, Act> = {
  hit: {
    options: { angle: 0, text: 4 },
    *script(scene, play) {
      for (let i = 0; i < 3; i++) {
        yield shotFromLeft(scene);
        play();
        yield 0.08;
      }
    },
  },
  crit: {
    options: { angle: 0, text: '48!' },
    *script(scene, play) {
      yield shotFromLeft(scene);
      play();
    },
  },
  kill: {
    options: { angle: 0, floor: FLOOR },
    *script(scene, play) {
      yield shotFromLeft(scene);
      play();
      yield* comeBack(scene);
    },
  },
  hurt: {
    options: { angle: Math.PI, text: -1 },
    *script(scene, play) {
      yield fire(scene, WIDTH, scene.hero.x + scene.size / 2);
      play();
    },
  },
  explode: {
    options: {},
    *script(scene, play) {
      play();
      yield* comeBack(scene);
    },
  },
  shoot: {
    options: { angle: 0 },
    *script(scene, play) {
      for (let i = 0; i < 3; i++) {
        play();
        fire(scene, scene.hero.x + scene.size / 2, WIDTH + 20);
        yield 0.22;
      }
    },
  },
  bounce: {
    options: { angle: Math.PI / 2 },
    *script(scene, play) {
      for (const strength of [1, 0.6, 0.3]) {
        yield rise(scene, 50 * strength);
        yield fall(scene);
        play({ strength });
      }
    },
  },
  jump: {
    options: {},
    *script(scene, play) {
      play();
      yield rise(scene, 55);
      yield fall(scene);
    },
  },
  land: {
    options: {},
    *script(scene, play) {
      scene.hero.y -= 60;
      yield fall(scene);
      play();
    },
  },
  dash: {
    options: { angle: 0 },
    *script({ tweens, hero, home }, play) {
      for (const x of [home.x + 62, home.x - 62, home.x]) {
        hero.flipX = x < hero.x;
        play({ angle: hero.flipX ? Math.PI : 0 });
        yield tweens.to(hero, { x }, 0.24, { ease: quadOut });
        yield 0.3;
      }
    },
  },
  pickup: {
    options: { to: SCORE_AT, text: '+10' },
    *script(scene, play) {
      const { tweens, timers, hero, home, size, prizes, pictures } = scene;
      const prize = { image: pictures.prize, x: home.x + 0.8 * size + 28, y: home.y };
      prizes.add(prize);
      yield 0.2;
      yield tweens.to(hero, { x: home.x + 28 }, 0.2, { ease: quadIn });
      play({}, prize);
      prizes.delete(prize);
      timers.after(FLIGHT, () => {
        scene.points += 10;
      });
      yield tweens.to(hero, { x: home.x }, 0.4, { ease: quadOut, delay: FLIGHT });
    },
  },
  levelUp: {
    options: { text: 'LEVEL 2' },
    *script(_scene, play) {
      play();
      yield 0.6;
    },
  },
  appear: {
    options: {},
    *script(scene, play) {
      play({}, deal(scene));
      yield 0.6;
    },
  },
  vanish: {
    options: {},
    *script(scene, play) {
      const hand = deal(scene);
      yield 0.4;
      play({}, hand);
      scene.pieces.clear();
      yield 0.5;
    },
  },
  select: {
    options: {},
    *script(scene, play) {
      for (const card of deal(scene).slice(1, 4)) {
        yield 0.4;
        play({}, card);
      }
    },
  },
  score: {
    options: {},
    *script(scene, play) {
      for (const [i, card] of deal(scene).entries()) {
        const combo = i + 1;
        yield 0.35;
        scene.points += 10 * combo;
        play({ combo, text: `+${10 * combo}` }, card);
      }
      yield 0.4;
    },
  },
  clear: {
    options: { text: '+70' },
    *script(scene, play) {
      const { tweens, pieces, pictures, hero } = scene;
      const side = pictures.tiles[0].height;
      hero.hidden = true;
      const stacks = STACKS.map((height, column) =>
        Array.from({ length: height }, (_, row) => layTile(scene, column, row)),
      );
      const last = layTile(scene, STACKS.indexOf(0), 4);
      yield tweens.to(last, { y: FLOOR - side / 2 }, 0.45, { ease: quadIn });
      yield 0.08;
      const row = stacks.map(([bottom = last]) => bottom);
      play({}, row);
      for (const tile of row) pieces.delete(tile);
      // The recipe stops game time, so the board drops once the row has gone.
      for (const tile of pieces) tweens.to(tile, { y: tile.y + side }, 0.14, { ease: quadIn });
      yield 0.14;
      scene.points += 70;
      yield 0.6;
    },
  },
  wrong: {
    options: {},
    *script(scene, play) {
      const [, , card] = deal(scene);
      yield 0.3;
      play({}, card);
      yield 0.3;
    },
  },
  heal: {
    options: { text: '+5' },
    *script(_scene, play) {
      play();
      yield 0.6;
    },
  },
  win: {
    options: { text: 'YOU WIN' },
    *script(_scene, play) {
      play();
      yield 1.2;
    },
  },
};

/** Starts an act, in place of any other. The result is `done` when it is over. */
export function perform(scene: Scene, name: string): { readonly done: boolean } {
  const { options, script } = acts[name];
  const play = (more: RecipeOptions = {}, thing: Sprite | Sprite[] = scene.hero): void =>
    void scene.juice.play(name, thing, { ...options, ...more });
  scene.clear();
  return scene.timers.script(() => script(scene, play), { name: 'act' });
}
