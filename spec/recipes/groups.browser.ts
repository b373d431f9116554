import { Sound, soundSteps } from 'boing2d';
import { expect } from 'chai';
import { expectColor, inkBox } from '../support/pixels.ts';
import { warningsOf } from '../support/warnings.ts';
import { closeGames, GREEN, isSame, near, notGround, openGame, standIn } from './game.ts';
import { EVERYTHING, only, STOCK } from './stock.ts';

const RED = '#ff0000';

/** Cells in rows of `across`, which touch. */
const cellsOf = (count, across, { x = 0, y = 0, side = 8, color = GREEN } = {}) =>
  Array.from({ length: count }, (_, i) => ({
    x: x + side * (i % across),
    y: y + side * Math.floor(i / across),
    w: side,
    h: side,
    color,
  }));

function openBoard(things, settings?) {
  return Object.assign(openGame('context', settings), { things }).run();
}

/** Counts the calls of a method from now on. `amountOf` gives what one adds. */
function tally(owner, method, amountOf = (..._) => 1) {
  const [real, sum] = [owner[method], { total: 0 }];
  standIn(owner, method, function (...args) {
    sum.total += amountOf(...args);
    return real.apply(this, args);
  });
  return sum;
}

describe('a group of 200', () => {
  afterEach(closeGames);

  it('has one stop, one shake, one label and at most eight sounds', () => {
    for (const [stagger, sounds] of [
      [0, 1],
      [undefined, 8],
      [0.01, 8],
    ]) {
      const game = openBoard(cellsOf(200, 20));
      const { juice, things } = game;
      juice.use(soundSteps(new Sound({ context: new OfflineAudioContext(1, 128, 44100) })));
      const sums = [
        tally(juice.clock, 'hitStop'),
        tally(juice.camera, 'shake'),
        tally(CanvasRenderingContext2D.prototype, 'fillText'),
        tally(Sound.prototype, 'play'),
      ];
      juice.play('clear', things, { stagger, text: 200 });
      game.run(3, 2);
      const [stops, shakes, labels, heard] = sums.map(({ total }) => total);
      expect([stops, shakes, labels, juice.active]).to.eql([1, 1, 1, false]);
      expect(heard).to.be.within(Math.min(sounds, 7), sounds);
      closeGames();
    }
  });

  it('lights every member', () => {
    const { juice, things } = openBoard(cellsOf(200, 20));
    juice.play('hit', things);
    expect(things.filter((thing) => juice.pose(thing).flash)).to.have.length(200);
  });

  it('reads little of each member, and paints and draws only a few things for it', () => {
    for (const name of ['clear', 'kill', 'explode', 'win']) {
      const game = openBoard(cellsOf(200, 20));
      const { prototype } = CanvasRenderingContext2D;
      const read = tally(prototype, 'getImageData', (_x, _y, w, h) => w * h);
      const canvases = tally(document, 'createElement');
      game.juice.play(name, game.things, { stagger: 0 });
      game.juice.update(0.1);
      const calls = ['fill', 'stroke', 'drawImage'].map((method) => tally(prototype, method));
      game.run();
      const drawn = calls.reduce((sum, { total }) => sum + total, 0);
      expect(read.total / 200, `pixels read by ${name}`).to.be.below(200);
      expect(canvases.total / 200, `canvases of ${name}`).to.be.below(14);
      expect(drawn / 200, `draw calls of ${name}`).to.be.below(25);
      closeGames();
    }
  });
});

describe('a group', () => {
  afterEach(closeGames);

  it('shows and comes home with each stock recipe', () => {
    const game = openBoard(cellsOf(4, 4, { x: 50, y: 60, side: 14 }));
    const rest = game.pixels();
    for (const name of STOCK) {
      game.juice.play(name, game.things, { ...EVERYTHING, combo: 4, floor: 100 });
      expect(isSame(game.run(0.1).pixels(), rest), name).to.equal(false);
      expect(isSame(game.run(4, 2).pixels(), rest), name).to.equal(true);
      expect(game.juice.active, name).to.equal(false);
    }
  });

  it('shows the picture of each member until its turn, though the game has reused it', () => {
    const cells = [20, 70, 120].map((x) => ({ x, y: 50, w: 16, h: 16, color: GREEN }));
    const game = openBoard(cells);
    game.juice.play(only({ do: 'ghost', life: 0.05 }), cells, { stagger: 0.2 });
    for (const cell of cells) cell.x = -100;
    for (const turn of [0, 1, 2]) {
      const pixels = game.run(turn ? 0.2 : 0.1).pixels();
      expect([28, 78, 128].map((x) => near(GREEN)(pixels.at(x, 58)))).to.eql([0, 1, 2].map((i) => i > turn));
    }
  });

  it("does not calm a shake of the game's own", () => {
    const { juice, things } = openBoard(cellsOf(60, 20), { width: 800, height: 600 });
    const shake = only({ do: 'shake' });
    juice.play(shake, things).shake(1).play(shake, things);
    expect(juice.camera.trauma).to.equal(1);
  });

  it('warns of a bad member, and plays on the rest', () => {
    const { juice, things } = openBoard(cellsOf(2, 2));
    expect(warningsOf(() => juice.play('hit', [things[0], { name: 'no place' }, things[1]]))).to.have.length(
      1,
    );
    expect(things.map((thing) => juice.animating(thing))).to.eql([true, true]);
  });

  it('that is a cleared row is seen to go before the board drops', () => {
    const row = cellsOf(5, 5, { x: 40, y: 80, side: 16 });
    const above = { x: 56, y: 64, w: 16, h: 16, color: RED };
    const game = openBoard([...row, above]);
    game.juice.play(only({ do: 'hitStop', duration: 0.2 }, { do: 'linger' }), row);
    game.things = [{ ...above, y: 80 }];
    const topOfInk = (seconds) => {
      const { top, count } = inkBox(game.run(seconds).pixels(), notGround);
      expect(count).to.equal(256);
      return top;
    };
    expect([topOfInk(0), topOfInk(0.15), topOfInk(0.1)]).to.eql([64, 64, 80]);
    expectColor(game.pixels().at(64, 88), [255, 0, 0, 255]);
  });
});
