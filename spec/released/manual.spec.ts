// The examples of the released manual, on today's library.
import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { canRun, compilerFaults, runExample } from '../support/examples.js';

/** Each example that no longer works, by its place in fixtures/examples.md, and the words in CHANGELOG.md that say why. */
const EXCUSED: Record<string, string> = {
  'docs/architecture.md:105': 'It replaces writing a kind against the files of `lib/juice/recipes/`',
  'docs/cookbook.md:46': '`juice.tweens` and `juice.timers` are gone',
};

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8').replaceAll('\r\n', '\n');
const examples = Array.from(
  read('fixtures/examples.md').matchAll(/^```(\w+) (\S+)\n(.*?)^```/gms),
  ([, language, place, code]) => ({ language, place, code }),
);

describe("the released manual's examples", () => {
  let faults;
  before(() => {
    faults = compilerFaults(examples.filter(({ language }) => language === 'ts'));
  });

  async function tryExample(example) {
    expect(faults[example.place] ?? '').to.equal('');
    if (canRun(example)) await runExample(example);
  }

  it('are all read, and each excuse is for one of them', () => {
    expect(examples).to.have.length(73);
    expect(examples.map(({ place }) => place)).to.include.members(Object.keys(EXCUSED));
  });

  for (const example of examples.filter(({ place }) => !(place in EXCUSED))) {
    it(`${example.place} still ${canRun(example) ? 'works' : 'compiles'}`, () => tryExample(example));
  }

  for (const example of examples.filter(({ place }) => place in EXCUSED)) {
    it(`${example.place} no longer works, and the changelog says so`, async () => {
      const words = EXCUSED[example.place];
      expect(words).to.match(/\w/);
      expect(read('../../CHANGELOG.md').replace(/\s+/g, ' ')).to.include(words);
      const isBroken = await tryExample(example).then(
        () => false,
        () => true,
      );
      expect(isBroken, 'it works, so take it out of EXCUSED').to.equal(true);
    });
  }
});
