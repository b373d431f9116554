import { expect } from 'chai';
import {
  attached,
  CANVAS,
  closeGames,
  expectQuiet,
  openGame,
  pixelsOf,
  STOP,
  scriptOf,
  Twins,
  WIDTH,
} from './games.ts';

const THING = { x: 110, y: 70, w: 20, h: 20 };
const WAVE = { do: 'shockwave', reach: 2, life: 0.5 };
const SPLIT = { do: 'rgbSplit', distance: 0.2, life: 10 };

const colorAt = (game, x, y) => pixelsOf(game)[y * WIDTH + x];

function play(game, ...steps) {
  game.juice.use(game.Boing.screenSteps());
  return game.task(() => game.juice.play({ steps }, THING));
}

describe('screenSteps under attach', () => {
  afterEach(closeGames);

  it('ripples on through a hit-stop, and gives a game that never clears its picture back', async () => {
    const twins = await Twins.open(
      scriptOf(({ ctx, loop }) => {
        const state = { x: 0 };
        ctx.fillStyle = '#fff';
        for (let x = 0; x < 240; x += 8) ctx.fillRect(x, 0, 4, 160);
        ctx.fillRect(110, 70, 20, 20);
        loop(() => ctx.fillRect(state.x++, 60, 1, 3));
        return state;
      }),
    );
    await twins.ticks(3);
    await play(twins.juiced, WAVE, { ...SPLIT, life: 0.1 }, { do: 'vignette', life: 0.1 }, STOP);
    await twins.ticks(8);
    const earlier = twins.changed(40);
    expect(await twins.tick(), 'held').to.equal(true);
    expect(earlier.length).to.be.above(500);
    expect(twins.changed(40)).to.not.eql(earlier);
    await twins.settle();
  });

  it('bends each of a stack, and splits the front one against the one behind', async () => {
    const twins = await Twins.open(
      scriptOf(({ ctx, loop }) => {
        const back = document.getElementById('back').getContext('2d');
        Object.assign(back, { fillStyle: '#fff' }).fillRect(0, 0, 240, 160);
        Object.assign(back, { fillStyle: '#000' }).fillRect(80, 0, 10, 160);
        loop(() => {
          ctx.clearRect(0, 0, 240, 160);
          ctx.fillRect(110, 70, 20, 20);
        });
        return 0;
      }),
      { body: CANVAS.replace('game', 'back') + CANVAS },
    );
    await twins.ticks(3);
    await play(twins.juiced, { ...SPLIT, life: 1 });
    await twins.tick();
    expect([108, 131, 78, 91].map((x) => colorAt(twins.juiced, x, 80))).to.eql([
      0xffff00, 0x00ffff, 0xffff00, 0x00ffff,
    ]);
    await twins.settle();
    await play(twins.juiced, WAVE);
    await twins.ticks(12);
    expect(twins.changed(40).filter((i) => i % WIDTH < 92).length).to.be.above(40);
    await twins.settle();
  });

  it('splits a WebGL game on its cover, in a hit-stop too', async () => {
    const script = scriptOf(({ canvas, loop }) => {
      const gl = canvas.getContext('webgl');
      loop(() => {
        gl.enable(gl.SCISSOR_TEST);
        gl.scissor(110, 70, 20, 20);
        gl.clearColor(1, 1, 1, 1);
        gl.clear(gl.COLOR_BUFFER_BIT);
      });
    });
    const game = await openGame([attached(), script], { realTime: true });
    const frames = async (count) => {
      for (let i = 0; i < count; i++)
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    };
    await frames(3);
    game.juice
      .use(game.Boing.screenSteps())
      .play({ steps: [SPLIT] }, THING)
      .hitStop(5);
    await frames(4);
    expect(game.juice.frozen).to.equal(true);
    expect([108, 120, 131].map((x) => colorAt(game, x, 80))).to.eql([0x1111ff, 0xffffff, 0xff1111]);
    game.juice.reset();
    await frames(3);
    expect(game.document.querySelectorAll('canvas')).to.have.length(1);
    expectQuiet(game);
  });
});
