import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { basename, extname, join } from 'node:path';
import { expect } from 'chai';
import manifest from '../../package.json' with { type: 'json' };
import { root } from '../../scripts/bundle.mjs';
import { filesIn } from '../../scripts/sources.mjs';
import { blocks, pages as sourcePages } from '../support/manual.js';
import { frames, openDemo, openManual, PHONE } from './play.js';
import { describeSearch } from './site-search.js';
import { expectSources } from './sources.js';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.ts': 'video/mp2t',
};
/** With a space, which an address has to escape. */
const SUB_PATH = 'some/other place';
const BUILD_PATIENCE_MS = 600_000;
const demos = join(root, 'demos');
const names = readdirSync(demos).filter((name) => existsSync(join(demos, name, 'index.html')));

const build = (out) =>
  spawnSync(process.execPath, [join(root, 'scripts/site.mjs'), out], { encoding: 'utf8' });

/** In a browser: each page's ids, and the addresses in it, but for links that a reader follows to other sites. */
function outlinePages({ texts, url }) {
  return texts.map(([path, text]) => {
    const page = new DOMParser().parseFromString(text, 'text/html');
    const base = new URL(page.querySelector('base')?.getAttribute('href') ?? '', url + path);
    const links = Array.from(page.querySelectorAll('[src], :is(a, link)[href]:not(a[href^="https:"])'))
      .map((element) => new URL(element.getAttribute('src') ?? element.getAttribute('href'), base).href)
      .filter((address) => !address.startsWith('data:'));
    return [
      path,
      { ids: Array.from(page.querySelectorAll('[id]'), ({ id }) => id), links: [...new Set(links)] },
    ];
  });
}

/** Run in a step of the tutorial, whose globals it uses. It is all in one go, so no frame can come between. */
const KILL_THE_GOLD_BLOB = `
  for (let i = 0; i < 3; i++) hit(blobs[1], { angle: 0 });
  typeof juice === 'undefined' ? 'dry' : [juice.active && 'juiced', ...Object.keys(juice.book.recipes)].join(' ');
`;

