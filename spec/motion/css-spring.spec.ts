import { expect } from 'chai';
import fc from 'fast-check';
import * as dom from '../../lib/dom.js';
import { cssSpring, Spring } from '../../lib/index.js';
import * as entry from '../../lib/motion/spring-entry.js';
import { soak } from '../support/soak.js';

/** Reads the text as a browser does. */
function read(text) {
  const [, ms, list] = text.match(/^([\d.]+)ms linear\(0, (.*)1\)$/);
  const inner = Array.from(list.matchAll(/(-?[\d.]+) ([\d.]+)%, /g), ([, value, at]) => [at / 100, +value]);
  expect(inner).to.have.length(list.split(',').length - 1);
  const stops = [[0, 0], ...inner, [1, 1]];
  function at(share) {
    if (share >= 1) return 1;
    const next = stops.findIndex(([place]) => place > share);
    const [[from, start], [to, end]] = [stops[next - 1], stops[next]];
    return start + ((end - start) * (share - from)) / (to - from);
  }
  return { seconds: ms / 1000, stops, at };
}

function expectToFollow(text, spring) {
  const { seconds, at } = read(text);
  // It goes on past the end, where the spring must have settled.
  const errors = Array.from({ length: 3000 }, (_, i) => {
    spring.snap(0).to(1);
    return Math.abs(at(i / 1999) - spring.update((seconds * i) / 1999));
  });
  expect(Math.max(...errors)).to.be.below(0.01);
}

const between = (min, max) => fc.double({ min, max, noNaN: true });

describe('cssSpring', () => {
  it('stays within 1% of a Spring of any duration and bounce', () => {
    fc.assert(
      fc.property(between(0.01, 10), between(-0.95, 0.98), (duration, bounce) =>
        expectToFollow(cssSpring({ duration, bounce }), new Spring().tune(duration, bounce)),
      ),
      { numRuns: soak(60, 2000) },
    );
  });

  it('stays within 1% of a Spring of any k and d', () => {
    fc.assert(
      fc.property(between(1, 2000), between(1, 200), (k, d) =>
        expectToFollow(cssSpring({ k, d }), new Spring(0, k, d)),
      ),
      { numRuns: soak(60, 2000) },
    );
  });

  it("is Spring's own by default, is short, and does not overshoot with no bounce", () => {
    expect(cssSpring()).to.equal(cssSpring({ k: 100, d: 10 }));
    expect(cssSpring({ duration: 0.5, bounce: 0.3 }).length).to.be.below(300);
    const { stops, seconds } = read(cssSpring({ duration: 0.5 }));
    expect(Math.max(...stops.map(([, value]) => value))).to.equal(1);
    expect(seconds).to.be.within(0.5, 0.8);
  });

  it('refuses a spring that is set twice, or that would not settle', () => {
    expect(() => cssSpring({ k: 100, bounce: 0.5 })).to.throw(/k is 100.*not both/);
    expect(() => cssSpring({ bounce: 1 })).to.throw(RangeError, /bounce is 1/);
    expect(() => cssSpring({ bounce: 0.999 })).to.throw(RangeError, /less bounce/);
    expect(() => cssSpring({ k: 1e-3, d: 100 })).to.throw(RangeError, /shorter duration/);
    expect(() => cssSpring({ bouce: 0.5 })).to.throw(/bounce/);
  });

  it('is in boing2d/spring and boing2d/dom, with no DOM', () => {
    expect([entry.cssSpring, dom.cssSpring]).to.eql([cssSpring, cssSpring]);
  });
});
