// Sheets and pictures for the specs, written by code.

/** A TexturePacker frame. */
const frameAt = (x, y, w, h, more = {}) => ({ frame: { x, y, w, h }, ...more });

/** A TexturePacker hash. */
export const hashOf = (frames, meta = {}, more = {}) =>
  JSON.stringify({ frames, meta: { image: 'sheet.png', ...meta }, ...more });

/** Frames of these names, one pixel high, whose widths count up from 1 and so tell them apart. */
export const named = (...names) =>
  Object.fromEntries(names.map((name, i) => [name, frameAt(0, 0, i + 1, 1)]));

/** A PNG's bytes, in one colour, painted in a Playwright page. */
export async function pngOf(page, color, width = 8, height = 8) {
  const url = await page.evaluate(
    ([fillStyle, width, height]) => {
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      Object.assign(canvas.getContext('2d'), { fillStyle }).fillRect(0, 0, width, height);
      return canvas.toDataURL();
    },
    [color, width, height],
  );
  return Buffer.from(url.split(',')[1], 'base64');
}
