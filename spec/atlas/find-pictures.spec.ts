import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { loadImages } from 'boing2d';
import { expect } from 'chai';
import { classicScript } from '../../scripts/bundle.mjs';
import { serve } from '../../scripts/serve.mjs';
import { openPage } from '../support/browser.mjs';
import { hashOf, named, pngOf } from './fixtures.js';

/** Runs in a page or a worker: each frame's colour over black, or the error. */
async function colorsOf([url, options, backend = 'canvas2d']) {
  try {
    const atlas = await Boing.loadAtlas(url, options);
    const g = Boing.createGraphics(new OffscreenCanvas(1, 1), { backend });
    const reader = new OffscreenCanvas(1, 1).getContext('2d');
    const colors = atlas.names.map((name) => {
      g.begin(0);
      g.draw(atlas.get(name), 0, 0, 0, 1, 1, 0, 0);
      g.end();
      reader.drawImage(g.canvas, 0, 0);
      return `${name} ${reader.getImageData(0, 0, 1, 1).data.slice(0, 3)}`;
    });
    g.dispose();
    return colors.join('; ');
  } catch (error) {
    return `${error}`;
  }
}

describe('loading pictures', () => {
  let folder;
  let server;
  let page;
  let red;
  let blue;
  const load = (...args) => page.evaluate(colorsOf, args);
  const sheetFor = (image, meta) => hashOf(named('a'), { image, ...meta });

  function write(files) {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content);
    }
  }

  before(async () => {
    folder = mkdtempSync(join(tmpdir(), 'boing2d-'));
    write({ 'boing.js': await classicScript(), 'index.html': '<script src="boing.js"></script>' });
    server = await serve(folder);
    page = await openPage(server.url);
    [red, blue] = [await pngOf(page, 'red'), await pngOf(page, 'blue')];
    write({ 'art/red.png': red, 'art/deep/blue.png': blue, 'art/50% #1.png': blue, 'art/own name.png': red });
  });
  after(async () => {
    await page.close();
    server.close();
    rmSync(folder, { recursive: true });
  });

  for (const [image, color] of [
    ['deep/blue.png', '0,0,255'],
    ['deep\\blue.png', '0,0,255'],
    ['deep/blue.png?v=2', '0,0,255'],
    ['50% #1.png', '0,0,255'],
    ['stale/50% #1.png', '0,0,255'],
    ['G:\\Projects\\50% #1.png', '0,0,255'],
    ['renamed.webp', '255,0,0'],
    [undefined, '255,0,0'],
  ]) {
    it(`finds that of a sheet that names ${image ?? 'none'}`, async () => {
      write({ 'art/own name.json': sheetFor(image) });
      expect(await load('art/own name.json?v=1')).to.equal(`a ${color}`);
    });
  }

  it('takes pages in order or by name, and loads those left out', async () => {
    const text = 'old/x.png\nsize:8,8\na\nbounds:0,0,1,1\n\nred.png\nsize:8,8\nb\nbounds:0,0,1,1\n';
    const [r, b] = ['art/red.png', 'art/deep/blue.png'];
    const pages = (images) => load('art/two.atlas', { text, images });
    expect(await pages([r, b])).to.equal('a 255,0,0; b 0,0,255');
    expect(await pages({ 'red.png': b, x: r })).to.equal('a 255,0,0; b 0,0,255');
    expect(await pages(b)).to.equal('a 0,0,255; b 255,0,0');
  });

  it('loads packs that name each other once each, and joins their animations', async () => {
    const pack = (frame, image, other, animations) =>
      hashOf(named(frame), { image, related_multi_packs: [other] }, { animations });
    write({
      'art/p0.json': pack('a2', 'red.png', 'deep/p1.json', { shared: ['a2'], whole: ['a2', 'a1', 'a2'] }),
      'art/deep/p1.json': pack('a1', 'blue.png', '../p0.json', { shared: ['a1'] }),
    });
    const asked = [];
    page.on('request', (request) => asked.push(request.url()));
    expect(await load('art/p0.json?v=3')).to.equal('a2 255,0,0; a1 0,0,255');
    expect(asked.filter((url) => url.includes('.json'))).to.have.length(2);
    expect(await load('art/p0.json', { related: false })).to.equal('a2 255,0,0');
    const played = await page.evaluate(async () => {
      const atlas = await Boing.loadAtlas('art/p0.json');
      const nameOf = (frame) => atlas.names.find((name) => atlas.get(name) === frame);
      return atlas.animationNames.map((name) => `${atlas.animation(name).frames.map(nameOf)}`);
    });
    expect(played).to.eql(['a1,a2', 'a2,a1,a2']);
  });

  it('says which picture is missing or wrong', async () => {
    write({ 'bad.json': sheetFor('index.html') });
    expect(await load('bad.json')).to.match(/^AtlasError: .*index\.html is not a picture/);
    expect(await page.evaluate("Boing.loadImages({ hero: 'gone.png' }).catch(String)")).to.match(
      /"hero": .*gone\.png .*status 404/,
    );
  });

  it('asks another origin for CORS, so that WebGL can draw its picture', async () => {
    const other = await serve(folder);
    try {
      const headers = { 'access-control-allow-origin': '*' };
      await page.route(`${other.url}/open.png`, (route) => route.fulfill({ body: red, headers }));
      const from = (path) => load('s.json', { text: sheetFor(`${other.url}/${path}`) }, 'webgl');
      expect(await from('open.png')).to.equal('a 255,0,0');
      expect(await from('art/red.png')).to.include('CORS');
    } finally {
      other.close();
    }
  });

  it('works in a worker, translucent pixels too, on both back ends', async () => {
    write({
      'worker.js': `importScripts('boing.js'); onmessage = async ({ data }) => postMessage(await (${colorsOf})(data));`,
      'haze.json': sheetFor('renamed.png'),
      'haze.png': await pngOf(page, '#ff000080'),
    });
    for (const backend of ['canvas2d', 'webgl']) {
      const answer = await page.evaluate(async (backend) => {
        const worker = new Worker('worker.js');
        worker.postMessage(['haze.json', {}, backend]);
        const { data } = await new Promise((resolve) => worker.addEventListener('message', resolve));
        worker.terminate();
        return data;
      }, backend);
      expect(answer, backend).to.equal('a 128,0,0');
    }
  });

  it('works on a file: page given the text, and says so without it', async () => {
    const local = await openPage(pathToFileURL(join(folder, 'index.html')).href);
    const [names, error] = await local.evaluate(
      async (text) => [
        (await Boing.loadAtlas('art/s.json', { text })).names,
        await Boing.loadAtlas('art/s.json').catch(String),
      ],
      sheetFor('red.png'),
    );
    await local.close();
    expect(names).to.eql(['a']);
    expect(error).to.include('give the sheet as `text`');
  });

  it('keeps a premultiplied picture that a file: page may not read, and warns', async () => {
    const local = await openPage(pathToFileURL(join(folder, 'index.html')).href);
    const [names, warnings] = await local.evaluate(async (text) => {
      const warnings = [];
      console.warn = (line) => warnings.push(line);
      return [(await Boing.loadAtlas('art/s.atlas', { text })).names, warnings];
    }, 'red.png\nsize:8,8\npma:true\na\nbounds:0,0,1,1');
    await local.close();
    expect(names).to.eql(['a']);
    expect(warnings.join()).to.match(/red\.png is premultiplied and cannot be read/);
  });

  it('says that Node cannot load pictures', async () => {
    expect(await loadImages({ a: 'a.png' }).catch(String)).to.include('only in a page or a worker');
  });
});
