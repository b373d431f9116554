import type { Backend, Crowd, RawDraw, Stats } from '../../graphics/backend.js';
import type { Frame } from '../../graphics/frame.js';
import type { Pen } from '../../graphics/pen.js';
import { kindOf } from '../../graphics/records.js';
import type { Source } from '../../graphics/source.js';
import type { Sprites } from '../../graphics/sprite-batch.js';
import type { Line } from '../../graphics/text.js';
import type { Packed } from '../../math/color.js';
import { leaseContext } from './context-lease.js';
import { CrowdStream } from './crowd.js';
import { Device } from './device.js';
import { Shapes } from './shapes.js';
import type { Stream } from './stream.js';
import { TextPages } from './text-pages.js';
import { Textures } from './textures.js';

/** Everything that dies with a lost context. All of it is made again on demand from the callers' objects. */
interface Parts {
  device: Device;
  stream: Stream;
  textures: Textures;
  pages: TextPages;
  shapes: Shapes;
}

/** Draws with WebGL2. While the context is lost, calls do nothing. */
export class WebGLBackend implements Backend {
  readonly name = 'webgl';
  readonly smooth: boolean;
  crowd: Crowd | undefined;
  readonly #gl: WebGL2RenderingContext;
  readonly #stats: Stats;
  readonly #endLease: () => void;
  #parts: Parts | undefined;

  constructor(gl: WebGL2RenderingContext, pixelArt: boolean, stats: Stats) {
    this.#gl = gl;
    this.#stats = stats;
    this.smooth = !pixelArt;
    this.#endLease = leaseContext(gl);
    this.#build();
    gl.canvas.addEventListener('webglcontextlost', this.#lose);
  }

  begin(clearColor: Packed | undefined): void {
    if (!this.#parts) this.#build();
    if (!this.#parts) return;
    const { device, stream, textures, pages } = this.#parts;
    stream.discard();
    textures.nextFrame();
    pages.nextFrame();
    device.claim();
    device.clear(clearColor);
  }

  end(): void {
    this.#parts?.stream.flush();
  }

  quad(pen: Pen, frame: Frame): void {
    const parts = this.#parts;
    if (!parts) return;
    const { stream } = parts;
    const { source } = frame;
    const records = stream.open(pen.blend);
    if (source && source.drawCall !== stream.drawCall) stream.admit(source, parts.textures.ofImage(source));
    records.addFrame(pen, frame, kindOf(frame), source ? source.slot : 0);
  }

  box(pen: Pen): void {
    this.#parts?.shapes.box(pen);
  }

  path(pen: Pen, points: ArrayLike<number>): void {
    if (pen.stroke === Infinity) this.#parts?.shapes.polygon(pen, points);
    else this.#parts?.shapes.polyline(pen, points);
  }

  text(pen: Pen, line: Line): void {
    this.#parts?.pages.draw(pen, line);
  }

  batch(pen: Pen, sprites: Sprites): void {
    if (!this.#parts) return;
    const { device, stream, textures } = this.#parts;
    stream.flush();
    const held = textures.ofBatch(sprites);
    let first = 0;
    for (const { end, frames } of held.runs) {
      for (let slot = 0; slot < frames.length; slot++) {
        frames[slot].ready();
        device.bind(slot + 1, textures.ofImage(frames[slot].source as Source));
      }
      device.draw(held, first, end, pen, frames.length);
      first = end;
    }
  }

  raw({ a, b, c, d, e, f, blend }: Pen, draw: RawDraw): void {
    if (!this.#parts) return;
    const { device, stream } = this.#parts;
    const gl = this.#gl;
    stream.flush();
    device.setBlend(blend);
    device.lend();
    try {
      draw(gl, { a, b, c, d, e, f });
    } finally {
      device.claim();
    }
  }

  forget(source: Source): void {
    this.#parts?.textures.forget(source);
  }

  dispose(): void {
    this.#gl.canvas.removeEventListener('webglcontextlost', this.#lose);
    this.#endLease();
    if (!this.#parts) return;
    const { device, stream, textures, pages } = this.#parts;
    stream.discard();
    for (const part of [textures, pages, stream, device]) part.dispose();
    this.#parts = this.crowd = undefined;
  }

  #build(): void {
    if (this.#gl.isContextLost()) return;
    const device = new Device(this.#gl, this.#stats, !this.smooth);
    const stream = new CrowdStream(device);
    this.crowd = stream;
    this.#parts = {
      device,
      stream,
      textures: new Textures(device, stream, this.smooth),
      pages: new TextPages(device, stream),
      shapes: new Shapes(stream),
    };
  }

  readonly #lose = (event: Event): void => {
    // Without this, the browser never restores the context.
    event.preventDefault();
    this.#parts = this.crowd = undefined;
    this.#stats.textures = 0;
  };
}
