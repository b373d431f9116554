import type { Affine } from '../../../math/affine.js';
import type { Point } from '../../../math/transform.js';
import { PageShake } from '../../../page/page-shake.js';
import { Clock } from '../../../time/clock.js';
import { realNow } from '../../../time/real-now.js';
import type { Host, Sight } from '../../core/host.js';
import type { JuiceKey } from '../../core/reactions.js';
import { Stage } from '../../core/stage.js';
import type { Outline } from '../../core/thing.js';
import { CanvasRoot } from './canvas-root.js';
import { Elements } from './elements.js';
import { type DomOptions, isCanvas, isElement, shakenBy } from './options.js';
import { Overlay } from './overlay.js';
import { PageRoot } from './page-root.js';
import { Press } from './press.js';
import type { Root } from './root.js';

/** @internal Shows a stage on the elements of a page, and on a canvas over them. It has its own loop, and touches no global. */
export class DomHost implements Host {
  readonly stage: Stage;
  readonly sight: Sight;
  readonly isStill: boolean;
  readonly #root: Root;
  readonly #overlay: Overlay;
  readonly #elements: Elements;
  readonly #shake: PageShake;
  readonly #press: Press;
  /** The loop advances the stage's clock, so the time that `update` gives the game is counted beside it. */
  readonly #gameClock = new Clock();
  /** The shake that was last shown, in CSS pixels. */
  #shaken = { x: 0, y: 0 };
  #request = 0;
  /** Whether poses and shake have been taken off, so that the page can be measured, and are yet to be put back. */
  #isLifted = false;
  #isDisposed = false;
  #sleptAt = realNow();

  constructor(root: Element | undefined, options: DomOptions) {
    const shaken = shakenBy(root, options);
    this.isStill = !shaken.length;
    this.#shake = new PageShake(shaken);
    this.#overlay = new Overlay(root?.ownerDocument ?? document);
    this.#root = isCanvas(root)
      ? new CanvasRoot(this, root, this.#shake, options)
      : new PageRoot(this, root, this.#shake, this.#overlay);
    this.#elements = new Elements(this, this.#root, this.#shake, this.#overlay);
    this.sight = this.#root.sight;
    this.sight.find = (thing, play) => (this.#takes(thing) ? this.#elements.find(thing, play) : {});
    this.stage = new Stage(this, options);
    this.stage.clock.follower = this.#gameClock;
    this.#press = new Press(this.#overlay.page);
  }

  get width(): number {
    return this.#root.width;
  }

  get height(): number {
    return this.#root.height;
  }

  readTransform(out: Affine): Affine {
    return this.#root.readTransform(out);
  }

  boxOf(thing: JuiceKey): Outline | undefined {
    return this.#takes(thing) ? this.#elements.boxOf(thing) : undefined;
  }

  wake(): void {
    if (this.#request || this.#isDisposed) return;
    this.#request = requestAnimationFrame(this.#frame);
    this.stage.clock.resync();
    this.stage.world.measure();
    // The limit on stops counts real time, which has gone on meanwhile.
    this.stage.realTime += (realNow() - this.#sleptAt) / 1000;
  }

  update(dt: number | undefined): number {
    const { paused, timeScale, maxDt } = this.stage.clock;
    const clock = Object.assign(this.#gameClock, { paused: paused || !!this.stage.hold, timeScale, maxDt });
    return dt === undefined ? clock.tick(performance.now()) : clock.advance(dt);
  }

  wasReset(): void {
    this.#root.wasReset?.();
  }

  report(error: unknown): void {
    reportError(error);
  }

  dispose(): void {
    this.#isDisposed = true;
    this.#press.dispose();
    this.#sleep();
  }

  /** Whether a thing is an element. If so it is about to be measured, and the page is put at rest until this task ends. */
  #takes(thing: JuiceKey): thing is Element {
    // A canvas that a game has given an `x` is one of its sprites.
    if (!isElement(thing) || Object.hasOwn(thing, 'x')) return false;
    if (this.#isLifted) return true;
    this.#lift();
    this.stage.world.measure();
    // And not in the next frame: a play within a frame's callback would be painted once with no ghost, or at full size.
    queueMicrotask(() => {
      this.#overlay.rise();
      this.#refresh();
    });
    return true;
  }

  #lift(): void {
    this.#isLifted = true;
    this.#shake.moveTo(0, 0);
    this.#elements.lift();
  }

  readonly #frame = (nowMs: number): void => {
    const { stage } = this;
    // Booked first, so that a callback that throws does not strand the page in mid-shake.
    this.#request = requestAnimationFrame(this.#frame);
    stage.advance(stage.clock.readTimestamp(nowMs));
    if (this.#isDisposed || !stage.needsFrames) this.#sleep();
    else this.#refresh();
  };

  #refresh(): void {
    if (this.stage.hasEffects && !this.#isDisposed) this.#show();
    else this.#hide();
    this.#isLifted = false;
  }

  #show(): void {
    const shake = this.#root.inCssPixels(this.stage.world.shake);
    this.#lift();
    this.#elements.begin();
    this.#root.show();
    this.#overlay.finish();
    this.#displace(shake, 'next');
    // What is pressed stays under the pointer until that lifts, or its click would be lost. If the page as it was last
    // shown does not have it there either, that is none of Juice's doing.
    if (this.#press.isAstray) {
      this.#displace(this.#shaken, 'last');
      if (!this.#press.isAstray) return;
      this.#displace(shake, 'next');
    }
    this.#shaken = shake;
    this.#elements.keepPoses();
  }

  #displace({ x, y }: Point, poses: 'next' | 'last'): void {
    this.#elements.pose(poses);
    this.#shake.moveTo(x, y);
  }

  #hide(): void {
    this.#shaken = { x: 0, y: 0 };
    this.#shake.moveTo(0, 0);
    this.#elements.end();
    this.#root.hide();
    this.#overlay.hide();
  }

  #sleep(): void {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    this.#sleptAt = realNow();
    this.#hide();
  }
}
