import type { Camera } from '../effects/camera.js';
import type { Comfort } from '../effects/comfort.js';
import type { ParticleOptions } from '../effects/particle-flight.js';
import type { ParticlePreset } from '../effects/particle-presets.js';
import type { PopupOptions } from '../effects/popups.js';
import { FLASH_OPACITY, type FlashOptions, readFlash } from '../effects/screen-flash.js';
import type { Graphics } from '../graphics/graphics.js';
import type { Context2D } from '../graphics/scratch.js';
import { boxAt } from '../math/box.js';
import { checkObject, elapsed, finite, reject } from '../math/check.js';
import { WHITE } from '../math/color.js';
import { nextSeed } from '../math/generator.js';
import { checkFields } from '../math/spelling.js';
import { warnOfError, warnOnce } from '../math/warn.js';
import type { Clock } from '../time/clock.js';
import type { Updatable } from './core/driven.js';
import type { Recipe, RecipeBook } from './core/format.js';
import type { Host } from './core/host.js';
import type { RecipePack } from './core/pack.js';
import { type Listening, Player } from './core/player.js';
import { checkKey, checkPull, type JuiceKey, type Pose, type Reaction, restPose } from './core/reactions.js';
import { JUICE_OPTIONS, type JuiceOptions, Stage } from './core/stage.js';
import type { Play, RecipeOptions } from './core/step.js';
import { isStrayElement, STRAY_ELEMENT } from './core/stray-element.js';
import { bareSubject } from './core/subject.js';
import { hostFor } from './hosts/canvas/host-for.js';
import { HeadlessHost, type HeadlessOptions } from './hosts/headless-host.js';
import { flashView, screenFlash } from './steps/screen-flash.js';
import { burstAt, popupAt } from './steps/single-effects.js';

/** This many `dt`s in a row of about 1 or more are taken for milliseconds or frames. */
const SUSPICIOUS_RUN = 10;

function checkText(what: string, text: string): string {
  return typeof text === 'string' ? text : reject(what, text, 'a string');
}

/**
 * `Juice` with no recipes installed. It goes around the game's code: it writes nothing to the game's objects, never calls
 * the global random generator, and at rest changes no pixel.
 */
export class JuiceCore {
  readonly comfort: Comfort;
  /** @internal The tuner's way in. It has a long name, since a game's subclass may well have a `player`. */
  readonly recipePlayer: Player;
  readonly #stage: Stage;
  readonly #host: Host;
  #suspicious = 0;

