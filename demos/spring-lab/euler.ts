/** The spring that most games write: one semi-implicit Euler step a frame. */
export class EulerSpring {
  v = 0;
  readonly target: number;

  constructor(
    public x: number,
    readonly k: number,
    readonly d: number,
  ) {
    this.target = x;
  }

  update(dt: number): void {
    const a = -this.k * (this.x - this.target) - this.d * this.v;
    this.v += a * dt;
    this.x += this.v * dt;
  }

  pull(amount: number): void {
    this.x += amount;
  }
}

/** It holds while this is under 4, and explodes from there on. */
export function strain(k: number, d: number, fps: number): number {
  return k / fps ** 2 + (2 * d) / fps;
}

/** The frame time from which it explodes: the root of k·dt² + 2·d·dt = 4. */
export function limit(k: number, d: number): number {
  return 4 / (d + Math.sqrt(d * d + 4 * k));
}

/** What a frame multiplies its motion by in the long run: the larger eigenvalue of a real step, in size. */
export function growth(k: number, d: number, dt: number): number {
  const [pulled, kicked] = [new EulerSpring(0, k, d), new EulerSpring(0, k, d)];
  pulled.x = kicked.v = 1;
  pulled.update(dt);
  kicked.update(dt);
  const mean = (pulled.x + kicked.v) / 2;
  const determinant = pulled.x * kicked.v - kicked.x * pulled.v;
  const spread = mean * mean - determinant;
  return spread < 0 ? Math.sqrt(determinant) : Math.abs(mean) + Math.sqrt(spread);
}
