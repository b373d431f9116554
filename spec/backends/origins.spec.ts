import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from 'chai';
import { classicScript } from '../../scripts/bundle.mjs';
import { serve } from '../../scripts/serve.mjs';
import { openPage } from '../support/browser.mjs';

/** Draws a tinted picture from `url`, and gives the back end's name or the error's message. */
async function drawPicture([url, backend]) {
  const g = Boing.createGraphics(document.createElement('canvas'), { backend });
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  try {
    g.begin();
    g.sprite({ image, x: 5, y: 5, tint: 'red', flash: 0.5 });
    g.end();
    return `${g.backend} drew ${g.stats.sprites}`;
  } catch (error) {
    return error.message;
  }
}

describe('pictures from another origin', () => {
  let folder;
  before(async () => {
    folder = mkdtempSync(join(tmpdir(), 'boing2d-'));
    writeFileSync(join(folder, 'dot.svg'), '<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"/>');
    writeFileSync(join(folder, 'boing.js'), await classicScript());
    writeFileSync(join(folder, 'index.html'), '<script src="boing.js"></script>');
  });
  after(() => rmSync(folder, { recursive: true }));

  it('draw on Canvas2D, and throw on WebGL naming both ways out', async () => {
    const [page, other] = await Promise.all([openPage(), serve(folder)]);
    try {
      await page.addScriptTag({ url: '/boing.min.js' });
      const url = `${other.url}/dot.svg`;
      expect(await page.evaluate(drawPicture, [url, 'canvas2d'])).to.equal('canvas2d drew 1');
      expect(await page.evaluate(drawPicture, [url, 'webgl']))
        .to.include('CORS')
        .and.include("backend: 'canvas2d'");
    } finally {
      other.close();
      await page.close();
    }
  });

  it("draw on a file: page, where 'auto' is Canvas2D", async () => {
    const page = await openPage(pathToFileURL(join(folder, 'index.html')).href);
    expect(await page.evaluate(drawPicture, ['dot.svg', 'auto'])).to.equal('canvas2d drew 1');
    await page.close();
  });
});
