// A page has about 16 WebGL contexts, and the browser takes one from a live canvas when it runs out. So a
// context that nothing can be using is given up, and brought back if its canvas is drawn on again.
import type { AnyCanvas } from '../../graphics/scratch.js';

// The shader does the antialiasing. The buffer is kept so that the canvas can be read back as a 2D one can.
const ATTRIBUTES = { antialias: false, preserveDrawingBuffer: true };

interface Lease {
  /** Whether the context was made here, and not by the program. */
  ours: boolean;
  users: number;
  /** Brings back a context that was given up. */
  restore?: () => void;
}

const leases = /* @__PURE__ */ new WeakMap<WebGL2RenderingContext, Lease>();

/** A canvas's WebGL2 context, if it can have one. */
export function contextOf(canvas: AnyCanvas): WebGL2RenderingContext | null {
  return canvas.getContext('webgl2', ATTRIBUTES) as WebGL2RenderingContext | null;
}

/** Counts one more user of a context, before it has touched it. Returns the call that ends that use. */
export function leaseContext(gl: WebGL2RenderingContext): () => void {
  const lease = leases.get(gl) ?? { ours: looksNew(gl), users: 0 };
  leases.set(gl, lease);
  lease.users++;
  lease.restore?.();
  lease.restore = undefined;
  return () => {
    lease.users--;
    // In a later task, since a framework may remount the canvas, or take it from the page, in this one.
    if (lease.ours) setTimeout(() => giveUpIfUnused(gl, lease));
  };
}

/** No call says whether a canvas has a context, but one from elsewhere has other attributes or is in use. */
function looksNew(gl: WebGL2RenderingContext): boolean {
  const attributes = gl.getContextAttributes();
  return !!attributes?.preserveDrawingBuffer && !attributes.antialias && !hasProgram(gl);
}

function hasProgram(gl: WebGL2RenderingContext): boolean {
  return !!gl.getParameter(gl.CURRENT_PROGRAM);
}

function giveUpIfUnused(gl: WebGL2RenderingContext, lease: Lease): void {
  const { canvas } = gl;
  // An OffscreenCanvas cannot say whether it is on show.
  const mayShow = !('isConnected' in canvas) || canvas.isConnected;
  if (lease.users || mayShow || gl.isContextLost() || hasProgram(gl)) return;
  const extension = gl.getExtension('WEBGL_lose_context');
  if (!extension) return;
  // A context can be restored only after its loss has been announced, and that event cancelled.
  const announced = new Promise((resolve) => {
    canvas.addEventListener('webglcontextlost', (event) => resolve(event.preventDefault()), { once: true });
  });
  lease.restore = () => announced.then(() => setTimeout(() => extension.restoreContext()));
  extension.loseContext();
}
