import { Comfort, Popups } from 'boing2d';
import { expect } from 'chai';
import { play } from '../support/frames.js';

describe('Popups', () => {
  it('end in the frame that reaches their duration, at any rate and comfort', () => {
    for (const hz of [30, 60, 240]) {
      for (const motion of [0, 1]) {
        const popups = new Popups({ comfort: new Comfort({ motion }) });
        popups.add(1, 0, 0, { duration: 1 });
        play(popups, 1 - 1 / hz, hz);
        expect(popups.size).to.equal(1);
        popups.update(1 / hz);
        expect(popups.size).to.equal(0);
      }
    }
  });

  it('drop the oldest beyond their capacity', () => {
    const popups = new Popups({ capacity: 3 });
    for (let i = 0; i < 1000; i++) popups.add(i, 0, 0, { duration: i < 997 ? 1 : 5 });
    popups.update(2);
    expect(popups.size).to.equal(3);
    popups.clear();
    expect(popups.size).to.equal(0);
  });

  it('refuse bad input before anything changes', () => {
    const popups = new Popups();
    expect(() => popups.add(undefined, 0, 0)).to.throw(TypeError, 'text is undefined');
    expect(() => popups.add('a', Number.NaN, 0)).to.throw(RangeError, 'x is NaN');
    for (const [key, value] of Object.entries({ color: '#12', font: 3, scale: -1, duration: 0 })) {
      expect(() => popups.add('a', 0, 0, { [key]: value })).to.throw(`Popups.add: ${key} is`);
    }
    expect(popups.size).to.equal(0);
    expect(() => new Popups({ capacity: 0 })).to.throw(RangeError, 'capacity is 0');
  });
});
