import type { Affine } from '../../../math/affine.js';
import { Patches } from '../../../page/patches.js';
import type { Host } from '../../core/host.js';
import type { JuiceKey } from '../../core/reactions.js';
import { type JuiceOptions, Stage } from '../../core/stage.js';
import type { Outline } from '../../core/thing.js';
import { EngineSight } from '../engine/engine-sight.js';
import { rejectThing, warnOfReworks } from '../engine/warnings.js';
import type { Application, Container, Renderer, RenderOptions } from './engine.js';
import { LeafPainter } from './leaf-painter.js';
import { PixiDisplay } from './pixi-display.js';
import { PixiScenery } from './pixi-scenery.js';
import { PixiTime } from './pixi-time.js';
import { Survey } from './survey.js';
import { isContainer, rootOf, toView } from './tree.js';

/** @internal Shows a stage in a PixiJS app. It wraps the renderer's `render` and the tickers' `update`, and no global. */
export class PixiHost implements Host {
  readonly stage: Stage;
  /** Hears that the app or the world has been destroyed. */
  onDestroyed: (() => void) | undefined;
  readonly #sight: EngineSight<Container>;
  readonly #renderer: Renderer;
  readonly #screen: Renderer['screen'];
  readonly #world: Container;
  readonly #scenery: PixiScenery;
  readonly #survey: Survey;
  readonly #display: PixiDisplay;
  readonly #time: PixiTime;
  readonly #patches = new Patches();
  readonly #watcher = { destroy: (): void => this.onDestroyed?.() };
  /** It is `holding` textures between the renders that it is `showing` in. */
  #state: 'resting' | 'holding' | 'showing' | 'disposed' = 'resting';

  constructor(app: Application, world: Container, options: JuiceOptions) {
    // The stage checks the options, so it comes before any change to the app.
    this.stage = new Stage(this, options);
    const { renderer } = app;
    const leaves = new LeafPainter(renderer, app.stage);
    this.#renderer = renderer;
    this.#screen = renderer.screen;
    this.#world = world;
    this.#survey = new Survey(world, () => this.stage.realTime);
    this.#scenery = new PixiScenery(renderer, world, leaves, this.#survey);
    this.#sight = new EngineSight(this.#scenery, this);
    this.#display = new PixiDisplay(renderer, world, this.#scenery, leaves);
    this.#time = new PixiTime(app, this.stage, this.#patches);
    this.#patches.replace<Renderer['render']>(renderer, 'render', (real) => (...all) => {
      if (this.#isFrame(all[0])) this.#render(() => real.apply(renderer, all));
      else real.apply(renderer, all);
    });
    renderer.runners.destroy.add(this.#watcher);
    world.on('destroyed', this.#watcher.destroy);
  }

  get sight(): EngineSight<Container> | undefined {
    return this.#state === 'disposed' ? undefined : this.#sight;
  }

  get width(): number {
    return this.#screen.width || 1;
  }

  get height(): number {
    return this.#screen.height || 1;
  }

  readTransform(out: Affine): Affine {
    return toView(this.#world.destroyed ? null : this.#world, out);
  }

  boxOf(thing: JuiceKey): Outline | undefined {
    const box = this.#sight.boxOf(thing);
    if (box) this.#scenery.noteLook(thing as Container);
    return box;
  }

  placeOf(thing: JuiceKey): never {
    return rejectThing(thing, 'a PixiJS display object');
  }

  wake(): void {
    if (this.#state !== 'showing') this.stage.world.measure();
  }

  update(dt: number | undefined): number {
    return this.#time.update(dt);
  }

  report(error: unknown): void {
    reportError(error);
  }

  dispose(): void {
    if (this.#state === 'disposed') return;
    if (this.#state !== 'showing') this.#letGo();
    this.#state = 'disposed';
    this.#patches.undo();
    this.#time.dispose();
    this.#world.off('destroyed', this.#watcher.destroy);
    // The runner may be going through its list, which must not shorten under it.
    const { destroy } = this.#renderer.runners;
    destroy.items &&= destroy.items.filter((item) => item !== this.#watcher);
  }

  /** Whether a render draws the world on the screen. A snapshot shows the game as it is. */
  #isFrame(given: RenderOptions | Container): boolean {
    if (this.#state === 'showing' || this.#state === 'disposed') return false;
    const { container, target }: RenderOptions = isContainer(given) ? { container: given } : given;
    const { view, canvas } = this.#renderer;
    return (
      container === rootOf(this.#world) && (!target || target === view.renderTarget || target === canvas)
    );
  }

  #render(render: () => void): void {
    const { stage } = this;
    this.#time.beforeRender();
    if (!stage.hasEffects) {
      render();
      if (this.#state === 'holding') this.#leave('resting');
      return;
    }
    warnOfReworks(stage, 'PixiJS');
    this.#state = 'showing';
    try {
      stage.attempt(() => this.#display.show(stage));
      render();
    } finally {
      this.#display.hide();
      this.#leave('holding');
    }
  }

  /** The game may have disposed of it within the render. */
  #leave(next: 'resting' | 'holding'): void {
    if (this.#state !== 'disposed') this.#state = next;
    if (this.#state !== 'holding') this.#letGo();
  }

  #letGo(): void {
    this.#display.clear();
    this.#sight.forget();
    this.#survey.forget();
  }
}
