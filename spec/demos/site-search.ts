import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import fc from 'fast-check';
import Search from '../../scripts/site/search.mjs';
import { openManual } from './play.js';
import { NAMES, QUESTIONS } from './site-questions.js';

/** The index that a built site's search box loads. */
async function loadIndex(site) {
  const chunks = join(site, 'manual/assets/chunks');
  const file = readdirSync(chunks).find((name) => name.includes('localSearchIndex'));
  const script = readFileSync(join(chunks, file), 'utf8');
  return Search.loadJSON((await import(`data:text/javascript,${encodeURIComponent(script)}`)).default);
}

/** The specs of the search, for site.spec.ts, which builds the site. `built` gives its folder and address. */
export function describeSearch(built) {
  describe('its search', () => {
    let index;
    const results = (query) => index.search(query).map(({ id }) => id.replace('.html', ''));

    before(async () => {
      index = await loadIndex(built().site);
    });

    it('has the answer to a question among the first three results', () => {
      const missed = QUESTIONS.map(([question, ...answers]) => ({
        question,
        answers,
        found: results(question).slice(0, 3),
      })).filter(({ answers, found }) => !found.some((id) => answers.includes(id)));
      expect(missed).to.eql([]);
    });

    it('leads with the reference for a name, and with the manual for a subject', () => {
      expect(NAMES.map(([name]) => [name, results(name)[0]])).to.eql(NAMES);
      for (const subject of ['screen shake', 'hit-stop', 'shake', 'particles', 'tweens']) {
        expect(results(subject)[0], subject).to.not.match(/^(reference|changelog|architecture|contributing)/);
      }
    });

    it('takes any punctuation', () => {
      for (const query of ['shake:', '"shake"', '+shake*', '(shake', 'shake^~', '\\shake?']) {
        expect(results(query), query).to.eql(results('shake'));
      }
      for (const query of ['', ' ', '?!', 'how do I']) expect(results(query), query).to.eql([]);
      fc.assert(
        fc.property(fc.string({ unit: 'grapheme' }), (query) => Array.isArray(results(query))),
        { seed: 1 },
      );
    });

    it('takes a long question in the box, shows an excerpt, and leads to the section', async () => {
      const { url } = built();
      const question = 'what do I have to do, if it is even possible, to get some of that screen shake?';
      const page = await openManual(`${url}manual/reference-attach.html`);
      await page.getByRole('button', { name: 'Search' }).click();
      await page.locator('#localsearch-input').fill(question);
      const result = page.locator('a.result[href$="/juice.html#screen-shake"]');
      await result.locator('.excerpt mark', { hasText: 'shake' }).first().waitFor();
      const shown = await page.$$eval('a.result', (links) => links.map(({ href }) => href));
      expect(shown).to.eql(
        index
          .search(question)
          .slice(0, shown.length)
          .map(({ id }) => `${url}manual/${id}`),
      );
      await result.click();
      await page.locator('h2#screen-shake').waitFor();
      expect(page.url()).to.equal(`${url}manual/juice.html#screen-shake`);
      await page.close();
      expect(page.errors).to.eql([]);
    });
  });
}
