/** Distances in from the four edges of a frame's original, in sheet pixels. */
export interface SheetInsets {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** One picture in a sheet. All numbers are sheet pixels, y down, with no `scale` applied. */
export interface SheetFrame {
  name: string;
  /** Which of the sheet's `images` holds it. */
  page: number;
  /** The top-left of its area in that image. */
  x: number;
  y: number;
  /** Its size when upright. A rotated frame takes up `h` across and `w` down. */
  w: number;
  h: number;
  /** The way it was turned to be stored. */
  rotation: 'none' | 'cw' | 'ccw';
  /** Where it lies in the untrimmed original, which is `sourceW` by `sourceH`. Inner padding makes it negative. */
  offsetX: number;
  offsetY: number;
  sourceW: number;
  sourceH: number;
  /** libGDX only: its number among the frames of this name, or -1. */
  index?: number;
  /** The point to draw it about, as a fraction of the original. */
  pivot?: { x: number; y: number };
  /** Aseprite only: how long it shows. */
  durationMs?: number;
  /** The borders of a nine-patch: whichever way the format spells them. */
  split?: SheetInsets;
  /** libGDX only: the margins of a nine-patch's content. */
  pad?: SheetInsets;
}

/** An animation that a sheet defines. */
export interface SheetAnimation {
  /** Frame names in playing order, with the direction worked out, and a ping-pong's `repeat` too. */
  frames: string[];
  /** The same frames as places in the sheet's `frames`, since names can repeat. -1 is in a related pack. */
  indices: number[];
  /** How many times it plays, if the sheet says. */
  times?: number;
}

/** What `parseAtlas` reads from a sheet's text. */
export interface Sheet {
  /** Picture names as the file spells them, by page; `''` if it names none. */
  images: string[];
  /** The scale that the file says it was packed at, or 1. */
  scale: number;
  /** Sheet pixels to a logical one: `scale`, except for Phaser, which draws its sheets one to one. */
  density: number;
  /** In file order. Names can repeat. */
  frames: SheetFrame[];
  /** By name, in an object with no prototype. */
  animations: Record<string, SheetAnimation>;
  /** Aseprite slices: named parts of frames, each given as a frame of its own. */
  slices: SheetFrame[];
  /** The file names of TexturePacker's related packs. */
  related: string[];
  /** @internal The pages whose colours the packer has multiplied by alpha. */
  premultiplied?: Set<number>;
  /** @internal */
  leftOut?: LeftOut[];
}

/** @internal An Aseprite tag or slice whose frames the sheet does not settle. `why` ends with the fix. */
export interface LeftOut {
  kind: 'tag' | 'slice';
  name: string;
  why: string;
}
