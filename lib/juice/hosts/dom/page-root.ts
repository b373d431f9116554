import { Affine } from '../../../math/affine.js';
import type { Point } from '../../../math/transform.js';
import type { PageShake } from '../../../page/page-shake.js';
import type { Sight } from '../../core/host.js';
import type { Stage } from '../../core/stage.js';
import { groundAt } from './element-colors.js';
import type { Overlay } from './overlay.js';
import type { Root } from './root.js';

/** An element that is no canvas, or the whole page. The view is the viewport, and the world starts at the element's corner. */
export class PageRoot implements Root {
  readonly sight: Sight;
  readonly #host: { readonly stage: Stage };
  readonly #element: Element | undefined;
  readonly #shake: PageShake;
  readonly #overlay: Overlay;

  constructor(
    host: { readonly stage: Stage },
    element: Element | undefined,
    shake: PageShake,
    overlay: Overlay,
  ) {
    this.#host = host;
    this.#element = element;
    this.#shake = shake;
    this.#overlay = overlay;
    const { page } = overlay;
    const ground = (at?: Element | null): number =>
      groundAt(at ?? (element?.isConnected ? element : (page.body ?? page.documentElement))).color;
    this.sight = {
      cssScale: 1,
      isPixelated: false,
      get density() {
        return devicePixelRatio;
      },
      get background() {
        return ground();
      },
      groundOf: ({ left, top, right, bottom }) => {
        const { e, f } = this.toViewport();
        return ground(page.elementFromPoint(e + (left + right) / 2, f + (top + bottom) / 2));
      },
    };
  }

  get width(): number {
    return this.#overlay.page.defaultView?.innerWidth || 1;
  }

  get height(): number {
    return this.#overlay.page.defaultView?.innerHeight || 1;
  }

  readTransform(out: Affine): Affine {
    const element = this.#element;
    if (!element) return out.set(1, 0, 0, 1, 0, 0);
    const { left, top } = element.getBoundingClientRect();
    // The window's scroll has moved the box itself.
    const { scrollLeft = 0, scrollTop = 0 } = element === this.#overlay.page.scrollingElement ? {} : element;
    return out.set(1, 0, 0, 1, left + element.clientLeft - scrollLeft, top + element.clientTop - scrollTop);
  }

  toViewport(): Affine {
    return this.readTransform(new Affine());
  }

  inCssPixels(move: Point): Point {
    return move;
  }

  show(): void {
    const { stage } = this.#host;
    const { world } = stage;
    const [element, overlay] = [this.#element, this.#overlay];
    world.measure();
    if (!stage.shown?.drawings.active) return;
    const { x, y } = element && this.#shake.moves(element) ? world.shake : { x: 0, y: 0 };
    const shaken = new Affine().set(1, 0, 0, 1, world.base.e + x, world.base.f + y);
    world.shown.copy(shaken);
    stage.draw('world', overlay.brushUnder({ transform: shaken }));
    const inView = overlay.brushUnder({ transform: new Affine(), clip: element?.getBoundingClientRect() });
    stage.draw('view', inView);
    stage.draw('screen', inView);
  }

  hide(): void {}
}
