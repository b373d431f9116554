// The game time that hits, stops and slow motion leave to a game.
import { type HitOptions, Juice } from 'boing2d';

export function run(context: CanvasRenderingContext2D): unknown {
  function gameTime(hz: number, frames: number, each: (juice: Juice, frame: number) => unknown): number[] {
    const juice = new Juice(context, { seed: 1 });
    let frozen = 0;
    for (let frame = 0; frame < frames; frame++) {
      each(juice, frame);
      juice.update(1 / hz);
      frozen += +juice.frozen;
    }
    return [juice.clock.time, frozen];
  }
  const hits: (number | HitOptions)[] = [0.5, 1, 3, 10, { hitStop: 0.12 }, { hitStop: false }];

  return [30, 60, 144].map((hz) => ({
    once: hits.map((hit) => gameTime(hz, hz, (juice, frame) => frame || juice.hit('enemy', 9, 9, hit))),
    overlap: gameTime(hz, 2 * hz, (juice) => juice.hit('enemy', 9, 9)),
    crowd: gameTime(hz, 2 * hz, (juice, frame) => juice.hit(frame % 7, 9, 9, 2)),
    slowed: gameTime(hz, hz, (juice, frame) => frame || juice.slowMo().hitStop(0.1)),
  }));
}
