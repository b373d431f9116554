import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  appendFileSync,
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
import { extname, join } from 'node:path';
import { expect } from 'chai';
import { root } from '../../scripts/bundle.mjs';
import { openDemo } from './play.js';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.ts': 'video/mp2t',
};
const demos = join(root, 'demos');
const names = readdirSync(demos).filter((name) => existsSync(join(demos, name, 'index.html')));

const build = (out) =>
  spawnSync(process.execPath, [join(root, 'scripts/site.mjs'), out], { encoding: 'utf8' });

/** Expects the open source page to hold every script, page and style of a demo, to the letter. */
async function expectSources(page, name) {
  await page.waitForSelector('.files[aria-busy=false]');
  const shown = await page.$$eval('.files section', (files) =>
    Object.fromEntries(files.map((file) => [file.id, file.querySelector('.text').textContent])),
  );
  const own = readdirSync(join(demos, name), { recursive: true })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => /\.(ts|js|html|css)$/.test(file));
  expect(shown).to.include.keys(...own.map((file) => `${name}/${file}`));
  for (const path in shown) expect(shown[path], path).to.equal(readFileSync(join(demos, path), 'utf8'));
  return Object.keys(shown);
}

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

describe('the static site', () => {
  const missing = [];
  let host;
  let site;
  let server;
  let url;

  before(async () => {
    host = mkdtempSync(join(tmpdir(), 'boing2d-site-'));
    site = join(host, 'some/where');
    const { status, stderr } = build(site);
    expect(status, stderr).to.equal(0);
    server = createServer((request, response) => {
      const path = new URL(request.url, url).pathname.replace(/\/$/, '/index.html');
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
    url = `http://127.0.0.1:${server.address().port}/some/where/`;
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

  it('removes only its own files when built again', () => {
    for (const file of ['CNAME', 'old.js', '../beside.txt']) writeFileSync(join(site, file), '');
    appendFileSync(join(site, '.boing2d-site'), '\nold.js\n../beside.txt');
    expect(build(site).status).to.equal(0);
    expect(readdirSync(site)).to.include.members(['CNAME', 'index.html']).and.not.include('old.js');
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
