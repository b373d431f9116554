import { loadImages } from 'boing2d';
import { expect } from 'chai';
import {
  BACKENDS,
  canvasOf,
  closeGraphics,
  expectSamePicture,
  openGraphics,
  pixelsOf,
  render,
} from '../support/pixels.js';
import * as hitTime from './065b972/hit-time.js';
import * as motion from './065b972/motion.js';
import results from './065b972/results.json' with { type: 'json' };
import * as scene from './065b972/scene.js';

/** Engines differ in the last digits of `exp` and `sin`. */
const rounded = (value) =>
  JSON.parse(JSON.stringify(value, (_, each) => (typeof each === 'number' ? +each.toFixed(8) : each)));

describe('a program written against 065b972', () => {
  afterEach(closeGraphics);

  it('moves its tweens, timers and spring as it did', () => {
    expect(rounded(motion.run())).to.eql(rounded(results.motion));
  });

  it('loses the same game time to hits', () => {
    expect(rounded(hitTime.run(canvasOf(400, 300).getContext('2d')))).to.eql(rounded(results.hitTime));
  });

  for (const backend of BACKENDS) {
    it(`draws the same scene on ${backend}`, async () => {
      const atlas = await loadImages({ scene: '/spec/released/065b972/scene.png' });
      const recorded = render(openGraphics('canvas2d', 240, 160), (g) => g.draw(atlas.get('scene'), 120, 80));
      const g = openGraphics(backend, 240, 160);
      scene.draw(g);
      expectSamePicture(pixelsOf(g.canvas), recorded);
    });
  }
});
