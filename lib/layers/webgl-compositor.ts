import type { Batcher } from '../backends/webgl/batcher.js';
import type { Device } from '../backends/webgl/device.js';
import { SLOTS } from '../backends/webgl/shaders.js';
import type { Resources } from '../backends/webgl/webgl-backend.js';
import type { Graphics } from '../graphics/graphics.js';
import { type Blend, Pass } from '../graphics/pass.js';
import { grown } from '../math/bounds.js';
import type { Box } from '../math/box.js';
import { heightOf, widthOf } from './area.js';
import { Compositor, type Destination } from './compositor.js';
import { LayerPool } from './layer-pool.js';
import { Shader, type Shading, unbind } from './shading.js';
import { WebGLLayer } from './webgl-layer.js';

/** A layer as it is. */
export const COPY = /* glsl */ `vec4 shade(vec2 p) { return layerAt(p); }`;
const OUTSIDE = /* glsl */ `vec4 shade(vec2 p) { return layerAt(p) * (1. - otherLayerAt(p).a); }`;

/** Layers and clips on WebGL. A restored context gets a new one. */
export class WebGLCompositor extends Compositor<WebGLLayer> {
  readonly device: Device;
  readonly shader: Shader;
  readonly pool = new LayerPool((width, height) => new WebGLLayer(this.device, width, height, true));
  readonly maxSide: number;
  readonly #batcher: Batcher;
  readonly #pass = new Pass();

  constructor(g: Graphics, { device, batcher }: Resources) {
    super(g);
    const { gl } = device;
    this.device = device;
    this.shader = new Shader(device);
    this.maxSide = Math.min(device.maxSize, gl.getParameter(gl.MAX_RENDERBUFFER_SIZE));
    this.#batcher = batcher;
    device.detour = this;
  }

  /** Points GL at the destination. The viewport is always the whole view, so that the shaders see no difference. */
  aim(): void {
    const { device } = this;
    const { gl } = device;
    const { layer, view, clip } = this.destination;
    if (layer) layer.bind(true);
    else gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    // A filter's layer may reach beyond the view.
    const { left, top, right, bottom } = layer?.area ?? view;
    device.margin = Math.max(0, -left, -top, right - view.right, bottom - view.bottom);
    device.size = this.detour ? { width: view.right, height: view.bottom } : gl.canvas;
    if (this.detour) {
      gl.enable(gl.SCISSOR_TEST);
      gl.scissor(...this.#rectOf(clip));
      gl.viewport(...this.#rectOf(grown(view, device.margin)));
    } else {
      gl.disable(gl.SCISSOR_TEST);
      gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    }
  }

  protected enter(destination: Destination<WebGLLayer>): () => void {
    const { device } = this;
    this.#batcher.flush();
    // A target may have been drawn before, and WebGL refuses to draw on a texture that a shader could still read.
    if (destination.layer && this.kept.has(destination.layer)) unbind(device.gl, SLOTS);
    this.detour = destination;
    this.aim();
    return () => {
      try {
        this.#batcher.flush();
      } finally {
        this.aim();
      }
    };
  }

  protected makeLayer(width: number, height: number): WebGLLayer {
    return new WebGLLayer(this.device, width, height, this.g.smooth);
  }

  override free(layer: WebGLLayer): void {
    this.#batcher.flush();
    super.free(layer);
  }

  clear(layer: WebGLLayer): void {
    this.#onLayer(layer, () => this.device.clear(undefined));
  }

  grab(area: Box): WebGLLayer {
    const { gl } = this.device;
    if (!this.destination.layer && gl.getContextAttributes()?.alpha === false) {
      throw new TypeError("Graphics: the canvas's context was made with alpha: false; give a new canvas");
    }
    const copy = this.pool.take(area);
    this.#batcher.flush();
    this.device.bind(0, copy.texture);
    gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, 0, 0, ...this.#rectOf(area));
    return copy;
  }

  stamp(layer: WebGLLayer): void {
    this.draw({ glsl: COPY, layer }, layer.area, 'normal');
  }

  restoreOutside(mask: WebGLLayer, backdrop: WebGLLayer): void {
    const { gl } = this.device;
    this.#batcher.flush();
    gl.blendFunc(gl.ZERO, gl.SRC_ALPHA);
    this.#shadeArea({ glsl: COPY, layer: mask }, mask.area);
    this.draw({ glsl: OUTSIDE, layer: backdrop, otherLayer: mask }, mask.area, 'add');
  }

  /** Draws a shading on an area of the destination. With no blend, it replaces what is there. */
  draw(shading: Shading, area: Box, blend: Blend | undefined): void {
    const { gl } = this.device;
    this.#batcher.flush();
    this.#pass.blend = blend ?? 'normal';
    if (blend) this.device.usePass(this.#pass);
    else gl.blendFunc(gl.ONE, gl.ZERO);
    this.#shadeArea(shading, area);
  }

  /** Fills a layer with a shading, and returns it. */
  render(shading: Shading, layer: WebGLLayer): WebGLLayer {
    this.#onLayer(layer, () => this.shader.run(shading, layer.area));
    return layer;
  }

  override dispose(): void {
    super.dispose();
    this.shader.dispose();
    this.detour = undefined;
    this.aim();
  }

  #shadeArea(shading: Shading, area: Box): void {
    this.device.gl.viewport(...this.#rectOf(area));
    try {
      this.shader.run(shading, area);
    } finally {
      this.aim();
    }
  }

  /** Has `work` write over a layer's pixels. */
  #onLayer(layer: WebGLLayer, work: () => void): void {
    const { gl } = this.device;
    this.#batcher.flush();
    layer.bind(false);
    gl.viewport(0, 0, layer.width, layer.height);
    gl.disable(gl.SCISSOR_TEST);
    gl.disable(gl.BLEND);
    try {
      work();
    } finally {
      gl.enable(gl.BLEND);
      this.aim();
    }
  }

  /** An area as GL counts it: up from the bottom-left of what it is drawing on. */
  #rectOf(area: Box): [x: number, y: number, width: number, height: number] {
    const { layer, view } = this.destination;
    const { left, bottom } = layer?.area ?? view;
    return [area.left - left, bottom - area.bottom, widthOf(area), heightOf(area)];
  }
}
