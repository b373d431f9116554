import { backIn, backOut, elasticOut } from 'boing2d';
import { palette } from '../shared/palette.js';
import { blob, type Pools } from './cast.js';

export const cast = [blob(80, palette.pink), blob(330, palette.sky)];

export function play({ tweens, timers }: Pools, [imp, pal] = cast) {
  function* prank() {
    imp.says = pal.says = '';
    yield tweens.to(imp, { x: 250 }, 0.8, { ease: backIn });
    imp.says = 'Boo!';
    yield tweens.scaleFrom(imp, 1.8, 0.5, { ease: elasticOut });
    imp.says = '';
    pal.says = 'Eek!';
    tweens.pull(pal, { x: 50, sy: 0.8 }, { k: 200, d: 10 });
    yield 0.7;
    pal.says = '';
    tweens.to(imp, { x: 80 }, 0.7, { ease: backOut });
  }
  timers.script(prank, { name: 'prank', replace: true });
}
