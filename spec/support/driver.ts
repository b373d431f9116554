// What a `*.browser.ts` spec can ask of the browser around its page.
export const nextFrame = () => new Promise(requestAnimationFrame);

async function ask(...request) {
  await globalThis.askDriver(...request);
  await nextFrame();
}

export const driver = {
  pixelRatio: (ratio) => ask('pixelRatio', ratio),
  reducedMotion: (on) => ask('reducedMotion', on),
  click: (x, y) => ask('click', x, y),
  /** The window as it is shown, as an image. */
  async screenshot() {
    const image = new Image();
    image.src = `data:image/png;base64,${await globalThis.askDriver('screenshot')}`;
    await image.decode();
    return image;
  },
  /** Writes `.shots/[<engine>/]<name>.png` when the specs run with SHOTS=1. */
  save: (name, canvas) => globalThis.askDriver('save', name, canvas.toDataURL()),
};
