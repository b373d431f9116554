import { type Frame, type FrameAnimation, type Graphics, Random } from 'boing2d';

const GRAVITY = 900;
const FPS = 12;

interface Hopper {
  /** Across the stage, 0..1. */
  x: number;
  vx: number;
  /** The top of its hop, as a fraction of the stage's height. */
  peak: number;
  /** Through its hop, 0..1. */
  phase: number;
  /** Which animation it plays, 0..1. */
  kind: number;
  age: number;
}

/** The stress test: any number of animated sprites, each drawn by its own call. */
export class Crowd {
  readonly hoppers: Hopper[] = [];
  readonly #random = new Random(1);
  #cast: { frames: readonly Frame[]; fit: number }[] = [];

  /** Gives every sprite one of these animations, whatever the size of their frames. */
  dress(animations: readonly FrameAnimation[]): void {
    this.#cast = animations.map(({ frames }) => ({
      frames,
      fit: 1 / frames.reduce((most, { width, height }) => Math.max(most, width, height), 1),
    }));
  }

  resize(count: number): void {
    const random = this.#random;
    this.hoppers.splice(count);
    while (this.hoppers.length < count) {
      this.hoppers.push({
        x: random.next(),
        vx: random.range(-0.12, 0.12),
        peak: random.range(0.12, 1),
        phase: random.next(),
        kind: random.next(),
        age: random.range(0, 10),
      });
    }
  }

  draw(g: Graphics, dt: number): void {
    const { hoppers } = this;
    const cast = this.#cast;
    // The more there are, the smaller, so that single sprites can still be told apart.
    const size = Math.max(18, Math.min(84, 1.1 * Math.sqrt((g.width * g.height) / hoppers.length)));
    const width = g.width - size;
    const height = Math.max(1, g.height - size);
    for (const hopper of hoppers) {
      hopper.age += dt;
      hopper.x += hopper.vx * dt;
      if (hopper.vx > 0 ? hopper.x > 1 : hopper.x < 0) hopper.vx = -hopper.vx;
      // A hop of height h lasts sqrt(8h / g).
      hopper.phase = (hopper.phase + dt / Math.sqrt((8 * hopper.peak * height) / GRAVITY)) % 1;
      const lift = 4 * hopper.phase * (1 - hopper.phase) * hopper.peak;
      const { frames, fit } = cast[Math.floor(hopper.kind * cast.length)];
      const frame = frames[Math.floor(hopper.age * FPS) % frames.length];
      const x = size / 2 + hopper.x * width;
      const y = size / 2 + (1 - lift) * height;
      const lean = 8 * hopper.vx * (hopper.phase - 0.5) * lift;
      g.draw(frame, x, y, lean, size * fit, size * fit, frame.width / 2, frame.height / 2);
    }
  }
}
