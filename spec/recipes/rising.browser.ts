import { defineStep, Sound, soundSteps } from 'boing2d';
import { expect } from 'chai';
import { closeGames, openGame, standIn } from './game.ts';
import { RUNS } from './stock.ts';

/** Returns the height and the middle of the newest label, as each is drawn on a canvas. */
function watchLabels(canvas) {
  const { prototype } = CanvasRenderingContext2D;
  const { fillText, drawImage } = prototype;
  const drawn = [];
  let newest;
  standIn(prototype, 'fillText', function (...args) {
    newest = this.canvas;
    return fillText.apply(this, args);
  });
  standIn(prototype, 'drawImage', function (image, ...place) {
    if (image === newest && this.canvas === canvas) {
      const [, y, , h] = place.slice(-4);
      const { d, f } = this.getTransform();
      drawn.push({ height: d * h, y: f + d * (y + h / 2) });
    }
    return drawImage.call(this, image, ...place);
  });
  return drawn;
}

/** Makes the plays of a run 0.35 s apart, on `count` cards in turn, and returns what each gave. */
function playRun(name, run, shownAt, count) {
  const game = openGame('context', { width: 400, height: 300 });
  const { juice, canvas } = game;
  canvas.style.width = `${shownAt}px`;
  game.things = Array.from({ length: count }, (_, i) => ({
    x: 80 + 50 * i,
    y: 150,
    w: 40,
    h: 55,
    color: '#e04050',
  }));
  const [labels, pitches] = [watchLabels(canvas), []];
  standIn(Sound.prototype, 'play', (_, { pitch }) => void pitches.push(pitch));
  juice.use(soundSteps(new Sound({ context: new OfflineAudioContext(1, 128, 44100) })));
  game.run();
  const plays = run.map((options, i) => {
    const card = game.things[i % count];
    juice.play(name, card, { ...options, text: '+25' });
    const { sx, sy } = juice.pose(card);
    labels.length = 0;
    game.run();
    const [{ height, y }] = labels;
    game.run(0.35, 20);
    return { size: sx * sy, text: height, pitch: pitches[i], overCard: card.y - y };
  });
  closeGames();
  return plays;
}

describe('five plays 0.35 s apart', () => {
  afterEach(closeGames);

  for (const [title, run] of Object.entries(RUNS)) {
    for (const count of [5, 1]) {
      it(`grow in size, text and pitch with ${title}, on ${count}, at any size of canvas`, () => {
        for (const name of ['crit', 'score']) {
          for (const shownAt of [400, 800, 1440, 2560]) {
            const plays = playRun(name, run, shownAt, count);
            for (const measure of ['size', 'text', 'pitch']) {
              const values = plays.map((play) => play[measure]);
              const rises = values.every((value, i) => !i || value > values[i - 1]);
              expect(rises, `the ${measure} of ${name} at ${shownAt} px: ${values}`).to.equal(true);
            }
            for (const { overCard } of plays) expect(overCard, `${name} at ${shownAt} px`).to.be.above(0);
          }
        }
      });
    }
  }
});

describe('the win that ends a combo', () => {
  afterEach(closeGames);

  it('still has room for its particles', () => {
    const game = openGame('context', { width: 800, height: 600, side: 90 });
    const rooms = [];
    const run = (_, { allowed }) => void rooms.push(allowed.room);
    game.juice.use(defineStep({ name: 'heavy', sweep: 40, run }));
    game.juice.play('score', game.thing, { combo: 8 });
    game.run(0.5).juice.play({ steps: [{ do: 'heavy' }] }, game.thing);
    expect(rooms[0]).to.be.above(30);
  });
});
