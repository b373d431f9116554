// The page's half of calls.spec.ts: puts a bad value in one place of a valid call, and judges what comes of it.
import * as boing from 'boing2d';
import * as testing from 'boing2d/testing';
import fc from 'fast-check';
import { BYSTANDERS, expectFinite, MAKERS, useResult } from './bystanders.ts';
import {
  ANY_NUMBER,
  ARITHMETIC,
  BOUNDLESS,
  CLAMPED,
  DRAWN,
  FALSY_IS_NONE,
  OTHER_NAMES,
  OVERFLOWS,
  TERSE,
  TIME,
  UNREAD,
} from './conventions.ts';
import { examplesOf } from './examples.ts';
import { anyJunk, describeJunk, JUNK, kindOf, LONG_TEXT } from './junk.ts';
import { kit } from './kit.ts';

const EXPORTS = { ...boing, ...testing };
const ENDS_ALL = /^(clear|reset|dispose)$/;
const OWN_STYLE = /^[\w.]+(: .*)? is .*; give /s;
/** What the engine says of arithmetic on a symbol, a BigInt or an object with no prototype. */
const NOT_COERCED = /^Cannot (convert|mix BigInt)/;

const isWalked = (value) => Array.isArray(value) || value?.constructor === Object;

/** Every place in a value where junk can go: the value itself, its fields, and a list's two ends. */
function placesIn(value, shape, keys, path) {
  const inner = !isWalked(value)
    ? []
    : Array.isArray(value)
      ? ['0', `${value.length - 1}`]
      : Object.keys(value);
  const inferred = (key) => ({
    kinds: [kindOf(value[key]), ...(kindOf(value[key]) === 'string' ? ['number'] : [])],
  });
  return [{ keys, path, shape, usual: value }].concat(
    [...new Set(inner)].flatMap((key) => {
      const declared = Array.isArray(value) ? shape.item : shape.fields?.[key];
      return placesIn(value[key], declared ?? inferred(key), [...keys, key], `${path}.${key}`);
    }),
  );
}

const make = (owner) =>
  MAKERS[owner] ? MAKERS[owner]() : new EXPORTS[owner](...examplesOf(owner, 'new')[0](kit));
const isFree = (name) => name === 'new' || name.startsWith('static ');

function invoke(owner, { name, role }, self, args) {
  if (role !== 'call') self[name] = args[0];
  else if (owner === 'functions') return EXPORTS[name](...args);
  else if (name === 'new') return new EXPORTS[owner](...args);
  else return isFree(name) ? EXPORTS[owner][name.slice('static '.length)](...args) : self[name](...args);
}

function release(thing) {
  if (thing?.clock && thing.stop) thing.stop();
  else thing?.dispose?.();
}

/** What an object shows of itself, as plain values. */
function stateOf(self, members) {
  const read = members.filter(({ role }) => role !== 'call').map(({ name }) => [name, self[name]]);
  return Object.fromEntries(read.filter(([, value]) => Object(value) !== value));
}

/** Whether the types and the conventions let a call take this value. */
function mayTake(label, { shape: { kinds } }, value) {
  const kind = kindOf(value ?? undefined);
  const isFlag = kinds.every((each) => each === 'boolean' || each === 'undefined');
  if (isFlag || kinds.includes('anything') || UNREAD.test(label)) return true;
  if (!value && FALSY_IS_NONE.test(label)) return true;
  if (kinds.includes('number') && (DRAWN.test(label) || ARITHMETIC.test(label))) return true;
  if (!kinds.includes(kind === 'array' && kinds.includes('object') ? 'object' : kind)) return false;
  if (kind !== 'number' || Number.isFinite(value) || TIME.test(label) || ANY_NUMBER.test(label)) return true;
  return BOUNDLESS.test(label) && !Number.isNaN(value);
}

function judgeError(error, label, place, value) {
  const { message } = error;
  const isLoose = DRAWN.test(label) || ARITHMETIC.test(label);
  const isNumeric = typeof place.usual === 'number' && place.shape.kinds.every((kind) => kind !== 'string');
  if (isNumeric && typeof value === 'number' && (TIME.test(label) || (isLoose && !label.endsWith('order')))) {
    throw new Error(`throws for a number: ${message}`);
  }
  if (
    error instanceof boing.AtlasError ||
    (((isLoose && isNumeric) || TERSE.test(label)) && NOT_COERCED.test(message))
  )
    return;
  const wasRightKind = mayTake(label, place, value);
  if (wasRightKind && /^(Sound.load: |The spring fails)/.test(message)) return;
  if (!(error instanceof TypeError || error instanceof RangeError) || !OWN_STYLE.test(message)) {
    throw new Error(`is not the library's own error: ${error}`);
  }
  // A value of the right kind may be refused for how it stands to another argument, or for what is inside it.
  const name = place.path.match(/[a-z]\w*(?=[.\d]*$)/i)[0];
  if (
    !wasRightKind &&
    !new RegExp(`\\b(${name}|${OTHER_NAMES[name] ?? name})\\b`).test(message.split('; give')[0])
  ) {
    throw new Error(`does not name the argument: ${message}`);
  }
}

