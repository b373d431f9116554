import type { Crowd, Ink } from '../../graphics/backend.js';
import type { Frame } from '../../graphics/frame.js';
import { pose } from '../../graphics/pen.js';
import { POSED } from '../../graphics/records.js';
import { Stream } from './stream.js';

/** So many pictures in a row under one transform are a crowd, and worth a draw call if they need their own. */
const LEAST = 256;

/**
 * A stream that takes crowds of pictures as posed records, with their transform as its `lens`. That is twice
 * as fast as a matrix for each. It takes only what can join the draw call as it stands, and leaves uploads,
 * flushes and errors to the general way.
 */
export class CrowdStream extends Stream implements Crowd {
  /** The transform of the latest pictures, and how many they are. */
  #transform = 0;
  #run = 0;
  /** The draw call that the lens was last set for, and the transform that it was set to. */
  #lensed = 0;
  #lensTransform = 0;

  invite(frame: Frame, view: Float64Array, transform: number): void {
    this.#run = transform === this.#transform ? this.#run + 1 : 0;
    this.#transform = transform;
    const { source, matrix, size, invitation } = frame;
    // A frame that is turned in its sheet needs a matrix.
    if (this.#run < LEAST || !source || !matrix[0]) return;
    if (this.#lensed === this.drawCall && this.#lensTransform !== transform) {
      if (this.#run > 16 * LEAST) this.flush();
      return;
    }
    this.lens.set(view);
    this.#lensTransform = transform;
    this.#lensed = invitation.drawCall = this.drawCall;
    invitation.tag = (source.slot << 4) | POSED;
    invitation.corner = frame.x | (frame.y << 16);
    invitation.extent = frame.w | (frame.h << 16);
    invitation.across = matrix[0];
    invitation.down = matrix[3];
    invitation.left = (matrix[4] - size[0] * frame.anchorX) / matrix[0];
    invitation.top = (matrix[5] - size[1] * frame.anchorY) / matrix[3];
  }

  // Numbers stand for `WORDS` and `ANCHOR`, because V8 does not fold a bundle's constants.
  join(frame: Frame, ink: Ink, transform: number, otherwise: (frame: Frame) => void): void {
    const { count, words, floats } = this;
    const { invitation } = frame;
    const { alpha, flash, packedTint, packedFlashColor } = ink;
    const at = 12 * count;
    const p = pose;
    const x = p[0];
    const y = p[1];
    const r = p[2];
    const sx = p[3];
    const sy = p[4];
    if (
      invitation.drawCall === this.drawCall &&
      transform === this.#lensTransform &&
      ink.blend === this.blend &&
      count < this.limit &&
      at < words.length &&
      // Single precision places these within a thousandth of a pixel.
      x * x + y * y + 64 * r * r + sx * sx + sy * sy < 6e7 &&
      sx * sy !== 0 &&
      alpha > 0 &&
      p[5] + p[6] === 2e300
    ) {
      const opacity = Math.min(alpha, 1) * (255 - (packedTint >>> 24));
      floats[at + 11] = invitation.top;
      floats[at] = r;
      floats[at + 1] = sx * invitation.across;
      floats[at + 2] = sy * invitation.down;
      floats[at + 3] = invitation.left;
      floats[at + 4] = x;
      floats[at + 5] = y;
      words[at + 6] = (packedTint & 0xffffff) | ((opacity + 0.5) << 24);
      words[at + 7] = invitation.tag;
      words[at + 8] = invitation.corner;
      words[at + 9] = invitation.extent;
      words[at + 10] = flash > 0 ? packedFlashColor | ((flash < 1 ? flash * 255 + 0.5 : 255) << 24) : 0;
      this.count = count + 1;
      this.stats.sprites++;
    } else otherwise(frame);
  }
}
