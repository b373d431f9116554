// One call in a page, valid or with one bad value, and everything that must hold after it.
import * as boing from 'boing2d';
import * as dom from 'boing2d/dom';
import * as testing from 'boing2d/testing';
import * as tuner from 'boing2d/tuner';
import fc from 'fast-check';
import { bystanderOf, expectFinite, MAKERS, useResult } from './bystanders.ts';
import {
  ANY_NUMBER,
  ARITHMETIC,
  BOUNDLESS,
  CLAMPED,
  DRAWN,
  EFFECT,
  ENDS_ALL,
  TIME,
  UNBOUNDED_RESULT,
} from './conventions.ts';
import { EXAMPLES, examplesOf } from './examples.ts';
import { judgeError, judgeFieldError, mayTake } from './judge.ts';
import { LONG_TEXT } from './junk.ts';
import { kit } from './kit.ts';

const EXPORTS = { ...boing, ...testing, ...tuner, 'dom.attach': dom.attach };

const make = (owner) =>
  MAKERS[owner] ? MAKERS[owner]() : new EXPORTS[owner](...examplesOf(owner, 'new')[0](kit));
const isFree = (name) => name === 'new' || name.startsWith('static ');

function invoke(owner, { name, role }, self, args) {
  if (role !== 'call') self[name] = args[0];
  else if (owner === 'functions') return EXPORTS[name](...args);
  else if (name === 'new') return new EXPORTS[owner](...args);
  else if (isFree(name)) return EXPORTS[owner][name.slice('static '.length)](...args);
  else return EFFECT.test(`${owner}.${name}`) ? invokeEffect(self, name, args) : self[name](...args);
}

/** In a game an effect never throws, and warns only once. So what it has to say is heard from a headless twin. */
function invokeEffect(juice, name, args) {
  try {
    juice[name](...args);
  } catch (error) {
    throw new Error(`ends the game's loop: ${error}`);
  }
  boing.Juice.headless()[name](...args);
  return juice;
}

function release(thing) {
  if (kit.holds(thing)) return;
  if (thing?.clock && thing.stop) thing.stop();
  else if (typeof thing?.dispose === 'function') thing.dispose();
}

/** A promise of a timer pool waits for updates that come only after the call, so it cannot be awaited here. */
function outcomeOf(self, result) {
  return self?.cooldown && result instanceof Promise ? undefined : result;
}

/** What an object shows of itself, as plain values. */
function stateOf(self, members) {
  const read = members.filter(({ role }) => self && role !== 'call').map(({ name }) => [name, self[name]]);
  return Object.fromEntries(read.filter(([, value]) => Object(value) !== value));
}

/** The arguments of a subject's valid call. */
export function argumentsOf({ owner, member, example }) {
  const self = isFree(member.name) ? undefined : make(owner);
  const args = example(kit, self);
  release(self);
  return args;
}

/** What a call throws once `spoil` has changed its arguments, or '' if it takes them. It must change nothing first. */
export async function refusalOf({ owner, members, member, example }, spoil) {
  kit.graphics().begin(0);
  const self = isFree(member.name) ? undefined : make(owner);
  const check = self && bystanderOf(owner)(self, member.name);
  const args = example(kit, self);
  spoil(args);
  const before = fc.stringify(stateOf(self, members));
  try {
    const made = await outcomeOf(self, invoke(owner, member, self, args));
    if (made !== self) release(made);
    return '';
  } catch (error) {
    if (fc.stringify(stateOf(self, members)) !== before) return 'changes the object and then throws';
    check?.({ name: member.name, threw: true, isSane: true });
    return error.message;
  } finally {
    release(self);
    kit.context().reset();
  }
}

/** Makes one call with `value` at `place`, or with no place the valid call, and throws if it goes wrong. */
export async function attempt({ owner, members, member, example }, place?, value?) {
  const { name, role } = member;
  const label = `${owner}.${name} ${place?.path}`;
  const stage = kit.graphics();
  stage.begin(0);
  const self = isFree(name) ? undefined : make(owner);
  let made;
  let threw = false;
  try {
    const check = isFree(name) ? undefined : bystanderOf(owner)(self, name);
    const args = example(kit, self);
    if (place) place.keys.slice(0, -1).reduce((inside, key) => inside[key], args)[place.keys.at(-1)] = value;
    else if (!args.length) args.push(value);

    const before = fc.stringify(stateOf(self, members));
    try {
      const result = outcomeOf(self, invoke(owner, member, self, args));
      made = result instanceof Promise ? await result : result;
      if (role === 'field') return check({ name, isSane: !place });
    } catch (error) {
      if (!place) throw error;
      if (role === 'field') return judgeFieldError(error, label, place, value);
      threw = true;
      judgeError(error, label, place, value);
      if (fc.stringify(stateOf(self, members)) !== before)
        throw new Error('changes the object and then throws');
    }
    if (place && !threw && !mayTake(label, place, value)) throw new Error('is taken without complaint');

    const isNumber = typeof value === 'number';
    const isSane = threw || !place || TIME.test(label) || (!isNumber && value !== LONG_TEXT);
    const isDrawn =
      DRAWN.test(label) && typeof place?.usual === 'number' && !place.shape.kinds.includes('string');
    const drawsNothing = isDrawn && isNumber && !Number.isFinite(value) && !CLAMPED.test(label);
    if (!ARITHMETIC.test(label) && !UNBOUNDED_RESULT.test(label)) useResult(made);
    if (name === 'dispose') kit.forget(self);
    if (threw || !ENDS_ALL.test(label)) check?.({ name, threw, isSane, drawsNothing });
    // The bundler renames a class that refers to itself, or whose name is taken.
    const madeClass = made?.constructor?.name.replace(/^_|\d+$/g, '');
    if (made !== self && madeClass in EXAMPLES) bystanderOf(madeClass)(made)({ name, isSane });
    if (!ANY_NUMBER.test(label) && !BOUNDLESS.test(label)) expectFinite(stateOf(self, members), owner);
    if (stage.stack.depth) throw new Error('leaves a push without its pop');
  } finally {
    if (made !== self) release(made);
    release(self);
    kit.context().reset();
  }
}
