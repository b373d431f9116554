import * as boing from 'boing2d';
import { expect } from 'chai';
import { expectSame, open } from '../layers/rig.js';
import {
  BACKENDS,
  canvasOf,
  closeGraphics,
  expectColor,
  filled,
  inkBox,
  pixelsOf,
  render,
} from '../support/pixels.js';

const { bloom, boxAt, filtered, glow, outline, shadow } = boing;
const [WIDTH, HEIGHT] = [80, 60];
/** How much more a large view shows on each side. */
const BORDER = 32;
/** The centres of things of 12 pixels that lie just beyond each side. */
const PLACES = [
  [-7, 30],
  [WIDTH + 7, 30],
  [40, -7],
  [40, HEIGHT + 7],
];
const isLit = ([red]) => red > 16;

/** Each draws a thing of 12 pixels about a point. */
const THINGS = {
  sprite: (g, x, y) => g.draw(filled(12, 12, 'white'), x, y),
  polygon: (g, x, y) => g.polygon([x - 6, y - 6, x + 6, y - 6, x + 6, y + 6, x - 6, y + 6]),
  particles(g, x, y) {
    const particles = new boing.Particles({ seed: 1, capacity: 5000 });
    const still = { speed: 0, spin: 0, radius: 0, gravity: 0, size: 6, endSize: 6, color: 'white' };
    // WebGL draws thousands as points, with shaders of their own.
    const count = g.backend === 'webgl' ? 5000 : 1;
    particles.burst(x, y, { ...still, image: filled(6, 6, 'white'), count }).draw(g);
  },
  'masked rectangle': (g, x, y) =>
    boing.masked(
      g,
      () => g.rect(x - 6, y - 6, 12, 12),
      () => g.rect(x - 9, y - 9, 18, 18),
    ),
  'outlined rectangle': (g, x, y) => filtered(g, [outline()], () => g.rect(x - 5, y - 5, 10, 10)),
};

for (const backend of BACKENDS) {
  describe(`a thing just off the screen on ${backend}`, () => {
    afterEach(closeGraphics);

    /** Asserts that something shows, and that it is the middle of what a larger view shows. */
    function expectAsInLargerView(draw, tolerance = 0, options = {}) {
      const large = open(backend, WIDTH + 2 * BORDER, HEIGHT + 2 * BORDER, options);
      render(large, () => {
        large.translate(BORDER, BORDER);
        draw(large);
      });
      const middle = pixelsOf(
        canvasOf(WIDTH, HEIGHT, (context) => context.drawImage(large.canvas, -BORDER, -BORDER)),
      );
      expect(inkBox(middle, isLit).count).to.be.above(8);
      expectSame(render(open(backend, WIDTH, HEIGHT, options), draw), middle, tolerance);
    }

    for (const [name, thing] of Object.entries(THINGS)) {
      it(`shows its outline on every side: ${name}`, () => {
        const things = (g) => () => PLACES.map(([x, y]) => thing(g, x, y));
        expectAsInLargerView((g) => filtered(g, [outline({ width: 6 })], things(g)), 1);
      });
    }

    it('casts its shadow, with a box, on a pixel grid, and before a filter that bends the picture', () => {
      const cast = shadow({ x: 9, y: 2, color: 'white', amount: 1 });
      const draw = (filters, options?) => (g) => filtered(g, filters, () => g.rect(-13, 24, 12, 12), options);
      expectAsInLargerView(draw([cast], { box: boxAt(-7, 30, 12, 12) }), 1);
      expectAsInLargerView(draw([outline(), cast]), 0, { pixelGrid: true });
      expectAsInLargerView(draw([cast, boing.shockwave({ x: 60, y: 30, radius: 4, width: 4 })]), 1);
    });

    it('glows and blooms on to it', () => {
      for (const filter of [glow(), bloom()]) {
        const draw = (g) => filtered(g, [filter], () => g.rect(-21, 10, 20, 40));
        const pixels = render(open(backend, WIDTH, HEIGHT), draw);
        expect(pixels.at(0, 30)[0]).to.be.above(60);
        expectColor(pixels.at(40, 30), [0, 0, 0]);
      }
    });

    it('does not put fringes on a picture that ends with the screen', () => {
      const g = open(backend, WIDTH, HEIGHT);
      const ground = () => g.draw(filled(WIDTH, HEIGHT, '#666'), WIDTH / 2, HEIGHT / 2);
      const plain = render(g, ground);
      for (const bend of [boing.rgbSplit(), boing.pixelate(), boing.shockwave({ radius: 40 })]) {
        for (const filters of [
          [glow(), bend],
          [bloom(), bend],
          [bend, glow()],
        ]) {
          expectSame(
            render(g, () => filtered(g, filters, ground), 0xff0000),
            plain,
            2,
          );
        }
      }
    });
  });
}

describe('raw drawing under a filter that looks off the screen', () => {
  afterEach(closeGraphics);

  it('has a viewport the size of the view', () => {
    const g = open('webgl', WIDTH, HEIGHT);
    const viewports = [];
    const note = (gl) => viewports.push([...gl.getParameter(gl.VIEWPORT)]);
    render(g, () => filtered(g, [outline({ width: 3 })], () => g.raw(note)));
    expect(viewports).to.eql([[16, 16, WIDTH, HEIGHT]]);
  });
});
