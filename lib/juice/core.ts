import type { Camera } from '../effects/camera.js';
import type { Comfort } from '../effects/comfort.js';
import type { FlashOptions } from '../effects/screen-flash.js';
import type { Graphics } from '../graphics/graphics.js';
import type { Context2D } from '../graphics/scratch.js';
import { checkObject, elapsed, finite, positive, reject } from '../math/check.js';
import { packColor, WHITE } from '../math/color.js';
import { checkFields } from '../math/spelling.js';
import { checkOptions, noticeMilliseconds, warnOfError, warnOnce } from '../math/warn.js';
import type { Clock } from '../time/clock.js';
import type { DrawingHost } from './hosts/drawing-host.js';
import type { Host } from './hosts/host.js';
import { hostFor } from './hosts/host-for.js';
import { checkKey, checkPull, type JuiceKey, type Pose, type Reaction, restPose } from './reactions.js';
import type { Recipe, RecipeBook } from './recipes/format.js';
import type { Listener } from './recipes/kind.js';
import type { RecipePack } from './recipes/pack.js';
import type { RecipeOptions } from './recipes/play.js';
import { Player } from './recipes/player.js';
import { JUICE_OPTIONS, type JuiceOptions, type Stage } from './stage.js';

/** This many `dt`s in a row of about 1 or more are taken for milliseconds or frames. */
const SUSPICIOUS_RUN = 10;

function checkText(what: string, text: string): string {
  return typeof text === 'string' ? text : reject(what, text, 'a string');
}

/** All the calls of `JuiceCore`, on a host that is given. `attach` brings its own, and so bundles no other. */
export class JuiceBase {
  readonly comfort: Comfort;
  /** @internal These three have long names, since a game's subclass may well have a `stage` or a `player`. */
  readonly juiceStage: Stage;
  /** @internal */
  protected readonly juiceHost: Host;
  /** @internal The tuner reaches the recipes through this. */
  readonly recipePlayer: Player;
  #suspicious = 0;

  /** @internal */
  constructor(host: Host) {
    this.juiceHost = host;
    this.juiceStage = host.stage;
    this.comfort = this.juiceStage.comfort;
    this.recipePlayer = new Player(this.juiceStage);
    this.juiceStage.world.measure();
  }

  get camera(): Camera {
    this.juiceHost.wake();
    return this.juiceStage.camera;
  }

  get clock(): Clock {
    this.juiceHost.wake();
    return this.juiceStage.clock;
  }

  /** Whether this frame began in a hit-stop. A game that has no `dt` skips its step. */
  get frozen(): boolean {
    return this.juiceStage.clock.frozen;
  }

  /** Whether anything moves or waits, or did until this frame. A game that draws only when it must should draw. */
  get active(): boolean {
    return this.juiceStage.active || !!this.juiceHost.owed;
  }

  /** Scales springs, flashes, shake and all of `hit`. Default 1; at 0 a hit does nothing. */
  get intensity(): number {
    return this.juiceStage.intensity;
  }
  set intensity(intensity: number) {
    this.juiceStage.camera.intensity = this.juiceStage.intensity = finite('Juice.intensity', intensity, 0);
  }

  /** Takes real seconds, or times itself, and returns game seconds: fewer in slow motion, none in a hit-stop. */
  update(dt?: number): number {
    if (dt !== undefined) this.#checkUnits(elapsed('Juice.update: dt', dt));
    return this.juiceHost.update(dt);
  }

  /** Starts shaking what the game draws. Call it after the clear, in the coordinates that effects are given in. */
  begin(): void {
    this.juiceHost.begin();
  }

  /** Stops shaking, and draws what is in the air. */
  end(): void {
    this.juiceHost.end();
  }

  /** Gives what follows, until `pop`, a key's springs about (cx, cy) and its flash. */
  push(key: JuiceKey, cx = 0, cy = 0): void {
    this.juiceHost.push(checkKey('push', key), cx, cy);
  }

  /** Ends the last `push`. Styles, clips and transforms that the game set since then remain. */
  pop(): void {
    this.juiceHost.pop();
  }

  /**
   * Plays a recipe, or the one of that name, on a thing: sized to it, in its colours and along the blow. The thing
   * is read and never written.
   */
  play(recipe: string | Recipe, thing: JuiceKey, options: RecipeOptions = {}): this {
    return this.juiceEffect(() => {
      this.recipePlayer.play(recipe, thing, options);
    });
  }

  /** Names a recipe, in place of any of that name. */
  define(name: string, recipe: Recipe): this {
    this.recipePlayer.library.add('Juice.define', [[checkText('Juice.define: name', name), recipe]]);
    return this;
  }

