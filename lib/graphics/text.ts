import { reject } from '../math/check.js';
import type { Pen } from './pen.js';
import { blank, type Context2D, scratchContext } from './scratch.js';

/** One line of text in one font. A back end may keep a picture of it for as long as this object lives. */
export interface Line {
  text: string;
  font: string;
  direction: CanvasDirection;
  /** Whether it has glyphs with colours of their own, which the text colour must leave alone. */
  emoji: boolean;
  /** The advance. */
  width: number;
  /** How far the ink reaches each way from the start of the baseline. */
  left: number;
  right: number;
  up: number;
  down: number;
}

/** A measured piece of text. */
export interface TextBlock {
  lines: Line[];
  width: number;
  height: number;
  /** From the top of a line to its baseline. */
  ascent: number;
}

/** Characters in each of the cache's two generations: as many short labels as WebGL's text pages hold, 13,000. */
const GENERATION = 600_000;
/** What an entry costs beyond its characters. */
const OVERHEAD = 40;

const EMOJI = /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/u;
const STARTS_RIGHT_TO_LEFT = /^\P{L}*(?=\p{L})[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/u;

/** Readies a context to draw or measure `line` from the left end of its baseline. */
export function useFont(context: Context2D, line: Pick<Line, 'font' | 'direction'>): void {
  context.font = line.font;
  context.direction = line.direction;
  context.textAlign = 'left';
  context.textBaseline = 'alphabetic';
  // Hinted glyphs would shiver while a spring scales them.
  context.textRendering = 'geometricPrecision';
}

/** Paints a line on a scratch context of `width` by `height`, scaled and then moved to (x, y). */
export function paintLine(
  context: Context2D,
  line: Line,
  color: string,
  [width, height]: number[],
  [scaleX, scaleY]: number[],
  [x, y]: number[],
): void {
  useFont(blank(context, width, height), line);
  context.setTransform(scaleX, 0, 0, scaleY, x, y);
  context.fillStyle = color;
  context.fillText(line.text, 0, 0);
}

/**
 * Chooses the resolution for text, as the pen's `width` and `height`. Upright text at a scale in whole eighths
 * is painted at that scale and put on whole pixels. Any other is painted 1.4 to 2 times too large, in two steps an
 * octave: resampling that stays sharp, and a spring needs few pictures.
 */
export function chooseResolution(pen: Pen, density: Float64Array): void {
  const m = pen.matrix;
  const across = Math.hypot(m.a / density[0], m.b / density[1]);
  const down = Math.hypot(m.c / density[0], m.d / density[1]);
  const upright = !m.b && !m.c;
  let zoom = Math.round(across * 8) / 8;
  // Browsers put an upright baseline on a whole pixel at any scale.
  if (upright) m.f = Math.round(m.f);
  if (upright && zoom && Math.abs(across - zoom) + Math.abs(down - zoom) < 2e-3) m.e = Math.round(m.e);
  else zoom = 2 ** (Math.floor(2 * Math.log2(Math.max(across, down, 1 / 8)) + 2.01) / 2);
  pen.width = zoom * density[0];
  pen.height = zoom * density[1];
}

/** Measures text, and remembers a bounded amount of it until a web font arrives. */
export class Typesetter {
  #context: Context2D | undefined;
  #recent = new Map<string, Map<string, TextBlock>>();
  #older = new Map<string, Map<string, TextBlock>>();
  #held = 0;
  readonly #loaded = new WeakSet<FontFace>();
  #loadedCount = 0;

  /** Throws unless `font` is one that a canvas accepts; a canvas would ignore it silently. */
  checkFont(font: string): void {
    if (this.#recent.has(font)) return;
    const context = this.#scratch();
    context.font = '1px unread';
    if (typeof font === 'string') context.font = font;
    if (context.font === '1px unread')
      reject('Graphics.font', font, "a CSS font such as 'bold 24px sans-serif'", 'string');
    this.#blocksOf(font);
  }

  /** Forgets all measurements if the set of loaded fonts has changed. No event covers every way it can. */
  noticeFonts(): void {
    const fonts = (globalThis.document ?? globalThis).fonts as FontFaceSet | undefined;
    if (!fonts?.size && !this.#loadedCount) return;
    let count = 0;
    let arrived = false;
    fonts?.forEach((face) => {
      if (face.status !== 'loaded') return;
      count++;
      arrived ||= !this.#loaded.has(face);
      this.#loaded.add(face);
    });
    if (arrived || count !== this.#loadedCount) this.clear();
    this.#loadedCount = count;
  }

  clear(): void {
    this.#recent.clear();
    this.#older.clear();
    this.#held = 0;
    this.#context = undefined;
  }

  layout(font: string, text: string): TextBlock {
    let block = this.#recent.get(font)?.get(text);
    if (!block) {
      block = this.#older.get(font)?.get(text) ?? this.#measure(font, text);
      this.#blocksOf(font).set(text, block);
      this.#held += text.length;
    }
    return block;
  }

  /** The table for a font, with room for one more entry. */
  #blocksOf(font: string): Map<string, TextBlock> {
    this.#held += OVERHEAD;
    if (this.#held > GENERATION) {
      this.#older = this.#recent;
      this.#recent = new Map();
      this.#held = 0;
    }
    const blocks = this.#recent.get(font) ?? new Map();
    this.#recent.set(font, blocks);
    return blocks;
  }

  #scratch(): Context2D {
    this.#context ??= scratchContext();
    return this.#context;
  }

  #measure(font: string, whole: string): TextBlock {
    const context = this.#scratch();
    const block: TextBlock = { lines: [], width: 0, height: 0, ascent: 0 };
    for (const text of whole.split(/\r\n?|\n/)) {
      const direction = STARTS_RIGHT_TO_LEFT.test(text) ? 'rtl' : 'ltr';
      useFont(context, { font, direction });
      const metrics = context.measureText(text);
      block.lines.push({
        text,
        font,
        direction,
        emoji: EMOJI.test(text),
        width: metrics.width,
        // Firefox's bounds fall short on a line that runs both ways, so they are widened to the advance.
        left: Math.max(metrics.actualBoundingBoxLeft, 0),
        right: Math.max(metrics.actualBoundingBoxRight, metrics.width),
        up: metrics.actualBoundingBoxAscent,
        down: metrics.actualBoundingBoxDescent,
      });
      block.width = Math.max(block.width, metrics.width);
      block.ascent = metrics.fontBoundingBoxAscent;
      block.height = block.lines.length * (block.ascent + metrics.fontBoundingBoxDescent);
    }
    return block;
  }
}
