import { expect } from 'chai';
import { driver } from '../support/driver.js';
import { allowance } from '../support/engines/allowances.js';
import {
  BACKENDS,
  canvasOf,
  closeGraphics,
  countDifferent,
  expectSamePicture,
  filled,
  openGraphics,
  pixelsOf,
  render,
} from '../support/pixels.js';
import { scenes } from './scenes.js';

const ALLOWED = {
  fonts: 'glyph weight',
  'turned and scaled text': 'glyph weight',
  'a batch under state': 'faint layers',
};

describe('one picture on both back ends', () => {
  afterEach(closeGraphics);

  for (const [name, scene] of Object.entries(scenes)) {
    it(name, async () => {
      const { draw = scene, clear = 0x1c1a2e, options } = scene;
      const both = BACKENDS.map((backend) => openGraphics(backend, 320, 240, options));
      const [flat, gl] = both.map((g) => render(g, draw, clear));
      const pair = canvasOf(644, 240, (context) => {
        for (const [i, g] of both.entries()) context.drawImage(g.canvas, 324 * i, 0);
      });
      await driver.save(`parity-${name.replaceAll(' ', '-')}`, pair);
      const background = pixelsOf(filled(320, 240, `rgb(${flat.at(0, 0).slice(0, 3)}, ${flat.at(0, 0)[3]})`));
      expect(countDifferent(flat, background), 'pixels drawn').to.be.above(1000);
      expectSamePicture(flat, gl, allowance(ALLOWED[name]));
    });
  }

  it('would notice a shift of one pixel, a missing hairline or a slightly wrong colour', () => {
    const g = openGraphics('canvas2d');
    const picture = (x, color, hairline) =>
      render(g, () => {
        g.color = color;
        g.circle(x, 100, 50);
        if (hairline) g.line(10, 200, 20, 205, 1);
      });
    const right = picture(100, 0xf0f0f0, true);
    for (const wrong of [
      picture(101, 0xf0f0f0, true),
      picture(100, 0xf0f0f0, false),
      picture(100, 0xf0f0f6, true),
    ]) {
      expect(() => expectSamePicture(right, wrong)).to.throw();
    }
  });
});
