import type { Backend, Crowd, RawDraw, Stats } from '../../graphics/backend.js';
import type { Frame } from '../../graphics/frame.js';
import type { Pen } from '../../graphics/pen.js';
import { addFrame, kindOf } from '../../graphics/records.js';
import type { Source } from '../../graphics/source.js';
import type { SpriteList } from '../../graphics/sprite-list.js';
import type { DrawingBuffer } from '../../graphics/surface.js';
import type { Line } from '../../graphics/text.js';
import type { Packed } from '../../math/color.js';
import { Batcher } from './batcher.js';
import { leaseContext } from './context-lease.js';
import { WebGLCrowd } from './crowd.js';
import { Device } from './device.js';
import { Shapes } from './shapes.js';
import { TextPages } from './text-pages.js';
import { Textures } from './textures.js';

/** Everything that dies with a lost context. All of it is made again on demand from the callers' objects. */
export interface Resources {
  device: Device;
  batcher: Batcher;
  textures: Textures;
  pages: TextPages;
  shapes: Shapes;
}

/** Draws with WebGL2. While the context is lost, calls do nothing. */
export class WebGLBackend implements Backend {
  readonly name = 'webgl';
  readonly smooth: boolean;
  readonly buffer: DrawingBuffer;
  crowd: Crowd | undefined;
  resources: Resources | undefined;
  readonly #gl: WebGL2RenderingContext;
  readonly #stats: Stats;
  readonly #endLease: () => void;

  constructor(gl: WebGL2RenderingContext, pixelArt: boolean, stats: Stats) {
    this.#gl = this.buffer = gl;
    this.#stats = stats;
    this.smooth = !pixelArt;
    this.#endLease = leaseContext(gl);
    this.#build();
    gl.canvas.addEventListener('webglcontextlost', this.#lose);
  }

  begin(clearColor: Packed | undefined): void {
    if (!this.resources) this.#build();
    if (!this.resources) return;
    const { device, batcher, textures, pages } = this.resources;
    batcher.discard();
    textures.nextFrame();
    pages.nextFrame();
    device.claim();
    device.clear(clearColor);
  }

  end(): void {
    this.resources?.batcher.flush();
  }

  quad(pen: Pen, frame: Frame, kind: number = kindOf(frame)): void {
    const resources = this.resources;
    if (!resources) return;
    const { batcher } = resources;
    const { source } = frame;
    if (source) batcher.open(pen.pass);
    else batcher.openBox(pen.pass);
    let slot = source ? batcher.slotOf(source) : 0;
    if (source && slot < 0) slot = batcher.addTexture(source, resources.textures.ofImage(source));
    addFrame(batcher.records, pen, frame, kind, slot);
  }

  box(pen: Pen): void {
    this.resources?.shapes.box(pen);
  }

  path(pen: Pen, points: ArrayLike<number>): void {
    if (pen.stroke === Infinity) this.resources?.shapes.polygon(pen, points);
    else this.resources?.shapes.polyline(pen, points);
  }

  text(pen: Pen, line: Line): void {
    this.resources?.pages.draw(pen, line);
  }

  batch(pen: Pen, sprites: SpriteList): void {
    if (!this.resources) return;
    const { device, batcher, textures } = this.resources;
    batcher.flush();
    const held = textures.ofBatch(sprites);
    let first = 0;
    for (const { end, frames, content } of held.parts) {
      textures.bindImages(frames);
      device.useRecords(held, pen, frames.length, content);
      device.draw(first, end);
      first = end;
    }
  }

  raw({ matrix, pass }: Pen, draw: RawDraw): void {
    if (!this.resources) return;
    const { device, batcher } = this.resources;
    const gl = this.#gl;
    batcher.flush();
    device.usePass(pass);
    device.lend();
    try {
      draw(gl, { ...matrix });
    } finally {
      device.claim();
    }
  }

  refresh(source: Source): void {
    this.resources?.batcher.flushIfShowing(source);
  }

  forget(source: Source): void {
    this.resources?.textures.forget(source);
  }

  dispose(): void {
    this.#gl.canvas.removeEventListener('webglcontextlost', this.#lose);
    this.#endLease();
    if (!this.resources) return;
    const { device, batcher, textures, pages } = this.resources;
    batcher.discard();
    for (const each of [textures, pages, batcher, device]) each.dispose();
    this.resources = this.crowd = undefined;
  }

  #build(): void {
    if (this.#gl.isContextLost()) return;
    const device = new Device(this.#gl, this.#stats, !this.smooth);
    const batcher = new Batcher(device);
    this.crowd = new WebGLCrowd(batcher, this.#stats);
    this.resources = {
      device,
      batcher,
      textures: new Textures(device, batcher, this.smooth),
      pages: new TextPages(device, batcher),
      shapes: new Shapes(batcher),
    };
  }

  readonly #lose = (event: Event): void => {
    // Without this, the browser never restores the context.
    event.preventDefault();
    this.resources = this.crowd = undefined;
    this.#stats.textures = 0;
  };
}
