import { Comfort, Juice, screenSteps } from 'boing2d';
import { attach } from 'boing2d/dom';
import { expect } from 'chai';
import { canvasOf, filled, pixelsOf } from '../support/pixels.ts';
import { closeGames, isSame, openGame, standIn } from './game.ts';
import { only } from './stock.ts';

const WAVE = { do: 'shockwave', reach: 2, life: 0.5 };
const SPLIT = { do: 'rgbSplit', distance: 0.25, life: 0.5 };
const SHADE = { do: 'vignette', life: 0.5 };
const STEPS = [WAVE, SPLIT, SHADE];

const at = ({ data, width }, x, y) => [...data.slice(4 * (y * width + x), 4 * (y * width + x) + 4)];
const colorsOf = ({ data }) => new Set(new Uint32Array(data.buffer));

/** Where two pictures differ. */
function changes(one, other, tolerance = 0) {
  const found = [];
  for (let i = 0; i < one.data.length; i += 4) {
    if ([0, 1, 2, 3].some((c) => Math.abs(one.data[i + c] - other.data[i + c]) > tolerance))
      found.push({ x: (i / 4) % one.width, y: Math.floor(i / 4 / one.width) });
  }
  return found;
}

/** A game with stripes, on which a bend shows. */
function striped(host, settings = {}) {
  const game = openGame(host, settings);
  for (let x = 0; x < 160; x += 8) game.things.unshift({ x, y: 0, w: 4, h: 120, color: '#a06040' });
  game.juice.use(screenSteps());
  return Object.assign(game, { rest: game.run().pixels() });
}

/** The picture `seconds` into a step. */
function shown(game, step, seconds = 0.1, hz = 60) {
  game.juice.play(only(step), game.thing);
  return game.run(seconds, hz).pixels();
}

for (const host of ['context', 'canvas2d', 'webgl']) {
  describe(`screenSteps on ${host}`, () => {
    afterEach(closeGames);

    for (const step of STEPS) {
      it(`${step.do} shows, is the same at any frame rate, and leaves the picture exactly as it was`, () => {
        const [slow, fast] = [30, 240].map((hz) => {
          const game = striped(host);
          const picture = shown(game, step, 0.1, hz);
          expect(changes(picture, game.rest, 20).length).to.be.above(300);
          expect(isSame(game.run(0.5).pixels(), game.rest)).to.equal(true);
          expect(game.juice.active).to.equal(false);
          return picture;
        });
        expect(changes(slow, fast, 2)).to.eql([]);
      });

      it(`${step.do} obeys comfort and intensity`, () => {
        const calm = striped(host, { comfort: new Comfort({ shake: 0, flash: 0 }) });
        expect(isSame(shown(calm, step), calm.rest)).to.equal(true);
        const [full, weak] = [1, 0.25].map((intensity) => {
          const game = striped(host);
          game.juice.intensity = intensity;
          return changes(shown(game, step), game.rest, 20).length;
        });
        expect(weak).to.be.below(0.8 * full);
      });
    }

    it('bends only a ring about the thing, in its sizes and under the zoom, and leaves no seams', () => {
      const game = striped(host, { width: 320, height: 240, zoom: 2 });
      const picture = shown(game, { ...WAVE, width: 1 }, 0.25);
      const distances = changes(picture, game.rest, 20).map(({ x, y }) => Math.hypot(x - 160, y - 120));
      // A size is 32 pixels. The ring starts half a size out, and has gone three quarters of its two.
      expect(Math.min(...distances)).to.be.within(48, 56);
      expect(Math.max(...distances)).to.be.within(72, 81);
      const flat = openGame(host, { color: '#202040' });
      flat.juice.use(screenSteps());
      const rest = flat.pixels();
      expect(changes(shown(flat, WAVE), rest, 3).length, 'pixels of seams').to.equal(0);
    });

    it('mixes no colours in the pixel look, and shades in flat bands', () => {
      const game = striped(host, { pixelArt: true, width: 320, height: 240, zoom: 2 });
      const picture = shown(game, WAVE);
      expect(changes(picture, game.rest).length).to.be.above(300);
      expect([...colorsOf(picture)]).to.have.members([...colorsOf(game.rest)]);
      const offGrid = changes(picture, game.rest).filter(
        ({ x, y }) => `${at(picture, x, y)}` !== `${at(picture, x & ~1, y & ~1)}`,
      );
      expect(offGrid).to.eql([]);
      expect(colorsOf(shown(game.run(1), SHADE)).size).to.be.within(6, 13);
    });

    for (const [page, ink, left, right] of [
      ['#fff', '#000', [255, 255, 0], [0, 255, 255]],
      ['#000', '#fff', [0, 0, 255], [255, 0, 0]],
    ] as const) {
      it(`splits a transparent canvas as it is seen on a page of ${page}`, () => {
        const game = openGame(host, { ground: '#0000', color: ink });
        document.body.appendChild(game.canvas).style.background = page;
        game.juice.use(screenSteps());
        const picture = shown(game, SPLIT, 0);
        game.canvas.remove();
        expect(at(picture, 70, 60)).to.eql([...left, 255]);
        expect(at(picture, 90, 60)).to.eql([...right, 255]);
        expect(at(picture, 20, 60)[3]).to.equal(0);
      });
    }
  });
}

