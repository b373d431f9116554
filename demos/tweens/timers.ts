import { quadOut } from 'boing2d';
import { rainbow } from '../shared/palette.js';
import { type Pools, row } from './cast.js';

export const cast = row(rainbow.slice(1, 5));

export function play({ tweens, timers }: Pools) {
  const beat = (count: number) => {
    const one = cast[count - 1];
    one.says = count < 4 ? `${4 - count}` : 'Go!';
    timers.after(0.45, () => Object.assign(one, { says: '' }));
    tweens.moveBy(one, { y: -18 * count }, 0.2, { ease: quadOut, yoyo: true });
    tweens.pull(one, { sx: -0.3, sy: 0.4 }, { k: 400, d: 16 });
  };
  const name = 'countdown';
  timers.every(0.5, beat, { times: 4, immediate: true, name, replace: true });
}
