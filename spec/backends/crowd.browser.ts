import { frameOf, loadAtlas, Particles, Random, SpriteBatch } from 'boing2d';
import { expect } from 'chai';
import { driver } from '../support/driver.js';
import {
  BACKENDS,
  canvasOf,
  closeGraphics,
  countDifferent,
  expectColor,
  expectSamePicture,
  filled,
  inkBox,
  openGraphics,
  render,
} from '../support/pixels.js';

const art = () =>
  canvasOf(24, 16, (context) => {
    for (const [i, color] of ['#f00', '#0f0', '#00f', '#ff08'].entries()) {
      context.fillStyle = color;
      context.fillRect(12 * (i % 2), 8 * (i >> 1), 12, 8);
    }
  });

/** The same area of the art, trimmed and pivoted: as it lies, and as a sheet that turned it would have it. */
async function packed(image) {
  const entry = (rotated, w, h) => ({
    frame: { x: 2, y: 1, w, h },
    rotated,
    trimmed: true,
    spriteSourceSize: { x: 3, y: 5, w, h },
    sourceSize: { w: 30, h: 30 },
    pivot: { x: 0.2, y: 0.7 },
  });
  const frames = { upright: entry(false, 20, 14), turned: entry(true, 14, 20) };
  const text = JSON.stringify({ frames, meta: { image: 'art.png' } });
  const atlas = await loadAtlas('art.json', { text, images: { 'art.png': image } });
  return [atlas.get('upright'), atlas.get('turned')];
}

