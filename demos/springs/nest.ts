import { type Graphics, Spring } from 'boing2d';
import { arrow } from './arrow.js';

const text = new Spring(1, 200, 10);
const icon = new Spring(1, 200, 10);
const both = new Spring(1, 100, 5);
export const springs = { text, icon, both };

function pull(amount: number) {
  text.pull(amount);
  icon.pull(amount);
  both.pull(amount);
}
export const enter = () => pull(0.15);
export const click = () => pull(0.5);

export function draw(g: Graphics, dt: number) {
  const s = text.update(dt);
  g.push(500, 330, 0, both.update(dt));
  g.printCentered('Play', 400, 330, 0, s);
  g.draw(arrow, 705, 335, 0, icon.update(dt));
  g.pop();
}
