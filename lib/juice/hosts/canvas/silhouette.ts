import { blank, type Context2D, flashAtop, scratchCanvas } from '../../../graphics/scratch.js';
import { boxUnder } from '../../../math/bounds.js';
import type { Box } from '../../../math/box.js';
import { mixPacked, packColor, packedToCss, WHITE } from '../../../math/color.js';
import { PathArea } from './path-area.js';
import { copySettings } from './read-setting.js';
import { type Call, type Hook, type Hooks, StandIn } from './stand-in.js';

type Style = 'fillStyle' | 'strokeStyle';
/** A rectangle in the coordinates in force. NaN stands for the whole canvas. */
type Area = number[];

/** Mixes whatever is drawn on a context towards a colour. */
export class Silhouette {
  readonly #context: Context2D;
  readonly #path: PathArea;
  readonly #hooks: Hooks;
  #scratch: Context2D | undefined;
  #color = WHITE;
  #amount = 0;

  constructor(context: Context2D) {
    this.#context = context;
    this.#path = new PathArea(context);
    const ofPath = ([path]: unknown[]): Box =>
      this.#path.find(typeof path === 'object' ? (path as Path2D) : undefined);
    const ofRect = (args: unknown[]): Box => this.#onCanvas(rectArea(context, args));
    this.#hooks = {
      ...this.#path.hooks,
      fill: this.#restyled('fillStyle', ofPath),
      stroke: this.#restyled('strokeStyle', ofPath),
      fillRect: this.#restyled('fillStyle', ofRect),
      strokeRect: this.#restyled('strokeStyle', ofRect),
      fillText: (_, args, call) => this.#drawAsPicture('fillText', args, textArea(context, args), call),
      strokeText: (_, args, call) => this.#drawAsPicture('strokeText', args, textArea(context, args), call),
      drawImage: (_, args, call) => this.#drawAsPicture('drawImage', args, imageArea(args), call),
    };
  }

  /** An `amount` of 0 ends it. */
  set(color: number, amount: number): void {
    if (amount && !this.#amount) StandIn.of(this.#context).add(this.#hooks);
    if (!amount && this.#amount) StandIn.of(this.#context).remove(this.#hooks);
    if (!amount) this.#path.forget();
    this.#color = color;
    this.#amount = amount;
  }

  /** A hook that paints a shape with a flashed copy of its style. */
  #restyled(key: Style, boxOf: (args: unknown[]) => Box): Hook {
    return (real, args) => {
      const context = this.#context;
      const style = context[key];
      context[key] = typeof style === 'string' ? this.#mixed(style) : this.#patternOf(style, boxOf(args));
      try {
        real();
      } finally {
        context[key] = style;
      }
    };
  }

  #mixed(style: string): string {
    const color = packColor('Juice: the style', style);
    return packedToCss(mixPacked(color, this.#color | (color & ~WHITE), this.#amount));
  }

  /** A gradient's colours cannot be read, so the part of it that lies under the shape is painted and flashed. */
  #patternOf(style: CanvasGradient | CanvasPattern, box: Box): CanvasGradient | CanvasPattern {
    const context = this.#context;
    const { left, top } = this.#trim(box);
    const picture = this.#flashed(box, (scratch) => {
      const transform = scratch.getTransform();
      scratch.resetTransform();
      scratch.rect(0, 0, scratch.canvas.width, scratch.canvas.height);
      scratch.setTransform(transform);
      copySettings(context, scratch, 'fill');
      scratch.fillStyle = style;
      scratch.fill();
    });
    const pattern = picture && context.createPattern(picture, 'no-repeat');
    pattern?.setTransform(context.getTransform().inverse().translate(left, top));
    return pattern ?? style;
  }

  /** The picture goes back through the real context, so its clip, alpha, shadow and compositing still apply. */
  #drawAsPicture(
    name: 'drawImage' | 'fillText' | 'strokeText',
    args: unknown[],
    area: Area,
    call: Call,
  ): void {
    const context = this.#context;
    const box = this.#trim(this.#onCanvas(area));
    const picture = this.#flashed(box, (scratch) => {
      copySettings(context, scratch, name);
      Reflect.apply(scratch[name], scratch, args);
    });
    if (!picture) return;
    const transform = context.getTransform();
    context.resetTransform();
    call('drawImage', [picture, box.left, box.top]);
    context.setTransform(transform);
  }

  /** The box of canvas pixels around an area. */
  #onCanvas([x, y, w, h]: Area): Box {
    return boxUnder(this.#context.getTransform(), x, y, w, h);
  }

  /** Grows a box to whole pixels, with room for soft edges, and keeps it within the canvas. */
  #trim(box: Box): Box {
    const { width, height } = this.#context.canvas;
    box.left = Math.max(Math.floor(box.left) - 2, 0) || 0;
    box.top = Math.max(Math.floor(box.top) - 2, 0) || 0;
    box.right = box.right < width - 2 ? Math.ceil(box.right) + 2 : width;
    box.bottom = box.bottom < height - 2 ? Math.ceil(box.bottom) + 2 : height;
    return box;
  }

  /** Has `paint` draw a box of the canvas on the scratch canvas, and mixes that towards the colour. */
  #flashed(
    { left, top, right, bottom }: Box,
    paint: (scratch: Context2D) => void,
  ): CanvasImageSource | undefined {
    if (right <= left || bottom <= top) return;
    const context = this.#context;
    const { a, b, c, d, e, f } = context.getTransform();
    this.#scratch ??= scratchCanvas().getContext('2d') as Context2D;
    const scratch = blank(this.#scratch, right - left, bottom - top);
    scratch.setTransform(a, b, c, d, e - left, f - top);
    paint(scratch);
    flashAtop(scratch, this.#color, this.#amount);
    return scratch.canvas;
  }
}

/** A rectangle that holds another, whether that is filled or stroked. */
function rectArea({ lineWidth }: Context2D, args: unknown[]): Area {
  const [x, y, w, h] = args.map(Number);
  return [
    x + Math.min(w, 0) - lineWidth,
    y + Math.min(h, 0) - lineWidth,
    Math.abs(w) + 2 * lineWidth,
    Math.abs(h) + 2 * lineWidth,
  ];
}

/** The rectangle that `drawImage` fills. */
export function imageArea(args: unknown[]): Area {
  if (args.length > 3) return args.slice(-4).map(Number);
  return [args[1], args[2], imageWidth(args[0]), imageHeight(args[0])].map(Number);
}

export function imageWidth(source: unknown): number {
  const image = source as Record<string, number> | undefined;
  return Number(image?.naturalWidth || image?.videoWidth || image?.width);
}

export function imageHeight(source: unknown): number {
  const image = source as Record<string, number> | undefined;
  return Number(image?.naturalHeight || image?.videoHeight || image?.height);
}

/** A rectangle that holds the text, however it is aligned, squeezed or stroked. */
function textArea(context: Context2D, [text, x, y]: unknown[]): Area {
  const metrics = context.measureText(`${text}`);
  const margin = (context.lineWidth * context.miterLimit) / 2;
  // Firefox's bounds fall short on a line that runs both ways, so the advance is allowed on each side.
  const left = Math.max(metrics.actualBoundingBoxLeft, metrics.width) + margin;
  const up = metrics.actualBoundingBoxAscent + margin;
  const right = Math.max(metrics.actualBoundingBoxRight, metrics.width) + margin;
  return [Number(x) - left, Number(y) - up, left + right, up + metrics.actualBoundingBoxDescent + margin];
}
