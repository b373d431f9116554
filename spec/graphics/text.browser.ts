import { expect } from 'chai';
import {
  BACKENDS,
  canvasOf,
  closeGraphics,
  countDifferent,
  expectSamePicture,
  inkBox,
  openGraphics,
  pixelsOf,
  render,
} from '../support/pixels.js';

/** The share of inked pixels that are neither ink nor paper. */
function blur(pixels) {
  return inkBox(pixels, ([r]) => r > 25 && r < 230).count / inkBox(pixels).count;
}

/** A web font made of whichever common monospaced face is installed. */
const monospaced = (name) =>
  new FontFace(
    name,
    ['DejaVu Sans Mono', 'Liberation Mono', 'Courier New'].map((face) => `local("${face}")`).join(),
  );

for (const backend of BACKENDS) {
  describe(`text on ${backend}`, () => {
    let g;
    beforeEach(() => {
      g = openGraphics(backend, 400, 200);
    });
    afterEach(closeGraphics);

    it('prints from the top-left, inside what it measures', () => {
      const text = 'Wide line\ngy';
      const ink = inkBox(render(g, () => g.print(text, 30, 40, 0, 2)));
      const { width, height } = g.measure(text);
      expect(height).to.equal(2 * g.measure('x').height);
      expect(ink.left).to.be.within(30, 34);
      expect(ink.right).to.be.within(26 + 2 * width, 31 + 2 * width);
      expect(ink.top).to.be.within(40, 54);
      expect(ink.bottom).to.be.within(32 + 2 * height, 41 + 2 * height);
    });

    it('centres', () => {
      const ink = inkBox(render(g, () => g.printCentered('HOH', 200, 100, 0, 3)));
      expect((ink.left + ink.right) / 2).to.be.closeTo(200, 1.5);
      expect((ink.top + ink.bottom) / 2).to.be.closeTo(100, 4);
    });

    it('is about as sharp as fillText at any scale', () => {
      for (const scale of [1, 1.37, 2.9, 5]) {
        const native = canvasOf(400, 200, (context) => {
          context.fillRect(0, 0, 400, 200);
          context.scale(scale, scale);
          Object.assign(context, {
            font: '24px sans-serif',
            fillStyle: 'white',
            textRendering: 'geometricPrecision',
          });
          context.fillText('Boing', 2, 25);
        });
        const pixels = render(g, () => {
          g.font = '24px sans-serif';
          g.print('Boing', 10, 10, 0, scale);
        });
        expect(blur(pixels) / blur(pixelsOf(native)), `at ${scale}`).to.be.below(1.5);
      }
    });

    it('keeps a line whole that is wider than a texture page', () => {
      const draw = (each) => each.print('0123456789'.repeat(30), -1900, 60, 0, 2);
      const pixels = render(g, draw);
      expect(inkBox(pixels).count).to.be.above(1000);
      expectSamePicture(pixels, render(openGraphics('canvas2d', 400, 200), draw));
    });

    it('leaves the colours of emoji alone, but flashes them', () => {
      const lemon = (state) => render(g, () => Object.assign(g, state).print('🍋', 20, 20, 0, 4));
      expect(countDifferent(lemon({ color: 'blue' }), lemon({ color: 'white' }), 2)).to.equal(0);
      const flashed = lemon({ flash: 1, flashColor: 'blue' });
      expect(inkBox(flashed).count).to.be.above(1000);
      expect(inkBox(flashed, ([r, green]) => r + green > 4).count).to.equal(0);
    });

    for (const [way, arrive] of Object.entries({
      'is added after it has loaded': async (face) => document.fonts.add(await face.load()),
      'loads after it was added': (face) => {
        document.fonts.add(face);
        return face.load();
      },
    })) {
      it(`takes up a web font that ${way}`, async () => {
        const name = `Late ${backend} ${way}`;
        const frame = (font) => {
          let width;
          const pixels = render(g, () => {
            g.font = `30px ${font}`;
            g.print('iiii mmmm iiii', 10, 10);
            ({ width } = g.measure('iiii mmmm iiii'));
          });
          return { width, right: inkBox(pixels).right };
        };
        const before = frame(`"${name}", serif`);
        await arrive(monospaced(name));
        const after = frame(`"${name}", serif`);
        expect(after.width).to.be.above(before.width + 20);
        expect(after).to.eql(frame(`"${name}"`));
      });
    }
  });
}
