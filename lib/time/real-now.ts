/** `attach` slows `performance.now` for hit-stops, and leaves the true one on it under this name. */
export interface PageNow {
  (): number;
  real?: () => number;
}

/** True milliseconds. The library's own timing must not lag with a page's clocks, or end a hit-stop by reading them. */
export function realNow(): number {
  return (performance.now as PageNow).real?.() ?? performance.now();
}
