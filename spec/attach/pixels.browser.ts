// `attach` leaves nothing in a game's pixels, and draws a thing's neighbours as the canvas drew them. The games count
// frames and nothing stops them, so each takes the same steps as its unattached twin.
import { expect } from 'chai';
import { driver } from '../support/driver.ts';
import {
  CANVAS,
  closeGames,
  colorsOf,
  distance,
  FLASH,
  HEIGHT,
  isMark,
  KNOCK,
  WIDTH,
  where,
} from './games.ts';
import { Pair } from './pair.ts';

const THING = { x: 100, y: 60, w: 20, h: 20 };
const SHAKE = { do: 'shake', amount: 1 };
const VEIL = { do: 'screenFlash', color: '#ff00ff', alpha: 0.6, duration: 0.2 };
const BLAST = [{ ...FLASH, duration: 0.2 }, KNOCK, SHAKE, VEIL, { do: 'sparks', count: 30 }];

async function onScreen() {
  const context = new OffscreenCanvas(WIDTH + 20, HEIGHT + 20).getContext('2d');
  context.drawImage(await driver.screenshot(), 0, 0);
  return colorsOf(context);
}

/** A HUD that is drawn once, and a field that is redrawn. `first` and `each` are lines for the start and for a frame. */
const hudGame = ({ options = '{}', first = '', each = '' }) => `
  var ctx = game.getContext('2d', ${options}), field = new Path2D();
  field.arc(110.3, 80, 61.7, 0, 7);
  ctx.fillStyle = '#c80';
  ctx.fillRect(0, 0, 240, 50);
  ctx.fillStyle = '#08c8';
  ctx.fillRect(0, 120, 240, 40);
  ${first};
  function drawField(ctx) {
    ctx.fillStyle = '#123';
    ctx.fillRect(90, 50, 40, 40);
    ctx.fillStyle = '#0f0';
    ctx.fillRect(100, 60, 20, 20);
  }
  requestAnimationFrame(function frame() {
    ${each || 'drawField(ctx)'};
    requestAnimationFrame(frame);
  });`;

const CLIP = 'ctx.clip(field)';
const WIDE = "ctx.fillStyle = 'color(display-p3 0.01 0.9 0.1)'; ctx.fillRect(0, 90, 240, 20)";
const NOISE = `const image = new ImageData(240, 50);
  image.data.forEach((_, i) => { image.data[i] = (i * 37) % 251 });
  ctx.putImageData(image, 0, 100)`;

