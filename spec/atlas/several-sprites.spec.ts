// Aseprite numbers each sprite's tags and slices from 0, and does not say which sprite they are of.
import { expect } from 'chai';
import fc from 'fast-check';
import { parseAtlas } from '../../lib/atlas/parse-atlas.js';
import { aseprite, cell } from './parse-samples.js';

const counted = (stem, count, end = '') => Array.from({ length: count }, (_, i) => `${stem}${i}${end}`);
const sprite = (title, count) => counted(`${title} `, count, '.aseprite');
const slice = (name, frame, size = 4) => ({
  name,
  keys: [{ frame, bounds: { x: 0, y: 0, w: size, h: size } }],
});

/** `tags` are written as "walk 0-3". */
function read(names, tags, more = {}) {
  const frames = names.map((filename, i) => ({ filename, ...cell(i), duration: 100 }));
  const frameTags = tags.map((tag) => {
    const [, name, from, to] = /(.+) (\d+)-(\d+)/.exec(tag);
    return { name, from: +from, to: +to };
  });
  return parseAtlas(aseprite({ frameTags, ...more }, frames));
}
const played = ({ animations }) =>
  Object.fromEntries(Object.entries(animations).map(([name, { indices }]) => [name, indices.join(' ')]));

describe('an Aseprite sheet', () => {
  const cases = {
    'of sprites that are named like their tags': [
      ['tree 0', 'walk 0', 'walk 1'],
      ['tree 0-0', 'walk 0-1'],
      { tree: '0', walk: '1 2' },
    ],
    "with Aseprite's own names, and a still sprite that has no tags": [
      [...sprite('cat', 4), 'tile4.aseprite', ...sprite('dog', 3)],
      ['sit 0-1', 'purr 2-3', 'bark 0-2'],
      { sit: '0 1', purr: '2 3', bark: '5 6 7' },
    ],
    'whose sprites share the name of a tag': [
      [...sprite('cat', 2), ...sprite('dog', 2)],
      ['idle 0-1', 'idle 0-1'],
      { idle: '0 1', 'cat/idle': '0 1', 'dog/idle': '2 3' },
    ],
    'with a tag inside another': [
      [...sprite('cat', 4), ...sprite('dog', 2)],
      ['all 0-3', 'sit 0-1', 'purr 2-3', 'bark 0-1'],
      { all: '0 1 2 3', sit: '0 1', purr: '2 3', bark: '4 5' },
    ],
    "whose tags start with their sprite's title": [
      [...sprite('cat', 2), ...sprite('dog', 2), ...sprite('owl', 2)],
      ['dog--bark 0-1'],
      { 'dog--bark': '2 3' },
    ],
    'whose frames are counted from 0 in each tag': [
      [...counted('cat_sit:', 2), ...counted('cat_purr:', 1), ...counted('dog_bark:', 2)],
      ['sit 0-1', 'purr 2-2', 'bark 0-1'],
      { sit: '0 1', purr: '2', bark: '3 4' },
    ],
    'whose frames have only a number, from 1': [
      ['1', '2', '1', '2', '3'],
      ['sit 0-1', 'bark 0-2'],
      { sit: '0 1', bark: '2 3 4' },
    ],
    'split by tag, which leaves out the frames between tags': [
      [...sprite('cat #sit', 2), ...sprite('cat #purr', 2)],
      ['sit 1-2', 'purr 5-6'],
      { sit: '0 1', purr: '2 3' },
    ],
    'without its empty frames': [
      sprite('cat', 6).filter((_, i) => i !== 1),
      ['sit 0-2', 'purr 3-4'],
      { sit: '0 1', purr: '2 3' },
    ],
    'without its first frames, which are empty': [
      sprite('cat (hat)', 5).slice(3),
      ['sit 0-3', 'purr 4-4'],
      { sit: '0', purr: '1' },
    ],
    'whose frames are not counted, though its titles and tags have numbers': [
      ['cat-8x8#sit', 'cat-8x8#sit', 'pot-8x8#001', 'pot-8x8#002', 'dog-8x8#sit'],
      ['sit 0-1', '001 0-0', '002 1-1', 'sit 0-0'],
      { sit: '0 1', '001': '2', '002': '3', 'cat-8x8/sit': '0 1', 'dog-8x8/sit': '4' },
    ],
    'of one sprite split by layer': [
      [...sprite('cat (fur)', 3), ...sprite('cat (hat)', 3)],
      ['all 0-2', 'sit 0-1'],
      { all: '0 1 2', sit: '0 1' },
    ],
    'of one sprite whose layers are not marked as such': [
      [...counted('fur', 3), ...counted('hat', 3)],
      ['sit 0-1', 'purr 2-2'],
      { sit: '0 1', purr: '2' },
    ],
    'of two sprites split by layer': [
      [...sprite('cat (fur)', 2), ...sprite('cat (hat)', 2), ...sprite('dog (fur)', 2)],
      ['sit 0-1', 'bark 0-1'],
      { sit: '0 1', bark: '4 5' },
    ],
    'whose tags count through all its sprites': [
      [...sprite('cat', 2), ...sprite('dog', 2)],
      ['sit 0-1', 'bark 2-3'],
      { sit: '0 1', bark: '2 3' },
    ],
  };
  for (const [title, [names, tags, wanted]] of Object.entries(cases)) {
    it(`plays the right frames: one ${title}`, () => expect(played(read(names, tags))).to.eql(wanted));
  }

  it("cuts each slice from its own sprite's frame", () => {
    const slices = [slice('tree', 0), slice('walk', 1)];
    const sheet = read(['tree 0', 'walk 0', 'walk 1'], ['tree 0-0', 'walk 0-1'], { slices });
    expect(sheet.slices.map(({ name, x }) => `${name} ${x}`)).to.eql(['tree 0', 'walk 16']);
  });

  it('cuts slices from the one sprite whose frames are counted in each tag', () => {
    const names = ['sit0', 'sit1', 'purr0', 'purr1', '4'];
    const sheet = read(names, ['sit 0-1', 'purr 2-3'], { slices: [slice('eye', 0), slice('ear', 4)] });
    expect(sheet.slices.map(({ x }) => x)).to.eql([0, 32]);
  });

  it('leaves out a tag or a slice that several sprites could own', () => {
    const names = [...sprite('cat', 4), ...sprite('dog', 2), ...sprite('owl', 2)];
    const sheet = read(names, ['sit 0-3', 'call 0-1'], { slices: [slice('paw', 3), slice('eye', 0)] });
    expect(played(sheet)).to.eql({ sit: '0 1 2 3' });
    expect(sheet.slices.map(({ name }) => name)).to.eql(['paw']);
  });

  it('never plays the frames of another sprite, and plays every tag where frames are named by it', () => {
    const lengths = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 3 });
    const sprites = fc.array(fc.record({ lengths, isTagged: fc.boolean() }), { minLength: 2, maxLength: 5 });
    const formats = [
      (title, tag, frame) => `${title}--${tag}--${frame}`,
      (title, tag, _, step) => `${title} ${tag} ${step}`,
      (title, _, frame) => `${title} ${frame}.ase`,
    ];
    const check = (drawn, format) => {
      const [names, tags, wanted] = [[], [], {}];
      drawn.forEach(({ lengths, isTagged }, i) => {
        const origin = names.length;
        lengths.forEach((length, j) => {
          const tag = isTagged ? `tag${'abcde'[i]}${'xyz'[j]}` : '';
          const from = names.length - origin;
          const steps = Array.from({ length }, (_, step) => step);
          if (isTagged) tags.push(`${tag} ${from}-${from + length - 1}`);
          if (isTagged) wanted[tag] = steps.map((step) => names.length + step).join(' ');
          names.push(...steps.map((step) => format('abcde'[i], tag, from + step, step)));
        });
      });
      const got = played(read(names, tags));
      if (format === formats[2]) expect(wanted).to.include(got);
      else expect(got).to.eql(wanted);
    };
    fc.assert(fc.property(sprites, fc.constantFrom(...formats), check), { seed: 1, numRuns: 500 });
  });
});
