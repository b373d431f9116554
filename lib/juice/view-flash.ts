import { ScreenFlash } from '../effects/screen-flash.js';
import type { Stage } from './stage.js';

/** Makes a stage's flash of the whole view. All calls and recipes share it, and so its limit of three a second. */
export function viewFlash(stage: Stage): ScreenFlash {
  const flash = new ScreenFlash({ comfort: stage.comfort });
  stage.add({
    clock: 'real',
    space: 'view',
    layer: 'text',
    isActive: () => flash.active,
    update: (dt) => flash.update(dt),
    draw: (brush) => flash.paint(brush, stage.host.width, stage.host.height, Math.min(stage.intensity, 1)),
    clear: () => flash.clear(),
  });
  return flash;
}
