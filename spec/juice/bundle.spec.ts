import { expect } from 'chai';
import * as core from '../../lib/core.ts';
import { bundleText } from '../../scripts/bundle.mjs';

/** The files of the library that importing these names brings in. */
async function filesOf(names, from = 'boing2d/core') {
  const code = await bundleText(`export {${names}} from '${from}'`);
  return [...code.matchAll(/^\/\/ lib\/(.*)$/gm)].map((match) => match[1]);
}

describe('a bundle of JuiceCore', () => {
  it('has no facade, tween or timer code', async () => {
    const files = await filesOf(Object.keys(core).filter((name) => name !== 'screenSteps'));
    expect(files).to.include('juice/juice-core.ts');
    // Of graphics/, it has only what makes a canvas, reads one and rounds to its pixels.
    const unwanted =
      /^(backends\/|graphics\/(?!(scratch|canvas-limit|read-pixels|snapping)\.)|motion\/tween|time\/timer|layers|filters|juice\/steps\/screen\/)/;
    expect(files.filter((file) => unwanted.test(file))).to.eql([]);
  });

  it('gains filters with screenSteps, but still no facade or renderer', async () => {
    const files = await filesOf(['JuiceCore', 'screenSteps']);
    expect(files).to.include('filters/shockwave.ts');
    const unwanted = /graphics\/graphics|webgl-backend|batcher|motion\/tween|time\/timer/;
    expect(files.filter((file) => unwanted.test(file))).to.eql([]);
  });
});

describe('a bundle of a host', () => {
  const HOSTS = { attach: 'juice/hosts/attach/attach-host.ts', dom: 'juice/hosts/dom/dom-host.ts' };
  for (const [name, file] of Object.entries(HOSTS)) {
    it(`${name} has no other host of the page, and no facade or renderer`, async () => {
      const files = await filesOf(['attach'], `boing2d/${name}`);
      expect(Object.values(HOSTS).filter((each) => files.includes(each))).to.eql([file]);
      expect(files.filter((each) => /^(backends\/|graphics\/graphics)/.test(each))).to.eql([]);
    });
  }
});

describe('a bundle of Juice', () => {
  it('has no WebGL code and never calls Math.random', async () => {
    const code = await bundleText("export { Juice } from 'boing2d'", { minify: true });
    expect(code).to.include('source-atop');
    expect(code).not.to.match(/webgl2|gl_Position|drawElements|Math\.random/);
  });
});
