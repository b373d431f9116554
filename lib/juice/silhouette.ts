import { blank, type Context2D, flashAtop, scratchCanvas } from '../graphics/scratch.js';
import { mixPacked, packColor, packedToCss, WHITE } from '../math/color.js';

type Method = (this: Context2D, ...args: unknown[]) => void;
type Style = 'fillStyle' | 'strokeStyle';

/** The drawing methods, and the style that each paints with. */
const METHODS: Record<string, Style | undefined> = {
  fill: 'fillStyle',
  fillRect: 'fillStyle',
  fillText: 'fillStyle',
  stroke: 'strokeStyle',
  strokeRect: 'strokeStyle',
  strokeText: 'strokeStyle',
  drawImage: undefined,
};

/** The state that decides what an image or a text looks like before it is composited. */
const LOOKS = `fillStyle strokeStyle lineWidth lineCap lineJoin miterLimit lineDashOffset font fontKerning
  fontStretch fontVariantCaps textAlign textBaseline textRendering direction letterSpacing wordSpacing
  imageSmoothingEnabled imageSmoothingQuality`;

/**
 * Mixes whatever is drawn on a context towards a colour. While it does, the context has a prototype whose
 * drawing methods stand in front of the real ones; at all other times the context is untouched.
 */
export class Silhouette {
  readonly #context: Context2D;
  #real: Record<string, Method> | undefined;
  #standIn: Record<string, Method> | undefined;
  #scratch: Context2D | undefined;
  #color = WHITE;
  #amount = 0;

  constructor(context: Context2D) {
    this.#context = context;
  }

  /** An `amount` of 0 ends it. */
  set(color: number, amount: number): void {
    const context = this.#context;
    if (amount && !this.#amount)
      Object.setPrototypeOf(context, this.#standInFor(Object.getPrototypeOf(context)));
    if (!amount && this.#amount) Object.setPrototypeOf(context, this.#real as object);
    this.#color = color;
    this.#amount = amount;
  }

  #standInFor(real: Record<string, Method>): object {
    if (real !== this.#real) {
      const standIn = Object.create(real);
      for (const name in METHODS) standIn[name] = (...args: unknown[]): void => this.#draw(name, args);
      this.#real = real;
      this.#standIn = standIn;
    }
    return this.#standIn as object;
  }

  #draw(name: string, args: unknown[]): void {
    const context = this.#context;
    const real = (this.#real as Record<string, Method>)[name];
    const key = METHODS[name];
    // A host may have kept a stand-in by `bind`.
    if (!this.#amount) real.apply(context, args);
    else if (!key || name.endsWith('Text')) this.#drawAsPicture(name, args);
    else {
      const style = context[key];
      context[key] = typeof style === 'string' ? this.#mixed(style) : this.#patternOf(style);
      try {
        real.apply(context, args);
      } finally {
        context[key] = style;
      }
    }
  }

  #mixed(style: string): string {
    const color = packColor('Juice: the style', style);
    return packedToCss(mixPacked(color, this.#color | (color & ~WHITE), this.#amount));
  }

  /** A path cannot be copied to another context, so the flashed gradient is brought to the path instead. */
  #patternOf(style: CanvasGradient | CanvasPattern): CanvasGradient | CanvasPattern {
    const context = this.#context;
    const { width, height } = context.canvas;
    const scratch = this.#flashed(0, 0, width, height, (each) => {
      const transform = each.getTransform();
      each.resetTransform();
      each.rect(0, 0, width, height);
      each.setTransform(transform);
      each.fillStyle = style;
      each.fill();
    });
    const pattern = scratch && context.createPattern(scratch, 'no-repeat');
    pattern?.setTransform(context.getTransform().inverse());
    return pattern ?? style;
  }

  /** The picture goes back through the real context, so its clip, alpha, shadow and compositing still apply. */
  #drawAsPicture(name: string, args: unknown[]): void {
    const context = this.#context;
    const real = this.#real as Record<string, Method>;
    const transform = context.getTransform();
    const [x, y, w, h] = name === 'drawImage' ? imageArea(args) : textArea(context, args);
    const corners = [0, 1, 2, 3].map((i) =>
      transform.transformPoint({ x: x + w * (i & 1), y: y + h * (i >> 1) }),
    );
    const [[left, right], [top, bottom]] = (['x', 'y'] as const).map((axis) => {
      const values = corners.map((corner) => corner[axis]);
      const limit = axis === 'x' ? context.canvas.width : context.canvas.height;
      return [Math.floor(Math.min(...values)) - 2 || 0, Math.ceil(Math.max(...values)) + 2 || limit].map(
        (value) => Math.max(0, Math.min(value, limit)),
      );
    });
    const picture = this.#flashed(left, top, right - left, bottom - top, (scratch) =>
      real[name].apply(scratch, args),
    );
    if (!picture) return;
    context.resetTransform();
    real.drawImage.call(context, picture, left, top);
    context.setTransform(transform);
  }

  /** Has `paint` draw an area of the canvas on the scratch canvas, and mixes that towards the colour. */
  #flashed(
    left: number,
    top: number,
    width: number,
    height: number,
    paint: (scratch: Context2D) => void,
  ): CanvasImageSource | undefined {
    if (!width || !height) return;
    const context = this.#context;
    const { a, b, c, d, e, f } = context.getTransform();
    this.#scratch ??= scratchCanvas().getContext('2d') as Context2D;
    const scratch = blank(this.#scratch, width, height);
    for (const name of LOOKS.split(/\s+/)) Reflect.set(scratch, name, Reflect.get(context, name));
    scratch.setLineDash(context.getLineDash());
    scratch.setTransform(a, b, c, d, e - left, f - top);
    paint(scratch);
    flashAtop(scratch, this.#color, this.#amount);
    return scratch.canvas;
  }
}

/** The rectangle that `drawImage` fills. NaN, which stands for the whole canvas, where it cannot be told. */
function imageArea(args: unknown[]): number[] {
  if (args.length > 3) return args.slice(-4).map(Number);
  const image = args[0] as Record<string, number> | undefined;
  const width = image?.naturalWidth || image?.videoWidth || image?.width;
  const height = image?.naturalHeight || image?.videoHeight || image?.height;
  return [args[1], args[2], width, height].map(Number);
}

/** A rectangle that holds the text, however it is aligned, squeezed or stroked. */
function textArea(context: Context2D, [text, x, y]: unknown[]): number[] {
  const metrics = context.measureText(`${text}`);
  const margin = (context.lineWidth * context.miterLimit) / 2;
  // Firefox's bounds fall short on a line that runs both ways, so the advance is allowed on each side.
  const left = Math.max(metrics.actualBoundingBoxLeft, metrics.width) + margin;
  const up = metrics.actualBoundingBoxAscent + margin;
  const right = Math.max(metrics.actualBoundingBoxRight, metrics.width) + margin;
  return [Number(x) - left, Number(y) - up, left + right, up + metrics.actualBoundingBoxDescent + margin];
}
