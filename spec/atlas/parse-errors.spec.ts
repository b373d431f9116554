import { expect } from 'chai';
import fc from 'fast-check';
import { AtlasError } from '../../lib/atlas/atlas-error.js';
import { parseAtlas } from '../../lib/atlas/parse-atlas.js';
import { soak } from '../support/soak.js';
import { aseprite, cell, format3, json, plist, samples, sparrow } from './parse-samples.js';

const refuses = (text, cause) => expect(() => parseAtlas(text)).to.throw(AtlasError, cause);
const tagged = (tag) => aseprite({ frameTags: [{ name: 'run', from: 0, to: 3, ...tag }] });

function expectSound({ images, scale, frames, slices, animations, related }) {
  expect(frames).not.to.have.length(0);
  expect(scale).to.be.within(1e-6, 1e9);
  for (const name of [...images, ...related]) expect(name).to.be.a('string');
  for (const frame of [...frames, ...slices]) {
    expect(frame.name).to.be.a('string');
    expect(images[frame.page]).to.be.a('string');
    expect(frame.rotation).to.be.oneOf(['none', 'cw', 'ccw']);
    for (const key of ['x', 'y', 'w', 'h', 'sourceW', 'sourceH']) expect(frame[key]).to.be.within(0, 1e10);
    for (const value of [frame.offsetX, frame.offsetY, ...Object.values(frame.pivot ?? {})]) {
      expect(value).to.be.within(-1e10, 1e10);
    }
  }
  for (const animation of Object.values(animations)) {
    expect(animation.frames).not.to.have.length(0);
    expect(animation.indices.map((i) => frames[i].name)).to.eql(animation.frames);
  }
}

function expectSoundOrRefused(text) {
  let sheet;
  try {
    sheet = parseAtlas(text);
  } catch (error) {
    expect(error).to.be.instanceOf(AtlasError);
    return;
  }
  expectSound(sheet);
}

