import { expect } from 'chai';
import { launchBrowser } from '../../scripts/browser.mjs';
import { bundleText } from '../../scripts/bundle.mjs';

/**
 * The most bytes that any of the last 20 frames allocates. It draws until the page has settled, which leaves out
 * compiling. `frame` has `g`, `image`, `particles` and two columns.
 */
async function garbageOf(frame, mostFrames = 300) {
  const content = await bundleText(
    `import { drawMany, Particles, WebGLGraphics } from 'boing2d';
    const image = Object.assign(document.createElement('canvas'), { width: 8, height: 8 });
    const g = new WebGLGraphics(document.createElement('canvas'));
    // The rasteriser allocates nothing in the page, and would take most of the time.
    Object.assign(g.canvas.getContext('webgl2'), { drawElements() {}, drawArrays() {} });
    const particles = new Particles({ capacity: 100_000 });
    particles.burst(0, 0, { count: 100_000, life: 999, spin: [1, 5], gravity: 9, drag: 0.5, image });
    const [x, tint] = [Float32Array, Uint32Array].map((Column) => new Column(100_000).map((_, i) => i / 400));
    const frame = (time) => { ${frame} };
    const lately = Array(20).fill(Infinity);
    globalThis.most = Infinity;
    for (let i = 0; i < ${mostFrames} && most >= 2000; i++) {
      gc({ type: 'minor' });
      const before = performance.memory.usedJSHeapSize;
      g.begin();
      frame(i / 60);
      g.end();
      const grown = performance.memory.usedJSHeapSize - before;
      if (grown > 0 && g.stats.sprites === 100_000) lately[i % 20] = grown;
      most = Math.max(...lately);
    }`,
    { format: 'iife' },
  );
  // A young generation this large is not collected within a frame, which would hide its garbage. V8 compiles on the
  // page's own thread, so that a busy machine does not put that off.
  const browser = await launchBrowser([
    '--js-flags=--expose-gc --min-semi-space-size=64 --no-concurrent-recompilation',
    '--enable-precise-memory-info',
  ]);
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ content });
    return await page.evaluate('most');
  } finally {
    await browser.close();
  }
}

describe('a steady frame on WebGL', () => {
  const each = (call) => `for (let i = 0; i < 100_000; i++) { g.tint = i; ${call} }`;
  for (const [name, frame] of Object.entries({
    sprites: each('g.draw(image, i / 400, time, time + i / 999, 1.5);'),
    'sprites with origins': each('g.draw(image, i / 400, time, time + i / 999, 1.5, 1.5, 0, 0);'),
    'sprites from columns': 'drawMany(g, image, { x, y: x, r: x, tint });',
  })) {
    it(`makes under 2 KB of garbage with 100,000 ${name}`, async () => {
      expect(await garbageOf(frame)).to.be.below(2000);
    });
  }

  it('makes under 2 KB of garbage with 100,000 particles', async () => {
    // Their drawing runs once a frame, so V8 compiles it only after some 600 frames, and boxes its numbers until then.
    expect(await garbageOf('particles.update(1 / 60); particles.draw(g);', 1500)).to.be.below(2000);
  });
});
