import { CanvasGraphics, Juice } from 'boing2d';
import { expect } from 'chai';
import { allowance } from '../support/engines/allowances.js';
import {
  BACKENDS,
  canvasOf,
  closeGraphics,
  countDifferent,
  expectColor,
  filled,
  inkBox,
  openGraphics,
  pixelsOf,
  render,
} from '../support/pixels.js';

const LIME = [0, 255, 0];

function gradient(context) {
  const style = context.createLinearGradient(20, 0, 80, 0);
  style.addColorStop(0, 'red');
  style.addColorStop(1, 'rgb(200 0 100 / 0.6)');
  return style;
}

const disc = () =>
  canvasOf(20, 20, (context) => {
    context.fillStyle = 'red';
    context.arc(10, 10, 9, 0, 7);
    context.fill();
  });

/** Ways to draw. Each is tried with every kind of style, and the path is made before the push. */
const DRAWINGS = {
  fills(context) {
    context.fill();
    context.fillRect(5, 5, 20, 10);
    context.fill(new Path2D('M70 5h20v20z'), 'evenodd');
  },
  strokes(context) {
    context.setLineDash([20, 4]);
    context.stroke();
    context.strokeRect(5, 5, 80, 70);
  },
  text(context) {
    context.fillText('A🍋', 50, 35);
    context.strokeText('wide', 50, 70, 60);
  },
  images(context) {
    context.drawImage(disc(), 5, 5);
    context.drawImage(disc(), 30, 5, 40, 30);
    context.drawImage(disc(), 0, 0, 10, 20, 80, 80, -30, -40);
  },
};
const STYLES = {
  solid: () => 'oklch(0.5 0.2 20)',
  translucent: () => 'rgb(255 0 0 / 0.5)',
  gradient,
  pattern: (context) => context.createPattern(disc(), 'repeat'),
};

/** Draws on a navy or transparent canvas, through `juice.push` with a flash of `amount`. */
function paint(drawing, styleOf, opaque, amount) {
  const context = canvasOf(200, 200).getContext('2d', { alpha: !opaque });
  const juice = new Juice(context);
  if (opaque) context.drawImage(filled(200, 200, 'navy'), 0, 0);
  context.setTransform(1.8, 0.1, -0.1, 1.8, 20, 10);
  context.rect(0, 0, 88, 100);
  context.clip();
  context.beginPath();
  context.arc(50, 45, 20, 0, 7);
  const style = styleOf(context);
  Object.assign(context, {
    fillStyle: style,
    strokeStyle: style,
    lineWidth: 5,
    font: 'bold 30px sans-serif',
    textAlign: 'center',
  });
  const before = context.fillStyle;
  juice.intensity = amount;
  juice.flash('thing', { color: 'lime' }).push('thing', 50, 50);
  drawing(context);
  juice.pop();
  expect(context.fillStyle).to.equal(before);
  expect(Object.getPrototypeOf(context)).to.equal(CanvasRenderingContext2D.prototype);
  return pixelsOf(context.canvas);
}

