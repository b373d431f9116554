// What phones and guarded browsers do, imitated. Each may run in a game's own window, so it uses nothing of this module.
// It returns the call that undoes it.

/** WebGL gives a canvas at most `longest` pixels on a side, whatever its size. */
export function capDrawingBuffer(longest) {
  const { prototype } = WebGL2RenderingContext;
  const before = {};
  for (const name of ['drawingBufferWidth', 'drawingBufferHeight']) {
    const real = Object.getOwnPropertyDescriptor(prototype, name);
    before[name] = real;
    Object.defineProperty(prototype, name, {
      get() {
        return Math.min(real.get.call(this), longest);
      },
    });
  }
  return () => Object.defineProperties(prototype, before);
}

/** Notes in `oversized` each size over iOS's limit that a canvas is given, from now on. */
export function watchCanvasArea() {
  const { prototype } = HTMLCanvasElement;
  const before = {};
  globalThis.oversized = [];
  for (const name of ['width', 'height']) {
    const real = Object.getOwnPropertyDescriptor(prototype, name);
    before[name] = real;
    Object.defineProperty(prototype, name, {
      set(value) {
        real.set.call(this, value);
        if (this.width * this.height > 16_777_216) oversized.push(`${this.width} × ${this.height}`);
      },
    });
  }
  return () => Object.defineProperties(prototype, before);
}

/** As in Safari 17 to 18.3, a context's font reads back with no weight. */
export function hideFontWeight() {
  const { prototype } = CanvasRenderingContext2D;
  const real = Object.getOwnPropertyDescriptor(prototype, 'font');
  Object.defineProperty(prototype, 'font', {
    get() {
      return real.get.call(this).replace(/\b(bold|[1-9]00) /, '');
    },
  });
  return () => Object.defineProperty(prototype, 'font', real);
}

/** Reads give `'random'` bytes, all `'white'`, or the true pixels with `'noise'` of a level in each colour. */
export function falsifyPixels(kind) {
  let seed = 7;
  const roll = () => {
    seed = (seed * 48271) % 2147483647;
    return seed >> 8;
  };
  const change = {
    random: () => roll() & 255,
    white: () => 255,
    noise: (value, i) => (i % 4 === 3 ? value : value + (roll() % 3) - 1),
  }[kind];
  const undo = [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D].map(({ prototype }) => {
    const { getImageData } = prototype;
    prototype.getImageData = function (...args) {
      const image = getImageData.apply(this, args);
      image.data.set(image.data.map(change));
      return image;
    };
    return () => Object.assign(prototype, { getImageData });
  });
  return () => undo.map((each) => each());
}
