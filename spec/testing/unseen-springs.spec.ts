import { damp, Spring } from 'boing2d';
import { checkSmoothing, checkSpring } from 'boing2d/testing';
import { expect } from 'chai';

const quick = { k: 100, d: 20, runs: 3, seed: 1 };

/** An exact spring, with something else done after each update. */
const springThat = (after) => (x, k, d) => {
  const spring = new Spring(x, k, d);
  const { update } = spring;
  return Object.assign(spring, { update: (dt) => after(spring, update.call(spring, dt)) });
};

describe('the laws, on what they cannot see', () => {
  it('refuse a spring whose x does not show its motion', () => {
    const make = (x, k, d, inner = new Spring(x, k, d)) => ({
      x,
      pull: (amount) => inner.pull(amount),
      update: () => (inner.x *= 2),
    });
    expect(() => checkSpring(make, quick)).to.throw('pull does not move x');
  });

  it('fail a spring, or a smoothing function, that does some of its work after a wait', () => {
    const spoil = async (spring) => {
      await undefined;
      spring.x *= 2;
    };
    const smooth =
      (state = { x: 1 }) =>
      (x, target, dt) =>
        spoil(state) && damp(x, target, 0.1 * state.x, dt);
    const options = { laws: ['bounded'], runs: 1 };
    const reports = [
      checkSpring(springThat(spoil), { ...quick, ...options }),
      checkSmoothing(smooth, options),
    ];
    for (const { ok, laws } of reports) {
      expect(ok).to.equal(false);
      expect(laws[0].message).to.include('waits for a promise');
    }
  });

  it('name what a spring gives to a real timer', () => {
    const make = springThat(() => clearTimeout(setTimeout(() => {})));
    const { laws } = checkSpring(make, { ...quick, laws: ['bounded'] });
    expect(laws[0]).to.include({ ok: true, message: 'bounded: Not checked: what it gave to setTimeout.' });
  });

  it('name an axis that was not read', () => {
    const { laws } = checkSpring((x, k, d) => new Spring(x, k, d), quick);
    expect(laws[0].message).to.equal(undefined);
    const make = (x, k, d) => Object.assign(new Spring(x, k, d), { y: 0 });
    expect(checkSpring(make, quick).laws[0].message).to.include('its y, unless read returns it');
  });

  it('fail a smoothing function that stands still through all the frames allowed', () => {
    const options = { dt: 1e-4, laws: ['settles'], runs: 1, seed: 1 };
    expect(checkSmoothing(() => (x) => x, options).laws[0].message).to.include('no nearer to its target');
    expect(checkSmoothing(() => (x, target, dt) => damp(x, target, 5, dt), options).ok).to.equal(true);
  });
});
