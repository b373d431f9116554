// The page's half of options.spec.ts.
import { attempt } from './attempt.ts';
import { examplesOf } from './examples.ts';

/** What is said of each example call of an owner that takes options: as it is, and twice with one misspelt. */
globalThis.misspell = async (owner, members) => {
  const said = [];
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
  return said;
};
