// Random 2D programs, with recipes played on them, end with the very pixels of an unattached twin.
import fc from 'fast-check';
import { heavySoak } from '../support/soak.ts';
import { closeGames } from './games.ts';
import { Pair } from './pair.ts';

const tenths = (min, max) => fc.integer({ min: 10 * min, max: 10 * max }).map((n) => n / 10);
const [x, y, side] = [tenths(-10, 200), tenths(-10, 130), tenths(4, 120)];
const oneOf = fc.constantFrom;
const rect = fc.tuple(x, y, side, side);
const disc = fc.tuple(x, y, side).map((place) => `${place}, 0, 7`);

/** A line of code with some arbitrary values in it. */
const line = (texts, ...values) =>
  fc.tuple(...values).map((taken) => texts.map((text, i) => `${text}${taken[i] ?? ''}`).join(''));
const setting = (name, ...values) => line`ctx.${fc.constant(name)} = ${oneOf(...values)}`;

const PAINTS = ["'#c83'", "'#28f7'", "'color(display-p3 0 1 0.1)'", 'fade', 'pattern', "'#fa3c1'", 'null'];
const BLENDS = 'source-over lighter multiply xor copy destination-out destination-in source-atop hue add';

const state = fc.oneof(
  setting('fillStyle', ...PAINTS),
  setting('strokeStyle', ...PAINTS),
  setting('globalCompositeOperation', ...BLENDS.split(' ').map((name) => `'${name}'`)),
  setting('globalAlpha', '1', '0.3', '0.02', '2'),
  setting('lineWidth', '0', '3.5', 'NaN'),
  setting('font', "'32px'", "'2em serif'", "'bold 20px sans-serif'"),
  setting('filter', "'none'", "'blur(2px)'", "'blur'"),
  setting('letterSpacing', "'4px'", "'4'"),
  line`Object.assign(ctx, {shadowColor: 'cyan', shadowBlur: ${oneOf('0', '5', '-1')}})`,
  line`ctx.translate(${tenths(-9, 9)}, ${tenths(-9, 9)})`,
  oneOf('ctx.rotate(0.1)', 'ctx.scale(1.1, 0.9)', 'ctx.resetTransform()', 'ctx.translate(NaN, 0)'),
  oneOf('ctx.save()', 'ctx.restore()', 'ctx.restore()', 'ctx.reset()', 'game.width = 240'),
  oneOf('ctx.clip(field)', 'ctx.beginPath(); ctx.rect(30, 20, 150, 110); ctx.clip()'),
  oneOf('pattern.setTransform({e: step})', 'field.rect(step, 0, 3, 9)'),
);

const draw = fc.oneof(
  line`ctx.${oneOf('fillRect', 'fillRect', 'strokeRect', 'clearRect')}(${rect})`,
  line`ctx.fillRect(step, ${y}, 20, 20)`,
  oneOf('ctx.clearRect(0, 0, 240, 160)', 'ctx.fillRect(0, 0, 240, 160)', 'ctx.fillRect(100, 60, 20, 20)'),
  line`ctx.beginPath(); ctx.arc(${disc}); ctx.${oneOf('fill', 'stroke')}()`,
  line`ctx.beginPath(); ctx.rect(${rect}); ctx.lineTo(NaN, 0)`,
  oneOf('ctx.stroke()', 'ctx.fill()', 'ctx.fill(field)'),
  line`ctx.fillText('Score ' + step, ${x}, ${y})`,
  line`ctx.drawImage(${oneOf('tile.canvas', 'game')}, ${rect})`,
  line`ctx.putImageData(noise, ${x}, ${y})`,
);

const lines = fc.array(fc.oneof(state, draw), { minLength: 2, maxLength: 10, size: 'max' });
const programs = fc.record({
  options: oneOf('{}', '{alpha: false}', "{colorSpace: 'display-p3'}", "{colorType: 'float16'}"),
  first: lines,
  each: lines,
});
const plays = fc.array(
  oneOf('hit', 'kill', 'hurt', 'explode', 'levelUp', [{ do: 'rgbSplit' }, { do: 'zoom' }]),
  { minLength: 1, maxLength: 2 },
);

const scriptFor = ({ options, first, each }) => `
  var ctx = game.getContext('2d', ${options}), step = 0;
  var field = new Path2D('M120 9C260 60 200 170 110 150S0 40 120 9');
  var noise = new ImageData(30, 20), fade = ctx.createLinearGradient(0, 0, 240, 160);
  var tile = Object.assign(document.createElement('canvas'), {width: 8, height: 8}).getContext('2d');
  noise.data.forEach((_, i) => { noise.data[i] = (i * 37) % 251 });
  fade.addColorStop(0, 'red');
  fade.addColorStop(1, '#00f3');
  tile.putImageData(noise, 0, 0);
  var pattern = ctx.createPattern(tile.canvas, 'repeat');
  ctx.fillStyle = ctx.strokeStyle = '#6a9';
  ctx.fillRect(0, 0, 240, 70);
  ${first.join(';\n')};
  requestAnimationFrame(function frame() {
    step++;
    ${each.join(';\n')};
    requestAnimationFrame(frame);
  });`;

async function endsAlike(program, recipes, late) {
  const pair = await Pair.open(scriptFor(program), { late });
  // Most programs draw nothing there, and only a box that is given gets its effects all the same.
  const box = { x: 100, y: 60, w: 20, h: 20 };
  for (const recipe of recipes) await pair.play(recipe, box, { box });
  await pair.settle();
}

describe('attach, on a random 2D program', () => {
  // In batches, each of which is over well within the time that a spec may take.
  for (let batch = 0; batch < heavySoak(3, 40); batch++) {
    it(`leaves the pixels of an unattached twin, in batch ${batch + 1}`, () =>
      fc.assert(fc.asyncProperty(programs, plays, fc.boolean(), endsAlike).afterEach(closeGames), {
        seed: Number(process.env.SEED ?? 20261225) + batch,
        numRuns: 8,
        endOnFailure: true,
        includeErrorInReport: true,
      }));
  }
});
