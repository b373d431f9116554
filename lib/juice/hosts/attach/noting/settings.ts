// What a context holds after a game has set one of its properties. A canvas ignores a value that it cannot use, and
// resolves some against its element. Only such doubtful ones are read back, which costs several times as much as a draw.
import { readSetting } from '../../canvas/read-setting.js';

/** The properties that decide how text is set. The font comes first, since to set it resets some of the others. */
export const TEXT_SETTINGS =
  /* @__PURE__ */ `font fontKerning fontStretch fontVariantCaps textRendering textAlign
  textBaseline direction lang letterSpacing wordSpacing`.split(/\s+/);

/** The properties of a `Look`. */
export const LOOK_SETTINGS =
  /* @__PURE__ */ `${TEXT_SETTINGS.join(' ')} globalCompositeOperation imageSmoothingEnabled
  imageSmoothingQuality lineWidth lineCap lineJoin miterLimit lineDashOffset filter shadowColor shadowBlur shadowOffsetX
  shadowOffsetY`.split(/\s+/);

/** The ways in which games write the colours that they work out, which are too many to remember. */
const COMPUTED_COLOR =
  /^(#([\da-f]{3}){1,2}|(rgba?\(\d*\.?\d+(, ?\d*\.?\d+){2}|hsla?\(\d*\.?\d+(, ?\d*\.?\d+%){2})(, ?\d*\.?\d+)?\))$/i;
/** CSS takes these, while a canvas ignores them or asks its element. */
const CONTEXTUAL = /\b(var|env|attr|currentcolor|inherit|initial|unset|revert|light-dark)\b/i;
const ABSOLUTE_SIZE = /(^|\s)[\d.]+p[xt]\b/;
const MOST_REMEMBERED = 1024;

/** Whether a context holds a string just as it was given, whatever it held before and wherever its canvas is. */
function isTakenAsGiven(context: CanvasRenderingContext2D, name: string, value: string): boolean {
  if (CONTEXTUAL.test(value)) return false;
  if (name === 'font') return ABSOLUTE_SIZE.test(value) && CSS.supports('font', value);
  return isColor(name) ? CSS.supports('color', value) : Reflect.get(context, name) === value;
}

const isPaint = (value: unknown): boolean =>
  value instanceof CanvasGradient || value instanceof CanvasPattern;
const isColor = (name: string): boolean => name.endsWith('Style') || name === 'shadowColor';

/** Gives what a context holds now that `value` has been assigned. */
export type Held = (context: CanvasRenderingContext2D, value: unknown) => unknown;

/** The way to know what one property holds. */
export function heldBy(name: string): Held {
  const takesColors = isColor(name);
  const takesNumbers = /Width|Limit|Offset|Blur/.test(name);
  const takesZero = /Offset|Blur/.test(name);
  const taken = new Set<string>();

  function isSure(context: CanvasRenderingContext2D, value: unknown): boolean {
    if (typeof value === 'number')
      return takesNumbers && (value ? value > 0 && value < Infinity : takesZero && value === 0);
    if (typeof value === 'boolean') return name === 'imageSmoothingEnabled';
    if (typeof value !== 'string') return name !== 'shadowColor' && takesColors && isPaint(value);
    if (taken.has(value)) return true;
    if (takesColors && COMPUTED_COLOR.test(value)) {
      // To look one up is quicker than to test it, but these must leave room for the rest.
      if (taken.size < MOST_REMEMBERED / 2) taken.add(value);
      return true;
    }
    if (taken.size === MOST_REMEMBERED || !isTakenAsGiven(context, name, value)) return false;
    taken.add(value);
    return true;
  }

  return (context, value) => (isSure(context, value) ? value : readSetting(context, name));
}
