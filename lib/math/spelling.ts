/** How many letters must be added, dropped or changed to turn one text into another (Levenshtein distance). */
export function edits(a: string, b: string): number {
  const row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 0; i < a.length; i++) {
    let diagonal = row[0]++;
    for (let j = 0; j < b.length; j++) {
      const replaced = diagonal + (a[i] === b[j] ? 0 : 1);
      diagonal = row[j + 1];
      row[j + 1] = Math.min(replaced, diagonal + 1, row[j] + 1);
    }
  }
  return row[b.length];
}

/** Words that other libraries use, and that no spelling would lead from to ours. */
const OUR_WORDS = [
  ['stiffness', 'k'],
  ['tension', 'k'],
  ['damping', 'd'],
  ['friction', 'd'],
  ['loop', 'repeat'],
  ['loop', 'times'],
  ['render', 'draw'],
];

/** The one of `names` that was most likely meant by `given`. */
export function nearestName(given: string, names: readonly string[]): string {
  const word = given.toLowerCase().slice(0, 40);
  const ours = OUR_WORDS.find(([theirs, name]) => theirs === word && names.includes(name));
  // As a share of the length, or the shortest name would be nearest to everything.
  const distance = (name: string): number =>
    edits(word, name.toLowerCase()) / Math.max(word.length, name.length);
  return ours?.[1] ?? names.reduce((best, name) => (distance(name) < distance(best) ? name : best));
}
