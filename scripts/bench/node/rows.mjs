// The workloads that need no browser.
import { fork } from 'node:child_process';
import { join } from 'node:path';
import { root } from '../../bundle.mjs';

/** `workload` is a file of this folder, one of its exports, and perhaps a variant: `tweens.gsap.mixed`. */
function contender(name, workload, count, showsGarbage = false) {
  const [file, exported, variant = ''] = workload.split('.');
  async function open(folder = root) {
    const args = [file, exported, count, variant, folder];
    const child = fork(join(import.meta.dirname, 'worker.mjs'), args, { execArgv: ['--expose-gc'] });
    const ask = (job) =>
      new Promise((resolve, reject) => {
        const fail = (why) => reject(new Error(`${workload} failed: ${why}`));
        const exit = (code, signal) => fail(`its process ended with ${signal ?? code}`);
        child.once('exit', exit).once('message', ({ value, error }) => {
          child.off('exit', exit);
          if (error === undefined) return resolve(value);
          child.kill();
          fail(error);
        });
        if (job) child.send(job);
      });
    await ask();
    async function verify() {
      const bytes = showsGarbage && (await ask('garbage'));
      await ask('verify');
      return showsGarbage ? `${(bytes / 1000).toFixed(1)} KB of garbage` : undefined;
    }
    return { round: () => ask('round'), verify, close: () => child.kill() };
  }
  return { name, open };
}

const tweens = (title, target, variant, count = 10_000) => ({
  title,
  target,
  ours: contender('boing2d', `tweens.boing.${variant}`, count, count > 1000),
  peers: [
    contender('GSAP', `tweens.gsap.${variant}`, count),
    contender('tween.js', `tweens.tweenjs.${variant}`, count),
  ],
  listed: [contender('anime.js', `tweens.anime.${variant}`, count)],
});

const springs = (pace, target) => ({
  title: `10,000 springs, ${pace} dt`,
  target,
  ours: contender('boing2d', `springs.boing.${pace}`, 10_000, true),
  peers: [contender('wobble', `springs.wobble.${pace}`, 10_000)],
  listed: [contender('Motion', `springs.motion.${pace}`, 10_000)],
});

const timeline = (things, variant) => ({
  title: `A timeline of 1,000 items on ${things}, played and sought`,
  target: 2,
  ours: contender('boing2d', `timelines.boing.${variant}`, 1000),
  peers: [contender('GSAP', `timelines.gsap.${variant}`, 1000)],
});

const growth = (what, workload, count) => ({
  title: `Ten times as many: ${what}`,
  grows: true,
  ours: contender(`${count.toLocaleString('en')} in`, workload, count),
  tenfold: contender(`${(10 * count).toLocaleString('en')} in`, workload, 10 * count),
});

export const rows = [
  tweens('10,000 x/y tweens', 5, 'plain'),
  tweens('10,000 `moveFrom` layers', 3, 'layers'),
  tweens('10,000 tweens of 8 shapes, keys and easings', 2, 'mixed'),
  tweens('1,000 quarter-second tweens started a frame', undefined, 'churn', 1000),
  tweens('1,000 such tweens a frame, each on a new object', undefined, 'fresh', 1000),
  tweens('10,000 x/y tweens after every verb and many shapes', undefined, 'warmed'),
  tweens('10,000 delayed, repeating yoyo tweens', undefined, 'yoyo'),
  {
    title: 'Cancel 20 by target among 50,000 tweens',
    target: 100,
    ours: contender('boing2d', 'tweens.boing.cancel', 50_000),
    peers: [contender('GSAP', 'tweens.gsap.cancel', 50_000)],
  },
  timeline('250 things', 'shared'),
  timeline('1,000 things', 'apart'),
  springs('steady', 6),
  springs('jittered', 4),
  {
    title: '10,000 keys of `Glide`, x and y, goals moving',
    target: 3,
    ours: contender('boing2d', 'glides.boing', 10_000, true),
    peers: [contender('GSAP', 'glides.gsap', 10_000), contender('Motion', 'glides.motion', 10_000)],
  },
  {
    title: 'A timeline that gains 8,000 items as it plays, against 1,000',
    grows: true,
    target: 12,
    ours: contender('1,000 in', 'growth.growingTimeline', 1000),
    tenfold: contender('8,000 in', 'growth.growingTimeline', 8000),
  },
  {
    title: '1,000 updates with 100,000 waiting timers, against 100',
    grows: true,
    target: 2,
    ours: contender('100 in', 'growth.waitingTimers', 100),
    tenfold: contender('100,000 in', 'growth.waitingTimers', 100_000, true),
  },
  growth('x/y tweens', 'tweens.boing.plain', 10_000),
  growth('items of a timeline', 'timelines.boing', 1000),
  growth('steps of a timeline, played through and back', 'growth.cutscene', 300),
  growth('springs', 'springs.boing.jittered', 10_000),
  growth('tweens started and cancelled', 'growth.startAndCancel', 1000),
  growth('layers on one property', 'growth.layers', 1000),
  growth('timers started, fired and cancelled', 'growth.timers', 1000),
  growth('frames of a sheet parsed', 'growth.sheet', 1000),
  growth('sprites shattered', 'growth.shatter', 1000),
];