  /** @internal Every other host brings its own stage. */
  constructor(stage: Stage);
  /** Works on the context or the `Graphics` that the game draws with. */
  constructor(context: Context2D | Graphics, options?: JuiceOptions);
  constructor(target: Context2D | Graphics | Stage, options: JuiceOptions = {}) {
    checkFields('Juice: options', options, JUICE_OPTIONS);
    this.#stage = target instanceof Stage ? target : hostFor(target, options).stage;
    this.#host = this.#stage.host;
    this.comfort = this.#stage.comfort;
    this.recipePlayer = new Player(this.#stage);
    this.#stage.world.measure();
  }

  /** One that keeps time, springs and the camera, and draws nothing. It runs in Node, for tests and servers. */
  static headless(options: JuiceOptions & HeadlessOptions = {}): JuiceCore {
    return new JuiceCore(new HeadlessHost(options).stage);
  }

  /** The camera that `begin` applies, and that recipes shake. Do not push it as well. */
  get camera(): Camera {
    this.#host.wake?.();
    return this.#stage.camera;
  }

  /** Turns real time into game time. Set its `paused` to hold the game and its effects. */
  get clock(): Clock {
    this.#host.wake?.();
    return this.#stage.clock;
  }

  /** Whether this frame began in a hit-stop. A game that has no `dt` skips its step. */
  get frozen(): boolean {
    return this.#stage.frozen;
  }

  /** Whether anything moves or waits, or did until this frame. A game that draws only when it must should draw. */
  get active(): boolean {
    return this.#stage.active || !!this.#host.owed;
  }

  /** Scales springs, flashes, shake and all of a recipe. Default 1; at 0 a recipe does nothing. */
  get intensity(): number {
    return this.#stage.intensity;
  }
  set intensity(intensity: number) {
    this.#stage.camera.intensity = this.#stage.intensity = finite('Juice.intensity', intensity, 0);
  }

  /**
   * Takes real seconds, or times itself, and returns game seconds: fewer in slow motion, none in a hit-stop, and perhaps
   * fewer in the frame where one ends. Ten values in a row near 1 or more look like the wrong unit, and warn once.
   */
  update(dt?: number): number {
    if (dt !== undefined) this.#checkUnits(elapsed('Juice.update: dt', dt));
    return this.#host.update?.(dt) ?? elapsed('Juice.update: dt', dt ?? 0);
  }

  /**
   * Calls the `update(dt)` of each in game time, and returns a remover. Tween and timer pools have one order of events,
   * count towards `active`, and are cleared by `reset`. What a callback starts in any of them starts at that callback's
   * moment, and at the same moment tweens go first. A callback reads a tween that is under way as it was last shown.
   * Other things are updated after the pools.
   */
  drive(...things: Updatable[]): () => void {
    const { driven } = this.#stage;
    for (const thing of things) {
      if (typeof thing?.update !== 'function')
        reject('Juice.drive: things', thing, 'one that has update(dt), such as a TweenPool');
    }
    for (const thing of things) driven.add(thing);
    this.#host.wake?.();
    return () => {
      for (const thing of things.splice(0)) driven.delete(thing);
    };
  }

  /**
   * Starts shaking what the game draws. Call it after the clear, in the coordinates that effects are given in. Nest it
   * and `push` inside or outside the game's `save` and `restore`: pairs that cross are put right only in the common cases.
   * If the game throws in mid-frame, the next `update`, `begin` or `end` recovers.
   */
  begin(): void {
    this.#host.begin?.();
  }

  /** Stops shaking, and draws what is in the air. */
  end(): void {
    this.#host.end?.();
  }

  /**
   * Gives what follows, until `pop`, a key's springs about (cx, cy) and its flash. It works outside `begin` and `end` too.
   * A `setTransform` replaces its transform, so call it after one. Fills, strokes, images and text flash; shadows,
   * `putImageData` and methods that the game bound beforehand do not.
   */
  push(key: JuiceKey, cx = 0, cy = 0): void {
    checkKey('push', key);
    this.#host.push?.(key, cx, cy);
  }

  /** Ends the last `push`. Styles, clips and transforms that the game set since then remain. */
  pop(): void {
    this.#host.pop?.();
  }

  /**
   * Plays a recipe, or the one of that name, on a thing: sized to it, in its colours and along the blow. The thing
   * is read and never written. Its box and picture are taken now, so the next line may drop it. Only springs, `flash`,
   * `halo` and `afterimages` follow it, until a `ghost` or `shatter` ends those. Steps run on through a hit-stop, slow with
   * `slowMo`, and wait while the clock is paused.
   *
   * An array or a `Set` is one play, and lists within it are opened. A list of numbers, one with an `x`, one that is given
   * a `box` and one that `locate` answers for are each one thing. An empty list does nothing.
   *
   * - `popup`, `confetti`, `cross`, `linger`, `rumble`, `play` and the steps on the view and on time run once, on the box
   *   around them all. `sound` plays for at most eight members, rising a fifth. Other steps run for each.
   * - A member that cannot be read or found spoils only itself. `key` and `cooldown` go by the list.
   * - A large group throws as many particles as 24 members would. Members after the 512th put nothing in the air.
   */
  play(recipe: string | Recipe, thing: JuiceKey, options: RecipeOptions = {}): this {
    return this.#effect(() => {
      this.recipePlayer.play(recipe, thing, options);
    });
  }

  /**
   * Names a recipe, in place of any of that name. There may be 500, of 64 steps each, and one play may start 1,000 steps.
   * It refuses an unknown kind that is not `optional`, an unknown field, a number out of range, and a `play` step that
   * leads nowhere or back to itself.
   */
  define(name: string, recipe: Recipe): this {
    this.recipePlayer.library.add('Juice.define', [[checkText('Juice.define: name', name), recipe]]);
    return this;
  }

  /** Defines every recipe of a book. One that is refused, as by `define` or for a newer format, changes nothing. */
  load(book: RecipeBook): this {
    this.recipePlayer.library.load(book);
    return this;
  }

  /** A copy of the recipes that were defined or loaded, as plain JSON. */
  get book(): RecipeBook {
    return this.recipePlayer.library.book;
  }

  /** Installs kinds of step and recipes. */
  use(...packs: RecipePack[]): this {
    this.recipePlayer.library.use(packs);
    return this;
  }

  /** Hears each step `{do: 'emit', name}`, with the thing and the options of its play. Returns a remover. */
  on<Thing extends JuiceKey = JuiceKey>(
    name: string,
    listener: (thing: Thing, options: RecipeOptions) => void,
  ): () => void {
    const entry = { name: checkText('Juice.on: name', name), listener: listener as Listening['listener'] };
    if (typeof listener !== 'function') reject('Juice.on: listener', listener, 'a function');
    this.recipePlayer.listeners.add(entry);
    return () => void this.recipePlayer.listeners.delete(entry);
  }

  /** Swells a key by `amount` of its size, and lets it spring back. Negative shrinks. Amounts may be up to ±1e9. */
  boing(key: JuiceKey, amount = 0.3): this {
    return this.#effect(() => {
      checkPull('Juice.boing: amount', amount);
      this.#react('boing', key).size.pull(amount);
    });
  }

  /** Makes a key wider and flatter, keeping its area. Negative makes it tall and thin. */
  squash(key: JuiceKey, amount = 0.4): this {
    return this.#effect(() => {
      checkPull('Juice.squash: amount', amount);
      this.#react('squash', key).squash.pull(amount);
    });
  }

  /** Knocks a key aside. */
  nudge(key: JuiceKey, dx: number, dy: number): this {
    return this.#effect(() => {
      checkPull('Juice.nudge: dx', dx);
      checkPull('Juice.nudge: dy', dy);
      const { x, y } = this.#react('nudge', key);
      x.epsilon = y.epsilon = 0.02 * this.#stage.world.unit;
      x.pull(dx);
      y.pull(dy);
    });
  }

  /** Twists a key by `angle` radians, and lets it swing back. */
  spin(key: JuiceKey, angle = 0.4): this {
    return this.#effect(() => {
      checkPull('Juice.spin: angle', angle);
      this.#react('spin', key).r.pull(angle);
    });
  }

  /** Turns a key into a silhouette that fades over 0.15 s by default. */
  flash(key: JuiceKey, options?: FlashOptions): this {
    return this.#effect(() => {
      const { color, duration } = readFlash('Juice.flash', options, 0.15);
      this.#react('flash', key).flash(color & WHITE, duration);
    });
  }

  /** Flashes the whole view, by default white for 0.25 s, unless three have started in the last second. */
  screenFlash(options?: FlashOptions): this {
    return this.#effect(() => {
      const { color, duration } = readFlash('Juice.screenFlash', options);
      const alpha = FLASH_OPACITY * (1 - (color >>> 24) / 255);
      const latest = this.recipePlayer.stateOf(screenFlash);
      if (this.intensity)
        flashView(this.#playAt('screenFlash', 0, 0), latest, color & WHITE, alpha, duration);
    });
  }

  /** A burst of particles, which are plain shapes. A preset, by name or by default, is sized to the view. */
  burst(
    x: number,
    y: number,
    options: Omit<ParticleOptions, 'image' | 'blend'> | ParticlePreset = 'sparks',
  ): this {
    return this.#effect(() =>
      burstAt(this.#playAt('burst', x, y, nextSeed(this.#stage.burstRoll())), options),
    );
  }

  /** Text that pops up and floats away. Unless it has a `font` or a `scale`, it is sized to the view. */
  popup(text: string | number, x: number, y: number, options?: PopupOptions): this {
    return this.#effect(() => popupAt(this.#playAt('popup', x, y), text, options ?? {}));
  }

  /** Shakes the screen, by adding trauma, 0..1, to the camera. */
  shake(amount = 0.5): this {
    return this.#effect(() => {
      this.camera.shake(amount);
    });
  }

  /** A hit-stop: freezes game time for real seconds. Effects run on. */
  hitStop(seconds = 0.05): this {
    return this.#effect(() => {
      this.clock.hitStop(seconds);
    });
  }

  /** Runs the game and its effects at `scale` times the speed for real seconds. */
  slowMo(scale = 0.3, seconds = 0.5): this {
    return this.#effect(() => {
      this.clock.slowMo(scale, seconds);
    });
  }

  /** A key's displacement, to apply by hand. Pass `out` to reuse an object. */
  pose(key: JuiceKey, out: Pose = restPose()): Pose {
    checkKey('pose', key);
    return this.#stage.poseOf(key, checkObject('Juice.pose: out', out)) ?? Object.assign(out, restPose());
  }

  /** Whether a key still moves or flashes: the time to draw a dead thing a moment longer. */
  animating(key: JuiceKey): boolean {
    checkKey('animating', key);
    return !!this.#stage.shown?.reactions.has(key);
  }

  /** Puts one key at rest, as when a pooled object is reused; or with no key, everything, the pools that it drives too. */
  reset(key?: JuiceKey): this {
    if (key === undefined) this.#stage.reset();
    else {
      this.#stage.release(checkKey('reset', key));
      this.#stage.cooldowns.forget(key);
    }
    return this;
  }

  /** Resets, drives nothing more, and leaves the context or the page as it found them. */
  dispose(): void {
    this.recipePlayer.dispose();
    this.#host.dispose?.();
  }

  /** An effect runs inside a game's loop and is only for show, so whatever is wrong with it must not end that. */
  #effect(start: () => void): this {
    try {
      start();
    } catch (error) {
      if (this.#host.isStrict) throw error;
      warnOfError('Juice: an effect was left out.', error);
    }
    return this;
  }

  #playAt(method: string, x: number, y: number, seed = 0): Play {
    const point = boxAt(finite(`Juice.${method}: x`, x), finite(`Juice.${method}: y`, y), 0, 0);
    return this.recipePlayer.playAlone(bareSubject(this.#stage, point), seed);
  }

  #react(method: string, key: JuiceKey): Reaction {
    checkKey(method, key);
    // The host refuses an object of its own that could not show it.
    const isHosts = this.#host.boxOf?.(key);
    // It still springs, since it may be a key whose pose the game reads.
    if (!isHosts && isStrayElement(this.#host, key)) warnOnce('Juice:', STRAY_ELEMENT);
    return this.#stage.react(key);
  }

  #checkUnits(dt: number): void {
    this.#suspicious = dt > 0.9 ? this.#suspicious + 1 : 0;
    if (this.#suspicious !== SUSPICIOUS_RUN) return;
    warnOnce(
      'Juice.update: dt',
      `is ${dt}, which looks like milliseconds or frames; give seconds, or no argument`,
    );
  }
}