/** Makes one call with `value` at `place`, or with no place the valid call, and throws if it goes wrong. */
async function attempt({ owner, members, member, example }, place?, value?) {
  const { name, role } = member;
  const label = `${owner}.${name} ${place?.path}`;
  const stage = kit.graphics();
  stage.begin(0);
  if (name === 'pop' && owner === 'functions') boing.push(kit.context());
  const self = isFree(name) ? undefined : make(owner);
  let made;
  try {
    const check = self && BYSTANDERS[owner]?.(self, name);
    const args = example(kit, self);
    if (place) place.keys.slice(0, -1).reduce((inside, key) => inside[key], args)[place.keys.at(-1)] = value;
    else if (!args.length) args.push(value);
    if (role === 'field') return assignField(self, name, args[0], check);
    const before = self && stateOf(self, members);
    let threw = false;
    try {
      made = invoke(owner, member, self, args);
      if (made instanceof Promise) made = await made;
    } catch (error) {
      made = undefined;
      threw = true;
      if (!place) throw error;
      judgeError(error, label, place, value);
      const after = self && stateOf(self, members);
      if (fc.stringify(after) !== fc.stringify(before)) throw new Error('changes the object and then throws');
    }
    if (place && !threw && !mayTake(label, place, value)) throw new Error('is taken without complaint');
    const isNumber = typeof value === 'number';
    if (isNumber && Math.abs(value) > 1e300 && OVERFLOWS.test(label)) (self ?? made)?.snap(0);
    const isSane = threw || !place || TIME.test(label) || (!isNumber && value !== LONG_TEXT);
    const isDrawn =
      DRAWN.test(label) && typeof place?.usual === 'number' && !place.shape.kinds.includes('string');
    const drawsNothing = isDrawn && isNumber && !Number.isFinite(value) && !CLAMPED.test(label);
    if (!ARITHMETIC.test(label) && !/^(describeSpring|pick)$/.test(name)) useResult(made);
    if (!ENDS_ALL.test(name) || threw || (name === 'dispose' && /Graphics/.test(owner)))
      check?.({ name, isSane, drawsNothing });
    if (made !== self) BYSTANDERS[made?.constructor?.name.replace(/^_/, '')]?.(made)({ name, isSane });
    if (self && !ANY_NUMBER.test(label) && !BOUNDLESS.test(label))
      expectFinite(stateOf(self, members), owner);
    if (name === 'push' && owner === 'functions' && !threw) boing.pop(args[0]);
    if (stage.stack.depth) throw new Error('leaves a push without its pop');
  } finally {
    if (made !== self) release(made);
    if (!/Graphics/.test(owner)) release(self);
    kit.context().reset();
  }
}

/** Nothing checks a plain field, so all that is asked of the frames that follow is that they return. */
function assignField(self, name, value, check) {
  self[name] = value;
  try {
    check?.({ name, isSane: false });
  } catch {}
}

/** Tries an owner's members, and returns the number of calls made and a line for each place that went wrong. */
async function probe(owner, members, seed) {
  const faults = new Map();
  const targets = [];
  let calls = 0;
  const record = async (subject, place, value) => {
    calls++;
    try {
      await attempt(subject, place, value);
    } catch (error) {
      const where = `${owner}.${subject.member.name} ${place?.path ?? '(valid)'}`;
      const problem = error.message.slice(0, 110);
      if (!faults.has(where)) faults.set(where, `${where}: ${problem}, for`);
      faults.set(where, `${faults.get(where)} ${describeJunk(value)}`);
    }
  };
  for (const member of members.filter(({ role }) => role !== 'getter')) {
    const { name, role, parameters } = member;
    for (const example of role === 'call' ? examplesOf(owner, name) : [(_, self) => [self[name]]]) {
      const subject = { owner, members, member, example };
      // A method with no parameters may be handed an event, as a listener.
      await record(subject, undefined, new Event('click'));
      const self = isFree(name) ? undefined : make(owner);
      const places = example(kit, self).flatMap((arg, i) =>
        placesIn(arg, parameters[i], [i], parameters[i].name),
      );
      if (!/Graphics/.test(owner)) release(self);
      for (const place of places) {
        targets.push({ subject, place });
        // A flag is read only for its truth, so a few values stand for all.
        const some = typeof place.usual === 'boolean' ? JUNK.filter((_, i) => i % 6 === 0) : JUNK;
        for (const value of some.map((junk) => junk())) {
          // What a callback does is its own affair.
          if (typeof value !== 'function' || typeof place.usual !== 'function')
            await record(subject, place, value);
        }
      }
    }
  }
  if (faults.size || !targets.length) return { calls, faults: [...faults.values()] };
  const anywhere = fc.asyncProperty(fc.nat(targets.length - 1), anyJunk, async (index, value) => {
    calls++;
    await attempt(targets[index].subject, targets[index].place, structuredClone(value));
  });
  const { counterexample } = await fc.check(anywhere, { seed, numRuns: 3 * targets.length });
  if (!counterexample) return { calls, faults: [] };
  const { subject, place } = targets[counterexample[0]];
  await record(subject, place, counterexample[1]);
  return { calls, faults: [`With seed ${seed}:`, ...faults.values()] };
}

/** What is said of each example call of an owner that takes options: as it is, and twice with one misspelt. */
async function misspell(owner, members) {
  const said = [];
  const { warn } = console;
  for (const member of members.filter(({ role }) => role === 'call')) {
    const at = member.parameters.findIndex(({ name }) => /^(options|levels|ranges)$/.test(name));
    const [example] = examplesOf(owner, member.name);
    if (at < 0 && member.name !== 'hit') continue;
    const subject = { owner, members, member, example };
    const misspelt = (...args) => {
      const all = example(...args);
      Object.assign(at < 0 ? all.at(-1) : all[at], { [`${owner}_${member.name}`]: 1 });
      return all;
    };
    const call = { name: member.name, valid: [], misspelt: [] };
    console.warn = (text) => call.valid.push(text);
    await attempt(subject);
    console.warn = (text) => call.misspelt.push(text);
    for (let i = 0; i < 2; i++) await attempt({ ...subject, example: misspelt });
    said.push(call);
  }
  console.warn = warn;
  return said;
}

Object.assign(globalThis, { probe, misspell });
