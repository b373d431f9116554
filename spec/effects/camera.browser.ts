import { Camera, Particles } from 'boing2d';
import { expect } from 'chai';
import {
  BACKENDS,
  canvasOf,
  closeGraphics,
  expectSamePicture,
  filled,
  inkBox,
  openGraphics,
  pixelsOf,
  render,
} from '../support/pixels.js';

describe('Camera, drawing', () => {
  afterEach(closeGraphics);
  const turned = () =>
    Object.assign(new Camera(100, 80), { x: 0, y: 0, r: Math.PI / 2, scale: 2 }).kick(5, 0);
  const box = { left: 45, top: 40, right: 55, bottom: 60 };

  for (const backend of BACKENDS) {
    it(`transforms a Graphics on ${backend}`, () => {
      const camera = turned();
      const pixels = render(openGraphics(backend, 100, 80), (g) => {
        camera.push(g);
        g.rect(0, 0, 10, 5);
        camera.pop(g);
      });
      expect(inkBox(pixels)).to.include(box);
    });
  }

  it('transforms a bare context, and gives it back', () => {
    const camera = turned();
    const context = canvasOf(100, 80).getContext('2d');
    context.fillStyle = '#fff';
    for (const scale of [2, NaN]) {
      Object.assign(camera, { scale }).push(context);
      context.fillRect(0, 0, 10, 5);
      camera.pop(context);
    }
    expect(inkBox(pixelsOf(context.canvas))).to.include(box);
    expect(context.getTransform().isIdentity).to.equal(true);
    expect(() => camera.pop(context)).to.throw(RangeError);
  });

  it('shows particles alike on both back ends', () => {
    const camera = new Camera(160, 120).punchZoom(1.2);
    const particles = new Particles({ seed: 4 });
    for (const preset of ['smoke', 'debris', 'confetti', 'sparks']) particles.burst(80, 70, preset);
    particles.burst(20, 20, { image: filled(12, 8, '#4cf'), count: 4, spin: 2, blend: 'add' });
    particles.update(0.1);
    const [canvas, webgl] = BACKENDS.map((backend) =>
      render(openGraphics(backend, 160, 120), (g) => {
        camera.push(g);
        particles.draw(g);
        camera.pop(g);
      }),
    );
    expect(inkBox(canvas).count).to.be.above(1000);
    expectSamePicture(canvas, webgl);
  });
});
