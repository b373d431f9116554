// A small PixiJS game whose frames are driven by hand. The engine is the one that ../../scripts/bench/peers.mjs installs.
import { attach } from 'boing2d/pixi';

export const [WIDTH, HEIGHT] = [200, 140];
export const [GROUND, PINK, TEAL, GOLD, WHITE] = [0x1f1738, 0xff5c93, 0x20c0b0, 0xffd040, 0xffffff];
/** Milliseconds. */
export const FRAME = 16;

export function loadPixi() {
  const script = document.createElement('script');
  script.src = '/scripts/bench/node_modules/pixi.js/dist/pixi.min.js';
  return new Promise((onload, onerror) => document.head.append(Object.assign(script, { onload, onerror })));
}

/** An L of pink with a teal foot, 24 by 32, trimmed from 40 by 48, and lying on its side in the atlas. */
export function turnedFrame() {
  const { CanvasSource, Rectangle, Texture } = PIXI;
  const context = Object.assign(document.createElement('canvas'), { width: 64, height: 64 }).getContext('2d');
  context.fillStyle = 'lime';
  context.fillRect(0, 50, 64, 14);
  context.setTransform(0, 1, -1, 0, 40, 10);
  context.fillStyle = '#ff5c93';
  context.fillRect(0, 0, 12, 32);
  context.fillStyle = '#20c0b0';
  context.fillRect(12, 20, 12, 12);
  return new Texture({
    source: new CanvasSource({ resource: context.canvas }),
    frame: new Rectangle(8, 10, 32, 24),
    orig: new Rectangle(0, 0, 40, 48),
    trim: new Rectangle(12, 4, 24, 32),
    rotate: 2,
  });
}

const sprite = (more) => new PIXI.Sprite({ texture: turnedFrame(), anchor: 0.5, ...more });
const disc = () =>
  new PIXI.Graphics()
    .circle(0, 0, 16)
    .fill(PINK)
    .circle(5, 0, 4)
    .cut()
    .circle(0, 0, 16)
    .stroke({ color: TEAL, width: 4 });

export const THINGS = {
  'a trimmed, turned frame': () => sprite(),
  'a flipped, tinted sprite': () => sprite({ scale: { x: -1.25, y: 1 }, tint: 0x80ffff, rotation: 0.3 }),
  'a sprite of a render texture': ({ renderer }) =>
    new PIXI.Sprite({ texture: renderer.generateTexture(disc()), anchor: 0.5 }),
  'a container with a pivot': () =>
    new PIXI.Container({
      children: [sprite({ x: -10 }), Object.assign(disc(), { x: 18 })],
      pivot: { x: 6, y: 2 },
    }),
  'a render group': () => new PIXI.Container({ children: [sprite()], isRenderGroup: true }),
  'a cached container': () => {
    const cached = new PIXI.Container({ children: [sprite()] });
    cached.cacheAsTexture(true);
    return cached;
  },
  'a masked container': () => {
    const mask = new PIXI.Graphics().rect(-20, -8, 40, 30).fill(WHITE);
    return new PIXI.Container({ children: [disc(), mask], mask });
  },
  'an animated sprite': () => Object.assign(new PIXI.AnimatedSprite([turnedFrame()], false), { anchor: 0.5 }),
  'a tiling sprite': () =>
    new PIXI.TilingSprite({ texture: PIXI.Texture.WHITE, width: 30, height: 24, tint: PINK }),
  'bitmap text': () =>
    new PIXI.BitmapText({ text: 'HP', style: { fill: PINK, fontSize: 36, fontWeight: 'bold' }, anchor: 0.5 }),
  'a shape': disc,
  text: () =>
    new PIXI.Text({ text: 'HP', style: { fill: PINK, fontSize: 36, fontWeight: 'bold' }, anchor: 0.5 }),
};

/** The world is scrolled, zoomed and turned, so that its point (300, 200) is in the middle. The HUD is a gold bar. */
export async function openGame(init = {}) {
  const app = new PIXI.Application();
  await app.init({ width: WIDTH, height: HEIGHT, background: GROUND, autoStart: false, ...init });
  document.body.append(app.canvas);
  const copy = new OffscreenCanvas(WIDTH, HEIGHT).getContext('2d', { willReadFrequently: true });
  const game = {
    app,
    now: 0,
    /** Starts again with a new world, and with juice unless `options` is null. */
    start(options = {}) {
      game.juice?.dispose();
      for (const child of app.stage.removeChildren()) child.destroy({ children: true });
      const camera = { x: WIDTH / 2, y: HEIGHT / 2, pivot: { x: 300, y: 200 }, scale: 1.5, rotation: 0.2 };
      game.world = app.stage.addChild(new PIXI.Container(camera));
      game.hud = app.stage.addChild(new PIXI.Graphics().rect(4, 4, 60, 8).fill(GOLD));
      game.juice = options && attach(app, { world: game.world, seed: 1, ...options });
      // Until a ticker has run, effects go by real time.
      game.step();
      return game;
    },
    add(thing = sprite()) {
      thing.position.set(300, 200);
      return game.world.addChild(thing);
    },
    step(frames = 1) {
      for (let i = 0; i < frames; i++) {
        game.now += FRAME;
        app.ticker.update(game.now);
      }
    },
    settle() {
      for (let frames = 0; game.juice.active; frames++) {
        if (frames > 200) throw new Error('It does not come to rest');
        game.now += 100;
        app.ticker.update(game.now);
      }
    },
    /** Renders, and gives each pixel as 0xRRGGBB. */
    look() {
      app.render();
      copy.drawImage(app.canvas, 0, 0, WIDTH, HEIGHT);
      const { data } = copy.getImageData(0, 0, WIDTH, HEIGHT);
      return Array.from(
        { length: WIDTH * HEIGHT },
        (_, i) => (data[4 * i] << 16) | (data[4 * i + 1] << 8) | data[4 * i + 2],
      );
    },
  };
  app.ticker.lastTime = 0;
  return game;
}

export const isNear = (one, other, by = 60) =>
  [0, 8, 16].every((shift) => Math.abs(((one >> shift) & 255) - ((other >> shift) & 255)) <= by);
export const placesOf = (pixels, color) => pixels.flatMap((each, i) => (isNear(each, color, 12) ? i : []));
export const differences = (one, other, by = 0) =>
  one.filter((color, i) => !isNear(color, other[i], by)).length;

export function centreOf(places) {
  const mean = (of) => places.reduce((sum, i) => sum + of(i) + 0.5, 0) / places.length;
  return { x: mean((i) => i % WIDTH), y: mean((i) => Math.floor(i / WIDTH)) };
}
