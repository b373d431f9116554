import { bounceOut, elasticOut } from 'boing2d';
import { rainbow } from '../shared/palette.js';
import { type Pools, row } from './cast.js';

export const cast = row(rainbow);

export function play({ tweens }: Pools) {
  cast.forEach((one, i) => {
    const delay = 0.12 * i;
    const drop = { ease: bounceOut, delay, name: 'drop', replace: true };
    tweens.moveFrom(one, { y: -130 }, 0.9, drop);
    tweens.scaleFrom(one, 0, 1.1, { ease: elasticOut, delay });
  });
}
