import { execFileSync } from 'node:child_process';
import { setImmediate as nextTask } from 'node:timers/promises';
import { expect } from 'chai';
import { TweenPool } from '../../../lib/motion/tween.js';
import { bundleText } from '../../../scripts/bundle.mjs';

/** Bytes that a steady frame allocates. In a process of its own, as other specs would have trained the JIT. */
async function garbageOf(start) {
  const input = await bundleText(`
    import { TweenPool } from './lib/motion/tween.ts';
    import { quadOut as ease } from './lib/motion/easing.ts';
    const tweens = new TweenPool();
    for (let i = 0; i < 10000; i++) { const o = { x: i + 0.5, y: 0.5 }, values = { x: 9.5, y: 9.5 }; ${start} }
    let least = Infinity;
    for (let round = 0; round < 20; round++) {
      // A full collection goes on sweeping afterwards, which the heap counts as growth.
      gc({ type: 'minor' });
      const before = process.memoryUsage().heapUsed;
      for (let i = 0; i < 20; i++) tweens.update(1 / 60);
      const grown = process.memoryUsage().heapUsed - before;
      if (grown > 0) least = Math.min(least, grown / 20);
    }
    console.log(least);`);
  const flags = [
    '--expose-gc',
    '--min-semi-space-size=64',
    '--max-semi-space-size=64',
    '--input-type=module',
  ];
  return Number(execFileSync(process.execPath, flags, { input }));
}

describe('TweenPool storage', () => {
  for (const [name, start] of Object.entries({
    drivers: 'tweens.to(o, values, 99, { ease });',
    layers: 'tweens.moveFrom(o, values, 99, { ease });',
    'repeating layers on drivers':
      'tweens.to(o, values, 99, { ease }); tweens.moveBy(o, values, 1, { ease, yoyo: true, repeat: 99 });',
  })) {
    it(`makes under 2 KB of garbage in a frame of 10,000 ${name}`, async () => {
      expect(await garbageOf(start)).to.be.below(2048);
    });
  }

  it('keeps no target alive through an ended tween', async () => {
    const tweens = new TweenPool();
    const refs = [];
    const handles = [undefined, 1].flatMap((repeat) =>
      ['cancel', 'finish'].map((end) => {
        const target = { x: 0 };
        const tween = tweens.to(target, { x: 1 }, 1, {
          repeat,
          name: 'a',
          onComplete: () => target,
          ease: (t) => t + target.x * 0,
        });
        refs.push(new WeakRef(target));
        tween[end]();
        return tween;
      }),
    );
    await nextTask();
    gc();
    expect(refs.filter((ref) => ref.deref())).to.eql([]);
    expect([tweens.size, handles.length]).to.eql([0, 4]);
  });

  it('is not kept alive by the target of its layers, once it is dropped with them running', async () => {
    const target = { x: 0 };
    const refs = ['first', 'second'].map(
      (name) => new WeakRef(new TweenPool().moveFrom(target, { x: 8 }, 1, { name })),
    );
    await nextTask();
    gc();
    expect(refs.filter((ref) => ref.deref())).to.eql([]);
    expect(target.x).to.equal(16);
  });

  it('frees the storage of a burst with trim, and what still runs runs on', () => {
    const tweens = new TweenPool();
    const [lone, busy] = [{ x: 0 }, { x: 0 }];
    for (const target of [lone, busy, busy]) tweens.moveBy(target, { x: 8 }, 4);
    const used = () => gc() ?? process.memoryUsage().heapUsed;
    const before = used();
    for (let i = 0; i < 50_000; i++) tweens.to({ x: 0 }, { x: 1 }, 1, { repeat: i % 2 });
    tweens.update(2);
    const kept = used() - before;
    tweens.trim();
    expect(used() - before).to.be.below(kept / 5);
    tweens.update(1);
    expect([lone.x, busy.x]).to.eql([6, 12]);
  });

  it('calls the ease a few times for each of many layers, and a chain of any length unwinds', () => {
    const tweens = new TweenPool();
    const o = { x: 1 };
    let calls = 0;
    const ease = (t) => calls++ * 0 + t;
    let after = tweens.to(o, {}, 9);
    const first = after;
    for (let i = 0; i < 50_000; i++) {
      tweens[i % 2 ? 'scaleFrom' : 'moveFrom'](o, { x: i % 3 }, 1 + i / 1e5, {
        ease,
        name: `n${i}`,
        replace: true,
      });
      after = tweens.to(o, {}, 1, { after });
    }
    tweens.update(0.5);
    tweens.update(2);
    first.cancel();
    expect([o.x, tweens.size]).to.eql([1, 0]);
    expect(calls).to.be.at.most(3 * 50_000);
  });
});
