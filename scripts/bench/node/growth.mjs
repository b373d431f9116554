// Workloads that are compared with themselves at another size.
import assert from 'node:assert/strict';

export function waitingTimers(count, { TimerPool }) {
  const timers = new TimerPool();
  for (let i = 0; i < count; i++) timers.after(1e8 + i, assert.fail);
  return {
    frame() {
      for (let i = 0; i < 1000; i++) timers.update(1 / 60);
    },
    verify: () => assert.equal(timers.size, count),
  };
}

export function timers(count, { TimerPool }) {
  const pool = new TimerPool();
  let fired = 0;
  const fire = () => fired++;
  return {
    frame() {
      fired = 0;
      const handles = Array.from({ length: count }, (_, i) => pool.after(((i * 7919) % count) / count, fire));
      for (let i = 0; i < count; i += 2) handles[i].cancel();
      pool.update(1);
    },
    verify: () => assert.deepEqual([fired, pool.size], [count / 2, 0]),
  };
}

export function startAndCancel(count, { TweenPool }) {
  const tweens = new TweenPool();
  const targets = Array.from({ length: count }, () => ({ x: 0.5, y: 0.5 }));
  return {
    frame() {
      for (const target of targets) tweens.moveFrom(target, { x: 9, y: 9 }, 1);
      tweens.update(1 / 60);
      for (const target of targets) tweens.cancel(target);
    },
    verify: () => assert.ok(!tweens.size && targets.every(({ x }) => x === 0.5)),
  };
}

export function layers(count, { TweenPool }) {
  const tweens = new TweenPool();
  const target = { x: 0.5 };
  let midway = 0;
  return {
    frame() {
      for (let i = 0; i < count; i++) tweens.moveFrom(target, { x: 2 }, 1);
      tweens.update(0.5);
      midway = target.x;
      tweens.update(0.5);
    },
    verify: () => assert.deepEqual([midway, target.x], [count + 0.5, 0.5]),
  };
}

export function sheet(count, { parseAtlas }) {
  const entry = (_, i) => [`walk_${i}.png`, { frame: { x: 8 * (i % 256), y: 8 * (i >> 8), w: 8, h: 8 } }];
  const frames = Object.fromEntries(Array.from({ length: count }, entry));
  const text = JSON.stringify({ frames, meta: { image: 'sheet.png' } });
  let parsed;
  return {
    frame() {
      parsed = parseAtlas(text);
    },
    verify: () => assert.equal(parsed.frames.length, count),
  };
}

/** Half of the pieces give way to later ones. */
export function shatter(count, { Shatter, placeholder }) {
  const shards = new Shatter({ capacity: 6 * count, seed: 1 });
  const sprite = { image: placeholder(32, 32), x: 0.5, y: 0.5 };
  return {
    frame() {
      shards.clear();
      for (let i = 0; i < count; i++) shards.add(sprite);
    },
    verify: () => assert.equal(shards.size, 6 * count),
  };
}

/** Moves and calls, one after another, played through and then backwards. The camera moves all the while. */
export function cutscene(count, { Timeline }) {
  const camera = { x: 0 };
  const timeline = new Timeline();
  const things = Array.from({ length: count }, () => ({ x: 0.5 }));
  let calls = 0;
  for (const thing of things) timeline.to(thing, { x: 9.5 }, 0.05).call(() => calls++);
  timeline.to(camera, { x: 99 }, timeline.duration, { at: 0 });
  return {
    frame() {
      calls = 0;
      for (timeline.speed of [1, -1]) while (!timeline.done) timeline.update(1 / 60);
    },
    verify: () => assert.deepEqual([calls, things.at(-1).x, camera.x], [count, 0.5, 0]),
  };
}

/** A timeline that is given an item, for a new thing, before each of its frames. */
export function growingTimeline(count, { Timeline }) {
  let things;
  return {
    prepare() {
      things = Array.from({ length: count }, () => ({ x: 0.5 }));
    },
    frame() {
      const timeline = new Timeline();
      for (const thing of things) timeline.to(thing, { x: 9.5 }, 0.25, { at: timeline.time }).update(1 / 60);
    },
    verify() {
      assert.ok(things.slice(0, -15).every(({ x }) => x === 9.5));
      assert.ok(Math.abs(things.at(-1).x - 1.1) < 1e-6);
    },
  };
}
