import { Camera } from '../effects/camera.js';
import { type Comfort, comfortOf } from '../effects/comfort.js';
import type { ParticleOptions } from '../effects/particle-options.js';
import { type ParticlePreset, presetOf } from '../effects/particle-presets.js';
import { Particles } from '../effects/particles.js';
import { type PopupOptions, Popups } from '../effects/popups.js';
import { type FlashOptions, ScreenFlash } from '../effects/screen-flash.js';
import type { Graphics } from '../graphics/graphics.js';
import type { Context2D } from '../graphics/scratch.js';
import { checkObject, elapsed, finite, positive } from '../math/check.js';
import { packColor, WHITE } from '../math/color.js';
import { Random } from '../math/random.js';
import { checkOptions, noticeMilliseconds, warnOnce } from '../math/warn.js';
import { TweenPool } from '../motion/tween.js';
import { Clock } from '../time/clock.js';
import { TimerPool } from '../time/timer.js';
import { type HitOptions, Impacts, readHit } from './impacts.js';
import { Layers } from './layers.js';
import { Overlay, type OverlayOptions } from './overlay.js';
import {
  checkKey,
  checkPull,
  type JuiceKey,
  type Pose,
  poseMatrix,
  Reaction,
  restPose,
} from './reactions.js';
import { updateTogether } from './update-together.js';
import { World } from './world.js';

/** Options for `Juice`. */
export interface JuiceOptions {
  /** Makes shake and particles repeatable. */
  seed?: number | string;
  comfort?: Comfort;
}

/** Real seconds in which a key cannot be hit again, and in which hits start no new stop after one ends. */
const GUARD = 0.1;
/** A hit's first colour: not quite white, so that it shows on a white thing and on a white page. */
const WHITE_HOT = 0xfff0a0;
/** This many `dt`s in a row of about 1 or more are taken for milliseconds or frames. */
const SUSPICIOUS_RUN = 10;
/** An effect that has been drawn this often before the first `update` is not going to get one. */
const STUCK_DRAWS = 30;

/**
 * Game feel for a game that already exists. It draws around the host's code: it writes nothing to the host's
 * objects, never calls the global random generator, and at rest changes no pixel.
 */
export class Juice {
  readonly comfort: Comfort;
  readonly #camera: Camera;
  readonly #particles: Particles;
  readonly #clock = new Clock();
  readonly #tweens = new TweenPool();
  readonly #timers = new TimerPool();
  readonly #reactions = new Map<JuiceKey, Reaction>();
  readonly #popups: Popups;
  readonly #impacts: Impacts;
  readonly #screenFlash: ScreenFlash;
  readonly #random: Random;
  readonly #layers: Layers;
  readonly #world: World;
  readonly #pose = restPose();
  #overlay: Overlay | undefined;
  #intensity = 1;
  #begun = false;
  #wasBusy = false;
  #sinceStop = Infinity;
  #suspicious = 0;
  #updated = false;
  #drawsBeforeUpdate = 0;
  #resetsAtBegin = 0;

  /** Works on the context or the `Graphics` that the game draws with. */
  constructor(context: Context2D | Graphics, options: JuiceOptions = {}) {
    checkOptions('Juice', options, ['seed', 'comfort']);
    const comfort = comfortOf('Juice', options.comfort);
    const random = new Random(options.seed);
    this.comfort = comfort;
    this.#random = random;
    this.#layers = new Layers(context);
    this.#camera = new Camera(600, 450, { seed: random.int(0, 1e9), comfort });
    // The game may have a tiled floor.
    this.#camera.roll = 0;
    this.#particles = new Particles({ seed: random.int(0, 1e9), comfort });
    this.#popups = new Popups({ comfort });
    this.#impacts = new Impacts(this.#particles, comfort);
    this.#screenFlash = new ScreenFlash({ comfort });
    this.#world = new World(this.#layers, this.#camera);
  }

