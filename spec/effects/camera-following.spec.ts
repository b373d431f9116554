import { Camera } from 'boing2d';
import { expect } from 'chai';
import fc from 'fast-check';
import { play, unevenFrames } from '../support/frames.js';

const LEVEL = { left: 0, top: 0, right: 2000, bottom: 1000 };
const cameraWith = (fields = {}) => Object.assign(new Camera(800, 600, { seed: 1 }), fields);
const centre = ({ x, y }) => [x, y];

/** Follows a point whose x is `path(time)`, and returns the camera's x after each frame. */
function track(camera, path, options, seconds, hz = 60) {
  camera.follow(path(0), 300).reset();
  return Array.from({ length: Math.round(seconds * hz) }, (_, i) => {
    camera.follow(path((i + 1) / hz), 300, options).update(1 / hz);
    return camera.x;
  });
}

describe("a Camera's bounds", () => {
  it('hold every corner of the view at every frame, at any scale and turn, on a spring that overshoots', () => {
    const place = fc.integer({ min: -5000, max: 5000 });
    const between = (min, max) => fc.double({ min, max, noNaN: true });
    fc.assert(
      fc.property(place, place, between(1, 4), between(-4, 4), unevenFrames(1), (x, y, scale, r, frames) => {
        const camera = cameraWith({ bounds: LEVEL, scale, r });
        for (const dt of frames.slice(0, 20)) {
          camera.follow(x, y, { d: 2, lookAhead: 1 }).update(dt);
          for (const corner of [0, 1, 2, 3]) {
            const seen = camera.screenToWorld(800 * (corner & 1), 600 * (corner >> 1));
            expect(seen.x).to.be.within(-1e-6, 2000 + 1e-6);
            expect(seen.y).to.be.within(-1e-6, 1000 + 1e-6);
          }
        }
      }),
    );
  });

  it('let it come to rest exactly at the edge, and go on when they are taken away', () => {
    const camera = cameraWith({ bounds: LEVEL, scale: 2 }).follow(5000, -70);
    play(camera, 4);
    expect([...centre(camera), camera.resting]).to.eql([1800, 150, true]);
    camera.bounds = undefined;
    expect([...centre(camera), camera.resting]).to.eql([1800, 150, false]);
    play(camera, 4);
    expect(centre(camera)).to.eql([5000, -70]);
  });

  it('hold at once through a zoom, and centre a view that is larger than they are', () => {
    const camera = cameraWith({ bounds: LEVEL }).follow(0, 0).reset();
    expect(centre(camera)).to.eql([400, 300]);
    camera.scale = 0.5;
    expect(centre(camera)).to.eql([800, 500]);
  });

  it('may be endless, even under a scale of 0', () => {
    const camera = cameraWith({ bounds: { left: 0, right: Infinity, top: -Infinity, bottom: Infinity } });
    expect(centre(camera.follow(-50, -9000).reset())).to.eql([400, -9000]);
    camera.scale = 0;
    play(camera.follow(1, 1, { deadZone: 5 }), 0.1);
    expect(centre(camera).every(Number.isFinite)).to.equal(true);
  });

  it('leave an assigned place, and effects, alone', () => {
    const camera = cameraWith({ bounds: LEVEL }).follow(0, 0);
    camera.x = -500;
    play(camera, 1);
    expect(camera.kick(0, 20).worldToScreen(-500, 0)).to.eql({ x: 400, y: 20 });
  });

  it('must be a box', () => {
    const camera = cameraWith({ bounds: LEVEL });
    expect(() => Object.assign(camera, { bounds: { x: 0, y: 0, w: 9, h: 9 } })).to.throw(
      'Camera.bounds.left',
    );
    expect(camera.bounds).to.equal(LEVEL);
  });
});

