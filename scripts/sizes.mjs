/**
 * The budget of each import, in bytes. One that misses it also has a `ceiling` just above its size, which the
 * specs hold it under. Lower a ceiling when the import shrinks, and remove it when the budget is met.
 */
export const SIZES = [
  { names: 'Spring', budget: 1000 },
  { names: 'TweenPool, quadOut', budget: 6500, ceiling: 9900 },
  { names: 'TimerPool', budget: 1800 },
  { names: 'WebGLGraphics', budget: 14_000, ceiling: 18_300 },
  { names: 'Juice', budget: 16_000, ceiling: 33_000 },
];
