import { checkGraphics } from '../graphics/check-graphics.js';
import type { Graphics } from '../graphics/graphics.js';
import { elapsed, finite, reject } from '../math/check.js';
import { type Color, packColor } from '../math/color.js';
import { Random } from '../math/random.js';
import { checkFields } from '../math/spelling.js';
import { type Comfort, comfortOf } from './comfort.js';
import { cssFont } from './css-font.js';
import { type LetterLine, splitLetters } from './letters.js';
import { colorLetters, readSpans, type TextSpan } from './text-spans.js';

/** Options for an `AnimatedText`. */
export interface AnimatedTextOptions {
  /** A CSS font. Default `'900 32px system-ui, sans-serif'`. */
  font?: string;
  /** One colour, or a list that the letters take in turn. Default pink. */
  color?: Color | readonly Color[];
  /** How far letters bob, in line heights. Default 0.1. */
  wave?: number;
  /** How far letters tremble, in line heights. Default 0; try 0.05. */
  shake?: number;
  /** Seconds from one letter's pop, of 0.45 s, to the next's. Default 0.04; `false` shows all from the start. */
  popIn?: number | false;
  /** Makes the shake and the tilt of the pop repeatable. */
  seed?: number | string;
  /** Its `motion` scales the wave, the shake and the pop. */
  comfort?: Comfort;
}

/** The centre of a letter that has ink, from the centre of the text. */
interface Place {
  letter: string;
  x: number;
  y: number;
}

/** Seconds that one letter takes to pop in. */
const POP = 0.45;
/** Letters this far apart tremble alike. */
const PHASES = 61;

/**
 * Text whose letters wave, shake and pop in one by one. It is centred on `x, y`, and `\n` starts a line.
 *
 * It moves by the grapheme, with kerning kept but not ligatures or handwritten joins. Joined emoji, accents and Indic
 * conjuncts stay whole. Right-to-left lines and Mongolian move by the word, as does any line without `Intl.Segmenter`.
 * A line that mixes directions, or has direction controls, moves whole. What moves as one has the colour of the span
 * that it starts in.
 */
export class AnimatedText {
  x: number;
  y: number;
  /** As the options of the same names. They may be assigned or tweened at any time. */
  wave: number;
  shake: number;
  readonly #font: string;
  readonly #colors: readonly Color[];
  readonly #popIn: number | false;
  readonly #comfort: Comfort;
  readonly #phases: number[];
  #text = '';
  #lines: LetterLine[] = [];
  #count = 0;
  /** For each letter, the colour of its span, if that has one. */
  #spanColors: (Color | undefined)[] = [];
  #places: Place[] = [];
  /** The width of the text when `#places` was filled. It changes when a web font arrives. */
  #placedWidth = -1;
  #time = 0;
  #age = 0;

