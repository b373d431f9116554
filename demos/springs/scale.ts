import { type Graphics, Spring } from 'boing2d';

const scale = new Spring(1);
export const springs = { scale };

export function enter() {
  scale.pull(0.25);
}

export function draw(g: Graphics, dt: number) {
  const s = scale.update(dt);
  g.printCentered('boing!', 500, 330, 0, s);
}
