// The page's half of scripts/check-atlases.mjs.
import { frameOf, loadAtlas, loadImages, parseAtlas } from 'boing2d';
import { expect } from 'chai';
import {
  BACKENDS,
  closeGraphics,
  expectColor,
  expectSamePicture,
  openGraphics,
  render,
} from '../support/pixels.js';

function tagOrder({ from, to, direction }) {
  const forward = Array.from({ length: to - from + 1 }, (_, i) => from + i);
  const there = direction.endsWith('reverse') ? forward.toReversed() : forward;
  return direction.startsWith('pingpong') ? [...there, ...there.toReversed().slice(1, -1)] : there;
}

function checkParsed({ frames, animations, ...sheet }, expected) {
  const count = (test) => frames.filter(test).length;
  const each = (names, read) =>
    Object.fromEntries(Object.keys(names ?? {}).map((name) => [name, read(name)]));
  const actual = {
    images: sheet.images,
    frameCount: frames.length,
    rotatedCount: count((frame) => frame.rotation !== 'none'),
    trimmedCount: count((frame) => frame.w < frame.sourceW || frame.h < frame.sourceH),
    animations: Object.keys(animations),
    animationFrames: each(animations, (name) => animations[name].frames),
    indexOrderInFile: each(animations, (name) => frames.filter((f) => f.name === name).map((f) => f.index)),
    durationsMs: frames.map((frame) => frame.durationMs),
    slices: sheet.slices.map((slice) => slice.name),
    relatedMultiPacks: sheet.related,
  };
  for (const key in actual) if (key in expected) expect(actual[key], key).to.eql(expected[key]);
  expect(sheet.scale, 'scale').to.equal(Number(expected.scale ?? 1));
  for (const tag of expected.tags ?? []) expect(animations[tag.name].indices, tag.name).to.eql(tagOrder(tag));
  for (const { pixels: _, ...frame } of expected.frames) {
    expect(frames.find(({ name, index }) => name === frame.name && index === frame.index)).to.deep.include(
      frame,
    );
  }
}

/** Returns how many points it compared. */
async function checkDrawn(url, expected, density) {
  const atlas = await loadAtlas(url);
  const pages = await loadImages({ ...expected.imagesIncluded.map((name) => new URL(name, url)) });
  const both = BACKENDS.map((backend) => openGraphics(backend));
  const drawBoth = (width, height, draw) =>
    both.map((g) => {
      g.setSize(width, height);
      return render(g, draw, 0x808080);
    });
  let points = 0;
  for (const { name, index, page, x, y, w, h, rotation, sourceW, sourceH, pixels = [] } of expected.frames) {
    const pictures = drawBoth(sourceW, sourceH, (g) =>
      g.draw(atlas.get(name, index), 0, 0, 0, density, density, 0, 0),
    );
    expectSamePicture(...pictures);
    for (const picture of pictures)
      for (const point of pixels) expectColor(picture.at(point.x, point.y), point.rgba, 1);
    points += pixels.length;
    const cut = frameOf(pages.get(page), x, y, ...(rotation === 'none' ? [w, h] : [h, w]));
    expectSamePicture(...drawBoth(160, 160, (g) => g.draw(cut, 80, 80, 0.3, 1.37)));
  }
  return points;
}

export async function checkSheet(path, expected) {
  const url = new URL(path, location.href);
  const sheet = parseAtlas(await (await fetch(url)).text());
  checkParsed(sheet, expected);
  if (!expected.imagesIncluded.length) return `${sheet.frames.length} frames; it has no picture`;
  try {
    return `${sheet.frames.length} frames, drawn alike, ${await checkDrawn(url, expected, sheet.density)} points`;
  } finally {
    closeGraphics();
  }
}
