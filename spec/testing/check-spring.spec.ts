import { Spring } from 'boing2d';
import { assertSpring, checkSpring, frameTimes, springSettings } from 'boing2d/testing';
import { expect } from 'chai';
import fc from 'fast-check';
import * as faulty from './faulty.js';
import { WIDE } from './wide.mjs';

const exact = (x, k, d) => new Spring(x, k, d);
const broken = (make, options?) => checkSpring(make, options).laws.filter((law) => !law.ok);
const only = (name, make, options?) => checkSpring(make, { ...options, laws: [name] }).laws[0];

describe('checkSpring', () => {
  it("passes the library's Spring on every law, for a game's ranges and for wide ones", () => {
    const names = ['finite', 'bounded', 'settles', 'staysAtRest', 'noOvershoot', 'frameRateIndependent'];
    expect(checkSpring(exact).laws.map(({ name, ok }) => ok && name)).to.eql(names);
    assertSpring(exact, { ...WIDE, runs: 3000 });
    assertSpring(exact, { ...WIDE, dampingRatio: [0.999, 1.001], runs: 500 });
  });

  it('says what is missing from a spring, and how to give a class', () => {
    expect(() => checkSpring(Spring)).to.throw('give (x, k, d) => new Spring(x, k, d)');
    expect(() => checkSpring((x) => ({ x, update() {} }))).to.throw(/has pull\(amount\), which adds to x$/);
  });

  it('gives a spring that takes fixed steps a tolerance at which it passes', () => {
    const inSteps = (x, k, d) => {
      const spring = faulty.euler(x, k, d);
      const step = spring.update.bind(spring);
      let owed = 0;
      spring.update = (dt) => {
        for (owed += dt; owed >= 1 / 240; owed -= 1 / 240) step(1 / 240);
      };
      return spring;
    };
    const ranges = { k: [50, 400], d: [5, 30], dt: [1 / 240, 1 / 10], seed: 1 };
    const [{ name, message }, ...others] = broken(inSteps, ranges);
    expect([name, others]).to.eql(['frameRateIndependent', []]);
    const tolerance = Number(message.match(/tolerance: ([\d.]+)/)[1]);
    expect(broken(inSteps, { ...ranges, tolerance })).to.eql([]);
  });

  const makers = { ...faulty };
  const EXPLODES = ['finite', 'bounded', 'settles', 'noOvershoot', 'frameRateIndependent'];
  for (const [name, laws, options] of [
    ['explicitEuler', ['bounded', 'settles', 'frameRateIndependent'], { d: [2, 10], dt: [1 / 240, 1 / 60] }],
    ['euler', EXPLODES, { dt: [1 / 240, 1 / 10] }],
    ['clamped', ['frameRateIndependent']],
    ['dampedPerFrame', ['settles', 'noOvershoot', 'frameRateIndependent'], { dt: [1 / 240, 1 / 30] }],
    ['wrongSign', ['bounded', 'settles', 'frameRateIndependent'], { dt: [1 / 240, 1 / 120] }],
    ['frozen', ['settles']],
    ['creeping', ['staysAtRest']],
    ['halfDamped', ['noOvershoot']],
  ]) {
    it(`finds that a spring which is ${name} breaks ${laws.join(', ')}, and no more`, () => {
      expect(broken(makers[name], options).map((law) => law.name)).to.eql(laws);
    });
  }

  it('finds NaN at critical damping, and nowhere else', () => {
    for (let seed = 0; seed < 10; seed++) {
      const { counterexample, message } = only('finite', faulty.blindToCritical, { seed });
      expect(counterexample.d ** 2).to.equal(4 * counterexample.k);
      expect(message).to.include('x became NaN');
    }
    assertSpring(faulty.blindToCritical, { d: [5, 12] });
  });

  it('clears semi-implicit Euler on stability inside its limit', () => {
    const laws = ['finite', 'bounded', 'settles', 'staysAtRest'];
    assertSpring(faulty.euler, { dt: [1 / 240, 1 / 30], laws, runs: 1000 });
    // k·dt² + 2·d·dt is 3.9, and then 4.1.
    assertSpring(faulty.euler, { k: 400, d: 29, dt: 1 / 20, laws });
    expect(only('settles', faulty.euler, { k: 400, d: 31, dt: 1 / 20 }).ok).to.equal(false);
  });

  it('gives a shrunk counterexample that replays by hand and by seed', () => {
    const options = { dt: [1 / 240, 1 / 10], laws: ['bounded'] };
    const report = checkSpring(faulty.euler, { ...options, seed: 7 });
    const { x, k, d, pull, frames } = report.laws[0].counterexample;
    expect({ x, k, pull }).to.eql({ x: 0, k: 50, pull: 1 });
    const spring = faulty.euler(x, k, d);
    spring.pull(pull);
    for (const dt of frames) spring.update(dt);
    expect(Math.abs(spring.x)).to.be.above(1);
    expect(checkSpring(faulty.euler, { ...options, seed: report.seed })).to.eql(report);
  });

  it('advises on the frame rate only for a spring that behaves like Euler', () => {
    const options = { k: 400, d: 30, dt: 1 / 15, seed: 3 };
    const { message } = only('bounded', faulty.euler, options);
    for (const part of [
      'bounded',
      'k = 400, d = 30',
      'pull = 1',
      '(15 fps)',
      'below 20 frames a second',
      'seed: 3',
    ]) {
      expect(message).to.include(part);
    }
    expect(only('bounded', faulty.explicitEuler, { ...options, d: 5 }).message).to.include('below 80 frames');
    for (const make of [faulty.clamped, faulty.clampedEuler, faulty.wrongSign]) {
      expect(only('frameRateIndependent', make, options).message)
        .to.include('broken')
        .and.not.include('Euler');
    }
  });

  it('does not take a closed form that overflows for Euler', () => {
    const { message } = only('finite', faulty.blindToCritical, { k: 1, d: 152, dt: 20 });
    expect(message).to.include('NaN').and.not.include('Euler');
  });

  it('reports what a spring throws', () => {
    const fragile = faulty.stepping((_, dt) => dt > 0.04 && expect.fail('too long'));
    expect(only('finite', fragile).message).to.include('it threw AssertionError: too long');
  });

  it('explains a range in which a law cannot hold or cannot be tried', () => {
    expect(
      broken(exact, { d: [0, 30] })
        .map((law) => law.message)
        .join(),
    ).to.match(/^settles cannot hold: with d = 0/);
    expect(() => assertSpring(exact, { k: 0 })).to.throw('with k = 0');
    expect(checkSpring(exact, { d: 5 }).laws[4])
      .to.include({ ok: true })
      .and.have.property('message')
      .that.includes('not tried');
    expect(only('noOvershoot', exact, { d: 5 }).ok).to.equal(false);
  });

  it('plays a bounded number of frames for any range, says so, and still finds a frozen spring', () => {
    const slow = { k: 1e-3, d: 1e-2, dt: 1e-2, runs: 20 };
    let updates = 0;
    const counted = (x, k, d) => {
      const spring = exact(x, k, d);
      return Object.assign(spring, { update: (dt) => [updates++, Spring.prototype.update.call(spring, dt)] });
    };
    expect(only('settles', counted, slow))
      .to.include({ ok: true })
      .and.have.property('message')
      .that.includes('20 of 20');
    expect(updates).to.equal(20 * 4000);
    expect(only('settles', faulty.frozen, slow).ok).to.equal(false);
    assertSpring(exact, {
      k: [1e-300, 1e12],
      d: [1e-300, 1e12],
      dt: [1e-9, 1e6],
      laws: ['finite', 'bounded', 'settles'],
    });
  });

  it('names a bad argument', () => {
    expect(() => checkSpring()).to.throw(TypeError, 'make is undefined');
    expect(() => checkSpring(() => ({ x: 0 }))).to.throw(TypeError, 'update(dt) and pull(amount)');
    for (const [options, message] of [
      [null, 'options is null'],
      [{ k: [400, 50] }, 'k[1] is 50'],
      [{ d: [1, 2, 3] }, 'a number or [min, max]'],
      [{ dt: [0, 1] }, 'dt is 0'],
      [{ d: 1, dampingRatio: 1 }, 'give one'],
      [{ runs: Infinity }, 'runs is Infinity'],
      [{ seed: 0.5 }, 'a whole number'],
      [{ laws: [] }, 'one or more of'],
      [{ laws: ['stable'] }, 'a law is "stable"'],
      [{ stiffness: 5 }, 'a field is "stiffness"; give a name that is known, such as "k"'],
    ]) {
      expect(() => assertSpring(exact, options)).to.throw(message);
    }
  });
});

