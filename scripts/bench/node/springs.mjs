// Springs with so little damping that none comes to rest, where any library would skip it.
import assert from 'node:assert/strict';

const K = 100;
const D = 1e-4;

function drive(count, pace, make, step, read) {
  const springs = Array.from({ length: count }, (_, i) => make(1 + (i % 50)));
  let [frames, time] = [0, 0];
  return {
    frame() {
      const dt = 1 / 60 + (pace === 'jittered' ? 0.002 * Math.sin(frames++) : 0);
      time += dt;
      step(springs, dt, 1000 * time);
    },
    verify() {
      const w = Math.sqrt(K - (D * D) / 4);
      const left = Math.exp((-D * time) / 2) * (Math.cos(w * time) + (D / 2 / w) * Math.sin(w * time));
      for (const [i, spring] of springs.entries())
        assert.ok(Math.abs(read(spring) - (1 + (i % 50)) * left) < 1e-4);
    },
  };
}

export function boing(count, { Spring }, pace) {
  const step = (springs, dt) => {
    for (let i = 0; i < springs.length; i++) springs[i].update(dt);
  };
  return drive(
    count,
    pace,
    (x) => new Spring(0, K, D).pull(x),
    step,
    (spring) => spring.x,
  );
}

export async function wobble(count, _, pace) {
  const { Spring } = await import('wobble');
  // It asks for a frame when it starts. None comes.
  globalThis.requestAnimationFrame = () => 0;
  const make = (x) =>
    Object.assign(new Spring({ fromValue: x, toValue: 0, stiffness: K, damping: D }).start(), {
      _currentTime: 0,
    });
  const step = (springs, _, ms) => {
    for (let i = 0; i < springs.length; i++) springs[i]._advanceSpringToTime(ms);
  };
  return drive(count, pace, make, step, (spring) => spring.currentValue);
}

export async function motion(count, _, pace) {
  const { spring } = await import('motion');
  const make = (x) => ({
    x,
    curve: spring({ keyframes: [x, 0], stiffness: K, damping: D, restDelta: 1e-9, restSpeed: 1e-9 }),
  });
  const step = (springs, _, ms) => {
    for (let i = 0; i < springs.length; i++) springs[i].x = springs[i].curve.next(ms).value;
  };
  return drive(count, pace, make, step, (spring) => spring.x);
}
