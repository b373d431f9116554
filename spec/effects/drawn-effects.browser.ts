// The laws that every effect which draws must keep, by pixels.
import { AnimatedText, Comfort, Popups, Shatter, Trail, WobbleLine } from 'boing2d';
import { expect } from 'chai';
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

const started = (effect, start) => {
  start(effect);
  return effect;
};
const EFFECTS = {
  Popups: (comfort?) => started(new Popups({ comfort }), (it) => it.add('+50', 80, 80)),
  Shatter: (comfort?) =>
    started(new Shatter({ comfort, seed: 1 }), (it) =>
      it.add({ image: filled(40, 40, 'red'), x: 80, y: 60 }, { speed: 90 }),
    ),
  WobbleLine: (comfort?) =>
    started(new WobbleLine(10, 60, 150, 60, { comfort }), (it) => it.pluck(50, 60, 30)),
  AnimatedText: (comfort?) => new AnimatedText('Boing', 80, 60, { comfort, shake: 0.05, seed: 1 }),
  Trail: (comfort?) =>
    started(new Trail({ comfort, life: 1 }), (it) => {
      it.add(10, 20);
      it.update(0.9);
      it.add(150, 100);
    }),
};
const picture = (g, effect, ground?) => render(g, () => effect.draw(g), ground);
const aged = (effect, seconds, frames = 1) => {
  for (let i = 0; i < frames; i++) effect.update(seconds / frames);
  return effect;
};
const open = (backend = 'canvas2d') => openGraphics(backend, 160, 120);

for (const [name, make] of Object.entries(EFFECTS)) {
  describe(`${name}, drawn`, () => {
    afterEach(closeGraphics);

    it('is the same at 30, 60 and 240 Hz as after one frame', () => {
      const g = open();
      const once = picture(g, aged(make(), 0.2));
      expect(countDifferent(once, picture(g, make()), 8)).to.be.above(50);
      for (const frames of [6, 12, 48])
        expect(countDifferent(once, picture(g, aged(make(), 0.2, frames)), 8)).to.equal(0);
    });

    it('stands still for a dt of 0, below 0 or NaN, and refuses a string', () => {
      const g = open();
      const effect = aged(make(), 0.1);
      const before = picture(g, effect);
      for (const dt of [0, -1, Number.NaN]) effect.update(dt);
      expect(() => effect.update('1')).to.throw(TypeError, `${name}.update: dt`);
      expect(countDifferent(before, picture(g, effect))).to.equal(0);
    });

    it('shows on dark and on light, and leaves the state as it was', () => {
      const g = open();
      for (const ground of [0x000000, 0xffffff]) {
        const pixels = render(
          g,
          () => {
            const state = () => [g.color, g.tint, g.alpha, g.font];
            const before = state();
            aged(make(), 0.25).draw(g);
            expect(state()).to.eql(before);
          },
          ground,
        );
        expect(
          countDifferent(
            pixels,
            render(g, () => {}, ground),
            120,
          ),
        ).to.be.above(150);
      }
    });

    it('obeys the alpha in force', () => {
      const g = open();
      const pixels = render(g, () => {
        g.alpha = 0;
        aged(make(), 0.2).draw(g);
      });
      expect(inkBox(pixels).count).to.equal(0);
    });

    it('covers the same place on both back ends', () => {
      const [one, other] = BACKENDS.map((backend) => inkBox(picture(open(backend), aged(make(), 0.2))));
      for (const side of ['left', 'top', 'right', 'bottom']) expect(one[side]).to.be.closeTo(other[side], 2);
      expect(one.count / other.count).to.be.closeTo(1, 0.1);
    });

    it('does not move with a motion of 0', () => {
      const g = open();
      const [early, late] = [0.3, 0.4].map((time) =>
        picture(g, aged(make(new Comfort({ motion: 0 })), time)),
      );
      expect(countDifferent(early, late, 40)).to.equal(0);
    });
  });
}

