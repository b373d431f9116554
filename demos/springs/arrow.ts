import { paint } from '../shared/paint.js';
import { palette } from '../shared/palette.js';

export const arrow = paint(140, 140, 1, (context) => {
  context.lineWidth = 28;
  context.lineCap = context.lineJoin = 'round';
  context.strokeStyle = palette.cream;
  context.stroke(new Path2D('M-50 0H48M8-44 52 0 8 44'));
});
