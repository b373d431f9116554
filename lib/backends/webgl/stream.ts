import type { Stats } from '../../graphics/backend.js';
import { type Blend, IDENTITY, Pen } from '../../graphics/pen.js';
import { Records } from '../../graphics/records.js';
import type { Device, RecordTexture } from './device.js';
import { SLOTS } from './shaders.js';

/** Records to a draw call. Each upload wakes the browser's GPU process, which competes with the script. */
const MOST = 131072;
/** The same where there are groups: as many as 16 bits of depth tell apart. */
const MOST_GROUPED = 16384;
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
export class Stream extends Records {
  /** Names the draw call being gathered. */
  drawCall = ++drawCalls;
  blend: Blend = 'normal';
  /** The most records that this draw call may have. */
  limit = MOST;
  /** The transform of its posed records. */
  readonly lens = IDENTITY.slice();
  protected readonly stats: Stats;
  readonly #device: Device;
  readonly #textures: WebGLTexture[] = [];
  readonly #ring: RecordTexture[] = [];
  /** Records carry their own transform and colours, so this pen holds only the blend. */
  readonly #plain = new Pen();
  #slots = 0;
  #turn = 0;

  constructor(device: Device) {
    super();
    this.#device = device;
    this.stats = device.stats;
  }

  /** Makes sure that the next record can join the draw call. */
  open(blend: Blend): Records {
    if (blend !== this.blend || this.count >= this.limit) {
      this.flush();
      this.blend = this.#plain.blend = blend;
    }
    return this;
  }

  /** Makes sure that `count` records can, and returns the tag that lets them cover each pixel only once. */
  openGroup(blend: Blend, count: number): number {
    if (this.open(blend).count + count > MOST_GROUPED) this.flush();
    this.limit = MOST_GROUPED;
    return this.count << 8;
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
    try {
      if (!this.count) return;
      this.#turn = (this.#turn + 1) % RING;
      this.#ring[this.#turn] ??= { texture: device.createTexture(false), rows: 0 };
      const store = this.#ring[this.#turn];
      device.uploadRecords(store, this);
      for (let slot = 0; slot < this.#slots; slot++) device.bind(slot + 1, this.#textures[slot]);
      device.draw(store, 0, this.count, this.#plain, this.#slots, this.limit < MOST, this.lens);
    } finally {
      this.discard();
    }
  }

  /** Drops what has been gathered. */
  discard(): void {
    this.count = this.#slots = 0;
    this.limit = MOST;
    this.drawCall = ++drawCalls;
  }

  dispose(): void {
    for (const store of this.#ring) if (store) this.#device.gl.deleteTexture(store.texture);
  }
}
