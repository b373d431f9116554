import { expect } from 'chai';
import { loop } from '../../lib/time/loop.js';
import { nextFrame } from '../support/driver.js';

describe('loop', () => {
  let game = null;
  let steps = [];
  let draws = [];

  function start(options) {
    steps = [];
    draws = [];
    game = loop({
      update: (dt) => steps.push(dt),
      draw: (alpha, realDt) => draws.push({ alpha, realDt }),
      ...options,
    });
  }

  async function frames(count) {
    for (let i = 0; i < count; i++) await nextFrame();
  }

  afterEach(() => game?.stop());

  it('updates and draws once a frame until it is stopped', async () => {
    start();
    await frames(4);
    game.stop();
    await frames(2);
    expect(steps).to.have.length(4);
    expect(steps[0]).to.equal(0);
    expect(game.clock.time).to.be.above(0);
    expect(draws).to.eql(steps.map((realDt) => ({ alpha: 1, realDt })));
  });

  it('runs fixed steps, and accounts for the rest in alpha', async () => {
    start({ step: 0.007 });
    await frames(8);
    expect(new Set(steps)).to.eql(new Set([0.007]));
    for (const { alpha } of draws) expect(alpha).to.be.within(0, 1);
    expect((steps.length + draws.at(-1).alpha) * 0.007).to.be.closeTo(game.clock.time, 1e-8);
  });

  it('draws on while its clock is paused', async () => {
    start({ step: 0.001 });
    game.clock.paused = true;
    await frames(3);
    expect([steps.length, draws.length]).to.eql([0, 3]);
  });

  it('counts no time across a hidden tab', async () => {
    start();
    await frames(2);
    document.dispatchEvent(new Event('visibilitychange'));
    await frames(1);
    expect(steps[2]).to.equal(0);
  });

  it('stops in mid-frame', async () => {
    start({ step: 1e-5, update: (dt) => steps.push(dt) && game.stop() });
    await frames(4);
    expect([steps.length, draws.filter(({ realDt }) => realDt > 0).length]).to.eql([1, 0]);
  });

  it('rejects bad input', () => {
    expect(() => loop(() => {})).to.throw(TypeError, 'give an object with update or draw');
    expect(() => loop({ draw: 1 })).to.throw(TypeError, 'draw is 1');
    expect(() => start({ step: 0 })).to.throw(RangeError, 'step is 0');
  });
});
