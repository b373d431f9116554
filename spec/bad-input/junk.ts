// Values that a caller may pass by mistake. Strings have no colon or leading slash, so one that is taken for
// a URL is a path on the specs' own server.
import fc from 'fast-check';

/** In parts, each short enough to be a file's name. */
export const LONG_TEXT = `${'w'.repeat(99)}/`.repeat(20);
const NUMBERS = [NaN, Infinity, -Infinity, 0, -1, 0.5, 1e9, 1e300, -Number.MAX_VALUE, Number.MIN_VALUE];
const OTHERS = [undefined, null, true, '', '5', LONG_TEXT, 5n, Symbol('junk')];
const OBJECTS = [
  () => () => {},
  () => ({}),
  () => Object.create(null),
  () => [],
  () => Array(1e5),
  () => ({ length: 2 ** 32 }),
];

/** Each is a maker, since a call may write to what it is given. */
export const JUNK = [...[...NUMBERS, ...OTHERS].map((value) => () => value), ...OBJECTS];

const word = fc.stringMatching(/^[a-z0-9]{0,6}$/);
const leaf = fc.oneof(fc.double(), fc.integer(), word, fc.boolean(), fc.constant(null));

export const anyJunk = fc.oneof(
  { weight: 3, arbitrary: fc.double() },
  leaf,
  fc.array(leaf, { maxLength: 3 }),
  fc.dictionary(word, leaf, { maxKeys: 2 }),
);

export const kindOf = (value) => (value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value);

/** Whether a number is so near the largest double that plain arithmetic on it overflows. */
export const isHuge = (value) => typeof value === 'number' && Math.abs(value) > 1e300;

export function describeJunk(value) {
  if (Array.isArray(value) && value.length > 9) return `Array(${value.length})`;
  return typeof value === 'function' ? 'a function' : fc.stringify(value).slice(0, 40);
}
