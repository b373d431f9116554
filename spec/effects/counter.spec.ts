import { Comfort, Counter } from 'boing2d';
import { expect } from 'chai';
import fc from 'fast-check';
import { play, unevenFrames } from '../support/frames.js';

const state = ({ shown, lagging, scale }) => [shown, lagging, scale];

describe('Counter', () => {
  it('starts at rest, and stays so when told the same value', () => {
    expect(state(new Counter())).to.eql([0, 0, 1]);
    expect(state(new Counter(5).to(5))).to.eql([5, 5, 1]);
  });

  it('is active from a change until its lagging number has arrived too', () => {
    const counter = new Counter(5);
    expect(counter.to(5).active).to.equal(false);
    expect(counter.to(9).active).to.equal(true);
    counter.update(0.89);
    expect(counter.active).to.equal(true);
    counter.update(0.01);
    expect([counter.active, ...state(counter)]).to.eql([false, 9, 9, 1]);
    expect(counter.to(1).to(9).active, 'it still bumps').to.equal(true);
  });

  it('bumps at once, rolls in 0.4 s, and lets the lagging number follow after 0.5 s, up or down', () => {
    for (const sign of [1, -1]) {
      const counter = new Counter(0).to(sign * 80);
      expect(state(counter).map(Math.abs)).to.eql([0, 0, 1.3]);
      play(counter, 0.2);
      expect(counter.shown).to.be.closeTo(sign * 70, 1e-9);
      expect(counter.scale).to.be.within(0.9, 0.99);
      play(counter, 0.2);
      expect([counter.shown, Math.abs(counter.lagging), counter.scale]).to.eql([sign * 80, 0, 1]);
      play(counter, 0.3);
      expect(counter.lagging).to.be.closeTo(sign * 70, 1e-9);
    }
  });

  it('lands exactly on any value, over any frames', () => {
    const value = fc.double({ noNaN: true, noDefaultInfinity: true });
    fc.assert(
      fc.property(value, value, unevenFrames(0.9), (from, to, frames) => {
        const counter = new Counter(from);
        for (const dt of frames) {
          counter.to(to).update(dt);
          expect(state(counter).every(Number.isFinite)).to.equal(true);
        }
        expect([counter.shown === to, counter.lagging === to, counter.scale]).to.eql([true, true, 1]);
      }),
    );
  });

  it('moves the same at 20, 60 and 240 Hz, and a change in mid-roll makes no jump', () => {
    const [slow, ...others] = [20, 60, 240].map((hz) => {
      const counter = new Counter(100);
      return [70, 70, 40, 55, 55, 55, 55, 55, 10, 10, 10].flatMap((value) => {
        const before = counter.shown;
        expect(counter.to(value).shown).to.equal(before);
        play(counter, 0.1, hz);
        return state(counter);
      });
    });
    for (const other of others)
      for (const [i, value] of slow.entries()) expect(other[i]).to.be.closeTo(value, 1e-9);
  });

  it('adds losses in a row up to one chunk', () => {
    const counter = new Counter(100);
    for (const value of [90, 80, 70, 60]) play(counter.to(value), 0.4);
    expect(state(counter)).to.eql([60, 100, 1]);
  });

  it('drains its chunk through steady healing, and shows the next loss in full', () => {
    const counter = new Counter(100).to(40);
    for (let frame = 1; frame <= 120; frame++) counter.to(40 + frame / 10).update(1 / 60);
    expect(counter.lagging).to.be.closeTo(counter.shown, 0.1);
    play(counter.to(100), 0.4);
    expect(counter.to(70).lagging).to.equal(100);
  });

  it('bumps less for comfort, and rolls all the same', () => {
    const [still, calm, full] = [0, 0.5, 1].map((motion) =>
      new Counter(0, { comfort: new Comfort({ motion }) }).to(9),
    );
    expect([still.scale, calm.scale]).to.eql([1, 1.15]);
    for (const counter of [still, full]) play(counter, 0.1);
    expect(still.shown).to.equal(full.shown);
  });

  it('refuses a bad value or option, and changes nothing', () => {
    const counter = new Counter(3);
    expect(() => counter.to(Number.NaN)).to.throw(RangeError, 'Counter.to: value is NaN');
    expect(state(counter)).to.eql([3, 3, 1]);
    expect(() => new Counter(0, { confort: 1 })).to.throw(/"confort".*"comfort"/);
  });
});
