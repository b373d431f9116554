import { frameOf, placeholder, SpriteBatch } from 'boing2d';
import { expect } from 'chai';
import {
  BACKENDS,
  canvasOf,
  closeGraphics,
  countDifferent,
  expectColor,
  filled,
  inkBox,
  openGraphics,
  render,
} from '../support/pixels.js';

for (const backend of BACKENDS) {
  describe(`Graphics on ${backend}`, () => {
    let g;
    beforeEach(() => {
      g = openGraphics(backend, 120, 100);
    });
    afterEach(closeGraphics);

    const boxOf = (draw) => inkBox(render(g, draw));

    it('draws about the centre, or about ox and oy', () => {
      const image = filled(20, 10, 'white');
      expect(boxOf(() => g.draw(image, 50, 50))).to.include({ left: 40, top: 45, right: 60, bottom: 55 });
      expect(boxOf(() => g.draw(image, 50, 50, 0, 2, 2, 5, 0))).to.include({
        left: 40,
        top: 50,
        right: 80,
        bottom: 70,
      });
    });

    it('gives a scaled frame, and a part of one, their logical sizes', () => {
      const half = frameOf(filled(40, 20, 'white')).scaled(0.5);
      expect([half.width, half.height]).to.eql([20, 10]);
      expect(boxOf(() => g.draw(half, 50, 50))).to.include({ left: 40, top: 45, count: 200 });
      expect(boxOf(() => g.draw(frameOf(half, 10, 0, 10, 4), 50, 50))).to.include({
        left: 45,
        top: 48,
        count: 40,
      });
    });

    it('tints a white sprite red', () => {
      const pixels = render(g, () => g.sprite({ image: filled(20, 20, 'white'), x: 50, y: 50, tint: 'red' }));
      expect(pixels.at(50, 50)).to.eql([255, 0, 0, 255]);
    });

    it('applies tint, then flash, then alpha, also to translucent pixels', () => {
      const pixels = render(g, () => {
        g.tint = 0xff8000;
        g.flashColor = 0x0000ff;
        g.flash = 0.25;
        g.alpha = 0.8;
        g.draw(filled(20, 20, 'rgb(100 200 100 / 0.5)'), 50, 50);
      });
      expectColor(pixels.at(50, 50), [100 * 0.75 * 0.4, 100 * 0.75 * 0.4, 255 * 0.25 * 0.4]);
    });

    it('leaves no dark fringe round a white disc on transparent black', () => {
      const disc = canvasOf(16, 16, (context) => {
        context.fillStyle = 'white';
        context.arc(8, 8, 6, 0, 7);
        context.fill();
      });
      const pixels = render(g, () => g.draw(disc, 60, 50, 0.5, 5.3), 'white');
      expect(inkBox(pixels, ([r, g, b]) => Math.min(r, g, b) < 253).count).to.equal(0);
    });

    it('shows none of a touching frame, and crops none of its own', () => {
      const sheet = canvasOf(20, 10, (context) => {
        for (const [color, x, w] of [
          ['lime', 0, 20],
          ['red', 5, 10],
          ['blue', 5, 1],
          ['blue', 14, 1],
        ]) {
          context.fillStyle = color;
          context.fillRect(x, 0, w, 10);
        }
      });
      const red = frameOf(sheet, 5, 0, 10, 10);
      for (const scale of [1, 1.37, 8]) {
        const pixels = render(g, () => g.draw(red, 0.5, 0, 0, scale, scale, 0, 0));
        expect(inkBox(pixels, ([, green]) => green > 0).count, `green at ${scale}`).to.equal(0);
      }
      const large = render(g, () => g.draw(red, 0, 0, 0, 8, 8, 0, 0));
      expect(inkBox(large, ([, , blue]) => blue > 127)).to.include({ left: 0, right: 80, count: 2 * 8 * 80 });
    });

    it('lays tiles at fractions of a pixel with no seam', () => {
      const tile = filled(10, 10, 'white');
      const pixels = render(g, () => {
        for (let i = -1; i < 12; i++) g.draw(tile, 0.3 + i * 13.7, 50, 0, 1.37);
      });
      for (let x = 0; x < 120; x++) expectColor(pixels.at(x, 50), [255, 255, 255]);
    });

    it('lays tiles on whole pixels with no seam in any engine', () => {
      const tile = filled(10, 10, 'white');
      const pixels = render(g, () => {
        for (let i = 0; i < 10; i++) g.draw(tile, i * 14, 50, 0, 1.4);
      });
      for (let x = 0; x < 120; x++) expectColor(pixels.at(x, 50), [255, 255, 255]);
    });

    it('blends a translucent polyline once where it joins and crosses', () => {
      const pixels = render(g, () => {
        g.alpha = 0.5;
        g.polyline([10, 10, 100, 90, 100, 10, 10, 90, 12, 88, 14, 91], 12);
      });
      expectColor(pixels.at(55, 50), [128, 128, 128]);
      expect(inkBox(pixels, ([r]) => r > 130).count).to.equal(0);
    });

    it('saves state by push and resets it by begin', () => {
      const state = () => [g.color, g.tint, g.alpha, g.flash, g.flashColor, g.blend, g.font];
      const changed = {
        color: 'red',
        tint: 0x00ff00,
        alpha: 0.5,
        flash: 1,
        flashColor: '#00f',
        blend: 'add',
        font: '9px serif',
      };
      const defaults = state();
      g.begin();
      g.push();
      Object.assign(g, changed);
      expect(state()).to.eql(Object.values(changed));
      g.pop();
      expect(state()).to.eql(defaults);
      Object.assign(g, changed);
      g.begin();
      expect(state()).to.eql(defaults);
    });

    it('draws nothing for NaN or infinite numbers, and spoils nothing else', () => {
      const image = filled(20, 20, 'red');
      const good = () => g.rect(10, 10, 30, 30);
      const expected = render(g, good);
      for (const bad of [Number.NaN, Infinity, -Infinity]) {
        const pixels = render(g, () => {
          g.draw(image, bad, 50);
          g.draw(image, 50, 50, bad);
          g.draw(image, 50, 50, 0, 1, 1, bad);
          g.sprite({ image, x: 50, y: 50, sx: bad });
          g.drawBatch(new SpriteBatch().add({ image, x: 50, y: bad }));
          g.rect(50, 50, bad, 20);
          g.circle(50, 50, bad);
          g.strokeRect(50, 50, 20, 20, bad);
          g.line(50, 50, 90, 90, bad);
          g.polygon([50, 50, 90, 50, 90, bad]);
          g.print('x', 50, bad);
          g.push(bad, 0);
          g.rect(50, 50, 20, 20);
          g.pop();
          good();
        });
        expect(countDifferent(pixels, expected), String(bad)).to.equal(0);
      }
    });

    it('throws on unbalanced pushes, and starts the next frame clean', () => {
      expect(() => render(g, () => g.push(0, 0, 0, 3))).to.throw(RangeError, '1 more push than pop');
      expect(() => render(g, () => g.pop())).to.throw(RangeError, 'nothing is pushed');
      g.push(0, 0, 0, 3);
      g.rect(20, 20, 5, 5);
      expect(boxOf(() => g.rect(0, 0, 10, 10))).to.include({ right: 10, count: 100 });
    });

    it('names what is wrong with an argument', () => {
      expect(() => g.rect(0, 0, 1, 1)).to.throw(TypeError, 'call begin()');
      g.begin();
      expect(() => g.draw(undefined, 0, 0)).to.throw(TypeError, 'image is undefined');
      expect(() => g.draw('hero.png', 0, 0)).to.throw(TypeError, '"hero.png"');
      expect(() => g.sprite({ x: 0, y: 0 })).to.throw(TypeError, 'with an image');
      expect(() =>
        g.polygon([
          [0, 0],
          [1, 1],
          [2, 0],
          [3, 3],
        ]),
      ).to.throw(TypeError, 'flat list');
      expect(() => g.print(null, 0, 0)).to.throw(TypeError, 'text is null');
      expect(() => Object.assign(g, { color: 'blurple' })).to.throw(RangeError, 'Graphics.color');
      expect(() => Object.assign(g, { blend: 'lighter' })).to.throw(RangeError, 'normal, add');
      expect(() => Object.assign(g, { font: 'Arial' })).to.throw(RangeError, 'CSS font');
      expect(() => frameOf(filled(8, 8, 'red'), 4, 0, 8, 8)).to.throw(RangeError, 'w is 8');
      expect(() => placeholder(0, 5)).to.throw(RangeError, 'w is 0');
      g.dispose();
      expect(() => g.begin()).to.throw(TypeError, 'after dispose');
    });

    it('gives toWorld and toLocal in logical pixels', () => {
      g.begin();
      g.push(10, 10, 0, 2);
      expect(g.toWorld(15, 20)).to.eql({ x: 20, y: 30 });
      expect(g.toLocal(20, 30)).to.eql({ x: 15, y: 20 });
    });

    it('skips an image until it has loaded, in frames and in a static batch too', async () => {
      const image = new Image();
      const half = frameOf(image, 10, 0);
      const batch = new SpriteBatch().add({ image, x: 30, y: 80 });
      const draw = () => {
        g.draw(image, 30, 20);
        g.draw(half, 30, 50);
        g.drawBatch(batch);
      };
      expect(boxOf(draw).count).to.equal(0);
      image.src = filled(20, 10, 'white').toDataURL();
      await image.decode();
      expect(boxOf(draw)).to.include({ left: 20, right: 40, count: 500 });
      expect([half.width, half.height]).to.eql([10, 10]);
    });

    it('draws bitmaps, offscreen canvases and SVG alike', async () => {
      const source = filled(20, 20, 'rgb(200 100 0 / 0.5)');
      const offscreen = new OffscreenCanvas(20, 20);
      offscreen.getContext('2d').drawImage(source, 0, 0);
      const svg = new Image(5, 5);
      svg.src = `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"><rect width="20" height="20" fill="rgb(200,100,0)" opacity=".5"/></svg>`;
      await svg.decode();
      const expected = render(g, () => g.draw(source, 50, 50));
      for (const image of [await createImageBitmap(source, { premultiplyAlpha: 'none' }), offscreen, svg]) {
        expect(
          countDifferent(
            render(g, () => g.draw(image, 50, 50)),
            expected,
            2,
          ),
          String(image),
        ).to.equal(0);
      }
    });

    it('takes up a changed source on refresh, in mid-frame too, and frees it on release', () => {
      const image = filled(20, 20, 'white');
      const pixels = render(g, () => {
        g.tint = 0xffff00;
        g.draw(image, 20, 50);
        Object.assign(image.getContext('2d'), { fillStyle: 'lime' }).fillRect(0, 0, 20, 20);
        g.refresh(image);
        g.draw(image, 80, 50);
      });
      expectColor(pixels.at(20, 50), [255, 255, 0]);
      expectColor(pixels.at(80, 50), [0, 255, 0]);
      expect(g.stats.textures).to.be.above(0);
      g.release(image);
      expect(g.stats.textures).to.equal(0);
    });

    it('draws a batch by order and then by adding, as the sprites were when added', () => {
      const sprite = { image: placeholder(20, 20), x: 50, y: 50, tint: 0xff0000, order: 1 };
      const batch = new SpriteBatch().add(sprite);
      batch.add(Object.assign(sprite, { tint: 0x00ff00, x: 60 }));
      batch.add(Object.assign(sprite, { tint: 0x0000ff, x: 45, order: -1 }));
      batch.add(Object.assign(sprite, { hidden: true, order: 9 }));
      const pixels = render(g, () => g.drawBatch(batch));
      expect([37, 45, 55].map((x) => pixels.at(x, 50))).to.eql([
        [0, 0, 255, 255],
        [255, 0, 0, 255],
        [0, 255, 0, 255],
      ]);
      expect([batch.size, g.stats.sprites]).to.eql([3, 3]);
      expect(boxOf(() => g.drawBatch(batch.clear())).count).to.equal(0);
    });

    it('runs raw in order with the matrix in force, and restores state even if it throws', () => {
      const pixels = render(g, () => {
        g.rect(0, 0, 120, 100);
        g.translate(10, 20);
        const vandal = (context, matrix) => {
          expect([matrix.a, matrix.e, matrix.f]).to.eql([1, 10, 20]);
          if (backend === 'webgl') {
            context.enable(context.SCISSOR_TEST);
            context.scissor(10, 60, 20, 20);
            context.clearColor(1, 0, 0, 1);
            context.clear(context.COLOR_BUFFER_BIT);
            context.useProgram(null);
            context.viewport(0, 0, 1, 1);
          } else {
            context.fillStyle = 'red';
            context.fillRect(0, 0, 20, 20);
            context.rect(0, 0, 1, 1);
            context.clip();
          }
          throw new Error('from raw');
        };
        expect(() => g.raw(vandal)).to.throw('from raw');
        g.color = 'blue';
        g.rect(10, 0, 40, 20);
      });
      expect([5, 15, 25, 50].map((x) => pixels.at(x, 30).join())).to.eql([
        '255,255,255,255',
        '255,0,0,255',
        '0,0,255,255',
        '0,0,255,255',
      ]);
    });
  });
}
