import type { Comfort } from '../effects/comfort.js';
import type { ParticleOptions } from '../effects/particle-options.js';
import type { Particles } from '../effects/particles.js';
import type { Graphics } from '../graphics/graphics.js';
import { finite, reject } from '../math/check.js';
import { type Color, packColor, WHITE } from '../math/color.js';
import { checkOptions } from '../math/warn.js';

/** Options for `Juice.hit`. For the last three, `false` leaves that part out. */
export interface HitOptions {
  /** Scales the whole recipe: 0.5 is a tap and 3 an explosion. Default 1, at most 10. */
  strength?: number;
  /** Of the sparks, the ring and the flash as it cools. The default is the colours of fire. */
  color?: Color;
  /** Trauma, 0..1. */
  shake?: number | boolean;
  /** Seconds. */
  hitStop?: number | boolean;
  /** How many. */
  sparks?: number | boolean;
}

/** A hit with every amount worked out. */
export interface Hit {
  strength: number;
  /** 0xRRGGBB. */
  color: number;
  colors: Color[];
  shake: number;
  hitStop: number;
  sparks: number;
}

/** Saturated, so that they show on a white page as well as on black. */
const FIRE = [0xffc21a, 0xff9210, 0xff9210, 0xff5a2b, 0xff2e63];
const RING_SECONDS = 0.28;
const MOST_RINGS = 32;

/** Checks the last argument of `Juice.hit` and fills in its defaults. */
export function readHit(given: number | HitOptions, intensity: number): Hit {
  const options = typeof given === 'number' ? { strength: given } : given;
  if (typeof options !== 'object' || !options) reject('Juice.hit: strength', given, 'a number or options');
  checkOptions('Juice.hit', options, ['strength', 'color', 'shake', 'hitStop', 'sparks']);
  const strength = Math.min(finite('Juice.hit: strength', options.strength ?? 1, 0), 10);
  const amount = (name: 'shake' | 'hitStop' | 'sparks', usual: number, max?: number): number => {
    const value = options[name] ?? true;
    return typeof value === 'boolean' ? +value * usual : finite(`Juice.hit: ${name}`, value, 0, max);
  };
  const color = packColor('Juice.hit: color', options.color ?? 0xffb01a) & WHITE;
  return {
    strength,
    color,
    colors: options.color === undefined ? FIRE : [color],
    shake: amount('shake', Math.min(0.45 * Math.sqrt(strength), 1), 1),
    hitStop: amount('hitStop', Math.min(0.05 * strength, 0.15 / intensity)) * intensity,
    sparks: Math.round(amount('sparks', 22 * strength) * intensity),
  };
}

/** What a hit leaves in the air: streaks, embers and a shock ring. */
export class Impacts {
  readonly #rings: { x: number; y: number; radius: number; color: number; age: number }[] = [];
  readonly #particles: Particles;
  readonly #comfort: Comfort;

  constructor(particles: Particles, comfort: Comfort) {
    this.#particles = particles;
    this.#comfort = comfort;
  }

  get size(): number {
    return this.#rings.length;
  }

  /** `unit` sizes it to the view. */
  add(x: number, y: number, { strength, color, colors, sparks }: Hit, unit: number): void {
    if (!sparks) return;
    const scale = unit * strength ** 0.4;
    const both: ParticleOptions = { color: colors, scale, radius: 4, endSize: 0, endAlpha: 1 };
    const embers = Math.floor(sparks / 3);
    this.#particles.burst(x, y, {
      ...both,
      count: embers,
      shape: 'circle',
      speed: [260, 620],
      life: [0.4, 0.75],
      drag: 5,
      gravity: 700,
      size: [7, 13],
    });
    this.#particles.burst(x, y, {
      ...both,
      count: sparks - embers,
      shape: 'streak',
      speed: [700, 1500],
      life: [0.22, 0.45],
      drag: 9,
      gravity: 260,
      size: [5, 8.5],
    });
    if (this.#rings.push({ x, y, radius: 66 * scale, color, age: 0 }) > MOST_RINGS) this.#rings.shift();
  }

  update(dt: number): void {
    const rings = this.#rings;
    for (const ring of rings) ring.age += dt;
    while (rings.length && rings[0].age >= RING_SECONDS) rings.shift();
  }

  draw(g: Graphics): void {
    for (const { x, y, radius, color, age } of this.#rings) {
      const left = 1 - age / RING_SECONDS;
      const reach = 0.45 + 0.55 * (1 - left ** 4) * this.#comfort.motion;
      g.color = color;
      g.strokeCircle(x, y, radius * reach, 0.12 * radius * left ** 2);
    }
  }

  clear(): void {
    this.#rings.length = 0;
  }
}
