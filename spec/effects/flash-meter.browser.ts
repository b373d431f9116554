import { FlashMeter } from 'boing2d';
import { expect } from 'chai';
import { BACKENDS, canvasOf, closeGraphics, openGraphics } from '../support/pixels.js';
import { warningsOf } from '../support/warnings.js';

/** The warnings from showing a meter one frame again and again. */
function warningsFor(frame, options?, gaps = Array(30).fill(1 / 60)) {
  const meter = new FlashMeter(options);
  return warningsOf(() => {
    for (const dt of gaps) meter.add(frame, dt);
  });
}

describe('FlashMeter in a page', () => {
  afterEach(closeGraphics);

  for (const backend of BACKENDS) {
    it(`reads a canvas of ${backend}`, () => {
      const g = openGraphics(backend);
      const meter = new FlashMeter({ background: 'black' });
      for (let frame = 0; frame < 9; frame++) {
        g.begin();
        if (frame % 2) g.rect(10, 10, 200, 110);
        g.end();
        meter.add(g.canvas, 0.1);
      }
      expect(meter.ok).to.equal(false);
      expect(meter.worst).to.include({ kind: 'general', flashes: 4, area: 22_000 });
    });
  }

  it('asks for the canvas of a Graphics or a context', () => {
    for (const frame of [openGraphics('canvas2d'), canvasOf(9, 9).getContext('2d')])
      expect(() => new FlashMeter().add(frame, 0.1)).to.throw(TypeError, 'such as g.canvas');
  });
});

describe('a FlashMeter that would misjudge a strobe', () => {
  afterEach(closeGraphics);

  function enlarged() {
    const { canvas } = openGraphics('canvas2d', 192, 108);
    Object.assign(canvas.style, { width: '1152px', height: '900px', objectFit: 'contain' });
    return canvas;
  }

  // First, since a warning is given only once.
  it('is not seen in a correct program, even one that stalls', () => {
    expect(warningsFor(enlarged(), { scale: 6 })).to.eql([]);
    expect(warningsFor(openGraphics('canvas2d').canvas)).to.eql([]);
    expect(warningsFor(new ImageData(175, 125), {}, [5000, 0.1, 2, 2, 2, 0.1, 2, 2, 2, 2])).to.eql([]);
  });

  it('warns once of a canvas that is shown at another size, with the scale to give', () => {
    const warnings = warningsFor(enlarged());
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.include('give {scale: 6}');
  });

  it('warns once of a frame of which no window holds enough to fail', () => {
    const warnings = [new ImageData(1000, 64), new ImageData(192, 108)].flatMap((frame) =>
      warningsFor(frame),
    );
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.include(
      '1000 × 64, which at a scale of 1 is too small ever to fail; give as scale',
    );
  });

  it('warns once of milliseconds', () => {
    const warnings = warningsFor(new ImageData(300, 200), {}, Array(30).fill(16.7));
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.include('FlashMeter.add: dt is 16.7, which looks like milliseconds');
  });
});
