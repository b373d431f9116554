import { backOut, quadOut, shakeEase } from 'boing2d';
import { palette } from '../shared/palette.js';
import { blob, type Pools } from './cast.js';

export const cast = [blob(240, palette.pink)];

export function play({ tweens }: Pools, [hero] = cast) {
  tweens.moveBy(hero, { y: -90 }, 0.4, { ease: quadOut, yoyo: true });
  tweens.moveFrom(hero, { x: 70 }, 1.6, { ease: shakeEase(6) });
  tweens.rotateFrom(hero, -2 * Math.PI, 1.1, { ease: backOut });
  tweens.pull(hero, { sx: 0.6, sy: -0.4 }, { k: 300, d: 12 });
}
