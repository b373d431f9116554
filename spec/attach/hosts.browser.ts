import { expect } from 'chai';
import { driver } from '../support/driver.ts';
import {
  boundsOf,
  click,
  closeGames,
  distance,
  expectBounds,
  FLASH,
  KNOCK,
  pixelsOf,
  read,
  STOP,
  Twins,
  where,
} from './games.ts';

const around = (thing, w, h) => `{x: ${thing}.x - ${w / 2}, y: ${thing}.y - ${h / 2}, w: ${w}, h: ${h}}`;

/**
 * The drop-in guide's games. By name: its state, the line after which it plays, the thing, and the size at which that
 * is drawn. Most things are points, which leaves their size to `attach`.
 */
// biome-ignore format: a table
const HOSTS = {
  seconds: ['enemy, shots', 'enemy.life--;', 'enemy', [30, 30]],
  'no-dt': ['ball, score', 'score++;', 'ball', [28, 28]],
  milliseconds: ['car', 'car.dents++;', 'car', [40, 20]],
  frames: ['car', 'car.dents++;', 'car', [40, 20]],
  mixed: ['rocks', 'rock.cracks++;', 'rock', [24, 24]],
  stops: ['bird', 'bird.alive = false;', 'bird', [20, 20]],
  dirty: ['tile', 'tile.value *= 2;', 'tile', [48, 48], { box: around('tile', 48, 48) }],
  'pixel-ratio': ['coin, ctx.getTransform()', 'coin.taps++;', 'coin', [36, 36], { options: '{width: 240, height: 160}' }],
  scrolling: ['hero, ctx.getTransform()', 'hero.coins++;', 'hero', [20, 20], { options: '{scroll: () => ({x: hero.x - 120, y: 0})}' }],
  stacked: ['tank', 'tank.armour--;', 'tank', [24, 16]],
  paths: ['asteroid, probe', 'asteroid.hits++;', 'asteroid', [42, 42]],
  light: ['runner', 'runner.trips++;', 'runner', [20, 36]],
  positions: ['crate, paddleX', 'crate.pos[1]];', 'crate', [24, 24], { options: '{locate: ({pos: [x, y]}) => ({x, y})}' }],
  pooled: ['pool', 'bat.life--;', 'bat', [28, 16]],
  serialised: ['saved', 'unit.life--;', 'unit', [28, 28], { key: 'unit.id' }],
  globals: ['sign', 'sign.knocks++;', 'sign', [60, 30], { box: around('sign', 60, 30) }],
};

async function openHost(name, steps?) {
  const [state, line, thing, , { options, box, key } = {}] = HOSTS[name];
  const source = await read(`/spec/juice/hosts/fixtures/${name}.js`);
  expect(source).to.include(line);
  const play = `juice.play('crit', ${thing}, {angle: -Math.PI / 2, box: ${box}, key: ${key}});`;
  if (name === 'pixel-ratio') await driver.pixelRatio(2);
  const twins = await Twins.open(source.replace(line, `${line}\n${play}`), { options, state, steps });
  await twins.ticks(5);
  await twins.both(click);
  await twins.untilHeld();
  return twins;
}

describe("attach, in three lines on the drop-in guide's game", () => {
  afterEach(async () => {
    closeGames();
    if (devicePixelRatio !== 1) await driver.pixelRatio(1);
  });

  for (const [name, [, , , [w, h]]] of Object.entries(HOSTS)) {
    it(`${name}: keeps its steps through hit-stops, and its pixels at rest`, async () => {
      const twins = await openHost(name);
      expect(twins.changed(40).length, 'pixels of effects').to.be.above(100);
      await twins.ticks(9);
      await twins.both(click);
      await twins.ticks(8);
      await twins.settle();
      expect(twins.held).to.be.within(3, 8);
    });

    if (name === 'paths') continue;
    it(`${name}: flashes just the thing, which leaves no outline where it springs from`, async () => {
      const twins = await openHost(name, [FLASH, STOP, { ...KNOCK, at: 0.05 }]);
      const atHome = twins.changed(24);
      const [left, top, right, bottom] = boundsOf(atHome);
      expect(right - left).to.be.closeTo(w, 1);
      expect(bottom - top).to.be.closeTo(h, 1);
      const solid = twins.marked();

      await twins.ticks(4);
      const [dry, juiced] = [twins.dry, twins.juiced].map(pixelsOf);
      const moved = twins.marked();
      const rise = top - boundsOf(moved.length ? moved : twins.changed(24))[1];
      expect(rise).to.be.above(4);
      expectBounds(twins.changed(24), [left, top - rise, right, bottom], 2);
      const leftBehind = (solid.length ? solid : atHome).filter((i) => distance(dry[i], juiced[i]) < 12);
      expect(leftBehind.length, 'pixels of the thing as the game drew it').to.equal(0);
      await twins.settle();
    });
  }

  // Line art gets a star around it too, so what has changed does not show where it is.
  it('paths: flashes the outline, and leaves none where it springs from', async () => {
    const twins = await openHost('paths', [FLASH, STOP, { ...KNOCK, at: 0.05 }]);
    const outline = where(pixelsOf(twins.dry), (color) => color !== 0x111111);
    const green = (color) => (color >> 8) & 255;
    const atHome = pixelsOf(twins.juiced);
    expect(outline.filter((i) => atHome[i] >> 16 < green(atHome[i]) + 60)).to.eql([]);
    await twins.ticks(4);
    const sprung = pixelsOf(twins.juiced);
    expect(outline.filter((i) => green(sprung[i]) > 40)).to.eql([]);
    expect(outline.filter((i) => sprung[i] === 0x111111).length).to.be.above(100);
    await twins.settle();
  });
});
