import { expect } from 'chai';
import { withStepTable } from '../scripts/step-table.mjs';
import { pages } from './support/manual.js';

const { text } = pages.find(({ path }) => path === 'docs/recipes.md');

describe("the manual's table of steps", () => {
  it('is as `npm run step-table` would write it', async () => {
    expect(text).to.equal(await withStepTable(text));
  });

  it('would be found stale if it lacked a kind', async () => {
    const stale = text.replace(/^\| `ring` \| `reach`.*\n/m, '');
    expect(stale).to.not.equal(text);
    expect(await withStepTable(stale)).to.not.equal(stale);
  });
});
