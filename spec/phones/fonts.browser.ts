import { expect } from 'chai';
import {
  attached,
  closeGames as closeFrames,
  expectQuiet,
  FLASH,
  openGame as openFrame,
  pixelsOf,
  where,
} from '../attach/games.ts';
import { closeGames, openGame } from '../recipes/game.ts';
import { countDifferent } from '../support/pixels.ts';
import { hideFontWeight } from './imitations.ts';

describe("where a context's font reads back with no weight", () => {
  afterEach(() => {
    closeGames();
    closeFrames();
  });

  function hidden(work) {
    const undo = hideFontWeight();
    try {
      return work();
    } finally {
      undo();
    }
  }

  function popup(font) {
    const game = openGame('context', { side: 30 });
    game.juice.play({ steps: [{ do: 'popup', ...(font && { font }) }] }, game.thing, { text: 'Hit 12' });
    return game.run(0.2).pixels();
  }

  it('a popup keeps its bold', () => {
    expect(countDifferent(popup('bold 9px serif'), popup('9px serif'))).to.be.above(50);
    for (const font of [undefined, 'bold 9px serif'])
      expect(
        countDifferent(
          hidden(() => popup(font)),
          popup(font),
        ),
        font,
      ).to.equal(0);
  });

  it("a popup's font may give its size in any way, and that is not used", () => {
    const plain = popup('italic bold 9px serif');
    const sizes = [
      '2em',
      '12pt/2',
      '150%',
      '.5rem',
      '1e1px',
      'x-large',
      'smaller',
      'medium',
      'calc(1em + (2px * 3))',
    ];
    for (const size of sizes)
      expect(
        countDifferent(
          hidden(() => popup(`italic 700 ${size} serif`)),
          plain,
        ),
        size,
      ).to.equal(0);
    expect(countDifferent(popup('menu'), popup('9px system-ui, sans-serif'))).to.equal(0);
  });

  for (const font of ['bold 24px serif', 'italic 900 24px sans-serif', 'bold 24px monospace', '24px serif']) {
    it(`a game's text in ${font} flashes in its own shape`, () => {
      const flashed = () => {
        const { juice, canvas, thing, pixels } = openGame('context');
        juice.play({ steps: [FLASH] }, thing);
        juice.push(thing, 0, 0);
        Object.assign(canvas.getContext('2d'), { font }).fillText('Score 10', 10, 30);
        juice.pop();
        return pixels();
      };
      expect(countDifferent(hidden(flashed), flashed())).to.equal(0);
    });
  }

  for (const [how, before, each] of [
    ['in pixels', '', 'bold 24px serif'],
    ['in ems', '', 'bold 1.5em serif'],
    ['before attach', 'bold 24px serif', ''],
  ]) {
    it(`attach repaints text whose font was set ${how}`, async () => {
      const script = `var hero = {x: 60, y: 60, w: 30, h: 30};
        (function frame() {
          ctx.fillStyle = '#00f';
          ctx.fillRect(0, 0, 240, 160);
          ctx.fillStyle = '#0f0';
          ctx.fillRect(hero.x, hero.y, hero.w, hero.h);
          ctx.fillStyle = '#fff';
          ${each && `ctx.font = '${each}';`}
          ctx.fillText('Hamburger', 10, 85);
          requestAnimationFrame(frame);
        })();`;
      const start = `var ctx = game.getContext('2d'); ctx.font = '${before}';`;
      const pictures = [];
      for (const first of ['', `(${hideFontWeight})()`]) {
        const game = await openFrame([first, start, attached('{seed: 1}'), script]);
        for (let i = 0; i < 2; i++) {
          await game.tick(2);
          game.juice.play({ steps: [FLASH] }, game.hero);
        }
        await game.tick(2);
        pictures.push(pixelsOf(game));
        expectQuiet(game);
      }
      expect(where(pictures[0], (color) => color === 0x00ff00)).to.eql([]);
      expect(where(pictures[0], (color, i) => color !== pictures[1][i]).length).to.equal(0);
    });
  }
});
