import { CanvasGraphics, frameOf, loadAtlas, placeholder, SpriteBatch } from 'boing2d';
import { expect } from 'chai';
import fc from 'fast-check';
import { BACKENDS, canvasOf, closeGraphics, filled, openGraphics, render } from '../support/pixels.js';

const SEED = 20261225;

/** The ways to draw a list of sprites. */
const WAYS = {
  draw(g, tiles) {
    for (const { image, x, y, r, sx, sy } of tiles) g.draw(image, x, y, r, sx, sy);
  },
  sprite(g, tiles) {
    for (const tile of tiles) g.sprite(tile);
  },
  batch(g, tiles) {
    g.drawBatch(tiles.reduce((batch, tile) => batch.add(tile), new SpriteBatch()));
  },
  crowd(g, tiles) {
    for (let i = 0; i < 260; i++) g.draw(tiles[0].image, tiles[0].x - 500, tiles[0].y);
    WAYS.draw(g, tiles);
  },
};

/** White squares `size` wide: whole, cut from a black sheet, turned in that sheet, and painted at twice the size. */
async function artOf(size) {
  const sheet = filled(size + 4, size + 4, 'black');
  sheet.getContext('2d').drawImage(filled(size, size, 'white'), 2, 2);
  const frames = { turned: { frame: { x: 2, y: 2, w: size, h: size }, rotated: true } };
  const text = JSON.stringify({ frames, meta: { image: 'sheet.png' } });
  const atlas = await loadAtlas('sheet.json', { text, images: { 'sheet.png': sheet } });
  const double = frameOf(filled(2 * size, 2 * size, 'white')).scaled(0.5);
  return [filled(size, size, 'white'), frameOf(sheet, 2, 2, size, size), atlas.get('turned'), double];
}

/** The corners of the cells, `pitch` apart, that cover the view from a camera's top-left. */
function cellsOf(g, x, y, pitch) {
  const cells = [];
  for (let row = Math.floor(y / pitch) - 1; row * pitch < y + g.height + pitch; row++) {
    for (let column = Math.floor(x / pitch) - 1; column * pitch < x + g.width + pitch; column++) {
      cells.push([column * pitch, row * pitch]);
    }
  }
  return cells;
}

/** The darkest and brightest that any pixel is, after `draw` under a camera. */
function rangeOf(g, x, y, draw) {
  const { data } = render(g, () => {
    g.translate(-x, -y);
    draw();
  });
  let [low, high] = [255, 0];
  for (let i = 0; i < data.length; i += 4) {
    low = Math.min(low, data[i]);
    high = Math.max(high, data[i]);
  }
  return [low, high];
}

/** `width` × `height` logical pixels, and a way to show them at a number of canvas pixels across. */
function openView(kind, width, height, options = {}) {
  if (kind !== 'a borrowed context') {
    const g = openGraphics(kind, width, height, options);
    return [g, (shown) => Object.assign(g.canvas.style, { width: `${shown}px` })];
  }
  const context = canvasOf(width, height).getContext('2d');
  const show = (shown) => {
    Object.assign(context.canvas, { width: shown, height: Math.floor((shown * height) / width) });
    context.scale(shown / width, shown / width);
  };
  return [new CanvasGraphics(context, { width, height, ...options }), show];
}

const place = fc.oneof(
  fc.integer({ min: -2000, max: 6000 }),
  fc.integer({ min: -8000, max: 24_000 }).map((quarters) => quarters / 4),
  fc.integer({ min: 0, max: 1e9 }).map((n) => n / 9973),
);
const scene = fc.record({
  shown: fc.oneof(fc.constantFrom(96, 120, 144, 200, 240), fc.integer({ min: 60, max: 300 })),
  size: fc.constantFrom(7, 8, 16, 25),
  zoom: fc.constantFrom(1, 1, 1.5, 1.37),
  x: place,
  y: place,
  poses: fc.array(fc.tuple(fc.nat(3), fc.nat(3), fc.constantFrom(1, -1)), { minLength: 1, maxLength: 5 }),
});

for (const kind of [...BACKENDS, 'a borrowed context']) {
  describe(`touching tiles on ${kind}`, () => {
    afterEach(closeGraphics);

    for (const way of ['sprite', 'batch', 'crowd']) {
      it(`neither part nor overlap at 480 pixels shown at 1,000, as a ${way}`, () => {
        const [g, show] = openView(kind, 480, 12);
        show(1000);
        const image = filled(16, 16, '#ffffff80');
        for (let x = 1594; x < 1606; x++) {
          const tiles = cellsOf(g, x, 0, 16).map(([left, top]) => ({ image, x: left + 8, y: top + 8 }));
          const range = rangeOf(g, x, 0, () => WAYS[way](g, tiles));
          for (const level of range) expect(level, `at x = ${x}`).to.be.within(126, 130);
        }
      });
    }

    for (const pixelArt of [false, true]) {
      it(`leave no seam at any scale, size, turn or camera position${pixelArt ? ', under pixelArt' : ''}`, async () => {
        const [g, show] = openView(kind, 96, 48, { pixelArt });
        const art = {};
        for (const size of [7, 8, 16, 25]) {
          art[size] = await artOf(size);
          if (pixelArt) art[size][3] = placeholder(size, size);
        }
        const property = fc.property(scene, ({ shown, size, zoom, x, y, poses }) => {
          show(shown);
          const pitch = size * zoom;
          const cells = cellsOf(g, x, y, pitch);
          const tiles = cells.map(([left, top], i) => {
            const [picture, turns, flip] = poses[i % poses.length];
            const pose = { r: (turns * Math.PI) / 2, sx: flip * zoom, sy: zoom };
            return { image: art[size][picture], x: left + pitch / 2, y: top + pitch / 2, ...pose };
          });
          for (const [name, way] of Object.entries(WAYS)) {
            expect(rangeOf(g, x, y, () => way(g, tiles))[0], name).to.be.at.least(253);
          }
          const rects = () => cells.map(([left, top]) => g.rect(left, top, pitch, pitch));
          if (pixelArt) expect(rangeOf(g, x, y, rects)[0], 'rect').to.equal(255);
        });
        fc.assert(property, { seed: SEED, numRuns: 25, endOnFailure: true });
      });
    }

    it('join fully as rectangles under pixelArt, which keeps one thinner than a pixel', () => {
      const [g] = openView(kind, 96, 48, { pixelArt: true });
      const rects = () => cellsOf(g, 240.25, 0, 16).map(([left, top]) => g.rect(left, top, 16, 16));
      expect(rangeOf(g, 240.25, 0, rects)).to.eql([255, 255]);
      expect(rangeOf(g, 0, 0, () => g.rect(5, 5, 0.25, 20))[1]).to.be.within(55, 70);
    });
  });
}
