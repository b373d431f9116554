import type { Patches } from '../../../../page/patches.js';

type Method = (this: unknown, ...args: unknown[]) => unknown;

const UPLOADS = 'texImage2D texSubImage2D texImage3D texSubImage3D';

/** By class, the methods that read a canvas. A browser may lack some. `Notes` sees to a 2D context's own `drawImage`. */
const READS = {
  HTMLCanvasElement: 'toDataURL toBlob',
  CanvasRenderingContext2D: 'getImageData createPattern',
  OffscreenCanvasRenderingContext2D: 'drawImage createPattern',
  WebGLRenderingContext: UPLOADS,
  WebGL2RenderingContext: UPLOADS,
};

/** Calls `beforeRead` with whatever may be the canvas or the context that the page is about to read. */
export function guardReads(patches: Patches, beforeRead: (source: unknown) => void): void {
  const guard = (
    owner: object | undefined,
    name: string,
    sourceOf: (self: unknown, first: unknown, last: unknown) => unknown,
  ): void =>
    patches.replace<Method>(
      owner ?? {},
      name,
      (real) =>
        function (...args) {
          beforeRead(sourceOf(this, args[0], args[args.length - 1]));
          return real.apply(this, args);
        },
    );
  const prototypeOf = (kind: string): object | undefined => Reflect.get(globalThis, kind)?.prototype;
  for (const [kind, names] of Object.entries(READS)) {
    for (const name of names.split(' ')) {
      const readsItself = /^(to|get)/.test(name);
      const isUpload = name.startsWith('tex');
      guard(prototypeOf(kind), name, (self, first, last) => (readsItself ? self : isUpload ? last : first));
    }
  }
  guard(globalThis, 'createImageBitmap', (_, first) => first);
  guard(prototypeOf('GPUQueue'), 'copyExternalImageToTexture', (_, first) => Object(first).source);
  patches.replace<typeof VideoFrame>(
    globalThis,
    'VideoFrame',
    (real) =>
      new Proxy(real, {
        construct(target, args, newTarget) {
          beforeRead(args[0]);
          return Reflect.construct(target, args, newTarget);
        },
      }),
  );
}
