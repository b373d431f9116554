/**
 * A filter is a plain object, so its fields can be assigned, tweened and sprung. A field beyond its range counts as
 * the limit, since springs overshoot, and a filter with a NaN in it is left out. Places and lengths are in the
 * coordinates in force, so they zoom and turn with a camera.
 */
export interface Filter {
  /** How much of it shows, 0..1. At 0 it changes no pixel and costs nothing. */
  amount: number;
}
