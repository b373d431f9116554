// A small game in a page, on each kind of host, for the recipe specs to play on and look at.
import { Juice } from 'boing2d';
import { attach } from 'boing2d/dom';
import { canvasOf, closeGraphics, openGraphics, pixelsOf } from '../support/pixels.ts';

export const HOSTS = ['context', 'canvas2d', 'webgl', 'overlay'];
export const [GROUND, GREEN] = ['#202040', '#20c040'];

const undo = [];

/** Replaces a property until `closeGames`. */
export function standIn(object, name, value) {
  const before = Object.getOwnPropertyDescriptor(object, name);
  Object.defineProperty(object, name, { value, configurable: true, writable: true });
  undo.push(() => (before ? Object.defineProperty(object, name, before) : delete object[name]));
}

export function closeGames() {
  for (const each of undo.splice(0).reverse()) each();
  closeGraphics();
}

/** Takes over the page's animation frames and its clock. Returns what runs a frame, `dt` after the last. */
function handCranked() {
  const waiting = new Map();
  let [count, now] = [0, 0];
  standIn(globalThis, 'requestAnimationFrame', (callback) => waiting.set(++count, callback) && count);
  standIn(globalThis, 'cancelAnimationFrame', (id) => waiting.delete(id));
  standIn(performance, 'now', () => now);
  return (dt) => {
    now += 1000 * dt;
    for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(now);
  };
}

/**
 * A game that draws each of its `things`, a box of its `color` or its `image`, enlarged by `zoom`. The first is
 * `thing`, in the middle. `options` go to `make`, which gives the juice.
 */
export function openGame(host = 'context', settings = {}) {
  const {
    width = 160,
    height = 120,
    side = 16,
    zoom = 1,
    ground = GROUND,
    color = GREEN,
    ...rest
  } = settings;
  const { pixelArt = false, make = (...args) => new Juice(...args), ...options } = rest;
  const g = /canvas2d|webgl/.test(host) ? openGraphics(host, width, height, { pixelArt }) : undefined;
  const canvas = g?.canvas ?? document.body.appendChild(canvasOf(width, height));
  const context = g ? undefined : canvas.getContext('2d', { willReadFrequently: true });
  const crank = host === 'overlay' && handCranked();
  if (pixelArt && crank) canvas.style.imageRendering = 'pixelated';
  else if (pixelArt && context) context.imageSmoothingEnabled = false;
  const units = { width: width / zoom, height: height / zoom };
  const juice = crank
    ? attach(canvas, { seed: 1, ...units, ...options })
    : make(g ?? context, { seed: 1, ...options });
  undo.push(() => [juice.dispose(), canvas.remove()]);
  const thing = {
    x: Math.round((units.width - side) / 2),
    y: Math.round((units.height - side) / 2),
    w: side,
    h: side,
    color,
  };

  function drawThing({ x, y, w, h, color, image }) {
    if (image)
      return g ? g.draw(image, x, y) : context.drawImage(image, x - image.width / 2, y - image.height / 2);
    Object.assign(g ?? context, g ? { color } : { fillStyle: color });
    return g ? g.rect(x, y, w, h) : context.fillRect(x, y, w, h);
  }

  const game = {
    juice,
    canvas,
    g,
    thing,
    things: [thing],
    /** The game's own camera. */
    scroll: 0,
    /** Runs for `seconds` without drawing, and then draws. */
    run(seconds = 0, hz = 60) {
      // The overlay's first frame after a rest counts no time.
      if (crank) crank(0);
      for (let i = Math.round(seconds * hz); i > 0; i--) crank ? crank(1 / hz) : juice.update(1 / hz);
      if (g) g.begin(ground);
      else {
        context.resetTransform();
        drawThing({ x: 0, y: 0, w: width, h: height, color: ground });
      }
      (g ?? context).scale(zoom, zoom);
      (g ?? context).translate(-game.scroll, 0);
      juice.begin();
      for (const each of game.things) {
        juice.push(each, each.x + (each.w ?? 0) / 2, each.y + (each.h ?? 0) / 2);
        drawThing(each);
        juice.pop();
      }
      juice.end();
      context?.resetTransform();
      g?.end();
      return game;
    },
    /** What the player sees. */
    pixels() {
      const cover = crank && document.querySelector('canvas[aria-hidden]');
      if (!cover) return pixelsOf(canvas);
      return pixelsOf(
        canvasOf(width, height, (both) => [canvas, cover].map((each) => both.drawImage(each, 0, 0))),
      );
    },
  };
  return game.run();
}

/** A test of a pixel, for `inkBox`: whether it is near a colour such as "#ff0000". */
export function near(color, tolerance = 12) {
  const channels = color.match(/\w\w/g).map((hex) => Number.parseInt(hex, 16));
  return (pixel) => channels.every((channel, i) => Math.abs(channel - pixel[i]) <= tolerance);
}

const isGround = near(GROUND, 3);
export const notGround = (pixel) => !isGround(pixel);

/** Whether two pictures are the same to the last bit. */
export const isSame = (one, other) => one.data.every((value, i) => value === other.data[i]);
