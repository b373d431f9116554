import { Sound } from 'boing2d';
import type { GameEvent } from '../rules.js';
import { effects, RATE, tune } from '../synth.js';
import type { Part, Stage } from './part.js';

export class Sounds implements Part {
  readonly sound = new Sound({ seed: 1 });
  #playing = false;
  #tune?: Float32Array;

  constructor(readonly stage: Stage) {
    for (const [name, samples] of Object.entries(effects())) this.sound.add(name, samples, RATE);
  }

  react(event: GameEvent): void {
    const { sound } = this;
    const { game, on } = this.stage;
    const pan = 'ball' in event ? Math.max(-1, Math.min((1.4 * event.ball.x) / game.width - 0.7, 1)) : 0;
    if (event.type === 'wall' && on.wallSound) sound.play('wall', { pan, vary: 0.08 });
    if (event.type === 'paddle' && on.paddleSound) sound.play('paddle', { pan, vary: 0.04 });
    if (event.type === 'life' && on.paddleSound) sound.play('life');
    if (event.type === 'brick' && on.brickSound) sound.combo('brick', { pan });
    if (event.type === 'cleared' && on.brickSound) sound.play('cleared');
  }

  update(): void {
    const { music } = this.stage.on;
    if (music === this.#playing) return;
    this.#playing = music;
    if (!music) {
      this.sound.stopMusic();
      return;
    }
    if (!this.#tune) {
      this.#tune = tune();
      this.sound.add('tune', this.#tune, RATE);
    }
    this.sound.music('tune', { volume: 0.5 });
  }
}
