// The README's picture: the drop-in demo as a GIF.
import gifenc from 'gifenc';
import { makeRepeatable } from './repeatable.mjs';

const SIDE = 400;
const GAP = 12;
const WIDTH = 2 * SIDE + GAP;
/** A GIF counts in hundredths of a second. Shorter frames make a README slow to load. */
const FRAME_MS = 30;
const [FROM_MS, TO_MS] = [1500, 5250];

/** Runs in the page: both games side by side, as RGBA in base 64. */
function capture([side, gap]) {
  const context = new OffscreenCanvas(2 * side + gap, side).getContext('2d');
  context.fillStyle = '#0d0919';
  context.fillRect(0, 0, 2 * side + gap, side);
  Object.assign(context, { imageSmoothingQuality: 'high', font: '900 18px system-ui', textAlign: 'right' });
  for (const [i, canvas] of document.querySelectorAll('canvas[role]').entries()) {
    drawWithEffects.call(context, canvas, i * (side + gap), 0, side, side);
    context.fillStyle = i ? '#ffd94a' : '#a99fc9';
    context.fillText(i ? 'Juiced' : 'Dry', i * (side + gap) + side - 18, 32);
  }
  const { data } = context.getImageData(0, 0, 2 * side + gap, side);
  let text = '';
  for (let at = 0; at < data.length; at += 8192) text += String.fromCharCode(...data.subarray(at, at + 8192));
  return btoa(text);
}

function encode(frames) {
  const palette = gifenc.quantize(new Uint8Array(Buffer.concat(frames.filter((_, i) => i % 7 === 0))), 63);
  const gif = gifenc.GIFEncoder();
  let before = [];
  for (const frame of frames) {
    const indices = gifenc.applyPalette(frame, palette);
    // Pixels that stay as they were are left transparent, which compresses to next to nothing.
    const changes = indices.map((index, at) => (index === before[at] ? palette.length : index));
    gif.writeFrame(changes, WIDTH, SIDE, {
      palette: before.length ? undefined : [...palette, [0, 0, 0]],
      delay: FRAME_MS,
      transparent: true,
      transparentIndex: palette.length,
      dispose: 1,
    });
    before = indices;
  }
  gif.finish();
  return gif.bytes();
}

export async function recordDropIn(page, gallery) {
  await page.addInitScript(makeRepeatable);
  await page.goto(`${gallery}/drop-in/`);
  const frames = [];
  for (let ms = 0; ms < TO_MS; ms += FRAME_MS) {
    await page.evaluate(`advance(${FRAME_MS})`);
    if (ms >= FROM_MS)
      frames.push(new Uint8Array(Buffer.from(await page.evaluate(capture, [SIDE, GAP]), 'base64')));
  }
  return encode(frames);
}
