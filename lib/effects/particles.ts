import { checkGraphics } from '../graphics/check-graphics.js';
import type { Graphics } from '../graphics/graphics.js';
import { elapsed, finite } from '../math/check.js';
import { nextSeed, type Rolls, rollsOf } from '../math/generator.js';
import { checkFields } from '../math/spelling.js';
import type { Point } from '../math/transform.js';
import { type Comfort, comfortOf } from './comfort.js';
import type { ParticleOptions } from './particle-flight.js';
import { readStyle, type Style } from './particle-options.js';
import { ParticlePainter } from './particle-painter.js';
import { type ParticlePreset, presetOf } from './particle-presets.js';
import { Birth } from './swarm.js';
import { SwarmRing } from './swarm-ring.js';

/** Options for `Particles.stream`. */
export interface StreamOptions extends ParticleOptions {
  /** Particles a second, up to 1,000,000. Default 30. */
  rate?: number;
}

/** A running stream. */
export interface ParticleStream {
  /** Makes no more particles. Those in the air live on. */
  stop(): void;
}

/** Where particles come from: a burst or a stream. */
interface Emitter {
  style: Style;
  seed: number;
}

interface Stream extends Emitter {
  source: Point;
  rate: number;
  /** Where the source was at the last update. */
  lastX: number;
  lastY: number;
  /** Whether the source got to where it is by a teleport, and so has no path. */
  hasJumped: boolean;
  born: number;
  /** The fraction of the next particle that is already due. */
  due: number;
}

/** Options for `new Particles`. */
export interface ParticlePoolOptions {
  /** The most particles alive at once, up to 1,000,000. Default 2,000. */
  capacity?: number;
  /** Makes bursts and streams repeatable. */
  seed?: number | string;
  /** Its `motion` level scales travel and spin. The default follows `prefers-reduced-motion`. */
  comfort?: Comfort;
}

/**
 * A pool of particles. When it is full, the oldest gives way. Gravity and drag are solved exactly, so with one `seed`
 * particles are in the same places at any frame rate while the pool has room. Options are copied at the call.
 */
export class Particles {
  /** The most particles alive at once. */
  readonly capacity: number;
  readonly #comfort: Comfort;
  readonly #roll: Rolls;
  readonly #swarm: SwarmRing<Style>;
  readonly #painter = new ParticlePainter();
  readonly #streams = new Set<Stream>();

  constructor(options: ParticlePoolOptions = {}) {
    const { capacity, seed, comfort } = checkFields('Particles: options', options, [
      'capacity',
      'seed',
      'comfort',
    ]);
    this.capacity = Math.floor(finite('Particles: capacity', capacity ?? 2000, 1, 1e6));
    this.#comfort = comfortOf('Particles', comfort);
    this.#roll = rollsOf(seed);
    this.#swarm = new SwarmRing(this.capacity);
  }

  /** How many are alive. */
  get size(): number {
    return this.#swarm.size;
  }

  /** Throws `count` particles from a point. Takes options or the name of a preset, by default `'sparks'`. */
  burst(x: number, y: number, options: ParticleOptions | ParticlePreset = 'sparks'): this {
    const { style, seed } = this.#emitter('Particles.burst', '', x, y, options);
    this.#swarm.burst(x, y, style, seed);
    return this;
  }

  /**
   * Emits from `source`, which may move, until stopped: evenly in time and along the source's path.
   * Call the stream's `jump` in the frame that the source teleports, or particles are strewn along the way.
   */
  stream(
    source: Point,
    options: StreamOptions | ParticlePreset = 'sparks',
  ): ParticleStream & { jump(): void } {
    const rate = finite('Particles.stream: rate', (options as StreamOptions)?.rate ?? 30, 0, 1e6);
    const emitter = this.#emitter('Particles.stream', 'source.', source?.x, source?.y, options);
    const stream = Object.assign(emitter, {
      source,
      rate,
      lastX: source.x,
      lastY: source.y,
      hasJumped: false,
      born: 0,
      due: 0,
    });
    this.#streams.add(stream);
    return {
      stop: () => void this.#streams.delete(stream),
      jump: () => {
        stream.hasJumped = true;
      },
    };
  }

  /** Removes every particle and stops every stream. */
  clear(): void {
    this.#swarm.age(Infinity);
    this.#streams.clear();
  }

  /** Advances by `dt` seconds. */
  update(dt: number): void {
    const seconds = elapsed('Particles.update: dt', dt);
    if (!seconds) return;
    this.#swarm.age(seconds);
    for (const stream of this.#streams) this.#flow(stream, seconds);
  }

  /**
   * Draws the oldest first, under the transform, tint, alpha and flash in force.
   *
   * Each `WebGLGraphics` holds 96 bytes on the GPU for each unit of `capacity`, and each change of `blend` between
   * neighbours costs a draw call. It draws a sprite at a time, which is far slower, while the living particles show
   * more than 15 images or 256 frames, or an image that has no pixels yet. Canvas2D keeps a copy of an image for each
   * tint, so there an image's colour changes in 16 steps.
   */
  draw(g: Graphics): void {
    checkGraphics('Particles.draw: g', g);
    if (!this.size) return;
    this.#swarm.motion = this.#comfort.motion;
    this.#painter.draw(g, this.#swarm);
  }

  #emitter(
    where: string,
    of: string,
    x: number,
    y: number,
    options: ParticleOptions | ParticlePreset,
  ): Emitter {
    finite(`${where}: ${of}x`, x);
    finite(`${where}: ${of}y`, y);
    return { style: readStyle(where, presetOf(options, where)), seed: nextSeed(this.#roll) };
  }

  /** Adds the particles that fell due in the last `seconds`, each as old as it would be by now. */
  #flow(stream: Stream, seconds: number): void {
    const { rate, style, hasJumped } = stream;
    const { x, y } = stream.source;
    const lastX = hasJumped ? x : stream.lastX;
    const lastY = hasJumped ? y : stream.lastY;
    const { birth } = this.#swarm;
    const due = stream.due + rate * seconds;
    const count = Math.floor(due + 1e-7);
    stream.due = due - count;
    stream.born = (stream.born + count) | 0;
    // Those that would be dead or pushed out already are never made, which bounds a long frame's work.
    const most = Math.min(count, this.capacity, Math.ceil(rate * Math.max(style.life[0], style.life[1])) + 1);
    for (let back = most - 1; back >= 0; back--) {
      const age = Math.max(stream.due + back, 0) / rate;
      birth[Birth.X] = x + ((lastX - x) * age) / seconds;
      birth[Birth.Y] = y + ((lastY - y) * age) / seconds;
      birth[Birth.Age] = age;
      this.#swarm.add(style, stream.seed, (stream.born - back) | 0, 1);
    }
    stream.lastX = x;
    stream.lastY = y;
    stream.hasJumped = false;
  }
}
