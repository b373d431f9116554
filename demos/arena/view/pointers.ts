import { type Camera, type Graphics, pixelText } from 'boing2d';
import { palette } from '../art/palette.js';
import { type Controls, THUMB_REACH } from '../controls.js';
import type { Game } from '../rules/game.js';
import { CENTRED } from './hud.js';

/** How far inside the view's edge the boss's marker is. */
const MARKER_INSET = 6;

/** Points to a boss who is out of a small view. */
export function drawBossMarker(g: Graphics, { boss }: Game, camera: Camera): void {
  if (!boss?.health) return;
  const at = camera.worldToScreen(boss.x, boss.y);
  const x = Math.max(MARKER_INSET, Math.min(at.x, g.width - MARKER_INSET));
  const y = Math.max(MARKER_INSET, Math.min(at.y, g.height - MARKER_INSET));
  if (Math.hypot(at.x - x, at.y - y) < boss.radius + MARKER_INSET) return;
  g.push();
  g.translate(x, y);
  g.rotate(Math.atan2(at.y - y, at.x - x));
  g.color = palette.danger;
  g.polygon([4, 0, -3, 5, -3, -5]);
  g.pop();
}

/** Draws the mouse's sight, or the sticks under the thumbs and the dash button. */
export function drawPointers(g: Graphics, { device, input, thumbs, dashButton }: Controls): void {
  g.push();
  g.color = palette.wax;
  if (device === 'mouse') {
    g.translate(input.x, input.y);
    const gap = input.down ? 2 : 3;
    for (const at of [gap + 1, -gap - 3]) {
      g.rect(at, 0, 3, 1);
      g.rect(0, at, 1, 3);
    }
  } else if (device === 'touch') {
    g.alpha = 0.45;
    for (const thumb of Object.values(thumbs)) {
      if (!thumb) continue;
      const { startX, startY, x, y } = thumb;
      const share = THUMB_REACH / Math.max(Math.hypot(x - startX, y - startY), THUMB_REACH);
      g.strokeCircle(startX, startY, THUMB_REACH + 4, 1);
      g.circle(startX + share * (x - startX), startY + share * (y - startY), 8);
    }
    const { x, y, radius } = dashButton;
    g.strokeCircle(x, y, radius, 1);
    g.alpha = 0.12;
    g.circle(x, y, radius);
    g.alpha = 0.8;
    pixelText(g, 'Dash', x, y, CENTRED);
  }
  g.pop();
}
