import type { Spring } from '../../motion/spring.js';

/** Pulls a spring to `amount`, unless it is further out already. To add would let ten hits a second pump it up. */
export function pullTo(spring: Spring, amount: number): void {
  if (Math.abs(amount) < Math.abs(spring.x)) return;
  spring.x = amount;
  spring.v = 0;
}