describe('Camera.follow', () => {
  it('holds quite still while the point is in the dead zone, with look-ahead too', () => {
    const path = (time) => 900 + 50 * Math.sin(9 * time);
    expect(new Set(track(cameraWith(), path, { deadZone: 50, lookAhead: 1 }, 2))).to.eql(new Set([900]));
  });

  it('stops with the point on the edge of the dead zone, which is in view pixels', () => {
    for (const scale of [1, 4]) {
      const camera = cameraWith({ scale }).follow(1000, -200, { deadZone: 40 });
      play(camera, 4);
      expect(camera.worldToScreen(1000, -200)).to.eql({ x: 440, y: 260 });
    }
  });

  it('aims speed × lookAhead further on, at any frame rate', () => {
    for (const hz of [20, 60, 240]) {
      const [plain, ahead] = [0, 0.5].map((lookAhead) =>
        track(cameraWith(), (t) => -200 * t, { lookAhead }, 3, hz),
      );
      expect(ahead.at(-1) - plain.at(-1)).to.be.closeTo(-100, 1e-3);
    }
  });

  it('looks ahead as far and as smoothly for a point that moves on only one frame in four', () => {
    const xs = track(cameraWith(), (t) => (200 * Math.floor(60 * t)) / 60, { lookAhead: 0.5 }, 3, 240);
    expect(xs.at(-1)).to.be.closeTo(600 + 200 * (0.5 - 0.25), 200 / 60);
    for (let i = 600; i < 720; i++) expect(xs[i] - xs[i - 1]).to.be.closeTo(200 / 240, 0.02);
  });

  it("agrees at 30 and 60 Hz with 240 Hz, to within a frame's travel, with everything in use", () => {
    const path = (time) => 1000 + 900 * Math.sin(time);
    const at = (hz) => track(cameraWith({ bounds: LEVEL }), path, { deadZone: 30, lookAhead: 0.4 }, 6, hz);
    const fine = at(240);
    for (const hz of [30, 60]) {
      for (const [i, x] of at(hz).entries())
        expect(x).to.be.closeTo(fine[((i + 1) * 240) / hz - 1], 900 / hz);
    }
  });

  it('comes home exactly once the point stops, or is no longer given', () => {
    const camera = cameraWith();
    track(camera, (time) => 300 * time, { lookAhead: 1 }, 1);
    play(camera, 4);
    expect([camera.x, camera.resting]).to.eql([300, true]);
  });

  it('takes neither its first point, a cut nor a resize for speed', () => {
    const overshoot = (camera) => {
      const xs = Array.from({ length: 120 }, () => {
        camera.follow(900, 0, { lookAhead: 1 }).update(1 / 60);
        return camera.x;
      });
      return Math.max(...xs) - 900;
    };
    expect(overshoot(cameraWith())).to.be.at.most(0);
    expect(overshoot(cameraWith().follow(0, 0).follow(900, 0, { lookAhead: 1 }).reset())).to.equal(0);
    expect(overshoot(cameraWith().follow(900, 0).reset().resize(400, 300))).to.be.at.most(0);
  });
});

describe("a Camera's snap", () => {
  it('moves the picture by whole pixels, shakes included, and leaves the motion as it is', () => {
    const [snapped, smooth] = [true, false].map((snap) =>
      cameraWith({ snap, roll: 0, scale: 3 }).resize(321, 181).shake(1).follow(77.7, 31.2),
    );
    for (let frame = 0; frame < 60; frame++) {
      for (const camera of [snapped, smooth]) camera.update(1 / 60);
      const { x, y } = snapped.worldToScreen(5, 5);
      expect([x, y, snapped.offset.x, snapped.offset.y].every(Number.isInteger)).to.equal(true);
      expect(x).to.be.closeTo(smooth.worldToScreen(5, 5).x, 1);
      expect(centre(snapped)).to.eql(centre(smooth));
    }
    expect(snapped.offset).to.eql({ x: 0, y: 0, r: 0, scale: 1 });
  });
});

describe("the world under a Camera's snap", () => {
  it('stays within a pixel of its place, and never steps against the camera, however the player darts about', () => {
    const darts = fc.array(fc.integer({ min: -300, max: 300 }), { minLength: 1, maxLength: 8 });
    const zooms = fc.constantFrom(1, 2, 1.37);
    const property = fc.property(darts, zooms, fc.nat(20), fc.nat(1), (speeds, scale, deadZone, odd) => {
      const camera = Object.assign(new Camera(100 + odd, 100), { snap: true, scale });
      camera.bounds = { left: 0, top: 0, right: 160, bottom: 100 };
      let player = 60;
      const places = () => [camera.worldToScreen(0, 0).x, camera.width / 2 - scale * camera.x];
      let [wasShown, wasExact] = places();
      for (const speed of speeds) {
        for (let frame = 0; frame < 20; frame++) {
          player += speed / 170;
          camera.follow(player, 50, { deadZone }).update(1 / 60);
          const [shown, exact] = places();
          expect(Math.abs(shown - exact)).to.be.below(1);
          expect(Math.sign(shown - wasShown)).to.be.oneOf([0, Math.sign(exact - wasExact)]);
          [wasShown, wasExact] = [shown, exact];
        }
      }
    });
    fc.assert(property, { seed: 20261231 });
  });
});