describe('the static site', () => {
  const missing = [];
  let host;
  let site;
  let server;
  let url;
  const read = (path) => readFileSync(join(site, path), 'utf8');

  before(async function () {
    this.timeout(BUILD_PATIENCE_MS);
    host = mkdtempSync(join(tmpdir(), 'boing2d-site-'));
    site = join(host, SUB_PATH);
    // As if an earlier build had left old.js, and its owner had added to the folder and to the record.
    mkdirSync(site, { recursive: true });
    for (const file of ['CNAME', 'old.js', '../beside.txt']) writeFileSync(join(site, file), '');
    writeFileSync(join(site, '.boing2d-site'), 'old.js\r\n../beside.txt');
    const { status, stderr } = build(site);
    expect(status, stderr).to.equal(0);
    server = createServer((request, response) => {
      const path = decodeURIComponent(new URL(request.url, url).pathname).replace(/\/$/, '/index.html');
      readFile(join(host, path)).then(
        (content) =>
          response.writeHead(200, { 'content-type': TYPES[extname(path)] ?? 'text/plain' }).end(content),
        () => {
          missing.push(path);
          response.writeHead(404).end();
        },
      );
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    url = `http://127.0.0.1:${server.address().port}/${encodeURI(SUB_PATH)}/`;
  });

  after(() => {
    server?.close().closeAllConnections();
    rmSync(host, { recursive: true });
  });

  it('runs every demo and shows its source under a sub-path, with nothing missing', async () => {
    const page = await openDemo(url);
    const links = await page.$$eval('.card a', (all) => all.map((link) => link.href));
    for (const name of names) {
      expect(links).to.include.members([`${url}${name}/`, `${url}source.html?demo=${name}`]);
      await page.goto(`${url}source.html?demo=${name}`);
      await expectSources(page, name);
      expect(await page.$eval('.run', (link) => link.href)).to.equal(`${url}${name}/`);
      await page.goto(`${url}${name}/?backend=canvas2d`);
      await page.waitForFunction(() =>
        Array.from(document.querySelectorAll('.source code')).every((code) => code.textContent),
      );
      expect(await page.$eval('.home', (link) => link.href)).to.equal(url);
    }
    await page.close();
    expect(missing).to.eql([]);
    expect(page.errors).to.eql([]);
  });

  it('has no link that is broken or leaves its folder, and loads nothing from elsewhere', async () => {
    const paths = filesIn(site);
    const texts = paths.filter((path) => path.endsWith('.html')).map((path) => [path, read(path)]);
    const page = await openDemo('/blank.html');
    const pages = new Map(await page.evaluate(outlinePages, { texts, url }));
    await page.close();

    const links = [...pages].flatMap(([from, { links }]) => links.map((to) => ({ from, to })));
    const broken = links.filter(({ to }) => {
      if (!to.startsWith(url)) return true;
      const { pathname, hash } = new URL(to.replace(url, 'file:///'));
      const path = decodeURIComponent(pathname).replace(/\/$/, '/index.html').slice(1);
      return hash ? !pages.get(path)?.ids.includes(decodeURIComponent(hash.slice(1))) : !paths.includes(path);
    });
    expect(broken).to.eql([]);
    expect(links).to.include.deep.members([
      { from: 'index.html', to: `${url}manual/` },
      { from: 'manual/index.html', to: `${url}arena/` },
      { from: 'manual/index.html', to: `${url}manual/changelog.html` },
      { from: 'manual/springs.html', to: `${url}manual/reference-motion.html#Spring` },
      { from: 'manual/reference-motion.html', to: `${url}manual/springs.html` },
      { from: 'manual/reference-motion.html', to: url },
    ]);
  });

  it("has GitHub's anchor for every heading", () => {
    for (const { path, text } of sourcePages) {
      const html = read(`manual/${path === 'README.md' ? 'index' : basename(path, '.md')}.html`);
      const headings = text.replace(/^```.*?^```/gms, '').match(/(?<=^#+ ).*/gm);
      const anchors = headings.map((heading) =>
        heading
          .toLowerCase()
          .replace(/[^\p{L}\d_ -]/gu, '')
          .replaceAll(' ', '-'),
      );
      expect(html.match(/(?<=<h\d id=")[^"]+/g), path).to.eql(anchors);
    }
  });

  it('has every entry point in the reference, and tells each `attach` apart', () => {
    const entryPoints = Object.keys(manifest.exports).filter((path) => !/\.js(on)?$/.test(path));
    expect(read('manual/reference.html').match(/(?<=<h2 id=[^>]*>)\S+/g)).to.eql(
      entryPoints.map((path) => `boing2d${path.slice(1)}`),
    );
    const sections = read('manual/reference-attach.html').split('<h2');
    for (const [entry, parameter] of [
      ['attach', 'canvas'],
      ['dom', 'root'],
      ['phaser', 'scene'],
      ['pixi', 'app'],
    ]) {
      expect(sections.find((html) => html.includes(`>attach (boing2d/${entry})`))).to.include(
        `<code>${parameter}`,
      );
    }
  });

  it('goes from page to page, out to a demo and back, asking only its own folder', async () => {
    const page = await openManual(`${url}manual/springs.html`);
    const asked = [];
    page.on('request', (request) => asked.push(request.url()));
    await page
      .locator('.vp-doc a', { hasText: /^Spring$/ })
      .first()
      .click();
    await page.locator('h2#Spring').waitFor();
    await page.locator('.VPSidebar').getByRole('link', { name: 'Overview' }).click();
    await page.waitForFunction(() => document.querySelector<HTMLImageElement>('.vp-doc img')?.naturalWidth);
    expect(page.url()).to.equal(`${url}manual/`);
    await page.getByRole('link', { name: 'Daisy Chain' }).click();
    await page.locator('.home').click();
    await page.getByRole('link', { name: 'Tutorial', exact: true }).click();
    await page.getByRole('link', { name: 'Demos', exact: true }).click();
    await page.locator('.gallery').waitFor();
    await page.close();
    expect(asked.filter((address) => !address.startsWith(url))).to.eql([]);
    expect(missing).to.eql([]);
    expect(page.errors).to.eql([]);
  });

  it('offers each classic script, and the manual as text, for download', async () => {
    const scripts = Object.keys(manifest.exports)
      .filter((path) => path.endsWith('.min.js'))
      .map((path) => basename(path));
    const page = await openManual(`${url}manual/tutorial.html`);
    const save = async (link) => {
      const [download] = await Promise.all([page.waitForEvent('download'), link.click()]);
      return readFileSync(await download.path(), 'utf8');
    };
    const offered = (within) =>
      page.$$eval(`${within} a[download]`, (links) => links.map(({ href }) => href));
    const addresses = scripts.map((file) => url + file);

    expect(await save(page.locator('.vp-doc a[download]').first())).to.equal(read('boing.attach.min.js'));
    expect(await offered('.VPNavBarMenu')).to.have.members([...addresses, `${url}manual/boing2d.txt`]);
    await page.getByRole('button', { name: 'Download' }).hover();
    const text = await save(page.getByRole('link', { name: 'The manual as text' }));
    await page.goto(`${url}manual/`);
    expect(await offered('.vp-doc table')).to.have.members(addresses);
    await page.close();

    const lines = new Set(text.split('\n'));
    const written = sourcePages
      .flatMap((source) => source.text.split('\n'))
      .filter((line) => !line.startsWith('!['));
    expect(written.filter((line) => !lines.has(line))).to.eql([]);
    expect(text).to.include('# Changelog').and.include('### Spring.pull\n').and.not.include('{:');
  });

  it('copies a step of the tutorial as code that can be pasted, and the whole file too', async () => {
    const page = await openManual(`${url}manual/tutorial.html`);
    const copy = async (block) => {
      await page.evaluate('navigator.clipboard.writeText = async (text) => { window.copied = text; }');
      await block.locator('button.copy').dispatchEvent('click');
      return page.evaluate('copied');
    };
    const diffs = blocks.filter(({ path, language }) => path === 'docs/tutorial.md' && language === 'diff');
    expect(diffs.map(({ code }) => code).join(''))
      .to.match(/^-/m)
      .and.match(/^@@$/m);
    for (const [index, { code }] of diffs.entries()) {
      const pasted = code
        .replace(/^-.*\n/gm, '')
        .replace(/^(@@|[+ ])/gm, '')
        .trimEnd();
      expect(await copy(page.locator('div[class*=language-]:has(> pre .diff)').nth(index))).to.equal(pasted);
    }
    const whole = await copy(page.locator('details', { hasText: 'The whole file' }).last());
    await page.close();
    expect(read(`manual/examples/tutorial-${diffs.length + 1}.html`)).to.include(whole);
    expect(whole).to.include('<canvas').and.include('Boing.tune(juice)');
  });

  it('fits the width of a phone, in the light and the dark', async () => {
    const grounds = new Set();
    for (const [name, colorScheme] of [
      ['index', 'light'],
      ['recipes', 'dark'],
      ['reference-motion', 'dark'],
    ]) {
      const page = await openManual(`${url}manual/${name}.html`, { ...PHONE, colorScheme });
      expect(await page.evaluate('document.documentElement.scrollWidth'), name).to.equal(
        PHONE.viewport.width,
      );
      grounds.add(await page.evaluate('getComputedStyle(document.body).backgroundColor'));
      await page.close();
      expect(page.errors).to.eql([]);
    }
    expect([...grounds]).to.eql(['rgb(255, 253, 249)', 'rgb(21, 15, 38)']);
  });

  describeSearch(() => ({ site, url }));

  it('runs each step of the tutorial in the page, within the width of a phone', async () => {
    const page = await openManual(`${url}manual/tutorial.html`, PHONE);
    const steps = [];
    for (const element of await page.locator('.example iframe').elementHandles()) {
      await element.evaluate((frame) => frame.scrollIntoView({ behavior: 'instant' }));
      const frame = await element.contentFrame();
      await frame.waitForURL('**/examples/*');
      steps.push(await frame.evaluate(KILL_THE_GOLD_BLOB));
    }
    expect(await page.evaluate('document.documentElement.scrollWidth')).to.equal(PHONE.viewport.width);
    expect(await page.frameLocator('[name=tutorial-6]').getByText('Copy code').count()).to.equal(1);
    await page.close();
    expect(steps).to.eql(['dry', 'juiced', 'juiced', 'juiced', 'juiced jackpot', 'juiced jackpot']);
    expect(page.errors).to.eql([]);
  });

  it('draws in an example that is a module', async () => {
    const page = await openDemo(`${url}manual/examples/recipes-1.html`);
    const canvas = page.locator('canvas[width]');
    await canvas.waitFor();
    await frames(page, 2);
    const drawn = await canvas.screenshot();
    await canvas.evaluate((element) => element.style.setProperty('opacity', '0'));
    expect(drawn.equals(await canvas.screenshot())).to.equal(false);
    await page.close();
    expect(page.errors).to.eql([]);
  });

  it('replaces the files that it wrote, and records them for the next build', () => {
    const written = read('.boing2d-site').split('\n');
    expect(filesIn(site)).to.have.members([...written, 'CNAME']);
    expect(written).to.include('manual/index.html').and.not.include('old.js');
    expect(existsSync(join(site, '../beside.txt'))).to.equal(true);
  });

  it('leaves alone a folder that it did not make', () => {
    const theirs = join(host, 'theirs');
    mkdirSync(theirs);
    writeFileSync(join(theirs, 'index.html'), 'mine');
    const { status, stderr } = build(theirs);
    expect(status).to.equal(1);
    expect(stderr).to.include('give a new or empty folder');
    expect(readdirSync(theirs)).to.eql(['index.html']);
    expect(readFileSync(join(theirs, 'index.html'), 'utf8')).to.equal('mine');
  });
});
