// Text, where the browser has put it.
import type { Context2D } from '../../../../graphics/scratch.js';
import type { Styled } from './boxes.js';
import { colorsIn, lengthOf, opacityOf } from './css.js';
import type { Part } from './tree.js';

/** No more of one line is painted than this many characters. */
const LONGEST = 500;
/** As shares of the font's size: how thick a line is, and how far over the baseline it lies. */
const LINE = 1 / 14;
const LINE_HEIGHTS = { underline: -0.14, 'line-through': 0.3 };

type Font = Pick<Styled, 'style' | 'scale'>;

function cased(text: string, { textTransform }: CSSStyleDeclaration): string {
  if (textTransform === 'uppercase') return text.toUpperCase();
  if (textTransform === 'lowercase') return text.toLowerCase();
  return textTransform === 'capitalize'
    ? text.replace(/(?<=^|\s)\p{L}/gu, (first) => first.toUpperCase())
    : text;
}

/** Text that is filled with its background has that one's first colour. */
function inkOf(style: CSSStyleDeclaration): string {
  const fill = style.webkitTextFillColor || style.color;
  return opacityOf(fill) || style.backgroundClip !== 'text'
    ? fill
    : (colorsIn(style.backgroundImage)[0] ?? fill);
}

/** Paints one line in the middle of a box's height. It fills the width, or lies at `align`, 0..1, along it. */
export function paintLine(
  context: Context2D,
  { style, scale }: Font,
  given: string,
  box: DOMRect,
  align?: number,
): void {
  const text = cased(given.slice(0, LONGEST), style);
  const size = lengthOf(style.fontSize, 0, scale);
  context.save();
  Object.assign(context, {
    font: `${style.fontStyle} ${style.fontWeight} ${size}px ${style.fontFamily}`,
    letterSpacing: `${lengthOf(style.letterSpacing, 0, scale)}px`,
    direction: style.direction,
    textAlign: 'left',
    fillStyle: inkOf(style),
  });
  const { width, fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = context.measureText(text);
  context.translate(box.x + (align ?? 0) * (box.width - width), box.y + (box.height + ascent - descent) / 2);
  if (align === undefined && width && given.length <= LONGEST) context.scale(box.width / width, 1);
  context.fillText(text, 0, 0);
  for (const [line, height] of Object.entries(LINE_HEIGHTS))
    if (style.textDecorationLine.includes(line))
      context.fillRect(0, -height * size, width, Math.max(LINE * size, 1));
  context.restore();
}

/** The lines of a text node: whole if it has one, else by words, and by letters where a word is broken. `spend` may refuse more. */
export function textParts(node: Text, font: Font, spend: () => boolean): Part[] {
  const range = node.ownerDocument.createRange();
  const parts: Part[] = [];
  const add = (start: number, text: string, finer: RegExp[]): void => {
    range.setStart(node, start);
    range.setEnd(node, start + text.length);
    const boxes = [...range.getClientRects()].filter(({ width }) => width);
    const [box] = boxes;
    if (boxes.length > 1 && finer.length) {
      for (const { 0: piece, index } of text.matchAll(finer[0])) {
        if (!spend()) return;
        add(start + index, piece, finer.slice(1));
      }
    } else if (box)
      parts.push({ box, paint: (context) => paintLine(context, font, text.replace(/\s+/g, ' '), box) });
  };
  const text = node.data.trim();
  if (text) add(node.data.search(/\S/), text, [/\S+/g, /\P{M}\p{M}*/gu]);
  return parts;
}
