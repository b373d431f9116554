// Chooses colours that suit a thing and show on its ground. All are 0xRRGGBB.
import { mixPacked, WHITE } from '../math/color.js';

export const BLACK = 0x111111;
/** The edge of text, and of small things on a busy ground. */
export const SHADOW = 0x14121c;
/** Colours at least this `distance` apart are plainly different, even for a few frames. */
export const DISTINCT = 0.36;

const channelsOf = (color: number): number[] => [color >> 16, (color >> 8) & 255, color & 255];

/** How bright a colour looks, 0..1. */
export function brightness(color: number): number {
  return (0.3 * (color >> 16) + 0.59 * ((color >> 8) & 255) + 0.11 * (color & 255)) / 255;
}

/** Whether white would be lost on a ground. */
export const isLight = (ground: number): boolean => brightness(ground) > 0.78;

/** The most that two colours differ by in a channel, 0..1. */
export function distance(one: number, other: number): number {
  const gap = (shift: number): number => Math.abs(((one >> shift) & 255) - ((other >> shift) & 255));
  return Math.max(gap(16), gap(8), gap(0)) / 255;
}

/** A colour's hue at its most vivid. None for one that is all but grey. */
export function hueOf(color: number): number | undefined {
  const channels = channelsOf(color);
  const least = Math.min(...channels);
  const chroma = Math.max(...channels) - least;
  if (chroma < 48) return undefined;
  return channels.reduce((hue, channel) => (hue << 8) | ((255 * (channel - least)) / chroma), 0);
}

/** Whether white cannot be told from a colour. */
export const isNearWhite = (color: number): boolean => distance(color, WHITE) < 0.14;

/** A colour with more of its own hue, as a painter shades a pale one: its furthest channel is `depth`, 0..1, from white. */
export function deepened(color: number, depth: number): number {
  // A little of all three is added, so that white becomes a grey, and a faint tint is not taken for a vivid hue.
  const gaps = channelsOf(color).map((channel) => 255 - channel + 6);
  const gain = Math.max((255 * depth) / Math.max(...gaps), 1);
  return gain > 1 ? gaps.reduce((deep, gap) => (deep << 8) | (255 - gain * gap), 0) : color;
}

/** A colour in more light, with its hue kept: its brightest channel is at least `level`, 0..1. */
export function lightened(color: number, level: number): number {
  // The same, so that black becomes a grey, and the colour is paler as well as brighter.
  const channels = channelsOf(color).map((channel) => channel + 24);
  const gain = (255 * level) / Math.max(...channels);
  return gain > 1 ? channels.reduce((light, channel) => (light << 8) | (gain * channel), 0) : color;
}

/** Whether a speck of a colour is seen on a ground. The eye finds small things by brightness more than by hue. */
export function isSeenOn(behind: number, color: number): boolean {
  return distance(color, behind) + Math.abs(brightness(color) - brightness(behind)) > 1.5 * DISTINCT;
}

/** Those of some colours in which a speck is seen on a ground. If there is none, the first is made lighter or deeper. */
export function seenOn(behind: number, colors: number[]): number[] {
  const seen = colors.filter((color) => isSeenOn(behind, color));
  if (seen.length) return seen;
  const [first] = colors;
  const shades = isLight(behind)
    ? [deepened(first, 0.62), deepened(first, 0.95)]
    : [lightened(first, 0.85), mixPacked(lightened(first, 1), WHITE, 0.55), WHITE];
  return [shades.find((color) => isSeenOn(behind, color)) ?? (shades.at(-1) as number)];
}

/** How much a colour stands out as a colour, 0..1: mostly by its chroma, and a little by its light. */
export function vividness(color: number): number {
  const channels = channelsOf(color);
  const most = Math.max(...channels);
  return (most - 0.7 * Math.min(...channels)) / 255;
}

/** On a light ground, a fine line is lost unless it is this much darker, whatever its hue. */
const DARKER = 0.25;

/**
 * A thing's colour as light would have it, so that its rings and sparks glow and are not its shadows. A grey stays as it is,
 * unless it is darker than a dark ground.
 * On a light ground a bright one is deepened instead: by its green, so that yellow turns to amber and not to mud.
 */
export function accentFor(color: number, behind: number): number {
  const isDim = hueOf(color)
    ? Math.max(...channelsOf(color)) < 180
    : brightness(color) < brightness(behind) && brightness(behind) < 0.5;
  const lit = isDim ? lightened(color, 0.9) : color;
  const [seen] = seenOn(behind, [lit]);
  if (!isLight(behind) || brightness(behind) - brightness(seen) >= DARKER) return seen;
  const deep = deepened(seen, 0.9);
  const excess = Math.max(brightness(deep) - brightness(behind) + DARKER, 0);
  return deep - (Math.round((255 * excess) / 0.59) << 8);
}

/** White, or on a light ground the thing's colour, darkened no more than it must be to be read. */
export function inkFor(own: number, behind: number): number {
  if (!isLight(behind)) return WHITE;
  const deep = deepened(own, 0.85);
  return mixPacked(deep, 0, Math.max(0, 1 - 0.39 / brightness(deep)));
}

/** White, unless the thing or its ground is. It brings no new hue. */
export function flashFor([own]: number[], behind: number): number {
  // A thing that is white already can only dim.
  if (isNearWhite(own)) return isLight(behind) ? deepened(own, 0.3) : mixPacked(own, behind, 0.5);
  if (!isNearWhite(behind)) return WHITE;
  // On white, the brightest that still shows: halfway there, or for a pale thing, its hue in full.
  const lit = lightened(own, 0.6);
  const shows = (color: number): boolean => Math.min(distance(color, behind), distance(color, own)) > 0.25;
  const deeper = deepened(own, Math.min(distance(own, WHITE) + 1.1 * DISTINCT, 1));
  return [mixPacked(lit, WHITE, 0.45), lit].find(shows) ?? deeper;
}
