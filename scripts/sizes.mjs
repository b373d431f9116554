/** The most that each import may cost, in bytes, minified and gzipped. To raise one takes a commit that says why. */
export const SIZES = [
  { names: 'Spring', ceiling: 1300 },
  { names: 'cssSpring', ceiling: 2600 },
  { names: 'springyAll', ceiling: 8500 },
  { names: 'TweenPool, quadOut', ceiling: 11_500 },
  { names: 'Glide', ceiling: 3000 },
  { names: 'Timeline', ceiling: 2500 },
  { names: 'TimerPool', ceiling: 2800 },
  { names: 'WebGLGraphics', ceiling: 22_000 },
  { names: 'JuiceCore, hitRecipe', ceiling: 39_500 },
  { names: 'Juice', ceiling: 50_500 },
  { names: 'attachHost', from: 'boing2d/core', ceiling: 51_000 },
  { names: 'attach', from: 'boing2d/dom', ceiling: 67_000 },
  { names: 'attach', from: 'boing2d/pixi', ceiling: 58_000 },
  { names: 'attach', from: 'boing2d/phaser', ceiling: 58_500 },
  { names: 'attach', from: 'boing2d/attach', ceiling: 81_500 },
];
