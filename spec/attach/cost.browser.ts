// What effects cost under `attach`, in counts: pixels copied, readbacks, and calls that are made into objects.
import { expect } from 'chai';
import fc from 'fast-check';
import { FrameCalls } from '../../lib/juice/hosts/attach/noting/frame-calls.ts';
import { Notes } from '../../lib/juice/hosts/attach/noting/notes.ts';
import { TouchingBrush } from '../../lib/juice/hosts/attach/showing/touching-brush.ts';
import { Affine } from '../../lib/math/affine.ts';
import { contains } from '../../lib/math/bounds.ts';
import { attached, closeGames, expectQuiet, openGame, scriptOf, untilRest } from './games.ts';

const [WIDTH, HEIGHT] = [960, 540];

/** Two rows of ten squares, each in a colour of its own. */
function squares({ ctx, loop }) {
  const things = Array.from({ length: 20 }, (_, i) => ({
    x: 150 + 64 * (i % 10),
    y: i < 10 ? 150 : 350,
    w: 24,
    h: 24,
    color: `hsl(${36 * (i % 10)}, 80%, 60%)`,
  }));
  const spare = { x: 400, y: 460, w: 24, h: 24, color: '#888' };
  const state = { things, spare, ground: '#123' };
  loop(() => {
    ctx.fillStyle = state.ground;
    ctx.fillRect(0, 0, 960, 540);
    for (const { x, y, w, h, color } of [...things, spare]) {
      ctx.fillStyle = color;
      ctx.fillRect(x, y, w, h);
    }
  });
  return state;
}

/** Counts in `traffic`, below `attach`'s own wrappers. */
function countTraffic() {
  const { prototype } = CanvasRenderingContext2D;
  const { drawImage, getImageData } = prototype;
  prototype.drawImage = function (source, ...place) {
    traffic.pixels += place.length > 2 ? place.at(-2) * place.at(-1) : source.width * source.height;
    if (source.isConnected && this.getContextAttributes().willReadFrequently) traffic.readbacks++;
    drawImage.call(this, source, ...place);
  };
  prototype.getImageData = function (x, ...rest) {
    // One from beyond the edge only asks whether the canvas is tainted.
    if (x >= 0) traffic.reads++;
    return getImageData.call(this, x, ...rest);
  };
  globalThis.traffic = {};
}

describe("attach's traffic in pixels", () => {
  let game;

  async function trafficOf(work) {
    game.traffic = { pixels: 0, readbacks: 0, reads: 0 };
    work();
    await game.tick();
    return { ...game.traffic };
  }

  const hit = (things) => () => {
    for (const thing of things) game.juice.play('hit', thing);
  };

  beforeEach(async () => {
    const body = `<canvas id="game" width="${WIDTH}" height="${HEIGHT}"></canvas>`;
    game = await openGame([`(${countTraffic})()`, attached('{seed: 1}'), scriptOf(squares)], { body });
    await game.tick(2);
    // A page's first play looks once for a clip that is older than `attach`.
    game.juice.play({ steps: [{ do: 'boing' }] }, game.state.spare);
    await untilRest(game);
  });

  afterEach(() => {
    expectQuiet(game);
    closeGames();
  });

  it('is none at rest', async () => {
    expect(await trafficOf(() => {})).to.eql({ pixels: 0, readbacks: 0, reads: 0 });
  });

  it('follows the area that effects touch', async () => {
    await trafficOf(hit(game.state.things.slice(0, 1)));
    await game.tick(2);
    const { pixels, readbacks, reads } = await trafficOf(() => {});
    // Nine tiles, moved four times.
    expect(pixels).to.be.within(1, 4 * 9 * 64 * 64);
    expect([readbacks, reads]).to.eql([0, 0]);
  });

  it('has one readback for ten plays in a frame, and no read for things like those', async () => {
    const { things } = game.state;
    expect((await trafficOf(hit(things.slice(0, 10)))).readbacks).to.equal(1);
    await untilRest(game);
    expect(await trafficOf(hit(things.slice(10)))).to.include({ readbacks: 0, reads: 0 });
  });

  it('has another once the thing or its ground has changed', async () => {
    const [thing] = game.state.things;
    for (const change of [() => {}, () => (thing.color = 'red'), () => (game.state.ground = '#eee')]) {
      change();
      await game.tick();
      expect((await trafficOf(hit([thing]))).readbacks).to.equal(1);
      await untilRest(game);
    }
  });
});

