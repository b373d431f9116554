import { type Drawable, toFrame } from '../graphics/frame.js';
import type { Graphics } from '../graphics/graphics.js';
import { unit } from '../graphics/pen.js';
import { pixelText } from '../graphics/pixel-text.js';
import type { Box } from '../math/box.js';
import { mixColors } from '../math/color.js';
import { pixelWidth } from '../math/pixel-font.js';
import type { List } from './list.js';
import type { Theme } from './theme.js';
import type { Widget } from './widget.js';

/** Rows wider than this many heights swing less as a whole: at 1.5 times its size, one would leave its panel. */
const FULL_SWING = 3;

/** Pixel letters are enlarged once for each this many pixels of a widget's height. */
const HEIGHT_PER_PIXEL = 12;

/** Draws widgets. Each is drawn about (0, 0), after `within` has moved the origin to its centre. */
export class Painter {
  readonly #g: Graphics;
  readonly #theme: Theme;
  readonly #hasPixelLetters: boolean;
  #w = 0;
  #h = 0;
  #focused = false;
  /** The scale of the whole widget, from its spring. */
  #swell = 1;

  constructor(g: Graphics, theme: Theme, hasPixelLetters: boolean) {
    this.#g = g;
    this.#theme = theme;
    this.#hasPixelLetters = hasPixelLetters;
  }

  /** The width that a button needs. */
  buttonWidth(label: string, height: number, hasIcon: boolean): number {
    const g = this.#g;
    const { font } = g;
    g.font = this.#theme.font;
    const width = this.#pixelLine(label, height)?.width ?? g.measure(label).width;
    g.font = font;
    return width + height * (hasIcon ? 1.9 : 1.3);
  }

