import { describeSpring } from 'boing2d';
import { find } from '../shared/page.js';
import { limit, strain } from './euler.js';
import { labExample, record, SUBJECTS } from './run.js';
import { brief, HITCH, settings } from './settings.js';

/** How long each spring is watched, in seconds. */
const WATCH = 120;

function showRow(name: string, overshoot: number, settleTime: string): void {
  const { cells } = find<HTMLTableRowElement>(`[data-figures=${name}]`);
  cells[1].textContent = Number.isFinite(overshoot) ? `${Math.round(100 * overshoot)}%` : '∞';
  cells[2].textContent = settleTime;
}

/** Shows overshoot and settle time: what the equation says, and what each spring does at these frames. */
export function showFigures(): void {
  const { k, d, fps, hasHitch } = settings;
  const { overshoot, settleTime } = describeSpring(k, d);
  const example = labExample(WATCH);
  const sum = strain(k, d, fps);
  const explodes = sum >= 4;
  showRow('equation', overshoot, `${settleTime.toFixed(2)} s`);
  for (const subject of SUBJECTS) {
    if (explodes && subject.name === 'Euler') {
      showRow(subject.name, Infinity, 'never');
      continue;
    }
    const { x } = record(subject, example);
    let [furthest, frames] = [0, 0];
    x.forEach((offset, i) => {
      furthest = Math.max(furthest, -offset);
      if (Math.abs(offset) > 0.01) frames = i + 1;
    });
    const seconds = example.frames.slice(0, frames).reduce((sum, dt) => sum + dt, 0);
    showRow(subject.name, furthest, frames < x.length ? `${seconds.toFixed(2)} s` : `> ${WATCH} s`);
  }
  const verdict = find('#verdict');
  verdict.classList.toggle('broken', explodes);
  // Rounding must not carry a sum that holds up to the limit.
  find('code', verdict).textContent = `k·dt² + 2·d·dt = ${(explodes ? sum : Math.min(sum, 3.99)).toFixed(2)}`;
  const jolt = hasHitch && HITCH >= limit(k, d) ? ' The hitch is past that.' : '';
  const rate = `${brief(1 / limit(k, d))} fps`;
  find('span', verdict).textContent = explodes
    ? `4 or more: Euler explodes. It needs over ${rate}.`
    : `Under 4: Euler holds, down to ${rate}.${jolt}`;
}
