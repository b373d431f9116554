import { reject } from '../math/check.js';
import { type Color, packColor } from '../math/color.js';
import { checkFields } from '../math/spelling.js';

/** A part of an `AnimatedText`. */
export interface TextSpan {
  text: string | number;
  /** Default: the `color` of the whole text. */
  color?: Color;
}

const isPlain = (text: unknown): text is string | number =>
  typeof text === 'string' || typeof text === 'number';

/** @internal Checks a text, plain or in parts, and gives it as spans. */
export function readSpans(what: string, text: string | number | readonly (string | TextSpan)[]): TextSpan[] {
  if (isPlain(text)) return [{ text }];
  if (!Array.isArray(text)) reject(what, text, 'a string, a number or a list of {text, color}');
  return Array.from(text, (span: string | TextSpan, i) => {
    if (typeof span === 'string') return { text: span };
    if (typeof span !== 'object' || !span) reject(`${what}[${i}]`, span, 'a string or {text, color}');
    checkFields(`${what}[${i}]`, span, ['text', 'color']);
    if (typeof span.text !== 'string' && !Number.isFinite(span.text))
      reject(`${what}[${i}].text`, span.text, 'a string or a finite number');
    if (span.color !== undefined) packColor(`${what}[${i}].color`, span.color);
    return span;
  });
}

/** @internal For each of the letters that the spans were cut into, the colour of the span that it starts in. */
export function colorLetters(spans: TextSpan[], letters: string[]): (Color | undefined)[] {
  const whole = spans.map(({ text }) => text).join('');
  const colors = spans.flatMap(({ text, color }) =>
    new Array<Color | undefined>(`${text}`.length).fill(color),
  );
  let end = 0;
  return letters.map((letter) => {
    const ink = letter.trim();
    const start = whole.indexOf(ink, end);
    end = start + ink.length;
    return colors[start];
  });
}