  /** Runs `paint` about a widget's centre and under its spring. */
  within(widget: Widget, paint: () => void): void {
    const g = this.#g;
    const { left, top, right, bottom } = widget.box;
    this.#w = right - left;
    this.#h = bottom - top;
    this.#focused = widget.focused;
    const share = widget.kind === 'button' ? 1 : Math.min(1, (FULL_SWING * this.#h) / this.#w) ** 1.5;
    this.#swell = widget.scaleOf(widget.whole, share);
    g.push();
    try {
      g.translate((left + right) / 2, (top + bottom) / 2);
      g.scale(this.#swell);
      g.font = this.#theme.font;
      if (widget.disabled) g.alpha *= 0.45;
      paint();
    } finally {
      g.pop();
    }
  }

  /** The ring around a widget that has focus. */
  ring(): void {
    if (!this.#focused) return;
    const gap = this.#h / 12;
    this.#g.color = this.#theme.focus;
    this.#g.strokeRect(
      -this.#w / 2 - gap,
      -this.#h / 2 - gap,
      this.#w + 2 * gap,
      this.#h + 2 * gap,
      0.75 * gap,
      this.#theme.radius + gap,
    );
  }

  button(widget: Widget, label: string, icon: Drawable | undefined): void {
    const g = this.#g;
    const [w, h] = [this.#w, this.#h];
    const { accent, onAccent, radius } = this.#theme;
    const lip = h / 10;
    const sunk = widget.pressed ? 0.8 * lip : 0;
    const y = sunk - lip / 2;
    this.ring();
    g.color = mixColors(accent, 0x9c3000, 0.5);
    g.rect(-w / 2, lip - h / 2, w, h - lip, radius);
    g.color = mixColors(accent, 0xffffff, 0.35 * widget.glow.x);
    g.rect(-w / 2, sunk - h / 2, w, h - lip, radius);
    g.color = onAccent;
    const iconRoom = icon ? (label ? 0.7 : 0.55) * h : 0;
    const width = this.#text(
      label,
      -iconRoom / 2,
      y,
      0.5,
      w - iconRoom - h / 2,
      widget.scaleOf(widget.pieces[0]),
    );
    if (!icon) return;
    const frame = toFrame('UI.button: icon', icon);
    const scale = ((0.55 * h) / Math.max(frame.width, frame.height)) * widget.scaleOf(widget.pieces[1]);
    g.draw(frame, (width + iconRoom - 0.55 * h) / 2, y, 0, scale, scale, frame.width / 2, frame.height / 2);
  }

  options(widget: Widget, label: string, value: string): void {
    const g = this.#g;
    const [from, to] = this.#row(widget, label);
    const size = this.#h / 8;
    g.color = this.#theme.accent;
    for (const [x, way, spring] of [
      [from, -1, widget.pieces[2]],
      [to, 1, widget.pieces[3]],
    ] as const) {
      g.push(x, 0, 0, widget.scaleOf(spring, 1.5));
      g.polyline(
        [x - (way * size) / 2, -size, x + (way * size) / 2, 0, x - (way * size) / 2, size],
        0.65 * size,
      );
      g.pop();
    }
    this.#text(value, (from + to) / 2, 0, 0.5, to - from - 4 * size, widget.scaleOf(widget.pieces[1]));
  }

  toggle(widget: Widget, label: string): void {
    const g = this.#g;
    const { accent, panel, text, onAccent } = this.#theme;
    const [from, to] = this.#row(widget, label);
    const radius = 0.29 * this.#h;
    const on = widget.knob.x;
    g.push((from + to) / 2, 0, 0, widget.scaleOf(widget.pieces[1], 0.6));
    g.color = mixColors(panel, accent, unit(on));
    g.rect(from - radius, -radius, to - from + 2 * radius, 2 * radius, radius);
    g.color = mixColors(text, onAccent, unit(on));
    g.circle(from + (to - from) * on, 0, 0.7 * radius);
    g.pop();
  }

  slider(widget: Widget, label: string): void {
    const g = this.#g;
    const { accent, panel, text } = this.#theme;
    const [from, to] = this.#row(widget, label);
    const x = from + (to - from) * widget.knob.x;
    const radius = 0.24 * this.#h * widget.scaleOf(widget.pieces[1]);
    g.color = panel;
    g.line(from, 0, to, 0, this.#h / 5);
    g.color = accent;
    g.line(from, 0, x, 0, this.#h / 5);
    g.circle(x, 0, radius);
    g.color = text;
    g.circle(x, 0, 0.62 * radius);
  }

  panel({ left, top, right, bottom }: Box): void {
    const g = this.#g;
    const { color } = g;
    const { panel, rowHover, radius, height } = this.#theme;
    g.color = panel;
    g.rect(left, top, right - left, bottom - top, 2 * radius);
    g.color = rowHover;
    g.strokeRect(left, top, right - left, bottom - top, height / 14, 2 * radius);
    g.color = color;
  }

  /** A thin bar inside a list's right edge, if there is more than shows. */
  scrollBar(list: List): void {
    const g = this.#g;
    const { color } = g;
    const { box, scroller, thumb } = list;
    if (!scroller.most) return;
    const width = this.#theme.height / 9;
    const [left, top, height] = [box.right - 1.5 * width, box.top + width, scroller.height - 2 * width];
    g.color = this.#theme.row;
    g.rect(left, top, width, height, width / 2);
    g.color = this.#theme.accent;
    g.rect(left, top + thumb.start * height, width, thumb.length * height, width / 2);
    g.color = color;
  }

  /** Draws a row's ground and label, and returns where its control starts and ends. */
  #row(widget: Widget, label: string): number[] {
    const g = this.#g;
    const [w, h] = [this.#w, this.#h];
    const { row, rowHover, radius, text } = this.#theme;
    const centre = (widget.box.left + widget.box.right) / 2;
    const from = widget.from - centre;
    this.ring();
    g.color = mixColors(row, rowHover, widget.glow.x);
    g.rect(-w / 2, -h / 2, w, h, radius);
    g.color = text;
    this.#text(label, 0.4 * h - w / 2, 0, 0, from + w / 2 - 0.8 * h, widget.scaleOf(widget.pieces[0], 0.5));
    return [from, widget.to - centre];
  }

  /** The size and width of a line in pixel letters, as large as suits a widget's height and fits `room`, if it can have them. */
  #pixelLine(text: string, height: number, room = Infinity): { size: number; width: number } | undefined {
    const across = this.#hasPixelLetters ? pixelWidth(text) : undefined;
    if (across === undefined || across > room) return undefined;
    const size = Math.max(1, Math.floor(Math.min(height / HEIGHT_PER_PIXEL, room / across)));
    return { size, width: size * across };
  }

  /** Prints text that scales about its own centre, shrunk to fit `room`. Returns its width. */
  #text(text: string, x: number, y: number, align: number, room: number, scale: number): number {
    const line = this.#pixelLine(text, this.#h, room);
    if (line) {
      // Scaled, the letters would break up, so they keep their size as the widget swells, and hop instead.
      const [g, swell] = [this.#g, this.#swell];
      const hop = Math.round((scale - 1) * 0.4 * this.#h);
      const { size, width } = line;
      g.push(0, 0, 0, 1 / swell);
      pixelText(g, text, Math.round(x * swell), Math.round(y) - hop, { size, anchorX: align, anchorY: 0.5 });
      g.pop();
      return width;
    }
    const { width } = this.#g.measure(text);
    const fit = Math.min(1, Math.max(room, 0) / width || 0);
    this.#g.printCentered(text, x + (0.5 - align) * width * fit, y, 0, fit * scale);
    return width * fit;
  }
}
