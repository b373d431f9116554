import { expect } from 'chai';
import { bundleText } from '../../scripts/bundle.mjs';

describe('a bundle of Juice', () => {
  it('has no WebGL code and never calls Math.random', async () => {
    const code = await bundleText("export { Juice } from 'boing2d'", { minify: true });
    expect(code).to.include('source-atop');
    expect(code).not.to.match(/webgl2|gl_Position|drawElements|Math\.random/);
  });
});
