import { readdirSync, readFileSync } from 'node:fs';
import { expect } from 'chai';
import { attachScript, classicScript, domScript } from '../../scripts/bundle.mjs';
import { applyPatch } from '../../scripts/site/patch.mjs';
import { openPage } from '../support/browser.mjs';
import { patches } from './hosts/guide.js';

const folder = new URL('hosts/fixtures/', import.meta.url);
const read = (file) => readFileSync(new URL(file, folder), 'utf8');

/** Each host's state, in its own variables. */
const STATES = {
  seconds: 'enemy, shots',
  'no-dt': 'ball, score',
  milliseconds: 'car',
  frames: 'car',
  mixed: 'rocks',
  stops: 'bird',
  dirty: 'tile',
  'pixel-ratio': 'coin, ctx.getTransform()',
  scrolling: 'hero, ctx.getTransform()',
  stacked: 'tank',
  paths: 'asteroid, probe',
  webgl: 'ship',
  light: 'runner',
  positions: 'crate, paddleX, paddleY',
  pooled: 'pool',
  serialised: 'saved',
  globals: 'sign',
};
const CLICKS = [5, 14];
const MID_EFFECT = 18;
const STEPS = 100;

const SCRIPTS = {
  attach: 'boing.attach.min.js',
  'dom.attach': 'boing.dom.min.js',
  'new Juice': 'boing.min.js',
};

const [tags, ...games] = patches;
const wayOf = (diff) => diff.match(/new Boing\.Juice|dom\.attach/)?.[0].replace('Boing.', '') ?? 'attach';

/** The guide's patch of the page, less its second line if the game makes its own Juice. */
function pagePatchFor(diff) {
  const patch = diff.includes('Boing.') ? tags.diff.replace(`${tags.added[1]}\n`, '') : tags.diff;
  return patch.replace(SCRIPTS.attach, SCRIPTS[wayOf(diff)]);
}

describe('the drop-in guide', () => {
  let page;
  before(async () => {
    page = await openPage('/blank.html', { viewport: { width: 240, height: 320 }, deviceScaleFactor: 2 });
    const scripts = {
      'boing.min.js': await classicScript(),
      'boing.attach.min.js': await attachScript(),
      'boing.dom.min.js': await domScript(),
    };
    for (const [name, body] of Object.entries(scripts))
      await page.route(`**/${name}`, (route) => route.fulfill({ body, contentType: 'text/javascript' }));
    await page.evaluate(
      "import('/spec/juice/hosts/twins.js').then((exports) => { globalThis.twins = exports; })",
    );
  });
  after(() => page?.close());

  const playTo = (count) => page.evaluate(`playTo(${count})`);
  async function play({ host, diff }) {
    const html = read('page.html');
    const script = read(`${host}.js`);
    const sources = [
      { html, script },
      { html: applyPatch(html, pagePatchFor(diff)), script: applyPatch(script, diff) },
    ];
    const takesDt = /juice\.update\(\w/.test(diff);
    const isHeld = wayOf(diff) === 'attach' && /'(crit|kill)'/.test(diff);
    const waits = takesDt || isHeld || diff.includes('juice.frozen');
    // At 25 ms a hit-stop is a whole number of frames, so a game with a dt is given the same ones as its twin.
    const options = { sources, state: STATES[host], clicks: CLICKS, frameMs: takesDt ? 25 : 22, waits };
    await page.evaluate(async (given) => {
      globalThis.playTo = await twins.openTwins(given);
    }, options);
    return waits;
  }
  async function lookAlike() {
    const shoot = (y) => page.screenshot({ clip: { x: 0, y, width: 240, height: 160 }, scale: 'css' });
    return (await shoot(0)).equals(await shoot(160));
  }

  it('patches every host, with under ten lines, and leads with `attach` in three', () => {
    const hosts = readdirSync(folder).flatMap((file) => file.match(/.*(?=\.js$)/) ?? []);
    expect([...new Set(games.map(({ host }) => host))]).to.have.members(hosts);
    expect(wayOf(games[0].diff)).to.equal('attach');
    expect([...tags.added, ...games[0].added]).to.have.length(3);
    for (const { host, added } of games) expect(added.length, host).to.be.within(1, 9);
    for (const host of hosts) expect(read(`${host}.js`)).to.not.match(/juice|boing/i);
  });

  for (const patch of games) {
    const way = wayOf(patch.diff);
    const isOver = way === 'dom.attach';
    it(`${patch.host}, by ${way}: same states, same pixels at rest, others in an effect`, async () => {
      const waits = await play(patch);
      await playTo(MID_EFFECT);
      // What an overlay shows is up to the compositor, so ask that too.
      if (isOver) expect(await lookAlike(), 'the screen in an effect').to.equal(false);
      const { steps, errors } = await playTo(STEPS);
      if (isOver) expect(await lookAlike(), 'the screen at rest').to.equal(true);

      expect([...errors, ...page.errors]).to.eql([]);
      expect(steps.map((step) => step.juiced)).to.eql(steps.map((step) => step.dry));
      expect(steps.at(-1).dry).to.not.equal(steps[0].dry);
      const held = new Set(steps.flatMap((step) => step.held));
      expect([...held], 'stands still in a hit-stop').to.eql(waits ? [true] : []);

      expect([steps[0].active, steps.at(-1).active]).to.eql([false, false]);
      expect(steps.filter((step) => !step.active && step.differs)).to.eql([]);
      expect(steps.filter((step) => step.differs > 0.005).length, 'frames that differ').to.be.above(4);
    });
  }

  it('is right that begin would change the rules of a game that collides by isPointInPath', async () => {
    const diff = [
      " const ctx = canvas.getContext('2d');\n+const juice = new Boing.Juice(ctx);",
      '+  juice.update();\n+  juice.begin();\n   ctx.beginPath();',
      '     asteroid.hits++;\n+    juice.shake(1);',
      '   shot = null;\n+  juice.end();',
    ].join('\n@@\n');
    await play({ host: 'paths', diff });
    const last = (await playTo(30)).steps.at(-1);
    expect(last.juiced).to.not.equal(last.dry);
  });
});
