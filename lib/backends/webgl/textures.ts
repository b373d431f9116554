import { MOST_CANVAS_PIXELS } from '../../graphics/canvas-limit.js';
import type { Frame } from '../../graphics/frame.js';
import { RECORD_BYTES, ROW, setSlot } from '../../graphics/records.js';
import { type AnyCanvas, blank, scratchContext } from '../../graphics/scratch.js';
import { Source } from '../../graphics/source.js';
import type { SpriteList } from '../../graphics/sprite-list.js';
import type { Batcher } from './batcher.js';
import type { Device, RecordTexture } from './device.js';
import { Content, SLOTS } from './shaders.js';

// A texture is idle if the last frame did not use it. It is uploaded again if it is needed after it was freed.
const IDLE_FRAMES = 1800;
const IDLE_BYTES = 256 * 1024 * 1024;
/** The most idle textures that only one frame ever used, as of a canvas that is made afresh for each. */
const IDLE_ONE_OFFS = 32;

/** A stretch of a batch that shows no more images than one draw call can. */
interface BatchPart {
  end: number;
  /** A frame of each image, by slot. */
  frames: Frame[];
  content: Content;
}

/** A texture, which is a copy of something that its owner has. */
export interface Held extends RecordTexture {
  owner: WeakRef<object>;
  bytes: number;
  /** The size of the canvas that was last uploaded, or 0. */
  width: number;
  height: number;
  /** The owner's own number for what was last uploaded, or −1. */
  version: number;
  /** The first frame that used its owner, and the latest. */
  firstUsedAt: number;
  usedAt: number;
  parts: BatchPart[];
}

/** The textures of images and of batches. */
export class Textures {
  readonly #held = new Set<Held>();
  readonly #byOwner = new WeakMap<object, Held>();
  readonly #device: Device;
  readonly #batcher: Batcher;
  readonly #smooth: boolean;
  #frame = 0;
  #grown = false;

  constructor(device: Device, batcher: Batcher, smooth: boolean) {
    this.#device = device;
    this.#batcher = batcher;
    this.#smooth = smooth;
  }

  nextFrame(): void {
    if (this.#grown || this.#frame % 64 === 0) this.#freeIdle();
    this.#grown = false;
    this.#frame++;
  }

  /** An image's texture, brought up to date. */
  ofImage(source: Source): WebGLTexture {
    const own = source.lendTo?.(this.#device);
    if (own) return own;
    const { maxSize, stats } = this.#device;
    const { width, height } = source;
    if (width > maxSize || height > maxSize) {
      throw new RangeError(
        `Graphics: image is ${width}×${height}, over this GPU's limit of ${maxSize}; split it or use backend: 'canvas2d'`,
      );
    }
    const held = this.hold(source, this.#smooth);
    if (held.version !== source.version) {
      try {
        if (width * height > MOST_CANVAS_PIXELS && !goesAsItIs(source.image))
          this.#uploadInStrips(held, source);
        else this.#upload(held, pixelsOf(source));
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

  /** Puts each frame's image in its slot. */
  bindImages(frames: Frame[]): void {
    for (let slot = 0; slot < frames.length; slot++) {
      frames[slot].ready();
      this.#device.bind(slot + 1, this.ofImage(frames[slot].source as Source));
    }
  }

  /** A batch's texture and parts, brought up to date. */
  ofBatch(sprites: SpriteList): RecordTexture & { parts: BatchPart[] } {
    const held = this.hold(sprites, false);
    if (held.version !== sprites.version) {
      held.parts = assignSlots(sprites);
      this.#device.uploadRecords(held, sprites);
      held.version = sprites.version;
      held.bytes = RECORD_BYTES * ROW * held.rows;
    }
    return held;
  }

  forget(owner: Source | SpriteList): void {
    const held = this.#byOwner.get(owner);
    if (held) this.#free(held);
  }

  dispose(): void {
    for (const held of this.#held) this.#free(held);
  }

  /** Writes over the texture's pixels if the size is the same, which saves the GPU from finding new room. */
  #upload(held: Held, pixels: AnyCanvas | HTMLVideoElement): void {
    // A video does not tell the size of the pixels that WebGL gets from it.
    const { width, height } = 'getContext' in pixels ? pixels : { width: 0, height: 0 };
    if (width && width === held.width && height === held.height)
      this.#device.uploadImage(held.texture, pixels, 0, 0);
    else this.#device.uploadImage(held.texture, pixels);
    held.width = width;
    held.height = height;
  }

  /** For an image that is larger than the canvas that it goes through may be. */
  #uploadInStrips(held: Held, { image, width, height }: Source): void {
    const { gl } = this.#device;
    const rows = Math.floor(MOST_CANVAS_PIXELS / width);
    const strip = scratchContext();
    this.#device.bind(0, held.texture);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
    held.width = width;
    held.height = height;
    for (let top = 0; top < height; top += rows) {
      blank(strip, width, Math.min(rows, height - top)).drawImage(image, 0, -top, width, height);
      this.#device.uploadImage(held.texture, strip.canvas, 0, top);
    }
  }

  /** An owner's texture, which is a new one if it has none or that was freed. */
  hold(owner: object, smooth: boolean): Held {
    let held = this.#byOwner.get(owner);
    if (!held || !this.#held.has(held)) {
      held = {
        texture: this.#device.createTexture(smooth),
        rows: 0,
        owner: new WeakRef(owner),
        bytes: 0,
        width: 0,
        height: 0,
        version: -1,
        firstUsedAt: held?.firstUsedAt ?? this.#frame,
        usedAt: 0,
        parts: [],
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
    this.#batcher.flush();
    this.#device.gl.deleteTexture(held.texture);
    this.#device.stats.textures--;
  }
}

/** Whether nothing can draw it again: it has been collected, or is a bitmap that was closed. */
function isGone(owner: object | undefined): boolean {
  return !owner || (owner instanceof Source && owner.closed);
}

function goesAsItIs(image: CanvasImageSource): image is AnyCanvas | HTMLVideoElement {
  return 'getContext' in image || 'videoWidth' in image;
}

/**
 * What to upload for an image. Only a canvas goes as it is: for other sources, the size (SVG, `srcset`) or
 * the alpha (bitmaps) that WebGL would get can differ from what Canvas2D draws. An image in a batch may have
 * lost its pixels since it was added, and then shows as nothing.
 */
function pixelsOf({ image, width, height }: Source): AnyCanvas | HTMLVideoElement {
  if (!width || !height) return blank(scratchContext(), 1, 1).canvas;
  if (goesAsItIs(image)) return image;
  const context = blank(scratchContext(), width, height);
  context.drawImage(image, 0, 0, width, height);
  return context.canvas;
}

/** Splits a batch into parts and gives each record its slot, which is 0 until then. */
function assignSlots(sprites: SpriteList): BatchPart[] {
  const { count, frames, ends } = sprites;
  let part: BatchPart = { end: count, frames: [], content: Content.Pictures };
  const parts = [part];
  let sources: Source[] = [];
  for (let i = 0, run = 0; i < count; i = ends[run++]) {
    const { source } = frames[run];
    let slot = source ? sources.indexOf(source) : 0;
    if (!source) part.content = Content.Boxes;
    if (slot < 0) {
      if (sources.length === SLOTS) {
        part.end = i;
        part = { end: count, frames: [], content: Content.Pictures };
        parts.push(part);
        sources = [];
      }
      slot = sources.push(source as Source) - 1;
      part.frames.push(frames[run]);
    }
    if (slot) for (; i < ends[run]; i++) setSlot(sprites, i, slot);
  }
  return parts;
}
