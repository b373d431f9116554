// A plain Canvas2D game of 1,000 draw calls a frame, alone or under `attach`.
import { attach } from 'boing2d';
import { crowd, HEIGHT, SIDE, sheetOf, WIDTH } from './scenes.mjs';

const COUNT = 1000;
const SIZE = 24;
const PICTURES = 8;
const STYLES = ['#ff5c93', '#ffa53d', '#5fe3b3', '#62b8ff'];
/** A thing's springs take longer than this many frames to rest. */
const LEAST_IN_FLIGHT = 20;

/** Takes over the page's animation frames, and returns the way to run one. */
function framesByHand() {
  const waiting = [];
  let requests = 0;
  globalThis.requestAnimationFrame = (callback) => {
    waiting.push(callback);
    return ++requests;
  };
  return (seconds) => {
    for (const callback of waiting.splice(0)) callback(1000 * seconds);
  };
}

/** How many pixels `work` moves from a canvas or an array, and how often it reads a canvas in the page into memory. */
export function trafficOf(work) {
  const { prototype } = CanvasRenderingContext2D;
  const { drawImage, getImageData, putImageData } = prototype;
  const traffic = { copies: 0, pixels: 0, readbacks: 0, reads: 0 };
  for (const [name, real] of Object.entries({ drawImage, getImageData, putImageData })) {
    prototype[name] = function (...args) {
      const [source] = args;
      if (!(source instanceof ImageBitmap)) traffic.copies++;
      // A pixel beyond the edge is asked for only to see whether that is allowed.
      if (name === 'getImageData' && source >= 0) traffic.reads++;
      if (source instanceof HTMLCanvasElement) {
        traffic.pixels += args.length > 3 ? args.at(-2) * args.at(-1) : source.width * source.height;
        if (source.isConnected && this.getContextAttributes().willReadFrequently) traffic.readbacks++;
      }
      return real.apply(this, args);
    };
  }
  work();
  Object.assign(prototype, { drawImage, getImageData, putImageData });
  return traffic;
}

/**
 * `draws` is 'images' or 'shapes'. In each frame the next of `struck` things is hit, and then a frame's time includes
 * its rasterising. `scale` shrinks the canvas, and the places on it.
 */
export async function game({ draws, isAttached, struck = 0, scale = 1 }) {
  const runFrame = framesByHand();
  const { getImageData } = CanvasRenderingContext2D.prototype;
  const juice = isAttached ? attach({ seed: 1 }) : undefined;
  // As in a page's own HTML, so that `attach` cannot know whether its context is new.
  document.body.insertAdjacentHTML(
    'beforeend',
    `<canvas width=${scale * WIDTH} height=${scale * HEIGHT}></canvas>`,
  );
  const context = document.body.lastChild.getContext('2d');
  // The wrapped one would take the effects off first.
  const catchUp = () => getImageData.call(context, 0, 0, 1, 1);
  const sheet = await createImageBitmap(sheetOf(0, PICTURES));
  const { x, y, dx, dy } = crowd({ count: COUNT });
  const things = Array.from({ length: COUNT }, () => ({ x: 0.5, y: 0.5, w: SIZE, h: SIZE }));
  const isInside = (i) => Math.abs(x[i] - WIDTH / 2) < 500 && Math.abs(y[i] - HEIGHT / 2) < 250;
  const inside = things.filter((_, i) => isInside(i));
  const targets = inside.slice(0, struck);
  /** Those that are to be hit in the next frame, besides. */
  const due = [];

  function paint(ctx, time) {
    const swing = Math.sin(time);
    ctx.fillStyle = '#1f1738';
    ctx.fillRect(0, 0, scale * WIDTH, scale * HEIGHT);
    for (let i = 0; i < COUNT; i++) {
      const thing = things[i];
      thing.x = scale * (x[i] + swing * dx[i]);
      thing.y = scale * (y[i] + swing * dy[i]);
      if (draws === 'images') {
        ctx.drawImage(sheet, SIDE * (i % PICTURES), 0, SIDE, SIDE, thing.x, thing.y, SIZE, SIZE);
        continue;
      }
      ctx.fillStyle = STYLES[i % STYLES.length];
      ctx.beginPath();
      ctx.arc(thing.x + SIZE / 2, thing.y + SIZE / 2, SIZE / 2, 0, 2 * Math.PI);
      ctx.fill();
    }
  }

  /** The reference picture is of full size, whatever the canvas is. */
  function paintWithin(ctx, time) {
    ctx.rect(0, 0, scale * WIDTH, scale * HEIGHT);
    ctx.clip();
    paint(ctx, time);
  }

  let frames = 0;
  let now = 0;
  requestAnimationFrame(function loop() {
    if (frames && struck) juice?.play('hit', targets[frames % targets.length]);
    for (const thing of due.splice(0)) juice.play('hit', thing);
    frames++;
    paint(context, now);
    requestAnimationFrame(loop);
  });

  function frame(time, gameTime = time) {
    now = gameTime;
    runFrame(time);
  }

  function check() {
    if (!juice) return;
    const moving = targets.filter((thing) => juice.animating(thing)).length;
    if (moving < Math.min(struck, LEAST_IN_FLIGHT))
      throw new Error(`only ${moving} things are in mid-effect`);
    const { copies, pixels } = trafficOf(() => runFrame(now + 1 / 60));
    if (struck ? !copies : copies) throw new Error(`a frame made ${copies} pixel copies`);
    return `${moving} things in mid-effect, ${(pixels / (scale ** 2 * WIDTH * HEIGHT)).toFixed(1)} canvases of pixels copied`;
  }

  return {
    juice,
    inside,
    due,
    context,
    model: { paint: paintWithin, block: 8, tolerance: 0.01 },
    frame,
    catchUp,
    check,
    isWhole: struck > 0,
  };
}
