import { Animator, AtlasError, frameOf, gridAtlas, loadAtlas, loadImages } from 'boing2d';
import { expect } from 'chai';
import {
  BACKENDS,
  canvasOf,
  closeGraphics,
  countDifferent,
  filled,
  inkBox,
  openGraphics,
  render,
} from '../support/pixels.js';

/** 37 by 58, with no two pixels alike. */
const art = () =>
  canvasOf(37, 58, (context) => {
    for (let i = 0; i < 37 * 58; i++) {
      context.fillStyle = `rgb(255 ${(i % 37) * 6} ${Math.floor(i / 37) * 4})`;
      context.fillRect(i % 37, Math.floor(i / 37), 1, 1);
    }
  });

/** The art at (2, 3) of a green page, a quarter turn clockwise or the other way. */
function turned(way) {
  const page = filled(64, 64, 'lime');
  const context = page.getContext('2d');
  context.setTransform(0, way, -way, 0, way > 0 ? 60 : 2, way > 0 ? 3 : 40);
  context.drawImage(art(), 0, 0);
  return page;
}

const packed = (extra = {}, meta = {}) => {
  const frame = {
    frame: { x: 2, y: 3, w: 37, h: 58 },
    rotated: true,
    trimmed: true,
    spriteSourceSize: { x: 39, y: 67, w: 37, h: 58 },
    sourceSize: { w: 120, h: 240 },
  };
  return JSON.stringify({
    frames: { 'hero.png': { ...frame, ...extra } },
    meta: { image: 'a.png', ...meta },
  });
};
const GDX =
  'blank.png\nsize: 64,64\nspot\nbounds: 0,0,1,1\n\na.png\nsize: 64,64\nhero\nbounds: 2,3,37,58\noffsets: 39,115,120,240\nrotate: true\n';

function named(names, more = {}) {
  const frames = names.map((filename, x) => ({ filename, frame: { x, y: 0, w: x + 1, h: 1 } }));
  return loadAtlas('a.json', { text: JSON.stringify({ frames, ...more }), images: filled(64, 1, 'red') });
}
const widths = ({ frames }) => frames.map((frame) => frame.width);

describe('an atlas', () => {
  afterEach(closeGraphics);

  for (const backend of BACKENDS) {
    it(`restores a rotated, trimmed frame, and flips and cuts it, on ${backend}`, async () => {
      const g = openGraphics(backend, 120, 240);
      const original = canvasOf(120, 240, (context) => context.drawImage(art(), 39, 67));
      const sheets = [
        { text: packed(), images: turned(1) },
        { text: GDX, images: [filled(64, 64, 'blue'), turned(-1)] },
      ];
      for (const options of sheets) {
        const hero = (await loadAtlas('a', options)).get('hero');
        for (const flipX of [false, true]) {
          const [actual, expected] = [hero, original].map((image) =>
            render(g, () => g.sprite({ image, x: 60, y: 120, flipX })),
          );
          expect(countDifferent(actual, expected)).to.equal(0);
          expect(inkBox(actual).left).to.equal(flipX ? 44 : 39);
        }
        const parts = [hero, original].map((image) =>
          render(g, () => g.draw(frameOf(image, 30, 80, 30, 100), 60, 120)),
        );
        expect(countDifferent(...parts)).to.equal(0);
      }
    });

    it(`draws a scaled frame at its logical size, about its pivot, on ${backend}`, async () => {
      const text = packed({ pivot: { x: 0.25, y: 0.5 } }, { scale: '0.5' });
      const image = (await loadAtlas('a', { text, images: turned(1) })).get('hero');
      const box = (flipX) =>
        inkBox(render(openGraphics(backend), (g) => g.sprite({ image, x: 150, y: 120, flipX })));
      expect([image.width, image.height]).to.eql([240, 480]);
      expect(box(false)).to.include({ left: 168, right: 242, top: 14, bottom: 130 });
      expect(box(true)).to.include({ left: 58, right: 132 });
    });
  }

  it('finds a frame with or without its extension and density, and suggests the nearest', async () => {
    const atlas = await named(['Brick@2x.png', 'ball', '__proto__']);
    expect(['Brick', 'Brick.png', 'ball.png', '__proto__'].map((name) => atlas.get(name).width)).to.eql([
      1, 1, 2, 3,
    ]);
    expect([atlas.names.length, atlas.has('constructor')]).to.eql([3, false]);
    expect(() => atlas.get('brik')).to.throw(AtlasError, 'did you mean "Brick@2x.png"');
  });

  it('gives animations by name, and by prefix in number order', async () => {
    const atlas = await named(['walk10', 'walk2', 'walk_left1', 'walk1'], {
      animations: { hop: ['walk2', 'walk10'] },
    });
    expect([widths(atlas.animation('walk')), widths(atlas.animation('hop'))]).to.eql([
      [4, 2, 1],
      [2, 1],
    ]);
    expect(new Animator().play(atlas.animation('walk')).frame).to.equal(atlas.get('walk1'));
    expect(() => atlas.animation('hpo')).to.throw(AtlasError, 'did you mean "hop"');
  });

  it("carries Aseprite's durations and repeats", async () => {
    const frames = [100, 250].map((duration, x) => ({
      filename: `f${x}`,
      duration,
      frame: { x, y: 0, w: 1, h: 1 },
    }));
    const meta = { frameTags: [{ name: 'back', from: 0, to: 1, direction: 'reverse', repeat: '3' }] };
    const atlas = await loadAtlas('a', {
      text: JSON.stringify({ frames, meta }),
      images: filled(2, 1, 'red'),
    });
    expect(atlas.animation('back')).to.deep.include({ durations: [0.25, 0.1], times: 3 });
  });

  it('is cut from a grid with margin and spacing', () => {
    const atlas = gridAtlas(art(), 10, 20, { margin: 1, spacing: 2, animations: { blink: [4, 0] } });
    const pixels = render(openGraphics('canvas2d'), (g) => g.draw(atlas.animation('blink').frames[0], 5, 10));
    expect([atlas.names.length, pixels.at(0, 0)]).to.eql([6, [255, 13 * 6, 23 * 4, 255]]);
    expect(() => atlas.get('blink')).to.throw(AtlasError, 'use atlas.animation("blink")');
    expect(() => gridAtlas(art(), 40, 10)).to.throw(RangeError, 'frameWidth is 40');
  });

  it('is made of separate pictures, with progress', async () => {
    const progress = [];
    const atlas = await loadImages(
      { a: art().toDataURL(), b: filled(3, 3, 'red') },
      { onProgress: (...args) => progress.push(args) },
    );
    expect([atlas.get('a').width, atlas.get('b').width, progress]).to.eql([
      37,
      3,
      [
        [1, 2],
        [2, 2],
      ],
    ]);
  });
});
