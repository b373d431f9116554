import { Comfort, defineStep, Juice, TimerPool, TweenPool } from 'boing2d';
import { attach } from 'boing2d/dom';
import { expect } from 'chai';
import { driver, nextFrame } from '../support/driver.js';
import { canvasOf, countDifferent, inkBox, pixelsOf } from '../support/pixels.js';
import { warningsOf } from '../support/warnings.js';

const REST = { x: 0, y: 0, r: 0, sx: 1, sy: 1, flash: 0, flashColor: 0xffffff };

/** A heavy hit on a key, at a point. */
const crit = (juice, key, x, y, options?) => juice.play('crit', key, { box: { x, y }, ...options });

function run(juice, seconds, hz = 60, each?) {
  let gameTime = 0;
  for (let i = Math.round(seconds * hz); i > 0; i--) {
    gameTime += juice.update(1 / hz);
    each?.();
  }
  return gameTime;
}

describe('Juice', () => {
  let context;
  let juice;
  beforeEach(() => {
    context = canvasOf(400, 300).getContext('2d');
    juice = new Juice(context, { seed: 1 });
  });
  afterEach(() => driver.reducedMotion(false));

  function frame(each = juice) {
    context.clearRect(0, 0, 999, 999);
    each.begin();
    each.push('box', 100, 100);
    context.fillRect(80, 80, 40, 40);
    each.pop();
    each.end();
    return pixelsOf(context.canvas);
  }

  it('shows each effect, and comes exactly to rest', () => {
    const rest = frame();
    const effects = [
      ['play', 'crit', 'box', { box: { x: 100, y: 100 } }],
      ['boing', 'box'],
      ['squash', 'box'],
      ['nudge', 'box', 9, 0],
      ['spin', 'box'],
      ['flash', 'box'],
      ['shake', 1],
      ['screenFlash'],
      ['burst', 200, 200],
      ['burst', 200, 200, { count: 5 }],
      ['popup', '+1', 200, 200],
    ];
    for (const [method, ...args] of effects) {
      run(juice[method](...args), 0.05);
      expect(countDifferent(frame(), rest), method).to.be.above(20);
      run(juice, 2);
      expect([juice.active, juice.animating('box'), juice.pose('box')], method).to.eql([false, false, REST]);
      expect(countDifferent(frame(), rest), method).to.equal(0);
    }
  });

  for (const calls of [
    'save translate begin restore end',
    'begin save translate end restore',
    'push save pop restore push save pop restore',
    'begin push save translate pop restore end',
    'save translate push restore pop',
    'begin end begin push pop end',
  ]) {
    it(`gives a scaled game its transform back after: ${calls}`, () => {
      const args = { translate: [-100, 0], push: ['box', 100, 100] };
      context.scale(2, 2);
      run(juice, 2, 60, () => {
        if (juice.clock.time < 0.02) juice.shake(1).boing('box');
        for (const call of calls.split(' ')) (call in juice ? juice : context)[call](...(args[call] ?? []));
      });
      expect(`${context.getTransform()}`).to.equal('matrix(2, 0, 0, 2, 0, 0)');
    });
  }

  it('shakes without turning, which would show seams between tiles, unless its camera may roll', () => {
    juice.shake(1).update(0.02);
    expect(Math.abs(juice.camera.offset.r)).to.equal(0);
    juice.camera.roll = 0.1;
    expect(Math.abs(juice.camera.offset.r)).to.be.within(0.001, 0.1);
  });

  it('holds its effects while its clock is paused', () => {
    run(crit(juice, 'box', 100, 100).popup('+1', 200, 200), 0.1);
    juice.clock.paused = true;
    const paused = frame();
    run(juice, 2);
    expect([countDifferent(frame(), paused), juice.animating('box')]).to.eql([0, true]);
    juice.clock.paused = false;
    run(juice, 2);
    expect(juice.active).to.equal(false);
  });

  it('is active for the frame in which it comes to rest', () => {
    juice.boing('box').update(5);
    expect([juice.pose('box'), juice.active]).to.eql([REST, true]);
    juice.update(0.01);
    expect(juice.active).to.equal(false);
  });

  it('makes no context call for a resting key', () => {
    const touched = [];
    const watched = new Proxy(context, {
      get(target, name) {
        touched.push(name);
        return target[name].bind?.(target) ?? target[name];
      },
    });
    juice = new Juice(watched).boing('another');
    touched.length = 0;
    juice.push('box', 1, 2);
    juice.pop();
    expect(touched).to.eql([]);
  });

  it('keeps the styles, clip and transforms that the host set between its calls', () => {
    crit(juice, 'box', 100, 100).update(0.03);
    context.scale(2, 2);
    juice.begin();
    context.translate(5, 0);
    juice.push('box', 100, 100);
    context.translate(0, 7);
    context.fillStyle = '#123456';
    context.rect(0, 0, 50, 50);
    context.clip();
    juice.pop();
    juice.end();
    const { a, b, e, f } = context.getTransform();
    for (const [i, value] of [a, b, e, f].entries()) expect(value).to.be.closeTo([2, 0, 10, 14][i], 1e-3);
    context.fillRect(-999, -999, 9999, 9999);
    expect(context.fillStyle).to.equal('#123456');
    expect(pixelsOf(context.canvas).at(390, 290)).to.eql([0, 0, 0, 0]);
  });

  it('draws effects in the coordinates in force at begin, sized to the view', () => {
    const reach = (scale) => {
      juice = new Juice(context, { seed: 2 });
      context.setTransform(scale, 0, 0, scale, 200, 150);
      juice.begin();
      juice
        .play({ steps: [{ do: 'sparks', count: 22 }, { do: 'ring' }] }, { x: 0, y: 0 }, { color: 'white' })
        .update(0.06);
      context.resetTransform();
      context.clearRect(0, 0, 400, 300);
      context.setTransform(scale, 0, 0, scale, 200, 150);
      juice.begin();
      context.translate(500, 0);
      juice.end();
      return inkBox(pixelsOf(context.canvas));
    };
    const [pixels, metres] = [reach(1), reach(30)];
    expect(
      [(pixels.left + pixels.right) / 2, (pixels.top + pixels.bottom) / 2].map((v) => Math.round(v / 50)),
    ).to.eql([4, 3]);
    for (const side of ['left', 'top', 'right', 'bottom'])
      expect(metres[side]).to.be.closeTo(pixels[side], 2);
  });

  it('gives the same picture at 30, 60 and 240 Hz', () => {
    const [slow, ...others] = [30, 60, 240].map((hz) => {
      // A play takes its colours from the canvas, so each starts from the same picture.
      frame();
      const each = crit(new Juice(context, { seed: 7 }), 'box', 100, 100, { strength: 2 }).slowMo(0.5, 0.08);
      run(each, 0.2, hz);
      return frame(each);
    });
    for (const other of others) expect(countDifferent(slow, other, 2)).to.equal(0);
  });

  it('runs effects through a hit-stop, while tweens and timers wait', () => {
    const target = { x: 0 };
    const [tweens, timers] = [new TweenPool(), new TimerPool()];
    juice.drive(tweens, timers);
    tweens.to(target, { x: 1 }, 1);
    const timer = timers.after(1, () => {});
    juice.boing('box').hitStop(0.1);
    expect([run(juice, 0.1), juice.frozen, target.x, timer.remaining]).to.eql([0, true, 0, 1]);
    expect(juice.pose('box').sx).to.be.below(1.1);
    expect([juice.update(0.5), juice.frozen, target.x]).to.eql([0.5, false, 0.5]);
  });

  it('ignores a second hit within its cooldown, and does not add one stop to another', () => {
    crit(juice, 'box', 100, 100).update(0.03);
    const [pixels, pose] = [frame(), juice.pose('box')];
    crit(juice, 'box', 100, 100, { strength: 5 });
    expect([countDifferent(frame(), pixels), juice.pose('box')]).to.eql([0, pose]);
    expect(crit(juice, 'another', 0, 0).update(0.06)).to.be.closeTo(0.01, 1e-9);
  });

  it('cannot be frozen by lasting overlaps', () => {
    const traumas = [];
    const blow = () => traumas.push(crit(juice, traumas.length % 9, 0, 0).camera.trauma);
    expect(run(juice, 5, 60, blow)).to.be.above(3);
    expect(juice.pose(0).sx).to.be.below(2);
    expect(Math.max(...traumas)).to.be.within(0.3, 0.6);
    expect(juice.camera.trauma, 'once it is a barrage').to.equal(0);
  });

  it('leaves nothing behind after 100,000 hits on distinct keys', async () => {
    const keys = Array.from({ length: 100_000 }, (_, i) => [Object.freeze({}), i, `key ${i}`][i % 3]);
    for (const key of keys) crit(juice, key, 50, 50);
    expect(keys.every((key) => juice.animating(key))).to.equal(true);
    run(juice, 3, 2);
    expect([juice.active, keys.some((key) => juice.animating(key))]).to.eql([false, false]);
  });

  it('resets one key or everything, and does nothing at intensity 0', () => {
    crit(juice, 'box', 0, 0).boing('another').popup('+1', 0, 0).screenFlash().slowMo().reset('box');
    expect([juice.animating('box'), juice.animating('another')]).to.eql([false, true]);
    expect([juice.reset().active, juice.update(0.01)]).to.eql([false, 0.01]);
    juice.intensity = 0;
    expect(crit(juice, 'box', 0, 0).active).to.equal(false);
  });

  it('follows prefers-reduced-motion live: no shake or screen flash, and the same timing', async () => {
    const rest = frame();
    const timing = () => run(crit(juice.reset(), 'box', 0, 0), 0.3);
    const usual = timing();
    juice.reset().shake(1).screenFlash().update(0.03);
    const shaken = frame();
    await driver.reducedMotion(true);
    expect([countDifferent(shaken, rest) > 0, countDifferent(frame(), rest), juice.active]).to.eql([
      true,
      0,
      true,
    ]);
    expect(timing()).to.equal(usual);
    juice.reset().shake(1).update(0.03);
    juice.comfort.shake = 1;
    expect(countDifferent(frame(), rest)).to.be.above(0);
    expect(new Juice(context, { comfort: new Comfort({ motion: 0.5 }) }).boing(1, 0.4).pose(1).sx).to.equal(
      1.2,
    );
  });

  it('times itself with no argument', async () => {
    expect(juice.update()).to.equal(0);
    await nextFrame();
    await nextFrame();
    expect(juice.update()).to.be.above(0).and.at.most(0.1);
  });

  it('warns once about milliseconds, and not about one long frame', () => {
    const early = warningsOf(() => {
      for (let i = 0; i < 50; i++) juice.update(i % 5 ? 0.016 : 3);
    });
    const warnings = warningsOf(() => {
      for (let i = 0; i < 50; i++) juice.update(16.7);
    });
    expect([early.length, warnings.length]).to.eql([0, 1]);
    expect(warnings[0]).to.include('milliseconds');
  });

  it('rejects bad arguments before anything changes', () => {
    expect(() => new Juice(context.canvas)).to.throw(TypeError, 'attach(canvas)');
    for (const [call, complaint] of [
      [(each) => crit(each, undefined, 0, 0), 'thing is undefined'],
      [(each) => each.boing(undefined), 'key is undefined'],
      [(each) => crit(each, 'box', Number.NaN, 0), 'x is NaN'],
      [(each) => crit(each, 'box', 0, 0, { strength: -5 }), 'strength is -5'],
      [(each) => each.burst(0, 0, { image: context.canvas }), 'a Particles of your own'],
      [(each) => each.burst(0, 0, { blend: 'add' }), 'blend is "add"'],
      [(each) => each.flash('box', { color: 'blurple' }), 'blurple'],
      [(each) => each.nudge('box', 1), 'dy is undefined'],
      [(each) => each.shake(Number.NaN), 'amount is NaN'],
      [(each) => each.hitStop(-1), 'seconds is -1'],
      [(each) => each.popup('+1', 0, Number.NaN), 'y is NaN'],
      [(each) => each.play('kil', { x: 0, y: 0 }), '"kill"'],
    ]) {
      const warnings = warningsOf(() => expect(call(call(juice))).to.equal(juice));
      expect(
        warnings.map((text) => text.includes(complaint)),
        complaint,
      ).to.eql([true]);
      expect(() => call(Juice.headless())).to.throw(complaint);
    }
    expect(() => juice.pop()).to.throw(RangeError, 'nothing is pushed');
    expect(juice.active).to.equal(false);
  });
});

