/**
 * The budget of each import, in bytes, minified and gzipped. One that misses it also has a `ceiling` just above its
 * size, which the specs hold it under. Lower a ceiling when the import shrinks, and remove it when the budget is met.
 */
export const SIZES = [
  { names: 'Spring', budget: 1300 },
  { names: 'TweenPool, quadOut', budget: 11_000 },
  { names: 'Timeline', budget: 2500 },
  { names: 'TimerPool', budget: 2600 },
  { names: 'WebGLGraphics', budget: 21_000 },
  { names: 'JuiceCore, hitRecipe', budget: 14_000, ceiling: 24_000 },
  { names: 'attach', budget: 28_000, ceiling: 48_600 },
  { names: 'Juice', budget: 46_000, ceiling: 58_900 },
];
