// The drawing rows of `npm run bench`. Each contender runs in a page of its own; see page.mjs for the method.
import { bundleText } from '../../bundle.mjs';
import { libraryIn } from '../library.mjs';
import { newPage } from './launch.mjs';

/** Runs the function `scene` of `file`, which is in this folder, with `options`. */
function contender(name, file, scene, options) {
  return {
    name,
    async open(folder) {
      const content = await bundleText(
        `import { enter } from './scripts/bench/browser/page.mjs';
         import { ${scene} } from './scripts/bench/browser/${file}.mjs';
         globalThis.entered = enter(${scene}, ${JSON.stringify(options)});`,
        { ...libraryIn(folder), format: 'iife', conditions: ['production'] },
      );
      const page = await newPage();
      await page.addScriptTag({ content });
      const call = (method) => page.evaluate(async (key) => (await globalThis.entered)[key](), method);
      await call('warm').catch(async (error) => {
        await page.close();
        throw error;
      });
      return {
        round: () => call('round'),
        wholeFrame: () => call('wholeFrame'),
        verify: () => call('verify'),
        close: () => page.close(),
      };
    },
  };
}

const ours = (scene, options) => contender('boing2d', 'boing', scene, options);
const pixiSprite = (options) => contender('PixiJS Sprite', 'pixi', 'sprites', options);
const pixiParticle = (scene, options) => contender('PixiJS ParticleContainer', 'pixi', scene, options);
const phaser = (options) => contender('Phaser Image', 'phaser', 'sprites', options);
const little = (options) => contender('LittleJS', 'little', 'sprites', options);

function growth(what, scene, count) {
  const sized = (count) => contender(`${count.toLocaleString('en')} in`, 'boing', scene, { count });
  return { title: `Ten times as many: ${what}`, grows: true, ours: sized(count), tenfold: sized(10 * count) };
}

function onCanvas2d(title, options) {
  const peers = [contender('setTransform + drawImage', 'by-hand', 'sprites', options)];
  return { title, target: 1 / 1.1, ours: ours('sprites', { ...options, backend: 'canvas2d' }), peers };
}

function underAttach(title, atMost, options) {
  const ours = contender('attached', 'attached', 'game', { ...options, isAttached: true });
  return { title, atMost, ours, peers: [contender('alone', 'attached', 'game', options)] };
}

/** The frame of a play in a new page, after so many `earlier` ones. */
function playAfter(name, earlier) {
  return {
    name,
    async open(folder) {
      const content = await bundleText(
        `import { plays } from './scripts/bench/browser/plays.mjs'; globalThis.entered = plays();`,
        { ...libraryIn(folder), format: 'iife', conditions: ['production'] },
      );
      async function inNewPage(method, times) {
        const page = await newPage();
        try {
          await page.addScriptTag({ content });
          await page.evaluate(() => globalThis.entered.then(() => {}));
          // Sound is locked until a gesture.
          await page.mouse.click(1, 1);
          const call = (name) => page.evaluate(async (key) => (await globalThis.entered)[key](), name);
          for (let i = 0; i < times; i++) await call('play');
          return await call(method);
        } finally {
          await page.close();
        }
      }
      return { round: () => inNewPage('play', earlier), verify: () => inNewPage('readbacks', 1), close() {} };
    },
  };
}

function outlines(name, backend) {
  return {
    title: `Twenty outlined sprites on ${name}, against one outline of the view`,
    atMost: 1,
    ours: contender('twenty', 'filters', 'outlines', { backend, isBoxed: true }),
    peers: [contender('one', 'filters', 'outlines', { backend })],
  };
}

function underPhaser(title, aim, isStruck) {
  const ours = contender('boing2d', 'phaser-hits', 'hits', { isStruck, isJuiced: true });
  const name = isStruck ? 'tweens, tint and particles' : 'alone';
  return { title, ...aim, ours, peers: [contender(name, 'phaser-hits', 'hits', { isStruck })] };
}

const ONE = { count: 100_000 };
const EIGHT = { count: 100_000, textures: 8 };
const PLAIN = { count: 10_000, tinted: false };

