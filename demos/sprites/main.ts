import { type Atlas, loop, StatsOverlay } from 'boing2d';
import { demoGraphics, find } from '../shared/page.js';
import { palette } from '../shared/palette.js';
import { blobAtlas } from './art.js';
import { Crowd } from './crowd.js';
import { type DroppedFile, readFiles, SheetFiles } from './files.js';
import { animationsOf, Viewer } from './viewer.js';

const COUNTS = [10, 50, 100, 250, 500, 1000, 2500, 5000, 10_000, 25_000, 100_000];

export const crowd = new Crowd();
export const viewer = new Viewer();
export const stage = demoGraphics(find('#crowd canvas'));
const board = demoGraphics(find('#viewer canvas'));
const overlay = new StatsOverlay();
const files = new SheetFiles();
const stagePanel = find('#crowd');
const boardPanel = find('#viewer');
const slider = find<HTMLInputElement>('#count');
const picker = find<HTMLInputElement>('#files');

function say(message: string, failed = false): void {
  Object.assign(find('#status'), { textContent: message, className: failed ? 'failed' : '' });
}

function fitCanvases(): void {
  stage.setSize(stagePanel.clientWidth, stagePanel.clientHeight);
  board.setSize(boardPanel.clientWidth, viewer.heightAt(boardPanel.clientWidth));
}

/** Returns a line about what it shows. */
function show(name: string, atlas: Atlas): string {
  const animations = animationsOf(atlas);
  viewer.show(atlas, animations);
  crowd.dress(
    animations.length
      ? animations.map(([, animation]) => animation)
      : atlas.names.map((frame) => ({ frames: [atlas.get(frame)] })),
  );
  const counted = (count: number, word: string): string => `${count} ${word}${count === 1 ? '' : 's'}`;
  fitCanvases();
  return `${name}: ${counted(atlas.names.length, 'named frame')}, ${counted(animations.length, 'animation')}.`;
}

/** Keeps the sheet with this page of the tab's history, where Back and the other back end find it. */
function keep(used: DroppedFile[]): void {
  try {
    history.replaceState(used, '');
  } catch {
    // It is more than the browser will keep, and an earlier sheet must not come back in its place.
    history.replaceState(null, '');
  }
}

let lastDrop = Promise.resolve();

/** Takes drops in turn, as each builds on those before it. */
function take(read: () => Promise<DroppedFile[]>): void {
  lastDrop = lastDrop
    .then(async () => {
      const { loaded, next, aside } = await files.add(await read());
      say([loaded && show(loaded.name, loaded.atlas), next, aside].filter(Boolean).join(' '));
      if (loaded) keep(loaded.files);
    })
    .catch((error: Error) => say(error.message, true));
}

function open(list: FileList | null | undefined): void {
  const dropped = [...(list ?? [])];
  if (!dropped.length) return;
  take(() => readFiles(dropped));
  find('#status').scrollIntoView({ behavior: 'smooth', block: 'center' });
}

function recount(): void {
  const count = COUNTS[slider.valueAsNumber];
  crowd.resize(count);
  slider.ariaValueText = find('output').textContent = `${count.toLocaleString('en')} sprites`;
  // The switch reloads the page, and a comparison needs the same count on both sides.
  for (const link of document.querySelectorAll<HTMLAnchorElement>('.switch a')) {
    const query = new URLSearchParams(link.search);
    query.set('count', `${count}`);
    link.search = `${query}`;
  }
}

const asked = COUNTS.indexOf(Number(new URLSearchParams(location.search).get('count')));
if (asked >= 0) slider.valueAsNumber = asked;
slider.addEventListener('input', recount);
slider.addEventListener('change', () => {
  const query = new URLSearchParams(location.search);
  query.set('count', `${COUNTS[slider.valueAsNumber]}`);
  history.replaceState(history.state, '', `?${query}`);
});
for (const link of document.querySelectorAll<HTMLAnchorElement>('.switch a')) {
  link.addEventListener('click', (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    // Following the link would leave the kept sheet behind.
    event.preventDefault();
    history.replaceState(history.state, '', link.href);
    location.reload();
  });
}
picker.addEventListener('change', () => {
  open(picker.files);
  picker.value = '';
});
for (const type of ['dragover', 'dragleave', 'drop'] as const) {
  addEventListener(type, (event) => {
    event.preventDefault();
    document.body.classList.toggle('dragging', type === 'dragover');
    if (type === 'drop') open(event.dataTransfer?.files);
  });
}
new ResizeObserver(() => requestAnimationFrame(fitCanvases)).observe(stagePanel);

// The viewer rests while it is out of sight, so that the figures are the crowd's alone.
let boardInSight = false;
new IntersectionObserver((entries) => {
  boardInSight = entries[entries.length - 1].isIntersecting;
}).observe(boardPanel);

say(show('Built-in grid', blobAtlas()));
if (history.state) take(async () => history.state);
recount();
let last = performance.now();
loop({
  update(dt) {
    // The loop's dt is capped, which would flatter a slow frame rate.
    const now = performance.now();
    overlay.update((now - last) / 1000);
    last = now;
    stage.begin(palette.panel);
    crowd.draw(stage, dt);
    overlay.draw(stage, 14, 14);
    stage.end();
    if (!boardInSight) return;
    board.begin(palette.panel);
    viewer.draw(board, dt);
    board.end();
  },
});
