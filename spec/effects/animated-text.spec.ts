import { AnimatedText, Comfort } from 'boing2d';
import { expect } from 'chai';
import fc from 'fast-check';
import { splitLetters } from '../../lib/effects/letters.js';

const lettersOf = (text) => new AnimatedText(text, 0, 0).letters;

describe('AnimatedText', () => {
  it('keeps joined emoji, flags, accents and Bengali, Kannada and Khmer clusters whole', () => {
    for (const clusters of [
      ['👨‍👩‍👧‍👦', '👍🏽', '🇧🇩', 'e\u0301'],
      ['ব', 'ন্ধু', 'ক্ষ্মী', 'কো'],
      ['ಕ', 'ನ್ನ', 'ಡ'],
      ['ខ្មែ', 'រ'],
    ]) {
      expect(lettersOf(clusters.join(''))).to.eql(clusters);
    }
  });

  it('moves joined and right-to-left scripts by the word, and mixed directions by the line', () => {
    expect(lettersOf('هيا 12 معا!')).to.eql(['هيا 12 ', 'معا!']);
    expect(lettersOf('ᠮᠣᠩᠭᠣᠯ ᠬᠡᠯᠡ')).to.eql(['ᠮᠣᠩᠭᠣᠯ', 'ᠬᠡᠯᠡ']);
    expect(lettersOf('go שלום\nok')).to.eql(['go שלום', 'o', 'k']);
  });

  it('loses no character in cutting a line', () => {
    const unit = fc.constantFrom(...'שלم 1!(\u064e\u200dন্ধa');
    fc.assert(
      fc.property(fc.string({ unit }), (line) => splitLetters(line).letters.join('') === line),
      { numRuns: 2000 },
    );
  });

  it('pops in for the same time at any comfort, and can restart or finish', () => {
    for (const motion of [0, 1]) {
      const text = new AnimatedText('a bc', 0, 0, { popIn: 0.1, comfort: new Comfort({ motion }) });
      const steps = [
        () => text.update(0.64),
        () => text.update(0.02),
        () => text.restart(),
        () => text.finish(),
      ];
      for (const [i, step] of steps.entries()) {
        step();
        expect(text.done).to.equal(i % 2 === 1);
      }
    }
  });

  it('lays out again when the text or the widths of its font change', () => {
    const text = new AnimatedText('ab', 0, 0, { popIn: false });
    const xsAt = (advance) => {
      const xs = [];
      const measure = ({ length }) => ({ width: advance * length, height: 10 });
      text.draw({
        alpha: 1,
        drawBatch() {},
        push() {},
        pop() {},
        measure,
        printCentered: (_, x) => xs.push(x),
      });
      return xs;
    };
    expect(xsAt(10)).to.eql([-5, 5]);
    expect(xsAt(30)).to.eql([-15, 15]);
    text.text = 123;
    expect(xsAt(20)).to.eql([-20, 0, 20]);
  });

  it('gives each letter the colour of the span that it starts in, or else its own', () => {
    const colorsOf = (text) => {
      const colors = [];
      const measure = ({ length }) => ({ width: length, height: 10 });
      const g = { alpha: 1, color: 0, drawBatch() {}, push() {}, pop() {}, measure };
      text.draw(Object.assign(g, { printCentered: () => colors.push(g.color) }));
      return colors;
    };
    const spans = ['a ', { text: 'a\r\ne', color: 0 }, { text: '\u0301👍🏽', color: 2 }, { text: 7 }];
    const text = new AnimatedText(spans, 0, 0, { color: 9, popIn: false });
    expect(text.text).to.equal('a a\r\ne\u0301👍🏽7');
    expect(colorsOf(text)).to.eql([9, 0, 0, 2, 9]);
    text.text = `${text.text}`;
    expect(colorsOf(text)).to.eql([9, 9, 9, 9, 9]);
  });

  it('pops in again when it is set to new words, and only then', () => {
    const text = new AnimatedText('ab', 0, 0);
    text.finish();
    expect(text.set(['a', { text: 'b', color: 1 }]).done).to.equal(true);
    expect(text.set('abc').done).to.equal(false);
    expect(text.text).to.equal('abc');
  });

  it('refuses bad input', () => {
    expect(() => lettersOf(['a', { color: 1 }])).to.throw(TypeError, 'text[1].text is undefined');
    expect(() => lettersOf([{ text: 'a', colour: 1 }])).to.throw(/"colour".*"color"/);
    expect(() => lettersOf([{ text: 'a', color: true }])).to.throw('text[0].color');
    expect(() => lettersOf(null)).to.throw(TypeError, 'text is null');
    for (const [key, value] of Object.entries({
      font: 1,
      color: [],
      wave: '1',
      shake: Number.NaN,
      popIn: true,
    })) {
      expect(() => new AnimatedText('a', 0, 0, { [key]: value })).to.throw(`AnimatedText: ${key}`);
    }
  });
});
