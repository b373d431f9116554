import { cubicOut, elasticOut, faceVelocity, type Graphics, sineInOut, stretch, Trail } from 'boing2d';
import { palette } from '../../shared/palette.js';
import { art } from '../art.js';
import { BALL_RADIUS, type Ball, type GameEvent, isHit } from '../rules.js';
import { type Part, type Stage, shade } from './part.js';

interface Look {
  r: number;
  sx: number;
  sy: number;
  glow: number;
  trail: Trail;
}

const WOBBLE = [0.55, 1.4, 0.78, 1.14, 0.94, 1].map((sx) => ({
  values: { sx, sy: 1 / sx },
  duration: 0.06,
  ease: sineInOut,
}));

export class Balls implements Part {
  readonly looks = new Map<Ball, Look>();
  #colour = false;

  constructor(readonly stage: Stage) {}

  react(event: GameEvent): void {
    const { on, tweens, comfort } = this.stage;
    if (event.type === 'ball') {
      const look = { r: -Math.PI / 2, sx: 1, sy: 1, glow: 0, trail: this.#trail() };
      this.looks.set(event.ball, look);
      if (on.pop) tweens.scaleFrom(look, 0, 0.7, { ease: elasticOut });
    }
    if (!isHit(event)) return;
    const look = this.looks.get(event.ball) as Look;
    // The corner of the bounce, which a point a frame would cut.
    if (on.trail) look.trail.add(event.ball.x, event.ball.y);
    if (on.pop)
      tweens.scaleFrom(look, 1 + comfort.motion, 0.3, { ease: cubicOut, name: 'pop', replace: true });
    if (on.glow) tweens.fade(look, comfort.flash, 0, 0.45, { key: 'glow' });
    if (on.wobble && comfort.motion > 0.5) {
      tweens.keyframes(look, WOBBLE, { mode: 'scale', name: 'wobble', replace: true });
    }
  }

  update(dt: number): void {
    const { game, on } = this.stage;
    for (const [ball, look] of this.looks) {
      if (on.colour !== this.#colour) look.trail = this.#trail();
      look.trail.update(dt);
      if (!game.balls.includes(ball)) {
        if (!look.trail.size) this.looks.delete(ball);
        continue;
      }
      if (on.trail && game.phase === 'play') look.trail.add(ball.x, ball.y);
      faceVelocity(look, ball.vx, ball.vy, on.ballTurn === 'smoothly' ? 0.03 : 0, dt);
    }
    this.#colour = on.colour;
  }

  draw(g: Graphics): void {
    const { game, on, comfort } = this.stage;
    for (const { trail } of this.looks.values()) trail.draw(g);
    for (const ball of game.balls) {
      const { r, sx, sy, glow } = this.looks.get(ball) as Look;
      const long = stretch(ball.vx, ball.vy, on.ballStretch ? 0.4 * comfort.motion : 0);
      g.push();
      g.translate(ball.x, ball.y);
      if (on.glow) g.draw(art.glow, 0, 0, 0, 0.5 + 1.1 * glow);
      // It stretches along its heading, whether or not its picture turns.
      g.rotate(r);
      g.scale(sx * long.sx, sy * long.sy);
      g.tint = shade(this.stage, palette.cream);
      g.draw(art.balls[on.look], 0, 0, on.ballTurn === 'never' ? -r : 0);
      g.pop();
    }
  }

  #trail(): Trail {
    const { on, comfort } = this.stage;
    const [color, endColor] = on.colour ? [palette.yellow, '#e0218a'] : ['#ccc', '#222'];
    return new Trail({ color, endColor, width: 1.7 * BALL_RADIUS, life: 0.28, comfort });
  }
}
