import { backOut, bounceOut, cubicInOut } from 'boing2d';
import { palette } from '../shared/palette.js';
import { blob, type Pools } from './cast.js';

export const cast = [blob(110, palette.mint)];

export function play({ tweens }: Pools, [hero] = cast) {
  const first = { ease: backOut, name: 'lap', replace: true };
  const up = tweens.to(hero, { x: 110, y: 110 }, 0.4, first);
  const next = { ease: cubicInOut, name: 'lap' };
  const over = tweens.to(hero, { x: 370 }, 0.6, { ...next, after: up });
  const fall = { ...next, ease: bounceOut, after: over };
  const down = tweens.to(hero, { y: 220 }, 0.7, fall);
  tweens.to(hero, { x: 110 }, 0.6, { ...next, after: down });
}
