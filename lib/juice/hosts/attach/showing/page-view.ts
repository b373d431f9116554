import type { PlayerView } from '../../../../effects/flash-meter/player-view.js';
import type { AnyCanvas, Context2D } from '../../../../graphics/scratch.js';
import { isCover } from '../../../../page/cover.js';
import { findCanvases } from '../../../../page/find-canvases.js';
import type { Screen } from './screen.js';

/** Shows flash meters what the player sees. All attached Juices share one, which is made before the clocks are wrapped. */
export class PageView implements PlayerView {
  readonly watchers = new Set<WeakRef<() => void>>();
  /** The displays whose effects are running. */
  readonly displays = new Set<{ screens: Screen[] }>();
  readonly now = performance.now.bind(performance);
  readonly unnoted: PlayerView['unnoted'];

  constructor(unnoted: PlayerView['unnoted']) {
    this.unnoted = unnoted;
  }

  hasEffects(canvas: HTMLCanvasElement): boolean {
    return !!this.#screenOf(canvas);
  }

  draw(context: Context2D, canvas: HTMLCanvasElement, drawn: AnyCanvas): HTMLCanvasElement {
    const stack = findCanvases(canvas, isCover)?.stack ?? [canvas];
    for (const layer of stack) {
      const [screen, own] = [this.#screenOf(layer), layer === canvas ? drawn : undefined];
      context.setTransform(
        context.canvas.width / layer.width,
        0,
        0,
        context.canvas.height / layer.height,
        0,
        0,
      );
      if (screen) screen.drawSeen(context, own);
      else context.drawImage(own ?? layer, 0, 0, layer.width, layer.height);
    }
    return stack[0];
  }

  /** Tells the watchers that the picture has changed. */
  announce(): void {
    for (const watcher of this.watchers) {
      const hear = watcher.deref();
      if (hear) hear();
      else this.watchers.delete(watcher);
    }
  }

  #screenOf(canvas: HTMLCanvasElement): Screen | undefined {
    return [...this.displays].flatMap(({ screens }) => screens).find((screen) => screen.canvas === canvas);
  }
}
