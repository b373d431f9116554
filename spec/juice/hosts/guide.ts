import { readFileSync } from 'node:fs';

/** Every diff block of a file, with the fixture that its fence names. */
function patchesIn(path) {
  const text = readFileSync(new URL(path, import.meta.url), 'utf8');
  return Array.from(text.matchAll(/^```diff ?(.*)\n([\s\S]*?)\n```/gm), ([, host, diff]) => ({
    host,
    diff,
    added: diff.split('\n').filter((line) => line.startsWith('+')),
  }));
}

/** The guide's patches, of which the first is the page's, and those for the kinds of game that it leaves out. */
export const patches = [...patchesIn('../../../docs/drop-in.md'), ...patchesIn('more-patches.md')];

/** Applies hunks that are parted by `@@`. Each must match whole lines, at just one place. */
export function applyPatch(source, diff) {
  let patched = `\n${source}`;
  for (const hunk of diff.split('\n@@\n')) {
    const [before, after] = ['+', '-'].map((sign) => {
      const kept = hunk.split('\n').filter((line) => !line.startsWith(sign));
      return `\n${kept.map((line) => line.slice(1)).join('\n')}\n`;
    });
    const parts = patched.split(before);
    if (parts.length !== 2) throw new Error(`This hunk matches in ${parts.length - 1} places:\n${hunk}`);
    patched = parts.join(after);
  }
  return patched.slice(1);
}
