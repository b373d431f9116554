import { checkSpring, type LawResult, type SpringCheck } from 'boing2d/testing';
import { find } from '../shared/page.js';
import { type Run, replayRun, SUBJECTS } from './run.js';
import { brief, HITCH, settings } from './settings.js';

/** The last report on each spring, and the counterexample that is playing. */
export const bench: { reports: SpringCheck[]; replay?: Run } = { reports: [] };

const button = find<HTMLButtonElement>('#check');
const askedSeed = Number.parseInt(new URLSearchParams(location.search).get('seed') ?? '', 10);

function choose(law: LawResult, cell: HTMLElement): void {
  for (const other of document.querySelectorAll('#results button')) other.ariaPressed = `${other === cell}`;
  bench.replay = law.counterexample && replayRun(law.counterexample);
  find('#replay').hidden = !bench.replay;
  find('#advice').textContent = law.message ?? `${law.name} held in every case tried.`;
}

function showReports(): void {
  const choices: { law: LawResult; cell: HTMLElement }[] = [];
  for (const cell of document.querySelectorAll('#results td')) cell.replaceChildren();
  bench.reports.forEach(({ laws }, i) => {
    for (const law of laws) {
      const cell = document.createElement('button');
      cell.className = law.ok ? 'held' : 'broken';
      // A pass with a message was checked only in part, or not at all.
      cell.textContent = law.ok ? (law.message ? 'see note' : '✓ holds') : '▶ broken';
      cell.addEventListener('click', () => choose(law, cell));
      find<HTMLTableRowElement>(`[data-law=${law.name}]`).cells[i + 1].append(cell);
      choices.push({ law, cell });
    }
  });
  const broken = choices.filter(({ law }) => !law.ok);
  // A spring that flies past its pull is the plainest fault to watch.
  const { law, cell } = broken.find(({ law }) => law.name === 'bounded') ?? broken[0] ?? choices[0];
  choose(law, cell);
}

function runLaws(): void {
  const { k, d, fps, hasHitch } = settings;
  const slowest = hasHitch ? Math.min(fps, brief(1 / HITCH)) : fps;
  const ranges = { k: [brief(k / 4), brief(k)], d: [brief(d / 3), brief(3 * d)] } as const;
  const seed = Number.isSafeInteger(askedSeed) ? askedSeed : Math.floor(Math.random() * 1e6);
  bench.reports = SUBJECTS.map(({ make }) =>
    checkSpring(make, { ...ranges, dt: [1 / 240, 1 / slowest], seed }),
  );
  find('#call').textContent =
    `checkSpring(make, {k: [${ranges.k.join(', ')}], d: [${ranges.d.join(', ')}], dt: [1 / 240, 1 / ${slowest}], seed: ${seed}})`;
  showReports();
}

button.addEventListener('click', () => {
  button.textContent = 'Running…';
  // The check holds the page for a moment, so the label is painted first.
  requestAnimationFrame(() =>
    setTimeout(() => {
      runLaws();
      button.textContent = 'Run them again';
      find('.bench').scrollIntoView({ block: 'nearest' });
    }),
  );
});
