import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect } from 'chai';
import { installPeers } from '../../scripts/bench/peers.mjs';
import { BACKENDS, openDemo, PHONE, playDemo } from './play.js';

const folder = new URL('../../demos/', import.meta.url);
const names = readdirSync(folder).filter((name) => existsSync(new URL(`${name}/index.html`, folder)));

describe('the demos', () => {
  before(() => void installPeers());

  it('are all on the index, each with a picture and a link to its source', async () => {
    const page = await openDemo('/demos/');
    const links = await page.$$eval('.card', (cards) =>
      cards
        .filter((card) => card.querySelector('img').naturalWidth)
        .map((card) => Array.from(card.querySelectorAll('a'), (link) => link.getAttribute('href'))),
    );
    await page.close();
    expect(links[0][0]).to.equal('arena/');
    expect(links).to.have.deep.members(names.map((name) => [`${name}/`, `source.html?demo=${name}`]));
    expect(page.errors).to.eql([]);
  });

  it('would fail their specs on a warning from the library', async () => {
    const page = await openDemo('/demos/drop-in/');
    await page.evaluate("console.warn('A slip')");
    await page.close();
    expect(page.errors).to.eql(['A slip']);
  });

  for (const name of names) {
    // A demo of classic scripts draws on a context of its own or of its engine's, and has no back end to choose.
    const html = readFileSync(new URL(`${name}/index.html`, folder), 'utf8');
    const isClassic = html.includes('.min.js');
    const ownBackend = html.includes(`/${name}.min.js`) ? 'webgl' : 'canvas2d';
    for (const backend of isClassic ? [ownBackend] : BACKENDS) {
      it(`${name} moves on ${backend}, with no error and nothing from outside`, () =>
        playDemo(name, backend, async (page) => {
          const seen = await page.evaluate(() => ({
            has2d: !!document.querySelector('canvas').getContext('2d'),
            switchedTo: document.querySelector('.switch [aria-current]')?.search,
            outside: performance
              .getEntriesByType('resource')
              .map((entry) => entry.name)
              .filter((url) => !url.startsWith(location.origin)),
          }));
          expect(seen.has2d).to.equal(backend === 'canvas2d');
          if (!isClassic) expect(seen.switchedTo).to.include(`backend=${backend}`);
          expect(seen.outside).to.eql([]);

          const clip = await page.locator('canvas').first().boundingBox();
          const pictures = new Set();
          for (let tries = 0; tries < 12 && pictures.size < 3; tries++) {
            await page.mouse.move(0, 0);
            await page.mouse.move(clip.x + clip.width / 2, clip.y + clip.height / 2);
            pictures.add((await page.screenshot({ clip })).toString('base64'));
          }
          expect(pictures.size).to.equal(3);
        }));
    }

    it(`${name} fits a phone${isClassic ? '' : ', and picks a back end itself for an unknown one'}`, () =>
      playDemo(
        name,
        'unknown',
        async (page) => {
          expect(await page.evaluate('document.documentElement.scrollWidth')).to.equal(PHONE.viewport.width);
          expect(await page.locator('.switch [aria-current]').count()).to.equal(isClassic ? 0 : 1);
        },
        PHONE,
      ));
  }
});
