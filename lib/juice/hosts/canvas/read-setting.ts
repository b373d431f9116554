// Reads a game's settings from its context. Safari before 18.4 leaves the weight out of `context.font`, so what is read
// there cannot be set again as it is.
import { type Context2D, scratchContext } from '../../../graphics/scratch.js';

/** The state that decides what a shape or an image looks like before it is composited, and what a text has besides. */
const LOOKS = `fillStyle strokeStyle lineWidth lineCap lineJoin miterLimit lineDashOffset imageSmoothingEnabled
  imageSmoothingQuality`;
const TEXT_LOOKS = `font fontKerning fontStretch fontVariantCaps textAlign textBaseline textRendering direction
  letterSpacing wordSpacing`;

/** The likeliest first, since a family with few faces shows several weights alike. */
const WEIGHTS = [400, 700, 900, 600, 500, 800, 300, 200, 100];
/** Weights differ in the width of a line, or if all letters are as wide, in the size of a dot. */
const SAMPLES = ['Hamburgefonstiv 0123456789', '.'];
/** What else decides how large text is. */
const SPACING = [
  'fontKerning',
  'fontStretch',
  'fontVariantCaps',
  'textRendering',
  'letterSpacing',
  'wordSpacing',
];
const MOST_REMEMBERED = 256;

let scratch: Context2D | undefined;
/** Whole fonts, by what was read and measured of them. */
const known = /* @__PURE__ */ new Map<string, string>();

function measure(context: Context2D): number[] {
  return SAMPLES.flatMap((text) => {
    const ink = context.measureText(text);
    return [
      ink.width,
      ink.actualBoundingBoxLeft + ink.actualBoundingBoxRight,
      ink.actualBoundingBoxAscent + ink.actualBoundingBoxDescent,
    ];
  });
}

/** A context's whole font. A weight that the browser hides is found by measuring. */
function fontOf(context: Context2D): string {
  const { font } = context;
  scratch ??= Object.assign(scratchContext(), { font: 'bold 10px serif' });
  if (/bold|700/.test(scratch.font)) return font;
  const measured = measure(context);
  const key = `${font} ${measured}`;
  if (known.size >= MOST_REMEMBERED) known.clear();
  const whole = known.get(key) ?? weigh(scratch, context, font, measured);
  known.set(key, whole);
  return whole;
}

/** What a property of a game's context holds, fit to be set on another. */
export function readSetting(context: Context2D, name: string): unknown {
  return name === 'font' ? fontOf(context) : Reflect.get(context, name);
}

/** Gives a context what decides how a call of `method` looks on another. */
export function copySettings(from: Context2D, to: Context2D, method: string): void {
  const names = method.endsWith('Text') ? `${LOOKS} ${TEXT_LOOKS}` : LOOKS;
  for (const name of names.split(/\s+/)) Reflect.set(to, name, readSetting(from, name));
  to.setLineDash(from.getLineDash());
}

/** Tries `font` in each weight on `trial`, and gives the one that is nearest to what was `measured` on `context`. */
function weigh(trial: Context2D, context: Context2D, font: string, measured: number[]): string {
  const gaps = WEIGHTS.map((weight) => {
    trial.save();
    trial.font = `${weight} ${font}`;
    for (const name of SPACING) if (name in context) Reflect.set(trial, name, Reflect.get(context, name));
    const gap = measure(trial).reduce((sum, length, i) => sum + Math.abs(length - measured[i]), 0);
    trial.restore();
    return gap;
  });
  return `${WEIGHTS[gaps.indexOf(Math.min(...gaps))]} ${font}`;
}
