import { quadOut, sineInOut } from 'boing2d';
import { palette } from '../shared/palette.js';
import { blob, type Pools } from './cast.js';

export const cast = [blob(80, palette.sky)];
let x = 80;

export function play({ tweens }: Pools, [hero] = cast) {
  x = 480 - x;
  tweens.to(hero, { x }, 1.6, { ease: sineInOut });
  const hops = { ease: quadOut, yoyo: true, repeat: 7 };
  tweens.moveBy(hero, { y: -70 }, 0.2, hops);
}
