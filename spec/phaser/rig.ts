// Real games of Phaser, stepped by hand. ../../scripts/bench/peers.mjs installs the engines.
import { attach } from 'boing2d/phaser';

export const [WIDTH, HEIGHT] = [160, 120];
export const GROUND = 0x203040;
export const FRAME = 1000 / 60;

export const ENGINES = [
  { name: 'Phaser 4 on WebGL', folder: 'phaser', type: 'WEBGL' },
  { name: 'Phaser 3.90 on WebGL', folder: 'phaser3', type: 'WEBGL' },
  { name: 'Phaser 3.90 on CANVAS', folder: 'phaser3', type: 'CANVAS' },
];

const loaded = {};

function load(folder) {
  loaded[folder] ??= new Promise((resolve, reject) => {
    const src = `/scripts/bench/node_modules/${folder}/dist/phaser.min.js`;
    const onload = () => {
      resolve(globalThis.Phaser);
      // The host must do without the global, as it must in a bundle.
      delete globalThis.Phaser;
    };
    document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror: reject }));
  });
  return loaded[folder];
}

/** A sheet with one picture that has no symmetry: whole, trimmed, and as a packer turns it. */
function addArt(textures) {
  const canvas = Object.assign(document.createElement('canvas'), { width: 64, height: 32 });
  const context = canvas.getContext('2d');
  for (const [color, ...box] of [
    ['#f04060', 0, 0, 64, 32],
    ['#40e0a0', 2, 2, 10, 8],
    ['#40e0a0', 42, 2, 8, 10],
  ]) {
    context.fillStyle = color;
    context.fillRect(...box);
  }
  context.clearRect(18, 12, 8, 6);
  const trim = {
    trimmed: true,
    sourceSize: { w: 40, h: 30 },
    spriteSourceSize: { x: 3, y: 10, w: 24, h: 16 },
  };
  const frames = {
    whole: { frame: { x: 2, y: 2, w: 24, h: 16 } },
    trimmed: { frame: { x: 2, y: 2, w: 24, h: 16 }, ...trim },
    turned: { frame: { x: 34, y: 2, w: 24, h: 16 }, rotated: true, ...trim },
  };
  textures.addAtlasJSONHash('art', canvas, { frames });
}

const games = [];
const realNow = Date.now;

export function closeGames() {
  Date.now = realNow;
  for (const game of games.splice(0)) {
    const { gl } = game.renderer ?? {};
    game.destroy(true);
    game.runDestroy();
    gl?.getExtension('WEBGL_lose_context').loseContext();
  }
}

/** Starts a game, and stops its own loop. `step` runs whole frames, and `skip` runs them undrawn. */
export async function openGame({ folder, type }, config = {}) {
  const Phaser = await load(folder);
  let now = 1000;
  // Tweens time themselves by it.
  const ownClock = () => now;
  Date.now = ownClock;
  const game = await new Promise((postBoot) => {
    const base = {
      width: WIDTH,
      height: HEIGHT,
      backgroundColor: GROUND,
      banner: false,
      audio: { noAudio: true },
    };
    new Phaser.Game({ type: Phaser[type], ...base, callbacks: { postBoot }, ...config });
  });
  // The loop starts once that callback has returned.
  game.loop.stop();
  games.push(game);
  addArt(game.textures);
  const scene = game.scene.add(
    'play',
    new Phaser.Scene({ key: 'play', physics: config.physics ?? {} }),
    true,
  );
  const run =
    (method) =>
    (count = 1) => {
      Date.now = ownClock;
      for (let i = 0; i < count; i++) {
        now += FRAME;
        game[method](now, FRAME);
      }
    };
  const [step, skip] = [run('step'), run('headlessStep')];
  const copy = new OffscreenCanvas(WIDTH, HEIGHT).getContext('2d', { willReadFrequently: true });
  /** Runs a frame, and gives its pixels as 0xRRGGBB. */
  function shot() {
    step();
    copy.drawImage(game.canvas, 0, 0);
    const { data } = copy.getImageData(0, 0, WIDTH, HEIGHT);
    return Array.from(
      { length: WIDTH * HEIGHT },
      (_, i) => (data[4 * i] << 16) | (data[4 * i + 1] << 8) | data[4 * i + 2],
    );
  }
  (game.renderer ? step : skip)();
  return { Phaser, game, scene, camera: scene.cameras.main, step, skip, shot };
}

