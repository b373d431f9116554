// Which answers to a bad value are right. A `label` is `Owner.member path`, as in conventions.ts.
import * as boing from 'boing2d';
import { NotFinite } from './bystanders.ts';
import {
  ANY_NUMBER,
  ARITHMETIC,
  BOUNDLESS,
  DRAWN,
  FALSY_IS_NONE,
  IGNORED,
  MEMBER,
  OPTIONAL,
  OTHER_NAMES,
  SHAPED,
  TIME,
  UNREAD,
} from './conventions.ts';
import { isHuge, kindOf } from './junk.ts';

const OWN_STYLE = /^[\w.]+(: .*)? is .*; give /s;
/** What the engine says of arithmetic on a symbol, a BigInt or an object with no prototype. */
const NOT_COERCED = /^Cannot (convert|mix BigInt)/;

/** Whether the types and the conventions let a call take this value. */
export function mayTake(label, { shape: { kinds } }, value) {
  if (typeof value === 'function' && MEMBER.test(label)) return true;
  if (IGNORED.test(label)) return true;
  const kind = kindOf(value ?? undefined);
  const isFlag = kinds.every((each) => each === 'boolean' || each === 'undefined');
  if (isFlag || kinds.includes('anything') || UNREAD.test(label) || SHAPED.test(label)) return true;
  if (value === undefined && OPTIONAL.test(label)) return true;
  if (!value && FALSY_IS_NONE.test(label)) return true;
  if (kinds.includes('number') && (DRAWN.test(label) || ARITHMETIC.test(label))) return true;
  if (!kinds.includes(kind === 'array' && kinds.includes('object') ? 'object' : kind)) return false;
  if (kind !== 'number' || Number.isFinite(value) || TIME.test(label) || ANY_NUMBER.test(label)) return true;
  return BOUNDLESS.test(label) && !Number.isNaN(value);
}

/** Throws unless a call may answer this value with this error. */
export function judgeError(error, label, place, value) {
  const { message } = error;
  const isLoose = DRAWN.test(label) || ARITHMETIC.test(label);
  const isNumeric = typeof place.usual === 'number' && place.shape.kinds.every((kind) => kind !== 'string');
  if (isNumeric && typeof value === 'number' && (TIME.test(label) || (isLoose && !label.endsWith('order')))) {
    throw new Error(`throws for a number: ${message}`);
  }
  if (error instanceof boing.AtlasError || (isLoose && isNumeric && NOT_COERCED.test(message))) return;
  const wasRightKind = mayTake(label, place, value);
  if (wasRightKind && /^(Sound.load: |The (spring|smoothing|game) fails)/.test(message)) return;
  if (!(error instanceof TypeError || error instanceof RangeError) || !OWN_STYLE.test(message)) {
    throw new Error(`is not the library's own error: ${error}`);
  }
  // A value of the right kind may be refused for how it stands to another argument, or for what is inside it.
  const name = place.path.match(/[a-z]\w*(?=[.\d]*$)/i)[0];
  if (
    !wasRightKind &&
    !new RegExp(`\\b(${name}|${OTHER_NAMES[place.path] ?? OTHER_NAMES[name] ?? name})\\b`).test(
      message.split('; give')[0],
    )
  ) {
    throw new Error(`does not name the argument: ${message}`);
  }
}

/**
 * The same for the frames after a plain field is set. Nothing can check a field, so one that is not a number of
 * ordinary size may also spoil the arithmetic that reads it.
 */
export function judgeFieldError(error, label, place, value) {
  const isUnfit = !mayTake(label, place, value) || isHuge(value);
  if (isUnfit && (error instanceof NotFinite || NOT_COERCED.test(error.message))) return;
  judgeError(error, label, place, value);
}