describe('screenSteps', () => {
  afterEach(closeGames);

  /** A game on a context that draws its picture once. */
  function still(paint = (context) => context.fillRect(40, 0, 30, 120)) {
    const canvas = canvasOf(160, 120, paint);
    const context = canvas.getContext('2d');
    const juice = new Juice(context, { seed: 1 }).use(screenSteps());
    const rest = pixelsOf(canvas);
    juice.play(only(...STEPS), { x: 80, y: 60, radius: 8 });
    return { canvas, context, juice, rest };
  }

  it('gives the picture back to a game that never clears, with what it drew meanwhile', () => {
    const { canvas, context, juice } = still();
    const dry = canvasOf(160, 120, (other) => other.drawImage(canvas, 0, 0));
    for (let frame = 0; frame < 40; frame++) {
      juice.update(1 / 60);
      juice.begin();
      // It draws nothing in some frames, as in a hit-stop.
      if (frame % 10 < 5)
        for (const each of [context, dry.getContext('2d')]) each.fillRect(4 * frame, 50, 2, 9);
      juice.end();
      if (frame === 8) expect(isSame(pixelsOf(canvas), pixelsOf(dry))).to.equal(false);
    }
    expect(isSame(pixelsOf(canvas), pixelsOf(dry))).to.equal(true);
    expect(Object.getPrototypeOf(context)).to.equal(CanvasRenderingContext2D.prototype);
  });

  /** Ways to draw a little more in frame `n`, after `end`. */
  const HUDS = {
    'rectangles and text'(context, n) {
      Object.assign(context, { fillStyle: '#f80', font: 'bold 14px serif', globalAlpha: 0.5 });
      context.fillRect(4 * n, 4, 3, 9);
      context.fillText(`${n % 10}`, 4 * n, 30);
    },
    'a dashed path under a transform and a clip'(context, n) {
      context.save();
      context.translate(4 * n, 90);
      context.beginPath();
      context.rect(0, 0, 3, 20);
      context.clip();
      context.beginPath();
      context.moveTo(2, -5);
      context.scale(2, 2);
      context.lineTo(1, 20);
      context.setLineDash([2, 1]);
      context.stroke();
      context.restore();
    },
    'a path that was begun before'(context, n) {
      context.rect(4 * n, 4, 3, 9);
      context.fill();
    },
    'a picture that flashes'(context, n, juice) {
      if (!n) juice.play(only({ do: 'flash', color: '#f0f', duration: 2 }), HUDS, { box: [0, 0, 9, 9] });
      juice.push(HUDS, 0, 0);
      context.drawImage(filled(3, 9, 'red'), 4 * n, 100);
      juice.pop();
    },
  };
  for (const [name, drawHud] of Object.entries(HUDS)) {
    it(`leaves no marks in a game that never clears, and after end draws ${name}`, () => {
      const [dry, juiced] = [false, true].map((hasSteps) => {
        const { canvas, context, juice } = still();
        if (!hasSteps) juice.reset();
        for (let frame = 0; frame < 40; frame++) {
          juice.update(1 / 60);
          juice.end();
          drawHud(context, frame, juice);
        }
        return pixelsOf(canvas);
      });
      expect(changes(dry, still().rest).length).to.be.above(200);
      expect(changes(dry, juiced)).to.eql([]);
    });
  }

  it('gives the picture back on an OffscreenCanvas, unless the game has cleared that', () => {
    for (const [clear, alpha] of [
      [() => {}, 255],
      [(canvas) => Object.assign(canvas, { width: 160 }), 0],
      [(canvas) => canvas.transferToImageBitmap(), 0],
    ]) {
      const canvas = new OffscreenCanvas(160, 120);
      const context = canvas.getContext('2d');
      const juice = new Juice(context, { seed: 1 }).use(screenSteps());
      context.fillRect(40, 0, 30, 120);
      juice.play(only(...STEPS), { x: 80, y: 60, radius: 8 });
      juice.update(0.1);
      juice.end();
      expect(at(pixelsOf(canvas), 0, 0)[3]).to.be.above(0);
      clear(canvas);
      juice.update(1);
      expect([0, 50].map((x) => at(pixelsOf(canvas), x, 0)[3])).to.eql([0, alpha]);
      expect(Object.getOwnPropertyNames(canvas)).to.eql([]);
    }
  });

  it('gives it back on reset and dispose', () => {
    for (const end of ['reset', 'dispose']) {
      const { canvas, juice, rest } = still();
      juice.end();
      expect(isSame(pixelsOf(canvas), rest)).to.equal(false);
      juice[end]();
      expect(isSame(pixelsOf(canvas), rest), end).to.equal(true);
    }
  });

  it('does not bring back a picture that the game has cleared before its update', () => {
    for (const clear of [
      (c) => c.clearRect(0, 0, 160, 120),
      (c) => Object.assign(c.canvas, { width: 160 }),
    ]) {
      const { canvas, context, juice } = still();
      juice.end();
      clear(context);
      juice.update(1 / 60);
      context.fillRect(0, 0, 1, 1);
      expect(at(pixelsOf(canvas), 50, 60)).to.eql([0, 0, 0, 0]);
    }
  });

  it('leaves a wash translucent in a split', () => {
    const { canvas, juice } = still((context) => {
      context.globalAlpha = 0.4;
      context.fillRect(0, 0, 160, 120);
    });
    juice.end();
    expect(at(pixelsOf(canvas), 110, 60)[3]).to.be.within(100, 120);
  });

  it('brings no hue to a game of greys with a stock recipe', () => {
    const game = openGame('context', { ground: '#fff', color: '#444' });
    game.juice.use(screenSteps()).play('hurt', game.thing);
    const picture = game.run(0.02).pixels();
    const hued = [...colorsOf(picture)].filter(
      (color) => Math.abs((color & 255) - ((color >> 16) & 255)) > 8,
    );
    expect(hued).to.eql([]);
  });

  it('starts at most two splits or vignettes a second', () => {
    for (const step of [SPLIT, SHADE]) {
      const game = striped('context');
      let starts = 0;
      for (let frame = 0; frame < 60; frame++) {
        starts += +!isSame(shown(game, { ...step, life: 0.01 }, 0), game.rest);
        game.run(1 / 60);
      }
      expect(starts).to.equal(2);
    }
  });

  it('does the work of four waves for 10,000, makes no canvas in a steady frame, and does nothing at rest', () => {
    const { drawImage } = CanvasRenderingContext2D.prototype;
    const { createElement } = document;
    const counts = { draws: 0, canvases: 0 };
    const workOf = (game) => {
      Object.assign(counts, { draws: 0, canvases: 0 });
      game.run();
      return { ...counts };
    };
    standIn(CanvasRenderingContext2D.prototype, 'drawImage', function (...args) {
      counts.draws++;
      drawImage.apply(this, args);
    });
    standIn(document, 'createElement', (name) => ++counts.canvases && createElement.call(document, name));
    const [few, many] = [4, 10_000].map((plays) => {
      const game = striped('context');
      game.juice.define('all', only(...STEPS));
      for (let i = 0; i < plays; i++) game.juice.play('all', game.thing);
      const work = workOf(game.run(0.1));
      expect(workOf(game.run(1))).to.eql({ draws: 0, canvases: 0 });
      return work;
    });
    expect(few.draws).to.be.above(0);
    expect(many).to.eql({ draws: few.draws, canvases: 0 });
  });

  it('does nothing when headless', () => {
    const juice = Juice.headless().use(screenSteps());
    juice.play(only(...STEPS), { x: 0, y: 0 }).update(0);
    juice.update(0);
    expect(juice.active).to.equal(false);
  });
});

