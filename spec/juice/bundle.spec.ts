import { expect } from 'chai';
import { bundleText } from '../../scripts/bundle.mjs';

describe('a bundle of JuiceCore', () => {
  it('has no facade, tween or timer code', async () => {
    const code = await bundleText("export * from 'boing2d/core'");
    const files = [...code.matchAll(/^\/\/ lib\/(.*)$/gm)].map((match) => match[1]);
    expect(files).to.include('juice/core.ts');
    const unwanted = /^(backends\/|graphics\/(?!scratch)|motion\/tween|time\/timer)/;
    expect(files.filter((file) => unwanted.test(file))).to.eql([]);
  });
});

describe('a bundle of Juice', () => {
  it('has no WebGL code and never calls Math.random', async () => {
    const code = await bundleText("export { Juice } from 'boing2d'", { minify: true });
    expect(code).to.include('source-atop');
    expect(code).not.to.match(/webgl2|gl_Position|drawElements|Math\.random/);
  });
});
