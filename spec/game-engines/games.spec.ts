// One small game in each of three engines: a shot hits a round enemy, and the next one kills it.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect } from 'chai';
import { installPeers } from '../../scripts/bench/peers.mjs';
import { openPage } from '../support/browser.mjs';

const BOUNDS = 'locate: (sprite) => sprite.getBounds()';
const SIZE = 'width: 320, height: 200';
/** On WebGL there is no picture to take the colours from when a recipe starts. */
const COLOR = ", { color: '#ff5c93' }";
const GAMES = {
  PixiJS: { file: 'pixi', engine: 'pixi.js/dist/pixi.min.js', options: `${SIZE}, ${BOUNDS}`, more: COLOR },
  'Phaser on WebGL': {
    file: 'phaser',
    hash: 'WEBGL',
    engine: 'phaser/dist/phaser.min.js',
    options: BOUNDS,
    more: COLOR,
  },
  'Phaser on Canvas2D': {
    file: 'phaser',
    hash: 'CANVAS',
    engine: 'phaser/dist/phaser.min.js',
    options: BOUNDS,
  },
  p5: { file: 'p5', engine: 'p5/lib/p5.min.js', options: SIZE },
};
const STEPS = 110;
const [GROUND, PINK, WHITE] = ['31,23,56', '255,92,147', '255,255,255'];

/** Runs before a page's scripts. Each `tick` is a real frame, in which the clocks move on by just 20 ms. */
function rig() {
  const [realFrame, realTimeout, realClear] = [requestAnimationFrame, setTimeout, clearTimeout];
  const [requests, timeouts] = [new Map(), new Map()];
  let [now, serial, seed] = [1000, 0, 1];
  performance.now = Date.now = () => now;
  Math.random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  globalThis.requestAnimationFrame = (callback) => {
    requests.set(++serial, callback);
    return serial;
  };
  globalThis.cancelAnimationFrame = (id) => requests.delete(id);
  // Once the game runs, timeouts go by its clocks. A real one would end a hit-stop while a screenshot is taken.
  globalThis.setTimeout = (run, ms = 0, ...args) => {
    if (!ticks) return realTimeout(run, ms, ...args);
    const id = realTimeout(() => {});
    timeouts.set(id, { due: now + ms, run: () => run(...args) });
    return id;
  };
  globalThis.clearTimeout = (id) => {
    if (!timeouts.delete(id)) realClear(id);
  };
  globalThis.steps = [];
  globalThis.ticks = 0;
  globalThis.started = new Promise((resolve) => {
    globalThis.ready = () => realTimeout(resolve);
  });
  globalThis.tick = async () => {
    now += 20;
    ticks++;
    for (const [id, { due, run }] of [...timeouts]) if (due <= now && timeouts.delete(id)) run();
    for (const [id, callback] of requests) realFrame(() => requests.delete(id) && callback(now));
    await new Promise(realFrame);
    await new Promise((resolve) => realTimeout(resolve));
  };
}

async function openGame({ file, hash = '', engine, options, more = '' }, isJuiced) {
  const play = `juice.play(lives ? 'hit' : 'kill', enemy${more});`;
  const game = readFileSync(new URL(`fixtures/${file}.js`, import.meta.url), 'utf8');
  const tags = `<script src="/boing.attach.min.js"></script>
    <script>const juice = Boing.attach({ seed: 1, ${options} })</script>`;
  const body = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><body style="margin: 0">
    ${isJuiced ? tags : ''}
    <script src="/scripts/bench/node_modules/${engine}"></script>
    <script>${isJuiced ? game.replace('lives--;', `$& ${play}`) : game}</script>`;
  const page = await openPage('/blank.html', { viewport: { width: 340, height: 220 }, deviceScaleFactor: 2 });
  page.on('console', (message) => message.text().startsWith('attach') && page.errors.push(message.text()));
  await page.route('**/game.html', (route) => route.fulfill({ body, contentType: 'text/html' }));
  // p5 looks for its messages beside the page, and failing that on the internet.
  await page.route('**/*.json', (route) => route.fulfill({ json: {} }));
  await page.addInitScript(rig);
  await page.goto(new URL(`/game.html#${hash}`, page.url()).href);
  await page.evaluate('started');
  return page;
}

