// How a `diff` block is shown: as code with marked lines, so that Copy takes the code as it is after the change.

const MARKS = { '+': 'diff add', '-': 'diff remove', '@': 'gap' };

/** A markdown-it plugin. The signs come from the style sheet, and VitePress does not copy a `.diff.remove`. */
export function showDiffs(markdown) {
  const plain = markdown.renderer.rules.fence;
  markdown.renderer.rules.fence = (tokens, index, ...rest) => {
    const token = tokens[index];
    if (!/^diff\b/.test(token.info)) return plain(tokens, index, ...rest);
    const lines = token.content.trimEnd().split('\n');
    token.content = lines.map((line) => (line.startsWith('@@') ? '' : line.slice(1))).join('\n');
    token.info = token.content.startsWith('<') ? 'html' : 'js';
    return plain(tokens, index, ...rest).replace(/(?<=<code>).*(?=<\/code>)/s, (code) =>
      code
        .split('\n')
        .map((html, row) => {
          const sign = lines[row]?.[0];
          const marked = MARKS[sign] ? html.replace('class="line', `$& ${MARKS[sign]}`) : html;
          return marked + (sign === '-' ? '<span class="vp-copy-ignore">\n</span>' : '\n');
        })
        .join('')
        .trimEnd(),
    );
  };
}
