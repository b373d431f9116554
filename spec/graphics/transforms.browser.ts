import { pop, push, spriteBox } from 'boing2d';
import { expect } from 'chai';
import cases from '../reference/transforms.json' with { type: 'json' };
import {
  BACKENDS,
  canvasOf,
  closeGraphics,
  expectColor,
  inkBox,
  openGraphics,
  pixelsOf,
  render,
} from '../support/pixels.js';

const CORNER_COLORS = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [255, 255, 0],
];

/** 48 by 32, with a colour for each corner, clockwise from the top-left. */
const quarters = () =>
  canvasOf(48, 32, (context) => {
    for (const [i, color] of CORNER_COLORS.entries()) {
      context.fillStyle = `rgb(${color})`;
      context.fillRect(i === 1 || i === 2 ? 24 : 0, i > 1 ? 16 : 0, 24, 16);
    }
  });

/** The picture is drawn 200 pixels in, so that no case leaves the canvas. */
function expectCorners(pixels, corners) {
  const centre = [0, 1].map((axis) => (corners[0][axis] + corners[2][axis]) / 2);
  for (const [i, corner] of corners.entries()) {
    const along = (t) =>
      pixels.at(...centre.map((middle, axis) => 200 + middle + (corner[axis] - middle) * t));
    expectColor(along(0.82), CORNER_COLORS[i]);
    expectColor(along(1.15), [0, 0, 0]);
  }
}

describe('the reference transforms, by pixels', () => {
  afterEach(closeGraphics);

  for (const backend of BACKENDS) {
    it(`hold on ${backend}`, () => {
      const g = openGraphics(backend, 720, 640);
      for (const { pushes, draw, corners } of cases) {
        const pixels = render(g, () => {
          g.translate(200, 200);
          for (const args of pushes) g.push(...args);
          g.draw(quarters(), ...draw);
          for (const _ of pushes) g.pop();
        });
        expectCorners(pixels, corners);
      }
    });
  }

  it('hold for the free push and pop', () => {
    for (const { pushes, draw, corners } of cases) {
      const [x, y, r, sx, sy] = draw;
      const canvas = canvasOf(720, 640, (context) => {
        context.translate(200, 200);
        for (const args of pushes) push(context, ...args);
        context.translate(x, y);
        context.rotate(r);
        context.scale(sx, sy);
        context.drawImage(quarters(), -24, -16);
        for (const _ of pushes) pop(context);
        expect(context.getTransform().e).to.equal(200);
      });
      expectCorners(pixelsOf(canvas), corners);
    }
  });

  it('agree with spriteBox', () => {
    const sprite = { image: quarters(), x: 150, y: 110, r: 0.6, sx: 2, sy: -1.5, anchorX: 0.2, flipX: true };
    const ink = inkBox(render(openGraphics('canvas2d'), (g) => g.sprite(sprite)));
    for (const [side, value] of Object.entries(spriteBox(sprite)))
      expect(ink[side], side).to.be.closeTo(value, 1.5);
  });
});
