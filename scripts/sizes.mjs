/** The most that each import may cost, in bytes, minified and gzipped. To raise one takes a commit that says why. */
export const SIZES = [
  { names: 'Spring', ceiling: 1300 },
  { names: 'cssSpring', ceiling: 2600 },
  { names: 'springyAll', ceiling: 7500 },
  { names: 'TweenPool, quadOut', ceiling: 11_000 },
  { names: 'Glide', ceiling: 3000 },
  { names: 'Timeline', ceiling: 2500 },
  { names: 'TimerPool', ceiling: 2800 },
  { names: 'WebGLGraphics', ceiling: 21_500 },
  { names: 'JuiceCore, hitRecipe', ceiling: 36_000 },
  { names: 'Juice', ceiling: 46_500 },
  { names: 'attachHost', from: 'boing2d/core', ceiling: 47_500 },
  { names: 'attach', from: 'boing2d/dom', ceiling: 62_000 },
  { names: 'attach', from: 'boing2d/pixi', ceiling: 54_000 },
  { names: 'attach', from: 'boing2d/phaser', ceiling: 54_500 },
  { names: 'attach', from: 'boing2d/attach', ceiling: 78_000 },
];
