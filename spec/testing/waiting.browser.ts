import { CanvasGraphics, Input, Juice, Sound, UI } from 'boing2d';
import * as testing from 'boing2d/testing';
import { expect } from 'chai';
import { storyAfter, WAITS } from './waiting-games.js';

describe('the check of frame rates, in a page', () => {
  for (const [name, wait] of Object.entries(WAITS)) {
    it(`refuses, and its twin plays through, ${name}`, async () => {
      const before = Object.getOwnPropertyDescriptor(Promise.prototype, 'constructor');
      expect(testing.checkFrameRates(storyAfter(wait)).message).to.include('checkFrameRatesAsync');
      expect(Object.getOwnPropertyDescriptor(Promise.prototype, 'constructor')).to.eql(before);
      expect((await testing.checkFrameRatesAsync(storyAfter(wait))).cause).to.equal('fixedAmount');
      await testing.assertFrameRatesAsync(storyAfter(wait, true));
    });
  }

  it('passes a sound game that holds a canvas and all that draws on it, and names them', () => {
    const canvas = document.createElement('canvas');
    const g = new CanvasGraphics(canvas);
    const held = { g, juice: new Juice(g), input: new Input(canvas), ui: new UI(g), sound: new Sound() };
    try {
      const { notCompared } = testing.assertFrameRates({
        make: () => ({ ...held, canvas, x: 0 }),
        step(game, dt) {
          game.x += 60 * dt;
          game.input.update();
          game.ui.update(dt);
          game.juice.update(dt);
        },
        events: [{ at: 0.2, run: ({ juice }) => juice.play('hit', { x: 9, y: 9, radius: 5 }) }],
        seconds: 1,
      });
      expect(notCompared).to.include.members([
        'the inside of g',
        'the inside of canvas',
        'the effects of juice',
      ]);
    } finally {
      for (const each of Object.values(held).reverse()) each.dispose();
    }
  });
});
