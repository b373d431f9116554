/** How a stretch of particles show at one moment, with a column for each field. */
export class SwarmPoses {
  /** The centre. */
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly r: Float64Array;
  /** The size along `r`. */
  readonly sx: Float64Array;
  /** The size across `r`, which is below 0 while a fluttering one shows its back. */
  readonly sy: Float64Array;
  /** 0xRRGGBB. */
  readonly color: Int32Array;
  readonly alpha: Float64Array;

  constructor(room: number) {
    this.x = new Float64Array(room);
    this.y = new Float64Array(room);
    this.r = new Float64Array(room);
    this.sx = new Float64Array(room);
    this.sy = new Float64Array(room);
    this.color = new Int32Array(room);
    this.alpha = new Float64Array(room);
  }
}
