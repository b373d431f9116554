import { Camera, frameOf } from 'boing2d';
import { expect } from 'chai';
import fc from 'fast-check';
import { BACKENDS, closeGraphics, filled, inkBox, openGraphics, render } from '../support/pixels.js';
import { soak } from '../support/soak.js';

const SEED = 20261231;
const DT = 1 / 60;

/** The ways to keep a camera on a hero. */
const AIMS = {
  locked: (camera, { x, y }) => Object.assign(camera, { x, y }),
  following: (camera, { x, y }) => camera.follow(x, y, { k: 900 }),
  leading: (camera, { x, y }) => camera.follow(x, y, { k: 900, lookAhead: 0.1, deadZone: 0.7 }),
};

/** The ways to draw a hero of `w` by `h`. */
const LOOKS = {
  centred: (g, { x, y, image }) => g.draw(image, x, y),
  'by its corner': (g, hero) => g.sprite({ ...hero, anchorX: 0, anchorY: 0 }),
  'by its feet': (g, hero) => g.sprite({ ...hero, anchorY: 1, flipX: true }),
  translated(g, { x, y, image }) {
    g.translate(x, y);
    g.draw(image, 0, 0);
  },
  rectangle: (g, { x, y, w, h }) => g.rect(x - w / 2, y - h / 2, w, h),
  circle: (g, { x, y, w }) => g.circle(x, y, w / 2),
};

/** Every box that the hero is seen in, over some frames at a steady speed once the camera has caught up. */
function boxesSeen(g, { size: [w, h], speed: [vx, vy], start = 0, zoom = 1, snap = true, aim, look }) {
  const camera = Object.assign(new Camera(g.width, g.height), { snap, scale: zoom });
  const hero = { x: start, y: start, w, h, image: frameOf(filled(w, h, 'white')) };
  const step = () => {
    hero.x += vx;
    hero.y += vy;
    AIMS[aim](camera, hero).update(DT);
  };
  const draw = () => {
    camera.push(g);
    LOOKS[look](g, hero);
    camera.pop(g);
  };
  camera.follow(start, start).reset();
  for (let frame = 0; frame < 100; frame++) step();
  // The camera sees where the hero's edges lie as that takes its first pixel's step.
  g.begin();
  for (let frame = 0; frame < 24; frame++) {
    step();
    draw();
  }
  g.end();
  const boxes = Array.from({ length: 12 }, () => {
    step();
    const box = inkBox(render(g, draw));
    expect(box.count).to.be.above(0);
    return JSON.stringify(box);
  });
  return [...new Set(boxes)];
}

const side = fc.integer({ min: 2, max: 9 });
const pace = fc.oneof(
  fc.constantFrom(0, 0.5, -0.5, 0.25, 1, 1.5),
  fc.integer({ min: -1500, max: 1500 }).map((n) => (n + Math.sign(n) * 50) / 997),
);
const walk = fc.record({
  view: fc.tuple(fc.integer({ min: 60, max: 67 }), fc.integer({ min: 60, max: 67 })),
  size: fc.tuple(side, side),
  speed: fc.tuple(pace, pace),
  start: fc.constantFrom(0, 0.5, -300.25, 4000.1),
  zoom: fc.constantFrom(1, 1, 2, 3),
  snap: fc.boolean(),
  aim: fc.constantFrom(...Object.keys(AIMS)),
  look: fc.constantFrom(...Object.keys(LOOKS)),
});

for (const backend of BACKENDS) {
  describe(`a followed sprite on the pixel grid of ${backend}`, () => {
    afterEach(closeGraphics);

    it('holds still at 8 pixels in a view of 240 by 135, and at half a pixel a frame', () => {
      const g = openGraphics(backend, 240, 135, { pixelGrid: true });
      for (const aim of ['locked', 'following']) {
        expect(boxesSeen(g, { size: [8, 8], speed: [0.5, 0.3], aim, look: 'centred' }), aim).to.have.length(
          1,
        );
      }
    });

    it('holds still at any size of view and sprite, any speed and any whole zoom', () => {
      const g = openGraphics(backend, 60, 60, { pixelGrid: true });
      const property = fc.property(walk, ({ view, ...rest }) => {
        g.setSize(...view);
        expect(boxesSeen(g, rest)).to.have.length(1);
      });
      fc.assert(property, { seed: SEED, numRuns: soak(25, 120), endOnFailure: true });
    });
  });

  describe(`a tiled floor on ${backend}`, () => {
    afterEach(closeGraphics);

    it('shows no seam in a shake', () => {
      const g = openGraphics(backend, 96, 64);
      const camera = new Camera(96, 64, { seed: 1 }).shake(1);
      const tile = filled(16, 16, 'white');
      for (let frame = 0; frame < 8; frame++) {
        camera.update(2 * DT);
        const pixels = render(g, () => {
          camera.push(g);
          for (let i = 0; i < 48; i++) g.draw(tile, 16 * (i % 8) - 8, 16 * Math.floor(i / 8) - 8);
          camera.pop(g);
        });
        expect(camera.offset.x).not.to.equal(0);
        expect(inkBox(pixels, ([red]) => red < 253).count).to.equal(0);
      }
    });
  });
}
