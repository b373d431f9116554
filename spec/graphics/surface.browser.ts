import { createGraphics, WebGLGraphics } from 'boing2d';
import { expect } from 'chai';
import { driver, nextFrame } from '../support/driver.js';
import {
  BACKENDS,
  canvasOf,
  closeGraphics,
  inkBox,
  openGraphics,
  pixelsOf,
  render,
} from '../support/pixels.js';

const square = (g) => render(g, () => g.rect(10, 10, 20, 20));
const pixelSize = (g) => [square(g).width, g.canvas.height];

async function expectDrawingInWorker(backend) {
  const program = `importScripts('${location.origin}/boing.min.js');
    const g = Boing.createGraphics(new OffscreenCanvas(100, 50), { backend: '${backend}' });
    g.resize(200, 100, 2);
    g.begin('navy');
    g.rect(0, 0, 10, 10);
    g.sprite({ image: paint(), x: 20, y: 5, tint: 'white', flash: 1 });
    g.print('Hi', 50, 10);
    g.end();
    postMessage(g.canvas.transferToImageBitmap());
    function paint() {
      const canvas = new OffscreenCanvas(10, 10);
      canvas.getContext('2d').fillRect(0, 0, 10, 10);
      return canvas;
    }`;
  const worker = new Worker(URL.createObjectURL(new Blob([program])));
  const { data } = await new Promise((onmessage, onerror) => Object.assign(worker, { onmessage, onerror }));
  worker.terminate();
  const pixels = pixelsOf(data);
  expect([pixels.width, pixels.height]).to.eql([400, 200]);
  expect([39, 41, 80].map((x) => pixels.at(x, 20)[0])).to.eql([255, 0, 255]);
  expect(inkBox(pixels, ([r]) => r > 127).right).to.be.within(230, 280);
}

for (const backend of BACKENDS) {
  describe(`an owned canvas on ${backend}`, () => {
    afterEach(async () => {
      closeGraphics();
      await driver.pixelRatio(1);
    });

    for (const later of [1.5, 3]) {
      it(`stays sharp at pixel ratio 2 and then ${later}, with the same coordinates`, async () => {
        const g = openGraphics(backend, 200, 100);
        for (const ratio of [2, later]) {
          await driver.pixelRatio(ratio);
          for (let i = 0; i < 3; i++) await nextFrame(square(g));
          expect(pixelSize(g)).to.eql([200 * ratio, 100 * ratio]);
          expect([g.width, g.height, g.canvas.clientWidth, g.canvas.clientHeight]).to.eql([
            200, 100, 200, 100,
          ]);
          expect(inkBox(square(g), ([r]) => r > 0)).to.include({
            left: 10 * ratio,
            count: (20 * ratio) ** 2,
          });
        }
      });
    }

    it('follows its CSS size inside border and padding, and keeps its shape', () => {
      const g = openGraphics(backend, 200, 100);
      g.canvas.style.width = '400px';
      expect(pixelSize(g)).to.eql([400, 200]);
      expect(inkBox(square(g))).to.include({ left: 20, right: 60 });
      g.canvas.style.cssText += 'box-sizing: border-box; height: 300px; padding: 10px; border: 5px solid';
      expect(pixelSize(g)).to.eql([370, 270]);
      g.canvas.style.cssText += 'width: 430px; object-fit: contain';
      expect(pixelSize(g)).to.eql([400, 200]);
      g.canvas.style.display = 'none';
      expect(pixelSize(g)).to.eql([400, 200]);
    });

    it('has the pixels that it covers when it lies at a fraction of one', async () => {
      const g = openGraphics(backend, 200, 100);
      for (const [place, width, pixels] of [
        [0.25, 100.375, 101],
        [0, 100.375, 100],
        [0.625, 100.625, 100],
      ]) {
        const size = `${width}px`;
        const offset = `${place}px`;
        Object.assign(g.canvas.style, {
          position: 'absolute',
          left: offset,
          top: offset,
          width: size,
          height: size,
        });
        for (let i = 0; i < 3; i++) await nextFrame();
        expect(pixelSize(g), `at ${place}`).to.eql([pixels, pixels]);
      }
    });

    it('takes a logical size from its options and from setSize', () => {
      const g = openGraphics(backend, 300, 150, { width: 64, height: 48 });
      expect(pixelSize(g)).to.eql([64, 48]);
      g.setSize(100, 100);
      expect([...pixelSize(g), g.width]).to.eql([100, 100, 100]);
    });

    it('is cleared to transparent when begin has no colour', () => {
      const g = openGraphics(backend);
      square(g);
      expect(
        inkBox(
          render(g, () => {}, null),
          ([, , , alpha]) => alpha > 0,
        ).count,
      ).to.equal(0);
    });

    it('is left as it was found by dispose', async () => {
      await driver.pixelRatio(2);
      const g = openGraphics(backend, 200, 100, { pixelArt: true });
      square(g);
      g.dispose();
      expect([g.canvas.width, g.canvas.height, g.canvas.style.cssText]).to.eql([200, 100, '']);
    });

    it('works as an OffscreenCanvas in a worker', () => expectDrawingInWorker(backend));
  });
}

describe("createGraphics with 'auto'", () => {
  afterEach(closeGraphics);

  it('picks WebGL where it works', () => {
    expect(openGraphics('auto').backend).to.equal('webgl');
  });

  it('picks what works in a worker', () => expectDrawingInWorker('auto'));

  it('picks Canvas2D for a canvas that has a 2D context, which WebGLGraphics refuses', () => {
    const canvas = canvasOf(10, 10, () => {});
    expect(createGraphics(canvas).backend).to.equal('canvas2d');
    expect(() => new WebGLGraphics(canvas)).to.throw(TypeError, "backend: 'canvas2d'");
  });

  for (const [fault, owner, method, broken] of [
    [
      'there is no WebGL2',
      'HTMLCanvasElement',
      'getContext',
      (real) =>
        function (kind, ...rest) {
          return kind === 'webgl2' ? null : real.call(this, kind, ...rest);
        },
    ],
    ['the shaders do not link', 'WebGL2RenderingContext', 'linkProgram', () => () => {}],
  ]) {
    it(`falls back to Canvas2D when ${fault}`, () => {
      const { prototype } = globalThis[owner];
      const real = prototype[method];
      prototype[method] = broken(real);
      try {
        const g = openGraphics('auto');
        expect([g.backend, inkBox(square(g)).count]).to.eql(['canvas2d', 400]);
      } finally {
        prototype[method] = real;
      }
    });
  }

  it('rejects what is not a canvas, a size or a back end', () => {
    expect(() => createGraphics(null)).to.throw(TypeError, 'canvas is null');
    expect(() => createGraphics(canvasOf(9, 9), { width: -1 })).to.throw(RangeError, 'width is -1');
    expect(() => createGraphics(canvasOf(9, 9), { backend: 'webgpu' })).to.throw(RangeError, '"webgpu"');
  });
});