export async function openJuiced(engine, config, options) {
  const opened = await openGame(engine, config);
  const juice = attach(opened.scene, { seed: 1, ...options });
  const settle = () => {
    for (let i = 0; juice.active; i++) {
      if (i > 1000) throw new Error('effects do not end');
      opened.skip();
    }
  };
  return { ...opened, juice, settle };
}

const apart = (one, other) =>
  Math.max(...[0, 8, 16].map((by) => Math.abs(((one >> by) & 255) - ((other >> by) & 255))));

/** How many pixels differ by more than `by` in some channel. */
export const differences = (one, other, by = 0) =>
  one.filter((color, i) => color !== other[i] && apart(color, other[i]) > by).length;

/** The count and the middle of the pixels that pass a test. */
export function patchOf(pixels, test = (color) => color !== GROUND) {
  const places = [...pixels.keys()].filter((i) => test(pixels[i]));
  const mean = (of) => places.reduce((sum, i) => sum + of(i) + 0.5, 0) / places.length;
  return { count: places.length, x: mean((i) => i % WIDTH), y: mean((i) => Math.floor(i / WIDTH)) };
}

/** Each makes one kind of thing about (200, 150), where `lookAskew` points the camera. */
export const THINGS = {
  'a trimmed frame': ({ add }) => add.sprite(200, 150, 'art', 'trimmed').setRotation(0.4),
  'a turned frame': ({ add }) => add.image(200, 150, 'art', 'turned'),
  'a flipped, tinted frame': ({ add }) =>
    add.image(195, 155, 'art', 'trimmed').setFlip(true, true).setOrigin(0.2, 0.7).setTint(0x80ff80),
  'a cropped frame': ({ add }) => add.image(200, 150, 'art', 'whole').setScale(2).setCrop(4, 2, 16, 12),
  'a container': ({ add }) =>
    add
      .container(200, 150, [add.image(-10, 0, 'art', 'whole'), add.circle(14, 6, 9, 0x4080ff)])
      .setRotation(-0.5),
  'a child of a container': ({ add }) =>
    add
      .container(190, 140, [add.image(6, 6, 'art', 'whole')])
      .setScale(1.5)
      .setRotation(0.3).first,
  'a shape': ({ add }) => add.star(200, 150, 5, 10, 20, 0xffc040),
  graphics: ({ add }) =>
    add.graphics({ x: 150, y: 100 }).fillStyle(0x4080ff).fillRect(35, 40, 20, 20).fillCircle(60, 50, 10),
  text: ({ add }) => add.text(185, 135, '█▄', { fontSize: 28, color: '#ffc040', resolution: 2 }),
  'a tile sprite': ({ add }) => add.tileSprite(200, 150, 40, 28, 'art', 'whole'),
  'bitmap text': ({ add, cache, textures }) => {
    const { u0, v0, u1, v1 } = textures.getFrame('art', 'whole');
    const glyph = { x: 2, y: 2, width: 24, height: 16, u0, v0, u1, v1, xOffset: 0, yOffset: 0, xAdvance: 26 };
    const chars = { 65: { ...glyph, centerX: 12, centerY: 8, kerning: {} } };
    cache.bitmapFont.add('font', {
      data: { size: 16, lineHeight: 16, chars },
      texture: 'art',
      frame: '__BASE',
    });
    return add.bitmapText(200, 150, 'font', 'AA').setOrigin(0.5);
  },
  'a layer': ({ add }) => add.layer([add.image(190, 150, 'art', 'whole'), add.circle(214, 156, 9, 0x4080ff)]),
  'a thing that scrolls at half speed': ({ add }) => add.image(140, 105, 'art', 'whole').setScrollFactor(0.5),
};

export const lookAskew = (camera) => camera.centerOn(200, 150).setZoom(1.5).setRotation(0.3);
