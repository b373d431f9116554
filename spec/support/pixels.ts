// Drawing and reading pixels in `*.browser.ts` specs.
import { createGraphics } from 'boing2d';
import { expect } from 'chai';

export const BACKENDS = ['canvas2d', 'webgl'];

/** A canvas of the given size, painted by `paint(context)` if there is one. */
export function canvasOf(width, height, paint?) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  paint?.(canvas.getContext('2d'));
  return canvas;
}

export function filled(width, height, color) {
  return canvasOf(width, height, (context) => {
    context.fillStyle = color;
    context.fillRect(0, 0, width, height);
  });
}

/** A copy of a canvas's pixels: `{width, height, data, at(x, y)}`. */
export function pixelsOf(canvas) {
  const { width, height } = canvas;
  const context = canvasOf(width, height).getContext('2d', { willReadFrequently: true });
  context.drawImage(canvas, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  const at = (x, y) => {
    const i = 4 * (Math.floor(y) * width + Math.floor(x));
    return [...data.subarray(i, i + 4)];
  };
  return { width, height, data, at };
}

const opened = [];

/** A `Graphics` on a new canvas in the page. `closeGraphics` disposes of it. */
export function openGraphics(backend, width = 320, height = 240, options = {}) {
  const g = createGraphics(document.body.appendChild(canvasOf(width, height)), { backend, ...options });
  opened.push(g);
  return g;
}

export function closeGraphics() {
  for (const g of opened.splice(0)) {
    g.dispose();
    g.canvas.remove();
    if (g.backend === 'webgl')
      g.canvas.getContext('webgl2').getExtension('WEBGL_lose_context')?.loseContext();
  }
}

/** Draws one frame and returns its pixels. */
export function render(g, draw, clearColor = 0x000000) {
  g.begin(clearColor ?? undefined);
  draw(g);
  g.end();
  return pixelsOf(g.canvas);
}

export function expectColor(actual, expected, tolerance = 2) {
  const worst = Math.max(...expected.map((channel, i) => Math.abs(channel - actual[i])));
  expect(worst, `[${actual}] against [${expected}]`).to.be.at.most(tolerance);
}

/** How many pixels differ by more than `tolerance` in some channel. */
export function countDifferent(one, other, tolerance = 0) {
  expect([one.width, one.height]).to.eql([other.width, other.height]);
  let count = 0;
  for (let i = 0; i < one.data.length; i += 4) {
    if ([0, 1, 2, 3].some((c) => Math.abs(one.data[i + c] - other.data[i + c]) > tolerance)) count++;
  }
  return count;
}

/** The extents of the pixels for which `test([r, g, b, a])` holds; by default, those over half bright. */
export function inkBox(pixels, test = ([r, g, b]) => Math.max(r, g, b) > 127) {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity, count: 0 };
  for (let y = 0; y < pixels.height; y++) {
    for (let x = 0; x < pixels.width; x++) {
      if (!test(pixels.at(x, y))) continue;
      box.left = Math.min(box.left, x);
      box.top = Math.min(box.top, y);
      box.right = Math.max(box.right, x + 1);
      box.bottom = Math.max(box.bottom, y + 1);
      box.count++;
    }
  }
  return box;
}

const CHANNELS = [0, 1, 2, 3];
/** The change among 3×3 pixels, in levels out of 255, that makes an edge. */
const EDGE_STEP = 16;
/** How far a pixel may fall outside the range of the 3×3 around it in the other picture: rounding, or on an edge. */
const FLAT = 4;
const EDGE_STRAY = 64;
/** The most that edge pixels may differ by on average, each by its worst channel. */
const EDGE_MEAN = 12;

function rangeAround({ width, height, data }, x, y, channel) {
  let low = 255;
  let high = 0;
  for (let j = Math.max(y - 1, 0); j <= Math.min(y + 1, height - 1); j++) {
    for (let i = Math.max(x - 1, 0); i <= Math.min(x + 1, width - 1); i++) {
      const value = premultiplied(data, 4 * (j * width + i), channel);
      low = Math.min(low, value);
      high = Math.max(high, value);
    }
  }
  return [low, high];
}

const premultiplied = (data, at, channel) =>
  channel === 3 ? data[at + 3] : (data[at + channel] * data[at + 3]) / 255;

/** Asserts that two pictures are the same but for antialiasing. An edge is where either changes within a pixel. */
export function expectSamePicture(
  one,
  other,
  { flat = FLAT, edgeStray = EDGE_STRAY, edgeMean = EDGE_MEAN } = {},
) {
  expect([one.width, one.height]).to.eql([other.width, other.height]);
  let edges = 0;
  let edgeSum = 0;
  for (let y = 0; y < one.height; y++) {
    for (let x = 0; x < one.width; x++) {
      const [rangesA, rangesB] = [one, other].map((pixels) =>
        CHANNELS.map((c) => rangeAround(pixels, x, y, c)),
      );
      const isEdge = [...rangesA, ...rangesB].some(([low, high]) => high - low > EDGE_STEP);
      let most = 0;
      for (const channel of CHANNELS) {
        const a = premultiplied(one.data, 4 * (y * one.width + x), channel);
        const b = premultiplied(other.data, 4 * (y * one.width + x), channel);
        const [[lowA, highA], [lowB, highB]] = [rangesA[channel], rangesB[channel]];
        if (Math.max(lowB - a, a - highB, lowA - b, b - highA) > (isEdge ? edgeStray : flat)) {
          expect.fail(
            `[${one.at(x, y)}] against [${other.at(x, y)}] at ${x}, ${y}, ${isEdge ? 'on an' : 'far from any'} edge`,
          );
        }
        most = Math.max(most, Math.abs(a - b));
      }
      if (isEdge) {
        edges++;
        edgeSum += most;
      }
    }
  }
  expect(edgeSum / (edges || 1), 'the mean difference on edges').to.be.at.most(edgeMean);
}
