import { expect } from 'chai';

describe('boing2d/dom on a server', () => {
  it('does nothing when it is imported, and says why it cannot attach', async () => {
    const globals = Reflect.ownKeys(globalThis);
    const { attach } = await import('boing2d/dom');
    expect(Reflect.ownKeys(globalThis)).to.eql(globals);
    expect(() => attach()).to.throw(TypeError, 'there is no page here');
  });
});
