import { loop, soundSteps } from 'boing2d';
import { demoGraphics, find, leaveFocusOnClick } from '../shared/page.js';
import { offerFullMotion } from '../shared/reduced-motion.js';
import { follow, save } from '../shared/storage.js';
import { type Layout, TALL, WIDE } from './layout.js';
import { Game } from './rules.js';
import { Table } from './table.js';

const canvas = find<HTMLCanvasElement>('canvas');
const motionButton = find('#motion');
const fitting = (): Layout => (innerWidth < innerHeight ? TALL : WIDE);

export const g = demoGraphics(canvas, { width: fitting().width, height: fitting().height });
export const game = new Game(new URLSearchParams(location.search).get('seed') ?? undefined);
export const table = new Table(g, game, fitting());
table.motion.juice.use(soundSteps());
offerFullMotion('the cards are calmer, and shake and flashes are off');

function setMotion(isOn: boolean): void {
  if (isOn !== table.motion.isOn) table.motion.toggle();
  motionButton.ariaPressed = `${isOn}`;
}

function toggleMotion(): void {
  setMotion(!table.motion.isOn);
  save('cards.motion', `${table.motion.isOn}`);
}

follow('cards.motion', (text) => setMotion((text ?? 'true') === 'true'));
leaveFocusOnClick(motionButton);
motionButton.addEventListener('click', toggleMotion);

addEventListener('keydown', (event) => {
  const { code } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const isArrow = code.startsWith('Arrow');
  if (event.repeat && !isArrow) return;
  // Enter and Space belong to a button that has the focus, until an arrow goes back to the cards.
  if (isArrow) (document.activeElement as HTMLElement).blur();
  else if (event.target !== document.body && (code === 'Enter' || code === 'Space')) return;
  if (code === 'KeyJ') toggleMotion();
  else if (table.controls.pressKey(code, event.shiftKey)) event.preventDefault();
});

addEventListener('resize', () => {
  table.layout = fitting();
  g.setSize(table.layout.width, table.layout.height);
  canvas.style.setProperty('--shape', `${table.layout.width / table.layout.height}`);
});

export const running = loop({ update: (dt) => table.update(dt), draw: () => table.draw() });
