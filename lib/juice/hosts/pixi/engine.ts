// The parts of PixiJS 8 that the host uses. It is never imported: its classes are taken from the app.
import type { AnyCanvas } from '../../../graphics/scratch.js';

export interface PixiMatrix {
  a: number;
  b: number;
  c: number;
  d: number;
  tx: number;
  ty: number;
}

interface LiveMatrix extends PixiMatrix {
  copyFrom(matrix: PixiMatrix): void;
  /** Becomes `first`, followed by `then`. */
  appendFrom(first: PixiMatrix, then: PixiMatrix): void;
}

export interface Bounds {
  minX: number;
  minY: number;
  maxX: number;
  maxY: number;
}

export interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface TextureSource {
  resource: unknown;
  label: string;
  resolution: number;
  pixelWidth: number;
  pixelHeight: number;
  style: { scaleMode: string };
}

export interface Texture {
  uid: number;
  /** None once it is destroyed. */
  source: TextureSource | null;
  frame: Rectangle;
  uvs: Record<`${'x' | 'y'}${0 | 1 | 3}`, number>;
  destroy(withSource: boolean): void;
}

export interface Primitive {
  shape: Rectangle & {
    type: string;
    radius: number;
    halfWidth: number;
    halfHeight: number;
    points: number[];
    closePath?: boolean;
  };
  transform?: PixiMatrix;
  holes?: Primitive[];
}

export interface Instruction {
  action: string;
  data: {
    path: { shapePath: { shapePrimitives: Primitive[] } };
    hole?: { shapePath: { shapePrimitives: Primitive[] } };
    style: {
      color: number;
      alpha: number;
      texture?: Texture;
      width: number;
      cap: CanvasLineCap;
      join: CanvasLineJoin;
    };
  };
}

export interface RenderGroup {
  root: Container;
  renderGroupParent: RenderGroup | null;
  renderGroupChildren: RenderGroup[];
  worldTransform: LiveMatrix;
  structureDidChange: boolean;
  isCachedAsTexture: boolean;
  textureNeedsUpdate: boolean;
}

/** Any display object. One that draws something itself has a `renderPipeId` and `bounds`. */
export interface Container {
  parent: Container | null;
  children: Container[];
  destroyed: boolean;
  visible: boolean;
  renderable: boolean;
  /** False for a mask. */
  includeInBuild: boolean;
  mask?: unknown;
  alpha: number;
  tint: number;
  localTransform: LiveMatrix;
  /** To the render group that it lies in, and to the one that it is drawn in, which may be its own. */
  relativeGroupTransform: LiveMatrix;
  groupTransform: PixiMatrix;
  groupAlpha: number;
  groupColor: number;
  groupColorAlpha: number;
  renderGroup: RenderGroup | null;
  parentRenderGroup: RenderGroup | null;
  renderPipeId?: string;
  bounds: Bounds;
  /** A sprite's, without what its atlas trimmed. */
  visualBounds?: Bounds;
  texture?: Texture;
  context?: { instructions: Instruction[] };
  _didViewChangeTick: number;
  /** Has its transform worked out afresh. */
  _onUpdate(): void;
  updateLocalTransform(): void;
  getLocalBounds(): Bounds;
  /** Lists what it and its children draw, inside its own mask and filters. */
  collectRenderablesSimple(instructions: unknown, renderer: Renderer, layer: unknown): void;
  on(event: string, listener: () => void): void;
  off(event: string, listener: () => void): void;
  destroy(): void;
}

export interface RenderOptions {
  container: Container;
  target?: unknown;
}

export interface Renderer {
  name: string;
  canvas: HTMLCanvasElement;
  screen: Rectangle & { clone(): Rectangle };
  view: { texture: Texture; renderTarget: unknown };
  background: { color: { toNumber(): number }; alpha: number };
  runners: { destroy: { items: unknown[] | null; add(item: object): void } };
  renderPipes: { batch: { addToBatch(quad: object, instructions: unknown): void } } & Record<
    string,
    { addRenderable?(leaf: Container, instructions: unknown): void }
  >;
  extract: {
    canvas(options: {
      target: Container;
      frame: Rectangle;
      resolution: number;
      antialias: boolean;
    }): AnyCanvas;
  };
  render(options: RenderOptions | Container, ...rest: unknown[]): void;
}

export interface Ticker {
  constructor: { shared: Ticker };
  lastTime: number;
  started: boolean;
  update(now?: number): void;
}

export interface Application {
  stage: Container;
  renderer: Renderer;
  ticker: Ticker;
  render(): void;
}
