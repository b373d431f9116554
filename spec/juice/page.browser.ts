import { attach } from 'boing2d/dom';
import { expect } from 'chai';
import { driver, nextFrame } from '../support/driver.js';
import { canvasOf, filled, inkBox, pixelsOf } from '../support/pixels.js';

const root = () => document.documentElement;
const layout = () => [root().clientWidth, root().clientHeight];
const isGreen = ([r, g]) => g > 200 && r < 50;

describe('boing2d/dom in a page', () => {
  let juice;
  afterEach(async () => {
    juice?.dispose();
    if (document.fullscreenElement) await document.exitFullscreen();
    document.body.innerHTML = '';
  });

  /** Holds the view moved by (x, y) of the game's pixels. */
  async function holdShake(x, y) {
    juice.clock.paused = true;
    juice.camera.reset().kick(x, y);
    for (let i = 0; i < 3; i++) await nextFrame();
  }

  for (const shaken of ['canvas', 'div']) {
    it(`brings in no scrollbar when it shakes a ${shaken} that fills the window`, async () => {
      const roomy = layout();
      document.body.innerHTML = '<div style="height: 101vh"></div>';
      expect(root().clientWidth, 'scrollbars take room here').to.be.below(roomy[0]);
      document.body.innerHTML =
        '<div><canvas style="display: block; width: 100vw; height: 100vh"></canvas></div>';
      juice = attach(document.querySelector('canvas'), { shake: document.querySelector(shaken) });
      await holdShake(9, 9);
      expect(document.getAnimations()).to.not.eql([]);
      expect(layout()).to.eql(roomy);
    });
  }

  it('keeps the scrollbar of a page that has one', async () => {
    document.body.innerHTML = '<div style="height: 200vh"><canvas></canvas></div>';
    const before = layout();
    juice = attach(document.querySelector('canvas'), { shake: document.querySelector('div') });
    await holdShake(9, 9);
    expect(layout()).to.eql(before);
  });

  for (const kind of ['2d', 'webgl2']) {
    it(`moves the picture of a black ${kind} canvas on a white page, and shows no strip`, async () => {
      const canvas = document.body.appendChild(canvasOf(200, 100));
      canvas.style.cssText = 'display: block; margin: 20px; width: 400px; height: 200px';
      const context = canvas.getContext(kind);
      juice = attach(canvas);
      juice.shake(0);
      // The game draws after Juice's own callback, and a WebGL buffer is not kept from frame to frame.
      let request;
      (function draw() {
        request = requestAnimationFrame(draw);
        for (const [green, ...box] of [
          [0, 0, 0, 200, 100],
          [1, 90, 40, 20, 20],
        ]) {
          if (kind === '2d') context.drawImage(filled(1, 1, green ? 'lime' : 'black'), ...box);
          else {
            context.enable(context.SCISSOR_TEST);
            context.scissor(...box);
            context.clearColor(0, green, 0, 1);
            context.clear(context.COLOR_BUFFER_BIT);
          }
        }
      })();
      await holdShake(5, -4);
      const screen = pixelsOf(await driver.screenshot());
      cancelAnimationFrame(request);
      const { left, top } = inkBox(screen, isGreen);
      expect([left, top]).to.satisfy(([x, y]) => Math.hypot(x - 210, y - 92) < 2);
      const dark = inkBox(screen, ([r]) => r < 30);
      expect(dark).to.eql({ left: 20, top: 20, right: 420, bottom: 220, count: 400 * 200 });
    });
  }

  for (const where of ['the canvas', 'its wrapper', 'a canvas in a shadow root']) {
    it(`shows its effects when ${where} is fullscreen`, async () => {
      const wrapper = document.body.appendChild(document.createElement('div'));
      const parent = where.includes('shadow') ? wrapper.attachShadow({ mode: 'closed' }) : wrapper;
      const canvas = parent.appendChild(filled(200, 100, 'black'));
      let entered;
      canvas.onclick = () => {
        entered = (where === 'its wrapper' ? wrapper : canvas).requestFullscreen();
      };
      await driver.click(50, 50);
      await entered;
      juice = attach(canvas).burst(100, 50, { count: 1, speed: 0, size: 20, color: 'lime', endAlpha: 1 });
      await holdShake(0, 0);
      expect(inkBox(pixelsOf(await driver.screenshot()), isGreen).count).to.be.above(250);
    });
  }

  it('returns game seconds from update', async () => {
    juice = attach(canvasOf(200, 100));
    expect([juice.update(0.1), juice.update(Number.NaN), juice.update(-1)]).to.eql([0.1, 0, 0]);
    expect(juice.slowMo(0.5, 0.2).update(0.1)).to.equal(0.05);
    expect(juice.reset().hitStop(0.05).update(0.2)).to.be.closeTo(0.15, 1e-9);
    juice.clock.paused = true;
    expect(juice.update(0.1)).to.equal(0);
    juice.clock.paused = false;
    juice.update();
    await nextFrame();
    await nextFrame();
    expect(juice.update()).to.be.above(0);
  });
});
