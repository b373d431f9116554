import { expect } from 'chai';
import fc from 'fast-check';
import { cssColor, mixColors, parseColor } from '../../lib/math/color.js';

describe('colour', () => {
  it('reads numbers, hex and rgb() with no browser', () => {
    const oranges = [
      0xff8800,
      '#f80',
      '#F80c',
      '#ff8800',
      ' #ff880080 ',
      'rgb(255, 136, 0)',
      'rgba(300,136,-4,.5)',
      'rgb(100% 136 0 / 50%)',
    ];
    for (const color of oranges) expect(parseColor(color), String(color)).to.equal(0xff8800);
  });

  it('keeps opacity in CSS', () => {
    expect(cssColor('rgb(0 0 255 / 0.5)')).to.equal('#0000ff80');
    expect(cssColor(0x0000ff)).to.equal('#0000ff');
  });

  it('reads back what it writes', () => {
    fc.assert(fc.property(fc.nat(0xffffff), (color) => parseColor(cssColor(color)) === color));
  });

  it('mixes each channel and saturates past the ends', () => {
    expect(mixColors(0x000000, '#ff4020', 0.5)).to.equal(0x802010);
    expect(mixColors(0x404040, 0xff4000, 2)).to.equal(0xff4000);
    expect(() => mixColors(0, 0, Number.NaN)).to.throw(RangeError, 't is NaN');
  });

  it('throws on what it cannot read', () => {
    for (const color of ['#12', '#12345', 'rgb(1,2)', 'rgb(a,b,c)', '', -1, 0.5, 0x1000000, Number.NaN]) {
      expect(() => parseColor(color), String(color)).to.throw(RangeError, 'give a 0xRRGGBB number');
    }
    for (const color of [undefined, null, {}, 1n]) expect(() => parseColor(color)).to.throw(TypeError);
  });
});
