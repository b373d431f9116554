import { type Drawable, partOf, toFrame } from '../graphics/frame.js';
import { checkObject, finite, positive, reject, show } from '../math/check.js';
import { checkFields } from '../math/spelling.js';
import { Atlas, type Sequence } from './atlas.js';
import { AtlasError } from './atlas-error.js';

/** Options for `gridAtlas`. */
export interface GridOptions {
  /** Pixels before the first row and column. Default 0. */
  margin?: number;
  /** Pixels between cells. Default 0. */
  spacing?: number;
  /** How many cells are in use. Default: all that fit whole. */
  count?: number;
  /** Cell numbers in playing order, by name. */
  animations?: Readonly<Record<string, readonly number[]>>;
}

const MAX_CELLS = 65_536;

function checkCell(what: string, value: number, min: number, max: number): void {
  if (!Number.isInteger(value) || value < min || value > max) {
    reject(what, value, `a whole number from ${min} to ${max}`, 'number');
  }
}

/** Cuts a loaded picture or a frame into equal cells, numbered row by row from 0: `atlas.get(3)`. */
export function gridAtlas(
  image: Drawable,
  frameWidth: number,
  frameHeight: number,
  options: GridOptions = {},
): Atlas {
  const whole = toFrame('gridAtlas: image', image);
  if (!whole.width) throw new AtlasError('gridAtlas: image has no pixels yet; await loadImages first');
  checkFields('gridAtlas: options', options, ['margin', 'spacing', 'count', 'animations']);
  const { margin = 0, spacing = 0, animations = {} } = options;
  finite('gridAtlas: margin', margin, 0, Math.min(whole.width, whole.height));
  finite('gridAtlas: spacing', spacing, 0);
  const fitting = (what: string, cell: number, length: number): number => {
    finite(what, positive(what, cell), 0, length - margin);
    // The allowance is for cells such as width / 3.
    return Math.floor((length - margin + spacing) / (cell + spacing) + 1e-9);
  };
  const columns = fitting('gridAtlas: frameWidth', frameWidth, whole.width);
  const cells = columns * fitting('gridAtlas: frameHeight', frameHeight, whole.height);
  const { count = cells } = options;
  checkCell('gridAtlas: count', count, 1, Math.min(cells, MAX_CELLS));
  checkObject('gridAtlas: animations', animations);

  const entries = Array.from({ length: count }, (_, i) => {
    const x = margin + (i % columns) * (frameWidth + spacing);
    const y = margin + Math.floor(i / columns) * (frameHeight + spacing);
    return { name: `${i}`, frame: partOf(whole, x, y, frameWidth, frameHeight) };
  });
  const sequences = new Map<string, Sequence>();
  for (const [name, list] of Object.entries(animations)) {
    const what = `gridAtlas: animations[${show(name)}]`;
    if (!Array.isArray(list) || !list.length) reject(what, list, 'a list of one or more cell numbers');
    for (const [i, cell] of list.entries()) checkCell(`${what}[${i}]`, cell, 0, count - 1);
    sequences.set(name, { steps: list.map((cell) => entries[cell]) });
  }
  return new Atlas(entries, sequences);
}
