/** The ranges over which the library's Spring is held to every law. */
export const WIDE = {
  k: [1e-2, 1e8],
  dampingRatio: [1e-3, 1e4],
  dt: [1e-6, 10],
  // Its snap to rest, from 1e-6 away, is the largest error that it makes.
  tolerance: 2e-6,
};
