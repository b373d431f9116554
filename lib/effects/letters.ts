/** One line of text, cut into the smallest parts that can be drawn apart and still read correctly. */
export interface LetterLine {
  /** In reading order. */
  letters: string[];
  rightToLeft: boolean;
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/u;
/** A letter of any other script. */
const OTHER_LETTER = /(?![\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc])\p{L}/u;
/** Direction controls and the right-to-left scripts beyond U+FFFF. */
const REORDERS = /[\p{Bidi_Control}\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
/** A word with its spaces. Numbers and marks take their direction from a word, so they stay with one. */
const WORD = /\P{L}*\p{L}\S*(?:\s+[^\s\p{L}]+(?!\S))*\s*/gu;
/** Left-to-right scripts whose letters change shape with their neighbours. */
const JOINED = /[\p{Script=Mongolian}\p{Script=Phags_Pa}]/u;
/** A virama ties the next consonant into its cluster. Segmenters know that only for some scripts, if at all. */
const VIRAMA = /(?:\u094d|\u09cd|\u0a4d|\u0acd|\u0b4d|\u0c4d|\u0ccd|\u0d4d|\u0dca|\u1039|\u17d2)\u200d?$/u;

let segmenter: Intl.Segmenter | undefined;

/** Cuts a line into graphemes; a right-to-left one into words; and one of mixed directions not at all. */
export function splitLetters(line: string): LetterLine {
  const whole = { letters: line ? [line] : [], rightToLeft: false };
  if (REORDERS.test(line)) return whole;
  if (RIGHT_TO_LEFT.test(line)) {
    const words = !OTHER_LETTER.test(line) && /\p{L}/u.test(line) && line.match(WORD);
    return words ? { letters: words, rightToLeft: true } : whole;
  }
  if (!Intl.Segmenter) return { letters: line.match(/\S+|\s+/g) ?? [], rightToLeft: false };
  segmenter ??= new Intl.Segmenter();
  const letters: string[] = [];
  let last = '';
  for (const { segment } of segmenter.segment(line)) {
    const tied = (VIRAMA.test(last) || JOINED.test(last)) && /^\p{L}/u.test(segment);
    letters.push(tied ? letters.pop() + segment : segment);
    last = segment;
  }
  return { letters, rightToLeft: false };
}
