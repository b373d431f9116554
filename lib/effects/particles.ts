import type { Graphics } from '../graphics/graphics.js';
import { elapsed, finite, reject } from '../math/check.js';
import { mixPacked, WHITE } from '../math/color.js';
import { Random } from '../math/random.js';
import type { Point } from '../math/transform.js';
import { type Comfort, comfortOf } from './comfort.js';
import { hash } from './hash.js';
import { type ParticleOptions, readStyle, type Style } from './particle-options.js';
import { type ParticlePreset, presetOf } from './particle-presets.js';

/** Options for `new Particles`. */
export interface ParticlesSettings {
  /** The most particles alive at once, up to 1,000,000. Default 2,000. */
  capacity?: number;
  /** Makes bursts and streams repeatable. */
  seed?: number | string;
  /** Its `motion` level scales travel and spin. The default follows `prefers-reduced-motion`. */
  comfort?: Comfort;
}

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

/** Where particles come from: a burst for a moment, or a stream. */
interface Emitter {
  style: Style;
  seed: number;
  /** The place and age of the next particle. As fields, these doubles are not boxed for each call. */
  x: number;
  y: number;
  age: number;
}

interface Stream extends Emitter {
  source: Point;
  rate: number;
  /** Where the source was at the last update. */
  lastX: number;
  lastY: number;
  born: number;
  /** The fraction of the next particle that is already due. */
  due: number;
}

// A particle is its age and what it was born with. Its place is a formula of those, so no error builds up.
const AGE = 0;
const LIFE = 1;
const X = 2;
const Y = 3;
const VX = 4;
const VY = 5;
const SIZE = 6;
const END_SIZE = 7;
const R = 8;
const SPIN = 9;
const COLOR = 10;
const FIELDS = 11;

/** A streak's tail covers this many seconds of travel. */
const TAIL = 0.055;
/** Canvas2D keeps a copy of an image for each tint, so an image's colour changes in this many steps. */
const TINT_STEPS = 12;
const TURN = 2 * Math.PI;

/** A pool of particles. When it is full, the oldest gives way. */
export class Particles {
  /** The most particles alive at once. */
  readonly capacity: number;
  readonly #comfort: Comfort;
  readonly #random: Random;
  /** A ring, in order of birth: the `#size` slots that end before `#next`. */
  readonly #data: Float64Array;
  readonly #styles: (Style | undefined)[];
  readonly #streams = new Set<Stream>();
  readonly #rolls = new Float64Array(9);
  #next = 0;
  #size = 0;

  constructor(settings: ParticlesSettings = {}) {
    if (typeof settings !== 'object' || !settings) reject('Particles: settings', settings, 'an object');
    this.capacity = Math.floor(finite('Particles: capacity', settings.capacity ?? 2000, 1, 1e6));
    this.#comfort = comfortOf('Particles', settings.comfort);
    this.#random = new Random(settings.seed);
    this.#data = new Float64Array(this.capacity * FIELDS);
    this.#styles = Array(this.capacity).fill(undefined);
  }

  /** How many are alive. */
  get size(): number {
    return this.#size;
  }

  /** @internal Whether any stream runs. */
  get streaming(): boolean {
    return this.#streams.size > 0;
  }

  /** Throws `count` particles from a point. Takes options or the name of a preset, by default `'sparks'`. */
  burst(x: number, y: number, options: ParticleOptions | ParticlePreset = 'sparks'): this {
    const emitter = this.#emitter('Particles.burst', '', x, y, options);
    const [min, max] = emitter.style.count;
    const count = Math.min(Math.round(min + (max - min) * hash(emitter.seed, -1)), this.capacity);
    // Each takes its own slice of the fan, so that a small burst is never lopsided.
    for (let i = 0; i < count; i++) this.#add(emitter, i, count);
    return this;
  }

