import type { Resources, WebGLBackend } from '../backends/webgl/webgl-backend.js';
import type { Graphics } from '../graphics/graphics.js';
import type { Sprite } from '../graphics/sprite.js';
import { GpuSwarm } from './gpu/gpu-swarm.js';
import { readyStyle, type Style } from './particle-options.js';
import type { SwarmRing } from './swarm-ring.js';

/** A class, for the same reason as `ParticlePose`. */
class ReusedSprite {}

/** Has WebGL pose a swarm where it can, and else poses it in script. */
export class ParticlePainter {
  readonly #sprite = new ReusedSprite() as Sprite;
  /** One for each `Graphics`, and a new one after its context is restored. */
  readonly #copies = new WeakMap<Resources, GpuSwarm>();

  /** Draws the oldest first. */
  draw(g: Graphics, ring: SwarmRing<Style>): void {
    const pen = g.listPen();
    if (pen.visible && !this.#copyFor(g, ring)?.draw(pen)) this.drawSprites(g, ring);
  }

  /** Poses each particle in script, and draws it as a sprite. */
  drawSprites(g: Graphics, ring: SwarmRing<Style>): void {
    const { blend } = g;
    const sprite = this.#sprite;
    try {
      for (let serial = ring.first; serial < ring.end; serial++) {
        const slot = serial % ring.room;
        const style = ring.flights[slot] as Style;
        if (!ring.isAlive(slot) || !readyStyle(style)) continue;
        const pose = ring.pose(slot);
        sprite.image = style.frame;
        sprite.x = pose.x;
        sprite.y = pose.y;
        sprite.r = pose.r;
        sprite.sx = pose.w / style.frame.size[0];
        sprite.sy = pose.h / style.frame.size[0];
        sprite.tint = pose.color;
        sprite.alpha = pose.alpha;
        g.blend = style.blend ?? blend;
        g.sprite(sprite);
      }
    } finally {
      g.blend = blend;
    }
  }

  /** There is none for Canvas2D or a lost context, nor for the pixel grid, which must know each particle's place. */
  #copyFor(g: Graphics, ring: SwarmRing<Style>): GpuSwarm | undefined {
    const { resources } = g.renderer as WebGLBackend;
    if (!resources || g.painter !== g.renderer) return;
    if (!this.#copies.has(resources)) this.#copies.set(resources, new GpuSwarm(resources, ring));
    return this.#copies.get(resources);
  }
}
