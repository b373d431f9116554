import { Camera, Comfort } from 'boing2d';
import { expect } from 'chai';
import fc from 'fast-check';
import { freshCopy, garbagePerFrame, play, unevenFrames } from '../support/frames.js';

const REST = { x: 0, y: 0, r: 0, scale: 1 };
const jolted = (camera) => camera.shake(1).kick(20, -8).tumble(0.1).punchZoom(1.2);
const busy = (options = {}) => jolted(new Camera(800, 600, { seed: 7, ...options })).follow(900, 50);
const state = (camera) => [camera.x, camera.y, ...Object.values(camera.offset)];
const matrix = (camera) => [...camera.matrix(new Float64Array(6))];

function expectNear(actual, expected) {
  for (const [i, value] of expected.entries()) expect(actual[i]).to.be.closeTo(value, 1e-6);
}

describe('Camera', () => {
  it('is exactly the identity when new, after effects and after a resize', () => {
    const camera = new Camera(333.3, 0.7);
    expect(matrix(camera)).to.eql([1, 0, 0, 1, 0, 0]);
    play(jolted(camera), 0.8);
    expect(camera.resting).to.equal(true);
    expect(camera.offset).to.eql(REST);
    expect(matrix(camera.resize(0.1, 1e4 / 3))).to.eql([1, 0, 0, 1, 0, 0]);
  });

  it('moves the same at 30, 60 and 240 Hz, through a second shake', () => {
    const [slow, ...others] = [30, 60, 240].map((hz) => {
      const camera = busy();
      return Array.from({ length: 16 }, (_, tenth) => {
        if (tenth === 10) camera.shake(0.9);
        play(camera, 0.1, hz);
        return state(camera);
      }).flat();
    });
    for (const other of others) expectNear(other, slow);
  });

  it('moves the same over uneven frames as over one', () => {
    const whole = busy();
    whole.update(0.27);
    expect(whole.offset.x).not.to.equal(0);
    fc.assert(
      fc.property(unevenFrames(0.27), (frames) => {
        const camera = busy();
        for (const dt of frames) camera.update(dt);
        expectNear(state(camera), state(whole));
      }),
    );
  });

  it('follows a 500 px jump without overshoot, and arrives at the same time at 30, 60 and 120 Hz', () => {
    const times = [30, 60, 120].map((hz) => {
      const camera = new Camera(800, 600);
      let frames = 0;
      for (; camera.x < 899.5; frames++) camera.follow(900, 300).update(1 / hz);
      expect(camera.x).to.be.at.most(900);
      play(camera, 3, hz);
      expect([camera.x, camera.resting]).to.eql([900, true]);
      return Math.ceil(frames / (hz / 30));
    });
    expect(times).to.eql([times[0], times[0], times[0]]);
  });

  it('follows by duration and bounce as by their k and d', () => {
    function placeBy(spring) {
      const camera = new Camera(800, 600).follow(900, 300, spring);
      camera.update(0.2);
      return camera.x;
    }
    expect(placeBy({ duration: Math.PI / 5, bounce: 0.5 })).to.be.closeTo(placeBy({ k: 100, d: 10 }), 1e-9);
    expect(placeBy({ bounce: 0 })).to.be.closeTo(placeBy({}), 1e-9);
  });

  it('is exactly at rest when reset in mid-shake', () => {
    const camera = busy();
    camera.update(0.1);
    expect(camera.reset().offset).to.eql(REST);
    expect([camera.x, camera.y, camera.resting]).to.eql([900, 50, true]);
  });

  it('stops following where x is assigned, and keeps its distance from the centre on a resize', () => {
    const camera = new Camera(800, 600).follow(0, 300);
    camera.x = 450;
    camera.resize(200, 100).update(1);
    expect([camera.x, camera.y, camera.width, camera.height]).to.eql([150, 50, 200, 100]);
  });

  it('shakes by the square of trauma and in proportion to the view', () => {
    const shaken = (size, amount, seed = 1) => new Camera(size, size, { seed }).shake(amount).offset.x;
    expect(shaken(500, 0.8) / shaken(500, 0.4)).to.be.closeTo(4, 1e-9);
    expect(shaken(1500, 0.4) / shaken(500, 0.4)).to.be.closeTo(3, 1e-9);
    expect(shaken(500, 5)).to.equal(shaken(500, 1));
    expect(shaken(500, 1, 2)).not.to.equal(shaken(500, 1));
  });

  it('shakes smoothly, to both sides', () => {
    const camera = new Camera(800, 600, { seed: 3 }).shake(1);
    const xs = Array.from({ length: 400 }, () => {
      camera.update(1e-3);
      return camera.offset.x;
    });
    expect(Math.max(...xs.slice(1).map((x, i) => Math.abs(x - xs[i])))).to.be.below(4);
    expect(Math.min(Math.max(...xs), -Math.min(...xs))).to.be.above(10);
  });

  it('shows jolts in full at the call, added together, and swings as asked', () => {
    const camera = new Camera(800, 600).kick(4, 2).kick(6, 0).tumble(0.1).punchZoom(2).punchZoom(1.5);
    expectNear(Object.values(camera.offset), [10, 2, 0.1, 3]);
    camera.reset().kick(8, 0, { duration: 2, oscillations: 1 }).update(1);
    expect(camera.offset.x).to.be.closeTo(-2, 1e-9);
  });

  it('scales effects by comfort and intensity, live, and changes no timing', () => {
    const comfort = new Comfort();
    const camera = jolted(new Camera(800, 600, { comfort }));
    const { x, y, r, scale } = camera.offset;
    comfort.shake = 0.25;
    camera.intensity = 2;
    expectNear(Object.values(camera.offset), [x / 2, y / 2, r / 2, Math.sqrt(scale)]);
    comfort.shake = 0;
    camera.update(0.79);
    expect([camera.offset, camera.resting]).to.eql([REST, false]);
    camera.update(0.01);
    expect(camera.resting).to.equal(true);
  });

  it('pivots about the centre, and converts points both ways', () => {
    const camera = Object.assign(new Camera(800, 600), { x: 10, y: 20, r: Math.PI / 2, scale: 2 });
    expectNear(Object.values(camera.worldToScreen(15, 20)), [400, 310]);
    const point = jolted(camera).worldToScreen(-70, 33);
    expect(camera.screenToWorld(point.x, point.y, point)).to.equal(point);
    expectNear([point.x, point.y], [-70, 33]);
  });

  it('ignores an empty frame and survives an endless one', () => {
    const camera = busy();
    for (const dt of [0, -1, NaN]) camera.update(dt);
    expect(state(camera)).to.eql(state(busy()));
    camera.update(Infinity);
    expect(state(camera)).to.eql([900, 50, 0, 0, 0, 1]);
  });

  it('rejects bad input before anything changes', () => {
    const camera = new Camera(800, 600);
    const cases = [
      [() => new Camera(0, 1), RangeError, 'Camera: width is 0'],
      [() => new Camera(1, 1, { comfort: {} }), TypeError, 'Camera: comfort'],
      [() => camera.resize(5, NaN), RangeError, 'resize: height is NaN'],
      [() => camera.shake(-1), RangeError, 'amount is -1'],
      [() => camera.kick(1), TypeError, 'dy is undefined'],
      [() => camera.kick(1, 1, 0.3), TypeError, 'options is 0.3'],
      [() => camera.tumble(1, { duration: 0 }), RangeError, 'duration is 0'],
      [() => camera.punchZoom(0), RangeError, 'factor is 0'],
      [() => camera.follow(1, 1, { d: -1 }), RangeError, 'd is -1'],
      [() => camera.update('1'), TypeError, 'dt is "1"'],
      [() => camera.push({}), TypeError, 'give a Graphics or a 2D context'],
      [() => Object.assign(camera, { x: NaN }), RangeError, 'Camera.x is NaN'],
    ];
    for (const [call, type, message] of cases) expect(call).to.throw(type, message);
    expect([camera.resting, camera.width, camera.x]).to.eql([true, 800, 400]);
  });

  it('makes next to no garbage', async () => {
    const fresh = await freshCopy('lib/effects/camera.ts');
    const camera = new fresh.Camera(800, 600).kick(5, 5, { duration: 1e6 });
    const out = new Float64Array(6);
    const frame = () => {
      camera.shake(0.1).update(1 / 60);
      camera.matrix(out);
    };
    for (let i = 0; i < 1e4; i++) frame();
    expect(garbagePerFrame(frame)).to.be.below(2048);
  });
});
