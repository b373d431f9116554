import { defineStep, FlashMeter, loadAtlas, parseColor } from 'boing2d';
import { expect } from 'chai';
import {
  attached,
  closeGames as closeFrames,
  distance,
  expectBounds,
  expectQuiet,
  FLASH,
  isMark,
  openGame as openFrame,
  pixelsOf as seen,
  untilRest,
  WIDTH,
  where,
} from '../attach/games.ts';
import { closeGames, openGame, standIn } from '../recipes/game.ts';
import { closeGraphics, countDifferent, filled, openGraphics, pixelsOf, render } from '../support/pixels.ts';
import { falsifyPixels } from './imitations.ts';

async function falsified(kind, work) {
  const undo = falsifyPixels(kind);
  try {
    return await work();
  } finally {
    undo();
  }
}

function cleanUp() {
  closeGames();
  closeFrames();
  closeGraphics();
}

/** The colours that a play finds for a game's thing. */
function colorsFound(host) {
  const { juice, thing } = openGame(host);
  const found = [];
  juice.use(defineStep({ name: 'look', fields: {}, run: (_, play) => void found.push(play.colors) }));
  juice.play({ steps: [{ do: 'look' }] }, thing);
  return found[0];
}

/** An attached game that shows a green square on a ground, by one picture. So a flash must be cut from its pixels. */
async function flashOnPicture(first) {
  const script = `var ctx = game.getContext('2d'), scene = new OffscreenCanvas(240, 160), pen = scene.getContext('2d');
    Object.assign(pen, {fillStyle: '#202040'}).fillRect(0, 0, 240, 160);
    Object.assign(pen, {fillStyle: '#00ff00'}).fillRect(105, 65, 20, 20);
    (function frame() { ctx.drawImage(scene, 0, 0); requestAnimationFrame(frame); })();`;
  const game = await openFrame([first, attached('{seed: 1}'), script]);
  await game.tick(2);
  game.juice.play({ steps: [FLASH] }, { x: 100, y: 60, w: 30, h: 30 });
  await game.tick(3);
  return seen(game);
}

/** Makes each read throw, as that of a tainted canvas does. */
function taint() {
  CanvasRenderingContext2D.prototype.getImageData = () => {
    throw new DOMException('tainted', 'SecurityError');
  };
}

for (const kind of ['random', 'white']) {
  describe(`where reads give ${kind} pixels`, () => {
    afterEach(cleanUp);

    it('a flash that is cut from the picture lights the thing, and shows no noise', async () => {
      const pixels = await flashOnPicture(`(${falsifyPixels})('${kind}')`);
      const [middle, ground] = [pixels[75 * WIDTH + 115], pixels[75 * WIDTH + 103]];
      expect(middle).to.not.equal(0x00ff00);
      expect(distance(middle, 0x00ff00)).to.be.below(distance(middle, ground));
      const rough = where(pixels, (color, i) => i % WIDTH && distance(color, pixels[i - 1]) > 40);
      expect(rough.length, "the square's two sides").to.equal(40);
    });

    it("a play's colours are those for a tainted canvas", async () => {
      const found = await falsified(kind, () => colorsFound('context'));
      standIn(CanvasRenderingContext2D.prototype, 'getImageData', undefined);
      taint();
      expect(found).to.eql(colorsFound('context'));
    });

    it('a flash meter refuses, and says why', async () => {
      const add = () => new FlashMeter().add(filled(400, 300, 'red'), 0);
      await falsified(kind, () => expect(add).to.throw(TypeError, /random pixels/));
      add();
    });

    it('a wide-gamut colour is still read', async () => {
      const [text, color] =
        kind === 'white' ? ['lab(50 0 0)', 0x777777] : ['oklch(0.628 0.2577 29.23)', 0xff0000];
      expect(await falsified(kind, () => parseColor(text))).to.equal(color);
    });

    it('a premultiplied sheet keeps its own pixels, with a warning', async () => {
      const warnings = [];
      standIn(console, 'warn', (message) => warnings.push(message));
      standIn(WebGLRenderingContext.prototype, 'readPixels', (...args) => args.at(-1).fill(200));
      const file = await new Promise((resolve) => filled(4, 4, 'red').toBlob(resolve));
      const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
      const text = `${kind}.png\nsize:4,4\npma:true\ndot\nbounds:0,0,4,4\n`;
      await image.decode();
      const atlas = await falsified(kind, () =>
        loadAtlas(kind, { text, images: { [`${kind}.png`]: image } }),
      );
      expect(warnings.join()).to.include('cannot be read');
      const g = openGraphics('canvas2d', 4, 4);
      const drawn = render(g, () => g.draw(atlas.get('dot'), 2, 2));
      expect(countDifferent(drawn, pixelsOf(filled(4, 4, 'red')))).to.equal(0);
    });
  });
}

describe('where reads have a little noise', () => {
  afterEach(cleanUp);

  it("a play's colours are within a level of the true ones, and a plain ground is still plain", async () => {
    const [found, truth] = [await falsified('noise', () => colorsFound('context')), colorsFound('context')];
    const colorsIn = ({ own, behind, ground, flash }) => [...own, behind, ground, flash];
    expect(colorsIn(found).map((color, i) => distance(color, colorsIn(truth)[i]) <= 1)).to.eql(
      Array(4).fill(true),
    );
    expect(found).to.include({ isBusy: false, pen: 0 });
  });

  it('a flash is cut to the thing, with no specks of its ground', async () => {
    const marks = where(await flashOnPicture(`(${falsifyPixels})('noise')`), isMark);
    expectBounds(marks, [105, 65, 125, 85], 0);
    expect(marks.length).to.equal(400);
  });
});

describe('a game with a clip from before attach', () => {
  afterEach(cleanUp);

  for (const kind of ['noise', 'random']) {
    it(`keeps its pixels where reads give ${kind}`, async () => {
      const script = `var ctx = game.getContext('2d'), hero = {x: 100, y: 60, w: 30, h: 30};
      Object.assign(ctx, {fillStyle: '#808080'}).fillRect(0, 0, 240, 160);
      ctx.clip(new Path2D('M120 10L200 80L120 150L40 80z'));
      var draw = () => Object.assign(ctx, {fillStyle: '#00ff00'}).fillRect(hero.x, hero.y, hero.w, hero.h);
      draw();`;
      const loop = '(function frame() { draw(); requestAnimationFrame(frame); })();';
      const game = await openFrame([`(${falsifyPixels})('${kind}')`, script, attached('{seed: 1}'), loop]);
      await game.tick(2);
      const before = seen(game);
      game.juice.play({ steps: [{ ...FLASH, duration: 0.2 }, { do: 'shake' }] }, game.hero);
      await game.tick(2);
      expect(where(seen(game), isMark).length).to.be.above(500);
      await untilRest(game);
      await game.tick();
      expect(where(seen(game), (color, i) => color !== before[i]).length).to.equal(0);
      expectQuiet(game);
    });
  }
});
