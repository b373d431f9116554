// Healthy work that is under way on an object when it is misused, and must still come out right afterwards.
import * as boing from 'boing2d';
import { tune } from 'boing2d/tuner';
import { expect } from 'chai';
import fc from 'fast-check';
import { kit, SIDE } from './kit.ts';

const FRAME = 1 / 60;
const MARK = 0x00ff00;

export class NotFinite extends Error {}

export function expectFinite(value, what, depth = 0) {
  if (typeof value === 'number') {
    if (!Number.isFinite(value)) throw new NotFinite(`${what} is ${value}`);
  } else if (value?.constructor === Object && depth < 2) {
    for (const key in value) expectFinite(value[key], `${what}.${key}`, depth + 1);
  }
}

/** Two frames, drawn if it draws, and then time enough for whatever was started well to end. */
function run(self, each = () => self.draw?.(kit.graphics())) {
  for (const dt of [FRAME, 0.1, 60]) {
    expectFinite(self.update(dt), 'what update returns');
    each();
  }
}

/** The colours in a canvas, without its top-left pixel, and that pixel. */
function colorsOf({ backend, canvas }) {
  let bytes = new Uint8Array(4 * SIDE * SIDE);
  const gl = backend === 'webgl' && canvas.getContext('webgl2');
  if (gl) gl.readPixels(0, 0, SIDE, SIDE, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
  else bytes = canvas.getContext('2d').getImageData(0, 0, SIDE, SIDE).data;
  const colors = [...new Uint32Array(bytes.buffer)].map((pixel) => pixel & 0xffffff);
  return { corner: colors.splice(gl ? SIDE * (SIDE - 1) : 0, 1)[0], rest: colors };
}

function graphics(g, method) {
  const open = () => {
    g.setSize(SIDE, SIDE);
    g.resize(SIDE, SIDE);
    g.begin(0);
  };
  if (!method) {
    // A new one may have been given any size.
    g.begin(0);
    g.end();
  }
  open();
  if (method !== 'end') g.push();
  return ({ name, drawsNothing }) => {
    if (name === 'setSize') g.begin(0);
    if (/^(end|resize|setSize)$/.test(name)) open();
    if (/^(push|translate|rotate|scale|skew)$/.test(name)) g.rect(0, 0, SIDE, SIDE);
    while (g.stack.depth) g.pop();
    g.color = MARK;
    g.rect(0, 0, 1, 1);
    g.end();
    const { corner, rest } = colorsOf(g);
    expect(corner, 'the next thing drawn').to.equal(MARK);
    if (drawsNothing) expect(rest.some(Boolean), 'something was drawn').to.equal(false);
  };
}

function tweens(pool) {
  const [plain, shaken] = [{ x: 0 }, { x: 7 }];
  const tween = pool.to(plain, { x: 10 }, 1);
  pool.pull(shaken, { x: 3 });
  return () => {
    run(pool);
    expect([plain.x, shaken.x, tween.completed]).to.eql([10, 7, true]);
  };
}

function timers(pool) {
  let count = 0;
  pool.every(0.25, () => count++, { times: 4 });
  return () => {
    run(pool);
    expect(count).to.equal(4);
  };
}

/** An effect that `start` gives something to show, which is all gone in the end unless huge values prolong it. */
const fading = (start, left) => (self) => {
  start(self);
  return ({ isSane }) => {
    run(self);
    if (isSane) expect(left(self), 'what is left').to.equal(0);
  };
};

function juice(self) {
  const target = { x: 0 };
  self.boing('key').boing('bystander');
  const pool = new boing.TweenPool();
  self.drive(pool);
  pool.to(target, { x: 10 }, 1);
  self.begin();
  self.push('bystander');
  return ({ name, isSane }) => {
    run(self, () => {
      self.begin();
      self.push('key', 8, 8);
      kit.context().fillRect(4, 4, 8, 8);
      self.pop();
      self.end();
      for (const key of ['key', 'bystander']) expectFinite(self.pose(key), 'a pose');
      expectFinite(self.camera.offset, 'the offset');
    });
    expect(kit.context().getTransform().isIdentity, "the host's transform is back").to.equal(true);
    if (name === 'dom.attach' || name === 'attach' || !isSane) return;
    expect(target.x).to.equal(10);
    expect([self.animating('key'), self.animating('bystander')]).to.eql([false, false]);
  };
}

const drawsFrame = (frame) => {
  expectFinite({ width: frame.width, height: frame.height }, 'the frame');
  kit.graphics().draw(frame, 8, 8);
};
const pictured = () => ({ image: kit.image(), x: 8, y: 8 });

/**
 * By owner: a function of an object and the method to come, which sets work going and returns the check to make
 * after the bad call. The check is told the call's `name`, whether it `threw`, whether it `drawsNothing` if all is
 * well, and whether all that it took `isSane`.
 */
export const BYSTANDERS = {
  functions(_, name) {
    if (name === 'pop') boing.push(kit.context());
    return ({ threw }) => name === 'push' && !threw && boing.pop(kit.context());
  },
  Graphics: graphics,
  CanvasGraphics: graphics,
  WebGLGraphics: graphics,
  TweenPool: tweens,
  TimerPool: timers,
  Timeline(timeline) {
    const thing = { x: 0 };
    timeline.to(thing, { x: 10 }, 1);
    return ({ isSane }) => {
      run(timeline);
      if (isSane && timeline.speed > 0) expect(thing.x).to.equal(10);
    };
  },
  Juice: juice,
  JuiceCore: juice,
  Spring: fading(
    (spring) => spring.pull(1),
    (spring) => +!spring.resting,
  ),
  Camera(camera, method) {
    camera.shake(0.5).kick(1, 1);
    if (method === 'pop') camera.push(kit.graphics());
    return ({ isSane }) => {
      if (/^(push|pop)$/.test(method) && kit.graphics().stack.depth) camera.pop(kit.graphics());
      run(camera, () => expectFinite({ ...camera.offset, ...camera.worldToScreen(1, 1) }, 'the view'));
      if (isSane) expect(camera.offset).to.eql({ x: 0, y: 0, r: 0, scale: 1 });
    };
  },
  Counter: (counter) => () => {
    const read = () => ({ shown: counter.shown, lagging: counter.lagging, scale: counter.scale });
    run(counter.to(7), () => expectFinite(read(), 'the counter'));
    expect(read()).to.eql({ shown: 7, lagging: 7, scale: 1 });
  },
  Particles(particles) {
    particles.burst(8, 8, { count: 1, life: 100, speed: 0 });
    return ({ name, isSane }) => {
      run(particles);
      if (isSane && !/^(stream|update)$/.test(name)) expect(particles.size).to.equal(1);
    };
  },
  Popups: fading(
    (popups) => popups.add('+', 8, 8),
    (popups) => popups.size,
  ),
  Shatter: fading(
    (shatter) => shatter.add(pictured(), { pieces: 2 }),
    (shatter) => shatter.size,
  ),
  Trail: fading(
    (trail) => [trail.add(1, 1), trail.update(FRAME), trail.add(4, 4)],
    (trail) => trail.size,
  ),
  ScreenFlash: fading(
    (flash) => flash.start(),
    (flash) => flash.amount,
  ),
  WobbleLine: fading(
    (line) => line.pluck(8, 8),
    (line) => line.offsetAt(0.5),
  ),
  AnimatedText: fading(
    (text) => text.update(0.5),
    (text) => +!text.done,
  ),
  Animator(animator) {
    animator.play(['x', 'y'], { times: 1 });
    return () => run(animator, () => expect(animator.frame).to.not.equal(undefined));
  },
  Clock: (clock) => () => {
    for (const ms of [100, 116]) expectFinite(clock.tick(ms), 'the next tick');
  },
  Random: (random) => () => expect(random.next()).to.be.within(0, 1),
  TransformStack(stack) {
    stack.push().push();
    return () => {
      while (stack.depth) stack.pop();
      expect(stack.toWorld(1, 2)).to.eql({ x: 1, y: 2 });
    };
  },
  SpriteBatch(batch) {
    batch.add(pictured());
    return () => kit.graphics().drawBatch(batch.add(pictured()));
  },
  Frame: (frame) => () => drawsFrame(frame),
  Atlas: (atlas) => () => {
    for (const name of atlas.names) drawsFrame(atlas.get(name));
  },
  Input: (input) => () => expect([input.update(), input.key('Space')]).to.eql([undefined, false]),
  UI: (ui) => () => {
    ui.update(FRAME);
    expect(ui.slider('Bystander', 8, 8, 0.5)).to.equal(0.5);
  },
  Sound(sound) {
    sound.add('beep', [0, 0.5, 0]);
    return () => {
      sound.play('beep');
      expect(sound.combo('beep')).to.be.within(0, 1);
    };
  },
};

/** An owner with no row is run for a few frames, if it has `update`. */
export const bystanderOf = (owner) => BYSTANDERS[owner] ?? ((self) => () => self.update && run(self));

/** How to get one of each owner that has no public constructor, needs setting up, or shares a costly object. */
export const MAKERS = {
  functions: () => undefined,
  Graphics: () => kit.graphics('borrowed'),
  CanvasGraphics: () => kit.graphics('canvas2d'),
  WebGLGraphics: () => kit.graphics('webgl'),
  JuiceCore: () => new boing.JuiceCore(kit.context(), { seed: 1 }).use(boing.pickupRecipe),
  Frame: () => boing.frameOf(kit.image()),
  Atlas: () => boing.gridAtlas(kit.image(), 4, 4),
  Tween: () => new boing.TweenPool().to({ x: 0 }, { x: 1 }, 1),
  Timer: () => new boing.TimerPool().after(1, () => {}),
  ParticleStream: () => new boing.Particles().stream({ x: 0, y: 0 }),
  Loop: () => boing.loop({ update() {} }),
  Springy: () => boing.springy(kit.button()),
  Tuner: () => tune(boing.Juice.headless()),
};

/** Uses what a call has returned: a curve is sampled, and so is an arbitrary. */
export function useResult(result) {
  if (typeof result === 'function') for (const t of [0, 0.3, 1]) expectFinite(result(t), `the curve at ${t}`);
  else if (result instanceof fc.Arbitrary) {
    for (const value of fc.sample(result, { seed: 1, numRuns: 2 })) expectFinite({ ...value }, 'a sample');
  } else expectFinite(result, 'the result');
}
