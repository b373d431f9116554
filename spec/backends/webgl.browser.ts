import { Random, SpriteBatch, WebGLGraphics } from 'boing2d';
import { expect } from 'chai';
import { nextFrame } from '../support/driver.js';
import { allowance } from '../support/engines/allowances.js';
import {
  canvasOf,
  closeGraphics,
  countDifferent,
  expectColor,
  expectSamePicture,
  filled,
  inkBox,
  openGraphics,
  render,
} from '../support/pixels.js';
import { scenes } from './scenes.js';

const palette = (count) => Array.from({ length: count }, (_, i) => filled(1, 1, `rgb(${i * 6} 255 0)`));

/** Counts the GL objects that are alive, and the draw calls made, as the context itself sees them. */
function watch(gl) {
  const seen = { alive: 0, draws: 0 };
  const count = (method, key, by) => {
    const real = gl[method];
    gl[method] = (...args) => {
      seen[key] += by;
      return real.apply(gl, args);
    };
  };
  count('createTexture', 'alive', 1);
  count('deleteTexture', 'alive', -1);
  count('drawElements', 'draws', 1);
  return seen;
}

describe('the WebGL back end', () => {
  let g;
  let gl;
  beforeEach(() => {
    g = openGraphics('webgl');
    gl = g.canvas.getContext('webgl2');
  });
  afterEach(() => {
    expect(gl.getError()).to.be.oneOf([gl.NO_ERROR, gl.CONTEXT_LOST_WEBGL]);
    closeGraphics();
  });

  for (const count of [20_000, 70_000]) {
    it(`draws ${count} quads whole and in order, directly and as a batch`, () => {
      const image = filled(2, 1, 'white');
      // Each quad is two pixels wide and the next covers half of it, so its tint shows in one pixel.
      const sprites = Array.from({ length: count }, (_, i) => ({
        image,
        x: (i % 320) + 1,
        y: Math.floor(i / 320) + 0.5,
        tint: i + 1,
      }));
      const batch = new SpriteBatch();
      for (const sprite of sprites) batch.add(sprite);
      for (const draw of [() => sprites.map((sprite) => g.sprite(sprite)), () => g.drawBatch(batch)]) {
        const { data } = render(g, draw);
        const shown = (i) => (data[4 * i] << 16) | (data[4 * i + 1] << 8) | data[4 * i + 2];
        expect(sprites.findIndex(({ tint }, i) => shown(i) !== tint)).to.equal(-1);
      }
    });
  }

  it('draws 100,000 sprites of eight textures in at most 8 calls', () => {
    const images = palette(8);
    const seen = watch(gl);
    const pixels = render(g, () => {
      for (let i = 0; i < 100_000; i++)
        g.draw(images[i % 8], (i % 320) + 0.5, (Math.floor(i / 320) % 240) + 0.5);
    });
    expect(inkBox(pixels).count).to.equal(320 * 240);
    expectColor(pixels.at(7, 0), [42, 255, 0]);
    expect(g.stats).to.include({ sprites: 100_000, triangles: 200_000, textures: 8, drawCalls: seen.draws });
    expect(seen.draws).to.be.at.most(8);
  });

  it('draws more textures than one call can hold', () => {
    const pixels = render(g, () => palette(40).map((image, i) => g.draw(image, i + 0.5, 0.5)));
    for (let i = 0; i < 40; i++) expectColor(pixels.at(i, 0), [i * 6, 255, 0], 0);
  });

  it('draws 1,000 mixed sprites, shapes and labels in at most 4 calls', () => {
    const images = palette(8);
    const mixture = (each) => {
      const random = new Random(3);
      for (let i = 0; i < 1000; i++) {
        const x = random.int(0, 320);
        const y = random.int(0, 240);
        each.color = random.int(0, 0xffffff);
        [
          () => each.draw(random.pick(images), x, y, i, 9),
          () => each.print(`label ${i}`, x, y),
          () => each.rect(x, y, 14, 9, 3),
          () => each.strokeCircle(x, y, 8, 2),
          () => each.polyline([x, y, x + 9, y + 9, x + 18, y], 3),
          () => each.polygon([x, y, x + 19, y + 4, x + 9, y + 7, x + 4, y + 19]),
        ][i % 6]();
      }
    };
    const pixels = render(g, mixture);
    expect(g.stats.drawCalls).to.be.at.most(4);
    expectSamePicture(pixels, render(openGraphics('canvas2d'), mixture), allowance('glyph weight'));
  });

  it('draws a polyline longer than one call usually holds', () => {
    const points = Array.from({ length: 9000 }, (_, i) => [20 + i / 32, 120 + 50 * Math.sin(i / 500)]).flat();
    const draw = (each) => {
      each.alpha = 0.5;
      each.rect(0, 0, 160, 240);
      each.polyline(points, 3);
      each.rect(0, 0, 320, 120);
    };
    expectSamePicture(render(g, draw), render(openGraphics('canvas2d'), draw));
  });

  it('does not upload an unchanged batch again', () => {
    const batch = new SpriteBatch();
    const [image] = palette(1);
    for (let i = 0; i < 100_000; i++) batch.add({ image, x: i % 320, y: 9, order: i % 3 });
    render(g, () => g.drawBatch(batch));
    expect(g.stats.uploadedBytes).to.be.above(4_800_000);
    expect(inkBox(render(g, () => g.drawBatch(batch))).count).to.be.above(300);
    expect(g.stats).to.include({ uploadedBytes: 0, drawCalls: 1 });
  });

  it('shows the same pixels after its context is lost and restored', async () => {
    const batch = new SpriteBatch().add({ image: filled(9, 9, 'red'), x: 9, y: 9 });
    const draw = () => {
      scenes.mirrored(g);
      g.drawBatch(batch);
    };
    const before = render(g, draw);
    const extension = gl.getExtension('WEBGL_lose_context');
    const event = (name) =>
      new Promise((resolve) => g.canvas.addEventListener(name, resolve, { once: true }));
    for (let i = 0; i < 2; i++) {
      extension.loseContext();
      const lost = event('webglcontextlost');
      render(g, draw);
      await lost;
      render(g, draw);
      await nextFrame();
      extension.restoreContext();
      await event('webglcontextrestored');
      expect(countDifferent(render(g, draw), before)).to.equal(0);
    }
  });

  it('levels off with a new score on each of 10,000 frames, and holds nothing after dispose', () => {
    g.setSize(120, 40);
    const seen = watch(gl);
    const draw = (score) => {
      g.print('Score', 0, 0);
      g.print(score, 50, 0);
    };
    const first = render(g, () => draw(0));
    const held = [];
    for (let frame = 1; frame <= 10_000; frame++) {
      g.begin();
      draw(frame * 7919);
      g.end();
      if (frame % 2500 === 0) held.push(seen.alive);
    }
    expect(new Set(held).size).to.equal(1);
    expect(g.stats.textures).to.be.at.most(2);
    expect(
      countDifferent(
        render(g, () => draw(0)),
        first,
      ),
    ).to.equal(0);
    g.dispose();
    expect([seen.alive, g.stats.textures]).to.eql([0, 0]);
  });

  it('draws more text in a frame than its pages hold', () => {
    const draw = (each) => {
      each.font = '150px sans-serif';
      for (let i = 0; i < 200; i++) each.print(`${i} wide words`, 0, i % 50 ? 400 : i);
    };
    expectSamePicture(render(g, draw), render(openGraphics('canvas2d'), draw));
    expect(g.stats.textures).to.equal(8);
  });

  it('frees the texture of an image that is no longer drawn', () => {
    g.setSize(4, 4);
    render(g, () => g.draw(filled(2, 2, 'red'), 0, 0));
    for (let i = 0; i < 1900; i++) g.begin();
    expect(g.stats.textures).to.equal(0);
  });

  it('updates a refreshed texture in place, and gives it new room only for a new size', () => {
    const image = filled(4, 4, 'red');
    const repaint = (size, color) => {
      image.width = size;
      image.getContext('2d').drawImage(filled(size, 4, color), 0, 0);
      g.refresh(image);
      return render(g, () => g.draw(image, 10, 10));
    };
    // Until the textures of records, which take turns, are all made.
    for (let i = 0; i < 9; i++) repaint(4, 'red');
    const made = [];
    for (const method of ['createTexture', 'texImage2D']) {
      const real = gl[method];
      gl[method] = (...args) => made.push(method) && real.apply(gl, args);
    }
    expectColor(repaint(4, 'lime').at(10, 10), [0, 255, 0]);
    expectColor(repaint(4, '#00f8').at(10, 10), [0, 0, 136]);
    expect(made).to.eql([]);
    for (const size of [8, 2]) expect(inkBox(repaint(size, 'white')).count).to.equal(4 * size);
    expect(made).to.eql(['texImage2D', 'texImage2D']);
  });

  it('gives the compile log of a shader that fails', () => {
    const canvas = canvasOf(4, 4);
    const other = canvas.getContext('webgl2');
    const { shaderSource } = other;
    other.shaderSource = (shader, source) =>
      shaderSource.call(other, shader, `${source}\nfloat wrong() { return noSuchName; }`);
    expect(() => new WebGLGraphics(canvas)).to.throw(/the shaders failed.*noSuchName/s);
    other.getExtension('WEBGL_lose_context').loseContext();
  });

  it('refuses an image over the size limit, and goes on with the frame', () => {
    const wide = canvasOf(gl.getParameter(gl.MAX_TEXTURE_SIZE) + 1, 1);
    const pixels = render(g, () => {
      g.rect(0, 0, 5, 5);
      expect(() => g.draw(wide, 0, 0)).to.throw(RangeError, "over this GPU's limit");
      g.rect(5, 5, 5, 5);
    });
    expect(inkBox(pixels).count).to.equal(50);
  });
});
