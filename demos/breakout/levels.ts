/** Whether a level has a brick in a row (0 to 5), `out` columns from the middle. The list repeats. */
export const levels: ((row: number, out: number) => boolean)[] = [
  () => true,
  (row, out) => out < 6 - row,
  (row, out) => (row + out) % 3 !== 2,
  (row, out) => row === 0 || out % 2 === 0,
];
