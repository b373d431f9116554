// The parts of Phaser that the host uses, in both 3.90 and 4. They are written out, so that nothing here needs Phaser installed.
import type { AnyCanvas } from '../../../graphics/scratch.js';
import type { Matrix } from '../../../math/affine.js';
import type { Point } from '../../../math/transform.js';

interface Emitter {
  on(name: string, listener: (...values: never[]) => void): unknown;
  off(name: string, listener: (...values: never[]) => void): unknown;
}

export interface TransformMatrix extends Matrix {
  setTransform(a: number, b: number, c: number, d: number, e: number, f: number): this;
}

export interface Camera {
  x: number;
  y: number;
  width: number;
  height: number;
  scrollX: number;
  scrollY: number;
  zoomX: number;
  zoomY: number;
  originX: number;
  originY: number;
  rotation: number;
  alpha: number;
  lerp: Point;
  backgroundColor: { color: number; alpha: number };
  /** In Phaser 4 it includes the scroll, and in 3 the viewport's place. */
  matrix: TransformMatrix;
  /** Only Phaser 4 has it: `matrix`, with the viewport's place. */
  matrixCombined?: TransformMatrix;
  renderList: GameObject[];
  /** Phaser has had it since shortly before 3.90. */
  renderRoundPixels?: boolean;
}

export interface Frame {
  /** Where the trimmed picture lies in the whole one, whose size is the `real` one. */
  x: number;
  y: number;
  realWidth: number;
  realHeight: number;
  cutX: number;
  cutY: number;
  cutWidth: number;
  cutHeight: number;
  rotated: boolean;
  customPivot: boolean;
  texture: Texture;
  /** A `scaleMode` of 1 is nearest-neighbour. */
  source: { image: unknown; resolution: number; scaleMode: number };
}

export interface Texture {
  add(name: string, source: number, x: number, y: number, width: number, height: number): Frame;
  setFilter(scaleMode: number): unknown;
  destroy(): void;
}

/** What a renderer draws by: a camera, or on Phaser 4's WebGL a drawing context, which has one. */
export type Target = Camera | { camera: Camera };
export type Render = (renderer: object, self: object, target: Target, ...more: unknown[]) => void;

export interface Renderable {
  renderCanvas: Render;
  renderWebGL: Render;
  renderWebGLStep: Render;
}

/** Most kinds have only some of these. */
export interface GameObject extends Renderable, Point {
  type: string;
  /** None once it is destroyed. */
  scene?: Scene;
  parentContainer?: GameObject | null;
  /** The children of a container or a layer. */
  list?: GameObject[];
  visible: boolean;
  alpha: number;
  blendMode?: number;
  rotation?: number;
  scaleX?: number;
  scaleY?: number;
  scrollFactorX?: number;
  scrollFactorY?: number;
  width?: number;
  height?: number;
  displayOriginX?: number;
  displayOriginY?: number;
  flipX?: boolean;
  flipY?: boolean;
  frame?: Frame;
  texture?: Texture;
  isCropped?: boolean;
  _crop?: Point & { width: number; height: number; cx: number; cy: number };
  tintTopLeft?: number;
  /** Whether the tint replaces the picture's colours: Phaser 3's flag, and Phaser 4's mode 1. */
  tintFill?: boolean;
  tintMode?: number;
  willRender(camera: Camera): boolean;
  destroy(): void;
}

export interface Renderer {
  gl?: WebGLRenderingContext | null;
  currentContext: CanvasRenderingContext2D;
}

export interface ArcadeWorld {
  fps: number;
  setFPS(fps: number): unknown;
}

export interface MatterWorld {
  runner: { timeLastTick?: number };
  engine: { timing: { timeScale: number } };
}

interface Game {
  canvas: HTMLCanvasElement;
  /** None under `Phaser.HEADLESS`. */
  renderer: Renderer | null;
  events: Emitter;
  config: { antialias: boolean; transparent: boolean; backgroundColor: { color: number } };
}

export interface Systems {
  game: Game;
  events: Emitter;
  cameras: {
    main: Camera;
    cameras: Camera[];
    render(...all: unknown[]): void;
    getVisibleChildren(children: GameObject[], camera: Camera): GameObject[];
  };
  displayList: { list: GameObject[] };
  textures: { get(key: string): Texture };
  make: { image(config: object, isAdded: boolean): GameObject };
  tweens?: { getDelta(): number };
  arcadePhysics?: { world?: ArcadeWorld | null };
  matterPhysics?: { world?: MatterWorld | null };
  step(time: number, delta: number): void;
}

export interface Scene {
  sys: Systems;
}

export type TextureClass = new (manager: object, key: string, source: AnyCanvas) => Texture;

export const cameraOf = (target: Target): Camera => ('camera' in target ? target.camera : target);

export const isGameObject = (thing: unknown): thing is GameObject =>
  typeof (thing as GameObject | undefined)?.willRender === 'function';

/** The method by which a scene's renderer has an object drawn. */
export function renderMethodOf({ game, cameras }: Systems): keyof Renderable {
  if (!game.renderer?.gl) return 'renderCanvas';
  return cameras.main.matrixCombined ? 'renderWebGLStep' : 'renderWebGL';
}
