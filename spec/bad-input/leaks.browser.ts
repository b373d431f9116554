import { createGraphics } from 'boing2d';
import { expect } from 'chai';
import { LIVES } from './disposables.ts';
import { kit } from './kit.ts';
import { openLedger } from './ledger.ts';

/** What each holds while it lives, which shows that the ledger can see it. */
const HELD = {
  Graphics: ['observers'],
  CanvasGraphics: [],
  WebGLGraphics: ['listeners', 'observers', 'glObjects'],
  RenderTarget: ['glObjects'],
  Juice: [],
  JuiceCore: [],
  'dom.attach': ['listeners', 'observers', 'elements', 'animations', 'frameRequests'],
  attach: ['listeners', 'elements', 'frameRequests'],
  'attach, on WebGL and with time: false': ['observers', 'frameRequests'],
  Tuner: ['listeners', 'elements'],
  Input: ['listeners'],
  UI: ['listeners', 'elements'],
  Springy: ['listeners', 'observers', 'animations', 'frameRequests'],
  springyAll: ['listeners', 'observers', 'animations', 'frameRequests'],
  Sound: ['listeners', 'audioContexts'],
  Loop: ['listeners', 'frameRequests'],
};

describe('made, used and disposed of 200 times', () => {
  let ledger;

  beforeEach(() => {
    for (const name of ['canvas', 'glCanvas', 'context', 'button']) kit[name]();
    LIVES.RenderTarget().dispose();
    ledger = openLedger();
  });

  afterEach(() => ledger.close());

  for (const [name, live] of Object.entries(LIVES)) {
    it(`${name} leaves nothing behind`, () => {
      const before = ledger.count();
      const prototype = Object.getPrototypeOf(kit.context());
      for (let i = 0; i < 200; i++) {
        const thing = live(ledger.step);
        const during = ledger.count();
        expect(Object.keys(before).filter((kind) => during[kind] > before[kind])).to.have.members(HELD[name]);
        thing.dispose();
        if (i % 2) thing.dispose();
        expect(ledger.count()).to.eql(before);
      }
      expect(Object.getPrototypeOf(kit.context())).to.equal(prototype);
      expect(kit.context().getTransform().isIdentity).to.equal(true);
    });
  }
});

describe("createGraphics with backend 'auto'", () => {
  it('frees its trial of WebGL, in more runs than a browser has contexts', () => {
    const canvas = kit.glCanvas();
    const ledger = openLedger();
    try {
      const before = ledger.count();
      for (let i = 0; i < 20; i++) createGraphics(canvas).dispose();
      expect(ledger.count()).to.eql(before);
      expect(canvas.getContext('webgl2').isContextLost()).to.equal(false);
    } finally {
      ledger.close();
    }
  });
});