describe('the silhouette flash', () => {
  afterEach(closeGraphics);

  for (const [name, drawing] of Object.entries(DRAWINGS)) {
    for (const opaque of [false, true]) {
      it(`covers ${name} and nothing else, on ${opaque ? 'an opaque' : 'a transparent'} context`, () => {
        const { inside = 6, outside = 0 } = allowance('resampling');
        for (const [styleName, styleOf] of Object.entries(STYLES)) {
          const plain = paint(drawing, styleOf, false, 0);
          expect(inkBox(plain, ([, , , alpha]) => alpha > 100).count).to.be.above(800);
          for (const amount of [1, 0.5]) {
            const expected = canvasOf(200, 200, (context) => {
              context.putImageData(new ImageData(plain.data, 200), 0, 0);
              Object.assign(context, { globalCompositeOperation: 'source-atop', globalAlpha: amount });
              context.drawImage(filled(200, 200, 'lime'), 0, 0);
              Object.assign(context, { globalCompositeOperation: 'destination-over', globalAlpha: +opaque });
              context.drawImage(filled(200, 200, 'navy'), 0, 0);
            });
            const actual = paint(drawing, styleOf, opaque, amount);
            const untouched = (_, i) => plain.data[i | 3] === 0;
            const label = `${styleName} at ${amount}`;
            expect(
              countDifferent(premultiply(actual), premultiply(pixelsOf(expected)), inside),
              label,
            ).to.be.below(name === 'text' ? 400 : 1);
            expect(
              countDifferent(
                keep(actual, untouched),
                keep(pixelsOf(expected), untouched),
                name === 'text' ? 24 : outside,
              ),
              label,
            ).to.equal(0);
          }
        }
      });
    }
  }

  for (const textAlign of ['left', 'center', 'right']) {
    it(`covers all of a line that runs both ways, aligned ${textAlign}`, () => {
      const [plain, flashed] = [0, 1].map((intensity) => {
        const context = canvasOf(800, 100).getContext('2d');
        const juice = Object.assign(new Juice(context), { intensity });
        Object.assign(context, { font: '48px sans-serif', direction: 'rtl', textAlign });
        juice.flash('line').push('line', 0, 0);
        context.fillText('שלום, עולם 42', 400, 60);
        juice.pop();
        return inkBox(pixelsOf(context.canvas), ([, , , alpha]) => alpha > 127);
      });
      expect(plain.right - plain.left).to.be.above(200);
      for (const side of ['left', 'right']) expect(flashed[side]).to.be.closeTo(plain[side], 1);
    });
  }

  for (const kind of [...BACKENDS, 'a borrowed context']) {
    it(`works through Graphics on ${kind}, and keeps the state set inside`, () => {
      const g = BACKENDS.includes(kind)
        ? openGraphics(kind)
        : new CanvasGraphics(canvasOf(320, 240).getContext('2d'));
      const juice = new Juice(g).flash(1, { color: 'lime' });
      const pixels = render(g, () => {
        juice.push(1, 0, 0);
        g.color = 'red';
        g.rect(0, 0, 20, 20);
        g.strokeCircle(50, 50, 20, 6);
        g.draw(disc(), 100, 20);
        g.print('H🍋', 20, 100, 0, 4);
        juice.pop();
        g.rect(300, 0, 20, 20);
      });
      for (const [x, y] of [
        [10, 10],
        [70, 50],
        [100, 20],
      ])
        expectColor(pixels.at(x, y), LIME);
      expect(inkBox(pixels, ([, green]) => green > 200).count).to.be.above(3000);
      expect(inkBox(pixels, ([red, , blue]) => red + blue > 4)).to.include({ left: 300, count: 400 });
    });
  }

  for (const next of ['update', 'begin', 'end']) {
    it(`is undone by ${next} after a host throws between push and pop`, () => {
      const context = canvasOf(100, 100).getContext('2d');
      const juice = new Juice(context).boing('thing').spin('thing').flash('thing');
      context.scale(2, 2);
      juice.begin();
      juice.push('thing', 20, 20);
      juice[next](1 / 60);
      expect(Object.getPrototypeOf(context)).to.equal(CanvasRenderingContext2D.prototype);
      expect(context.getTransform().toString()).to.equal('matrix(2, 0, 0, 2, 0, 0)');
      context.fillRect(0, 0, 5, 5);
      expect(inkBox(pixelsOf(context.canvas), (pixel) => pixel.join() === '0,0,0,255').count).to.equal(100);
    });
  }

  for (const backend of BACKENDS) {
    it(`leaves the next frame whole after a throw on ${backend}`, () => {
      const g = openGraphics(backend);
      const juice = new Juice(g).boing('thing').spin('thing').flash('thing');
      g.begin();
      g.translate(30, 30);
      juice.begin();
      juice.push('thing', 20, 20);
      const pixels = render(g, () => {
        g.translate(10, 10);
        juice.begin();
        g.color = 'red';
        g.rect(0, 0, 10, 10);
        juice.end();
      });
      expect(inkBox(pixels, (pixel) => pixel.join() === '255,0,0,255')).to.include({ left: 10, count: 100 });
    });
  }
});

function premultiply(pixels) {
  return {
    ...pixels,
    data: pixels.data.map((value, i) => (i % 4 === 3 ? value : (value * pixels.data[i | 3]) / 255)),
  };
}

function keep(pixels, test) {
  return {
    ...premultiply(pixels),
    data: premultiply(pixels).data.map((value, i) => (test(value, i) ? value : 0)),
  };
}
