// What a `*.browser.ts` spec can ask of the browser around its page.
export const nextFrame = () => new Promise(requestAnimationFrame);

async function ask(...request) {
  await globalThis.askDriver(...request);
  await nextFrame();
}

export const driver = {
  pixelRatio: (ratio) => ask('pixelRatio', ratio),
  reducedMotion: (on) => ask('reducedMotion', on),
  /** Writes `.shots/[<engine>/]<name>.png` when the specs run with SHOTS=1. */
  save: (name, canvas) => globalThis.askDriver('save', name, canvas.toDataURL()),
};
