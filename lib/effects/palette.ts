// Chooses colours that suit a thing and show on its ground. All are 0xRRGGBB.
import { mixPacked, WHITE } from '../math/color.js';

export const BLACK = 0x111111;
/** Colours at least this `distance` apart are plainly different, even for a few frames. */
export const DISTINCT = 0.36;

const channelsOf = (color: number): number[] => [color >> 16, (color >> 8) & 255, color & 255];

/** How bright a colour looks, 0..1. */
export function brightness(color: number): number {
  const [red, green, blue] = channelsOf(color);
  return (0.3 * red + 0.59 * green + 0.11 * blue) / 255;
}

/** Whether white would be lost on a ground. */
export const isLight = (ground: number): boolean => brightness(ground) > 0.78;

/** The most that two colours differ by in a channel, 0..1. */
export function distance(one: number, other: number): number {
  const others = channelsOf(other);
  return Math.max(...channelsOf(one).map((channel, i) => Math.abs(channel - others[i]))) / 255;
}

/** A colour's hue at its most vivid. None for one that is all but grey. */
export function hueOf(color: number): number | undefined {
  const channels = channelsOf(color);
  const least = Math.min(...channels);
  const chroma = Math.max(...channels) - least;
  if (chroma < 48) return undefined;
  return channels.reduce((hue, channel) => (hue << 8) | ((255 * (channel - least)) / chroma), 0);
}

/** Those of some colours in which a speck is seen on a ground. If there is none, the first is made lighter or darker. */
export function seenOn(behind: number, colors: number[]): number[] {
  // The eye finds small things by their brightness more than by their hue.
  const isSeen = (color: number): boolean =>
    distance(color, behind) + Math.abs(brightness(color) - brightness(behind)) > 2 * DISTINCT;
  const seen = colors.filter(isSeen);
  return seen.length ? seen : [mixPacked(colors[0], brightness(behind) > 0.5 ? 0 : WHITE, DISTINCT)];
}

/** White, or on a light ground the thing's colour, darkened no more than it must be to be read. */
export function inkFor(own: number, behind: number): number {
  return isLight(behind) ? mixPacked(own, 0, Math.max(0, 1 - 0.36 / brightness(own))) : WHITE;
}

/** The first of the ways to light a thing up that is distinct from it and from its ground. None brings a new hue. */
export function flashFor(own: number[], behind: number): number {
  const hue = own.map(hueOf).find(Boolean);
  // A thing that is white or black already can only blink towards its ground.
  const dimmed = mixPacked(own[0], behind, 0.5);
  const onLight = hue ? [0.4, 0.5, 0].map((paler) => mixPacked(hue, WHITE, paler)) : [BLACK, dimmed];
  const ways = isLight(behind) ? onLight : [WHITE, dimmed, ...onLight];
  // Where none is distinct, the nearest to it will do.
  const gap = (color: number): number => Math.min(distance(color, own[0]), distance(color, behind), DISTINCT);
  return ways.reduce((best, color) => (gap(color) > gap(best) ? color : best));
}
