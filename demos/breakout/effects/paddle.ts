import { damp, type Graphics, quadInOut, Spring } from 'boing2d';
import { palette } from '../../shared/palette.js';
import { art } from '../art.js';
import { type Ball, type GameEvent, isHit } from '../rules.js';
import { jelly } from './jelly.js';
import { enter, type Part, piece, type Stage } from './part.js';

export class Paddle implements Part {
  /** Its entrance and jellies. `x` and `y` follow the game's paddle, under the layers. */
  readonly body = piece(art.paddle);
  /** 1 is a grin and −1 is dismay. */
  readonly #mood = new Spring(0.3, 60, 12);
  readonly #eyes = { open: 1, x: 0, y: 0 };
  readonly #mouth = new Float32Array(2 * 16);
  #length = 1;
  #untilBlink = 2;

  constructor(readonly stage: Stage) {}

  react(event: GameEvent): void {
    const { on, tweens, comfort } = this.stage;
    if (event.type === 'level') this.enter();
    if (isHit(event)) jelly(this.stage, this.body, event.ball);
    if (event.type === 'life') this.#mood.snap(-1.6);
    if (event.type !== 'paddle') return;
    this.#mood.snap(2);
    const dip = { y: 16 * comfort.motion, r: ((event.ball.x - this.body.x) / 350) * comfort.motion };
    if (on.jelly) tweens.pull(this.body, dip, { k: 260, d: 11 });
  }

  enter(): void {
    this.stage.tweens.finish(this.body);
    enter(this.stage, this.body);
  }

  update(dt: number): void {
    const { game, on, tweens, random, comfort } = this.stage;
    const { paddle } = game;
    tweens.setBase(this.body, { x: paddle.x, y: paddle.y });
    const pace = on.paddleStretch ? Math.min(Math.abs(paddle.vx) / 4000, 0.45) : 0;
    this.#length = damp(this.#length, 1 + pace * comfort.motion, 0.03, dt);

    const ball = game.balls.reduce<Ball | undefined>(
      (low, next) => (low && low.y > next.y ? low : next),
      undefined,
    );
    const far = ball ? Math.hypot(ball.x - paddle.x, ball.y - paddle.y) / game.height : 0.2;
    this.#mood.to(game.phase === 'over' ? -1 : Math.max(-1, 1 - 3 * far)).update(dt);

    const eyes = this.#eyes;
    const gaze = ball && on.follow ? Math.atan2(ball.y - paddle.y, ball.x - paddle.x) : undefined;
    eyes.x = damp(eyes.x, gaze === undefined ? 0 : Math.cos(gaze), 0.04, dt);
    eyes.y = damp(eyes.y, gaze === undefined ? 0 : Math.sin(gaze), 0.04, dt);
    this.#untilBlink -= dt;
    if (this.#untilBlink > 0 || !on.blink || game.phase === 'over') return;
    this.#untilBlink = random.range(1, 4);
    tweens.scaleBy(eyes, { open: 0.1 }, 0.08, { yoyo: true, ease: quadInOut });
  }

  draw(g: Graphics): void {
    const { x, y, r, sx, sy, alpha } = this.body;
    const { on } = this.stage;
    g.push();
    g.alpha = alpha;
    g.translate(x, y);
    g.rotate(r);
    g.scale(sx * this.#length, sy / this.#length);
    g.draw(on.colour ? art.paddle : art.dryPaddle, 0, 0);
    if (on.face) {
      this.#drawEye(g, -on.eyeSpacing / 2);
      this.#drawEye(g, on.eyeSpacing / 2);
      this.#drawMouth(g, on.mouth ? this.#mood.x : 0.3);
    }
    g.pop();
  }

  #drawEye(g: Graphics, x: number): void {
    const { eyeSize: size, colour } = this.stage.on;
    const eyes = this.#eyes;
    const y = -0.7 * size;
    g.push(x, y, 0, 1, eyes.open);
    g.color = colour ? palette.ground : '#000';
    g.circle(x, y, size + 2);
    g.color = '#fff';
    g.circle(x, y, size);
    g.color = colour ? palette.ground : '#000';
    g.circle(x + 0.42 * size * eyes.x, y + 0.42 * size * eyes.y, 0.48 * size);
    g.pop();
  }

  /** Two lips that bend with the mood, and part in a grin. */
  #drawMouth(g: Graphics, mood: number): void {
    const bend = Math.max(-1, Math.min(mood, 1));
    const gape = 3.5 + 9 * Math.max(0, mood - 0.6);
    for (let i = 0; i < 16; i++) {
      const across = Math.cos((i * Math.PI) / 8);
      this.#mouth[2 * i] = (11 + gape / 4) * across;
      this.#mouth[2 * i + 1] = 4 * bend * (1 - 2 * across ** 2) + 0.5 * gape * Math.sin((i * Math.PI) / 8);
    }
    g.color = this.stage.on.colour ? palette.ground : '#000';
    g.polygon(this.#mouth);
  }
}
