// The page's half of calls.spec.ts: puts each bad value in each place of each valid call.
import fc from 'fast-check';
import { argumentsOf, attempt } from './attempt.ts';
import { examplesOf } from './examples.ts';
import { anyJunk, describeJunk, JUNK, kindOf } from './junk.ts';

const RANDOM_VALUES_A_PLACE = 3;

/** Every place in a value where junk can go: the value itself, its fields, and a list's two ends. */
function placesIn(value, shape, keys, path) {
  const isList = Array.isArray(value);
  const inner = isList
    ? ['0', `${value.length - 1}`]
    : value?.constructor === Object
      ? Object.keys(value)
      : [];
  const deeper = [...new Set(inner)].flatMap((key) => {
    const kind = kindOf(value[key]);
    const inferred = { kinds: kind === 'string' ? [kind, 'number'] : [kind] };
    const declared = isList ? shape.item : shape.fields?.[key];
    return placesIn(value[key], declared ?? inferred, [...keys, key], `${path}.${key}`);
  });
  return [{ keys, path, shape, usual: value }, ...deeper];
}

function junkFor({ usual }) {
  const values = JUNK.map((make) => make());
  // A flag is read only for its truth, so a few values stand for all.
  if (typeof usual === 'boolean') return values.filter((_, i) => i % 6 === 0);
  // What a callback does is its own affair.
  return typeof usual === 'function' ? values.filter((value) => typeof value !== 'function') : values;
}

/** Each `[subject, place, value]` to attempt: the valid calls, the usual junk, and then random junk. */
function* trialsOf(owner, members, seed) {
  const targets = [];
  for (const member of members.filter(({ role }) => role !== 'getter')) {
    const { name, role, parameters } = member;
    for (const example of role === 'call' ? examplesOf(owner, name) : [(_, self) => [self[name]]]) {
      const subject = { owner, members, member, example };
      // A method with no parameters may be handed an event, as a listener.
      yield [subject, undefined, new Event('click')];
      const places = argumentsOf(subject).flatMap((arg, i) =>
        placesIn(arg, parameters[i], [i], parameters[i].name),
      );
      for (const place of places) {
        targets.push([subject, place]);
        for (const value of junkFor(place)) yield [subject, place, value];
      }
    }
  }
  if (!targets.length) return;
  const anywhere = fc.tuple(fc.nat(targets.length - 1), anyJunk);
  for (const [index, value] of fc.sample(anywhere, {
    seed,
    numRuns: RANDOM_VALUES_A_PLACE * targets.length,
  })) {
    yield [...targets[index], structuredClone(value)];
  }
}

/** Tries an owner's members, and returns the number of calls made and a line for each thing that went wrong. */
globalThis.probe = async (owner, members, seed) => {
  const faults = new Map();
  let calls = 0;
  for (const [subject, place, value] of trialsOf(owner, members, seed)) {
    calls++;
    await attempt(subject, place, value).catch((error) => {
      const fault = `${owner}.${subject.member.name} ${place?.path ?? '(valid)'}: ${error.message.slice(0, 160)}`;
      faults.set(fault, `${faults.get(fault) ?? `${fault}, for`} ${describeJunk(value)}`);
    });
  }
  // A rejection that nobody handles is reported in a later task.
  await new Promise((resolve) => setTimeout(resolve));
  return { calls, faults: [...faults.values()] };
};
