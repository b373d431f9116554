import { expect } from 'chai';
import { Juice } from '../../lib/index.js';

describe("a game's own fields on its Juice", () => {
  it('may be called stage, host or player', () => {
    const fields = { stage: 3, host: true, player: { x: 1, y: 2 } };
    const juice = Object.assign(Juice.headless(), fields);
    juice
      .burst(1, 2)
      .play('crit', juice.player)
      .update(1 / 60);
    expect(juice.animating(juice.player)).to.equal(true);
    juice.dispose();
    expect(juice).to.include(fields);
  });
});
