import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { publicInterface, SNAPSHOT } from '../scripts/declarations.mjs';
import { pages } from './support/manual.js';

describe('the public interface', () => {
  let found;
  before(() => {
    found = publicInterface();
  });

  it('is as `npm run snapshot` last recorded it', () => {
    expect(found.text).to.equal(readFileSync(SNAPSHOT, 'utf8').replaceAll('\r\n', '\n'));
  });

  it('has no `any`', () => {
    expect(found.text.match(/.*\bany\b.*/g)).to.equal(null);
  });

  it('has each of its exports named in the manual', () => {
    const code = pages.flatMap(({ text }) => text.replace(/^```.*?^```/gms, '').match(/`[^`]+`/g));
    const named = new Set(code.join().match(/\w+/g));
    expect(Object.values(found.exports).flat()).to.include('Spring');
    expect([...new Set(Object.values(found.exports).flat())].filter((name) => !named.has(name))).to.eql([]);
  });
});
