import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from 'chai';
import { attachScript } from '../../scripts/bundle.mjs';
import { serve } from '../../scripts/serve.mjs';
import { openPage } from '../support/browser.mjs';
import { virtualTime, watch } from './rig.ts';

const DISC =
  '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><circle cx="20" cy="20" r="20" fill="lime"/></svg>';

/** Two stacked canvases. Each frame clears both, and then calls `draw`, which a spec supplies. */
const pageWith = (image) => `<!doctype html><link rel="icon" href="data:,">
<style>canvas { position: absolute }</style>
<body style="margin: 0; background: black">
<canvas width="240" height="160"></canvas><canvas width="240" height="160"></canvas>
<img id="disc" hidden src="${image}">
<script>(${watch})(); (${virtualTime})()</script>
<script src="boing.attach.min.js"></script>
<script>
  const juice = Boing.attach({seed: 1}).use(Boing.screenSteps());
  const [back, front] = [...document.querySelectorAll('canvas')].map((canvas) => canvas.getContext('2d'));
  const buffer = Object.assign(document.createElement('canvas'), {width: 40, height: 40}).getContext('2d');
  const enemy = {x: 100, y: 60, w: 40, h: 40};
  const isClean = (context) => { try { return !!context.getImageData(0, 0, 1, 1) } catch { return false } };
  requestAnimationFrame(function frame() {
    for (const context of [back, front]) context.clearRect(0, 0, 240, 160);
    globalThis.draw?.();
    requestAnimationFrame(frame);
  });
</script>`;

const GHOST = "{steps: [{do: 'ghost', color: 'magenta', life: 1}]}";
const on = (context) => `${context}.drawImage(disc, enemy.x, enemy.y)`;

describe('attach, beside an image from another origin,', () => {
  let folder;
  let servers;
  let page;

  before(async () => {
    folder = mkdtempSync(join(tmpdir(), 'boing-taint-'));
    servers = await Promise.all([serve(folder), serve(folder)]);
    writeFileSync(join(folder, 'boing.attach.min.js'), await attachScript());
    writeFileSync(join(folder, 'disc.svg'), DISC);
    writeFileSync(join(folder, 'stack.html'), pageWith(`${servers[1].url}/disc.svg`));
  });

  beforeEach(async () => {
    page = await openPage(`${servers[0].url}/stack.html`);
  });

  afterEach(() => page.close());

  after(() => {
    for (const server of servers) server.close();
    rmSync(folder, { recursive: true });
  });

  /** `clean` says which of the back and the front canvas the game has not tainted itself. */
  for (const [title, [draw, play, clean]] of Object.entries({
    'the shards of a thing on the canvas behind': [on('back'), "'kill', enemy", [false, true]],
    'the ghost of a thing on the canvas behind': [on('back'), `${GHOST}, enemy`, [false, true]],
    'a shockwave': [on('back'), "{steps: [{do: 'shockwave'}]}, enemy", [false, true]],
    'a colour split from the canvas in front': [
      on('front'),
      "{steps: [{do: 'rgbSplit'}]}, enemy",
      [true, false],
    ],
    'a buffer that was tainted after it was drawn': [
      `if (!globalThis.isDone) { buffer.putImageData(new ImageData(1, 1), 0, 0); buffer.fillRect(4, 4, 32, 32);
        front.drawImage(buffer.canvas, enemy.x, enemy.y) }`,
      `(isDone = true, buffer.drawImage(disc, 0, 0), ${GHOST}), enemy`,
      [true, true],
    ],
  })) {
    it(`taints no canvas by ${title}`, async () => {
      await page.evaluate(`globalThis.draw = () => { ${draw} }, tick(2)`);
      expect(await page.evaluate('[back, front].map(isClean)')).to.eql(clean);
      await page.evaluate(`juice.play(${play}), tick(8)`);
      expect(await page.evaluate('[back, front].map(isClean)')).to.eql(clean);
      // A thing that is no longer drawn gets effects only by its box.
      const hurt = "juice.play('hurt', enemy, globalThis.isDone ? {box: enemy} : {})";
      await page.evaluate(`tick(40, 48).then(() => ${hurt}).then(() => tick(40, 48))`);
      expect(await page.evaluate('[back, front].map(isClean)')).to.eql(clean);
      const left = "[juice.active, document.querySelectorAll('canvas').length, errors.length, warnings]";
      expect(await page.evaluate(left)).to.eql([false, 2, 0, []]);
    });
  }

  it('still shows the ghost, over the clean canvas', async () => {
    await page.evaluate(`globalThis.draw = () => ${on('back')}, tick(2)`);
    await page.evaluate(`juice.play(${GHOST}, enemy), tick()`);
    const shot = await page.screenshot({ clip: { x: 0, y: 0, width: 240, height: 160 } });
    const middle = await page.evaluate(async (base64) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
      await image.decode();
      const context = new OffscreenCanvas(240, 160).getContext('2d');
      context.drawImage(image, 0, 0);
      return [...context.getImageData(120, 80, 1, 1).data];
    }, shot.toString('base64'));
    expect(middle).to.eql([255, 0, 255, 255]);
  });
});
