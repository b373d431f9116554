import { brightness, hueOf } from '../../effects/palette.js';
import { meet } from '../../math/bounds.js';
import { type Box, boxAt, boxesOverlap } from '../../math/box.js';
import { WHITE } from '../../math/color.js';
import type { Point } from '../../math/transform.js';
import type { Play, Showing, Step } from '../core/step.js';
import { tintOf } from './keep-grey.js';
import { type Label, paintLabel } from './label.js';

/** A popup that is showing: the place that it has taken, and the number that it has come to. */
interface Shown {
  key: Play['key'];
  place: Box;
  value: string | number;
  force: number;
  showing: Showing;
}

/** How many popups stack up before the next goes to one side. */
const ROWS = 6;
/** A thing of this size, in the view's `unit`s, has text of just the size that its step asks for. */
const USUAL_THING = 38;
/** The same in an interface, in CSS pixels, where text is no larger in a larger window. */
const USUAL_PANEL = 24;
/** Its square is at most this share of the flash limit's area for text, or on a very large canvas one label would fail the meter. */
const USUAL_SHARE = 0.5;
/** Text grows by this power of a play's force. */
const TEXT_GAIN = 0.75;

/** A combo's text heats up through these, and has the last from its fifth play. */
const HEAT = [0xffe97a, 0xffc93c, 0xff9a2e, 0xff6a3d];

function inkOf({ options: { combo = 1 }, colors, isGrey }: Play): number {
  if (colors.pen) return colors.ink;
  if (combo >= 2 && !isGrey()) return HEAT[Math.min(Math.floor(combo) - 2, HEAT.length - 1)];
  // A yellow that is dark enough to read is mud, and among a board's colours only white in its outline stands out.
  const isYellow = brightness(hueOf(colors.accent) ?? 0) > 0.6;
  return colors.isBusy || isYellow ? WHITE : colors.ink;
}

/** The first place that no other popup has: over the thing, on up, and then beside those, and under it only for a panel with no room above. It is in view if the thing is. */
function freePlace(play: Play, { w, h }: Label, others: Shown[]): Box {
  const seen = play.view.box;
  const view = boxesOverlap(seen, play.box()) ? seen : boxAt(0, 0, 1e12, 1e12);
  // Pixel letters fill their label, and others leave room above and below.
  const tall = play.grid ? h : 0.8 * h;
  const above = play.y - play.h / 2 - 0.4 * play.size - 0.7 * h;
  // A page has its score at the very top, which text that was kept in view would hide.
  const first =
    play.panel && above < view.top + h / 2 ? play.y + play.h / 2 + h : Math.max(above, view.top + h);
  // A place is wider than its text, so that two on one line are not read as one.
  const wide = w + 0.4 * h;
  const columnStep = 1.05 * Math.max(wide, ...others.map(({ place }) => place.right - place.left));
  const places = [0, -1, 1].flatMap((column) => {
    const x = Math.max(view.left + w / 2, Math.min(play.x + column * columnStep, view.right - w / 2));
    return Array.from({ length: ROWS }, (_, row) =>
      boxAt(x, Math.max(first - 1.05 * row * tall, view.top + h), wide, tall),
    );
  });
  const crowding = (place: Box): number => others.filter((other) => boxesOverlap(place, other.place)).length;
  return places.reduce((best, place) => (crowding(place) < crowding(best) ? place : best));
}

/** The play's `text` pops up over the thing, clear of other popups. With `sum`, numbers on one key add up. */
export const popup: Step<
  { size: number; life: number; color?: number; keepGrey?: boolean; font?: string; sum?: boolean },
  Set<Shown>
> = {
  name: 'popup',
  fields: {
    size: { usual: 0.45, min: 0.05, max: 10, unit: 'sizes' },
    life: { usual: 0.8, min: 0.05, max: 10, unit: 'seconds' },
    color: { type: 'color' },
    keepGrey: { type: 'flag' },
    font: { type: 'font' },
    sum: { type: 'flag' },
  },
  inGroup: 'once',
  state: () => new Set(),
  run({ size, life, font, sum, ...tint }, play, all) {
    const { view, key, options, colors, allowed } = play;
    let value = options.text;
    if (value === undefined || value === '' || !play.shows) return;
    if (!(allowed.springRoom || allowed.isWhole || sum)) return;
    for (const other of all) if (!other.showing.active) all.delete(other);
    const takeDown = (other: Shown): void => {
      other.showing.cancel();
      all.delete(other);
    };
    const last =
      sum &&
      typeof value === 'number' &&
      [...all].find((other) => other.key === key && typeof other.value === 'number');
    if (last) {
      value = +((value as number) + (last.value as number)).toPrecision(15);
      takeDown(last);
    }
    // Text must be read, so a tiny thing gets more of it than its share, and a huge one less.
    const thing = Math.max(play.body.size, play.fullSize / 4);
    const usual = Math.min(
      play.panel ? USUAL_PANEL / play.cssScale : USUAL_THING * view.unit,
      Math.sqrt(USUAL_SHARE * allowed.text.area) / play.cssScale,
    );
    const height = size * play.force ** TEXT_GAIN * Math.sqrt(thing * usual);
    const label = paintLabel(
      play,
      `${value}`,
      height,
      tintOf(tint, play) ?? (options.color === undefined ? inkOf(play) : colors.accent),
      font,
    );
    const near = [...all].filter(({ place }) => meet(place, play.box(), allowed.text.within / play.cssScale));
    const most = Math.ceil(allowed.text.area / (label.w * label.h * play.cssScale ** 2));
    for (const oldest of near.slice(0, -most)) takeDown(oldest);
    // In a rising run the newest is the one to be read, so it stands over its thing, and the lesser give way.
    const standing = options.combo ? [] : [...all].filter((other) => other.force >= play.force);
    const place = freePlace(play, label, standing.slice(-64));
    for (const other of all) if (boxesOverlap(other.place, place)) takeDown(other);
    const centre = { x: (place.left + place.right) / 2, y: (place.top + place.bottom) / 2 };
    all.add({
      key,
      value,
      force: play.force,
      place,
      showing: showLabel(play, label, centre, life, (t) => 0.25 * label.h * t),
    });
  },
};

/** Has a label pop up, and leave. `rise` gives how far it has gone up by a share of its life. */
export function showLabel(
  play: Play,
  label: Label,
  at: Point,
  life: number,
  rise: (t: number) => number,
): Showing {
  return play.show({
    layer: 'text',
    life,
    draw(brush, age) {
      const { motion } = play.comfort;
      const leaving = Math.max(0, (5 * age) / life - 4) ** 2;
      // A damped cosine: from half its size, past it, and home. Pixel letters would break up, so they only hop.
      const pop = motion * Math.exp(-14 * age) * Math.cos(26 * age);
      const scale = play.grid ? 1 : (1 - 0.5 * pop) * (1 - 0.6 * motion * leaving);
      // Text holds still while the view shakes. It is easier to read so, and its strokes do not flicker.
      const { shake } = play.view;
      const y = at.y - shake.y + 0.25 * label.h * pop - motion * rise(age / life);
      brush.ink(0, 1 - leaving);
      brush.image(label.canvas, { x: at.x - shake.x, y, w: label.w * scale, h: label.h * scale, r: 0 });
    },
  });
}
