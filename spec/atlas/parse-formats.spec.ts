import { expect } from 'chai';
import { parseAtlas } from '../../lib/atlas/parse-atlas.js';
import { aseprite, cell, format3, hero, json, jsonHero, plist, samples, sparrow } from './parse-samples.js';

const names = (text) => parseAtlas(text).frames.map((frame) => frame.name);

describe('parseAtlas', () => {
  const upright = { rotation: 'none' };
  const gdx = { rotation: 'ccw', index: -1 };
  const differences = {
    aseprite: upright,
    plist0: upright,
    plist1: upright,
    olderLibgdx: gdx,
    newerLibgdx: gdx,
  };

  for (const [format, text] of Object.entries(samples)) {
    it(`reads a trimmed frame from ${format}`, () => {
      const sheet = parseAtlas(text);
      expect(sheet.frames[0]).to.eql({ ...hero, ...differences[format] });
      expect(sheet.images).to.eql(['a.png']);
      expect([sheet.scale, sheet.density]).to.eql({ hash: [2, 2], phaser: [0.2, 1] }[format] ?? [1, 1]);
    });

    it(`reads ${format} the same with a BOM, other line ends, blank lines and trailing spaces`, () => {
      for (const end of ['\r\n', '\r', '\n\n', ' \t\r\n \r\n']) {
        expect(parseAtlas(`\ufeff${end}${text.replaceAll('\n', end)}${end}`)).to.eql(parseAtlas(text));
      }
    });

    it(`takes __proto__ as a name in ${format}`, () => {
      const sheet = parseAtlas(text.replace(/hero|idle/g, '__proto__'));
      expect(sheet.frames[0]).to.include({ name: '__proto__', w: 37 });
      expect(Object.getPrototypeOf(sheet.animations)).to.equal(null);
      expect(Object.keys(sheet.animations)).to.eql(text.includes('idle') ? ['__proto__'] : []);
    });
  }

  describe('JSON', () => {
    it('keeps integer, repeated and awkward hash keys in file order', () => {
      const keys = ['10', '2', 'a:"{\\', '2', '1'];
      const body = keys.map((key, i) => `${json(key)} : ${json(cell(i))}`);
      const { frames } = parseAtlas(`{"meta": {"frames": {"0": 1}}, "frames": {${body}}}`);
      expect(frames.map(({ name, x }) => [name, x])).to.eql(keys.map((key, i) => [key, i * 8]));
    });

    it('reads the origin from anchor or pivot', () => {
      const [anchor, pivot] = [
        { x: 0, y: 1 },
        { x: 0.5, y: 0.25 },
      ];
      const { frames } = parseAtlas(
        json({ frames: { a: { ...cell(0), anchor }, b: { ...cell(1), pivot }, c: cell(2) } }),
      );
      expect(frames.map((frame) => frame.pivot)).to.eql([anchor, pivot, undefined]);
    });

    it('lets an animation reach into a related pack, and only then', () => {
      const root = { frames: { a: cell(0) }, animations: { run: ['b', 'a'], none: [] } };
      const sheet = parseAtlas(json({ ...root, meta: { related_multi_packs: ['b.json'] } }));
      expect(sheet.related).to.eql(['b.json']);
      expect({ ...sheet.animations }).to.eql({ run: { frames: ['b', 'a'], indices: [-1, 0] } });
      expect(() => parseAtlas(json(root))).to.throw('animation "run" is "b"');
    });

    it('numbers the pages of a Phaser multi-atlas', () => {
      const textures = ['a.png', 'b.png'].map((image) => ({
        image,
        frames: [{ filename: image, ...jsonHero }],
      }));
      const sheet = parseAtlas(json({ textures }));
      expect(sheet.images).to.eql(['a.png', 'b.png']);
      expect(sheet.frames[1]).to.eql({ ...hero, name: 'b.png', page: 1 });
    });
  });

  describe('Aseprite', () => {
    const tags = [
      [{ direction: 'forward' }, [1, 2, 3]],
      [{ direction: 'reverse' }, [3, 2, 1]],
      [{ direction: 'pingpong' }, [1, 2, 3, 2]],
      [{ direction: 'pingpong_reverse' }, [3, 2, 1, 2]],
      [{ direction: 'reverse', repeat: '3' }, [3, 2, 1], 3],
      [{ direction: 'forward', repeat: '0' }, [1, 2, 3]],
      [{ direction: 'pingpong', repeat: '1' }, [1, 2, 3], 1],
      [{ direction: 'pingpong', repeat: '2' }, [1, 2, 3, 2, 1], 1],
      [{ direction: 'pingpong_reverse', repeat: '3' }, [3, 2, 1, 2, 3, 2, 1], 1],
      [{ direction: 'pingpong', to: 2 }, [1, 2]],
      [{ direction: 'pingpong', to: 1, repeat: '2' }, [1], 2],
    ];
    for (const [tag, indices, times] of tags) {
      it(`plays ${JSON.stringify(tag)} as ${indices}`, () => {
        const { walk } = parseAtlas(
          aseprite({ frameTags: [{ name: 'walk', from: 1, to: 3, ...tag }] }),
        ).animations;
        expect(walk).to.eql({ frames: indices.map((i) => `f${i}`), indices, ...(times && { times }) });
      });
    }

    it('gives each frame its duration', () => {
      expect(parseAtlas(aseprite({})).frames.map((frame) => frame.durationMs)).to.eql([100, 101, 102, 103]);
    });

    it('cuts a slice from its frame, with its pivot and centre', () => {
      const key = {
        frame: 2,
        bounds: { x: 1, y: 2, w: 4, h: 5 },
        pivot: { x: 1, y: 5 },
        center: { x: 1, y: 1, w: 1, h: 1 },
      };
      const [slice] = parseAtlas(aseprite({ slices: [{ name: 'eye', keys: [key] }] })).slices;
      expect(slice).to.deep.include({ name: 'eye', x: 17, y: 2, w: 4, h: 5, sourceW: 4, sourceH: 5 });
      expect(slice.pivot).to.eql({ x: 0.25, y: 1 });
      expect(slice.split).to.eql({ left: 1, right: 2, top: 1, bottom: 3 });
    });

    it('keeps a slice inside a trimmed frame, away from its neighbours', () => {
      const slice = (x) => ({ name: `at ${x}`, keys: [{ frame: 0, bounds: { x, y: 120, w: 20, h: 20 } }] });
      const { slices } = parseAtlas(
        aseprite({ slices: [slice(30), slice(0)] }, { a: { ...jsonHero, rotated: false } }),
      );
      expect(slices[0]).to.include({
        x: 2,
        y: 57,
        w: 11,
        h: 5,
        offsetX: 9,
        offsetY: 0,
        sourceW: 20,
        sourceH: 20,
      });
      expect(slices[1]).to.include({ w: 0, sourceW: 20 });
    });
  });

  describe('XML', () => {
    const read = (more) =>
      parseAtlas(sparrow(`<SubTexture name="a &amp; b" x="0.5" y="0" width="8" height="4" ${more}/>`))
        .frames[0];

    it('reads entities, fractions, "-0" and a pivot in pixels', () => {
      const frame = read('frameX="-0" frameWidth="16" frameHeight="8" pivotX="4" pivotY="8"');
      expect(frame).to.deep.include({
        name: 'a & b',
        x: 0.5,
        offsetX: 0,
        offsetY: 0,
        pivot: { x: 0.25, y: 1 },
      });
    });

    it('passes over a trim with no size', () => {
      expect(read('frameX="-3" frameWidth="0" frameHeight="0"')).to.include({
        offsetX: 0,
        sourceW: 8,
        sourceH: 4,
      });
    });

    it('makes a frame of each plist alias, and turns an anchor to y down', () => {
      const { frames } = parseAtlas(plist(3, { ...format3, aliases: ['twin'], anchor: '{0.5,0}' }));
      expect(frames).to.eql(['hero', 'twin'].map((name) => ({ ...hero, name, pivot: { x: 0.5, y: 1 } })));
    });

    it('takes a plist with no metadata as format 0', () => {
      const sheet = parseAtlas(samples.plist0.replace('metadata', 'texture'));
      expect(sheet.frames).to.eql(parseAtlas(samples.plist0).frames);
      expect(sheet.images).to.eql(['']);
    });
  });

  describe('libGDX', () => {
    const walk = (index) => `walk\nindex:${index}\nbounds:${index},0,8,8\n`;

    it('orders an animation by index, across pages', () => {
      const text = `a.png\nsize:64,64\n${walk(10)}${walk(1)}\nC:\\art\\b.png\n${walk(2)}`;
      const sheet = parseAtlas(text);
      expect(names(text)).to.eql(['walk', 'walk', 'walk']);
      expect(sheet.images).to.eql(['a.png', 'C:\\art\\b.png']);
      expect(sheet.frames.map((frame) => frame.page)).to.eql([0, 0, 1]);
      expect(sheet.animations.walk.indices).to.eql([1, 2, 0]);
    });

    it('reads degrees', () => {
      const turn = (degrees) => parseAtlas(`a.png\n${walk(0)}rotate:${degrees}`).frames[0].rotation;
      expect([0, 90, 270].map(turn)).to.eql(['none', 'ccw', 'cw']);
      expect(() => turn(180)).to.throw('rotate is "180"');
    });

    it('reads split and pad in both layouts', () => {
      for (const text of [samples.olderLibgdx, samples.newerLibgdx]) {
        const [frame] = parseAtlas(`${text}  split: 1, 2, 3, 4\n  pad: 5, 6, 7, 8`).frames;
        expect(frame.split).to.eql({ left: 1, right: 2, top: 3, bottom: 4 });
        expect(frame.pad).to.eql({ left: 5, right: 6, top: 7, bottom: 8 });
      }
    });
  });
});
