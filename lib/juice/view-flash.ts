import { FlashFade } from '../effects/flash-fade.js';
import { packColor, WHITE } from '../math/color.js';
import type { Stage } from './stage.js';

/** Makes a stage's flash of the whole view. All calls and recipes share it, and so its limit of three a second. */
export function viewFlash(stage: Stage): FlashFade {
  const fade = new FlashFade(stage.comfort);
  stage.add({
    clock: 'real',
    space: 'view',
    layer: 'text',
    isActive: () => fade.active,
    update: (dt) => fade.update(dt),
    draw(brush) {
      const color = packColor('Juice.screenFlash: color', fade.flash.color);
      const opacity = 1 - (color >>> 24) / 255;
      brush.ink(color & WHITE, fade.flash.peak * fade.amount * Math.min(stage.intensity, 1) * opacity);
      brush.rect(0, 0, stage.host.width, stage.host.height);
    },
    clear: () => fade.clear(),
  });
  return fade;
}
