import { mixColors, TweenPool } from 'boing2d';
import { expect } from 'chai';
import { play } from '../../support/frames.js';

describe('a game that writes during an effect', () => {
  const EFFECTS = {
    scaleFrom: (tweens, hero) => tweens.scaleFrom(hero, 2, 1),
    'two factors': (tweens, hero) => [tweens.scaleFrom(hero, 2, 1), tweens.scaleFrom(hero, 0.3, 0.8)],
    pull: (tweens, hero) => tweens.pull(hero, { sx: 0.5 }),
    moveFrom: (tweens, hero) => tweens.moveFrom(hero, { sx: 0.5 }, 1),
    jelly: (tweens, hero) =>
      tweens.keyframes(
        hero,
        [1.5, 1].map((sx) => ({ values: { sx }, duration: 0.5 })),
        { mode: 'scale' },
      ),
  };

  for (const [name, start] of Object.entries(EFFECTS)) {
    it(`turns a thing round by sx = -sx under ${name}`, () => {
      const [tweens, hero] = [new TweenPool(), { sx: 1, sy: 1 }];
      start(tweens, hero);
      for (let turns = 0; turns < 3; turns++) {
        play(tweens, 0.2);
        hero.sx = -hero.sx;
      }
      play(tweens, 9);
      expect(hero).to.eql({ sx: -1, sy: 1 });
    });
  }

  it('still adds a step that happens to take a position from 1 to −1', () => {
    const [tweens, hero] = [new TweenPool(), { x: -4 }];
    tweens.moveFrom(hero, { x: 5 }, 1);
    hero.x -= 2;
    play(tweens, 1);
    expect(hero.x).to.equal(-6);
  });

  it('keeps a shaken thing at a wall by clamping its base, as the manual shows', () => {
    const [tweens, hero] = [new TweenPool(), { x: 95 }];
    tweens.moveFrom(hero, { x: 20 }, 0.5);
    for (let frame = 0; frame < 60; frame++) {
      tweens.setBase(hero, { x: Math.min(tweens.base(hero, 'x') + 2, 100) });
      tweens.update(1 / 60);
    }
    expect(hero.x).to.equal(100);
  });
});

describe('a tint', () => {
  const halfway = (from, to, tint) => {
    const [tweens, thing] = [new TweenPool(), { tint }];
    tweens.tint(thing, from, to, 1);
    tweens.update(0.5);
    return thing.tint;
  };

  it('weighs each colour by its opacity, as CSS does', () => {
    expect(halfway('#f00', 'rgba(0,0,0,0)', '')).to.equal('#ff000080');
    expect(halfway('rgba(0,0,0,0)', '#f00', 0)).to.equal(0xff0000);
    expect(halfway('#ff0000', '#0000ff55', '')).to.equal('#bf0040aa');
    expect(mixColors('#f00', 'rgba(0,0,0,0)', 0.5)).to.equal(0x800000);
  });
});
