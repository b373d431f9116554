import { Spring } from 'boing2d';

/** Makes springs from a step, which is given the spring and `dt`. */
export const stepping = (step) => (x, k, d) => ({
  x,
  v: 0,
  target: x,
  k,
  d,
  pull(amount) {
    this.x += amount;
  },
  update(dt) {
    step(this, dt);
  },
});

const force = (s) => -s.k * (s.x - s.target) - s.d * s.v;

function eulerStep(s, dt) {
  s.v += force(s) * dt;
  s.x += s.v * dt;
}

function exactStep(s, dt, d = s.d) {
  const exact = Object.assign(new Spring(s.target, s.k, d), { x: s.x, v: s.v, epsilon: 0 });
  s.x = exact.update(dt);
  s.v = exact.v;
}

export const euler = stepping(eulerStep);
export const explicitEuler = stepping((s, dt) =>
  Object.assign(s, { x: s.x + s.v * dt, v: s.v + force(s) * dt }),
);
export const clampedEuler = stepping((s, dt) => eulerStep(s, Math.min(dt, 1 / 60)));
export const clamped = stepping((s, dt) => exactStep(s, Math.min(dt, 1 / 30)));
export const frozen = stepping(() => {});

export const dampedPerFrame = stepping((s, dt) => {
  exactStep(s, dt, 0);
  s.v *= Math.exp(-s.d / 60);
});

export const wrongSign = stepping((s, dt) => {
  s.v += (s.k * (s.x - s.target) - s.d * s.v) * dt;
  s.x += s.v * dt;
});

/** The textbook forms for under and over critical damping, with none for between. */
export const blindToCritical = stepping((s, dt) => {
  const w = Math.sqrt(Math.abs(s.k - (s.d * s.d) / 4));
  const [sin, cos] = s.d * s.d < 4 * s.k ? [Math.sin, Math.cos] : [Math.sinh, Math.cosh];
  const decay = Math.exp((-s.d * dt) / 2);
  const [a, b] = [(decay * sin(w * dt)) / w, decay * cos(w * dt)];
  const offset = s.x - s.target;
  s.x = s.target + (b + (a * s.d) / 2) * offset + a * s.v;
  s.v = (b - (a * s.d) / 2) * s.v - s.k * a * offset;
});

export const creeping = stepping((s, dt) => {
  exactStep(s, dt);
  s.x += 1e-6 * dt;
});

export const halfDamped = (x, k, d) => new Spring(x, k, d / 2);
