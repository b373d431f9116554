import type { Brush } from '../effects/brush.js';
import { PixelBrush } from '../effects/pixel-brush.js';
import { POPUP_FONT, type Popup, type Popups, RISE } from '../effects/popups.js';
import { parseColor } from '../math/color.js';
import { drawPicture } from './recipes/steps/draw-picture.js';
import { CAP_HEIGHT, type Label, paintLabel } from './recipes/steps/label.js';
import type { Stage } from './stage.js';

const labels = /* @__PURE__ */ new WeakMap<Popup, Label>();

/** A popup's text on the grid: in pixel letters, unless it was given a font. */
function labelOf(stage: Stage, popup: Popup): Label {
  const { text, font, scale, color } = popup;
  const height = CAP_HEIGHT * scale * Number(/([\d.]+)px/.exec(font)?.[1] ?? 22);
  const face = font === POPUP_FONT ? undefined : font;
  const label =
    labels.get(popup) ?? paintLabel({ stage, grid: stage.grid }, text, height, parseColor(color), face);
  labels.set(popup, label);
  return label;
}

/** Draws popups in the pixel look. They rise and fade as usual, but keep their size, or the letters would break up. */
export function drawPixelPopups(stage: Stage, popups: Popups, brush: Brush): void {
  const { grid, comfort, world } = stage;
  const onGrid = new PixelBrush(brush, grid, world.shown);
  for (const popup of popups.showing) {
    if (!popup.scale) continue;
    const { canvas, w, h } = labelOf(stage, popup);
    const t = popup.age / popup.duration;
    const y = popup.y - RISE * popup.scale * comfort.motion * (1 - (1 - t) ** 3);
    onGrid.ink(0, 1 - Math.max(0, 5 * t - 4) ** 2);
    drawPicture({ stage, grid }, onGrid, canvas, { x: popup.x, y, w, h, r: 0 });
  }
}
