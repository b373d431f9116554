// Notices code that is put off until later, which a check that does not wait would never see run.
// Whatever is replaced to notice it still does its work, and is put back by `stop`.
import { Patches } from '../page/patches.js';

/** @internal */
interface LaterWatch {
  /** Counts each `await` and `.then`. */
  waits: number;
  /** Which of `SCHEDULERS` were called. */
  readonly schedulers: Set<string>;
  stop(): void;
}

const SCHEDULERS = ['setTimeout', 'setInterval', 'setImmediate', 'requestAnimationFrame', 'queueMicrotask'];

interface NodeProcess {
  getBuiltinModule?(name: 'v8'): {
    promiseHooks?: { onInit(hear: (promise: unknown, waitsFor: unknown) => void): () => void };
  };
}

/** Node tells of every wait. Elsewhere the only sign is that `await` and `.then` read their promise's constructor. */
function onWait(hear: () => void): () => void {
  const hooks = (globalThis as { process?: NodeProcess }).process?.getBuiltinModule?.('v8').promiseHooks;
  if (hooks) return hooks.onInit((_, waitsFor) => waitsFor && hear());
  const patches = new Patches();
  patches.define(Promise.prototype, 'constructor', {
    get() {
      hear();
      return Promise;
    },
  });
  return () => patches.undo();
}

/** @internal Adds to `called` the name of each of the platform's schedulers that is called. Returns what stops it. */
export function watchSchedulers(called: Set<string>): () => void {
  const patches = new Patches();
  for (const name of SCHEDULERS) {
    patches.replace<() => unknown>(
      globalThis,
      name,
      (real) =>
        new Proxy(real, {
          apply(schedule, self, args) {
            called.add(name);
            return Reflect.apply(schedule, self, args);
          },
        }),
    );
  }
  return () => patches.undo();
}

/** @internal Watches until `stop`, which must come before the caller itself waits for anything. */
export function watchLater(): LaterWatch {
  const schedulers = new Set<string>();
  const stops = [watchSchedulers(schedulers), onWait(() => watch.waits++)];
  const watch: LaterWatch = {
    waits: 0,
    schedulers,
    stop() {
      for (const stop of stops) stop();
    },
  };
  return watch;
}
