// Runs in a game's window before its scripts, so it may use nothing of this module.

/** Collects errors and warnings, and seeds `Math.random`. */
export function watch() {
  let seed = 1;
  Object.assign(globalThis, { errors: [], warnings: [], rolls: 0 });
  addEventListener('error', (event) => {
    errors.push(event.error);
    event.preventDefault();
  });
  console.warn = (message) => warnings.push(message);
  Math.random = () => {
    globalThis.rolls++;
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
}

/** Stands in for the browser's frames, timers and clocks. `tick()` is 16 ms of timers, and then a frame. */
export function virtualTime() {
  const EPOCH = 1e12;
  const [frames, timers] = [new Map(), new Map()];
  const serials = { frame: 0, timer: 0 };
  let now = 0;

  const starter =
    (repeats) =>
    (handler, delay, ...args) => {
      const wait = Math.max(delay | 0, repeats ? 1 : 0);
      timers.set(++serials.timer, { run: () => handler.apply(window, args), wait, due: now + wait, repeats });
      return serials.timer;
    };
  Object.assign(globalThis, {
    realFrame: requestAnimationFrame.bind(window),
    realNow: () => now,
    pending: () => frames.size + timers.size,
    setTimeout: starter(false),
    setInterval: starter(true),
    clearTimeout: (id) => void timers.delete(Number(id)),
    clearInterval: (id) => void timers.delete(Number(id)),
    cancelAnimationFrame: (id) => void frames.delete(Number(id)),
    requestAnimationFrame(callback) {
      frames.set(++serials.frame, callback);
      return serials.frame;
    },
  });
  if (globalThis.webkitRequestAnimationFrame) {
    globalThis.webkitRequestAnimationFrame = requestAnimationFrame;
    globalThis.webkitCancelAnimationFrame = cancelAnimationFrame;
  }
  Performance.prototype.now = () => now;
  Date.now = () => Math.floor(EPOCH + now);

  /** As a browser calls back: an error is reported, and the microtasks follow. */
  globalThis.task = async (run) => {
    try {
      run();
    } catch (error) {
      errors.push(error);
    }
    for (let i = 0; i < 4; i++) await undefined;
  };

  /** Time with no frames, as in a hidden tab. */
  globalThis.wait = (ms) => waitUntil(now + ms);
  async function waitUntil(end) {
    for (;;) {
      const [id, timer] = [...timers].sort(([, a], [, b]) => a.due - b.due)[0] ?? [];
      if (!(timer?.due <= end)) break;
      now = Math.max(now, timer.due);
      timer.due += timer.wait;
      if (!timer.repeats) timers.delete(id);
      await task(timer.run);
    }
    now = Math.max(now, end);
  }

  /** Time in which nothing else can run. */
  globalThis.think = (ms) => {
    now += ms;
  };

  globalThis.tickTo = async (time) => {
    await waitUntil(time);
    const timestamp = now;
    for (const [id, callback] of [...frames]) if (frames.delete(id)) await task(() => callback(timestamp));
  };

  globalThis.tick = async (count = 1, ms = 16) => {
    for (let i = 0; i < count; i++) await tickTo(now + ms);
  };
}
