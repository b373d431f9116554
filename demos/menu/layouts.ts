/** Where things go on the options screen, from its centre. */
export interface Layout {
  /** The panel's size. */
  width: number;
  height: number;
  /** The place of each of the nine rows: five settings, three comfort levels and the button. */
  place(row: number): { x: number; y: number };
}

const ROW = 58;

export const ONE_COLUMN: Layout = {
  width: 444,
  height: 668,
  place: (row) => ({ x: 0, y: -222 + ROW * row + (row < 5 ? 0 : row < 8 ? 14 : 36) }),
};

/** For a phone on its side, where one column would be too small to touch. */
export const TWO_COLUMNS: Layout = {
  width: 860,
  height: 396,
  place: (row) => ({ x: row < 5 ? -208 : 208, y: -86 + ROW * (row < 8 ? row % 5 : 3.8) }),
};
