// The games are classic scripts that run by themselves. This only lists the difference between their files.
import { find } from '../shared/page.js';
import { explainReducedMotion } from '../shared/reduced-motion.js';
import { showSource } from '../shared/source.js';

interface Line {
  text: string;
  tokens: Node[];
}

/** The coloured lines of a file, without their indents. */
async function linesOf(url: string): Promise<Line[]> {
  const listing = document.createElement('code');
  await showSource(listing, url);
  const lines: Line[] = [{ text: '', tokens: [] }];
  for (const token of Array.from(listing.childNodes)) {
    const line = lines[lines.length - 1];
    if (token.textContent === '\n') lines.push({ text: '', tokens: [] });
    else if (line.text || token.textContent?.trim()) {
      line.text += token.textContent;
      line.tokens.push(token);
    }
  }
  return lines;
}

/** Every line of the longer file, in an element that says whether it was put in or kept. */
function compare(before: Line[], after: Line[]): HTMLElement[] {
  return after.map(({ text, tokens }) => {
    const isKept = before[0]?.text === text;
    if (isKept) before.shift();
    const row = document.createElement(isKept ? 'span' : 'ins');
    row.append(...tokens);
    return row;
  });
}

explainReducedMotion('the juiced game does not shake or flash, and squashes less');

const rows = compare(...(await Promise.all([linesOf('dry.js'), linesOf('juiced.js')])));
/** A change, or the line that leads to one. */
const isShown = (i: number): boolean => [rows[i], rows[i + 1]].some((row) => row?.matches('ins'));
for (const [i, row] of rows.entries()) {
  if (!isShown(i)) continue;
  row.classList.toggle('after-gap', !isShown(i - 1));
  find('.patch code').append(row);
}
