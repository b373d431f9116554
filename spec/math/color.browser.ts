import { expect } from 'chai';
import { cssColor, parseColor } from '../../lib/math/color.js';

describe('colour in a browser', () => {
  it('reads names and hsl()', () => {
    expect(parseColor('rebeccapurple')).to.equal(0x663399);
    expect(cssColor('hsl(120 100% 50% / 0.5)')).to.equal('#00ff0080');
    expect(cssColor('transparent')).to.equal('#00000000');
  });

  it('reduces oklch() to sRGB', () => {
    expect(parseColor('oklch(0.62796 0.25768 29.234)')).to.equal(0xff0000);
  });

  it('throws on a bad string, also straight after a good one', () => {
    parseColor('tomato');
    expect(() => parseColor('tomatoe')).to.throw(RangeError, '"tomatoe"');
  });
});