describe("attach, in a game's pixels,", () => {
  afterEach(closeGames);

  describe('leaves nothing', () => {
    for (const [title, { late = false, ...parts }] of Object.entries({
      'on a HUD, beside a field that is redrawn under a Path2D clip': {
        each: `ctx.save(); ${CLIP}; drawField(ctx); ctx.restore()`,
      },
      'at the edge of a round clip that is left in force': { first: CLIP },
      'under a clip that is lifted and made again in each frame': {
        each: `ctx.restore(); ctx.save(); ${CLIP}; drawField(ctx)`,
      },
      'at the edge of a clip that was made before attach': { first: CLIP, late: true },
      'at the edge of such a clip, in a game that asks for its context in each frame': {
        first: CLIP,
        each: "drawField(game.getContext('2d'))",
        late: true,
      },
      'in a game that resets its context, and clips again': { each: `ctx.reset(); ${CLIP}; drawField(ctx)` },
      'along one path that is stroked in frame after frame': {
        first: 'ctx.rotate(0.3); ctx.rect(5.3, 5.3, 70, 70)',
        each: 'ctx.clearRect(0, 0, 90, 90); ctx.stroke(); drawField(ctx)',
      },
      'in a display-p3 context': { options: "{colorSpace: 'display-p3'}", first: WIDE },
      'in a float16 context': {
        options: "{colorType: 'float16'}",
        first: `${WIDE}; ctx.globalAlpha = 0.013; ctx.fillRect(0, 0, 240, 160); ctx.globalAlpha = 1`,
      },
      'in a float16 context that was clipped before attach': {
        options: "{colorType: 'float16'}",
        first: `${WIDE}; ${CLIP}`,
        late: true,
      },
      'in translucent pixels that were put on an opaque context': { options: '{alpha: false}', first: NOISE },
    })) {
      it(title, async () => {
        const pair = await Pair.open(hudGame(parts), { late });
        await pair.play(BLAST, THING);
        const [dry, juiced] = pair.seen();
        expect(where(juiced, (color, i) => color !== dry[i]).length, 'effects').to.be.above(3000);
        await pair.settle();
      });
    }
  });

  it('shows a game that it may not paint on just once, in its own frame and on its own ground', async () => {
    const body = CANVAS.replace('absolute', 'absolute; background: blue; border: 4px solid red');
    const script = hudGame({
      first: CLIP,
      each: "ctx.clearRect(0, 0, 240, 160); ctx.fillStyle = '#0f0'; ctx.fillRect(100, 60, 20, 20)",
    });
    const pair = await Pair.open(script, { body });
    pair.dry.frameElement.remove();
    const before = await onScreen();
    pair.juiced.juice.play({ steps: [FLASH, KNOCK] }, THING, { angle: 0 });
    await pair.juiced.tick(3);
    const during = await onScreen();
    const countOf = (color) => where(during, (each) => distance(each, color) < 8).length;
    expect(where(during, isMark).length).to.be.within(350, 450);
    expect([countOf(0x00ff00), countOf(0xff0000)]).to.eql([0, 248 * 168 - 240 * 160]);
    expect(where(during, (color, i) => distance(color, before[i]) > 2).length).to.be.below(800);
    expect(pair.juiced.document.elementFromPoint(110, 70).id).to.equal('game');
  });

  describe('repaints the neighbour of a flashing thing as the canvas drew it,', () => {
    const BAR = 'ctx.fillRect(60, 58, 100, 24)';
    const LINE = 'ctx.beginPath(); ctx.moveTo(60, 59); ctx.lineTo(160, 59); ctx.stroke()';
    const TEXT = "ctx.fillText('AVAWAVAWATAVAWAVAWAT', 20, 66)";
    const FONT = "ctx.font = '24px serif'";
    for (const [title, lines] of Object.entries({
      'after a colour that is cut short': `ctx.fillStyle = '#fa3c1'; ${BAR}`,
      'after a colour with NaN in it': `ctx.fillStyle = 'rgb(NaN, 0, 0)'; ${BAR}`,
      'after a colour that is a CSS variable': `ctx.strokeStyle = 'var(--ink)'; ${LINE}`,
      'after a colour that is a number': `ctx.fillStyle = 0xff0000; ${BAR}`,
      'in currentColor': `game.style.color = 'red'; ctx.fillStyle = 'currentColor'; ${BAR}`,
      'after a line width of 0': `ctx.lineWidth = 6; ctx.lineWidth = 0; ${LINE}`,
      'after a dash that is negative': `ctx.setLineDash([3, 3]); ctx.setLineDash([-1]); ${LINE}`,
      'after a blend that does not exist': `ctx.globalCompositeOperation = 'xor'; ctx.globalCompositeOperation = 'add'; ${BAR}`,
      'after a font with no family': `${FONT}; ctx.font = '32px'; ${TEXT}`,
      'in a font that is relative to the canvas': `game.style.fontSize = '14px'; ctx.font = '2em serif'; ${TEXT}`,
      'with a NaN point': LINE.replace('ctx.stroke', 'ctx.lineTo(NaN, 5); ctx.stroke'),
      'with a maxWidth of NaN': `${FONT}; ctx.fillText('AVAWAVAWAT', 60, 66, NaN)`,
      'with a transform given by m11 and its like': `ctx.setTransform({m11: 1, m22: 1, m42: 58}); ctx.fillRect(60, 0, 100, 24)`,
      'with a filter': "ctx.filter = 'drop-shadow(0 40px 0 red)'; ctx.fillRect(60, 18, 100, 24)",
      'with letterSpacing': `${FONT}; ctx.letterSpacing = '24px'; ctx.fillText('HHH', 12, 66)`,
      'with no kerning': `${FONT}; ctx.fontKerning = 'none'; ${TEXT}`,
      'in small capitals': `${FONT}; ctx.fontVariantCaps = 'small-caps'; ctx.fillText('a small and gentle line of text', 20, 62)`,
      'on a canvas that runs right to left': `game.dir = 'rtl'; ${FONT}; ctx.fillText('HHHHHHHH', 180, 66)`,
      'with the long point of a corner': `ctx.lineWidth = 8; ctx.miterLimit = 30; ctx.beginPath();
        ctx.moveTo(0, 55); ctx.lineTo(60, 59); ctx.lineTo(0, 63); ctx.stroke()`,
      'when a blend clears all around its own shape': `${BAR}; ctx.globalCompositeOperation = 'destination-in'; ctx.fillRect(0, 0, 50, 50)`,
      'when its Path2D has grown since': `const path = new Path2D('M60 50h100v9H60z'); ctx.fill(path); path.rect(0, 0, 240, 160)`,
      'when the Path2D of its clip has grown since': `const path = new Path2D('M60 50h100v9H60z'); ctx.clip(path); ${BAR}; path.rect(0, 0, 240, 160)`,
      'when its gradient has changed since': `const fade = ctx.fillStyle = ctx.createLinearGradient(0, 0, 240, 0);
        fade.addColorStop(0, 'red'); ${BAR}; ctx.getImageData(0, 0, 1, 1); fade.addColorStop(0.4, 'blue')`,
      'when its pattern has moved since': `tile.fillRect(0, 0, 2, 4); const pattern = ctx.fillStyle = ctx.createPattern(tile.canvas, 'repeat');
        ${BAR}; pattern.setTransform({e: 2})`,
      'when its image has been painted over since': `tile.putImageData(new ImageData(4, 4), 0, 0); tile.fillRect(0, 0, 4, 2);
        ctx.drawImage(tile.canvas, 60, 58, 100, 24); tile.fillStyle = 'red'; tile.fillRect(0, 0, 4, 4); tile.fillStyle = 'blue'`,
      'when its path is from an earlier frame':
        'if (!drawn++) ctx.rect(60, 58, 100, 24); ctx.fill(); ctx.fillRect(0, 0, 5, 5)',
    })) {
      it(title, async () => {
        const pair = await Pair.open(`
          var ctx = game.getContext('2d'), drawn = 0;
          var tile = Object.assign(document.createElement('canvas'), {width: 4, height: 4}).getContext('2d');
          requestAnimationFrame(function frame() {
            ctx.fillStyle = '#345';
            ctx.fillRect(0, 0, 240, 160);
            ctx.fillStyle = ctx.strokeStyle = '#fc0';
            ctx.save();
            ${lines};
            ctx.restore();
            ctx.fillStyle = '#0f0';
            ctx.fillRect(100, 60, 20, 20);
            requestAnimationFrame(frame);
          });`);
        await pair.play([FLASH], THING);
        const [dry, juiced] = pair.seen();
        expect(where(juiced, isMark).length, 'the flash').to.equal(400);
        expect(where(juiced, (color, i) => distance(color, dry[i]) > 8).length, 'changed').to.equal(400);
      });
    }
  });

  it('repaints with what was set before attach, in a game that asks for its context again', async () => {
    const script = `Object.assign(game.getContext('2d'), {strokeStyle: 'gold', lineWidth: 4}).translate(1, 1);
      requestAnimationFrame(function frame() {
        const ctx = Object.assign(game.getContext('2d'), {fillStyle: '#345'});
        ctx.fillRect(-1, -1, 240, 160);
        ctx.strokeRect(40, 58, 160, 80);
        Object.assign(ctx, {fillStyle: '#0f0'}).fillRect(99, 59, 20, 20);
        requestAnimationFrame(frame);
      });`;
    const pair = await Pair.open(script, { late: true });
    await pair.play([FLASH], THING);
    const [dry, juiced] = pair.seen();
    expect(where(juiced, isMark).length, 'the flash').to.equal(400);
    expect(where(juiced, (color, i) => distance(color, dry[i]) > 8).length, 'changed').to.equal(400);
  });

  describe('is not seen by a read through', () => {
    const bytesOf = (draw) => `async () => {
      const other = new OffscreenCanvas(240, 160).getContext('2d');
      ${draw};
      return other.getImageData(0, 0, 240, 160).data;
    }`;
    const texture = (kind, upload) => `async () => {
      const gl = document.createElement('canvas').getContext('${kind}'), texture = gl.createTexture();
      const bytes = new Uint8Array(4 * 240 * 160);
      gl.bindTexture(gl.TEXTURE_2D, texture);
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, 240, 160, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
      ${upload};
      gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
      gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
      gl.readPixels(0, 0, 240, 160, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
      return bytes;
    }`;
    for (const [name, read] of Object.entries({
      createImageBitmap: bytesOf('other.drawImage(await createImageBitmap(game, 0, 0, 240, 160), 0, 0)'),
      'drawImage on an OffscreenCanvas': bytesOf('other.drawImage(game, 0, 0)'),
      'createPattern on an OffscreenCanvas': bytesOf(
        "other.fillStyle = other.createPattern(game, 'repeat'); other.fillRect(0, 0, 240, 160)",
      ),
      'a VideoFrame': bytesOf(
        'const frame = new VideoFrame(game, {timestamp: 0}); other.drawImage(frame, 0, 0); frame.close()',
      ),
      texImage2D: texture(
        'webgl',
        'gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, game)',
      ),
      texSubImage2D: texture(
        'webgl2',
        'gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, gl.RGBA, gl.UNSIGNED_BYTE, game)',
      ),
    })) {
      it(name, async () => {
        const pair = await Pair.open(hudGame({}));
        await pair.play([FLASH], THING);
        const [dry, juiced] = await Promise.all(pair.games.map((game) => game.evaluate(read)()));
        expect(where(dry, Boolean).length).to.be.above(10_000);
        expect(where(juiced, (byte, i) => byte !== dry[i]).length).to.equal(0);
        expect(where(pair.seen()[1], isMark).length, 'the flash, afterwards').to.equal(400);
      });
    }
  });
});
