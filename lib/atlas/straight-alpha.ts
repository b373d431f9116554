// A browser takes every picture's colours as straight, and multiplies them by alpha. A page whose packer has
// done that already would be darkened twice, so it is divided again first.

import { toFrame } from '../graphics/frame.js';
import { refuseRandomReads } from '../graphics/read-pixels.js';
import type { Source } from '../graphics/source.js';
import { warnOnce } from '../math/warn.js';
import type { Page } from './cut-sheets.js';

/** Copies the picture's bytes as its file has them, or returns false if WebGL cannot. */
function readExactly(image: CanvasImageSource, { data, width, height }: ImageData): boolean {
  // Only an image element still has its file. A bitmap or a canvas holds colours that are rounded already.
  const gl = 'naturalWidth' in image && document.createElement('canvas').getContext('webgl');
  if (!gl) return false;
  try {
    const texture = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, image);
    gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(data.buffer));
    return gl.getError() === gl.NO_ERROR;
  } finally {
    gl.getExtension('WEBGL_lose_context')?.loseContext();
  }
}

/** A 2D canvas rounds the colours of faint pixels, which would band a glow, so it is the second choice. */
function pixelsOf(image: CanvasImageSource, context: OffscreenCanvasRenderingContext2D): ImageData {
  const { width, height } = context.canvas;
  refuseRandomReads(context);
  const pixels = context.createImageData(width, height);
  if (readExactly(image, pixels)) return pixels;
  context.drawImage(image, 0, 0);
  return context.getImageData(0, 0, width, height);
}

/** @internal A copy of a premultiplied page that draws in its true colours. */
export function withStraightAlpha(page: Page): Page {
  const { whole, label } = page;
  const { image } = whole.source as Source;
  const canvas = new OffscreenCanvas(whole.width, whole.height);
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  try {
    const pixels = pixelsOf(image, context);
    const { data } = pixels;
    for (let i = 0; i < data.length; i += 4) {
      const gain = 255 / (data[i + 3] || 255);
      for (let channel = i; channel < i + 3; channel++) data[channel] *= gain;
    }
    context.putImageData(pixels, 0, 0);
    return { whole: toFrame(label, canvas), label };
  } catch (error) {
    if ((error as Error).name !== 'SecurityError') throw error;
    const advice = 'so its soft edges will be dark; serve it with CORS, or export it with straight alpha';
    warnOnce(`loadAtlas: ${label}`, `is premultiplied and cannot be read, ${advice}`);
    return page;
  }
}
