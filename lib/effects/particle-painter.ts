import type { Frame } from '../graphics/frame.js';
import type { Graphics } from '../graphics/graphics.js';
import { multiplyColors } from '../graphics/pen.js';
import { addPosedColumns, PosedFrame } from '../graphics/records.js';
import { SpriteList } from '../graphics/sprite-list.js';
import { type Packed, WHITE } from '../math/color.js';
import type { Style } from './particle-options.js';
import type { Swarm } from './swarm.js';
import type { SwarmPoses } from './swarm-poses.js';

/** Draws a swarm as posed records, which is several times as fast as `g.draw`. */
export class ParticlePainter {
  readonly #sprites = new SpriteList();
  readonly #posedFrame = new PosedFrame();
  /** How many runs the list has. */
  #runs = 0;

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
      this.#sprites.count = this.#runs = 0;
      g.blend = blend;
    }
  }

  #flush(g: Graphics): void {
    this.#sprites.version++;
    g.drawList(this.#sprites);
    this.#sprites.count = this.#runs = 0;
  }

  #add(frame: Frame, poses: SwarmPoses, count: number): void {
    const sprites = this.#sprites;
    const posedFrame = this.#posedFrame;
    // A particle's scale is its size, so its picture is made one unit wide.
    posedFrame.set(frame, 0);
    posedFrame.scaleX /= frame.size[0];
    posedFrame.scaleY /= frame.size[0];
    // A placeholder has a colour of its own.
    if (frame.color !== WHITE) tint(poses, count, frame.color);
    addPosedColumns(sprites, posedFrame, poses, count);
    sprites.setRun(this.#runs++, frame, sprites.count);
  }
}

function tint({ color, alpha }: SwarmPoses, count: number, by: Packed): void {
  for (let i = 0; i < count; i++) {
    color[i] = multiplyColors(by, color[i]);
    alpha[i] *= 1 - (by >>> 24) / 255;
  }
}
