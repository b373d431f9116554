import { frameOf, loadAtlas, nineSlice } from 'boing2d';
import { expect } from 'chai';
import {
  BACKENDS,
  canvasOf,
  closeGraphics,
  countDifferent,
  inkBox,
  openGraphics,
  render,
} from '../support/pixels.js';

/** 12 by 10: a red border of 2 left, 3 right, 4 top and 1 bottom, round a green middle. */
const INSETS = { left: 2, right: 3, top: 4, bottom: 1 };
const panel = () =>
  canvasOf(12, 10, (context) => {
    context.fillStyle = '#f00';
    context.fillRect(0, 0, 12, 10);
    context.fillStyle = '#0f0';
    context.fillRect(2, 4, 7, 5);
  });
const middleOf = (pixels) => inkBox(pixels, ([, green]) => green > 127);

for (const backend of BACKENDS) {
  describe(`nineSlice on ${backend}`, () => {
    afterEach(closeGraphics);
    const draw = (...rest) => render(openGraphics(backend, 100, 100), (g) => nineSlice(g, ...rest));

    it('keeps the borders and stretches the middle', () => {
      const pixels = draw(panel(), 10, 20, 80, 50, INSETS);
      expect(inkBox(pixels)).to.eql({ left: 10, top: 20, right: 90, bottom: 70, count: 4000 });
      expect(middleOf(pixels)).to.include({ left: 12, top: 24, right: 87, bottom: 69 });
      const doubled = draw(frameOf(panel()).scaled(2), 10, 20, 80, 50, {
        left: 4,
        right: 6,
        top: 8,
        bottom: 2,
      });
      expect(middleOf(doubled)).to.include({ left: 14, top: 28, right: 84, bottom: 68 });
    });

    it("takes a sheet's borders, for a frame that is trimmed, turned and scaled", async () => {
      const turned = canvasOf(10, 12, (context) => {
        context.setTransform(0, -1, 1, 0, 0, 12);
        context.drawImage(panel(), 0, 0);
      });
      const sheet =
        'a.png\nsize: 10,12\npanel\nbounds: 0,0,12,10\noffsets: 1,1,14,12\nrotate: 90\nsplit: 3,4,5,2\n';
      const atlas = await loadAtlas('a.atlas', { text: sheet, images: turned });
      const plain = draw(panel(), 10, 20, 80, 50, INSETS);
      expect(countDifferent(draw(atlas.get('panel'), 9, 19, 82, 52), plain)).to.equal(0);
      expect(middleOf(draw(atlas.get('panel').scaled(2), 0, 0, 90, 90))).to.include({
        left: 6,
        top: 10,
        right: 82,
        bottom: 86,
      });
    });

    const borders = { left: 3, right: 4, top: 5, bottom: 2 };
    for (const [key, value] of Object.entries({
      borders,
      ninePatch: borders,
      scale9Borders: { x: 3, y: 5, w: 7, h: 5 },
    })) {
      it(`takes the ${key} of a JSON frame that is trimmed, turned and packed at twice its size`, async () => {
        const images = canvasOf(10, 12, (context) => {
          context.setTransform(0, 1, -1, 0, 10, 0);
          context.drawImage(panel(), 0, 0);
        });
        const entry = {
          frame: { x: 0, y: 0, w: 12, h: 10 },
          rotated: true,
          spriteSourceSize: { x: 1, y: 1, w: 12, h: 10 },
          sourceSize: { w: 14, h: 12 },
          [key]: value,
        };
        const text = JSON.stringify({ frames: { panel: entry }, meta: { scale: '2' } });
        const frame = (await loadAtlas('a.json', { text, images })).get('panel').scaled(2);
        expect(countDifferent(draw(frame, 9, 19, 82, 52), draw(panel(), 10, 20, 80, 50, INSETS))).to.equal(0);
      });
    }

    it('shows no seam at any size, and shrinks its corners in a small box', () => {
      const g = openGraphics(backend, 100, 100);
      const image = panel();
      for (const size of [4, 5, 5.3, 5.9, 6.4, 33.37]) {
        const pixels = render(g, () => {
          g.scale(1.7);
          nineSlice(g, image, 3.3, 4.6, size, size * 1.01, INSETS);
        });
        const { left, top, right, bottom } = inkBox(pixels);
        expect(right - left).to.be.closeTo(size * 1.7, 1);
        expect(inkBox(pixels, ([r, green]) => r + green > 250).count, `${size}`).to.equal(
          (right - left) * (bottom - top),
        );
      }
    });

    it('refuses borders that leave no middle, and draws nothing at NaN', () => {
      expect(() => draw(panel(), 0, 0, 50, 50, 6)).to.throw(RangeError, /leave a middle in a frame of 12×10/);
      expect(inkBox(draw(panel(), 0, 0, Number.NaN, 50)).count).to.equal(0);
    });
  });
}