  /**
   * Juice with no change to the host's loop: sparks, popups and flashes go on a click-through canvas over the
   * host's, shake moves elements, and a loop of its own runs while it is `active`.
   */
  static over(canvas: HTMLCanvasElement, options: JuiceOptions & OverlayOptions = {}): Juice {
    const overlay = new Overlay(canvas, options);
    const { seed, comfort } = checkOptions('Juice.over', options, [
      'seed',
      'comfort',
      'shake',
      'width',
      'height',
      'draw',
    ]);
    const juice = new Juice(overlay.g, { seed, comfort });
    juice.#clock.follower = new Clock();
    const { g } = overlay;
    juice.#overlay = overlay;
    overlay.onFrame = (nowMs) => {
      juice.#advance(juice.#clock.tick(nowMs));
      if (!juice.active) return false;
      const { x, y } = juice.#camera.offset;
      overlay.begin(x, y);
      juice.#world.measure();
      options.draw?.(g);
      juice.#drawEffects();
      g.end();
      return true;
    };
    return juice;
  }

  get camera(): Camera {
    return this.#wake().#camera;
  }

  get particles(): Particles {
    return this.#wake().#particles;
  }

  get clock(): Clock {
    return this.#wake().#clock;
  }

  /** Runs on game time, so it waits through a hit-stop. */
  get tweens(): TweenPool {
    return this.#wake().#tweens;
  }

  /** Runs on game time. */
  get timers(): TimerPool {
    return this.#wake().#timers;
  }

  /** Whether this frame began in a hit-stop. A game that has no `dt` skips its step. */
  get frozen(): boolean {
    return this.#clock.frozen;
  }

  /** Whether anything moves or waits, or did until this frame. A game that draws only when it must should draw. */
  get active(): boolean {
    return this.#wasBusy || this.#busy;
  }

