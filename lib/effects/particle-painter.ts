import type { Frame } from '../graphics/frame.js';
import type { Graphics } from '../graphics/graphics.js';
import { multiplyColors } from '../graphics/pen.js';
import { PosedFrame, withAlpha } from '../graphics/records.js';
import { SpriteList } from '../graphics/sprite-list.js';
import { Pose } from '../math/affine.js';
import { WHITE } from '../math/color.js';
import type { Style } from './particle-options.js';
import { Posed, type Swarm } from './swarm.js';

/** Draws a swarm as posed records, which is several times as fast as `g.draw`. */
export class ParticlePainter {
  readonly #sprites = new SpriteList();
  readonly #posedFrame = new PosedFrame();
  readonly #pose = new Pose();

  /** Draws the oldest first, in one list for each stretch of one blend. */
  draw(g: Graphics, swarm: Swarm<Style>): void {
    const { blend } = g;
    this.#sprites.reserve(swarm.size);
    try {
      for (let first = 0; first < swarm.size; ) {
        const style = swarm.flightAt(first);
        const { frame } = style;
        const wanted = style.blend ?? blend;
        if (wanted !== g.blend) {
          this.#flush(g);
          g.blend = wanted;
        }
        const ready = frame.ready();
        if (style.naturalSize) style.size[0] = style.size[1] = frame.size[0];
        const count = swarm.pose(first);
        if (ready) this.#add(frame, swarm.poses, count);
        first += count;
      }
      this.#flush(g);
    } finally {
      this.#sprites.count = 0;
      g.blend = blend;
    }
  }

  #flush(g: Graphics): void {
    this.#sprites.version++;
    g.drawList(this.#sprites);
    this.#sprites.count = 0;
  }

  #add(frame: Frame, poses: Float64Array, count: number): void {
    const sprites = this.#sprites;
    const { frames } = sprites;
    const posedFrame = this.#posedFrame;
    const pose = this.#pose;
    posedFrame.set(frame, 0);
    const perWidth = 1 / frame.size[0];
    // A placeholder has a colour of its own.
    const ownColor = frame.color & WHITE;
    const tinted = ownColor !== WHITE;
    const opacity = 1 - (frame.color >>> 24) / 255;
    for (let at = 0; at < count * Posed.Fields; at += Posed.Fields) {
      const x = poses[at + Posed.X];
      const y = poses[at + Posed.Y];
      const sx = poses[at + Posed.Length] * perWidth;
      const sy = poses[at + Posed.Width] * perWidth;
      // A source that became NaN draws nothing.
      if (!(Math.abs(x + y + sx) < 1e30)) continue;
      const tint = poses[at + Posed.Color] | 0;
      const color = withAlpha(
        tinted ? multiplyColors(ownColor, tint) : tint,
        poses[at + Posed.Alpha] * opacity,
      );
      // Reading is cheaper than writing, and the frame is mostly the one that was there last time.
      if (frames[sprites.count] !== frame) frames[sprites.count] = frame;
      pose.set(x, y, poses[at + Posed.R], sx, sy, 0, 0);
      sprites.addPosed(posedFrame, pose, color, 0);
    }
  }
}
