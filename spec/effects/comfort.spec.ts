import { Comfort, ScreenFlash } from 'boing2d';
import { expect } from 'chai';
import fc from 'fast-check';
import { warningsOf } from '../support/warnings.js';

describe('Comfort', () => {
  it('is full with no browser, and follows again once unset', () => {
    const comfort = new Comfort({ shake: 0.5 });
    expect([comfort.motion, comfort.shake, comfort.flash]).to.eql([1, 0.5, 1]);
    comfort.shake = undefined;
    expect(comfort.shake).to.equal(1);
    expect(() => new Comfort({ flash: 2 })).to.throw(RangeError, 'flash is 2');
  });
});

describe('saving a Comfort', () => {
  const level = fc.integer({ min: 0, max: 100 }).map((percent) => percent / 100);
  const choices = fc.record({ motion: level, shake: level, flash: level }, { requiredKeys: [] });
  const CALM = { motion: 0.25, shake: 0, flash: 0 };

  it('keeps just what was chosen, as text or as an object', () => {
    fc.assert(
      fc.property(choices, (chosen) => {
        const comfort = new Comfort(chosen);
        for (const saved of [JSON.stringify(comfort), comfort.toJSON()])
          expect(new Comfort().restore(saved).toJSON()).to.eql({ ...chosen });
      }),
    );
    const comfort = new Comfort({ shake: 0, flash: 0 });
    comfort.shake = undefined;
    comfort.toJSON().flash = 1;
    expect(JSON.stringify(comfort)).to.equal('{"flash":0}');
  });

  it('changes nothing that was not saved', () => {
    for (const saved of [null, undefined, 'null', '{}', {}, { flash: undefined }])
      expect(new Comfort({ flash: 0 }).restore(saved).toJSON()).to.eql({ flash: 0 });
    expect(new Comfort({ flash: 0 }).restore('{"shake":0.5}').toJSON()).to.eql({ shake: 0.5, flash: 0 });
  });

  it('turns down what it cannot read, warns once, and stays so when it is saved again', () => {
    const damaged = ['', '{"fla', '[object Object]', '[]', 7, true, { flsh: 0 }, Promise.resolve('{}')];
    const warnings = warningsOf(() => {
      for (const saved of damaged) expect(new Comfort().restore(saved).toJSON()).to.eql(CALM);
      for (const flash of [2, -1, '0', null, false, Number.NaN])
        expect(new Comfort().restore({ shake: 0.5, flash }).toJSON()).to.eql({ shake: 0.5, flash: 0 });
      expect(new Comfort({ motion: 0 }).restore('{').motion).to.equal(0);
    });
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.include('Comfort.restore: saved is damaged');
  });

  it('keeps flashes off wherever the text is cut, and throws for no value', () => {
    warningsOf(() => {
      fc.assert(
        fc.property(choices, fc.nat(50), fc.anything(), (chosen, length, junk) => {
          const text = JSON.stringify(new Comfort({ ...chosen, flash: 0 }));
          expect(new Comfort().restore(text.slice(0, length)).flash).to.equal(0);
          expect(new Comfort({ flash: 0 }).restore(junk).flash).to.equal(0);
        }),
      );
    });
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
