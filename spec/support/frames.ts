// Ways to spend time, for the specs of things that have `update(dt)`.
import fc from 'fast-check';
import { bundle } from '../../scripts/bundle.mjs';

/** Runs `subject` for `seconds` in frames of 1/`hz`. */
export function play(subject, seconds, hz = 60) {
  for (let i = Math.round(seconds * hz); i > 0; i--) subject.update(1 / hz);
}

/** Uneven frame times that add up to `seconds`. */
export function unevenFrames(seconds) {
  return fc.array(fc.integer({ min: 1, max: 1000 }), { minLength: 1, maxLength: 120 }).map((shares) => {
    const total = shares.reduce((sum, share) => sum + share);
    return shares.map((share) => (share / total) * seconds);
  });
}

/** Loads a module anew. Other specs feed the shared one every kind of value, which changes how it is compiled. */
export async function freshCopy(path) {
  return import(`data:text/javascript,${encodeURIComponent(await bundle({ entryPoints: [path] }))}`);
}

/** Bytes allocated by one call of `frame`, once it is warm. The least of several rounds leaves out compiling. */
export function garbagePerFrame(frame) {
  const rounds = Array.from({ length: 30 }, () => {
    for (let i = 0; i < 20; i++) frame();
    globalThis.gc({ type: 'minor' });
    const before = process.memoryUsage().heapUsed;
    frame();
    frame();
    return (process.memoryUsage().heapUsed - before) / 2;
  });
  return Math.min(...rounds.filter((bytes) => bytes >= 0));
}
