import { attach, createGraphics, defineStep, Juice } from 'boing2d';
import { attach as attachDom } from 'boing2d/dom';
import { tune } from 'boing2d/tuner';
import { expect } from 'chai';

const nextFrame = globalThis.requestAnimationFrame?.bind(globalThis);
const playbackEvents = globalThis.AnimationPlaybackEvent?.prototype;
const inPanel = (selector) => document.querySelector('boing-tuner').shadowRoot.querySelector(selector);
const reading = () => inPanel('.flashes').textContent;

function on2d(canvas) {
  const context = canvas.getContext('2d');
  return (light) => {
    context.fillStyle = light ? '#fff' : '#000';
    context.fillRect(0, 0, 100, 75);
  };
}

/** With no alpha, its black is just what a canvas that was not drawn on reads as. */
function onWebGL(canvas) {
  const gl = canvas.getContext('webgl', { alpha: false });
  return (light) => {
    gl.clearColor(+light, +light, +light, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
  };
}

function driven(juice, paint, finish = () => {}) {
  const draw = (light) => {
    juice.update(1 / 60);
    paint(light);
    juice.begin();
    juice.end();
    finish();
  };
  return [juice, draw];
}

const onGraphics = (backend) => (canvas) => {
  const g = createGraphics(canvas, { backend });
  return driven(
    new Juice(g),
    (light) => g.begin(light ? 0xffffff : 0),
    () => g.end(),
  );
};

const HOSTS = {
  'a borrowed context': (canvas) => driven(new Juice(canvas.getContext('2d')), on2d(canvas)),
  'a Graphics on Canvas2D': onGraphics('canvas2d'),
  'a Graphics on WebGL': onGraphics('webgl'),
  'boing2d/dom': (canvas) => [attachDom(canvas), onWebGL(canvas)],
  'attach in 2D': (canvas) => [attach(canvas), on2d(canvas)],
  'attach on WebGL': (canvas) => [attach(canvas), onWebGL(canvas)],
};

describe("the tuner's flash meter", () => {
  let [frames, paints, canvas, juice, tuner, step, realTime] = [0, 0];

  /** The canvas's own pixels are too few to fail: it takes its CSS size. */
  function open(host) {
    canvas = Object.assign(document.createElement('canvas'), { width: 100, height: 75 });
    document.body.append(canvas);
    let draw;
    [juice, draw] = HOSTS[host](canvas);
    canvas.style.cssText = 'position:fixed;left:0;top:0;width:240px;height:180px';
    // Each paint counts as 1/20 s, however busy the machine is.
    realTime = Object.getOwnPropertyDescriptor(playbackEvents, 'timelineTime');
    Object.defineProperty(playbackEvents, 'timelineTime', { get: () => 50 * ++paints });
    tuner = tune(juice);
    const mine = canvas;
    requestAnimationFrame(function frame() {
      if (!mine.isConnected) return;
      requestAnimationFrame(frame);
      step(draw, frames++);
    });
  }

  async function until(pattern) {
    for (let i = 0; i < 150 && !pattern.test(reading()); i++) await new Promise(nextFrame);
    expect(reading()).to.match(pattern);
  }

  const tidily = (body) => () =>
    body().finally(() => {
      canvas.remove();
      tuner.dispose();
      juice.dispose();
      Object.defineProperty(playbackEvents, 'timelineTime', realTime);
    });

  for (const host of Object.keys(HOSTS)) {
    it(
      `passes a calm game that skips frames, and fails it when it strobes, under ${host}`,
      tidily(async () => {
        step = (draw, frame) => frame % 2 || draw(true);
        open(host);
        await until(/pass|fail/);
        expect(reading()).to.match(/pass WCAG 2.3.1Up to 0(\.5)? a second · area 0%/);
        step = (draw, frame) => draw(frame % 2 > 0);
        await until(/fail WCAG 2.3.1.*area 19\d%.*flashing too much/);
      }),
    );

    it(
      `sees a strobe that is only in the effects, under ${host}`,
      tidily(async () => {
        step = (draw) => draw(false);
        open(host);
        const run = (_, play) =>
          play.show({
            layer: 'particles',
            life: 30,
            draw(brush) {
              brush.ink(0xffffff, paints % 2);
              brush.rect(-500, -500, 1000, 1000);
            },
          });
        juice.use(defineStep({ name: 'strobe', run }));
        juice.play({ steps: [{ do: 'strobe' }] }, {}, { box: { x: 50, y: 30, w: 4, h: 4 } });
        await until(/fail/);
      }),
    );
  }

  it(
    'goes on measuring while a WebGL game is held',
    tidily(async () => {
      step = (draw) => draw(true);
      open('attach on WebGL');
      await until(/measuring/);
      // So slow that the replay's own flashes cannot add up.
      Object.assign(inPanel('[title=Speed]'), { value: '0.1' }).dispatchEvent(new Event('change'));
      inPanel('[title="Replay over and over"]').click();
      for (let i = 0; i < 5; i++) await new Promise(nextFrame);
      const heldAt = frames;
      await until(/pass.*area 0%/);
      expect(frames).to.equal(heldAt);
    }),
  );

  it(
    'keeps a failure in sight for a while, and rests while scrubbing',
    tidily(async () => {
      step = (draw, frame) => draw(frame % 2 > 0);
      open('attach in 2D');
      await until(/fail/);
      step = (draw) => draw(true);
      const calmAt = paints;
      await until(/pass/);
      expect(paints - calmAt).to.be.within(60, 110);
      inPanel('[type=range]').dispatchEvent(new Event('input'));
      await until(/not measured/);
    }),
  );

  it(
    'says why it cannot measure, and touches nothing once folded or disposed',
    tidily(async () => {
      const { clear } = WebGLRenderingContext.prototype;
      step = (draw) => draw(true);
      open('boing2d/dom');
      canvas.style.display = 'none';
      await until(/Cannot measure.*hidden/);
      inPanel('[aria-expanded=true]').click();
      expect(WebGLRenderingContext.prototype.clear).to.equal(clear);
      canvas.style.display = '';
      inPanel('[aria-expanded=false]').click();
      await until(/pass/);
      canvas.getContext('webgl').getExtension('WEBGL_lose_context').loseContext();
      await until(/Cannot measure.*lost/);
      tuner.dispose();
      expect(WebGLRenderingContext.prototype.clear).to.equal(clear);
    }),
  );
});
