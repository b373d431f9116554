import { type Blend, Pen } from '../../graphics/pen.js';
import { Records } from '../../graphics/records.js';
import type { Device, RecordTexture } from './device.js';
import { SLOTS } from './shaders.js';

/** Records to a draw call: few enough to stay in the CPU's cache, and for 16 bits of depth to tell apart. */
const CHUNK = 16384;
/** Draw calls take turns among this many textures, so that an upload need not wait for the last draw. */
const RING = 8;

/** Something with a texture, which remembers its place in the draw call being gathered. */
export interface Slotted {
  drawCall: number;
  slot: number;
}

// Numbered across all streams, because they share `Source` objects.
let drawCalls = 0;

/** Gathers consecutive quads, of any kind and texture, into as few draw calls as it can. */
export class Stream {
  readonly records = new Records();
  /** Names the draw call being gathered. */
  drawCall = ++drawCalls;
  readonly #device: Device;
  readonly #textures: WebGLTexture[] = [];
  readonly #ring: RecordTexture[] = [];
  /** Records carry their own transform and colours, so this pen holds only the blend. */
  readonly #plain = new Pen();
  #slots = 0;
  #turn = 0;
  #grouped = false;

  constructor(device: Device) {
    this.#device = device;
  }

  /** Makes sure that the next record can join the draw call. */
  open(blend: Blend): Records {
    if (blend !== this.#plain.blend || this.records.count >= CHUNK) {
      this.flush();
      this.#plain.blend = blend;
    }
    return this.records;
  }

  /** Makes sure that `count` records can, and returns the tag that lets them cover each pixel only once. */
  openGroup(blend: Blend, count: number): number {
    if (this.open(blend).count + count > CHUNK) this.flush();
    this.#grouped = true;
    return this.records.count << 8;
  }

  /** Gives a texture a slot in the draw call. */
  admit(owner: Slotted, texture: WebGLTexture): void {
    if (this.#slots === SLOTS) this.flush();
    owner.drawCall = this.drawCall;
    owner.slot = this.#slots;
    this.#textures[this.#slots++] = texture;
  }

  flush(): void {
    const device = this.#device;
    const { records } = this;
    try {
      if (!records.count) return;
      this.#turn = (this.#turn + 1) % RING;
      this.#ring[this.#turn] ??= { texture: device.createTexture(false), rows: 0 };
      const store = this.#ring[this.#turn];
      device.uploadRecords(store, records);
      for (let slot = 0; slot < this.#slots; slot++) device.bind(slot + 1, this.#textures[slot]);
      device.draw(store, 0, records.count, this.#plain, this.#slots, this.#grouped);
    } finally {
      this.discard();
    }
  }

  /** Drops what has been gathered. */
  discard(): void {
    this.records.count = this.#slots = 0;
    this.#grouped = false;
    this.drawCall = ++drawCalls;
  }

  dispose(): void {
    for (const store of this.#ring) if (store) this.#device.gl.deleteTexture(store.texture);
  }
}
