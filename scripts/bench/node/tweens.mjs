// Each library is a small engine, `{start, advance, cancel}`, which every variant drives alike.
import assert from 'node:assert/strict';

const DT = 1 / 60;
/** Seconds. Longer than any run, so that nothing ends. */
const LONG = 20_000;
const KEYS = ['x', 'y', 'sx', 'sy', 'r', 'alpha', 'width', 'volume'];
/** The same curve by boing2d's, GSAP's, tween.js's and anime.js's names. */
const EASINGS = [
  ['quadOut', 'power1.out', 'Quadratic.Out', 'outQuad'],
  ['linear', 'none', 'Linear.None', 'linear'],
  ['cubicIn', 'power2.in', 'Cubic.In', 'inCubic'],
  ['cubicInOut', 'power2.inOut', 'Cubic.InOut', 'inOutCubic'],
  ['quartOut', 'power3.out', 'Quartic.Out', 'outQuart'],
  ['sineInOut', 'sine.inOut', 'Sinusoidal.InOut', 'inOutSine'],
  ['circOut', 'circ.out', 'Circular.Out', 'outCirc'],
  ['backOut', 'back.out', 'Back.Out', 'outBack'],
];

/** An object with all eight keys, in one of eight layouts. */
const shaped = (shape) =>
  Object.fromEntries([[`tag${shape}`, shape], ...KEYS.map((_, i) => [KEYS[(i + shape) % 8], 0.5])]);
const near = (value, expected) => assert.ok(Math.abs(value - expected) < 0.05, `${value} is not ${expected}`);

function steady(engine, count, lib, variant) {
  const isMixed = variant === 'mixed';
  const [duration, delay] = variant === 'yoyo' ? [2, 0.01] : [LONG, 0];
  // The libraries differ on whether a yoyo reverses its ease, so that variant takes a symmetric one.
  const usual = variant === 'yoyo' ? 3 : 0;
  if (variant === 'warmed') warmUp(engine);
  const jobs = Array.from({ length: count }, (_, i) => {
    const keys = isMixed ? [KEYS[(i >> 3) % 8], KEYS[((i >> 3) + 3) % 8]] : ['x', 'y'];
    const job = {
      target: isMixed ? shaped(i % 8) : { x: 0.5, y: 0.5 },
      keys,
      easing: isMixed ? (i >> 6) % 8 : usual,
    };
    return { ...job, end: 1000 + (i % 100) };
  });
  for (const { target, keys, easing, end } of jobs) {
    engine.start(target, { [keys[0]]: end, [keys[1]]: -end }, duration, easing, delay);
  }
  let frames = 0;
  return {
    frame() {
      frames++;
      engine.advance();
    },
    verify() {
      const laps = (frames * DT - delay) / duration;
      const t = 1 - Math.abs((laps % 2) - 1);
      for (const { target, keys, easing, end } of jobs) {
        const eased = lib[EASINGS[easing][0]](t);
        for (const [key, to] of [
          [keys[0], end],
          [keys[1], -end],
        ]) {
          near(target[key], engine.isLayer ? 0.5 + to * (1 - eased) : 0.5 + (to - 0.5) * eased);
        }
      }
    },
  };
}

/** Trains the compiler on what a real game would have shown it. */
function warmUp(engine) {
  for (let frame = 0; frame < 300; frame++) {
    for (let i = 0; i < 40 && frame < 200; i++) {
      const target = shaped(i % 8);
      engine.start(target, { [KEYS[i % 7]]: i + 0.5, y: 3 }, 0.3, i % 8, 0);
      engine.everyVerb?.(target, i);
    }
    engine.advance();
  }
}

/** The `fresh` variant makes a new target for each tween. */
function churn(engine, count, variant) {
  const targets = Array.from({ length: 20 * count }, () => ({ x: 0.5, y: 0.5 }));
  const ends = [];
  let frames = 0;
  return {
    frame() {
      const group = frames++ % 20;
      const end = 100.5 + (frames % 7);
      for (let i = group * count; i < (group + 1) * count; i++) {
        if (variant === 'fresh') targets[i] = { x: 0.5, y: 0.5 };
        engine.start(targets[i], { x: end, y: -end }, 0.25, 0, 0);
      }
      ends[group] = end;
      engine.advance();
    },
    verify() {
      for (let i = 0; i < 20; i++) engine.advance();
      for (const [i, { x, y }] of targets.entries()) near(x - y, 2 * ends[Math.floor(i / count)]);
    },
  };
}

