import { filtered, glow, outline, shadow } from 'boing2d';
import { expect } from 'chai';
import { expectSame, KINDS, open } from '../layers/rig.js';
import { closeGraphics, expectColor, filled, inkBox, render } from '../support/pixels.js';

const BACKINGS = {
  outline: outline({ color: '#000' }),
  'wide outline': outline({ color: '#000', width: 4.5 }),
  shadow: shadow({ amount: 1 }),
  'soft shadow': shadow({ amount: 1, blur: 6 }),
  glow: glow({ color: '#000', radius: 8 }),
};

for (const kind of KINDS) {
  describe(`what is put behind translucent content on ${kind}`, () => {
    let g;
    const through = (filter, draw, ground = 0xffffff) => render(g, () => filtered(g, [filter], draw), ground);
    const redSprite = (alpha) => () => g.sprite({ image: filled(32, 32, 'red'), x: 40, y: 30, alpha });
    beforeEach(() => {
      g = open(kind);
    });
    afterEach(closeGraphics);

    it('leaves a red sprite at alpha 0.1 pale pink, with a faint line', () => {
      const pixels = through(BACKINGS.outline, redSprite(0.1));
      expectColor(pixels.at(40, 30), [255, 230, 230]);
      expectColor(pixels.at(23, 30), [230, 230, 230]);
      expectColor(pixels.at(22, 30), [255, 255, 255]);
    });

    for (const [name, filter] of Object.entries(BACKINGS)) {
      it(`fades a sprite and its ${name} as one picture`, () => {
        const opaque = through(filter, redSprite(1));
        for (const alpha of [0.1, 0.5, 0.9]) {
          const data = opaque.data.map((level) => 255 + (level - 255) * alpha);
          // Canvas2D rounds each of a blur's 18 steps.
          const tolerance = 'radius' in filter || filter.blur ? 12 : 2;
          expectSame(through(filter, redSprite(alpha)), { ...opaque, data }, tolerance);
        }
      });
    }

    it('keeps the strongest glow out of a fading sprite', () => {
      const pixels = through(glow({ color: '#000', strength: 16 }), redSprite(0.5));
      expectColor(pixels.at(40, 30), [255, 127, 127]);
    });

    it('outlines an opaque thing in full beside a fading one', () => {
      const pixels = through(BACKINGS.outline, () => {
        g.rect(4, 20, 10, 20);
        redSprite(0.1)();
      });
      expectColor(pixels.at(14, 30), [0, 0, 0]);
      expectColor(pixels.at(23, 30), [230, 230, 230]);
    });

    it('leaves no dark ring between a soft edge and its glow or outline', () => {
      const isNearEdge = (x, y) => Math.hypot(x + 0.5 - 40, y + 0.5 - 30) < 20.8;
      for (const filter of [glow({ color: 'white', strength: 4, radius: 8 }), outline({ width: 2 })]) {
        const pixels = through(filter, () => g.circle(40, 30, 20.3), 0);
        const at = (x, y) => (isNearEdge(x, y) ? pixels.at(x, y) : [255]);
        expect(inkBox({ ...pixels, at }, ([red]) => red < 245).count).to.equal(0);
      }
    });
  });
}
