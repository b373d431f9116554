import { applyWith } from '../../../filters/filtered.js';
import { settingOf } from '../../../filters/run.js';
import type { Graphics } from '../../../graphics/graphics.js';
import { isEmpty } from '../../../layers/area.js';
import { compositorOf } from '../../../layers/compositor-of.js';
import { Affine, type Matrix } from '../../../math/affine.js';
import type { Bends } from './bends.js';

/** Bends what a `Graphics` has drawn. Call it with no transform in force. */
export function bendGraphics(g: Graphics, bends: Bends, toView: Matrix): void {
  const compositor = compositorOf(g);
  if (!compositor) return;
  const { view } = compositor.destination;
  const toPixels = compositor.transform().multiply(toView);
  for (const { step, area } of [...bends.waves(view, toPixels), ...bends.split(view, toPixels)]) {
    if (isEmpty(area)) continue;
    const setting = settingOf(area, new Affine(), false);
    compositor.pool.borrowing(view, () => applyWith(compositor, [step], compositor.grab(area), setting));
  }
}
