import { elasticOut, quadOut } from 'boing2d';
import { palette } from '../shared/palette.js';
import { blob, type Pools } from './cast.js';

export const cast = [blob(240, palette.yellow)];

export function play({ tweens }: Pools, [hero] = cast) {
  const jelly = [
    { values: { sx: 1.5, sy: 0.5 }, duration: 0.3 },
    { values: { sx: 0.7, sy: 1.4 }, duration: 0.1 },
    { values: { sx: 1, sy: 1 }, duration: 0.5 },
    { values: { sx: 1.7, sy: 0.4 }, duration: 0.06 },
    { values: { sx: 1, sy: 1 }, duration: 0.9, ease: elasticOut },
  ];
  tweens.keyframes(hero, jelly, { mode: 'scale' });
  const jump = { ease: quadOut, yoyo: true, delay: 0.3 };
  tweens.moveBy(hero, { y: -120 }, 0.3, jump);
}