  constructor(
    text: string | number | readonly (string | TextSpan)[],
    x: number,
    y: number,
    options?: AnimatedTextOptions,
  ) {
    const {
      font = '900 32px system-ui, sans-serif',
      color = 0xff5c93,
      seed,
      comfort,
    } = checkFields('AnimatedText: options', options ?? {}, [
      'font',
      'color',
      'wave',
      'shake',
      'popIn',
      'seed',
      'comfort',
    ]);
    const { wave = 0.1, shake = 0, popIn = 0.04 } = options ?? {};
    this.text = text;
    this.x = finite('AnimatedText: x', x);
    this.y = finite('AnimatedText: y', y);
    this.wave = finite('AnimatedText: wave', wave);
    this.shake = finite('AnimatedText: shake', shake);
    this.#popIn = popIn === false ? popIn : finite('AnimatedText: popIn', popIn, 0);
    this.#font = cssFont('AnimatedText: font', font);
    this.#colors = [color].flat();
    for (const each of this.#colors) packColor('AnimatedText: color', each);
    if (!this.#colors.length) reject('AnimatedText: color.length', 0, 'at least one colour', 'number');
    this.#comfort = comfortOf('AnimatedText', comfort);
    const random = new Random(seed);
    this.#phases = Array.from({ length: PHASES }, () => random.range(0, 2 * Math.PI));
  }

  /** What it says, with any spans joined. Assigning does not start the pop-in again; `set` and `restart` do. */
  get text(): string {
    return this.#text;
  }
  set text(text: string | number | readonly (string | TextSpan)[]) {
    this.#say(readSpans('AnimatedText: text', text));
  }

  /** The parts that move, in reading order: graphemes, or more where a script needs it. Spaces are left out. */
  get letters(): string[] {
    return this.#lines.flatMap(({ letters }) => letters.filter((letter) => letter.trim()));
  }

  /** Whether every letter has finished popping in. */
  get done(): boolean {
    return !this.#count || this.#popped(this.#count - 1) === 1;
  }

  /** Says something new, which pops in. The same words again do not, so it may be called every frame. */
  set(text: string | number | readonly (string | TextSpan)[]): this {
    const before = this.#text;
    this.#say(readSpans('AnimatedText.set: text', text));
    if (this.#text !== before) this.restart();
    return this;
  }

  /** Pops the letters in again. */
  restart(): void {
    this.#age = 0;
  }

  /** Shows every letter now, as when a player skips dialogue. */
  finish(): void {
    this.#age = Infinity;
  }

  /** Advances by `dt` seconds. */
  update(dt: number): void {
    const seconds = elapsed('AnimatedText.update: dt', dt);
    this.#time += seconds;
    this.#age += seconds;
  }

  /** Draws it, leaving the state of `g` as it was. */
  draw(g: Graphics): void {
    checkGraphics('AnimatedText.draw: g', g);
    if (!this.#count) return;
    const { motion } = this.#comfort;
    const { alpha } = g;
    const time = this.#time;
    g.push();
    g.font = this.#font;
    const { width, height } = g.measure(this.#text);
    const lineHeight = height / this.#lines.length;
    if (width !== this.#placedWidth) this.#place(g, lineHeight);
    this.#placedWidth = width;
    const wave = this.wave * motion * lineHeight;
    const shake = this.shake * motion * lineHeight;
    for (let i = 0; i < this.#count; i++) {
      const popped = this.#popped(i);
      if (!popped) break;
      const { letter, x, y } = this.#places[i];
      const phase = this.#phases[i % PHASES];
      // From 1, swinging past 0, to exactly 0.
      const away = motion * (1 - popped) ** 3 * Math.cos(3.5 * Math.PI * popped ** 1.3);
      const dx = shake * tremble(time, phase);
      const dy =
        shake * tremble(1.13 * time, 7 * phase) +
        wave * Math.sin(6 * time - 0.6 * i) +
        0.4 * lineHeight * away;
      g.color = this.#spanColors[i] ?? this.#colors[i % this.#colors.length];
      g.alpha = alpha * Math.min(1, 8 * popped);
      g.printCentered(letter, this.x + x + dx, this.y + y + dy, 0.6 * away * Math.sin(phase), 1 - away);
    }
    g.pop();
  }

  #say(spans: TextSpan[]): void {
    const text = spans.map((span) => span.text).join('');
    if (text !== this.#text) {
      this.#text = text;
      this.#lines = text.split(/\r\n?|\n/).map(splitLetters);
      this.#count = this.letters.length;
      this.#placedWidth = -1;
    }
    this.#spanColors = spans.some(({ color }) => color !== undefined)
      ? colorLetters(spans, this.letters)
      : [];
  }

  /** How far a letter is through its pop-in, 0..1. */
  #popped(index: number): number {
    return this.#popIn === false ? 1 : Math.max(0, Math.min((this.#age - index * this.#popIn) / POP, 1));
  }

  #place(g: Graphics, lineHeight: number): void {
    this.#places = this.#lines.flatMap(({ letters, rightToLeft }, row) => {
      const y = (row - (this.#lines.length - 1) / 2) * lineHeight;
      let end = 0;
      const centres = letters.map((letter, i) => {
        // Measuring in pairs keeps the kerning.
        const before = letters[i - 1] ?? '';
        end += g.measure(before + letter).width - g.measure(before).width;
        return end - g.measure(letter).width / 2;
      });
      return letters
        .map((letter, i) => ({ letter, x: (centres[i] - end / 2) * (rightToLeft ? -1 : 1), y }))
        .filter(({ letter }) => letter.trim());
    });
  }
}

/** Smooth noise within −1..1: two sines whose periods never line up. */
function tremble(time: number, phase: number): number {
  return 0.6 * Math.sin(47 * time + phase) + 0.4 * Math.sin(76.05 * time + 3 * phase);
}
