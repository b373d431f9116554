import { Comfort, ScreenFlash } from 'boing2d';
import { expect } from 'chai';
import fc from 'fast-check';

describe('Comfort', () => {
  it('is full with no browser, and follows again once unset', () => {
    const comfort = new Comfort({ shake: 0.5 });
    expect([comfort.motion, comfort.shake, comfort.flash]).to.eql([1, 0.5, 1]);
    comfort.shake = undefined;
    expect(comfort.shake).to.equal(1);
    expect(() => new Comfort({ flash: 2 })).to.throw(RangeError, 'flash is 2');
  });
});

describe('ScreenFlash', () => {
  it('starts at most three times in any second, even if cleared', () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: 0, max: 40 }), { minLength: 20, maxLength: 200 }), (gaps) => {
        const flash = new ScreenFlash();
        const starts = [];
        let time = 0;
        for (const gap of gaps) {
          flash.update(gap / 64);
          time += gap / 64;
          const allowed = starts.filter((start) => time - start < 1).length < 3;
          expect(flash.start()).to.equal(allowed);
          if (allowed) starts.push(time);
          if (gap % 2) flash.clear();
        }
      }),
    );
  });

  it('fades over its duration, and comfort scales its strength but not its time', () => {
    const flash = new ScreenFlash({ comfort: new Comfort({ flash: 0.5 }) });
    flash.start({ duration: 1 });
    expect(flash.amount).to.equal(0.5);
    flash.update(0.5);
    expect([flash.amount, flash.active]).to.eql([0.125, true]);
    flash.update(0.5);
    expect([flash.amount, flash.active]).to.eql([0, false]);
  });
});