describe('parseAtlas with a bad sheet', () => {
  it('takes only a string', () => {
    for (const value of [undefined, null, 3, { frames: {} }]) {
      expect(() => parseAtlas(value)).to.throw(TypeError, 'parseAtlas: text is');
    }
  });

  it('says what it was given instead of a sheet', () => {
    refuses(' \n', 'empty');
    refuses('<!DOCTYPE html><meta charset=utf-8><title>404 Not Found</title>', 'HTML page ("404 Not Found")');
    refuses('<?xml version="1.0"?><Error><Code>NoSuchKey</Code></Error>', 'its root is "Error"');
    refuses('{"error": "Not found"}', 'Not found');
    refuses('404: Not Found', 'begins "404: Not Found"');
    refuses('\x89PNG\r\n\x1a\n\0\0\0', 'binary');
    refuses('bplist00\0', 'binary plist');
    refuses('{"frames": {}}', 'no frames');
    refuses('{"frames": {},}', 'not valid JSON');
    refuses(sparrow('<SubTexture name="a">'), 'XML is not valid');
  });

  it('names the frame, the field and the value', () => {
    refuses(samples.hash.replace('"x": 2', '"x": null'), 'frame "hero": frame.x is null');
    refuses(samples.hash.replace('"w": 37', '"w": -1'), 'frame "hero": w is -1');
    refuses(samples.hash.replace('"2"', '"0"'), 'meta.scale is "0"');
    refuses(samples.sparrow.replace('x="2"', 'x=""'), 'frame "hero": x is ""');
    refuses(plist(3, { ...format3, spriteSize: '{1}' }), 'frame "hero": spriteSize is "{1}"');
    refuses(plist(4, format3), 'metadata.format is "4"');
    refuses(tagged({ from: 2, to: 1 }), 'tag "run": to is 1');
    refuses(tagged({ direction: 'up' }), 'direction is "up"');
    refuses('hero\nbounds:0,0,1,1', "picture's name");
  });

  for (const [format, text] of Object.entries(samples)) {
    it(`knows half a file of ${format}`, () => refuses(text.slice(0, text.length / 2), 'cut short'));
  }

  it('knows a libGDX sheet that ends inside its last frame', () => {
    const again = samples.olderLibgdx.slice(samples.olderLibgdx.indexOf('hero'));
    for (const end of ['  orig', 'set:', '  index']) {
      refuses(samples.olderLibgdx + again.slice(0, again.indexOf(end)), 'cut short');
    }
    refuses('a.png\nhero\nindex:1\nboun', 'not a JSON');
    refuses('a.png\nsize:8,8\nhero\nindex:1\nboun', 'cut short');
    refuses('a.png\nhero\nbounds:2,4,37,58\noffsets:39,115,120,24', 'cut short');
  });

  it('reads up to 16 MB', () => {
    expect(parseAtlas(samples.hash.padEnd(2 ** 24)).frames).to.have.length(1);
    refuses(samples.hash.padEnd(2 ** 24 + 1), '16 MB');
  });

  it('reads up to 65,536 frames', () => {
    const sheet = (count) => `a.png\n${'a\nbounds:0,0,1,1\n'.repeat(count)}`;
    expect(parseAtlas(sheet(65536)).frames).to.have.length(65536);
    refuses(sheet(65537), '65,536 frames');
    refuses(`{"frames": {${'"a": 0,'.repeat(65536)}"a": 0}}`, '65,536 frames');
    refuses(`{"frames": [${'0,'.repeat(65536)}0]}`, '65,536 frames');
  });

  it('reads up to 64 levels', () => {
    const lists = (n) => `{"frames": {"a": ${json(cell(0))}}, "b": ${'['.repeat(n - 1)}${']'.repeat(n - 1)}}`;
    const tags = (n) => samples.sparrow.replace('<Sub', `${'<a>'.repeat(n - 1)}${'</a>'.repeat(n - 1)}<Sub`);
    for (const nest of [lists, tags]) {
      expect(parseAtlas(nest(64)).frames).to.have.length(1);
      refuses(nest(65), '64 levels');
      refuses(nest(100000), '64 levels');
    }
  });

  it('does not let a small sheet grow huge', () => {
    refuses(tagged({ direction: 'pingpong', repeat: '999999999' }), 'animation steps');
    const entities = '<!DOCTYPE TextureAtlas [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]>';
    refuses(entities + sparrow('<SubTexture name="&b;"/>'), "entity isn't defined");
  });

  it('gives a sound result or an AtlasError for damaged text', () => {
    const scraps = ['', '-', '"', '\n', '}', '[', '<', '&', ':', ',', '.5', 'e99', '\\', '0', '__proto__'];
    const edit = fc.tuple(fc.nat(), fc.nat(12), fc.oneof(fc.constantFrom(...scraps), fc.string()));
    const property = fc.property(
      fc.constantFrom(...Object.values(samples)),
      fc.array(edit, { minLength: 1, maxLength: 3 }),
      (sample, edits) => {
        let text = sample;
        for (const [place, length, scrap] of edits) {
          const at = place % (text.length + 1);
          text = text.slice(0, at) + scrap + text.slice(at + length);
        }
        expectSoundOrRefused(text);
      },
    );
    fc.assert(property, { numRuns: soak(500, 3000) });
  });

  it('gives a sound result or an AtlasError when any JSON value is swapped for another', () => {
    const others = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.constantFrom(undefined, -1, 0.5, { toString: 1 }),
    );
    const texts = fc.constantFrom(samples.hash, samples.array, samples.phaser, samples.aseprite);
    const property = fc.property(texts, fc.nat(60), others, (text, place, other) => {
      let seen = 0;
      const swap = (key, value) => (key && seen++ === place ? other : value);
      expectSoundOrRefused(JSON.stringify(JSON.parse(text), swap));
    });
    fc.assert(property, { numRuns: soak(500, 2000) });
  });
});
