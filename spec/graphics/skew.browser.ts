import { CanvasGraphics } from 'boing2d';
import { expect } from 'chai';
import { BACKENDS, closeGraphics, expectColor, inkBox, openGraphics, render } from '../support/pixels.js';

const HALF = Math.atan(0.5);

describe('Graphics.skew', () => {
  afterEach(closeGraphics);

  for (const backend of BACKENDS) {
    const square = (x, y) => {
      const g = openGraphics(backend, 80, 80);
      return render(g, () => {
        g.color = 0xffffff;
        g.translate(40, 40);
        g.skew(x, y);
        g.rect(-20, -20, 40, 40);
      });
    };

    it(`leans a square either way on ${backend}`, () => {
      const [across, down] = [square(HALF), square(0, HALF)];
      expectColor(across.at(65, 57), [255, 255, 255]);
      expectColor(across.at(55, 22), [0, 0, 0]);
      expectColor(down.at(57, 65), [255, 255, 255]);
      expectColor(down.at(22, 55), [0, 0, 0]);
    });

    it(`draws nothing after NaN on ${backend}`, () => {
      expect(inkBox(square(Number.NaN, 0)).count).to.equal(0);
    });
  }

  it("matches CSS's skew, in toWorld and on a borrowed context, until the pop", () => {
    const context = document.createElement('canvas').getContext('2d');
    const g = new CanvasGraphics(context);
    const wanted = new DOMMatrix('scale(2, 3) skew(0.3rad, -0.2rad)').transformPoint({ x: 5, y: 7 });
    g.push(0, 0, 0, 2, 3);
    g.skew(0.3, -0.2);
    for (const { x, y } of [g.toWorld(5, 7), context.getTransform().transformPoint({ x: 5, y: 7 })])
      expect(Math.hypot(x - wanted.x, y - wanted.y)).to.be.below(1e-4);
    g.pop();
    expect(context.getTransform().isIdentity).to.equal(true);
  });
});
