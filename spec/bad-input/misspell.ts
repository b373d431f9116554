// The page's half of options.spec.ts.
import { attempt, refusalOf } from './attempt.ts';
import { examplesOf } from './examples.ts';

/** What goes wrong in each example call of an owner that takes options: as it is, and with one that it has not. */
globalThis.misspell = async (owner, members) => {
  const calls = [];
  for (const member of members.filter(({ role }) => role === 'call')) {
    const at = member.parameters.findIndex(({ name }) => /^(options|levels|ranges)$/.test(name));
    if (at < 0) continue;
    const subject = { owner, members, member, example: examplesOf(owner, member.name)[0] };
    const call = { name: member.name, warnings: [], error: '' };
    console.warn = (text) => call.warnings.push(text);
    await attempt(subject);
    console.warn = () => {};
    call.error = await refusalOf(subject, (args) => Object.assign(args[at], { unheardOf: 1 }));
    calls.push(call);
  }
  return calls;
};
