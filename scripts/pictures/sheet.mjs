// The look that the pictures share: rows of labelled cells on a dark card, which shows on a light or a dark page.
import { CanvasGraphics } from 'boing2d';
import { palette } from '../../demos/shared/palette.js';

const WIDTH = 800;
const GAP = 8;
const LABEL_HEIGHT = 30;
const DENSITY = 2;
const CARD = '#2a2049';
const font = (size) => `${size}px "DejaVu Sans Mono", monospace`;

/** Cells side by side, each `[label, draw(g, width, height)]`. */
export const row = (height, cells) => ({ height, cells });

/** The same over several rows. */
export function grid(columns, height, cells) {
  const count = Math.ceil(cells.length / columns);
  return Array.from({ length: count }, (_, i) => row(height, cells.slice(i * columns, (i + 1) * columns)));
}

/** Draws rows on a new canvas. */
export function sheet(...rows) {
  const height = rows.reduce((sum, { height }) => sum + height + LABEL_HEIGHT, GAP);
  const canvas = Object.assign(document.createElement('canvas'), {
    width: DENSITY * WIDTH,
    height: DENSITY * height,
  });
  const context = canvas.getContext('2d');
  context.scale(DENSITY, DENSITY);
  const g = new CanvasGraphics(context);
  g.color = CARD;
  g.rect(0, 0, WIDTH, height, 12);
  let top = GAP;
  for (const { height, cells } of rows) {
    const width = (WIDTH - GAP) / cells.length - GAP;
    for (const [i, [label, draw]] of cells.entries()) {
      context.save();
      g.push();
      g.translate(GAP + i * (width + GAP), top);
      note(g, label, width / 2, height + 13, palette.cream, 14);
      context.beginPath();
      context.roundRect(0, 0, width, height, 6);
      context.clip();
      g.color = palette.ground;
      g.rect(0, 0, width, height);
      draw(g, width, height);
      g.pop();
      context.restore();
    }
    top += height + LABEL_HEIGHT;
  }
  return canvas;
}

/** Small text about its centre. */
export function note(g, text, x, y, color = palette.muted, size = 13) {
  g.color = color;
  g.font = font(size);
  g.printCentered(text, x, y);
}

/** A `Graphics` of its own, for what must run before the sheet is drawn or needs a whole canvas. */
export function view(width, height, options) {
  const g = new CanvasGraphics(new OffscreenCanvas(width, height), options);
  g.resize(width, height, 3);
  return g;
}

/** A cell's drawing that shows a canvas as it is now, cropped about its centre and enlarged by `zoom`. */
export function snapshot(canvas, { zoom = 1, smooth = true } = {}) {
  const copy = new OffscreenCanvas(canvas.width, canvas.height);
  drawWithEffects.call(copy.getContext('2d'), canvas, 0, 0);
  return (g, width, height) =>
    g.raw((context) => {
      const scale = zoom * Math.max(width / copy.width, height / copy.height);
      const [w, h] = [scale * copy.width, scale * copy.height];
      Object.assign(context, { imageSmoothingEnabled: smooth, imageSmoothingQuality: 'high' });
      context.drawImage(copy, (width - w) / 2, (height - h) / 2, w, h);
    });
}

/**
 * A cell's drawing that plots curves, each `{values, color, width}` with its values evenly spread in time. The cell
 * spans `low` to `high`, and has a faint line at each of `levels`.
 */
export function plot(curves, { low, high, levels = [0] }) {
  const margin = 14;
  return (g, width, height) => {
    const yOf = (value) => height - margin - ((value - low) / (high - low)) * (height - 2 * margin);
    g.color = palette.line;
    for (const level of levels) g.line(margin, yOf(level), width - margin, yOf(level), 1.5);
    for (const { values, color, width: thickness = 3 } of curves) {
      const xOf = (i) => margin + (i / (values.length - 1)) * (width - 2 * margin);
      g.color = color;
      g.polyline(
        values.flatMap((value, i) => [xOf(i), yOf(value)]),
        thickness,
      );
    }
  };
}

/** What `read(time)` gives at the start, and after each `update(dt)` for so many seconds. */
export function sample(seconds, update, read, rate = 200) {
  return Array.from({ length: Math.round(seconds * rate) + 1 }, (_, i) => {
    if (i) update(1 / rate);
    return read(i / rate);
  });
}
