// A page whose animation frames are run by hand.
import { attach } from 'boing2d/dom';
import { driver, nextFrame } from '../support/driver.js';
import { inkBox, pixelsOf } from '../support/pixels.js';

// biome-ignore format: a list
export const RECIPES = ['hit', 'crit', 'kill', 'hurt', 'explode', 'shoot', 'bounce', 'jump', 'land', 'dash', 'pickup', 'levelUp', 'appear', 'vanish', 'select', 'score', 'clear', 'wrong', 'heal', 'win'];

/** Leaves a plain picture where the element is, for a long time. */
export const STILL = { steps: [{ do: 'ghost', plain: true, life: 10, swell: 0 }] };

export const $ = (selector) => document.querySelector(selector);
export const overlay = () => $('boing-overlay')?.shadowRoot.firstChild;

/** The box of all that is on the overlay, in CSS pixels. */
export function painted() {
  const canvas = overlay();
  return canvas && inkBox(pixelsOf(canvas), ([, , , alpha]) => alpha > 127);
}

export function useRig() {
  const rig = {
    waiting: new Map(),
    juices: [],
    attach(root, options) {
      rig.juices.push(attach(root, { seed: 1, ...options }));
      return rig.juices.at(-1);
    },
    async frames(count, ms = 1000 / 60) {
      for (let i = 0; i < count; i++) {
        await null;
        const due = [...rig.waiting.values()];
        rig.waiting.clear();
        now += ms;
        for (const run of due) run(now);
      }
      await null;
    },
    /** Has the browser's own frames run again, as the driver needs. */
    async really(work) {
      Object.assign(globalThis, real);
      try {
        return await work();
      } finally {
        Object.assign(globalThis, byHand);
      }
    },
    /** The window's pixels. WebKit's screenshot does not wait for new content to be painted, so this does. */
    screen: () =>
      rig.really(async () => {
        for (let i = 0; i < 3; i++) await nextFrame();
        return pixelsOf(await driver.screenshot());
      }),
  };
  let [now, id, real] = [0, 0, {}];
  const byHand = {
    requestAnimationFrame: (run) => rig.waiting.set(++id, run) && id,
    cancelAnimationFrame: (each) => rig.waiting.delete(each),
  };
  beforeEach(() => {
    real = { requestAnimationFrame, cancelAnimationFrame };
    Object.assign(globalThis, byHand);
  });
  afterEach(async () => {
    for (const juice of rig.juices.splice(0)) juice.dispose();
    Object.assign(globalThis, real);
    if (document.fullscreenElement) await document.exitFullscreen();
    document.body.innerHTML = '';
    scrollTo(0, 0);
  });
  return rig;
}
