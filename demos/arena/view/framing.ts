// Where the camera looks.
import type { Camera, Point } from 'boing2d';
import type { Game } from '../rules/game.js';

/** How far the view leans from the hero: towards a boss, as a share of the way, and along the aim, in pixels. */
const LEAN = { fight: 0.35, intro: 0.6, aim: 10 };
/** What a lean leaves between the hero and the view's edge. The camera trails a dash by up to 60, and the rest shows the way. */
const ROOM_AHEAD = 76;
const DEAD_ZONE = 6;

const within = (lean: number, most: number): number => Math.max(-most, Math.min(lean, most));

function leanOf({ hero, boss, phase }: Game, { width, height }: Camera): Point {
  const other = boss && phase !== 'won' ? boss : hero;
  const share = phase === 'intro' ? LEAN.intro : LEAN.fight;
  const x = share * (other.x - hero.x) + LEAN.aim * Math.cos(hero.aim);
  const y = share * (other.y - hero.y) + LEAN.aim * Math.sin(hero.aim);
  // The hero stands still through her entrance.
  if (phase === 'intro') return { x, y };
  return { x: within(x, width / 2 - ROOM_AHEAD), y: within(y, height / 2 - ROOM_AHEAD) };
}

/** Follows the hero, leaning no further than a view of this size can without losing sight of it. */
export function frameHero(camera: Camera, game: Game): void {
  const lean = leanOf(game, camera);
  camera.follow(game.hero.x + lean.x, game.hero.y + lean.y, { deadZone: DEAD_ZONE });
}