  get #busy(): boolean {
    const pools = this.#reactions.size + this.#tweens.size + this.#timers.size;
    return (
      pools > 0 || this.#showing || this.#particles.streaming || !this.#camera.resting || this.#clock.bent
    );
  }

  /** Scales springs, flashes, shake and all of `hit`. Default 1; at 0 a hit does nothing. */
  get intensity(): number {
    return this.#intensity;
  }
  set intensity(intensity: number) {
    this.#camera.intensity = this.#intensity = finite('Juice.intensity', intensity, 0);
    this.#screenFlash.intensity = Math.min(intensity, 1);
  }

  /** Takes real seconds, or times itself, and returns game seconds: fewer in slow motion, none in a hit-stop. */
  update(dt?: number): number {
    if (dt !== undefined) this.#checkUnits(elapsed('Juice.update: dt', dt));
    // An overlay's loop advances the clock and the effects, so the game's own time is counted beside it.
    const clock = this.#clock.follower ?? this.#clock;
    ({ paused: clock.paused, timeScale: clock.timeScale, maxDt: clock.maxDt } = this.#clock);
    const gameDt = dt === undefined ? clock.tick(performance.now()) : clock.advance(dt);
    return this.#overlay ? gameDt : this.#advance(gameDt);
  }

  /** Starts shaking what the host draws. Call it after the clear, in the coordinates that effects are given in. */
  begin(): void {
    if (this.#overlay) return;
    this.#unwind();
    this.#world.measure();
    this.#world.open();
    this.#begun = true;
    this.#resetsAtBegin = this.#layers.g.resets;
  }

  /** Stops shaking, and draws particles, popups and the screen flash. */
  end(): void {
    if (this.#overlay) return;
    if (this.#begun && this.#resetsAtBegin !== this.#layers.g.resets) {
      warnOnce(
        'Juice.begin:',
        'its shake was dropped by g.begin() or g.end(); call begin and end between those two',
      );
    }
    if (!this.#updated && (this.#showing || this.#camera.trauma))
      this.#noticeStuck(++this.#drawsBeforeUpdate);
    this.#drawEffects();
  }

  /** Gives what follows, until `pop`, a key's springs about (cx, cy) and its flash. */
  push(key: JuiceKey, cx = 0, cy = 0): void {
    const reaction = this.#reactions.get(checkKey('push', key));
    if (this.#layers.depth >= 1024) throw new RangeError('Juice.push: over 1024 deep; a pop is missing');
    if (reaction && !this.#updated) this.#noticeStuck(++reaction.draws);
    const pose = reaction && this.#poseOf(reaction, this.#pose);
    this.#layers.open(pose && poseMatrix(pose, cx, cy), pose?.flash, pose?.flashColor);
  }

  /** Ends the last `push`. Styles, clips and transforms that the host set since then remain. */
  pop(): void {
    const { depth } = this.#layers;
    if (depth <= +this.#begun)
      throw new RangeError('Juice.pop: nothing is pushed; give each pop a push before it');
    this.#layers.closeTo(depth - 1);
  }

  /**
   * The whole recipe: the key flashes, pops and wobbles, sparks fly from (x, y), the view shakes and the game
   * stops for an instant. It does nothing to a key that was hit in the last 0.1 s.
   */
  hit(key: JuiceKey, x: number, y: number, strength: number | HitOptions = 1): this {
    const hit = readHit(strength, this.#intensity);
    finite('Juice.hit: x', x);
    finite('Juice.hit: y', y);
    const guard = this.#reactions.get(checkKey('hit', key))?.guard ?? 0;
    if (guard > 1e-9 || !hit.strength || !this.#intensity) return this;
    const reaction = this.#reactionOf('hit', key);
    const force = Math.min(Math.sqrt(hit.strength), 1.8);
    reaction.guard = GUARD;
    // Set, not added to, so that a lasting overlap cannot pump a thing up.
    reaction.size.x = 0.32 * force;
    reaction.squash.v = 7 * force;
    reaction.r.v = (this.#random.next() < 0.5 ? -3 : 3) * force;
    reaction.flash(WHITE_HOT, hit.color, 0.15);
    this.#impacts.add(x, y, hit, this.#world.unit);
    // A volley of hits shakes a little harder than one, not as hard as the camera can.
    this.#camera.shake(Math.max(0, Math.min(hit.shake, 1.3 * hit.shake - this.#camera.trauma)));
    if (!this.#clock.stopLeft && this.#sinceStop >= GUARD) this.#clock.hitStop(hit.hitStop);
    return this;
  }

  /** Swells a key by `amount` of its size, and lets it spring back. Negative shrinks. */
  boing(key: JuiceKey, amount = 0.3): this {
    checkPull('Juice.boing: amount', amount);
    this.#reactionOf('boing', key).size.pull(amount);
    return this;
  }

  /** Makes a key wider and flatter, keeping its area. Negative makes it tall and thin. */
  squash(key: JuiceKey, amount = 0.4): this {
    checkPull('Juice.squash: amount', amount);
    this.#reactionOf('squash', key).squash.pull(amount);
    return this;
  }

  /** Knocks a key aside. */
  nudge(key: JuiceKey, dx: number, dy: number): this {
    checkPull('Juice.nudge: dx', dx);
    checkPull('Juice.nudge: dy', dy);
    const { x, y } = this.#reactionOf('nudge', key);
    x.epsilon = y.epsilon = 0.02 * this.#world.unit;
    x.pull(dx);
    y.pull(dy);
    return this;
  }

  /** Twists a key by `angle` radians, and lets it swing back. */
  spin(key: JuiceKey, angle = 0.4): this {
    checkPull('Juice.spin: angle', angle);
    this.#reactionOf('spin', key).r.pull(angle);
    return this;
  }

  /** Turns a key into a silhouette that fades over 0.15 s by default. */
  flash(key: JuiceKey, options?: FlashOptions): this {
    checkOptions('Juice.flash', options ?? {}, ['color', 'duration']);
    const color = packColor('Juice.flash: color', options?.color ?? WHITE) & WHITE;
    const duration = positive('Juice.flash: duration', options?.duration ?? 0.15);
    noticeMilliseconds('Juice.flash: duration', duration, 30);
    this.#reactionOf('flash', key).flash(color, color, duration);
    return this;
  }

  /** Adds trauma, 0..1, to the camera. */
  shake(amount = 0.5): this {
    this.camera.shake(amount);
    return this;
  }

  /** Flashes the whole view, unless three such flashes have started in the last second. */
  screenFlash(options?: FlashOptions): this {
    if (this.#intensity) this.#wake().#screenFlash.start(options);
    return this;
  }

  /** A burst of particles. A preset, by name or by default, is sized to the view. */
  burst(x: number, y: number, options: ParticleOptions | ParticlePreset = 'sparks'): this {
    this.particles.burst(
      x,
      y,
      typeof options === 'string'
        ? { ...presetOf(options, 'Juice.burst'), scale: this.#world.unit }
        : options,
    );
    return this;
  }

  /** Text that pops up and floats away. Unless it has a `font` or a `scale`, it is sized to the view. */
  popup(text: string | number, x: number, y: number, options?: PopupOptions): this {
    checkObject('Juice.popup: options', options ?? {});
    this.#wake().#popups.add(text, x, y, { scale: options?.font ? 1 : this.#world.unit, ...options });
    return this;
  }

  /** Stops game time for real seconds. Effects run on. */
  hitStop(seconds = 0.05): this {
    this.clock.hitStop(seconds);
    return this;
  }

  /** Runs the game and its effects at `scale` times the speed for real seconds. */
  slowMo(scale = 0.3, seconds = 0.5): this {
    this.clock.slowMo(scale, seconds);
    return this;
  }

  /** A key's displacement, to apply by hand. Pass `out` to reuse an object. */
  pose(key: JuiceKey, out: Pose = restPose()): Pose {
    const reaction = this.#reactions.get(checkKey('pose', key));
    checkObject('Juice.pose: out', out);
    return reaction ? this.#poseOf(reaction, out) : Object.assign(out, restPose());
  }

  /** Whether a key still moves or flashes: the time to draw a dead thing a moment longer. */
  animating(key: JuiceKey): boolean {
    return this.#reactions.has(checkKey('animating', key));
  }

  /** Puts one key at rest, as when a pooled object is reused; or with no key, everything, tweens and timers too. */
  reset(key?: JuiceKey): this {
    if (key !== undefined) this.#reactions.delete(checkKey('reset', key));
    else {
      const all = [this.#reactions, this.#particles, this.#popups, this.#impacts, this.#screenFlash];
      for (const each of [...all, this.#tweens, this.#timers]) each.clear();
      for (const each of [this.#camera, this.#clock]) each.reset();
      this.#wasBusy = false;
    }
    return this;
  }

  /** Resets, gives the context back as it was, and removes an overlay for good. */
  dispose(): void {
    this.reset().#unwind();
    this.#overlay?.dispose();
  }

  get #showing(): boolean {
    return this.#particles.size + this.#popups.size + this.#impacts.size > 0 || this.#screenFlash.active;
  }

  #wake(): this {
    if (this.#overlay?.wake()) {
      this.#clock.resync();
      this.#world.measure();
      this.#sinceStop = Infinity;
    }
    return this;
  }

  #reactionOf(method: string, key: JuiceKey): Reaction {
    const reaction = this.#reactions.get(checkKey(method, key)) ?? new Reaction();
    this.#wake().#reactions.set(key, reaction);
    return reaction;
  }

  #poseOf(reaction: Reaction, out: Pose): Pose {
    return reaction.pose(
      out,
      this.#intensity * this.comfort.motion,
      Math.min(this.#intensity, 1) * this.comfort.flash,
    );
  }

  /** Undoes whatever a frame that threw has left open. */
  #unwind(): void {
    this.#layers.closeTo(0);
    this.#begun = false;
  }

  #advance(gameDt: number): number {
    const { realDt, effectDt: dt, frozen } = this.#clock;
    this.#updated = true;
    this.#unwind();
    this.#layers.nextFrame();
    this.#wasBusy = this.#busy;
    this.#sinceStop = frozen ? 0 : this.#sinceStop + realDt;
    for (const [key, reaction] of this.#reactions)
      if (!reaction.update(dt, realDt)) this.#reactions.delete(key);
    this.#camera.update(dt);
    this.#particles.update(dt);
    this.#popups.update(dt);
    this.#impacts.update(dt);
    this.#screenFlash.update(realDt);
    updateTogether(this.#timers, this.#tweens, gameDt);
    return gameDt;
  }

  #drawEffects(): void {
    const shaken = this.#begun;
    this.#unwind();
    if (!this.#showing) return;
    if (!shaken) this.#world.measure();
    this.#layers.followSmoothing();
    const inWorld = (g: Graphics): void => {
      this.#impacts.draw(g);
      this.#particles.draw(g);
      this.#popups.draw(g);
    };
    this.#world.draw(shaken, inWorld, (g) => this.#screenFlash.draw(g));
  }

  #checkUnits(dt: number): void {
    this.#suspicious = dt > 0.9 ? this.#suspicious + 1 : 0;
    if (this.#suspicious !== SUSPICIOUS_RUN) return;
    warnOnce(
      'Juice.update: dt',
      `is ${dt}, which looks like milliseconds or frames; give seconds, or no argument`,
    );
  }

  #noticeStuck(draws: number): void {
    if (draws === STUCK_DRAWS)
      warnOnce('Juice.update', 'has never been called, so effects stand still; call it once a frame');
  }
}
