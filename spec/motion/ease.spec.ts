import { expect } from 'chai';
import * as d3Module from 'd3-ease';
import fc from 'fast-check';
import * as easeModule from '../../lib/motion/ease.js';
import { Spring } from '../../lib/motion/spring.js';
import { bundleText } from '../../scripts/bundle.mjs';

const d3 = { ...d3Module };
const ease = { ...easeModule };
const times = Array.from({ length: 1001 }, (_, i) => i / 1000);
const named = Object.keys(ease).filter((name) => /^(?!to).*(In|Out)$|^linear$|^smoothstep$/.test(name));
const between = (min, max) => fc.double({ min, max, noNaN: true });

function expectSame(actual, expected, tolerance, label) {
  for (const t of times) expect(actual(t), `${label} at ${t}`).to.be.closeTo(expected(t), tolerance);
}

function expectCleanEnds(curve, label, start = 0) {
  expect(Object.is(curve(0), start) && curve(1) === 1, label).to.equal(true);
  expect(curve(1e-15), label).to.be.closeTo(start, 1e-4);
  expect(curve(1 - 1e-15), label).to.be.closeTo(1, 1e-4);
}

describe('easing', () => {
  it('matches d3-ease', () => {
    for (const way of ['In', 'Out', 'InOut']) {
      const theirs = (family) => d3[`ease${family}${way}`];
      const families = {
        quad: theirs('Quad'),
        cubic: theirs('Cubic'),
        quart: theirs('Poly').exponent(4),
        quint: theirs('Poly').exponent(5),
        sine: theirs('Sin'),
        circ: theirs('Circle'),
        expo: theirs('Exp'),
        elastic: theirs('Elastic'),
        back: theirs('Back'),
        bounce: theirs('Bounce'),
      };
      for (const [name, curve] of Object.entries(families))
        expectSame(ease[name + way], curve, 1e-9, name + way);
    }
    expectSame(ease.back(3), d3.easeBackIn.overshoot(3), 1e-9, 'back');
    for (const size of [0.5, 2]) {
      expectSame(ease.elastic(size, 0.45), d3.easeElasticIn.amplitude(size).period(0.45), 1e-9, 'elastic');
    }
  });

  it('follows the formulas that d3-ease lacks', () => {
    expectSame(ease.extremeBackIn, (t) => t ** 3 - t * Math.sin(Math.PI * t), 1e-12, 'extremeBackIn');
    expectSame(ease.shakeEase(3.3), (t) => 1 - 2 ** (-10 * t) * Math.sin(6.6 * Math.PI * t), 1e-3, 'shake');
    expect(ease.smoothstep(0.25)).to.equal(0.15625);
  });

  it('reflects In into Out and InOut', () => {
    for (const name of named.filter((name) => name.endsWith('In'))) {
      expectSame(ease[name.replace(/In$/, 'Out')], ease.toOut(ease[name]), 0, name);
      expectSame(ease[`${name}Out`], ease.toInOut(ease[name]), 0, name);
    }
  });

  it('is exactly 0 and 1 at the ends, with no jump beside them', () => {
    expect(named).to.have.length(35);
    for (const name of named) expectCleanEnds(ease[name], name);
    fc.assert(
      fc.property(between(0, 9), between(0.05, 1), between(-0.999, 0.999), (size, fraction, bounce) => {
        expectCleanEnds(ease.back(size), 'back');
        expectCleanEnds(ease.elastic(size, fraction), 'elastic');
        expectCleanEnds(ease.springEase(bounce), 'springEase');
        expectCleanEnds(ease.cubicBezier(fraction, size, 1 - fraction, bounce), 'cubicBezier');
        expectCleanEnds(ease.shakeEase(size), 'shakeEase', 1);
      }),
    );
  });

  it('steps', () => {
    expect([0, 1 - 1e-12, 1].map(ease.stepped)).to.eql([0, 0, 1]);
    expect([0, 0.24, 0.25, 0.5 - 1e-15, 1 - 1e-12, 1].map(ease.steps(4))).to.eql([0, 0, 0.25, 0.5, 0.75, 1]);
  });

  it('passes through the points of a Bézier curve', () => {
    const at = (u, a, b) => 3 * (1 - u) ** 2 * u * a + 3 * (1 - u) * u * u * b + u ** 3;
    const curve = ease.cubicBezier(0.3, -0.5, 0.2, 1.6);
    expectSame(
      (u) => curve(at(u, 0.3, 0.2)),
      (u) => at(u, -0.5, 1.6),
      1e-6,
      'cubicBezier',
    );
  });

  it('moves as a Spring of the same bounce does', () => {
    for (const bounce of [-0.6, 0, 0.3, 0.8]) {
      const ratio = bounce < 0 ? 1 / (1 + bounce) : 1 - bounce;
      const slowestRate = ratio - Math.sqrt(Math.max(0, ratio ** 2 - 1));
      const real = (t) =>
        new Spring()
          .tune(2 * Math.PI, bounce)
          .to(1)
          .update((8 * t) / slowestRate);
      expectSame(ease.springEase(bounce), real, 4e-3, `bounce ${bounce}`);
    }
  });

  it('rejects bad input', () => {
    expect(() => ease.steps(0)).to.throw(RangeError, 'steps: n is 0');
    expect(() => ease.shakeEase()).to.throw(TypeError, 'oscillations is undefined');
    expect(() => ease.back('2')).to.throw(TypeError, 'overshoot is "2"');
    expect(() => ease.elastic(1, 0)).to.throw(RangeError, 'period is 0');
    expect(() => ease.toOut(3)).to.throw(TypeError, 'easeIn is 3');
    expect(() => ease.cubicBezier(2, 0, 0, 0)).to.throw(RangeError, 'x1 is 2');
    expect(() => ease.springEase(1)).to.throw(RangeError, 'bounce is 1');
  });

  it('bundles each named curve without the others', async () => {
    for (const name of named) {
      const code = await bundleText(`export { ${name} } from './lib/motion/ease.ts'`, { minify: true });
      expect(code.length, code).to.be.below(260);
    }
  });
});
