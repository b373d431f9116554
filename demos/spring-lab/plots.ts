// Each picture fills w × h CSS pixels.
import type { Graphics } from 'boing2d';
import { heavy, palette } from '../shared/palette.js';
import { type Run, SUBJECTS } from './run.js';
import { brief } from './settings.js';

export const SMALL = '600 12px system-ui, sans-serif';
/** The furthest from rest that is shown, in pulls. */
const REACH = 2.2;

/** Holds a value in the picture. NaN, which follows Infinity, counts as far away. */
const pin = (value: number): number => (value < REACH ? Math.max(-REACH, value) : REACH);
const isShown = (value: number): boolean => Math.abs(value) <= REACH;

function label(g: Graphics, text: string, x: number, y: number, color = palette.muted): void {
  g.font = SMALL;
  g.color = color;
  g.printCentered(text, x, y);
}

function distance(x: number): string {
  if (!Number.isFinite(x)) return `${x}`;
  return `${Math.abs(x) < 1e4 ? brief(Math.abs(x)) : Math.abs(x).toExponential(0)}×`;
}

/** Both springs side by side, as weights on coils. */
export function drawWeights(g: Graphics, run: Run, w: number, h: number): void {
  const { frame } = run;
  const radius = Math.min(24, w / 7, h / 11);
  const top = 36;
  const rest = (top + h) / 2 + 4;
  const unit = (h - rest - radius - 8) / REACH;
  g.color = palette.line;
  g.line(10, rest, w - 10, rest, 2);
  SUBJECTS.forEach(({ name, color }, i) => {
    const { x, v } = run.tracks[i];
    const centre = w * (0.27 + 0.46 * i);
    const y = rest + unit * pin(x[frame]);
    const isWild = !(Math.abs(x[frame]) <= 1.001);
    g.color = `${color}22`;
    for (let past = Math.max(0, frame - 3); past < frame; past++)
      g.circle(centre, rest + unit * pin(x[past]), radius);
    const coil = [centre, top];
    for (let turn = 1; turn < 12; turn++)
      coil.push(centre + radius * (turn % 2 ? 0.55 : -0.55), top + ((y - radius - top) * turn) / 12);
    g.color = palette.muted;
    g.polyline([...coil, centre, y - radius], 2.5);
    g.rect(centre - radius, top - 3, 2 * radius, 5, 2.5);
    const stretch = 1 + 0.2 * Math.min(1, Math.abs(pin(v[frame])));
    g.push();
    g.translate(centre, y);
    g.scale(radius / stretch / 24, (radius * stretch) / 24);
    g.color = color;
    g.circle(0, 0, 24);
    for (const side of [-8, 8]) {
      g.color = palette.cream;
      if (isWild) g.circle(side, -5, 7);
      g.color = palette.ground;
      g.circle(side, -5, 3);
    }
    if (isWild) g.circle(0, 11, 5.5);
    else g.polyline([-8, 6, -4, 10, 0, 11, 4, 10, 8, 6], 2.5);
    g.pop();
    g.font = heavy(w < 200 ? 13 : 16);
    g.color = color;
    g.printCentered(name, centre, 19);
    if (!isShown(x[frame])) {
      g.color = palette.yellow;
      g.rect(centre - 32, rest - 11, 64, 22, 11);
      label(g, distance(x[frame]), centre, rest, palette.ground);
    }
  });
}

/** Draws the whole path faintly, and the frames played so far in full, with a dot for each if they fit. */
function trace(g: Graphics, points: number[], frame: number, color: string): void {
  const played = points.slice(0, 2 * frame + 2);
  const isSparse = points.length < 200;
  g.color = `${color}44`;
  g.polyline(points, isSparse ? 1.5 : 1);
  g.color = color;
  g.polyline(played, 2.5);
  if (isSparse) for (let i = 0; i < played.length; i += 2) g.circle(played[i], played[i + 1], 3.5);
  if (2 * frame >= points.length) return;
  g.circle(points[2 * frame], points[2 * frame + 1], 7);
  g.color = palette.cream;
  g.circle(points[2 * frame], points[2 * frame + 1], 3);
}

/** Position against time. Down is the way of the pull, as for the weights. */
export function drawPosition(g: Graphics, run: Run, w: number, h: number): void {
  const { times, span, mark, frame } = run;
  const rest = (36 + h) / 2 + 4;
  const unit = (h - rest - 28) / REACH;
  const [top, bottom] = [rest - unit * REACH, rest + unit * REACH];
  const across = (time: number): number => 40 + ((w - 56) * time) / span;
  const down = (x: number): number => rest + unit * pin(x);
  g.color = '#ffffff09';
  g.rect(across(0), down(-1), w - 56, 2 * unit);
  g.color = palette.line;
  g.line(across(0), rest, across(span), rest, 2);
  label(g, 'rest', 20, rest);
  label(g, 'pull', 20, down(1));
  label(g, `${REACH}×+`, 21, bottom);
  for (const part of w < 400 ? [0.45, 0.9] : [0.25, 0.5, 0.75, 0.95]) {
    const time = Number((part * span).toPrecision(2));
    label(g, `${time} s`, across(time), h - 14);
  }
  if (mark) {
    const [from, to] = [across(times[mark.frame - 1]), across(times[mark.frame])];
    g.color = `${palette.yellow}33`;
    g.rect(from, top, Math.max(2, to - from), bottom - top);
    label(g, mark.label, Math.min(w - 48, (from + to) / 2), top - 9, palette.yellow);
  }
  g.color = `${palette.cream}88`;
  g.polyline(
    run.ideal.x.flatMap((x, i, all) => [across((span * i) / (all.length - 1)), down(x)]),
    1,
  );
  g.color = `${palette.cream}33`;
  g.line(across(run.time), top, across(run.time), bottom, 1);
  for (const i of [1, 0]) {
    const points = run.tracks[i].x.flatMap((x, j) => [across(times[j]), down(x)]);
    trace(g, points, frame, SUBJECTS[i].color);
  }
}

/** Velocity against position. A spring that loses energy stays in the ring and winds to its centre. */
export function drawPhase(g: Graphics, run: Run, w: number, h: number): void {
  const [cx, cy] = [w / 2, h / 2 + 10];
  const radius = Math.min(w - 24, h - 44) / 2;
  // Distance from the centre is squeezed, so that the ring is large and an explosion still fits.
  const place = (x: number, v: number): number[] => {
    const size = Math.hypot(x, v);
    if (!Number.isFinite(size)) return [];
    const scale = size && (radius * (1 - 1 / (1 + 1.3 * size))) / size;
    return [cx + x * scale, cy - v * scale];
  };
  const ring = place(1, 0)[0] - cx;
  g.color = '#ffffff09';
  g.circle(cx, cy, ring);
  g.color = palette.line;
  g.strokeCircle(cx, cy, ring, 1.5);
  g.strokeCircle(cx, cy, radius, 1.5);
  g.line(cx - radius, cy, cx + radius, cy, 1);
  g.line(cx, cy - radius, cx, cy + radius, 1);
  label(g, 'x', cx + radius - 10, cy + 10);
  label(g, 'v', cx - 10, cy - radius + 12);
  label(g, '∞', cx + radius * 0.78, cy + radius * 0.78);
  g.color = `${palette.cream}88`;
  g.polyline(
    run.ideal.x.flatMap((x, i) => place(x, run.ideal.v[i])),
    1,
  );
  for (const i of [1, 0]) {
    const { x, v } = run.tracks[i];
    const points = x.flatMap((value, j) => place(value, v[j]));
    trace(g, points, run.frame, SUBJECTS[i].color);
  }
}
