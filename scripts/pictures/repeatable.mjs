/** Runs in a page before its scripts. Time then moves only at `advance(ms)`, and every fresh seed is the same. */
export function makeRepeatable() {
  let now = 0;
  let requests = 0;
  const waiting = [];
  performance.now = () => now;
  crypto.getRandomValues = (numbers) => numbers.fill(1);
  globalThis.requestAnimationFrame = (callback) => {
    waiting.push(callback);
    return ++requests;
  };
  // Once `attach` has wrapped this, it reads the game's own pixels.
  globalThis.drawWithEffects = OffscreenCanvasRenderingContext2D.prototype.drawImage;
  globalThis.advance = (ms) => {
    now += ms;
    for (const callback of waiting.splice(0)) callback(now);
  };
}
