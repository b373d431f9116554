import { reject } from './check.js';

/** A `0xRRGGBB` number or a CSS colour. Outside a browser, only hex and `rgb()` strings can be read. */
export type Color = number | string;

/**
 * A colour as the library holds it: 0xTTRRGGBB in a signed 32-bit integer. TT is transparency, not alpha,
 * so that an opaque colour is the plain 0xRRGGBB number.
 */
export type Packed = number;

export const WHITE: Packed = 0xffffff;

const known = /* @__PURE__ */ new Map<string, Packed>();
let probe: OffscreenCanvasRenderingContext2D | null | undefined;

function byte(value: number): number {
  return value > 0 ? (value < 255 ? Math.round(value) : 255) : 0;
}

function pack(r: number, g: number, b: number, a = 255): Packed {
  return ((255 - byte(a)) << 24) | (byte(r) << 16) | (byte(g) << 8) | byte(b);
}

function readHexOrRgb(text: string): Packed | undefined {
  let parts: number[] | undefined;
  if (/^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i.test(text)) {
    parts = text.match(text.length > 5 ? /\w\w/g : /\w/g)?.map((hex) => parseInt(hex.padEnd(2, hex), 16));
  } else {
    parts = /^rgba?\((.*)\)$/i
      .exec(text)?.[1]
      .match(/[^\s,/]+/g)
      ?.map((part, i) => (part.endsWith('%') ? (+part.slice(0, -1) * 255) / 100 : +part * (i > 2 ? 255 : 1)));
  }
  if (parts && parts.length > 2 && parts.length < 5 && parts.every(Number.isFinite)) {
    return pack(parts[0], parts[1], parts[2], parts[3]);
  }
}

function askBrowser(text: string): Packed | undefined {
  probe ??=
    globalThis.OffscreenCanvas && new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  if (!probe) return;
  // A canvas ignores a bad colour silently, so start from a style that no colour reads back as.
  probe.fillStyle = probe.createLinearGradient(0, 0, 0, 0);
  probe.fillStyle = text;
  if (typeof probe.fillStyle !== 'string') return;
  return readHexOrRgb(probe.fillStyle) ?? toSrgb(probe, probe.fillStyle);
}

/** Wide-gamut colours such as oklch() read back unconverted. To paint one is the last resort, since a browser may falsify pixels. */
function toSrgb(context: OffscreenCanvasRenderingContext2D, color: string): Packed {
  context.fillStyle = `color-mix(in srgb,${color},${color})`;
  const mixed = /^color\(srgb (.*)\)/.exec(context.fillStyle)?.[1].split(/[ /]+/);
  context.clearRect(0, 0, 1, 1);
  context.fillRect(0, 0, 1, 1);
  const [r, g, b, a] = mixed?.map((part) => 255 * +part) ?? context.getImageData(0, 0, 1, 1).data;
  return pack(r, g, b, a);
}

function readColor(what: string, color: unknown): Packed {
  const isText = typeof color === 'string';
  let packed = known.get(color as string);
  if (isText && packed === undefined) {
    packed = readHexOrRgb(color.trim()) ?? askBrowser(color);
    if (known.size > 999) known.clear();
    if (packed !== undefined) known.set(color, packed);
  }
  return packed ?? reject(what, color, 'a 0xRRGGBB number or a CSS colour', isText ? 'string' : 'number');
}

/** Reads a colour, with its opacity. `what` names the argument if it cannot be read. */
export function packColor(what: string, color: Color): Packed {
  return typeof color === 'number' && (color & WHITE) === color ? color : readColor(what, color);
}

/** Goes from one colour to another, channel by channel; a `t` outside 0..1 goes on until channels saturate. */
export function mixPacked(from: Packed, to: Packed, t: number): Packed {
  let mixed = 0;
  for (let shift = 0; shift < 32; shift += 8) {
    const start = (from >> shift) & 255;
    mixed |= byte(start + (((to >> shift) & 255) - start) * t) << shift;
  }
  return mixed;
}

/** How much of `to`'s colour is in a mix `t` of the way to it. As in CSS, a colour counts by its opacity. */
function colorShare(from: Packed, to: Packed, t: number): number {
  const fromAlpha = 255 - (from >>> 24);
  const toAlpha = 255 - (to >>> 24);
  const alpha = fromAlpha + (toAlpha - fromAlpha) * t;
  return fromAlpha === toAlpha || alpha <= 0 ? t : (toAlpha * t) / alpha;
}

/** As `mixPacked`, but on the way to transparent a colour fades and does not darken. */
export function fadePacked(from: Packed, to: Packed, t: number): Packed {
  const alpha = byte(255 - (from >>> 24) + ((from >>> 24) - (to >>> 24)) * t);
  return (mixPacked(from, to, colorShare(from, to, t)) & WHITE) | ((255 - alpha) << 24);
}

/** `#rrggbb`, or `#rrggbbaa` if the colour is translucent. */
export function packedToCss(color: Packed): string {
  const hex = (2 ** 32 + (color & WHITE) * 256 + 255 - (color >>> 24)).toString(16);
  return `#${hex.slice(1, color >>> 24 ? 9 : 7)}`;
}

/** Reads any colour as an sRGB `0xRRGGBB` number, without its opacity. Throws if it cannot be read. */
export function parseColor(color: Color): number {
  return packColor('parseColor: color', color) & WHITE;
}

/** Any colour as `#rrggbb` (or `#rrggbbaa`), for a canvas style or CSS. */
export function cssColor(color: Color): string {
  return packedToCss(packColor('cssColor: color', color));
}

/**
 * The `0xRRGGBB` colour a fraction `t` of the way from one colour to another, by sRGB channels, which saturate
 * past 0..1.
 */
export function mixColors(from: Color, to: Color, t: number): number {
  if (!Number.isFinite(t)) reject('mixColors: t', t, 'a finite number', 'number');
  return mixPacked(packColor('mixColors: from', from), packColor('mixColors: to', to), t) & WHITE;
}