export const rows = [
  {
    title: '100,000 sprites, one texture',
    target: 4,
    ours: ours('sprites', ONE),
    peers: [pixiSprite(ONE), phaser(ONE)],
  },
  {
    title: '100,000 sprites, eight textures',
    target: 4,
    ours: ours('sprites', EIGHT),
    peers: [pixiSprite(EIGHT), phaser(EIGHT)],
  },
  {
    title: '100,000 sprites, against a particle container',
    ours: ours('sprites', ONE),
    peers: [pixiParticle('spritesAsParticles', ONE)],
    listed: [little(ONE)],
  },
  {
    title: '100,000 sprites from columns',
    ours: ours('columns', ONE),
    peers: [pixiParticle('spritesAsParticles', ONE)],
  },
  {
    title: '100,000 sprites after varied drawing',
    target: 4,
    ours: ours('sprites', { ...ONE, seasoned: true }),
    peers: [pixiSprite(ONE), phaser(ONE)],
    listed: [pixiParticle('spritesAsParticles', ONE)],
  },
  {
    title: '100,000 particles, update and draw',
    target: 10,
    ours: ours('particles', ONE),
    peers: [pixiParticle('particles', ONE)],
  },
  {
    title: '100,000 particles, whole frame',
    ours: ours('particles', { ...ONE, isWhole: true }),
    peers: [pixiParticle('particles', { ...ONE, isWhole: true })],
  },
  {
    title: 'An unchanged SpriteBatch of 100,000',
    ours: ours('stillBatch', ONE),
    peers: [pixiParticle('stillParticles', ONE)],
  },
  onCanvas2d('10,000 sprites on Canvas2D', PLAIN),
  onCanvas2d('10,000 sprites on Canvas2D, from a sheet', { ...PLAIN, textures: 8, sheet: true }),
  {
    title: '10,000 particles on Canvas2D',
    ours: ours('particles', { count: 10_000, backend: 'canvas2d' }),
    peers: [],
  },
  {
    title: 'Bloom, shockwave and colour split, whole frame',
    target: 1.5,
    ours: contender('boing2d', 'filters', 'screen', {}),
    peers: [contender('pixi-filters', 'pixi-filters', 'screen', {})],
  },
  outlines('WebGL', 'webgl'),
  outlines('Canvas2D', 'canvas2d'),
  underAttach('attach at rest, 1,000 images, script time', 1.5, { draws: 'images' }),
  underAttach('attach at rest, 1,000 shapes, script time', 3, { draws: 'shapes' }),
  underAttach('attach with 20 of 1,000 images in mid-effect, whole frame', 1.7, {
    draws: 'images',
    struck: 20,
  }),
  underAttach('attach with 20 of 1,000 shapes in mid-effect, whole frame', 1.7, {
    draws: 'shapes',
    struck: 20,
  }),
  underAttach('attach with one of 1,000 images hit in every frame, at 960 × 540, whole frame', 1.7, {
    draws: 'images',
    struck: 1000,
    scale: 0.75,
  }),
  {
    title: "attach in the frame of a page's first play, with sound, against its third's",
    atMost: 2,
    ours: playAfter('first', 0),
    peers: [playAfter('third', 2)],
  },
  underPhaser('200 hits in flight under Phaser, script time', { target: 1 }, true),
  underPhaser('400 sprites at rest under Phaser, script time', { atMost: 1.1 }, false),
  {
    title: '200 hits in flight under PixiJS, script time',
    target: 1,
    ours: contender('boing2d', 'pixi-hits', 'juiced', { hits: true }),
    peers: [contender('by hand', 'pixi-hits', 'byHand', { hits: true })],
  },
  {
    title: '1,000 sprites at rest under PixiJS, script time',
    atMost: 1.1,
    ours: contender('attached', 'pixi-hits', 'juiced', {}),
    peers: [contender('alone', 'pixi-hits', 'byHand', {})],
  },
  growth('sprites', 'sprites', 10_000),
  growth('sprites from columns', 'columns', 10_000),
  growth('particles', 'particles', 10_000),
  growth('sprites refilled and sorted in a batch', 'sortedBatch', 10_000),
  growth('different labels of text', 'labels', 500),
];
