import type { Frame } from '../../graphics/frame.js';
import { ROW, WORDS } from '../../graphics/records.js';
import { blank, scratchContext } from '../../graphics/scratch.js';
import { Source } from '../../graphics/source.js';
import type { Sprites } from '../../graphics/sprite-batch.js';
import type { Device, RecordTexture } from './device.js';
import { SLOTS } from './shaders.js';
import type { Stream } from './stream.js';

// A texture is idle if the last frame did not use it. It is uploaded again if it is needed after it was freed.
const IDLE_FRAMES = 1800;
const IDLE_BYTES = 256 * 1024 * 1024;
/** The most idle textures that only one frame ever used, as of a canvas that is made afresh for each. */
const IDLE_ONE_OFFS = 32;

/** A stretch of a batch that shows no more images than one draw call can. */
interface Run {
  end: number;
  /** A frame of each image, by slot. */
  frames: Frame[];
}

interface Held extends RecordTexture {
  owner: WeakRef<Source | Sprites>;
  bytes: number;
  version: number;
  /** The first frame that used its owner, and the latest. */
  firstUsedAt: number;
  usedAt: number;
  runs: Run[];
}

/** The textures of images and of batches. */
export class Textures {
  readonly #held = new Set<Held>();
  readonly #byOwner = new WeakMap<Source | Sprites, Held>();
  readonly #device: Device;
  readonly #stream: Stream;
  readonly #smooth: boolean;
  #frame = 0;
  #grown = false;

  constructor(device: Device, stream: Stream, smooth: boolean) {
    this.#device = device;
    this.#stream = stream;
    this.#smooth = smooth;
  }

  nextFrame(): void {
    if (this.#grown || this.#frame % 64 === 0) this.#freeIdle();
    this.#grown = false;
    this.#frame++;
  }

  /** An image's texture, brought up to date. */
  ofImage(source: Source): WebGLTexture {
    const { maxSize, stats } = this.#device;
    const { width, height } = source;
    if (width > maxSize || height > maxSize) {
      throw new RangeError(
        `Graphics: image is ${width}×${height}, over this GPU's limit of ${maxSize}; split it or use backend: 'canvas2d'`,
      );
    }
    const held = this.#hold(source, this.#smooth);
    if (held.version !== source.version) {
      try {
        this.#device.uploadImage(held.texture, pixelsOf(source));
      } catch (cause) {
        this.forget(source);
        if ((cause as Error).name !== 'SecurityError') throw cause;
        throw new TypeError(
          "Graphics: image is tainted by another origin; load it with CORS (crossOrigin = 'anonymous') or use backend: 'canvas2d'",
          { cause },
        );
      }
      held.version = source.version;
      held.bytes = 4 * width * height;
      stats.uploadedBytes += held.bytes;
    }
    return held.texture;
  }

  /** A batch's texture and runs, brought up to date. */
  ofBatch(sprites: Sprites): RecordTexture & { runs: Run[] } {
    const held = this.#hold(sprites, false);
    if (held.version !== sprites.version) {
      held.runs = assignSlots(sprites);
      this.#device.uploadRecords(held, sprites);
      held.version = sprites.version;
      held.bytes = 4 * WORDS * ROW * held.rows;
    }
    return held;
  }

  forget(owner: Source | Sprites): void {
    const held = this.#byOwner.get(owner);
    if (held) this.#free(held);
  }

  dispose(): void {
    for (const held of this.#held) this.#free(held);
  }

  #hold(owner: Source | Sprites, smooth: boolean): Held {
    let held = this.#byOwner.get(owner);
    if (!held || !this.#held.has(held)) {
      held = {
        texture: this.#device.createTexture(smooth),
        rows: 0,
        owner: new WeakRef(owner),
        bytes: 0,
        version: -1,
        firstUsedAt: held?.firstUsedAt ?? this.#frame,
        usedAt: 0,
        runs: [],
      };
      this.#byOwner.set(owner, held);
      this.#held.add(held);
      this.#grown = true;
      this.#device.stats.textures++;
    }
    held.usedAt = this.#frame;
    return held;
  }

  /** Keeps the most recently used of the idle textures, up to the bounds. */
  #freeIdle(): void {
    const idle = [...this.#held].filter((held) => held.usedAt < this.#frame);
    let bytes = 0;
    let oneOffs = 0;
    for (const held of idle.sort((one, other) => other.usedAt - one.usedAt)) {
      const spent = this.#frame - held.usedAt > IDLE_FRAMES || isGone(held.owner.deref());
      const oneTooMany = !spent && held.usedAt === held.firstUsedAt && ++oneOffs > IDLE_ONE_OFFS;
      if (spent || oneTooMany || bytes + held.bytes > IDLE_BYTES) this.#free(held);
      else bytes += held.bytes;
    }
  }

  #free(held: Held): void {
    if (!this.#held.delete(held)) return;
    this.#stream.flush();
    this.#device.gl.deleteTexture(held.texture);
    this.#device.stats.textures--;
  }
}

/** Whether nothing can draw it again: it has been collected, or is a bitmap that was closed. */
function isGone(owner: Source | Sprites | undefined): boolean {
  return !owner || (owner instanceof Source && owner.closed);
}

/**
 * What to upload for an image. Only a canvas goes as it is: for other sources, the size (SVG, `srcset`) or
 * the alpha (bitmaps) that WebGL would get can differ from what Canvas2D draws. An image in a batch may have
 * lost its pixels since it was added, and then shows as nothing.
 */
function pixelsOf({ image, width, height }: Source): TexImageSource {
  if (!width || !height) return blank(scratchContext(), 1, 1).canvas;
  if ('getContext' in image || 'videoWidth' in image) return image;
  const context = blank(scratchContext(), width, height);
  context.drawImage(image, 0, 0, width, height);
  return context.canvas;
}

/** Splits a batch into runs and gives each record its slot, which is 0 until then. */
function assignSlots({ count, frames, words }: Sprites): Run[] {
  let run: Run = { end: count, frames: [] };
  const runs = [run];
  let sources: Source[] = [];
  let slot = 0;
  for (let i = 0; i < count; i++) {
    const frame = frames[i];
    if (!i || frame !== frames[i - 1]) {
      const { source } = frame;
      slot = source ? sources.indexOf(source) : 0;
      if (slot < 0) {
        if (sources.length === SLOTS) {
          run.end = i;
          run = { end: count, frames: [] };
          runs.push(run);
          sources = [];
        }
        slot = sources.push(source as Source) - 1;
        run.frames.push(frame);
      }
    }
    if (slot) words[i * WORDS + 7] |= slot << 4;
  }
  return runs;
}
