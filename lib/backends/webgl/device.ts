import type { Stats } from '../../graphics/backend.js';
import type { Pass } from '../../graphics/pass.js';
import type { Pen } from '../../graphics/pen.js';
import { RECORD_BYTES, RECORD_TEXELS, type Records, ROW } from '../../graphics/records.js';
import type { Affine } from '../../math/affine.js';
import type { Packed } from '../../math/color.js';
import { Program, type Size } from './program.js';
import { Content, type Shaders, SLOTS, STORED } from './shaders.js';

/** A texture that holds records. */
export interface RecordTexture {
  texture: WebGLTexture;
  rows: number;
}

/** The `WEBGL_provoking_vertex` extension. */
interface ProvokingVertex {
  FIRST_VERTEX_CONVENTION_WEBGL: number;
  LAST_VERTEX_CONVENTION_WEBGL: number;
  provokingVertexWEBGL(convention: number): void;
}

/** The GL calls that upload and draw records. A restored context gets a new one. */
export class Device {
  readonly gl: WebGL2RenderingContext;
  readonly stats: Stats;
  /** The longest side that a texture may have. */
  readonly maxSize: number;
  /** The size of what is drawn on: the canvas, or a render target. */
  size: Size;
  /** How many pixels the viewport reaches beyond each side of that. */
  margin = 0;
  /** What sends drawing elsewhere than the whole canvas, once a target, a clip or a filter has been used. */
  detour?: { aim(): void; dispose(): void };
  /** The variants of each pair of shaders. */
  readonly #programs = new Map<Shaders, Program[]>();
  readonly #vertices: WebGLVertexArrayObject;
  readonly #indices: WebGLBuffer;
  readonly #provoking: ProvokingVertex | null;
  readonly #crisp: boolean;
  /** How many quads the index buffer covers. */
  #quads = 0;

  /** With `crisp`, upright rectangles fill whole pixels. */
  constructor(gl: WebGL2RenderingContext, stats: Stats, crisp: boolean) {
    this.#crisp = crisp;
    this.#provoking = gl.getExtension('WEBGL_provoking_vertex');
    this.gl = gl;
    this.stats = stats;
    this.size = gl.canvas;
    this.maxSize = gl.getParameter(gl.MAX_TEXTURE_SIZE);
    this.#vertices = gl.createVertexArray();
    this.#indices = gl.createBuffer();
    // Now, so that a GPU that cannot run the shaders is found out before anything relies on it.
    this.#programFor(STORED, 1, Content.Boxes);
  }

