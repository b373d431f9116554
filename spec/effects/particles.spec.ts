import { Comfort, confetti, Particles, placeholder, sparks } from 'boing2d';
import { expect } from 'chai';
import fc from 'fast-check';
import { Graphics } from '../../lib/graphics/graphics.js';
import { freshCopy, garbagePerFrame, play, unevenFrames } from '../support/frames.js';

/** A `Graphics` whose back end is `quad`. */
function graphics(quad, Class = Graphics) {
  const g = new Class({ begin() {}, quad }, { sprites: 0 }, { width: 800, height: 600 }, {});
  g.begin();
  return g;
}

/** What is drawn, in order. */
function seen(particles) {
  const quads = [];
  const quad = (pen) => {
    const { a, b, c, d, e, f } = pen.matrix;
    const shape = { width: Math.hypot(a, b), height: Math.hypot(c, d), r: Math.atan2(b, a) };
    const ink = { color: pen.color, alpha: Math.round(255 * pen.alpha), blend: pen.pass.blend };
    quads.push({ x: e + (a + c) / 2, y: f + (b + d) / 2, ...shape, ...ink });
  };
  particles.draw(graphics(quad));
  return quads;
}

function burstAt(seconds, options, settings = {}) {
  const particles = new Particles({ seed: 1, ...settings });
  particles.burst(0, 0, { count: 1, life: 2, angle: 0, spread: 0, speed: 100, ...options }).update(seconds);
  return seen(particles);
}

/** Two bursts, and two streams from a point that moves steadily. */
function scene(frames) {
  const particles = new Particles({ seed: 5 }).burst(10, 20).burst(300, 0, confetti);
  const source = { x: 0, y: 0 };
  particles.stream(source, { ...sparks, rate: 90 });
  particles.stream(source, { rate: 37, life: [0.05, 0.2], gravity: 100 });
  for (const dt of frames) {
    source.x += 400 * dt;
    particles.update(dt);
  }
  return seen(particles).sort((one, other) => one.x - other.x);
}

function expectSame(actual, expected) {
  expect(actual).to.have.length(expected.length);
  const gaps = actual.flatMap((quad, i) => ['x', 'y', 'width'].map((key) => quad[key] - expected[i][key]));
  // A swarm holds 32-bit floats.
  expect(Math.max(...gaps.map(Math.abs))).to.be.below(1e-4);
}

