import { placeholder, StatsOverlay } from 'boing2d';
import { expect } from 'chai';
import { BACKENDS, closeGraphics, inkBox, openGraphics, render } from '../support/pixels.js';

describe('StatsOverlay', () => {
  afterEach(closeGraphics);

  for (const backend of BACKENDS) {
    it(`shows the frame rate and the last whole frame's counts on ${backend}`, () => {
      const g = openGraphics(backend);
      const overlay = new StatsOverlay();
      const printed = [];
      const print = g.print.bind(g);
      g.print = (text, ...rest) => printed.push(text) && print(text, ...rest);
      const frame = () => {
        for (let i = 0; i < 1200; i++) g.draw(placeholder(1, 1), -5, -5);
        overlay.draw(g);
        expect(g.color).to.equal(0xffffff);
      };
      render(g, frame);
      const { drawCalls } = g.stats;
      for (let i = 0; i < 16; i++) overlay.update(1 / 30);
      const ink = inkBox(render(g, frame));
      expect(printed.at(-1).trim().split(/\s+/).slice(0, 3)).to.eql([
        '30',
        drawCalls.toLocaleString('en'),
        '1,200',
      ]);
      expect(ink.count).to.be.above(300);
      expect(ink.right).to.be.below(200);
    });
  }
});
