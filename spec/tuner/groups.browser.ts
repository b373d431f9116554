import { createGraphics, Juice } from 'boing2d';
import { tune } from 'boing2d/tuner';
import { expect } from 'chai';

const inPanel = (selector) => document.querySelector('boing-tuner').shadowRoot.querySelector(selector);

function set(selector, value, type) {
  inPanel(selector).value = `${value}`;
  inPanel(selector).dispatchEvent(new Event(type));
}
const scrub = (frame) => set('[type=range]', frame, 'input');

/** Runs `play` on a game with a row of four cells and a tuner. `frames` returns its pictures. */
function onRow(play) {
  const canvas = Object.assign(document.createElement('canvas'), { width: 200, height: 120 });
  const g = createGraphics(canvas, { backend: 'canvas2d' });
  const juice = new Juice(g, { seed: 1 });
  const cells = [0, 1, 2, 3].map((i) => ({ x: 60 + 20 * i, y: 70, w: 20, h: 20 }));
  function frame() {
    juice.update(1 / 60);
    g.begin(0x112233);
    juice.begin();
    g.color = 0x33cc88;
    for (const cell of cells) {
      juice.push(cell, cell.x + 10, cell.y + 10);
      g.rect(cell.x, cell.y, 20, 20);
      juice.pop();
    }
    juice.end();
    g.end();
    return canvas.toDataURL();
  }
  const frames = (count) => Array.from({ length: count }, frame);
  const isCellAt = (x) => canvas.getContext('2d').getImageData(x, 80, 1, 1).data[1] > 150;
  const tuner = tune(juice);
  try {
    frames(1);
    play({ juice, tuner, cells, frames, isCellAt });
  } finally {
    tuner.dispose();
    g.dispose();
  }
}

describe('the tuner on a group', () => {
  for (const [name, stagger] of [
    ['score', undefined],
    ['hit', 0],
    ['appear', 0.1],
    ['vanish', 0.05],
    ['clear', 0.03],
  ]) {
    it(`scrubs to the frames that ${name} showed`, () =>
      onRow(({ juice, cells, frames }) => {
        juice.play(name, [...cells], { stagger, combo: 2, text: 5 });
        if (name === 'vanish' || name === 'clear') cells.length = 0;
        const pictures = frames(20);
        for (const frame of [17, 2, 8]) {
          scrub(frame);
          expect(frames(1)[0] === pictures[frame - 1], `frame ${frame}`).to.equal(true);
        }
      }));
  }

  it('draws again each member that is gone, for a recipe that has springs', () =>
    onRow(({ juice, tuner, cells, frames, isCellAt }) => {
      juice.define('pop', { steps: [{ do: 'boing', amount: 0.05 }] });
      juice.play('vanish', cells.splice(0));
      frames(60);
      tuner.recipe = 'pop';
      scrub(3);
      frames(1);
      expect([70, 90, 110, 130].map(isCellAt)).to.eql([true, true, true, true]);
    }));

  it('replays until the last member has had its turn', () =>
    onRow(({ juice, cells, frames }) => {
      juice.define('blink', { steps: [{ do: 'flash', duration: 0.1 }] });
      juice.play('blink', cells, { stagger: 0.3 });
      expect(inPanel('.end').textContent).to.equal('1.25 s');
      inPanel('.main').click();
      frames(55);
      expect(juice.frozen).to.equal(true);
      frames(10);
      expect(juice.frozen).to.equal(false);
    }));

  it('tries a take with another combo, and goes back', () =>
    onRow(({ juice, cells, frames }) => {
      juice.play('score', cells, { text: 5 });
      scrub(8);
      const [asPlayed, fifth, again] = ['', 5, ''].map((combo) => {
        set('[aria-label=Combo]', combo, 'change');
        return frames(1)[0];
      });
      expect([fifth === asPlayed, again === asPlayed]).to.eql([false, true]);
    }));

  it('has a row for a sample if the recipe has a stagger, and a curve for each new spring', () =>
    onRow(({ tuner, cells, frames }) => {
      cells.length = 0;
      for (const name of ['wrong', 'appear']) {
        tuner.recipe = name;
        expect(inPanel('li').querySelector('.curve'), name).not.to.equal(null);
      }
      const [empty] = frames(1);
      scrub(20);
      expect(frames(1)[0] === empty).to.equal(false);
    }));
});