  /** Emits from `source`, which may move, until stopped: evenly in time and along the source's path. */
  stream(source: Point, options: StreamOptions | ParticlePreset = 'sparks'): ParticleStream {
    const rate = finite('Particles.stream: rate', (options as StreamOptions)?.rate ?? 30, 0, 1e6);
    const emitter = this.#emitter('Particles.stream', 'source.', source?.x, source?.y, options);
    const stream = Object.assign(emitter, {
      source,
      rate,
      lastX: source.x,
      lastY: source.y,
      born: 0,
      due: 0,
    });
    this.#streams.add(stream);
    return { stop: () => void this.#streams.delete(stream) };
  }

  /** Removes every particle and stops every stream. */
  clear(): void {
    this.#size = 0;
    this.#styles.fill(undefined);
    this.#streams.clear();
  }

  /** Advances by `dt` seconds. */
  update(dt: number): void {
    const seconds = elapsed('Particles.update: dt', dt);
    if (!seconds) return;
    const data = this.#data;
    const styles = this.#styles;
    const last = this.capacity - 1;
    let from = this.#next;
    let to = from;
    // Survivors close up towards the newest, so nothing moves when the oldest die first.
    for (let left = this.#size; left > 0; left--) {
      from = from ? from - 1 : last;
      const at = from * FIELDS;
      data[at + AGE] += seconds;
      if (data[at + AGE] < data[at + LIFE] - 1e-9) {
        to = to ? to - 1 : last;
        if (to === from) continue;
        for (let field = 0; field < FIELDS; field++) data[to * FIELDS + field] = data[at + field];
        styles[to] = styles[from];
      } else this.#size--;
      styles[from] = undefined;
    }
    for (const stream of this.#streams) this.#flow(stream, seconds);
  }

  /** Draws the oldest first, under the transform, alpha and flash in force. */
  draw(g: Graphics): void {
    if (typeof g?.draw !== 'function') reject('Particles.draw: g', g, 'a Graphics');
    if (!this.#size) return;
    const { alpha, tint, blend } = g;
    try {
      this.#drawAll(g);
    } finally {
      g.alpha = alpha;
      g.tint = tint;
      g.blend = blend;
    }
  }

  #drawAll(g: Graphics): void {
    const { alpha, blend } = g;
    const { capacity } = this;
    const { motion } = this.#comfort;
    const data = this.#data;
    let slot = (this.#next - this.#size + capacity) % capacity;
    let lastStyle: Style | undefined;
    let lastAge = 0;
    let width = 0;
    let gravity = 0;
    let reach = 0;
    let fall = 0;
    for (let left = this.#size; left > 0; left--) {
      const at = slot * FIELDS;
      const style = this.#styles[slot] as Style;
      const { frame, drag, endColor } = style;
      const age = data[at + AGE];
      if (style !== lastStyle || age !== lastAge) {
        if (style !== lastStyle) {
          g.blend = style.blend ?? blend;
          width = frame.width;
          gravity = style.gravity * style.scale;
        }
        // v′ = gravity − drag·v gives place = start + v₀·reach + gravity·fall. Near no drag, use the series.
        const slowing = drag * age;
        fall =
          age * age * (slowing < 1e-4 ? 0.5 - slowing / 6 : (Math.expm1(-slowing) + slowing) / slowing ** 2);
        reach = age - drag * fall;
        lastStyle = style;
        lastAge = age;
      }
      const t = age / data[at + LIFE];
      const born = data[at + SIZE];
      const end = data[at + END_SIZE];
      const size = (born < 0 ? -born * width : born) * (1 - t) + (end < 0 ? -end * width : end) * t;
      let x = data[at + X] + motion * data[at + VX] * reach;
      let y = data[at + Y] + motion * (data[at + VY] * reach + gravity * fall);
      let r = data[at + R] + motion * data[at + SPIN] * age;
      let length = size;
      if (style.streak) {
        const vx = data[at + VX] * (1 - drag * reach);
        const vy = data[at + VY] * (1 - drag * reach) + gravity * reach;
        // The tail never reaches back beyond the place of birth.
        const tail = motion * Math.min(age, TAIL);
        length += tail * Math.sqrt(vx * vx + vy * vy);
        x -= (tail * vx) / 2;
        y -= (tail * vy) / 2;
        r = Math.atan2(vy, vx);
      }
      let color = data[at + COLOR] | 0;
      if (endColor !== undefined) {
        color = mixPacked(color, endColor, frame.source ? Math.round(t * TINT_STEPS) / TINT_STEPS : t);
      }
      g.tint = color & WHITE;
      g.alpha = alpha * (style.alpha + (style.endAlpha - style.alpha) * t * t) * (1 - (color >>> 24) / 255);
      g.draw(frame, x, y, r, length / width, (style.flutter ? size * Math.cos(1.7 * r) : size) / width);
      if (++slot === capacity) slot = 0;
    }
  }

  #emitter(
    where: string,
    of: string,
    x: number,
    y: number,
    options: ParticleOptions | ParticlePreset,
  ): Emitter {
    return {
      x: finite(`${where}: ${of}x`, x),
      y: finite(`${where}: ${of}y`, y),
      style: readStyle(where, presetOf(options, where)),
      seed: this.#random.int(0, 1e9),
      age: 0,
    };
  }

  /** Adds the particles that fell due in the last `seconds`, each as old as it would be by now. */
  #flow(stream: Stream, seconds: number): void {
    const { rate, lastX, lastY, style } = stream;
    const { x, y } = stream.source;
    const due = stream.due + rate * seconds;
    const count = Math.floor(due + 1e-7);
    stream.due = due - count;
    stream.born = (stream.born + count) | 0;
    // Those that would be dead or pushed out already are never made, which bounds a long frame's work.
    const most = Math.min(count, this.capacity, Math.ceil(rate * Math.max(style.life[0], style.life[1])) + 1);
    for (let back = most - 1; back >= 0; back--) {
      stream.age = Math.max(stream.due + back, 0) / rate;
      stream.x = x + ((lastX - x) * stream.age) / seconds;
      stream.y = y + ((lastY - y) * stream.age) / seconds;
      this.#add(stream, (stream.born - back) | 0, 1);
    }
    stream.lastX = x;
    stream.lastY = y;
  }

  /** Adds an emitter's `index`th particle, heading into one of `slices` equal parts of the fan. */
  #add(emitter: Emitter, index: number, slices: number): void {
    const { style, seed, age } = emitter;
    const { life, speed, size, endSize, spin, colors, scale } = style;
    const rolls = this.#rolls;
    for (let i = 0; i < rolls.length; i++) rolls[i] = hash(seed, (index << 4) | i);
    const lifetime = life[0] + (life[1] - life[0]) * rolls[0];
    if (age >= lifetime - 1e-9) return;
    const data = this.#data;
    const at = this.#next * FIELDS;
    const angle = style.angle + style.spread * (((index % slices) + rolls[1]) / slices - 0.5);
    const pace = scale * (speed[0] + (speed[1] - speed[0]) * rolls[2]);
    const away = scale * style.radius * Math.sqrt(rolls[3]);
    data[at + AGE] = age;
    data[at + LIFE] = lifetime;
    data[at + X] = emitter.x + (away && away * Math.cos(TURN * rolls[4]));
    data[at + Y] = emitter.y + (away && away * Math.sin(TURN * rolls[4]));
    data[at + VX] = pace * Math.cos(angle);
    data[at + VY] = pace * Math.sin(angle);
    data[at + SIZE] = scale * (size[0] + (size[1] - size[0]) * rolls[5]);
    data[at + END_SIZE] = scale * (endSize[0] + (endSize[1] - endSize[0]) * rolls[5]);
    data[at + SPIN] = spin[0] + (spin[1] - spin[0]) * rolls[6];
    data[at + R] = data[at + SPIN] && TURN * rolls[7];
    data[at + COLOR] = colors[Math.floor(colors.length * rolls[8])];
    this.#styles[this.#next] = style;
    this.#next = (this.#next + 1) % this.capacity;
    if (this.#size < this.capacity) this.#size++;
  }
}
