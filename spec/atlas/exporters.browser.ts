// Sheets as particular tools really write them.
import { AtlasError, loadAtlas, parseAtlas } from 'boing2d';
import { expect } from 'chai';
import {
  BACKENDS,
  closeGraphics,
  expectColor,
  filled,
  inkBox,
  openGraphics,
  render,
} from '../support/pixels.js';
import { aseprite, cell, format3, json, plist, samples, sparrow } from './parse-samples.js';

const sub = (name, more = '', size = 40) =>
  `<SubTexture name="${name}" x="0" y="0" width="${size}" height="${size}" ${more}/>`;
const names = (text) => parseAtlas(text).frames.map((frame) => frame.name);

/** Two pixels, (128, 128, 128, 128) and (16, 10, 5, 16). It is a file, as a canvas would round the second. */
const PREMULTIPLIED =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAIAAAABCAYAAAD0In+KAAAAD0lEQVR4nGNoAAIBLlYBAA2BAjDXMY0wAAAAAElFTkSuQmCC';

describe('a sheet from', () => {
  afterEach(closeGraphics);

  describe('Adobe Animate', () => {
    it("gives each frame its symbol's pivot, in pixels", () => {
      const body = [
        sub('hop0000', 'pivotX="20" pivotY="40"'),
        sub('hop20000'),
        sub('hopper0000'),
        sub('hop0001'),
        sub('hop0002', '', 80),
        sub('hop0003', 'pivotX="0" pivotY="10"'),
        sub('hop0004'),
      ];
      const pivots = parseAtlas(sparrow(body.join('\n'))).frames.map(
        ({ pivot }) => pivot && [pivot.x, pivot.y],
      );
      expect(pivots).to.eql([[0.5, 1], undefined, undefined, [0.5, 1], [0.25, 0.5], [0, 0.25], [0, 0.25]]);
    });

    it('keeps names that are not escaped', () => {
      const raw = ['salt & pepper0000', 'R&D0000', 'a<b>0000', 'say "hi"0000', '&&0000'];
      expect(names(sparrow(raw.map((name) => sub(name)).join('')))).to.eql(raw);
      expect(names(sparrow(sub('&amp; & &#65;&#x42;')))).to.eql(['& & AB']);
      expect(parseAtlas(samples.sparrow.replace('a.png', 'a & b.png')).images).to.eql(['a & b.png']);
      expect(names(samples.plist2.replace('hero', 'a & b'))).to.eql(['a & b']);
      expect(names(samples.plist2.replace('hero', '<![CDATA[a & b]]>'))).to.eql(['a & b']);
    });

    for (const format of ['sparrow', 'hash', 'plist3', 'newerLibgdx']) {
      it(`loads as UTF-16 or UTF-8, whatever the server calls it: ${format}`, async () => {
        const text = `\ufeff${samples[format].replaceAll('hero', 'héros')}`;
        const little = new Uint8Array(Uint16Array.from(text, (letter) => letter.charCodeAt(0)).buffer);
        const big = little.map((_, i) => little[i ^ 1]);
        for (const bytes of [little, big, text, text.slice(1)]) {
          const url = URL.createObjectURL(new Blob([bytes], { type: 'text/plain;charset=iso-8859-1' }));
          expect((await loadAtlas(url, { images: filled(64, 64, 'red') })).names).to.eql(['héros']);
        }
      });
    }
  });

  describe('ShoeBox', () => {
    it('ends with a mark that is not a frame', () => {
      const frames = [{ filename: 'end', ...cell(0) }, { end: 'true' }];
      expect(names(json({ frames }))).to.eql(['end']);
      expect(() => parseAtlas(json({ frames: [{ filename: 'a', end: 'true' }] }))).to.throw('frame "a"');
    });
  });

  describe('Aseprite', () => {
    it('loads when only some frames were exported, and says why its tags are gone', async () => {
      const frameTags = [
        { name: 'idle', from: 0, to: 3 },
        { name: 'run', from: 4, to: 7 },
      ];
      const atlas = await loadAtlas('a', { text: aseprite({ frameTags }), images: filled(32, 8, 'red') });
      expect([atlas.names.length, atlas.animationNames]).to.eql([4, []]);
      for (const { name } of frameTags) {
        expect(() => atlas.animation(name)).to.throw(AtlasError, /"(idle|run)" was left out.*only some/);
      }
      expect(atlas.animation('').frames).to.have.length(4);
    });

    it('says why a tag or a slice that several sprites could own is gone', async () => {
      const frames = ['cat 0.ase', 'dog 0.ase'].map((filename, i) => ({ filename, ...cell(i) }));
      const frameTags = [{ name: 'sit', from: 0, to: 0 }];
      const slices = [{ name: 'eye', keys: [{ frame: 0, bounds: { x: 0, y: 0, w: 2, h: 2 } }] }];
      const text = aseprite({ frameTags, slices }, frames);
      const atlas = await loadAtlas('a', { text, images: filled(16, 8, 'red') });
      expect(() => atlas.animation('sit')).to.throw(
        AtlasError,
        /tag "sit".*several sprites.*filename-format/,
      );
      expect(() => atlas.get('eye')).to.throw(AtlasError, /slice "eye".*several sprites.*title/);
    });

    const padded = {
      frame: { x: 0, y: 0, w: 12, h: 10 },
      spriteSourceSize: { x: 0, y: 1, w: 8, h: 6 },
      sourceSize: { w: 8, h: 8 },
      duration: 100,
    };

    it('has inner padding taken off its offsets and its slices', () => {
      const slices = [{ name: 'eye', keys: [{ frame: 0, bounds: { x: 1, y: 1, w: 2, h: 2 } }] }];
      const sheet = parseAtlas(aseprite({ slices }, { a: padded }));
      expect(sheet.frames[0]).to.include({ offsetX: -2, offsetY: -1, w: 12, sourceW: 8 });
      expect(sheet.slices[0]).to.include({ x: 3, y: 2, w: 2, h: 2 });
    });

    for (const backend of BACKENDS) {
      it(`is drawn in place with inner padding and no tags, on ${backend}`, async () => {
        const images = filled(12, 10, 'transparent');
        Object.assign(images.getContext('2d'), { fillStyle: 'red' }).fillRect(2, 2, 8, 6);
        const atlas = await loadAtlas('a', { text: aseprite({}, { a: padded }), images });
        const pixels = render(openGraphics(backend), (g) => g.draw(atlas.get('a'), 10, 10, 0, 1, 1, 0, 0));
        expect(inkBox(pixels)).to.include({ left: 10, right: 18, top: 11, bottom: 17 });
      });
    }
  });

  describe('a packer that premultiplies alpha', () => {
    const gdx = (pma) => `a.png\nsize:2,1\npma:${pma}\nhero\nbounds:0,0,2,1\n`;
    const size = '{2,1}';
    const whole = { textureRect: '{{0,0},{2,1}}', spriteSize: size, spriteSourceSize: size };
    const cocos = plist(3, { ...format3, ...whole, spriteOffset: '{0,0}', textureRotated: false }).replace(
      '<key>format',
      '<key>premultiplyAlpha</key><true/><key>format',
    );

    for (const backend of BACKENDS) {
      const drawn = async (text, images, background) => {
        const hero = (await loadAtlas('a', { text, images })).get('hero');
        return render(openGraphics(backend), (g) => g.draw(hero, 0, 0, 0, 1, 1, 0, 0), background);
      };

      it(`has no dark fringe, and keeps faint colours, on ${backend}`, async () => {
        for (const text of [gdx(true), cocos]) {
          expect((await drawn(text, PREMULTIPLIED, 0xffffff)).at(0, 0)).to.eql([255, 255, 255, 255]);
          expectColor((await drawn(text, PREMULTIPLIED, 0)).at(1, 0), [16, 10, 5, 255], 1);
        }
        expect((await drawn(gdx(false), PREMULTIPLIED, 0xffffff)).at(0, 0)[0]).to.be.closeTo(191, 1);
      });

      it(`may be given a bitmap, on ${backend}`, async () => {
        const bitmap = await createImageBitmap(await (await fetch(PREMULTIPLIED)).blob());
        expect((await drawn(gdx(true), bitmap, 0xffffff)).at(0, 0)[0]).to.be.closeTo(255, 1);
      });
    }
  });

  describe('a tool whose format is not read', () => {
    for (const [format, text] of [
      ['CreateJS', json({ images: ['a.png'], frames: [[0, 0, 8, 8]], animations: { run: [0] } })],
      ['CreateJS', json({ images: ['a.png'], frames: { width: 8, height: 8 } })],
      ['Adobe Animate texture atlas', json({ ATLAS: { SPRITES: [{ SPRITE: { name: '0' } }] }, meta: {} })],
      ['DragonBones', json({ imagePath: 'a.png', SubTexture: [{ name: 'a', x: 0, y: 0 }] })],
      ['generic XML', sparrow('<sprite n="a" x="0" y="0" w="8" h="8"/>')],
    ]) {
      it(`is refused by name: ${format}, ${text.length} characters`, () => {
        expect(() => parseAtlas(text)).to.throw(AtlasError, format);
      });
    }
  });

  it('any tool does not blame a file for a picture that was given in its place', async () => {
    const small = filled(4, 4, 'red');
    const failure = (images) => loadAtlas('b.json', { text: samples.hash, images }).catch(String);
    expect(await failure(small)).to.include('the picture given for a.png is 4×4');
    expect(await failure({ 'b.png': small })).to.include('the picture b.png is 4×4');
  });
});
