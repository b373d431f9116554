import { Patches } from '../../page/patches.js';

const DRAWS = [
  'clear',
  'clearBufferfv',
  'blitFramebuffer',
  'drawArrays',
  'drawElements',
  'drawArraysInstanced',
  'drawElementsInstanced',
  'drawRangeElements',
];

/**
 * Tells `hear` of each WebGL context that is drawn on. In a frame with no drawing, such a canvas goes on showing its last
 * picture but reads as blank, and its pixels alone cannot tell that from a blank frame of a strobe.
 */
export function hearWebGLDraws(hear: (gl: WebGLRenderingContext) => void): () => void {
  const patches = new Patches();
  for (const kind of [globalThis.WebGLRenderingContext, globalThis.WebGL2RenderingContext].filter(Boolean)) {
    for (const name of DRAWS) {
      patches.replace<(this: WebGLRenderingContext, ...args: unknown[]) => unknown>(
        kind.prototype,
        name,
        (real) =>
          function (...args) {
            hear(this);
            return real.apply(this, args);
          },
      );
    }
  }
  return () => patches.undo();
}