for (const backend of BACKENDS) {
  describe(`effects on ${backend}`, () => {
    afterEach(closeGraphics);

    it('leave no pixel behind, and a plain line, after an endless frame', () => {
      const g = open(backend);
      for (const name of ['Popups', 'Shatter', 'Trail'])
        expect(inkBox(picture(g, aged(EFFECTS[name](), Infinity))).count).to.equal(0);
      const plain = picture(g, new WobbleLine(10, 60, 150, 60));
      expect(countDifferent(plain, picture(g, aged(EFFECTS.WobbleLine(), Infinity)))).to.equal(0);
      expect(inkBox(picture(g, aged(EFFECTS.AnimatedText(), Infinity))).count).to.be.above(300);
    });

    it('Popups: scale multiplies size and rise, and dark text gets a light outline', () => {
      const g = open(backend);
      const [small, big] = [1, 2].map((scale) =>
        inkBox(
          picture(
            g,
            aged(
              started(new Popups(), (it) => it.add('88', 80, 110, { scale, color: 0 })),
              0.5,
            ),
          ),
        ),
      );
      expect((big.right - big.left) / (small.right - small.left)).to.be.closeTo(2, 0.15);
      expect((220 - big.top - big.bottom) / (220 - small.top - small.bottom)).to.be.closeTo(2, 0.1);
      expect(() => new Popups().add('a', 0, 0, { font: 'big' })).to.throw(RangeError, 'font is "big"');
    });

    it('Trail: tapers from head to tail', () => {
      const trail = new Trail({ life: 1, width: 20, color: 0xffffff });
      trail.add(0, 60);
      aged(trail, 1).add(140, 60);
      expect(trail.size).to.equal(1);
      aged(trail, 0.999).add(0, 60);
      const pixels = picture(open(backend), trail);
      for (const x of [14, 70, 112]) {
        const across = Array.from({ length: 120 }, (_, y) => pixels.at(x, y)[0] / 255).reduce(
          (a, b) => a + b,
        );
        expect(across).to.be.closeTo(20 * (1 - x / 140), 1.5);
      }
    });

    it('Shatter: the pieces start as the sprite, turned, flipped, anchored and tinted', () => {
      const g = open(backend);
      const image = canvasOf(40, 20, (context) => {
        context.fillStyle = 'white';
        context.fillRect(0, 0, 40, 20);
        context.fillStyle = 'red';
        context.fillRect(0, 0, 13, 8);
      });
      const sprite = Object.freeze({
        image,
        x: 90,
        y: 50,
        r: Math.PI / 2,
        sx: 2,
        sy: 3,
        flipX: true,
        anchorX: 0.25,
        tint: 0xffff00,
      });
      const pieces = picture(
        g,
        started(new Shatter({ seed: 2 }), (it) => it.add(sprite)),
      );
      expectSamePicture(
        pieces,
        render(g, () => g.sprite(sprite)),
      );
      expectColor(pieces.at(90, 50), [255, 255, 0, 255]);
    });

    for (const text of [
      'AVATAR To',
      'a\u{1f469}\u200d\u{1f680}b',
      'বন্ধু ক্ষমা',
      'هيا نلعب 12 معا!',
      'שלום (עולם) 3!',
      'go שלום עולם!',
      'two\nlines',
    ]) {
      it(`AnimatedText: at rest, ${JSON.stringify(text)} reads as it does printed whole`, () => {
        const g = openGraphics(backend, 320, 100);
        const style = { font: '32px sans-serif', color: 0xffffff };
        const whole = render(g, () => Object.assign(g, style).printCentered(text, 160, 50));
        const apart = picture(g, new AnimatedText(text, 160, 50, { ...style, wave: 0, popIn: false }));
        expect(inkBox(whole).count).to.be.above(200);
        expect(countDifferent(whole, apart, 160)).to.be.below(0.05 * inkBox(whole).count);
      });
    }
  });
}
