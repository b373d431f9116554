import {
  Comfort,
  clipped,
  filtered,
  frameOf,
  Particles,
  placeholder,
  Random,
  RenderTarget,
  shadow,
} from 'boing2d';
import { expect } from 'chai';
import { ParticlePainter } from '../../lib/effects/particle-painter.js';
import { Frame } from '../../lib/graphics/frame.js';
import { nextFrame } from '../support/driver.js';
import {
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
import { soak } from '../support/soak.js';

const [WIDTH, HEIGHT] = [160, 120];
const STILL = { count: 1, speed: 0, life: 9, size: 6, endAlpha: 1, shape: 'square' };
/** So many small ones are drawn as points. */
const MANY = 4096;
const BLENDS = ['normal', 'add', 'multiply', 'screen'];

const isInk = ([red]) => red !== 0x40;

/** A pool that draws as it does where WebGL cannot pose it. */
class PosedInScript extends Particles {
  draw(g) {
    const { draw } = ParticlePainter.prototype;
    ParticlePainter.prototype.draw = ParticlePainter.prototype.drawSprites;
    try {
      super.draw(g);
    } finally {
      ParticlePainter.prototype.draw = draw;
    }
  }
}

/** Two pools that are given the same calls. WebGL poses the first, and script the second. */
class Twins {
  constructor({ capacity = 2000, motion = 1 } = {}) {
    const comfort = new Comfort({ motion });
    this.pools = [
      new Particles({ capacity, comfort, seed: 1 }),
      new PosedInScript({ capacity, comfort, seed: 1 }),
    ];
  }

  call(method, ...args) {
    for (const pool of this.pools) pool[method](...args);
    return this;
  }

  /** Draws each by way of `around(draw)`, and returns the picture, which must be the same. */
  expectAlike(g, around = (draw) => draw()) {
    const gl = g.canvas.getContext('webgl2');
    this.drewPoints = false;
    gl.drawArrays = (mode, ...range) => {
      this.drewPoints ||= mode === gl.POINTS;
      WebGL2RenderingContext.prototype.drawArrays.call(gl, mode, ...range);
    };
    const [shader, script] = this.pools.map((pool) => render(g, () => around(() => pool.draw(g)), 0x405060));
    // A quad's corner goes to the nearest of the rasteriser's steps, which are sixteenths of a pixel at the coarsest. A
    // point has no corners, so it differs a little along an edge, and unsmoothed it may take the texel next door.
    const far = this.drewPoints && !g.smooth ? 10 : 0;
    const little = 20 + (this.drewPoints ? inkBox(script, isInk).count / 5 : 0);
    expect(countDifferent(shader, script, 20), 'pixels far apart').to.be.at.most(far);
    expect(countDifferent(shader, script, 3), 'pixels a little apart').to.be.at.most(little);
    return shader;
  }
}

/** An image, a frame of it, that frame as a sheet holds it trimmed and turned, and a placeholder. */
function pictures() {
  const image = canvasOf(12, 8, (context) => {
    context.fillStyle = 'white';
    context.fillRect(0, 0, 12, 5);
    context.fillStyle = '#f80a';
    context.fillRect(0, 3, 7, 5);
  });
  const cut = { area: [2, 0, 10, 6], matrix: [0, -1, 1, 0, 1, 12], size: [9, 13], anchor: [0.2, 0.7] };
  const turned = new Frame(frameOf(image).source, cut);
  return [image, frameOf(image, 4, 1, 6, 6).scaled(2), turned, placeholder(9, 5, '#8fcc')];
}

function randomOptions(random, images) {
  const maybe = (value) => (random.next() < 0.5 ? value : undefined);
  const range = (min, max) => [random.range(min, max), random.range(min, max)];
  const color = () => random.pick([random.int(0, 0xffffff), 'gold', '#0ff8', 'transparent']);
  return {
    count: 12,
    rate: 25,
    speed: range(-30, 120),
    angle: random.range(-7, 7),
    spread: maybe(random.range(0, 3)),
    life: range(0.2, 1.5),
    gravity: maybe(random.range(-200, 200)),
    drag: random.pick([0, 1e-9, 0.03, 0.9, 4, 200]),
    spin: maybe(range(-20, 20)),
    flutter: maybe(true),
    radius: maybe(random.range(0, 40)),
    image: maybe(random.pick(images)),
    shape: random.pick(['circle', 'square', 'streak']),
    size: maybe(range(0.5, 20)),
    endSize: maybe(range(0, 20)),
    color: [color(), color(), 0xffffff],
    endColor: maybe(color()),
    alpha: maybe(random.next()),
    endAlpha: maybe(random.next()),
    blend: maybe(random.pick(BLENDS)),
    scale: maybe(random.range(0.5, 1.5)),
  };
}

/** Options that keep even a streak small enough to be a point. */
function small(random) {
  const size = [random.range(0.5, 6), random.range(3, 6)];
  const gravity = random.pick([0, random.range(-10, 10)]);
  return {
    count: 30,
    size,
    endSize: random.pick([undefined, [0, 6]]),
    speed: [-10, 50],
    gravity,
    radius: 20,
    scale: 1,
  };
}

describe('Particles posed by WebGL', () => {
  let g;
  let gl;
  beforeEach(() => {
    g = openGraphics('webgl', WIDTH, HEIGHT);
    gl = g.canvas.getContext('webgl2');
  });
  afterEach(() => {
    expect(gl.getError()).to.equal(gl.NO_ERROR);
    closeGraphics();
  });

  for (const asPoints of [false, true]) {
    it(`show what script poses, over random options and state, as ${asPoints ? 'points' : 'quads'}`, () => {
      const images = pictures();
      const crisp = openGraphics('webgl', WIDTH, HEIGHT, { pixelArt: true });
      const filler = asPoints ? MANY : 0;
      let ink = 0;
      for (let seed = 0; seed < soak(8, 26); seed++) {
        const random = new Random(seed);
        const on = seed % 5 ? g : crisp;
        const twins = new Twins({ capacity: filler + 100, motion: random.pick([1, 1, 0.25]) });
        const options = () => ({ ...randomOptions(random, images), ...(asPoints && small(random)) });
        const state = seed % 2 && { tint: '#fc9', alpha: 0.8, flash: 0.3, blend: random.pick(BLENDS) };
        const turn = seed % 3 && random.range(-3, 3);
        const inState = (draw) => {
          on.push(WIDTH / 2, HEIGHT / 2, turn, seed % 4 ? 1 : 1.3);
          Object.assign(on, state);
          draw();
          on.pop();
        };
        twins.call('burst', -500, 0, { ...STILL, size: 1, count: filler });
        twins.call('stream', { x: 10.3, y: -5.1 }, options());
        for (let frame = 0; frame < 3; frame++) {
          twins.call('burst', random.range(-70, 70), random.range(-50, 50), options());
          twins.call('update', random.range(0.01, 0.2) + 0.2 * frame);
          ink += inkBox(twins.expectAlike(on, inState), isInk).count;
          expect(twins.drewPoints).to.equal(asPoints);
        }
      }
      expect(ink).to.be.above(soak(2000, 10_000));
    });
  }

  it('are points only while many and small on the canvas, and reach its edges either way', () => {
    const twins = new Twins({ capacity: 2 * MANY });
    const scaled = (scale) => (draw) => {
      g.push(0, 0, 0, scale);
      draw();
      g.pop();
    };
    for (const [x, y] of [
      [-2, 30],
      [30, -2],
      [WIDTH + 1, 30],
      [WIDTH - 1, HEIGHT + 2],
    ]) {
      twins.call('burst', x, y, { ...STILL, size: 12, spin: 1 });
    }
    const usesPoints = (around?) => twins.expectAlike(g, around) && twins.drewPoints;
    expect(usesPoints()).to.equal(false);
    twins.call('burst', -500, 0, { ...STILL, count: MANY });
    expect([usesPoints(), usesPoints(scaled(2))]).to.eql([true, false]);
    twins.call('burst', 80, 60, { ...STILL, shape: 'streak', speed: 900, life: 0.1 }).call('update', 0.06);
    expect(usesPoints()).to.equal(false);
    twins.call('update', 0.06);
    expect(usesPoints()).to.equal(true);
  });

  it('take the flash in force in its own colour, as on Canvas2D', () => {
    const twins = new Twins().call('burst', 10, 10, { ...STILL, color: 'blue' });
    const flashed = (draw) => {
      Object.assign(g, { flash: 1, flashColor: 'lime' });
      draw();
    };
    expectColor(twins.expectAlike(g, flashed).at(10, 10), [0, 255, 0]);
  });

  it('look as on Canvas2D', () => {
    const twins = new Twins();
    for (const preset of ['smoke', 'debris', 'confetti', 'sparks']) twins.call('burst', 80, 80, preset);
    twins.call('burst', 20.3, 20.3, STILL).call('update', 0.11);
    const [particles] = twins.pools;
    const shown = (g) => render(g, () => particles.draw(g));
    expectSamePicture(shown(g), shown(openGraphics('canvas2d', WIDTH, HEIGHT)), { edgeStray: 80 });
  });

  it('upload under 1 KB in a frame of 100,000 with no births, and 64 bytes for each birth', () => {
    const particles = new Particles({ capacity: 110_000, seed: 1 });
    const frame = () => {
      particles.update(1 / 60);
      render(g, () => particles.draw(g));
      expect(g.stats).to.include({ drawCalls: 1, sprites: particles.size });
      return g.stats.uploadedBytes;
    };
    // They are out of view, to spare a software rasteriser.
    particles.burst(-500, 0, { count: 105_000, life: [0, 2], spin: 1 });
    expect(frame()).to.be.above(64 * 100_000);
    const steady = frame();
    expect(steady).to.be.below(1000);
    particles.burst(0, 0, { count: 700 });
    expect(frame()).to.equal(steady + 64 * 700);
    expect(particles.size).to.be.within(100_000, 104_000);
  });

  it('are placed as well after ten hours as at first', () => {
    const bornAfter = (seconds) => {
      const particles = new Particles({ seed: 1 });
      // One that outlives the wait, so that the pool's clock runs on.
      particles.burst(-500, 0, { ...STILL, life: 1e6 }).update(seconds);
      render(g, () => particles.draw(g));
      particles.burst(80, 60, { count: 40, speed: [500, 2000], spin: 30 }).update(0.0234);
      return render(g, () => particles.draw(g));
    };
    const first = bornAfter(0.1);
    expect(inkBox(first).count).to.be.above(500);
    for (const seconds of [36_000.001, 36_000.99, 4e7])
      expect(countDifferent(bornAfter(seconds), first, 2)).to.equal(0);
  });

  it('die in the frame that script says, even between older and younger ones', () => {
    for (const frames of [6, 30, 42, 126]) {
      const twins = new Twins().call('burst', 10, 10, STILL);
      twins.call('burst', 30, 10, { ...STILL, life: frames / 60 }).call('burst', 50, 10, STILL);
      for (let i = 1; i < frames; i++) twins.call('update', 1 / 60);
      expectColor(twins.expectAlike(g).at(30, 10), [255, 255, 255]);
      expectColor(
        twins
          .call('update', 1 / 60)
          .expectAlike(g)
          .at(30, 10),
        [0x40, 0x50, 0x60],
      );
    }
  });

  it('keep their order as the ring wraps and its gaps close, on Graphics that draw at different times', () => {
    const other = openGraphics('webgl', WIDTH, HEIGHT);
    const twins = new Twins({ capacity: 700 }).call('burst', 80, 60, { ...STILL, size: 50, life: 1.5 });
    const spray = { size: 5, speed: [10, 60], endAlpha: 1, color: ['red', 'lime', 'blue'] };
    twins.call('stream', { x: 80, y: 60 }, { ...spray, rate: 900, life: [0.05, 0.5] });
    for (let frame = 0; frame < 24; frame++) {
      if (frame === 14) twins.call('burst', 60, 60, { ...spray, count: 650, blend: 'add' });
      twins.call('update', 0.13).expectAlike(g);
      if (frame % 7 === 0) twins.expectAlike(other);
    }
    twins.call('clear').call('burst', 10, 10, STILL);
    expect(inkBox(twins.expectAlike(other), isInk).count).to.equal(36);
  });

  it('are drawn in order with other calls, and in targets, clips and filters', () => {
    const target = new RenderTarget(g, { width: 90, height: 70 });
    const twins = new Twins({ capacity: 2 * MANY }).call('burst', 50, 50, 'debris');
    twins.call('update', 0.1);
    const between = (draw) => {
      g.color = 'red';
      g.rect(0, 40, 160, 9);
      draw();
      g.line(0, 55, 160, 55, 4);
    };
    const inTarget = (draw) => {
      target.paint(draw);
      g.draw(target, 80, 60, 0.2);
    };
    const inClip = (draw) => clipped(g, { left: 40, top: 10, right: 130, bottom: 55 }, draw);
    const inFilter = (draw) => filtered(g, [shadow()], draw);
    for (const count of [0, MANY]) {
      twins.call('burst', -500, 0, { ...STILL, count });
      for (const around of [between, inTarget, inClip, inFilter]) {
        twins.expectAlike(g, around);
        expect(twins.drewPoints).to.equal(count > 0);
      }
    }
    twins.call('burst', 100, 60, { ...STILL, size: 60, image: target }).expectAlike(g);
  });

  it('follow an image that gets its pixels late, changes its size and loses them', () => {
    const image = canvasOf(0, 0);
    const twins = new Twins().call('burst', 10, 10, STILL);
    twins.call('burst', 80, 60, { ...STILL, image, size: undefined });
    for (const side of [0, 10, 20, 0, 4]) {
      image.width = image.height = side;
      image.getContext('2d').fillRect(0, 0, side, side);
      expect(inkBox(twins.expectAlike(g), isInk).count).to.equal(36 + side * side);
    }
  });

  it('show any number of frames, and go back to one upload each when there are few', () => {
    const twins = new Twins().call('burst', 150, 110, STILL);
    for (let i = 0; i < 300; i++) {
      const image = placeholder(4, 4, i * 50_000);
      twins.call('burst', 4 + 7 * (i % 20), 4 + 7 * Math.floor(i / 20), { ...STILL, image, life: 1 });
    }
    twins.expectAlike(g);
    twins.call('update', 1).call('burst', 9, 9, { ...STILL, image: filled(2, 2, 'red'), count: 50 });
    twins.expectAlike(g);
    render(g, () => twins.pools[0].draw(g));
    expect(g.stats.uploadedBytes).to.be.below(200);
  });

  it('come back after a lost context, with those born meanwhile', async () => {
    const event = (name) =>
      new Promise((resolve) => g.canvas.addEventListener(name, resolve, { once: true }));
    const extension = gl.getExtension('WEBGL_lose_context');
    const twins = new Twins().call('burst', 50, 50, 'confetti').call('update', 0.05);
    const draw = () => render(g, () => twins.pools[0].draw(g));
    draw();
    const lost = event('webglcontextlost');
    extension.loseContext();
    twins.call('burst', 99, 50, { image: filled(4, 4, 'red') });
    draw();
    await lost;
    twins.call('burst', 80, 80).call('update', 0.05);
    draw();
    await nextFrame();
    gl.getError();
    extension.restoreContext();
    await event('webglcontextrestored');
    twins.expectAlike(g);
  });
});