describe('the attach of boing2d/dom', () => {
  let host;
  let juice;
  const overlay = () => document.querySelector('canvas[aria-hidden]');
  /** Has `draw` called with a brush for `life` seconds. */
  const show = (life, draw) =>
    juice
      .use(defineStep({ name: 'mine', run: (_, play) => play.show({ life, draw }) }))
      .play({ steps: [{ do: 'mine' }] }, { x: 0, y: 0 });
  const until = async (condition) => {
    for (let i = 0; i < 600 && !condition(); i++) await nextFrame();
    expect(condition(), String(condition)).to.be.ok;
  };

  beforeEach(() => {
    document.body.innerHTML = `<style>canvas { background: red; margin: 30px }</style>
      <canvas width="200" height="100" style="width: 400px; height: 400px; object-fit: contain; padding: 6px; border: 4px solid; translate: 3px"></canvas>`;
    host = document.querySelector('canvas');
  });
  afterEach(() => {
    juice.dispose();
    document.body.style.transform = '';
  });

  it("lies on the host's picture, in its units, and lets clicks through", async () => {
    juice = attach(host);
    show(60, (brush) => [brush.ink(0xffffff), brush.rect(50, 25, 50, 25)]);
    for (const scale of [1, 0.5]) {
      if (scale < 1) document.body.style.transform = `scale(${scale})`;
      await nextFrame();
      await nextFrame();
      const [inner, outer] = [overlay(), host].map((each) => each.getBoundingClientRect());
      const place = [inner.left - outer.left, inner.top - outer.top, inner.width, inner.height];
      expect(place.map((value) => Math.round(value / scale))).to.eql([10, 110, 400, 200]);
      expect(document.elementFromPoint(inner.left + 9, inner.top + 9)).to.equal(host);
      expect(inkBox(pixelsOf(overlay()))).to.include({
        left: 100 * scale,
        top: 50 * scale,
        count: 5000 * scale ** 2,
      });
    }
    expect(getComputedStyle(overlay()).backgroundColor).to.equal('rgba(0, 0, 0, 0)');
  });

  it('shakes without touching style, and then leaves the page and stops its loop', async () => {
    const [html, { left }] = [document.body.innerHTML, host.getBoundingClientRect()];
    const style = host.getAttribute('style');
    juice = crit(attach(host), 'key', 50, 50, { strength: 3 });
    await until(() => getComputedStyle(host).objectPosition !== '50% 50%');
    expect(host.getAttribute('style')).to.equal(style);
    await until(() => !juice.active && !overlay());
    const { time } = juice.recipePlayer.stage.clock;
    await nextFrame();
    await nextFrame();
    expect(juice.recipePlayer.stage.clock.time, 'the time that its loop has counted').to.equal(time);
    expect([document.body.innerHTML, host.getAnimations(), host.getBoundingClientRect().left]).to.eql([
      html,
      [],
      left,
    ]);
  });

  it('wakes for timers, and is gone after dispose', async () => {
    juice = attach(host);
    const timers = new TimerPool();
    juice.drive(timers);
    await nextFrame();
    await nextFrame();
    timers.after(0.01, () => juice.shake(1));
    await until(() => host.getAnimations().length);
    juice.dispose();
    await nextFrame();
    expect([overlay(), host.getAnimations()]).to.eql([null, []]);
    expect(() => attach(host, { shake: '#game' })).to.throw(TypeError, 'list of elements');
  });
});
