// A development server: files from a folder, with `x.js` bundled from `x.ts` at each request,
// and a `sources.json` in every folder for the gallery's source page.
import { existsSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { basename, dirname, extname, join, sep } from 'node:path';
import { peerFile } from './bench/peers.mjs';
import { attachScript, bundle, classicScript, domScript, engineScript, tunerScript } from './bundle.mjs';
import { sourceList } from './sources.mjs';

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.png': 'image/png',
  '.gif': 'image/gif',
  '.webp': 'image/webp',
  '.svg': 'image/svg+xml',
};

async function contentOf(folder, path) {
  if (path === '/boing.min.js') return classicScript();
  if (path === '/boing.attach.min.js') return attachScript();
  if (path === '/boing.dom.min.js') return domScript();
  if (path === '/boing.phaser.min.js') return engineScript('phaser');
  if (path === '/boing.pixi.min.js') return engineScript('pixi');
  if (basename(path) === 'pixi.min.js') return peerFile('pixi.js/dist/pixi.min.js');
  if (basename(path) === 'phaser.min.js') return peerFile('phaser/dist/phaser.min.js');
  if (path === '/boing.tuner.min.js') return tunerScript();
  const file = join(folder, path);
  if (!file.startsWith(join(folder, sep))) return undefined;
  if (existsSync(file)) return readFile(file);
  if (basename(file) === 'sources.json' && existsSync(dirname(file))) return sourceList(dirname(file));
  const source = file.replace(/\.js$/, '.ts');
  return existsSync(source) ? bundle({ entryPoints: [source], sourcemap: 'inline' }) : undefined;
}

async function respond(folder, routes, request, response) {
  const url = new URL(request.url, 'http://127.0.0.1');
  const path = decodeURIComponent(url.pathname).replace(/\/$/, '/index.html');
  if (statSync(join(folder, path), { throwIfNoEntry: false })?.isDirectory()) {
    return response.writeHead(302, { location: `${url.pathname}/${url.search}` }).end();
  }
  const route = routes[path] ?? routes[`/${path.split('/')[1]}/*`];
  const content = await (route ? route(url, path) : contentOf(folder, path));
  if (content === undefined) return response.writeHead(404).end(`${path} was not found`);
  const type = TYPES[extname(path)] ?? 'text/plain; charset=utf-8';
  response.writeHead(200, { 'content-type': type, 'cache-control': 'no-store' }).end(content);
}

/**
 * Serves `folder` on loopback; port 0 picks a free one. `routes` maps paths, or all under one as `/name/*`,
 * to functions that make their content. Resolves to `{url, close()}`.
 */
export function serve(folder, { port = 0, routes = {} } = {}) {
  const server = createServer((request, response) => {
    respond(folder, routes, request, response).catch((error) => {
      console.error(error.message);
      response.writeHead(500).end(error.message);
    });
  });
  const close = () => server.close().closeAllConnections();
  return new Promise((resolve, reject) => {
    server.once('error', reject);
    server.listen(port, '127.0.0.1', () =>
      resolve({ url: `http://127.0.0.1:${server.address().port}`, close }),
    );
  });
}
