import type { AnyCanvas, Context2D } from '../../graphics/scratch.js';

/** Under this key `attach` keeps a `PlayerView` on its document, where another bundle can find it. */
export const PLAYER_VIEW = 'boing2d.playerView';

/** What the player sees of a page's canvases under `attach`, where a plain read gets the game's pixels and no effect. */
export interface PlayerView {
  /** Each is called whenever effects have been put on the game's canvases. */
  readonly watchers: Set<WeakRef<() => void>>;
  /** Milliseconds, by a clock that no hit-stop touches. */
  now(): number;
  /** Whether effects are running on a canvas, so that what the game draws is not yet what will be shown. */
  hasEffects(canvas: HTMLCanvasElement): boolean;
  /**
   * Fills a context with a canvas, those stacked on it and their effects, and returns the hindmost. `drawn` is a copy of
   * what the game last drew on it, since WebGL cannot be read later.
   */
  draw(context: Context2D, canvas: HTMLCanvasElement, drawn: AnyCanvas): HTMLCanvasElement;
  /** Does work whose reads leave the effects on. */
  unnoted<T>(work: () => T): T;
}

/** The view of the page that a canvas is in, if that is attached. */
export function playerViewOf(canvas: object): PlayerView | undefined {
  const { isConnected, ownerDocument } = canvas as Partial<HTMLCanvasElement>;
  return isConnected && ownerDocument ? Reflect.get(ownerDocument, Symbol.for(PLAYER_VIEW)) : undefined;
}