describe('the arbitraries', () => {
  it('springSettings stays in its ranges, reaches their ends, and is dense around critical damping', () => {
    const all = fc.sample(springSettings({ k: [50, 400], d: [5, 30] }), 3000);
    expect(all.filter(({ k, d }) => !(k >= 50 && k <= 400 && d >= 5 && d <= 30))).to.eql([]);
    expect(all.map(({ k }) => k)).to.include.members([50, 400]);
    const gaps = fc.sample(springSettings(WIDE), 3000).map(({ k, d }) => d / (2 * Math.sqrt(k)) - 1);
    for (const side of [-1, 0, 1]) {
      expect(gaps.filter((gap) => Math.sign(gap) === side && Math.abs(gap) < 1e-4).length).to.be.above(100);
    }
  });

  it('frameTimes gives steady rates, single hitches and jitter, within its range', () => {
    const all = fc.sample(frameTimes([0.01, 0.1], 30), 300);
    expect(all.filter((frames) => frames.length !== 30 || frames.some((dt) => dt < 0.01 || dt > 0.1))).to.eql(
      [],
    );
    const longer = all.map((frames) => frames.filter((dt) => dt > Math.min(...frames)).length);
    for (const count of [0, 1, 29]) expect(longer.filter((n) => n === count).length).to.be.above(50);
  });
});