const between = (min, max) => fc.integer({ min: 10 * min, max: 10 * max }).map((n) => n / 10);
const [place, side, turn] = [between(-20, 200), between(-60, 60), between(-4, 4)];
const transforms = fc.tuple(...Array(4).fill(between(-2, 2)), place, place);

describe('the calls near a box', () => {
  let notes;
  let context;

  function frameOf(draw) {
    draw();
    notes.endFrames();
    const log = notes.logOf(context.canvas);
    const frame = new FrameCalls(log);
    frame.read(log.frameStart);
    return frame;
  }

  beforeEach(() => {
    notes = new Notes();
    context = document.createElement('canvas').getContext('2d');
  });

  afterEach(() => notes.dispose());

  it('are just those of the frame that reach it, whatever is drawn', () => {
    const image = new OffscreenCanvas(30, 20).getContext('2d').canvas;
    const radius = between(0, 60);
    const call = (name, ...args) => fc.tuple(fc.constant(name), ...args);
    const calls = fc.oneof(
      ...['fillRect', 'strokeRect', 'clearRect', 'rect', 'quadraticCurveTo'].map((name) =>
        call(name, place, place, side, side),
      ),
      // WebKit takes radii that are undefined, but throws if they are left out.
      call('roundRect', place, place, side, side, fc.option(radius, { nil: undefined })),
      ...[0, 2, 6].map((more) =>
        call('drawImage', fc.constant(image), place, place, ...Array(more).fill(side)),
      ),
      ...['beginPath', 'closePath', 'fill', 'stroke'].map((name) => call(name)),
      call('lineTo', fc.oneof(place, fc.constant(Number.NaN)), place),
      call('arc', place, place, radius, turn, turn),
      call('arcTo', place, place, place, place, radius),
      call('ellipse', place, place, radius, radius, turn, turn, turn),
      call('fillText', fc.constant('Score'), place, place),
      transforms.map((cells) => ['setTransform', ...cells]),
      fc.record({ lineWidth: between(1, 9), miterLimit: between(0.1, 10), shadowBlur: between(0, 4) }),
    );
    const run = (each) =>
      Array.isArray(each) ? context[each[0]](...each.slice(1)) : Object.assign(context, each);
    fc.assert(
      fc.property(fc.array(calls, { maxLength: 30, size: 'max' }), place, place, (program, left, top) => {
        const frame = frameOf(() => [['reset'], ['fillRect', 0, 0, 1, 1], ...program].forEach(run));
        const box = { left, top, right: left + 10, bottom: top + 10 };
        const near = frame.reaching([box]);
        expect(near).to.have.ordered.members(frame.all().filter((each) => each.reaches(box)));
      }),
      { seed: 1, numRuns: 1000, includeErrorInReport: true },
    );
  });

  it('come with their neighbours in order, and no other call is made into an object', () => {
    const frame = frameOf(() => {
      for (let i = 0; i < 1000; i++) context.fillRect(20 * i, 0, 10, 10);
    });
    const log = notes.logOf(context.canvas);
    const { entryAt } = log;
    let made = 0;
    log.entryAt = (index) => ++made && entryAt.call(log, index);
    const near = frame.reaching([{ left: 200, top: 0, right: 230, bottom: 10 }], 2);
    expect(near.map(({ box }) => box.left / 20)).to.eql([8, 9, 10, 11, 12, 13]);
    expect(made).to.equal(6);
  });
});

describe('a brush that tells what it touches', () => {
  it('changes no pixel beyond that', () => {
    const context = new OffscreenCanvas(200, 200).getContext('2d', { willReadFrequently: true });
    const image = new OffscreenCanvas(2, 2).getContext('2d');
    image.fillRect(0, 0, 2, 2);
    const spot = fc.record({ x: place, y: place, w: side, h: between(0, 60), r: turn });
    const shapes = fc.oneof(
      fc.tuple(fc.constant('rect'), place, place, side, side),
      fc.tuple(fc.constant('ring'), place, place, between(0, 60), between(0, 20)),
      fc.tuple(fc.constant('chip'), spot, fc.boolean()),
      fc.tuple(fc.constant('image'), fc.constant(image.canvas), spot),
    );
    fc.assert(
      fc.property(transforms, shapes, (cells, [name, ...args]) => {
        let touched;
        context.reset();
        new TouchingBrush(context, new Affine().load(cells), (box) => (touched = box))[name](...args);
        return new Uint32Array(context.getImageData(0, 0, 200, 200).data.buffer).every((pixel, i) => {
          if (!pixel) return true;
          const [left, top] = [i % 200, Math.floor(i / 200)];
          return contains(touched, { left, top, right: left + 1, bottom: top + 1 });
        });
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});
