import type { Pen } from '../../graphics/pen.js';
import { fragmentShader, vertexShader } from './shaders.js';

/** The nearest whole number that a shader can hold; 0 for one so far off that it comes of a flattened view. */
function nearby(coordinate: number): number {
  return Math.abs(coordinate) < 2 ** 24 ? Math.round(coordinate) : 0;
}

/** One variant of the shaders, linked. */
export class Program {
  readonly #gl: WebGL2RenderingContext;
  readonly #program: WebGLProgram;
  readonly #uniforms: Record<string, WebGLUniformLocation | null> = {};
  readonly #view = new Float64Array(6);
  readonly #matrix = new Float32Array(6);

  constructor(gl: WebGL2RenderingContext, slots: number, grouped: boolean, crisp: boolean) {
    const program = gl.createProgram();
    this.#gl = gl;
    this.#program = program;
    for (const [type, source] of [
      [gl.VERTEX_SHADER, vertexShader()],
      [gl.FRAGMENT_SHADER, fragmentShader(slots, grouped)],
    ] as const) {
      const shader = gl.createShader(type);
      if (!shader) return;
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
      gl.deleteShader(shader);
    }
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost()) {
      throw new Error(
        `WebGLGraphics: the shaders failed (${gl.getProgramInfoLog(program)}); use backend: 'canvas2d'`,
      );
    }
    for (const name of [
      'view',
      'viewFrom',
      'lens',
      'lensFrom',
      'canvas',
      'crisp',
      'tint',
      'flash',
      'images',
    ]) {
      this.#uniforms[name] = gl.getUniformLocation(program, name);
    }
    gl.useProgram(program);
    gl.uniform1i(this.#uniforms.crisp, +crisp);
    gl.uniform1iv(
      this.#uniforms.images,
      Array.from({ length: slots }, (_, slot) => slot + 1),
    );
  }

  /** Selects the program, with the transform and colours that apply on top of each record's own. Posed records take `lens`, if there is one. */
  use(pen: Pen, lens: Float64Array | undefined): void {
    const gl = this.#gl;
    gl.useProgram(this.#program);
    gl.uniform2f(this.#uniforms.canvas, gl.canvas.width, gl.canvas.height);
    pen.store(this.#view);
    this.#setTransform('view', 'viewFrom', this.#view);
    this.#setTransform('lens', 'lensFrom', lens ?? this.#view);
    this.#setColor('tint', pen.color, pen.alpha);
    this.#setColor('flash', pen.flashColor, pen.flash);
  }

  dispose(): void {
    this.#gl.useProgram(null);
    this.#gl.deleteProgram(this.#program);
  }

  /**
   * Sends a transform as one of points relative to a whole-numbered place near the canvas's corner. The large
   * numbers of a far camera then cancel here, in double precision.
   */
  #setTransform(name: string, fromName: string, m: Float64Array): void {
    const determinant = m[0] * m[3] - m[1] * m[2];
    const x = nearby((m[2] * m[5] - m[3] * m[4]) / determinant);
    const y = nearby((m[1] * m[4] - m[0] * m[5]) / determinant);
    const matrix = this.#matrix;
    matrix.set(m);
    matrix[4] = m[0] * x + m[2] * y + m[4];
    matrix[5] = m[1] * x + m[3] * y + m[5];
    this.#gl.uniformMatrix3x2fv(this.#uniforms[name], false, matrix);
    this.#gl.uniform2f(this.#uniforms[fromName], x, y);
  }

  #setColor(name: string, color: number, alpha: number): void {
    this.#gl.uniform4f(
      this.#uniforms[name],
      (color >> 16) / 255,
      ((color >> 8) & 255) / 255,
      (color & 255) / 255,
      alpha,
    );
  }
}
