import { Input, Juice } from 'boing2d';
import { tune } from 'boing2d/tuner';
import { expect } from 'chai';

describe('an Input that was made before the tuner', () => {
  it("hears no key from the panel's lists and buttons, and still hears the page's", () => {
    const context = document.createElement('canvas').getContext('2d');
    const input = new Input(context);
    const tuner = tune(new Juice(context, { seed: 1 }));
    const { shadowRoot } = document.querySelector('boing-tuner');
    const hears = (target) => {
      for (const type of ['keydown', 'keyup'])
        target.dispatchEvent(
          new KeyboardEvent(type, { key: 't', code: 'KeyT', bubbles: true, composed: true }),
        );
      input.update(1 / 60);
      return input.keyPressed('KeyT');
    };
    try {
      const targets = [shadowRoot.querySelector('select'), shadowRoot.querySelector('button'), document.body];
      expect(targets.map(hears)).to.eql([false, false, true]);
    } finally {
      tuner.dispose();
      input.dispose();
    }
  });
});
