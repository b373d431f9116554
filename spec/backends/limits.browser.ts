import { createGraphics, Shatter, SpriteBatch } from 'boing2d';
import { expect } from 'chai';
import {
  BACKENDS,
  canvasOf,
  closeGraphics,
  expectColor,
  expectSamePicture,
  filled,
  inkBox,
  openGraphics,
  pixelsOf,
  render,
} from '../support/pixels.js';

const later = () => new Promise((resolve) => setTimeout(resolve, 20));
const glOf = (g) => g.canvas.getContext('webgl2');
const detached = (canvas = canvasOf(8, 8)) => createGraphics(canvas, { backend: 'webgl' });

function frame(g, draw) {
  g.begin();
  draw();
  g.end();
}

describe('things far larger than the canvas', () => {
  afterEach(closeGraphics);

  const drawings = {
    'a level line': (g, far) => g.line(10, 30, far, 30, 4),
    'a slanted line': (g, far) => g.line(-far, -far / 2 + 10, far, far / 2 + 10, 4),
    'a diagonal line': (g, far) => g.line(0, 0, far, far, 4),
    'a line from afar': (g, far) => g.line(far, far / 3, 10, 10, 4),
    'a polyline': (g, far) => g.polyline([far, 10, 20, 20, 30, far], 3),
    'a thin rectangle': (g, far) => g.rect(10, 30, far, 4),
    'an outline': (g, far) => g.strokeRect(10, 30, far, far, 4),
    'a polygon': (g, far) => g.polygon([10, 10, far, 20, far, 50, 10, 40]),
    'a stretched picture': (g, far) => g.draw(filled(4, 4, 'white'), 10, 30, 0, far / 4, 1, 0, 0),
  };
  for (const [name, draw] of Object.entries(drawings)) {
    it(`are the same on both back ends: ${name}`, () => {
      const [flat, deep] = BACKENDS.map((backend) => openGraphics(backend, 80, 60));
      const expected = render(flat, () => draw(flat, 1e4));
      expect(inkBox(expected).count).to.be.above(200);
      expectSamePicture(
        render(deep, () => draw(deep, 1e6)),
        expected,
      );
    });
  }
});

for (const backend of BACKENDS) {
  describe(`a batch on ${backend}`, () => {
    afterEach(closeGraphics);

    for (const drawnBefore of [false, true]) {
      it(`skips a closed bitmap and an emptied canvas${drawnBefore ? ' that it has drawn' : ''}`, async () => {
        const g = openGraphics(backend, 60, 20);
        const images = [
          await createImageBitmap(filled(4, 4, 'red')),
          filled(4, 4, 'red'),
          filled(4, 4, 'lime'),
        ];
        const batch = new SpriteBatch();
        for (const [i, image] of images.entries()) batch.add({ image, x: 10 + 20 * i, y: 10, flash: 0.2 });
        if (drawnBefore) render(g, () => g.drawBatch(batch));
        images[0].close();
        images[1].width = 0;
        const pixels = render(g, () => g.drawBatch(batch), null);
        expect(inkBox(pixels, ([, , , alpha]) => alpha > 0)).to.include({ left: 48, count: 16 });
      });
    }
  });
}

describe("Canvas2D's copies at their bound", () => {
  afterEach(closeGraphics);

  /** How many copies a steady frame of `draw` makes, going by the tints applied. */
  function remade(g, draw) {
    for (let i = 0; i < 3; i++) frame(g, draw);
    const { prototype } = CanvasRenderingContext2D;
    const { fillRect } = prototype;
    let count = 0;
    prototype.fillRect = function (...args) {
      if (this.globalCompositeOperation === 'multiply') count++;
      fillRect.apply(this, args);
    };
    try {
      frame(g, draw);
    } finally {
      prototype.fillRect = fillRect;
    }
    return count;
  }

  for (const [layers, excess] of [
    [3, 0],
    [5, 1],
  ]) {
    it(`remake ${excess} of ${layers} tinted 1080p layers`, () => {
      const g = openGraphics('canvas2d', 20, 20);
      const images = Array.from({ length: layers }, () => filled(1920, 1080, 'white'));
      const draw = () =>
        images.map((image, i) => g.sprite({ image, x: 960 + 4 * i, y: 0, tint: 40 * i + 40 }));
      expect(remade(g, draw)).to.equal(excess);
      const pixels = pixelsOf(g.canvas);
      for (let i = 0; i < layers; i++) expectColor(pixels.at(4 * i + 1, 5), [0, 0, 40 * i + 40]);
    });
  }

  it('remake only the excess of 2,100 tints', () => {
    const g = openGraphics('canvas2d', 20, 20);
    const image = filled(2, 2, 'white');
    const draw = () => {
      for (let tint = 0; tint < 2100; tint++) g.sprite({ image, x: 5, y: 5, tint });
    };
    expect(remade(g, draw)).to.be.within(52, 60);
  });

  it("go with a shatter's pieces, however those end", () => {
    const g = openGraphics('canvas2d', 40, 40);
    const shatter = new Shatter({ capacity: 12 });
    const sprite = { image: filled(24, 24, 'red'), x: 20, y: 20 };
    for (const [end, left] of [
      [() => shatter.update(2), 0],
      [() => shatter.clear(), 0],
      [() => shatter.add(sprite, { pieces: 5 }), 7],
    ]) {
      shatter.add(sprite);
      shatter.update(0.1);
      frame(g, () => shatter.draw(g));
      expect(g.stats.textures).to.equal(12);
      end();
      expect(g.stats.textures).to.equal(left);
    }
  });
});

