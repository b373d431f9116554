import {
  clipped,
  createGraphics,
  FlashMeter,
  filtered,
  masked,
  pixelate,
  RenderTarget,
  screenSteps,
} from 'boing2d';
import { attach } from 'boing2d/dom';
import { expect } from 'chai';
import {
  attached,
  closeGames,
  expectBounds,
  expectQuiet,
  FLASH,
  isMark,
  openGame,
  pixelsOf as seen,
  where,
} from '../attach/games.ts';
import { contextSwitch, fill } from '../layers/rig.ts';
import { nextFrame } from '../support/driver.ts';
import {
  BACKENDS,
  canvasOf,
  closeGraphics,
  expectColor,
  inkBox,
  openGraphics,
  render,
} from '../support/pixels.ts';
import { capDrawingBuffer, watchCanvasArea } from './imitations.ts';

const undo = [];
function cleanUp() {
  for (const each of undo.splice(0).reverse()) each();
  closeGraphics();
  closeGames();
}

describe("where WebGL's drawing buffer is capped", () => {
  afterEach(cleanUp);

  const BOX = { left: 40, top: 20, right: 60, bottom: 30 };
  const square = (g) => () => g.rect(40, 20, 20, 10);
  const DRAWINGS = {
    'a plain shape': (g) => square(g)(),
    'a clip': (g) => clipped(g, BOX, fill(g, 'white')),
    'a mask': (g) => masked(g, square(g), fill(g, 'white')),
    'a filter': (g) => filtered(g, [pixelate({ size: 1 })], square(g), { box: BOX }),
    'a target': (g) => {
      const target = new RenderTarget(g);
      target.paint(() => clipped(g, BOX, fill(g, 'white')));
      g.draw(target, 50, 25);
    },
    'a scissor of raw': (g) =>
      g.raw((gl, { a, d }) => {
        gl.enable(gl.SCISSOR_TEST);
        gl.scissor(...[40 * a, 20 * d, 20 * a, 10 * d].map(Math.round));
        gl.clearColor(1, 1, 1, 1);
        gl.clear(gl.COLOR_BUFFER_BIT);
      }),
  };

  /** A browser stretches the buffer over the canvas, so places are shares of the buffer. */
  function expectInPlace(g, draw) {
    const { left, right, top, bottom } = inkBox(render(g, draw));
    const { drawingBufferWidth: across, drawingBufferHeight: down } = g.canvas.getContext('webgl2');
    const shares = [left / across, right / across, top / down, bottom / down];
    for (const [i, share] of shares.entries()) expect(share).to.be.closeTo(i % 2 ? 0.6 : 0.4, 0.015);
  }

  for (const [name, draw] of Object.entries(DRAWINGS)) {
    it(`${name} is in place`, () => {
      undo.push(capDrawingBuffer(200));
      const g = openGraphics('webgl', 100, 50);
      g.canvas.style.width = '260px';
      expectInPlace(g, draw);
    });
  }

  it('a full-HD canvas at a ratio of 2.625 has as many pixels as it can, in shape', () => {
    undo.push(capDrawingBuffer(4096));
    const g = createGraphics(canvasOf(8, 8), { backend: 'webgl' });
    undo.push(() => g.dispose());
    g.resize(1920, 1080, 2.625);
    expect([g.canvas.width, g.canvas.height]).to.eql([4096, 2304]);
    g.resize(100, 50, 2);
    expect([g.canvas.width, g.canvas.height]).to.eql([200, 100]);
  });

  it('a pixel grid that is too large is shrunk once, and not in each frame', () => {
    undo.push(capDrawingBuffer(80));
    const g = openGraphics('webgl', 100, 50, { pixelGrid: true });
    expectInPlace(g, DRAWINGS['a clip']);
    const resizes = new MutationObserver(() => {});
    resizes.observe(g.canvas, { attributeFilter: ['width', 'height'] });
    render(g, square(g));
    expect(resizes.takeRecords()).to.eql([]);
  });

  it('a context that comes back with less is followed', async () => {
    const g = openGraphics('webgl', 100, 50);
    const { lose, restore } = contextSwitch(g);
    await lose();
    render(g, square(g));
    expect(g.canvas.width).to.equal(100);
    undo.push(capDrawingBuffer(80));
    await restore();
    expectInPlace(g, DRAWINGS['a clip']);
  });
});

