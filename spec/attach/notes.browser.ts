import { expect } from 'chai';
import { Notes } from '../../lib/juice/hosts/attach/noting/notes.ts';
import {
  attached,
  closeGames,
  expectBounds,
  expectQuiet,
  FLASH,
  isMark,
  openGame,
  pixelsOf,
  scriptOf,
  where,
} from './games.ts';

describe("attach's notes", () => {
  let notes;
  let context;
  const log = () => notes.logOf(context.canvas);
  const kept = () => log().read(0, log().count).length;

  function drawFrames(frames, calls, clears = false) {
    for (let frame = 0; frame < frames; frame++) {
      if (clears) context.clearRect(0, 0, 300, 150);
      for (let i = 0; i < calls; i++) context.fillRect(0, 0, 0, 0);
      notes.endFrames();
    }
  }

  beforeEach(() => {
    notes = new Notes();
    context = document.body.appendChild(document.createElement('canvas')).getContext('2d');
  });

  afterEach(() => {
    notes.dispose();
    closeGames();
  });

  it('keep a few frames, however long a game runs', () => {
    drawFrames(500, 100, true);
    expect(kept()).to.be.within(200, 512);
  });

  it('keep more, within a bound, of a game that never clears and so still shows its old calls', () => {
    drawFrames(500, 100);
    expect(kept()).to.equal(4096);
  });

  it('take a fill of the whole canvas for a clear only if nothing shows through it', () => {
    const clears = (style) => {
      const { blankAt } = log();
      context.fillStyle = style;
      context.fillRect(0, 0, 300, 150);
      return log().blankAt !== blankAt;
    };
    drawFrames(1, 1);
    const solid = ['#123', '#123456', 'teal', 'rgb(0, 0, 0)', 'rgb(0 0 0)', 'rgba(0, 0, 0, 1)'];
    const faint = ['#1238', '#12345680', 'rgb(0,0,0,0.5)', 'rgb(0 0 0 / 50%)', 'rgba(0, 0, 0, 0.1)'];
    expect([...solid, ...faint].filter(clears)).to.eql(solid);
  });

  it('are bounded in a frame of any size, and more tightly for a canvas that is not in the page', () => {
    drawFrames(1, 70_000);
    expect(kept()).to.equal(32_768);
    context = document.createElement('canvas').getContext('2d');
    drawFrames(1, 10_000);
    expect(kept()).to.equal(4096);
  });

  it('are bounded in a game that clips and never restores, or builds paths and never paints', () => {
    context.rect(0, 0, 9, 9);
    for (let i = 0; i < 100; i++) context.clip();
    let clips = 0;
    for (let { clip } = log().state.look; clip; clip = clip.outer) clips++;
    expect(clips).to.be.within(1, 8);
    for (let i = 0; i < 40_000; i++) {
      context.beginPath();
      context.moveTo(0, 0);
      notes.endFrames();
    }
    expect(kept()).to.be.at.most(32_768);
  });

  it('still give a flash to a thing that was drawn before more calls than they keep', async () => {
    function swarm({ ctx, loop }) {
      loop(() => {
        ctx.clearRect(0, 0, 240, 160);
        ctx.fillStyle = 'teal';
        ctx.fillRect(100, 60, 20, 20);
        for (let i = 0; i < 33_000; i++) ctx.fillRect(0, 0, 1, 1);
      });
    }
    const game = await openGame([attached(), scriptOf(swarm)]);
    await game.tick();
    game.juice.play({ steps: [FLASH] }, { x: 100, y: 60, w: 20, h: 20 });
    await game.tick();
    expectBounds(where(pixelsOf(game), isMark), [100, 60, 120, 80], 0);
    expectQuiet(game);
  });
});