describe('Particles', () => {
  it('are in the same places at 30, 60 and 240 Hz, and after uneven frames, as after one frame', () => {
    const whole = scene([0.5]);
    expect(whole.length).to.be.above(90);
    for (const hz of [30, 60, 240]) expectSame(scene(Array(hz / 2).fill(1 / hz)), whole);
    fc.assert(fc.property(unevenFrames(0.5), (frames) => expectSame(scene(frames), whole)));
  });

  it('follow gravity and drag as a fine numerical integration does', () => {
    for (const drag of [0, 1e-9, 9e-5, 2e-4, 3, 40]) {
      let [x, y, vx, vy] = [0, 0, 100, 0];
      const h = 1e-5;
      for (let i = 0; i < 1e5; i++) {
        const [midX, midY] = [vx - (drag * vx * h) / 2, vy + ((500 - drag * vy) * h) / 2];
        [x, y, vx, vy] = [x + midX * h, y + midY * h, vx - drag * midX * h, vy + (500 - drag * midY) * h];
      }
      expectSame(burstAt(1, { drag, gravity: 500 }), [{ x, y, width: 8 }]);
    }
  });

  it('change size, colour and alpha over life, and die on time', () => {
    const options = { size: 10, endSize: 30, color: '#c80000', endColor: 0x000064, blend: 'add' };
    expect(burstAt(1, options)[0]).to.include({ width: 20, color: 0x640032, alpha: 191, blend: 'add' });
    const particles = new Particles().burst(0, 0, { life: 1 });
    play(particles, 59 / 60);
    expect(particles.size).to.equal(20);
    particles.update(1 / 60);
    expect(particles.size).to.equal(0);
  });

  it('pick from ranges and lists, within the fan and the birth area', () => {
    const fan = burstAt(1, { count: 200, speed: [50, 100], spread: 1, color: [1, 2] });
    const speeds = fan.map(({ x, y }) => Math.hypot(x, y));
    const angles = fan.map(({ x, y }) => Math.atan2(y, x));
    expect([Math.min(...speeds), Math.max(...speeds)].map((v) => Math.round(v / 5))).to.eql([10, 20]);
    expect([Math.min(...angles), Math.max(...angles)].map((v) => Math.round(v * 20))).to.eql([-10, 10]);
    expect([...new Set(fan.map(({ color }) => color))]).to.have.members([1, 2]);
    const born = burstAt(0, { count: 200, radius: 30 }).map(({ x, y }) => Math.hypot(x, y));
    expect(Math.max(...born)).to.be.within(28, 30);
  });

  it('point a streak along its velocity, longer when faster', () => {
    const [[slow], [fast]] = [100, 400].map((speed) => burstAt(1, { shape: 'streak', angle: 1, speed }));
    expect(fast.r).to.be.closeTo(1, 1e-6);
    expect(fast.width - 8).to.be.closeTo(4 * (slow.width - 8), 1e-4);
    expect(slow.width).to.be.above(slow.height + 1);
  });

  it('spin steadily and keep their size', () => {
    const [start] = burstAt(0, { spin: -9 });
    for (let time = 0; time < 2; time += 0.03) {
      const [{ r, width }] = burstAt(time, { spin: -9 });
      expect(Math.sin((r - start.r + 9 * time) / 2)).to.be.closeTo(0, 1e-5);
      expect(width).to.be.closeTo(8, 1e-4);
    }
  });

  it('draw an image at its own size unless given one', () => {
    const image = placeholder(40, 20);
    expect(burstAt(1, { image })[0]).to.include({ width: 40, height: 20 });
    expect(burstAt(1, { image, endSize: 0, scale: 3 })[0]).to.include({ width: 90, height: 45 });
    expect(burstAt(1, { image, size: 10 })[0]).to.include({ width: 10, height: 5 });
  });

  it('multiply a placeholder by their colour, and draw nothing from a source at NaN', () => {
    expect(burstAt(1, { image: placeholder(4, 4, 0xff00ff), color: 0x00ff80 })[0].color).to.equal(0x80);
    const particles = new Particles().burst(0, 0, { count: 2 });
    const source = { x: 0, y: 0 };
    particles.stream(source);
    source.x = NaN;
    particles.update(0.2);
    expect(seen(particles)).to.have.length(2);
  });

  it('enlarge the whole picture by scale', () => {
    const doubled = burstAt(0.2, sparks).map(({ x, y, width }) => ({ x: 2 * x, y: 2 * y, width: 2 * width }));
    expectSame(burstAt(0.2, { ...sparks, scale: 2 }), doubled);
  });

  it('are sparks by default, and take a preset by name', () => {
    const burst = (...options) => seen(new Particles({ seed: 2 }).burst(0, 0, ...options));
    expect(burst()).to.eql(burst(sparks)).and.have.length(sparks.count);
    expect(burst('confetti')).to.eql(burst(confetti));
  });

  it('give way oldest first, and only when full', () => {
    const burst = fc.record({ count: fc.nat(12), life: fc.integer({ min: 1, max: 5 }) });
    fc.assert(
      fc.property(fc.array(burst, { maxLength: 30 }), (bursts) => {
        const particles = new Particles({ capacity: 10 });
        let model = [];
        for (const [color, { count, life }] of bursts.entries()) {
          particles.burst(0, 0, { count, life, color }).update(1);
          model = [...model, ...Array(count).fill({ color, end: color + life })].slice(-10);
          model = model.filter(({ end }) => end > color + 1);
          expect(seen(particles).map((quad) => quad.color)).to.eql(model.map((each) => each.color));
        }
      }),
    );
  });

  it('stream evenly along the path until stopped or cleared', () => {
    const particles = new Particles();
    const source = { x: 0, y: 0 };
    const stream = particles.stream(source, { rate: 5, speed: 0, life: 9 });
    source.x = 100;
    particles.update(1);
    stream.stop();
    particles.update(1);
    expect(seen(particles).map(({ x }) => Math.round(x))).to.eql([20, 40, 60, 80, 100]);
    particles.stream(source);
    particles.clear();
    particles.update(1);
    expect(particles.size).to.equal(0);
  });

  it('leave none along a teleport, whether told before it or after, and then follow the path again', () => {
    for (const isToldFirst of [true, false]) {
      const particles = new Particles();
      const source = { x: 0, y: 0 };
      const stream = particles.stream(source, { rate: 2, speed: 0, life: 9 });
      if (isToldFirst) stream.jump();
      Object.assign(source, { x: 100, y: 100 });
      if (!isToldFirst) stream.jump();
      particles.update(0);
      particles.update(1);
      Object.assign(source, { x: 200, y: 200 });
      particles.update(1);
      const places = seen(particles).flatMap(({ x, y }) => [Math.round(x), Math.round(y)]);
      expect(places).to.eql([100, 100, 100, 100, 150, 150, 200, 200]);
    }
  });

  it('do bounded work with an endless stream, under reduced motion and in an endless frame', () => {
    const particles = new Particles({ capacity: 50, comfort: new Comfort({ motion: 0 }) });
    particles.burst(0, 0, { count: 1e15 }).stream({ x: 3, y: 4 }, { rate: 1e6, life: 1e12 });
    for (const dt of [1 / 60, 1e9, Infinity, 1 / 60]) {
      particles.update(dt);
      expectSame(seen(particles), Array(50).fill({ x: 3, y: 4, width: 8 }));
    }
  });

  it('travel less under comfort, and not at all in an empty frame', () => {
    expect(burstAt(1, {}, { comfort: new Comfort({ motion: 0.25 }) })[0]).to.include({ x: 25, alpha: 191 });
    for (const dt of [0, -1, NaN]) expect(burstAt(dt, {})[0]).to.include({ x: 0, alpha: 255 });
  });

  it('draw under the alpha in force, and leave the state as it was', () => {
    const alphas = [];
    const state = { alpha: 0.5, tint: '#f00', blend: 'screen' };
    const g = Object.assign(
      graphics((pen) => alphas.push([pen.alpha, pen.pass.blend])),
      state,
    );
    new Particles().burst(0, 0, { count: 1, blend: 'add' }).burst(0, 0, { count: 1 }).draw(g);
    expect(alphas).to.eql([
      [0.5, 'add'],
      [0.5, 'screen'],
    ]);
    expect(g).to.include(state);
  });

  it('reject bad input before anything changes', () => {
    const particles = new Particles();
    const burst = (options) => () => particles.burst(0, 0, options);
    const cases = [
      [() => new Particles({ capacity: 0 }), RangeError, 'capacity is 0'],
      [() => new Particles(500), TypeError, 'options is 500'],
      [() => particles.burst(NaN, 0), RangeError, 'burst: x is NaN'],
      [() => particles.stream([1, 2]), TypeError, 'source.x is undefined'],
      [() => particles.stream({ x: 0, y: 0 }, { rate: -1 }), RangeError, 'rate is -1'],
      [() => particles.update(), TypeError, 'dt is undefined'],
      [() => particles.draw({}), TypeError, 'give a Graphics'],
      [burst('toString'), RangeError, 'one of sparks, smoke, confetti, debris'],
      [burst(null), TypeError, 'options is null'],
      [burst({ life: [1] }), RangeError, 'life.length is 1'],
      [burst({ size: [1, -1] }), RangeError, 'size is -1'],
      [burst({ speed: '5' }), TypeError, 'speed is "5"'],
      [burst({ color: [] }), RangeError, 'at least one colour'],
      [burst({ endColor: 'nope' }), RangeError, 'endColor is "nope"'],
      [burst({ shape: 'star' }), RangeError, 'shape is "star"'],
      [burst({ blend: 'lighter' }), RangeError, 'blend is "lighter"'],
      [burst({ image: 'a.png' }), TypeError, 'image is "a.png"'],
    ];
    for (const [call, type, message] of cases) expect(call).to.throw(type, message);
    expect(particles.size).to.equal(0);
    particles.update(1);
    expect(particles.size, 'what a stream has made since').to.equal(0);
  });

  it('make next to no garbage as thousands are born, drawn and die', async () => {
    const fresh = await freshCopy('lib/index.ts');
    // V8 shares one layout among objects that get the same keys, so a game's own could spoil one of the library's.
    const games = {};
    for (const key of ['image', 'x', 'y', 'r', 'sx', 'sy', 'tint', 'alpha']) games[key] = key;
    const particles = new fresh.Particles({ capacity: 5000 });
    const g = graphics(() => {}, Object.getPrototypeOf(fresh.CanvasGraphics));
    for (const preset of [sparks, confetti]) particles.stream({ x: 0.5, y: 0.5 }, { ...preset, rate: 2000 });
    const frame = () => {
      particles.update(1 / 60);
      particles.draw(g);
    };
    // A stream runs once a frame, so it takes many frames to be compiled.
    for (let i = 0; i < 2000; i++) frame();
    expect(garbagePerFrame(frame)).to.be.below(2048);
    expect(particles.size).to.be.above(4000);
  });
});