describe("WebGL's textures", () => {
  let g;
  beforeEach(() => {
    g = openGraphics('webgl', 8, 8);
  });
  afterEach(closeGraphics);

  it('stay few when each frame draws a fresh canvas', () => {
    for (let i = 0; i < 150; i++) frame(g, () => g.draw(filled(4, 4, 'red'), 4, 4));
    expect(g.stats.textures).to.be.at.most(34);
  });

  it('keep a long flip-book once it has come round again', () => {
    const pages = Array.from({ length: 50 }, () => filled(4, 4, 'red'));
    for (let i = 0; i < 150; i++) {
      frame(g, () => g.draw(pages[i % 50], 4, 4));
      if (i >= 100) expect(g.stats.uploadedBytes).to.equal(48);
    }
  });

  it('are bounded in bytes while idle', () => {
    // Only the sizes count here, and a software GPU would hold them all in memory.
    glOf(g).texImage2D = glOf(g).texSubImage2D = () => {};
    const images = Array.from({ length: 10 }, () => canvasOf(4096, 4096));
    for (const image of images) for (let i = 0; i < 2; i++) frame(g, () => g.draw(image, 4, 4));
    expect(g.stats.textures).to.equal(5);
  });

  it('go when a bitmap is closed', async () => {
    const bitmap = await createImageBitmap(filled(4, 4, 'red'));
    frame(g, () => g.draw(bitmap, 4, 4));
    bitmap.close();
    for (let i = 0; i < 70; i++) g.begin();
    expect(g.stats.textures).to.equal(0);
  });
});

describe('a WebGL context', () => {
  afterEach(closeGraphics);

  it('is given up in a task after dispose', async () => {
    const g = detached();
    g.dispose();
    expect(glOf(g).isContextLost()).to.equal(false);
    await later();
    expect(glOf(g).isContextLost()).to.equal(true);
  });

  it('lives while 20 others are made and disposed of', async () => {
    const live = openGraphics('webgl', 8, 8);
    const others = [];
    for (let i = 0; i < 20; i++) {
      others.push(detached());
      others[i].dispose();
      await later();
    }
    expect(others.filter((g) => !glOf(g).isContextLost())).to.have.length(0);
    expect(render(live, () => {}, 'red').at(4, 4)).to.eql([255, 0, 0, 255]);
  });

  it("is kept if it is in the page, in use again or the program's own", async () => {
    const own = canvasOf(8, 8);
    own.getContext('webgl2');
    const all = [openGraphics('webgl', 8, 8), detached(), detached(own)];
    for (const g of all) g.dispose();
    const again = detached(all[1].canvas);
    await later();
    expect(all.map((g) => glOf(g).isContextLost())).to.eql([false, false, false]);
    expect(render(again, () => {}, 'red').at(4, 4)).to.eql([255, 0, 0, 255]);
    again.dispose();
  });

  it('comes back for a new Graphics after it was given up', async () => {
    const first = detached();
    first.dispose();
    await later();
    expect(glOf(first).isContextLost()).to.equal(true);
    const g = detached(first.canvas);
    await new Promise((resolve) => g.canvas.addEventListener('webglcontextrestored', resolve));
    expect(render(g, () => g.rect(0, 0, 8, 8)).at(4, 4)).to.eql([255, 255, 255, 255]);
    g.dispose();
  });

  it('takes flat values from the first vertex where it can, but not in raw or after dispose', () => {
    const canvas = canvasOf(8, 8);
    const gl = canvas.getContext('webgl2');
    let convention = 'last';
    const seen = [];
    const extension = {
      FIRST_VERTEX_CONVENTION_WEBGL: 'first',
      LAST_VERTEX_CONVENTION_WEBGL: 'last',
      provokingVertexWEBGL(value) {
        convention = value;
      },
    };
    gl.getExtension = (name) => (name === 'WEBGL_provoking_vertex' ? extension : null);
    gl.drawElements = () => seen.push(convention);
    const g = detached(canvas);
    frame(g, () => {
      g.rect(0, 0, 4, 4);
      g.raw(() => seen.push(convention));
      g.rect(0, 0, 4, 4);
    });
    g.dispose();
    expect([...seen, convention]).to.eql(['first', 'last', 'first', 'last']);
  });
});
