import { createGraphics, Juice, screenSteps, TimerPool, TweenPool } from 'boing2d';
import { tune } from 'boing2d/tuner';
import { expect } from 'chai';

const inPanel = (selector) => document.querySelector('boing-tuner').shadowRoot.querySelector(selector);

function scrub(frame) {
  const scrubber = inPanel('[type=range]');
  scrubber.value = `${frame}`;
  scrubber.dispatchEvent(new Event('input'));
}

/** A game with a tween, a timer and a square. `frame` returns its picture. */
function gameOn(backend) {
  const canvas = Object.assign(document.createElement('canvas'), { width: 120, height: 90 });
  const g = createGraphics(canvas, { backend });
  const juice = new Juice(g, { seed: 1 }).use(screenSteps());
  const state = { x: 0, rings: 0 };
  const square = { x: 50, y: 35, w: 20, h: 20 };
  const [tweens, timers] = [new TweenPool(), new TimerPool()];
  juice.drive(tweens, timers);
  tweens.to(state, { x: 100 }, 1);
  timers.every(0.1, () => state.rings++);
  function frame() {
    juice.update(1 / 60);
    g.begin(0x112233);
    juice.begin();
    juice.push(square, 60, 45);
    g.color = 0x33cc88;
    g.rect(50, 35, 20, 20);
    juice.pop();
    juice.end();
    g.end();
    return canvas.toDataURL();
  }
  const frames = (count) => Array.from({ length: count }, frame);
  return { juice, state, square, frames, g };
}

describe('the tuner on a Juice', () => {
  for (const backend of ['canvas2d', 'webgl']) {
    it(`scrubs in mid-play, and the game then goes on as if it had not, on ${backend}`, () => {
      const [plain, tuned] = [false, true].map((isTuned) => {
        const { juice, state, square, frames, g } = gameOn(backend);
        const tuner = isTuned && tune(juice);
        frames(1);
        juice.play('hurt', square, { angle: 0 });
        const pictures = frames(8);
        if (tuner) {
          for (const frame of [7, 2, 5]) {
            scrub(frame);
            expect(frames(2)[1] === pictures[frame - 1], `frame ${frame}`).to.equal(true);
            expect([juice.update(1 / 60), juice.frozen]).to.eql([0, true]);
          }
          inPanel('.resume').click();
        }
        pictures.push(...frames(4));
        juice.play('crit', square);
        pictures.push(...frames(6));
        if (tuner) tuner.dispose();
        g.dispose();
        return { pictures, state, time: juice.clock.time };
      });
      expect(plain.state.rings).to.be.above(0);
      expect(tuned).to.eql(plain);
    });
  }

  it('replays on a sample before anything is played, opens once, and leaves nothing on the juice', () => {
    const { juice, frames, g } = gameOn('canvas2d');
    const player = juice.recipePlayer;
    const { stage } = player;
    const members = () =>
      [
        juice,
        player,
        player.library,
        stage,
        stage.clock,
        stage.camera,
        stage.drawings,
        stage.schedule,
        stage.host,
      ].map((part) => Reflect.ownKeys(part).map((key) => [key, typeof part[key]]));
    const [rest] = frames(1);
    const before = members();
    const tuner = tune(juice);
    expect(tune(juice)).to.equal(tuner);
    expect(inPanel('aside').getBoundingClientRect().height).to.be.above(300);
    scrub(4);
    expect(frames(1)[0] === rest).to.equal(false);
    tuner.dispose();
    expect(frames(1)[0] === rest).to.equal(true);
    expect(members()).to.eql(before);
    expect(document.querySelector('boing-tuner')).to.equal(null);
    g.dispose();
  });
});
