import type { Graphics } from '../../../graphics/graphics.js';
import type { Context2D } from '../../../graphics/scratch.js';
import { reject } from '../../../math/check.js';
import type { JuiceOptions } from '../../core/stage.js';
import { ContextHost } from './context-host.js';
import type { DrawingHost } from './drawing-host.js';
import { GraphicsHost } from './graphics-host.js';

/** The host for whatever a game draws with. */
export function hostFor(target: Context2D | Graphics, options: JuiceOptions): DrawingHost {
  if (typeof (target as Context2D)?.fillRect === 'function')
    return new ContextHost(target as Context2D, options);
  const g = target as Graphics;
  if (typeof g?.drawBatch !== 'function') {
    reject('Juice: context', target, 'a 2D context or a Graphics, or use attach(canvas)');
  }
  return g.borrowed ? new ContextHost(g.borrowed, options, !g.smooth) : new GraphicsHost(g, options);
}
