import { Animator } from 'boing2d';
import { expect } from 'chai';
import fc from 'fast-check';
import { play, unevenFrames } from '../support/frames.js';

function shown(animator, steps, dt) {
  return Array.from({ length: steps }, () => {
    const { frame } = animator;
    animator.update(dt);
    return frame;
  }).join('');
}

describe('Animator', () => {
  it('never goes past the last of two frames at 12 fps and 60 Hz', () => {
    expect(shown(new Animator().play(['a', 'b'], { fps: 12 }), 6000, 1 / 60)).to.equal(
      'aaaaabbbbb'.repeat(600),
    );
  });

  it("uses an animation's durations and times, unless told otherwise", () => {
    const animation = { frames: ['a', 'b'], durations: [0.1, 0.3], times: 2 };
    expect(shown(new Animator('-').play(animation), 10, 0.1)).to.equal('abbbabbbbb');
    expect(shown(new Animator('-').play(animation, { fps: 10, from: 1, restore: true }), 5, 0.1)).to.equal(
      'bab--',
    );
  });

  it('completes once, and not after stop', () => {
    let completed = 0;
    const options = { fps: 4, times: 2, onComplete: () => completed++ };
    const animator = new Animator('-').play(['a', 'b'], options);
    play(animator, 59 / 60);
    expect([completed, animator.playing]).to.eql([0, true]);
    animator.update(1 / 60);
    expect([completed, animator.playing]).to.eql([1, false]);
    animator.play(['a'], options).stop().update(9);
    expect([completed, animator.frame]).to.eql([1, '-']);
  });

  it('shows the same frame at any frame rate, through a chain too', () => {
    const chained = () => {
      const animator = new Animator();
      return animator.play([0, 1, 2], {
        fps: 7,
        times: 2,
        onComplete: () => animator.play([3, 4, 5, 6, 7], { fps: 31 }),
      });
    };
    fc.assert(
      fc.property(unevenFrames(2), (frames) => {
        const animator = chained();
        for (const dt of frames) animator.update(dt);
        expect(animator.frame).to.equal(3 + (Math.floor((2 - 6 / 7) * 31) % 5));
      }),
    );
  });

  it('takes any dt, even when it restarts itself for ever', () => {
    const animator = new Animator();
    const again = () => animator.play(['a', 'b'], { times: 1, onComplete: again });
    again();
    for (const dt of [0, -1, Number.NaN]) expect(shown(animator, 2, dt)).to.equal('aa');
    expect(shown(animator, 2, Infinity)).to.match(/^[ab]{2}$/);
    expect(() => animator.update('1')).to.throw(TypeError, 'dt is "1"');
  });

  it('plays on when asked again with restart: false, and starts any other animation', () => {
    const [walk, run] = [
      [1, 2, 3],
      [4, 5],
    ];
    const animator = new Animator();
    const shown = [walk, walk, walk, run, run].map((frames) => {
      const { frame } = animator.play(frames, { fps: 1, restart: false });
      animator.update(1);
      return frame;
    });
    expect(shown).to.eql([1, 2, 3, 4, 5]);
    expect(animator.stop().play(run, { restart: false }).playing).to.equal(true);
  });

  it('rejects bad arguments and goes on as it was', () => {
    const animator = new Animator().play(['a']);
    expect(() => animator.play([])).to.throw(TypeError, 'one or more frames');
    for (const options of [{ fps: 0 }, { from: 1 }, { times: 1.5 }]) {
      expect(() => animator.play(['b'], options)).to.throw(RangeError, Object.keys(options)[0]);
    }
    expect([animator.frame, animator.playing]).to.eql(['a', true]);
    expect(() => new Animator().frame).to.throw(TypeError, 'rest frame');
  });
});
