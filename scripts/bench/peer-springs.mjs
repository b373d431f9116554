// Other libraries' springs as `(x, k, d) => {x, pull, update}`, each stepped as its own frame loop steps it.
import { SpringValue } from '@react-spring/core';
import { spring as generator } from 'motion';
import { Spring as Wobble } from 'wobble';

/** Every rest threshold, in units and units a second. It equals the default `epsilon` of `Spring`. */
const REST = 1e-6;

// Rounded to the nanosecond: react-spring would count 7.000000000000001 ms as 8, and be blamed for it.
const milliseconds = (dt) => Math.round(dt * 1e9) / 1e6;

// wobble asks for a frame when it starts. None comes, so only `update` moves it.
globalThis.requestAnimationFrame ??= () => 0;

export function wobble(x, k, d) {
  const spring = new Wobble({
    fromValue: x,
    toValue: x,
    stiffness: k,
    damping: d,
    mass: 1,
    allowsOverdamping: true,
    restDisplacementThreshold: REST,
    restVelocityThreshold: REST / 1000,
  });
  return {
    get x() {
      return spring.currentValue;
    },
    pull(amount) {
      // Stopped first, or `updateConfig` would advance it to the real time.
      spring.stop().updateConfig({ fromValue: spring.currentValue + amount });
      // It starts at `Date.now()`, beside which fractions of a millisecond would be rounded.
      spring.start()._currentTime = 0;
    },
    // Without `true` it skips its test for rest.
    update: (dt) => spring._advanceSpringToTime(spring._currentTime + milliseconds(dt), true),
  };
}

export function motion(x, k, d) {
  const settings = { stiffness: k, damping: d, mass: 1, restDelta: REST, restSpeed: REST };
  let curve;
  let time = 0;
  return {
    x,
    pull(amount) {
      curve = generator({ ...settings, keyframes: [this.x + amount, x], velocity: curve?.velocity(time) });
      time = 0;
      this.x = curve.next(0).value;
    },
    update(dt) {
      if (!curve) return;
      time += milliseconds(dt);
      const { value, done } = curve.next(time);
      this.x = value;
      if (done) curve = undefined;
    },
  };
}

export function reactSpring(x, k, d) {
  const config = { tension: k, friction: d, mass: 1, precision: REST, restVelocity: REST / 1000 };
  const spring = new SpringValue(x, { config });
  return {
    get x() {
      return spring.get();
    },
    pull(amount) {
      spring.start({ from: spring.get() + amount, to: x, config: { ...config, velocity: spring.velocity } });
    },
    update(dt) {
      if (spring.idle) return;
      // It prints the whole spring at each NaN, and the laws provoke hundreds.
      const { warn } = console;
      console.warn = () => {};
      try {
        spring.advance(milliseconds(dt));
      } finally {
        console.warn = warn;
      }
    },
  };
}
