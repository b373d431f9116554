// A game that plays recipes over and over, with a FlashMeter on its pixels.
import { FlashMeter, Juice, screenSteps } from '../../lib/index.js';

const USUAL = {
  /** Played in turn, if there are several. */
  recipes: ['hit'],
  /** Plays a second, on each thing. */
  rate: 10,
  /** In CSS pixels, as are the things. They stand in rows in the middle of the view. */
  view: [800, 600],
  thing: [40, 40],
  rows: 1,
  /** As many as there are rows, unless it is given. */
  columns: undefined,
  color: '#fff',
  ground: '#000',
  /** Whether the things take turns, where they would be played on all at once: out of order, or `'in order'`. */
  staggered: false,
  screen: false,
  options: {},
  /** More options, which the plays take in turn. */
  run: [{}],
  look: 'smooth',
  seed: 1,
  seconds: 2.5,
  fps: 60,
  /** The canvas has few pixels across, since the meter reads each one. */
  pixels: 160,
  /** Shows the canvas so small that nothing on it is limited. The meter still takes it for the size of `view`. */
  unlimited: false,
  onFrame: (_canvas, _juice, _things) => {},
};

/** Runs the game, and returns its meter. */
export function barrage(changes) {
  const story = { ...USUAL, ...changes };
  const { view, rows, columns = rows, rate, fps, recipes, run, staggered } = story;
  const scale = view[0] / story.pixels;
  const canvas = document.body.appendChild(document.createElement('canvas'));
  Object.assign(canvas, { width: story.pixels, height: Math.round(view[1] / scale) });
  canvas.style.width = `${story.unlimited ? 8 : view[0]}px`;
  const ctx = canvas.getContext('2d', { willReadFrequently: true });
  ctx.scale(1 / scale, 1 / scale);
  const juice = new Juice(ctx, { seed: story.seed, look: story.look });
  if (story.screen) juice.use(screenSteps());
  const meter = new FlashMeter({ scale });

  const [w, h] = story.thing;
  const things = Array.from({ length: rows * columns }, (_, i) => ({
    x: (view[0] - w) / 2 + 1.25 * w * ((i % columns) - (columns - 1) / 2),
    y: (view[1] - h) / 2 + 1.25 * h * (Math.floor(i / columns) - (rows - 1) / 2),
    w,
    h,
    plays: 0,
    delay: staggered === 'in order' ? i / (rows * columns) : staggered ? (i * 0.618) % 1 : 0,
  }));
  const paint = (context, { x, y }) => {
    context.fillStyle = story.color;
    context.fillRect(x, y, w, h);
  };

  let played = 0;
  for (let frame = 0; frame <= story.seconds * fps; frame++) {
    juice.update(1 / fps);
    for (const thing of things) {
      // The first frame only draws, so that a play has colours to read.
      if (((frame - 1) / fps) * rate < thing.plays + thing.delay - 1e-9) continue;
      const options = { angle: 0.3, to: { x: 40, y: 20 }, text: 25, ...story.options };
      juice.play(recipes[thing.plays++ % recipes.length], thing, {
        ...options,
        ...run[played++ % run.length],
        draw: (scratch) => paint(scratch, thing),
      });
    }
    ctx.fillStyle = story.ground;
    ctx.fillRect(0, 0, view[0], view[1] + scale);
    juice.begin();
    for (const thing of things) {
      juice.push(thing, thing.x + w / 2, thing.y + h / 2);
      paint(ctx, thing);
      juice.pop();
    }
    juice.end();
    meter.add(ctx.getImageData(0, 0, canvas.width, canvas.height), 1 / fps);
    story.onFrame(canvas, juice, things);
  }
  juice.dispose();
  canvas.remove();
  return meter;
}
