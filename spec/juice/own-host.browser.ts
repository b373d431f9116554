// A host that is written outside the library, on its public names alone.
import * as core from 'boing2d/core';
import { expect } from 'chai';

const { attachHost, Comfort } = core;

/** An engine's object, whose fields no shape has. */
class Actor {
  constructor(east, south) {
    this.at = [east, south];
    Object.freeze(this);
  }
}

/** It sleeps at rest, looks through a camera that is 100 to the east, and lists what it is asked to draw. */
class ListHost {
  width = 320;
  height = 240;
  isStrict = true;
  isAwake = false;
  disposals = 0;
  sight = {
    density: 1,
    cssScale: 1,
    isPixelated: false,
    background: 0x101020,
    find(_thing, _options, outline) {
      const canvas = Object.assign(document.createElement('canvas'), { width: 20, height: 20 });
      Object.assign(canvas.getContext('2d'), { fillStyle: '#00c800' }).fillRect(0, 0, 20, 20);
      return { picture: { ...outline, canvas } };
    },
  };

  constructor(stage) {
    this.stage = stage;
  }

  readTransform() {
    return { a: 1, b: 0, c: 0, d: 1, e: -100, f: 0 };
  }

  boxOf(thing) {
    if (!(thing instanceof Actor)) return undefined;
    const [x, y] = thing.at;
    return { left: x - 10, top: y - 10, right: x + 10, bottom: y + 10 };
  }

  wake() {
    this.isAwake = true;
  }

  dispose() {
    this.disposals++;
  }

  frame() {
    const { stage } = this;
    const shown = { dt: stage.advance(1 / 60), camera: stage.aim(), world: [], view: [] };
    shown.poses = new Map(Array.from(stage.posed(), (key) => [key, { ...stage.poseOf(key) }]));
    for (const layer of ['world', 'view']) {
      let color;
      const note = (kind, { x, y }) => shown[layer].push({ kind, x, y, color });
      stage.draw(layer, {
        ink: (ink) => {
          color = ink;
        },
        rect: (x, y) => note('rect', { x, y }),
        ring: (x, y) => note('ring', { x, y }),
        chip: (spot) => note('chip', spot),
        image: (_, spot) => note('image', spot),
      });
    }
    this.isAwake = stage.needsFrames;
    return shown;
  }

  runToRest() {
    const frames = [];
    while (this.isAwake && frames.length < 600) frames.push(this.frame());
    return frames;
  }
}

describe('a host of your own', () => {
  let host;
  let juice;
  const actor = new Actor(260, 120);
  beforeEach(() => {
    const create = (stage) => {
      host = new ListHost(stage);
      return host;
    };
    juice = attachHost(create, { seed: 1, comfort: new Comfort() });
  });

  it('is woken by every stock recipe, shows it, and comes to rest', () => {
    const names = Object.keys(core).flatMap((name) => name.match(/^\w+(?=Recipe$)/) ?? []);
    expect(names).to.have.length(20);
    for (const name of names) {
      juice.play(name, actor, { text: '1' });
      const frames = host.runToRest();
      expect(
        frames.some(({ world, poses }) => world.length || poses.size),
        name,
      ).to.equal(true);
      expect([host.isAwake, host.stage.hasEffects, host.stage.poseOf(actor)], name).to.eql([
        false,
        false,
        undefined,
      ]);
    }
  });

  it("draws at the host's box, in the colour of its picture, and poses its object", () => {
    juice.play({ steps: [{ do: 'ring' }, { do: 'boing' }] }, actor);
    const frames = host.runToRest();
    const { x, y, color } = frames.flatMap(({ world }) => world).findLast(({ kind }) => kind === 'ring');
    expect([x, y]).to.eql([260, 120]);
    expect((color >> 8) & 255).to.be.above(Math.max(color >> 16, color & 255));
    expect(frames[0].poses.get(actor).sx).to.be.above(1);
  });

  it("shakes on top of the host's camera, and comes home", () => {
    juice.shake(1);
    const places = host.runToRest().map(({ camera }) => camera.e);
    expect(places.some((e) => Math.abs(e + 100) > 1)).to.equal(true);
    expect(places.at(-1)).to.be.closeTo(-100, 1e-9);
  });

  it('stops time, flashes the view, and hears of its end', () => {
    juice.hitStop(0.1).screenFlash();
    const { dt, world, view } = host.frame();
    expect([dt, world.length, view.map(({ kind }) => kind)]).to.eql([0, 0, ['rect']]);
    juice.dispose();
    expect(host.disposals).to.equal(1);
  });

  it('says what is wrong with a host, and disposes of one that it cannot take', () => {
    expect(() => attachHost(() => ({}))).to.throw(/result of create.*readTransform/);
    expect(() => attachHost((stage) => stage.advance(0))).to.throw(/before create returned/);
    const flat = Object.assign(new ListHost(), { height: 0 });
    expect(() => attachHost(() => flat)).to.throw(/height is 0/);
    expect(flat.disposals).to.equal(1);
    expect(() => host.stage.draw('wrld', {})).to.throw(/world/);
    expect(() => host.stage.draw('world', { ink() {} })).to.throw(/brush\.rect/);
  });
});
