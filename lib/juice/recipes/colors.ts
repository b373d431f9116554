// Finds the colours of a thing and of what is behind it. Pixels are read only from a small copy, since a browser
// takes a canvas that is read off the GPU.
import { type AnyCanvas, blank, scratchContext } from '../../graphics/scratch.js';
import { boxUnder } from '../../math/bounds.js';
import type { Box } from '../../math/box.js';
import { mixPacked, packColor, WHITE } from '../../math/color.js';
import type { Colors } from '../reactions.js';
import type { Stage } from '../stage.js';

/** Samples each way. */
const SIDE = 48;
const INK = 0x111111;
/** Shows on black and on white, for when what is behind cannot be known. */
const CORAL = 0xff6a4d;
const GREY = 0x969696;

/** How bright a colour looks, 0..1. */
export function brightness(color: number): number {
  return (0.3 * (color >> 16) + 0.59 * ((color >> 8) & 255) + 0.11 * (color & 255)) / 255;
}

/** The most that two colours differ by in a channel, 0..1. */
function distance(one: number, other: number): number {
  return (
    Math.max(...[0, 8, 16].map((shift) => Math.abs(((one >> shift) & 255) - ((other >> shift) & 255)))) / 255
  );
}

/** The colours in a grid over a box of a canvas, with −1 where it is clear. None if the canvas is tainted. */
export function sample(canvas: AnyCanvas, box?: Box): number[] | undefined {
  const { left = 0, top = 0, right = canvas.width, bottom = canvas.height } = box ?? {};
  const context = blank(scratchContext(), SIDE, SIDE);
  context.imageSmoothingEnabled = false;
  try {
    context.drawImage(canvas, left, top, right - left, bottom - top, 0, 0, SIDE, SIDE);
    const { data } = context.getImageData(0, 0, SIDE, SIDE);
    return Array.from({ length: SIDE * SIDE }, (_, i) =>
      data[4 * i + 3] > 100 ? (data[4 * i] << 16) | (data[4 * i + 1] << 8) | data[4 * i + 2] : -1,
    );
  } catch {
    return undefined;
  }
}

/** The samples' colours by weight, the heaviest first, with close shades counted as one and the slight left out. */
function commonest(samples: number[], weightOf: (index: number) => number): number[] {
  const shades = new Map<number, { color: number; weight: number }>();
  for (const [i, color] of samples.entries()) {
    const shade = shades.get(color & 0x1e0e0e0) ?? { color, weight: 0 };
    shades.set(color & 0x1e0e0e0, shade);
    shade.weight += weightOf(i);
  }
  const sorted = [...shades.values()].sort((a, b) => b.weight - a.weight);
  return sorted.filter(({ weight }) => weight > Math.max(sorted[0].weight / 12, 0)).map(({ color }) => color);
}

/** What shows through a clear canvas. One that is not in a page is taken to be on black. */
export function pageColor(canvas: AnyCanvas | Element): number {
  if (!('isConnected' in canvas && canvas.isConnected)) return 0;
  for (let element: Element | null = canvas; element; element = element.parentElement) {
    const color = packColor('Juice: the background', getComputedStyle(element).backgroundColor);
    if (color >>> 24 < 128) return color & WHITE;
  }
  return WHITE;
}

/** Whether most of the samples that are `inked` lie in lines no thicker than a sample. */
function isThin(inked: boolean[]): boolean {
  const solid = inked.filter((ink, i) => ink && inked[i + 1] && inked[i + SIDE] && inked[i + SIDE + 1]);
  return solid.length < 0.25 * inked.filter(Boolean).length;
}

/**
 * Looks at the game's canvas around a box of the world. The thing's colours are those of `drawn`, samples of its
 * picture, or else those that are commoner inside the box than around it.
 */
export function findColors(
  { host, world }: Stage,
  { left, top, right, bottom }: Box,
  drawn: number[] | undefined,
): Colors {
  const canvas = host.canvas as AnyCanvas;
  const [w, h] = [right - left, bottom - top];
  const toCanvas = world.toView();
  const [across, down] = [canvas.width / host.width, canvas.height / host.height];
  const view = boxUnder(toCanvas, left - w, top - h, 3 * w, 3 * h);
  const around = sample(canvas, {
    left: view.left * across,
    top: view.top * down,
    right: view.right * across,
    bottom: view.bottom * down,
  });
  const isInside = (i: number): boolean =>
    [i % SIDE, i / SIDE].every((at) => Math.floor((3 * at) / SIDE) === 1);
  // There are eight samples around the box for each inside it.
  const found = drawn
    ? commonest(drawn, (i) => +(drawn[i] >= 0))
    : commonest(around ?? [], (i) => (isInside(i) ? 8 : -1.1));
  const others = commonest(around ?? [], (i) => +!isInside(i));
  const ground = others.find((color) => !found.includes(color)) ?? others[0] ?? -1;
  // Pixels that are tainted, or have just been cleared, do not say what is behind; a host that watches may.
  const known = ground < 0 ? host.groundOf?.({ left, top, right, bottom }) : ground;
  const behind = known ?? pageColor(canvas);
  const own = found
    .filter((color, i) => color >= 0 && distance(color, behind) > (i ? 0.3 : 0.12))
    .slice(0, 3);
  const isLight = brightness(behind) > 0.78;
  const inked =
    drawn?.map((color) => color >= 0) ??
    around?.map((color, i) => isInside(i) && color >= 0 && distance(color, behind) > 0.12);
  const isLineArt = isThin(inked ?? []);
  // On a light ground a highlight is a deep shade of the thing's own colour.
  const bright = isLight
    ? around || known !== undefined
      ? mixPacked(own[0] ?? INK, INK, 0.65)
      : CORAL
    : WHITE;
  // A thing that is that colour already blinks grey, unless it is lines, which would all but vanish.
  const blinks = own.length && distance(own[0], bright) < 0.12 && !isLineArt && distance(GREY, behind) > 0.3;
  return { own: own.length ? own : [bright], behind, bright, flash: blinks ? GREY : bright, isLineArt };
}

/** For a play that shows nothing. */
export const NO_COLORS: Colors = { own: [WHITE], behind: 0, bright: WHITE, flash: WHITE, isLineArt: false };
