// The README's first lines for each engine, on the engine that ../../scripts/bench/peers.mjs installs.
import { expect } from 'chai';
import { tryPage } from '../support/examples.js';
import { blocks } from '../support/manual.js';

const PEERS = '/scripts/bench/node_modules';

/** For each host: its engine, and a game that runs the lines and says whether its sprite moves. */
const GAMES = {
  pixi: [
    `${PEERS}/pixi.js/dist/pixi.min.js`,
    (lines) => `(async () => {
      const app = new PIXI.Application();
      await app.init({ width: 100, height: 100 });
      const sprite = app.stage.addChild(new PIXI.Sprite(PIXI.Texture.WHITE));
      ${lines}
      return juice.animating(sprite);
    })()`,
  ],
  phaser: [
    `${PEERS}/phaser/dist/phaser.min.js`,
    (lines) => `new Promise((resolve) => new Phaser.Game({ width: 100, height: 100, banner: false, scene: {
      create() {
        const sprite = this.add.sprite(50, 50, '__WHITE');
        ${lines}
        resolve(this.juice.animating(sprite));
      },
    } }))`,
  ],
};

describe('the README', () => {
  for (const [host, [engine, game]] of Object.entries(GAMES)) {
    it(`hits a sprite under ${host}`, () =>
      tryPage('', async (page) => {
        const { code } = blocks.find(
          ({ path, code }) => path === 'README.md' && code.includes(`Boing.${host}`),
        );
        for (const url of [engine, `/demos/boing.${host}.min.js`]) await page.addScriptTag({ url });
        expect(await page.evaluate(game(code))).to.equal(true);
      }));
  }
});
