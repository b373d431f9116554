// The manual's step, which knows only the public interface, on every host.
import { defineStep } from 'boing2d';
import { tune } from 'boing2d/tuner';
import { expect } from 'chai';
import * as attached from '../attach/games.ts';
import { closeGames, HOSTS, near, notGround, openGame } from '../recipes/game.ts';
import { inkBox } from '../support/pixels.ts';
import { warningsOf } from '../support/warnings.ts';

/** A magenta bar beside the thing, which starts at a fraction of a pixel. It may use nothing of this module. */
const glintOf = (define) =>
  define({
    name: 'glint',
    fields: {
      life: { usual: 0.3, min: 0.01, max: 10, unit: 'seconds' },
      reach: { usual: 1, min: 0, max: 5, unit: 'sizes' },
    },
    run({ life, reach }, play) {
      play.show({
        life,
        draw(brush) {
          brush.ink(0xff00ff);
          brush.rect(play.x + play.w + 0.4, play.y, reach * play.size, 4);
        },
      });
    },
  });
const GLINT = { steps: [{ do: 'glint' }] };
const isGlint = near('#ff00ff', 2);

/** How many columns of a picture's row have any of the glint's red, and how many have all of it. */
function columnsIn(reds) {
  return [reds.filter((red) => red > 0x40).length, reds.filter((red) => red > 0xfc).length];
}

describe("a step of the user's own", () => {
  afterEach(() => {
    closeGames();
    attached.closeGames();
    localStorage.clear();
    sessionStorage.clear();
  });

  for (const [look, columns] of Object.entries({ smooth: [17, 15], pixel: [16, 16] })) {
    for (const host of HOSTS) {
      it(`shows on ${host} in the ${look} look, and then rests`, () => {
        const game = openGame(host, { look });
        const rest = game.pixels().data.join();
        game.juice.use(glintOf(defineStep)).play(GLINT, game.thing);
        const { data, width } = game.run(0.1).pixels();
        expect(columnsIn(Array.from({ length: 30 }, (_, x) => data[4 * (62 * width + 90 + x)]))).to.eql(
          columns,
        );
        expect([game.run(0.3).pixels().data.join() === rest, game.juice.active]).to.eql([true, false]);
      });
    }

    it(`shows under attach in the ${look} look, and then rests`, async () => {
      const draw = ({ ctx, loop }) =>
        loop(() => {
          Object.assign(ctx, { fillStyle: '#202040' }).fillRect(0, 0, 240, 160);
          Object.assign(ctx, { fillStyle: '#20c040' }).fillRect(72, 52, 16, 16);
        });
      const game = await attached.openGame([attached.attached(`{look: '${look}'}`), attached.scriptOf(draw)]);
      await game.tick(2);
      const rest = attached.pixelsOf(game).join();
      game.run(`juice.use((${glintOf})(Boing.defineStep))`);
      game.juice.play(GLINT, { x: 72, y: 52, w: 16, h: 16 });
      await game.tick(6);
      const row = attached.pixelsOf(game).slice(62 * attached.WIDTH + 90, 62 * attached.WIDTH + 120);
      expect(columnsIn([...row].map((color) => color >> 16))).to.eql(columns);
      await attached.untilRest(game);
      expect(attached.pixelsOf(game).join() === rest).to.equal(true);
      attached.expectQuiet(game);
    });
  }

  it('is added, edited and scrubbed in the tuner', () => {
    const game = openGame('context', { look: 'pixel' });
    const { juice } = game;
    juice.use(glintOf(defineStep)).define('shine', GLINT);
    const tuner = tune(juice);
    try {
      const panel = document.querySelector('boing-tuner').shadowRoot;
      const set = (input, value) => Object.assign(input, { value }).dispatchEvent(new Event('input'));
      const width = () => {
        const { left, right } = inkBox(game.run(1 / 60).pixels(), isGlint);
        return right - left;
      };
      juice.play('shine', game.thing);
      const usual = width();
      game.run(1);
      expect([...panel.querySelectorAll('option')].map(({ value }) => value)).to.include('glint');
      set(panel.querySelector('[type=range]'), 6);
      expect(width()).to.equal(usual);
      const rows = [...panel.querySelectorAll('.inspector .lil-number')];
      set(rows.find(({ textContent }) => /^reach/.test(textContent)).querySelector('input'), 2);
      expect(width()).to.equal(usual + 16);
    } finally {
      tuner.dispose();
    }
  });

  for (const host of HOSTS) {
    it(`that throws, as it runs or as it draws, is dropped with one warning on ${host}`, () => {
      const game = openGame(host);
      const fail = (where) => expect.fail(`${where} on ${host}`);
      const draw = (brush) => [brush.ink(0xff0000), brush.image(undefined, { x: 9, y: 9, w: 9, h: 9, r: 1 })];
      game.juice.use(
        glintOf(defineStep),
        defineStep({ name: 'runs', run: () => fail('run') }),
        defineStep({ name: 'draws', run: (_, play) => play.show({ life: 5, draw: () => fail('draw') }) }),
        defineStep({ name: 'brushes', run: (_, play) => play.show({ life: 5, draw }) }),
      );
      const steps = ['runs', 'draws', 'brushes', 'glint'].map((name) => ({ do: name }));
      const warnings = warningsOf(() => {
        for (let i = 0; i < 2; i++) game.juice.play({ steps }, game.thing) && game.run(0.1);
      });
      expect(warnings.filter((text) => text.includes(` on ${host}`))).to.eql(
        ['run', 'draw'].map((where) => `Juice: a step was left out. ${where} on ${host}`),
      );
      expect(inkBox(game.pixels(), isGlint).top).to.equal(60);
      expect([inkBox(game.run(0.5).pixels(), notGround).left, game.juice.active]).to.eql([72, false]);
    });
  }
});