  /** Sets all the GL state that drawing relies on, whatever `raw` may have done to it. */
  claim(): void {
    const { gl } = this;
    gl.bindVertexArray(this.#vertices);
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.bindBuffer(gl.PIXEL_UNPACK_BUFFER, null);
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.disable(gl.SCISSOR_TEST);
    gl.disable(gl.STENCIL_TEST);
    gl.disable(gl.CULL_FACE);
    gl.disable(gl.RASTERIZER_DISCARD);
    gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, 0);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, 0);
    gl.pixelStorei(gl.UNPACK_ROW_LENGTH, 0);
    gl.pixelStorei(gl.UNPACK_SKIP_ROWS, 0);
    gl.pixelStorei(gl.UNPACK_SKIP_PIXELS, 0);
    for (let unit = 0; unit <= SLOTS; unit++) gl.bindSampler(unit, null);
    gl.enable(gl.BLEND);
    gl.blendEquation(gl.FUNC_ADD);
    gl.colorMask(true, true, true, true);
    gl.depthMask(true);
    gl.depthFunc(gl.LESS);
    gl.clearDepth(1);
    this.detour?.aim();
    // Metal and Direct3D take `flat` values from the first vertex, and imitate GL's last at a cost to each draw.
    this.#provoking?.provokingVertexWEBGL(this.#provoking.FIRST_VERTEX_CONVENTION_WEBGL);
  }

  /** Puts back the defaults that another's drawing would trip over. */
  lend(): void {
    const { gl } = this;
    gl.disable(gl.DEPTH_TEST);
    gl.bindVertexArray(null);
    if (this.margin) {
      const [x, y] = gl.getParameter(gl.VIEWPORT);
      gl.viewport(x + this.margin, y + this.margin, this.size.width, this.size.height);
    }
    this.#provoking?.provokingVertexWEBGL(this.#provoking.LAST_VERTEX_CONVENTION_WEBGL);
  }

  clear(color: Packed | undefined): void {
    const { gl } = this;
    const alpha = color === undefined ? 0 : 1 - (color >>> 24) / 255;
    const channel = (shift: number): number => ((((color ?? 0) >> shift) & 255) / 255) * alpha;
    gl.clearColor(channel(16), channel(8), channel(0), alpha);
    gl.clear(gl.COLOR_BUFFER_BIT);
  }

  /** A new texture, left bound for its first upload. */
  createTexture(smooth: boolean): WebGLTexture {
    const { gl } = this;
    const texture = gl.createTexture();
    this.bind(0, texture);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, smooth ? gl.LINEAR : gl.NEAREST);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, smooth ? gl.LINEAR : gl.NEAREST);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
    return texture;
  }

  /** Unit 0 is for records and uploads; a slot's texture goes in the unit one above it. */
  bind(unit: number, texture: WebGLTexture): void {
    this.gl.activeTexture(this.gl.TEXTURE0 + unit);
    this.gl.bindTexture(this.gl.TEXTURE_2D, texture);
  }

  /** Uploads pixels with alpha multiplied in, which keeps dark fringes from soft edges: whole, or at (x, y). */
  uploadImage(texture: WebGLTexture, image: TexImageSource, x?: number, y = 0): void {
    const { gl } = this;
    this.bind(0, texture);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    try {
      if (x === undefined) gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, image);
      else gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, gl.RGBA, gl.UNSIGNED_BYTE, image);
    } finally {
      gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    }
  }

  uploadRecords(store: RecordTexture, { count, words }: Records): void {
    const { gl } = this;
    const rows = Math.ceil(count / ROW);
    if (rows > this.maxSize) {
      throw new RangeError(`WebGLGraphics: ${count} quads in one draw; this GPU takes ${this.maxSize * ROW}`);
    }
    this.bind(0, store.texture);
    if (rows > store.rows) {
      store.rows = Math.min(words.byteLength / RECORD_BYTES / ROW, this.maxSize);
      gl.texImage2D(
        gl.TEXTURE_2D,
        0,
        gl.RGBA32I,
        ROW * RECORD_TEXELS,
        store.rows,
        0,
        gl.RGBA_INTEGER,
        gl.INT,
        null,
      );
    }
    const width = Math.min(count, ROW) * RECORD_TEXELS;
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, rows, gl.RGBA_INTEGER, gl.INT, words);
    this.stats.uploadedBytes += width * rows * 16;
  }

  usePass({ blend }: Readonly<Pass>): void {
    const { gl } = this;
    // Canvas's compositing formulas, for premultiplied colour.
    const under = blend === 'add' ? gl.ONE : gl.ONE_MINUS_SRC_ALPHA;
    const over = blend === 'multiply' ? gl.DST_COLOR : gl.ONE;
    gl.blendFuncSeparate(over, blend === 'screen' ? gl.ONE_MINUS_SRC_COLOR : under, gl.ONE, under);
  }

  /**
   * Gets ready to draw records that show `slots` textures, under a pen's transform, colours and pass. Posed ones may
   * have a transform of their own. Returns the program, for shaders that have uniforms of their own.
   */
  useRecords(
    store: RecordTexture,
    pen: Pen,
    slots: number,
    content: Content,
    posedView: Affine = pen.matrix,
    shaders = STORED,
  ): Program {
    const { gl } = this;
    const program = this.#programFor(shaders, slots, content);
    program.use(pen, posedView, this.size);
    gl.uniform1f(program.uniform('margin'), this.margin);
    this.usePass(pen.pass);
    this.bind(0, store.texture);
    if (content === Content.Groups) {
      gl.enable(gl.DEPTH_TEST);
      gl.clear(gl.DEPTH_BUFFER_BIT);
    } else gl.disable(gl.DEPTH_TEST);
    return program;
  }

  /** Draws the records in use, from `first` up to `end`. */
  draw(first: number, end: number): void {
    const { gl, stats } = this;
    if (end > this.#quads) this.#growIndices(end);
    gl.drawElements(gl.TRIANGLES, 6 * (end - first), gl.UNSIGNED_INT, 24 * first);
    stats.drawCalls++;
    stats.triangles += 2 * (end - first);
  }

  dispose(): void {
    const { gl } = this;
    this.detour?.dispose();
    this.lend();
    for (const program of [...this.#programs.values()].flat()) program.dispose();
    gl.deleteVertexArray(this.#vertices);
    gl.deleteBuffer(this.#indices);
  }

  /** Software WebGL runs every branch of a shader, so a draw call gets a variant with little to spare. */
  #programFor(shaders: Shaders, used: number, content: Content): Program {
    const slots = used > 4 ? SLOTS : used > 1 ? 4 : 1;
    const variants = this.#programs.get(shaders) ?? [];
    const key = content * SLOTS + slots;
    this.#programs.set(shaders, variants);
    variants[key] ??= new Program(this.gl, shaders, slots, content, this.#crisp);
    return variants[key];
  }

  #growIndices(quads: number): void {
    const { gl } = this;
    this.#quads = Math.max(ROW, 2 ** Math.ceil(Math.log2(quads)));
    const corners = [0, 1, 2, 2, 1, 3];
    const indices = new Uint32Array(6 * this.#quads).map((_, i) => 4 * Math.floor(i / 6) + corners[i % 6]);
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, this.#indices);
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
    this.stats.uploadedBytes += indices.byteLength;
  }
}
