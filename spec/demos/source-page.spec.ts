import { expect } from 'chai';
import { openDemo } from './play.js';
import { expectSources } from './sources.js';

describe('the source page', () => {
  it('shows a demo from the development server, main.ts first and shared files last', async () => {
    const page = await openDemo('/demos/');
    await page.getByLabel('Source of Trail').click();
    const paths = await expectSources(page, 'trail');
    await page.close();
    expect(paths.slice(0, 2)).to.eql(['trail/main.ts', 'trail/index.html']);
    expect(paths).to.include('shared/stage.ts');
    expect(page.errors).to.eql([]);
  });

  it('says so when the demo is unknown or not named', async () => {
    for (const [query, message] of [
      ['?demo=nothing', 'status 404'],
      ['?demo=../lib', 'No demo'],
      ['', 'No demo'],
    ]) {
      const page = await openDemo(`/demos/source.html${query}`);
      expect(await page.getByRole('alert').textContent()).to.include(message);
      await page.close();
    }
  });
});
