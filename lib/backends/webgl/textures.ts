import type { Frame } from '../../graphics/frame.js';
import { WORDS } from '../../graphics/records.js';
import { blank, scratchContext } from '../../graphics/scratch.js';
import type { Source } from '../../graphics/source.js';
import type { Sprites } from '../../graphics/sprite-batch.js';
import type { Device, RecordTexture } from './device.js';
import { SLOTS } from './shaders.js';
import type { Stream } from './stream.js';

/** A texture that no frame has used for this many is freed, so dropping an image or a batch leaks nothing. */
const IDLE_FRAMES = 1800;

/** A stretch of a batch that shows no more images than one draw call can. */
interface Run {
  end: number;
  /** A frame of each image, by slot. */
  frames: Frame[];
}

interface Held extends RecordTexture {
  version: number;
  usedAt: number;
  runs: Run[];
}

/** The textures of images and of batches. */
export class Textures {
  readonly #held = new Map<Source | Sprites, Held>();
  readonly #device: Device;
  readonly #stream: Stream;
  readonly #smooth: boolean;
  #frame = 0;

  constructor(device: Device, stream: Stream, smooth: boolean) {
    this.#device = device;
    this.#stream = stream;
    this.#smooth = smooth;
  }

  nextFrame(): void {
    if (++this.#frame % 64) return;
    for (const [owner, held] of this.#held) if (this.#frame - held.usedAt > IDLE_FRAMES) this.forget(owner);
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
      stats.uploadedBytes += 4 * width * height;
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
    }
    return held;
  }

  forget(owner: Source | Sprites): void {
    const held = this.#held.get(owner);
    if (!held) return;
    this.#stream.flush();
    this.#device.gl.deleteTexture(held.texture);
    this.#held.delete(owner);
    this.#device.stats.textures--;
  }

  dispose(): void {
    for (const owner of this.#held.keys()) this.forget(owner);
  }

  #hold(owner: Source | Sprites, smooth: boolean): Held {
    let held = this.#held.get(owner);
    if (!held) {
      held = { texture: this.#device.createTexture(smooth), rows: 0, version: -1, usedAt: 0, runs: [] };
      this.#held.set(owner, held);
      this.#device.stats.textures++;
    }
    held.usedAt = this.#frame;
    return held;
  }
}

/**
 * What to upload for an image. Only a canvas goes as it is: for other sources, the size (SVG, `srcset`) or
 * the alpha (bitmaps) that WebGL would get can differ from what Canvas2D draws.
 */
function pixelsOf({ image, width, height }: Source): TexImageSource {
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
