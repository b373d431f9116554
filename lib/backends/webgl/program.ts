import type { Pen } from '../../graphics/pen.js';
import { fragmentShader, vertexShader } from './shaders.js';

/** One variant of the shaders, linked. */
export class Program {
  readonly #gl: WebGL2RenderingContext;
  readonly #program: WebGLProgram;
  readonly #uniforms: Record<string, WebGLUniformLocation | null> = {};
  readonly #view = new Float32Array(6);

  constructor(gl: WebGL2RenderingContext, slots: number, grouped: boolean) {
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
    for (const name of ['view', 'lens', 'canvas', 'tint', 'flash', 'images']) {
      this.#uniforms[name] = gl.getUniformLocation(program, name);
    }
    gl.useProgram(program);
    gl.uniform1iv(
      this.#uniforms.images,
      Array.from({ length: slots }, (_, slot) => slot + 1),
    );
  }

  /** Selects the program, with the transform and colours that apply on top of each record's own. */
  use(pen: Pen, lens: Float64Array): void {
    const gl = this.#gl;
    gl.useProgram(this.#program);
    gl.uniform2f(this.#uniforms.canvas, gl.canvas.width, gl.canvas.height);
    pen.store(this.#view);
    gl.uniformMatrix3x2fv(this.#uniforms.view, false, this.#view);
    this.#view.set(lens);
    gl.uniformMatrix3x2fv(this.#uniforms.lens, false, this.#view);
    this.#setColor('tint', pen.color, pen.alpha);
    this.#setColor('flash', pen.flashColor, pen.flash);
  }

  dispose(): void {
    this.#gl.useProgram(null);
    this.#gl.deleteProgram(this.#program);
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
