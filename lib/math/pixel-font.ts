// biome-ignore format: a table
/** Letters 5 pixels high. Each digit, in base 32, is a row from the top, with its bits as the pixels: 5 is #.#. */
const GLYPHS: Record<string, string> = {
  0: '75557', 1: '26227', 2: '71747', 3: '71317', 4: '55711', 5: '74717', 6: '74757', 7: '71222', 8: '75757', 9: '75717',
  A: '25755', B: '65656', C: '34443', D: '65556', E: '74647', F: '74644', G: '78b97', H: '55755', I: '72227',
  J: '11152', K: '55655', L: '44447', M: 'hrlhh', N: '9db99', O: '25552', P: '65644', Q: '699a5', R: '65655',
  S: '34216', T: '72222', U: '55557', V: '55552', W: 'hhlla', X: '55255', Y: '55222', Z: '71247',
  ' ': '00000', '+': '02720', '-': '00700', '−': '00700', '×': '05250', '!': '11101', '?': '61202', '.': '00001',
  ',': '00012', ':': '01010', '%': '51245', '/': '11244', $: '36236', "'": '11000', '(': '12221', ')': '21112', '=': '07070',
};

/** Pixels that lie side by side in a row. */
type Run = [x: number, y: number, length: number];

/** A letter's width, and its rows from the top. */
function glyphOf(letter: string): { width: number; rows: number[] } {
  const rows = Array.from(GLYPHS[letter], (row) => Number.parseInt(row, 32));
  return { width: letter === ' ' ? 3 : Math.max(...rows).toString(2).length, rows };
}

/** The width of a line of text in capitals, in their pixels. None if it has a letter that the font lacks. */
export function pixelWidth(text: string): number | undefined {
  const letters = [...text.toUpperCase()];
  if (!letters.every((letter) => letter in GLYPHS)) return undefined;
  return Math.max(0, letters.reduce((sum, letter) => sum + glyphOf(letter).width + 1, 0) - 1);
}

/** The same, with its pixels. */
export function pixelLine(text: string): { width: number; runs: Run[] } | undefined {
  const runs: Run[] = [];
  let left = 0;
  for (const letter of text.toUpperCase()) {
    if (!(letter in GLYPHS)) return undefined;
    const { width, rows } = glyphOf(letter);
    for (const [y, bits] of rows.entries()) {
      for (const run of bits.toString(2).padStart(width, '0').matchAll(/1+/g))
        runs.push([left + run.index, y, run[0].length]);
    }
    left += width + 1;
  }
  return { width: Math.max(left - 1, 0), runs };
}