describe("iOS's limit on a canvas's area is kept by", () => {
  beforeEach(() => undo.push(watchCanvasArea()));
  afterEach(cleanUp);

  /** Just over the limit. */
  const [WIDE, HIGH] = [5100, 3400];

  for (const backend of BACKENDS) {
    it(`a full-HD canvas on ${backend} at a ratio of 3, as it is turned too`, () => {
      const g = createGraphics(canvasOf(8, 8), { backend });
      undo.push(() => g.dispose());
      g.resize(1080, 1920, 3);
      g.resize(1920, 1080, 3);
      expect([g.canvas.width, g.canvas.height]).to.eql([5461, 3072]);
      expect(oversized).to.eql([]);
    });

    it(`the copies of a huge picture on ${backend}`, async () => {
      const art = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDE}" height="${HIGH}">
        <rect x="${WIDE - 40}" y="${HIGH - 200}" width="20" height="180" fill="#fff"/></svg>`;
      const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(art)}` });
      await image.decode();
      const g = openGraphics(backend, 60, 240);
      const pixels = render(g, () => {
        Object.assign(g, { flash: 1, flashColor: 'red' });
        g.draw(image, 60 - WIDE / 2, 240 - HIGH / 2);
      });
      expect(oversized).to.eql([]);
      const { left, top, right, bottom } = inkBox(pixels);
      expectColor([left, top, right, bottom], [20, 40, 40, 220], 1);
      expectColor(pixels.at(30, 130), [255, 0, 0]);
    });
  }

  it('a render target, whose picture stays in place', () => {
    const g = openGraphics('canvas2d', 60, 40);
    const target = new RenderTarget(g, { width: WIDE, height: HIGH });
    target.paint(() => g.rect(WIDE - 40, HIGH - 30, 20, 10));
    const { left, top, right, bottom } = inkBox(
      render(g, () => g.draw(target, 60 - WIDE / 2, 40 - HIGH / 2)),
    );
    expectColor([left, top, right, bottom], [20, 10, 40, 20], 1);
    expect(oversized).to.eql([]);
  });

  it("the canvas of sparks that leave an attached game's", async () => {
    const body =
      '<canvas id="game" width="3300" height="2200" style="position: absolute; width: 120px"></canvas>';
    const script = `var hero = {x: 3080, y: 880, w: 220, h: 220}, ctx = game.getContext('2d');
      (function frame() {
        ctx.clearRect(0, 0, 3300, 2200);
        ctx.fillRect(hero.x, hero.y, hero.w, hero.h);
        requestAnimationFrame(frame);
      })();`;
    const game = await openGame([`(${watchCanvasArea})()`, attached('{seed: 1}'), script], { body });
    game.juice.use(
      game.Boing.defineStep({
        name: 'bar',
        fields: {},
        run(_, play) {
          play.show({
            life: 1,
            draw(brush) {
              brush.ink(0xff00ff);
              brush.rect(3300, 550, 550, 550);
            },
          });
        },
      }),
    );
    await game.tick();
    game.juice.play({ steps: [{ do: 'bar' }] }, game.hero);
    await game.tick();
    expect([...game.oversized]).to.eql([]);
    expectBounds(where(seen(game), isMark), [120, 20, 140, 40]);
    expectQuiet(game);
  });

  /** A WebGL canvas may be over the limit. This one has a green square on blue, and is shown at 240 by 160. */
  const HUGE = `<canvas id="game" width="${WIDE}" height="${HIGH}" style="position: absolute; width: 240px"></canvas>`;
  function paintHuge(canvas) {
    const gl = canvas.getContext('webgl', { antialias: false, depth: false, preserveDrawingBuffer: true });
    gl.clearColor(0, 0, 1, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.enable(gl.SCISSOR_TEST);
    gl.scissor(4250, 425, 425, 425);
    gl.clearColor(0, 1, 0, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
    return () => gl.getExtension('WEBGL_lose_context').loseContext();
  }
  const SQUARE = { x: 4250, y: 2550, w: 425, h: 425 };

  function openHuge() {
    document.body.innerHTML = HUGE;
    const canvas = document.querySelector('canvas');
    undo.push(paintHuge(canvas));
    return canvas;
  }

  it('the cover of a huge WebGL game, whose effects stay in place', async () => {
    const scripts = [`(${watchCanvasArea})()`, attached('{seed: 1}'), `var close = (${paintHuge})(game)`];
    const game = await openGame([...scripts, '(function frame() { requestAnimationFrame(frame); })()'], {
      body: HUGE,
    });
    undo.push(game.close);
    game.juice.play({ steps: [{ ...FLASH, duration: 10 }] }, SQUARE);
    await game.tick();
    // The frame is copied as the browser is about to paint.
    for (let i = 0; i < 2; i++) await new Promise(game.realFrame);
    await game.tick();
    expect([...game.oversized]).to.eql([]);
    expectBounds(where(seen(game), isMark), [200, 120, 220, 140]);
    expectQuiet(game);
  });

  it("the page host's copy of a huge WebGL game", async () => {
    const canvas = openHuge();
    const juice = attach(canvas, { seed: 1 }).use(screenSteps());
    undo.push(() => juice.dispose());
    juice.play({ steps: [{ do: 'shockwave', life: 10 }] }, SQUARE);
    for (let i = 0; i < 2; i++) await nextFrame();
    expect(oversized).to.eql([]);
    const copy = canvasOf(240, 160, (context) =>
      context.drawImage(canvas.nextElementSibling, 0, 0, 240, 160),
    );
    expectColor([...copy.getContext('2d').getImageData(210, 130, 1, 1).data], [0, 255, 0, 255]);
  });

  it("a flash meter's copy of one", () => {
    new FlashMeter({ scale: 1 }).add(openHuge(), 0);
    expect(oversized).to.eql([]);
  });
});