function cancel(engine, count) {
  const targets = Array.from({ length: count }, () => ({ x: 0.5, y: 0.5 }));
  const start = (target) => engine.start(target, { x: 1e6, y: 1e6 }, LONG, 0, 0);
  let chosen = targets;
  let next = 0;
  return {
    prepare() {
      for (const target of chosen) start(target);
      if (chosen === targets) engine.advance();
      chosen = Array.from({ length: 20 }, () => targets[(7919 * next++) % count]);
    },
    frame() {
      for (const target of chosen) engine.cancel(target);
    },
    verify() {
      const before = targets.map(({ x }) => x);
      engine.advance();
      assert.deepEqual(new Set(targets.filter(({ x }, i) => x === before[i])), new Set(chosen));
    },
  };
}

const drive = (engine, count, lib, variant) =>
  ({ churn, fresh: churn, cancel })[variant]?.(engine, count, variant) ?? steady(engine, count, lib, variant);

export function boing(count, lib, variant) {
  const pool = new lib.TweenPool();
  const eases = EASINGS.map(([name]) => lib[name]);
  const isLayer = variant === 'layers';
  const engine = {
    isLayer,
    start(target, values, duration, easing, delay) {
      const ease = eases[easing];
      if (isLayer) pool.moveFrom(target, values, duration, { ease });
      else
        pool.to(target, values, duration, delay ? { ease, delay, yoyo: true, repeat: Infinity } : { ease });
    },
    everyVerb(target, i) {
      const options = { ease: eases[i % 8], delay: (i % 3) / 10, yoyo: i % 5 === 0, onComplete() {} };
      const uses = [
        () => {},
        () => pool.moveFrom(target, { x: 5, y: 2.5 }, 0.3, options),
        () => pool.scaleBy(target, 1.5, 0.2, { after: pool.rotateFrom(target, 1, 0.2, options) }),
        () => pool.fade(target, 0, 1, 0.2, { after: pool.tint(target, 0xff0000, 0xff, 0.2) }),
        () =>
          pool.pull(
            target,
            { sx: 0.3 },
            { k: 900, d: 60, after: pool.springTo(target, { y: 9 }, { k: 900, d: 60 }) },
          ),
        () => pool.keyframes(target, [{ values: { sy: 2 }, duration: 0.1 }], { mode: 'scale' }),
        () => pool.moveBy(shaped(i % 8), { x: 1, y: 1 }, 0.2),
      ];
      uses[i % uses.length]();
    },
    advance: () => pool.update(DT),
    cancel: (target) => pool.cancel(target),
  };
  return drive(engine, count, lib, variant);
}

export async function gsap(count, lib, variant) {
  const { gsap } = await import('gsap');
  gsap.ticker.remove(gsap.updateRoot);
  gsap.updateRoot(0);
  const eases = EASINGS.map((names) => gsap.parseEase(names[1]));
  let frames = 0;
  const engine = {
    start(target, values, duration, easing, delay) {
      values.duration = duration;
      values.ease = eases[easing];
      values.lazy = false;
      gsap.to(target, delay ? { ...values, delay, yoyo: true, repeat: -1 } : values);
    },
    advance: () => gsap.updateRoot(++frames * DT),
    cancel: (target) => gsap.killTweensOf(target),
  };
  return drive(engine, count, lib, variant);
}

export async function tweenjs(count, lib, variant) {
  const { Easing, Tween } = await import('@tweenjs/tween.js');
  const eases = EASINGS.map((names) => names[2].split('.').reduce((from, name) => from[name], Easing));
  // A plain array is faster than its Group.
  const live = [];
  let frames = 0;
  const engine = {
    start(target, values, duration, easing, delay) {
      const tween = new Tween(target).to(values, 1000 * duration).easing(eases[easing]);
      if (delay)
        tween
          .delay(1000 * delay)
          .repeatDelay(0)
          .repeat(Infinity)
          .yoyo(true);
      live.push(tween.start(1000 * frames * DT));
    },
    advance() {
      const now = 1000 * ++frames * DT;
      let kept = 0;
      for (let i = 0; i < live.length; i++) if (live[i].update(now)) live[kept++] = live[i];
      live.length = kept;
    },
  };
  return drive(engine, count, lib, variant);
}

export async function anime(count, lib, variant) {
  const { animate } = await import('animejs');
  const live = [];
  let frames = 0;
  const engine = {
    start(target, values, duration, easing, delay) {
      const how = {
        duration: 1000 * duration,
        ease: EASINGS[easing][3],
        autoplay: false,
        composition: 'none',
      };
      const loops = delay ? { loop: true, alternate: true } : {};
      const born = 1000 * (frames * DT + delay);
      live.push({
        born,
        end: delay ? Infinity : born + 1000 * duration,
        animation: animate(target, { ...values, ...how, ...loops }),
      });
    },
    advance() {
      const now = 1000 * ++frames * DT;
      let kept = 0;
      for (const entry of live) {
        entry.animation.seek(now - entry.born);
        if (now < entry.end) live[kept++] = entry;
      }
      live.length = kept;
    },
  };
  return drive(engine, count, lib, variant);
}
