/** The budget of each import, in bytes, minified and gzipped. */
export const SIZES = [
  { names: 'Spring', budget: 1300 },
  { names: 'TweenPool, quadOut', budget: 11_000 },
  { names: 'TimerPool', budget: 2600 },
  { names: 'WebGLGraphics', budget: 21_000 },
  { names: 'Juice', budget: 46_000 },
];