describe('screenSteps on an overlay', () => {
  afterEach(closeGames);
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

  for (const type of ['2d', 'webgl']) {
    it(`bends a copy of this frame of a ${type} game, under the page's interface`, async () => {
      const canvas = document.body.appendChild(canvasOf(160, 120));
      const context = canvas.getContext(type, { alpha: false });
      let [isDrawing, request] = [true, 0];
      const draw = () => {
        request = requestAnimationFrame(draw);
        if (type === '2d') {
          Object.assign(context, { fillStyle: '#000' }).fillRect(0, 0, 160, 120);
          Object.assign(context, { fillStyle: '#fff' }).fillRect(72, 52, 16, 16);
        } else if (isDrawing) {
          context.enable(context.SCISSOR_TEST);
          context.scissor(72, 52, 16, 16);
          context.clearColor(1, 1, 1, 1);
          context.clear(context.COLOR_BUFFER_BIT);
        }
      };
      const juice = attach(canvas).use(screenSteps());
      try {
        juice.play(only({ ...SPLIT, life: 10 }), { x: 72, y: 52, w: 16, h: 16 });
        // The game's callback comes after the overlay's.
        request = requestAnimationFrame(draw);
        await frame();
        const copy = canvas.nextElementSibling;
        expect(copy.style.zIndex).to.equal('auto');
        expect(at(pixelsOf(copy), 89, 60)).to.eql([255, 0, 0, 255]);
        if (type === '2d') expect(at(pixelsOf(canvas), 89, 60)).to.eql([0, 0, 0, 255]);
        isDrawing = false;
        await frame();
        await frame();
        const [red, , , alpha] = at(pixelsOf(copy), 80, 60);
        expect(red === 255 || alpha === 0, 'no black copy of a frame that was not drawn').to.equal(true);
        juice.reset();
        expect(copy.isConnected).to.equal(false);
      } finally {
        cancelAnimationFrame(request);
        juice.dispose();
        canvas.remove();
      }
    });
  }
});