describe('a crowd of pictures on WebGL', () => {
  let g;
  let images;
  beforeEach(async () => {
    g = openGraphics('webgl');
    const image = art();
    images = [image, frameOf(image, 6, 4, 12, 8), frameOf(art()).scaled(0.5), ...(await packed(image))];
  });
  afterEach(closeGraphics);

  /** A push of its own keeps each picture out of any crowd. */
  const crowd = (alone, each, count = 1500) => {
    const random = new Random(1);
    for (let i = 0; i < count; i++) {
      const pose = [
        random.range(0, 320),
        random.range(0, 240),
        random.range(-50, 50),
        random.range(-1, 1),
        0.8,
      ];
      each(i, pose, random);
      if (alone) g.push();
      g.draw(images[i % images.length], ...pose);
      if (alone) g.pop();
    }
  };
  const drawings = {
    'turned, scaled and mirrored': (alone) => crowd(alone, () => {}),
    'upright, on whole pixels': (alone) =>
      crowd(alone, (i, pose) => pose.splice(0, 5, (i * 7) % 320, i % 240)),
    'tinted, faded and flashed': (alone) =>
      crowd(alone, (i, _, random) => {
        g.tint = i % 3 ? random.int(0, 0xffffff) : '#8f48';
        g.alpha = random.range(-0.2, 1.2);
        g.flash = random.range(-0.5, 1.2);
        g.flashColor = random.int(0, 0xffffff);
      }),
    'under changing blends, among shapes': (alone) =>
      crowd(alone, (i) => {
        g.blend = i % 400 > 380 ? 'add' : 'normal';
        if (i % 90 === 0) g.polyline([i % 320, 0, 100, 100, 0, i % 240], 5);
      }),
    'with origins, and with poses that draw nothing': (alone) =>
      crowd(alone, (i, pose) => {
        if (i % 4 === 0) pose.push(0, i % 8 ? 3 : undefined);
        if (i % 7 === 0) pose[i % 5] = [NaN, Infinity, 0][i % 3];
      }),
    'far from the origin, and after many turns': (alone) => {
      g.translate(-1e7, 0);
      crowd(alone, (_, pose) => pose.splice(0, 3, pose[0] + 1e7, pose[1], pose[2] + 1e7));
    },
    'under one sheared transform after another': (alone) => {
      for (const r of [0.3, -0.4, 0.1]) {
        g.push(160, 120, r, 1.3, 0.6);
        crowd(alone, () => {}, r < 0 ? 5000 : 600);
        g.pop();
      }
    },
  };
  for (const [name, draw] of Object.entries(drawings)) {
    it(`is the same picture as its members drawn one by one: ${name}`, async () => {
      const alone = render(g, () => draw(true));
      const { sprites } = g.stats;
      const together = render(g, () => draw(false));
      await driver.save(`crowd ${name}`, g.canvas);
      expect(inkBox(together).count).to.be.above(5000);
      // A rasteriser puts corners on sixteenths of a pixel, so rounding may win or lose the faint rim of an edge.
      expect(countDifferent(alone, together, 3)).to.be.below(16);
      expect(countDifferent(alone, together, 32)).to.equal(0);
      expect(g.stats.sprites).to.equal(sprites);
    });
  }

  it('takes up an image that is refreshed in its midst, and ends with the frame', () => {
    const image = filled(4, 4, 'red');
    const pixels = render(g, () => {
      for (let i = 0; i < 600; i++) g.draw(image, 10, 10);
      image.getContext('2d').drawImage(filled(4, 4, 'lime'), 0, 0);
      g.refresh(image);
      for (let i = 0; i < 600; i++) g.draw(image, 20, 10);
    });
    expectColor(pixels.at(10, 10), [255, 0, 0]);
    expectColor(pixels.at(20, 10), [0, 255, 0]);
    expect(() => g.draw(image, 10, 10)).to.throw(/begin/);
  });

  it('keeps each of 10,000 frames on its own area', () => {
    const sheet = canvasOf(100, 100, (context) => {
      for (let i = 0; i < 10_000; i++) {
        context.fillStyle = `rgb(${i % 256} ${i >> 8} 255)`;
        context.fillRect(i % 100, Math.floor(i / 100), 1, 1);
      }
    });
    const cells = Array.from({ length: 10_000 }, (_, i) => [i % 100, Math.floor(i / 100)]);
    const cut = render(g, () => {
      for (const [x, y] of cells) {
        const frame = frameOf(sheet, x, y, 1, 1);
        for (const left of [0, 100]) g.draw(frame, left + x + 0.5, y + 0.5);
      }
    });
    const whole = render(g, () => [50, 150].map((x) => g.draw(sheet, x, 50)));
    expect(countDifferent(cut, whole)).to.equal(0);
  });

  it('costs one draw call and 48 bytes a picture for 100,000', () => {
    const draw = () => {
      for (let i = 0; i < 100_000; i++) g.draw(images[i % 3], -99, i % 240, i % 7);
    };
    render(g, draw);
    render(g, draw);
    expect(g.stats).to.include({ drawCalls: 1, sprites: 100_000, uploadedBytes: 48 * 512 * 196 });
  });

  it('keeps each sprite of a batch on its own image when a later one reorders them', () => {
    const batch = new SpriteBatch();
    const [red, lime, blue] = ['red', 'lime', 'blue'].map((color) => filled(4, 4, color));
    batch.add({ image: red, x: 10, y: 10 }).add({ image: lime, x: 20, y: 10 });
    render(g, () => g.drawBatch(batch));
    const pixels = render(g, () => g.drawBatch(batch.add({ image: blue, x: 30, y: 10, order: -1 })));
    expectColor(
      [10, 20, 30].flatMap((x) => pixels.at(x, 10).slice(0, 3)),
      [255, 0, 0, 0, 255, 0, 0, 0, 255],
    );
  });

  for (const backend of BACKENDS) {
    it(`draws a particle of a trimmed or turned frame where draw puts it, on ${backend}`, () => {
      const g = openGraphics(backend);
      for (const image of images) {
        const particles = new Particles();
        const still = { count: 1, speed: 0, gravity: 0, spin: 0, color: 0xffffff };
        particles.burst(160, 120, { ...still, image, size: 4 * image.width });
        expectSamePicture(
          render(g, () => particles.draw(g)),
          render(g, () => g.draw(image, 160, 120, 0, 4)),
        );
      }
    });
  }
});