  /** Defines every recipe of a book. One that is refused changes nothing. */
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
    const entry = { name: checkText('Juice.on: name', name), listener: listener as Listener };
    if (typeof listener !== 'function') reject('Juice.on: listener', listener, 'a function');
    this.recipePlayer.listeners.add(entry);
    return () => void this.recipePlayer.listeners.delete(entry);
  }

  /** Swells a key by `amount` of its size, and lets it spring back. Negative shrinks. */
  boing(key: JuiceKey, amount = 0.3): this {
    return this.juiceEffect(() => {
      checkPull('Juice.boing: amount', amount);
      this.#react('boing', key).size.pull(amount);
    });
  }

  /** Makes a key wider and flatter, keeping its area. Negative makes it tall and thin. */
  squash(key: JuiceKey, amount = 0.4): this {
    return this.juiceEffect(() => {
      checkPull('Juice.squash: amount', amount);
      this.#react('squash', key).squash.pull(amount);
    });
  }

  /** Knocks a key aside. */
  nudge(key: JuiceKey, dx: number, dy: number): this {
    return this.juiceEffect(() => {
      checkPull('Juice.nudge: dx', dx);
      checkPull('Juice.nudge: dy', dy);
      const { x, y } = this.#react('nudge', key);
      x.epsilon = y.epsilon = 0.02 * this.juiceStage.world.unit;
      x.pull(dx);
      y.pull(dy);
    });
  }

  /** Twists a key by `angle` radians, and lets it swing back. */
  spin(key: JuiceKey, angle = 0.4): this {
    return this.juiceEffect(() => {
      checkPull('Juice.spin: angle', angle);
      this.#react('spin', key).r.pull(angle);
    });
  }

  /** Turns a key into a silhouette that fades over 0.15 s by default. */
  flash(key: JuiceKey, options?: FlashOptions): this {
    return this.juiceEffect(() => {
      checkOptions('Juice.flash', options ?? {}, ['color', 'duration']);
      const color = packColor('Juice.flash: color', options?.color ?? WHITE) & WHITE;
      const duration = positive('Juice.flash: duration', options?.duration ?? 0.15);
      noticeMilliseconds('Juice.flash: duration', duration, 30);
      this.#react('flash', key).flash(color, color, duration);
    });
  }

  /** Adds trauma, 0..1, to the camera. */
  shake(amount = 0.5): this {
    return this.juiceEffect(() => {
      this.camera.shake(amount);
    });
  }

  /** Stops game time for real seconds. Effects run on. */
  hitStop(seconds = 0.05): this {
    return this.juiceEffect(() => {
      this.clock.hitStop(seconds);
    });
  }

  /** Runs the game and its effects at `scale` times the speed for real seconds. */
  slowMo(scale = 0.3, seconds = 0.5): this {
    return this.juiceEffect(() => {
      this.clock.slowMo(scale, seconds);
    });
  }

  /** A key's displacement, to apply by hand. Pass `out` to reuse an object. */
  pose(key: JuiceKey, out: Pose = restPose()): Pose {
    const reaction = this.juiceStage.reactions.get(checkKey('pose', key));
    checkObject('Juice.pose: out', out);
    return reaction ? this.juiceStage.pose(reaction, out) : Object.assign(out, restPose());
  }

  /** Whether a key still moves or flashes: the time to draw a dead thing a moment longer. */
  animating(key: JuiceKey): boolean {
    return this.juiceStage.reactions.has(checkKey('animating', key));
  }

  /** Puts one key at rest, as when a pooled object is reused; or with no key, everything, tweens and timers too. */
  reset(key?: JuiceKey): this {
    if (key === undefined) this.juiceStage.reset();
    else {
      this.juiceStage.release(checkKey('reset', key));
      this.juiceStage.cooldowns.forget(key);
    }
    return this;
  }

  /** Resets, gives the context back as it was, and removes an overlay for good. */
  dispose(): void {
    this.juiceStage.reset();
    this.juiceStage.effects.dispose();
    this.juiceHost.dispose();
  }

  /** @internal An effect runs inside a game's loop and is only for show, so whatever is wrong with it must not end that. */
  protected juiceEffect(start: () => void): this {
    try {
      start();
    } catch (error) {
      if (this.juiceHost.isHeadless) throw error;
      warnOfError('Juice: an effect was left out.', error);
    }
    return this;
  }

  #react(method: string, key: JuiceKey): Reaction {
    return this.juiceStage.react(checkKey(method, key));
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

/**
 * The part of `Juice` that every game needs. It draws around the game's code: it writes nothing to the game's
 * objects, never calls the global random generator, and at rest changes no pixel.
 */
export class JuiceCore extends JuiceBase {
  /** Works on the context or the `Graphics` that the game draws with. */
  constructor(context: Context2D | Graphics, options?: JuiceOptions);
  /** @internal */
  constructor(host: DrawingHost);
  constructor(target: Context2D | Graphics | DrawingHost, options: JuiceOptions = {}) {
    super(hostFor(target, checkFields('JuiceCore: options', options, JUICE_OPTIONS)));
  }

  /** @internal What `attach` returns counts as a `JuiceCore`, though not as any subclass. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore lint/complexity/noThisInStatic: subclasses inherit this test
    return this === JuiceCore ? value instanceof JuiceBase : super[Symbol.hasInstance](value);
  }
}
