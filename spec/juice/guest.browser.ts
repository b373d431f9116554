import { CanvasGraphics, Comfort, Juice, Particles } from 'boing2d';
import { expect } from 'chai';
import {
  canvasOf,
  closeGraphics,
  expectColor,
  filled,
  openGraphics,
  pixelsOf,
  render,
} from '../support/pixels.js';
import { warningsOf } from '../support/warnings.js';

const matrixOf = (context) => {
  const { a, b, c, d, e, f } = context.getTransform();
  return [a, b, c, d, e, f].map((value) => Math.round(value * 100) / 100 + 0);
};

function gradientOn(context) {
  const gradient = context.createLinearGradient(0, 0, 900, 0);
  gradient.addColorStop(0, 'red');
  gradient.addColorStop(1, 'blue');
  return gradient;
}

describe("Juice on a host's context", () => {
  let context;
  let juice;
  beforeEach(() => {
    context = canvasOf(400, 300).getContext('2d');
    juice = new Juice(context, { seed: 1 });
  });
  afterEach(closeGraphics);

  const HOSTS = {
    setTransform: (c) => c.setTransform(2, 0, 0, 2, 0, 0),
    'setTransform and translate': (c) => [c.setTransform(1, 0, 0, 1, -13.37, 4.2), c.translate(3, 3)],
    'resetTransform and scale': (c) => [c.resetTransform(), c.scale(3, 3)],
    scale: (c) => c.scale(2, 2),
    'a saved setTransform': (c) => [
      c.translate(9, 0),
      c.save(),
      c.setTransform(2, 0, 0, 2, 0, 0),
      c.restore(),
    ],
    'setTransform and a saved one': (c) => [
      c.setTransform(2, 0, 0, 2, 5, 5),
      c.save(),
      c.scale(2, 2),
      c.restore(),
    ],
    'a transform read and set again'(c) {
      c.translate(9, 0);
      const kept = c.getTransform();
      c.resetTransform();
      c.setTransform(kept);
    },
  };
  for (const [name, host] of Object.entries(HOSTS)) {
    it(`leaves the transform that the host would have had, after ${name}`, () => {
      const dry = canvasOf(400, 300).getContext('2d');
      host(dry);
      juice.shake(1).boing('key').update(0.02);
      for (const calls of ['begin end', 'push pop', 'begin push pop end']) {
        const names = calls.split(' ');
        context.resetTransform();
        for (const [i, call] of names.entries()) {
          if (i === names.length / 2) host(context);
          juice[call]('key', 30, 30);
        }
        expect(matrixOf(context), calls).to.eql(matrixOf(dry));
        expect(Object.getPrototypeOf(context)).to.equal(CanvasRenderingContext2D.prototype);
      }
    });
  }

  const SHAPES = {
    fillRect: (c, x) => c.fillRect(x, 500, 30, 30),
    strokeRect: (c, x) => c.strokeRect(x + 15, 500, 10, 30),
    'a path': (c, x) => [c.beginPath(), c.arc(x + 15, 515, 15, 0, 7), c.fill()],
    'a moved, stroked path': (c, x) => [
      c.translate(x, 515),
      c.beginPath(),
      c.lineTo(0, 0),
      c.lineTo(30, 0),
      c.resetTransform(),
      c.stroke(),
    ],
    'a Path2D': (c, x) => c.fill(new Path2D(`M${x} 500h30v30h-30z`), 'evenodd'),
  };
  for (const [name, shape] of Object.entries(SHAPES)) {
    it(`flashes gradients with work in proportion to their area: ${name}`, () => {
      context = canvasOf(1920, 1080).getContext('2d');
      juice = new Juice(context);
      let copied = 0;
      context.createPattern = (image, repeat) => {
        copied += image.width * image.height;
        return CanvasRenderingContext2D.prototype.createPattern.call(context, image, repeat);
      };
      context.fillStyle = context.strokeStyle = gradientOn(context);
      context.lineWidth = 4;
      for (let i = 0; i < 20; i++) {
        juice.flash(i, { color: 'lime' }).push(i);
        shape(context, 90 * i);
        juice.pop();
      }
      expect(copied).to.be.within(1, 20 * 130 * 130);
      const pixels = pixelsOf(context.canvas);
      for (let i = 0; i < 20; i++) expectColor(pixels.at(90 * i + 15, 515), [0, 255, 0, 255]);
    });
  }

  it('flashes pictures, text and gradients on an OffscreenCanvas', () => {
    context = new OffscreenCanvas(90, 30).getContext('2d');
    juice = new Juice(context).flash('key', { color: 'lime' });
    juice.push('key');
    context.drawImage(filled(30, 30, 'red'), 0, 0);
    context.font = '40px sans-serif';
    context.fillText('█', 32, 28);
    context.fillStyle = gradientOn(context);
    context.fillRect(70, 0, 20, 30);
    juice.pop();
    for (const x of [15, 42, 80]) expectColor(pixelsOf(context.canvas).at(x, 15), [0, 255, 0, 255]);
  });

  it('leaves the context whole when two of them flash on it with crossed pops', () => {
    const other = new Juice(context);
    for (let frame = 0; frame < 3; frame++) {
      for (const each of [juice, other]) each.flash('key', { color: 'lime' }).push('key');
      juice.pop();
      context.fillRect(0, 0, 9, 9);
      other.pop();
      context.fillRect(9, 0, 9, 9);
    }
    const { at } = pixelsOf(context.canvas);
    expect([at(4, 4), at(12, 4)]).to.eql([
      [0, 255, 0, 255],
      [0, 0, 0, 255],
    ]);
    expect(Object.getPrototypeOf(context)).to.equal(CanvasRenderingContext2D.prototype);
  });

  it('scales a screen flash, and a stop given in seconds, by its intensity', () => {
    juice.intensity = 0.1;
    juice.screenFlash().end();
    expect(pixelsOf(context.canvas).at(9, 9)[3]).to.be.closeTo(0.07 * 255, 1);
    expect(
      juice.play({ steps: [{ do: 'hitStop', duration: 0.2 }] }, { x: 0, y: 0 }).update(0.1),
    ).to.be.closeTo(0.08, 1e-9);
  });

  it('slows its effects by clock.slowMo as by slowMo, and clock.reset ends that', () => {
    const other = new Juice(context).slowMo(0.2, 1);
    juice.clock.slowMo(0.2, 1);
    for (const each of [juice, other]) each.boing('key').update(0.1);
    expect(juice.pose('key')).to.eql(other.pose('key'));
    other.clock.reset();
    other.reset('key').boing('key').update(0.02);
    expect(other.pose('key').sx).to.be.closeTo(juice.pose('key').sx, 1e-9);
  });

  it('works on a canvas that has no size until later', () => {
    context = canvasOf(0, 0).getContext('2d');
    juice = new Juice(context);
    const warnings = warningsOf(() => {
      juice.play('kill', { x: 9, y: 9, w: 9, h: 9 }, { text: 1 }).reset();
      juice.screenFlash().burst(9, 9).popup('+1', 9, 9).update(0);
      juice.begin();
      juice.end();
    });
    expect(warnings).to.eql([]);
    Object.assign(context.canvas, { width: 400, height: 300 });
    juice.begin();
    juice.end();
    expect(pixelsOf(context.canvas).at(399, 299)[3]).to.be.above(100);
  });

  for (const how of ['smoothing is off', 'its Graphics is pixelArt']) {
    it(`draws a burst crisply where ${how}`, () => {
      if (how === 'smoothing is off') context.imageSmoothingEnabled = false;
      else juice = new Juice(new CanvasGraphics(context, { pixelArt: true }));
      juice.burst(100.3, 100.3, { shape: 'circle', color: 'white', count: 1, speed: 0, size: 40 }).end();
      expect([...new Set(pixelsOf(context.canvas).data)]).to.have.members([0, 255]);
    });
  }

  it('has particles that fade to transparent without darkening', () => {
    const particles = new Particles({ comfort: new Comfort() });
    particles.burst(20, 20, {
      count: 1,
      speed: 0,
      life: 1,
      size: 20,
      color: 'red',
      endColor: '#0000',
      endAlpha: 1,
    });
    particles.update(0.5);
    const pixels = render(openGraphics('canvas2d'), (g) => particles.draw(g), 0xffffff);
    expectColor(pixels.at(20, 20), [255, 127, 127, 255]);
  });
});