const playUntil = (page, condition) =>
  page.evaluate(`(async () => { while (!(${condition}) && ticks < ${2 * STEPS}) await tick(); })()`);

/** What the player sees: the colour at a point, and how many pixels are in a colour. */
async function look(page, name) {
  const png = await page.screenshot({ scale: 'css' });
  if (process.env.SHOTS) {
    mkdirSync('.shots', { recursive: true });
    writeFileSync(`.shots/${name}.png`, png);
  }
  const pixels = await page.evaluate(async (base64) => {
    const context = new OffscreenCanvas(340, 220).getContext('2d');
    context.drawImage(await createImageBitmap(await (await fetch(`data:;base64,${base64}`)).blob()), 0, 0);
    const { data } = context.getImageData(0, 0, 340, 220);
    return Array.from({ length: 340 * 220 }, (_, i) => data.subarray(4 * i, 4 * i + 3).join()).join(' ');
  }, png.toString('base64'));
  const colors = pixels.split(' ');
  return {
    at: (x, y) => colors[340 * y + Math.round(x)],
    count: (color) => colors.filter((each) => each === color).length,
  };
}

describe('attach, in three lines on a game of', () => {
  before(() => void installPeers());

  for (const [name, game] of Object.entries(GAMES)) {
    it(`${name}: flashes, shatters and stops, and leaves no jump in its time`, async () => {
      const [dry, juiced] = [await openGame(game, false), await openGame(game, true)];
      try {
        await playUntil(juiced, 'steps.at(-1)?.lives === 1');
        await juiced.evaluate('tick()');
        const { x } = await juiced.evaluate('steps.at(-1)');
        const hit = await look(juiced, `${name} hit`);
        expect(hit.at(x, 105), 'the flash').to.equal(WHITE);
        // A spark may lie on some of them.
        const corners = [-20, 20].flatMap((dx) => [80, 120].map((y) => hit.at(x + dx, y)));
        expect(corners, 'the flash is round').to.include(GROUND);

        await playUntil(juiced, 'steps.at(-1).lives === 0');
        await juiced.evaluate('tick()');
        expect((await look(juiced, `${name} ghost`)).count(WHITE), 'the ghost').to.be.above(800);
        await playUntil(juiced, `ticks === ${(await juiced.evaluate('ticks')) + 10}`);
        expect((await look(juiced, `${name} shards`)).count(PINK), 'shards in its colour').to.be.above(100);

        for (const page of [dry, juiced]) await playUntil(page, `steps.length === ${STEPS}`);
        const [alone, attached] = await Promise.all(
          [dry, juiced].map((page) => page.evaluate('({ steps, ticks })')),
        );
        expect(alone.steps).to.have.length(STEPS);
        const untilKill = ({ steps }) => steps.slice(0, steps.findIndex(({ lives }) => !lives) + 1);
        expect(untilKill(attached)).to.eql(untilKill(alone));
        // The clocks leave the kill's stop out, and then run a tenth fast until that is paid back.
        const times = attached.steps.slice(untilKill(attached).length - 1).map(({ time }) => time);
        for (let i = 1; i < times.length; i++)
          expect(times[i] - times[i - 1], 'a step').to.be.within(19.99, 22.01);
        const borrowed = 20 * (attached.ticks - alone.ticks);
        expect(times.at(-1) - alone.steps.at(-1).time, 'paid back').to.be.closeTo(borrowed, 0.01);
        expect(attached.ticks - alone.ticks, 'frames of hit-stop').to.be.within(2, 4);
        expect((await juiced.screenshot()).equals(await dry.screenshot()), 'the same at rest').to.equal(true);
        expect([...dry.errors, ...juiced.errors]).to.eql([]);
      } finally {
        await Promise.all([dry.close(), juiced.close()]);
      }
    });
  }
});
