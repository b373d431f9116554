// A page for the specs of springy elements, whose frames are stepped by hand.
import { openCanvas } from './page.js';

/** Runs in the page. Frames pass only by `run(count)`, 20 ms to each. */
function holdFrames() {
  const waiting = new Map();
  let [now, ids] = [0, 0];
  const { requestAnimationFrame: realFrame } = globalThis;
  // The spec's own waits for a frame pass a promise's `resolve`, which is native.
  globalThis.requestAnimationFrame = (callback) =>
    /native code/.test(callback) ? realFrame(callback) : waiting.set(++ids, callback) && ids;
  globalThis.cancelAnimationFrame = (id) => waiting.delete(id);
  performance.now = () => now;
  globalThis.run = (count) => {
    for (let i = 0; i < count; i++) {
      now += 20;
      for (const [id, callback] of [...waiting]) waiting.delete(id) && callback(now);
    }
  };
  // Pulls that are given are not fitted, so these do grow over what is near.
  globalThis.STRONG = { hover: 0.15, press: 0.5 };
}

/** Opens `html` with the mouse out of the way, and runs `setUp` in it. */
export async function openSpringy(html, hasTouch, setUp) {
  const page = await openCanvas(html, { hasTouch });
  await page.mouse.move(600, 450);
  await page.evaluate(holdFrames);
  await page.evaluate(setUp);
  return page;
}

/** Waits until the page's list of that name has something in it, and empties it. */
export const takeFrom = (page, list) =>
  page.evaluate(`(async () => {
    for (let i = 0; i < 300 && !${list}.length; i++) await new Promise((done) => setTimeout(done, 10));
    return ${list}.splice(0);
  })()`);
