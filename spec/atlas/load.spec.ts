import { expect } from 'chai';
import { serve } from '../../scripts/serve.mjs';
import { openPage } from '../support/browser.mjs';

const picture = (size) => `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}"/>`;
const sheet = (name, image, meta = {}) =>
  JSON.stringify({ frames: { [name]: { frame: { x: 0, y: 0, w: 8, h: 8 } } }, meta: { image, ...meta } });

const FILES = {
  'index.html': '<!doctype html><script src="/boing.min.js"></script>',
  'art/one.json': sheet('one', 'page.svg', { related_multi_packs: ['two.json'] }),
  'art/two.json': sheet('two', 'C:\\work\\page.svg', { related_multi_packs: ['one.json'] }),
  'art/page.svg': picture(8),
  'art/page.json': sheet('renamed', 'stale/sheet.svg'),
  'art/inline.json': sheet('inline', `data:image/svg+xml,${encodeURIComponent(picture(8))}`),
  'art/small.json': sheet('large', 'small.svg'),
  'art/small.svg': picture(4),
  'art/lost.json': sheet('lost', 'gone.png'),
  'art/error.json': '<!DOCTYPE html><html><body>Sign in</body></html>',
};

describe('loadAtlas over HTTP', () => {
  let server;
  let page;
  before(async () => {
    const routes = Object.fromEntries(Object.entries(FILES).map(([path, text]) => [`/${path}`, () => text]));
    server = await serve(import.meta.dirname, { routes });
    page = await openPage(server.url);
  });
  after(async () => {
    await page.close();
    server.close();
  });

  const load = (name) =>
    page.evaluate(
      (url) => Boing.loadAtlas(url).then((atlas) => atlas.names.join(), String),
      `art/${name}.json?v=1`,
    );

  it('follows related packs that name each other, and a Windows path', async () => {
    expect(await load('one')).to.equal('one,two');
  });

  it('falls back to the picture named like the sheet, and reads a data URL', async () => {
    expect([await load('page'), await load('inline')]).to.eql(['renamed', 'inline']);
  });

  it('names the cause of each failure', async () => {
    expect(await load('missing')).to.match(/^AtlasError: .*missing\.json.*404/);
    expect(await load('lost')).to.match(/lost\.png.*gone\.png.*404/);
    expect(await load('small')).to.include('is 4×4, but the frame "large" reaches 8×8');
    expect(await load('error')).to.match(/error\.json.*(HTML|web page)/);
  });

  it('works in a worker', async () => {
    const width = await page.evaluate(
      (text) => {
        const url = document.createElement('canvas').toDataURL();
        const program = `importScripts('${location.origin}/boing.min.js');
        Boing.loadAtlas('a.json', { text: '${text}', images: '${url}' }).then((atlas) => atlas.get('a').width, String).then(postMessage);`;
        const worker = new Worker(URL.createObjectURL(new Blob([program])));
        return new Promise((onmessage, onerror) => Object.assign(worker, { onmessage, onerror })).then(
          ({ data }) => data,
        );
      },
      sheet('a', 'a.png'),
    );
    expect(width).to.equal(8);
  });
});
