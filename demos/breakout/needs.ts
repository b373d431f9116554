import type { Comfort } from 'boing2d';
import type { Settings } from './settings.js';

type Need = (on: Settings, comfort: Comfort) => boolean;

const face: Need = (on) => on.face;
const travel: Need = (on) => on.drop || on.turn || on.grow;
const entrance: Need = (on, comfort) => on.fadeIn || travel(on, comfort);
const movingView: Need = (_on, comfort) => comfort.shake > 0;

/** What must hold for a setting to make any difference. The rest always do. */
const NEEDS: { [Key in keyof Settings]?: Need } = {
  duration: entrance,
  delay: entrance,
  easing: travel,
  eyeSize: face,
  eyeSpacing: face,
  follow: face,
  blink: face,
  mouth: face,
  ballTurn: (on) => on.look !== 'round' || on.ballStretch || on.wobble,
  wobble: (_on, comfort) => comfort.motion > 0.5,
  cumulative: (on) => on.jelly,
  shake: movingView,
  tumble: movingView,
  zoom: movingView,
  power: (on, comfort) => on.shake && movingView(on, comfort),
  shakeDuration: (on, comfort) => (on.shake || on.tumble || on.zoom) && movingView(on, comfort),
  glitch: (_on, comfort) => comfort.flash > 0,
};

export function hasEffect(key: keyof Settings, on: Settings, comfort: Comfort): boolean {
  return NEEDS[key]?.(on, comfort) ?? true;
}
