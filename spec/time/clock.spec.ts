import { expect } from 'chai';
import fc from 'fast-check';
import { Clock } from '../../lib/time/clock.js';
import { loop } from '../../lib/time/loop.js';
import { unevenFrames } from '../support/frames.js';

describe('Clock', () => {
  it('still moves when every frame takes 100 ms or more', () => {
    const clock = new Clock();
    expect([5000, 5100, 5400, 9000].map((ms) => clock.tick(ms))).to.eql([0, 0.1, 0.1, 0.1]);
    expect(clock.advance(3)).to.equal(3);
    expect(clock.time).to.be.closeTo(3.3, 1e-12);
  });

  it('takes no jump from bad timestamps or after resync', () => {
    const clock = new Clock();
    expect([100, Number.NaN, 150, 100, 125].map((ms) => clock.tick(ms))).to.eql([0, 0, 0.05, 0, 0.025]);
    clock.resync();
    expect(clock.tick(9000)).to.equal(0);
    expect([-1, Number.NaN, Infinity].map((seconds) => clock.advance(seconds))).to.eql([0, 0, 1e9]);
  });

  it('gives the same game time at any frame rate', () => {
    const span = fc.integer({ min: 0, max: 120 }).map((n) => n / 100);
    fc.assert(
      fc.property(unevenFrames(1), span, span, (frames, stop, slow) => {
        const clock = Object.assign(new Clock(), { timeScale: 2 });
        clock.hitStop(stop);
        clock.slowMo(0.25, slow);
        for (const dt of frames) clock.advance(dt);
        const slowed = Math.max(0, Math.min(slow, 1) - stop);
        expect(clock.time).to.be.closeTo(2 * (Math.max(0, 1 - stop) - 0.75 * slowed), 1e-8);
      }),
    );
  });

  it('eases slow motion back to full speed, alike at any frame rate', () => {
    const span = fc.integer({ min: 1, max: 150 }).map((n) => n / 100);
    fc.assert(
      fc.property(unevenFrames(1), span, span, (frames, stop, slow) => {
        const [once, often] = [[1], frames].map((dts) => {
          const clock = new Clock();
          clock.hitStop(stop / 2);
          clock.slowMo(0.25, slow, { ease: (t) => t * t });
          return dts.reduce((sum, dt) => sum + clock.advance(dt), 0);
        });
        // The integral of the speed, 0.25 + 0.75 (t / slow)², and of 1 after that.
        const until = (t) =>
          0.25 * Math.min(t, slow) * (1 + Math.min(t / slow, 1) ** 2) + Math.max(t - slow, 0);
        expect(often).to.be.closeTo(once, 1e-8);
        expect(once).to.be.closeTo(until(1) - until(stop / 2), 1e-4);
      }),
    );
  });

  it('never runs backwards along an ease that undershoots, and keeps its slow motion if an ease fails', () => {
    const clock = new Clock();
    clock.slowMo(0.1, 1, { ease: (t) => 2 * t - 1 });
    expect(() => clock.slowMo(1, 9, { ease: () => Number.NaN })).to.throw(RangeError, 'ease is NaN');
    expect([clock.advance(0.25), clock.advance(0.75) > 0, clock.advance(1)]).to.eql([0, true, 1]);
  });

  it('refuses options of slowMo that are no object, and does not slow', () => {
    const clock = new Clock();
    for (const extra of [null, true, 3])
      expect(() => clock.slowMo(0.5, 1, extra)).to.throw(TypeError, 'give an object');
    expect(clock.advance(1)).to.equal(1);
  });

  it('does not add stops, and returns the remainder of the frame in which one ends', () => {
    const clock = new Clock();
    for (const seconds of [0.75, 0.75, 0.25]) clock.hitStop(seconds);
    const frames = [1, 2, 3].map(() => [clock.advance(0.5), clock.frozen, clock.realDt]);
    expect(frames).to.eql([
      [0, true, 0.5],
      [0.25, true, 0.5],
      [0.5, false, 0.5],
    ]);
  });

  it('freezes for exactly six frames of 60 Hz in 0.1 s', () => {
    const clock = new Clock();
    clock.hitStop(0.1);
    for (let i = 0; i < 6; i++) expect([clock.advance(1 / 60), clock.frozen]).to.eql([0, true]);
    expect([clock.advance(1 / 60), clock.frozen]).to.eql([1 / 60, false]);
  });

  it('holds slow motion while paused', () => {
    const clock = Object.assign(new Clock(), { paused: true });
    clock.slowMo(0.5, 1);
    expect([clock.advance(5), clock.realDt]).to.eql([0, 5]);
    clock.paused = false;
    expect(clock.advance(2)).to.equal(1.5);
  });

  it('rejects bad input before anything changes', () => {
    const clock = new Clock();
    expect(() => clock.tick()).to.throw(TypeError, 'nowMs is undefined');
    expect(() => clock.advance('1')).to.throw(TypeError, 'seconds is "1"');
    expect(() => clock.slowMo(-1, 1)).to.throw(RangeError, 'scale is -1');
    expect(() => clock.hitStop(Number.NaN)).to.throw(RangeError, 'seconds is NaN');
    expect(() => Object.assign(clock, { timeScale: -1 })).to.throw(RangeError, 'timeScale is -1');
    expect(() => Object.assign(clock, { maxDt: 0 })).to.throw(RangeError, 'maxDt is 0');
    expect(clock.advance(1)).to.equal(1);
  });

  it('is what `loop` points to outside a browser', () => {
    expect(() => loop({ update() {} })).to.throw('call Clock.tick yourself');
  });
});
