import type { Drawing, Play, Surface } from '../../core/step.js';
import { Bends, type Running, type Split, type Wave } from './bends.js';
import { CanvasBender } from './canvas-bender.js';
import { bendGraphics } from './on-graphics.js';
import { Pulse } from './pulse.js';

/** Each is a pass over the picture, so beyond this many the oldest gives way. */
const MOST_WAVES = 4;

/** The waves and the split that are under way, which together rework the game's picture. */
export class Bender {
  readonly #canvases = new CanvasBender();
  readonly #pulse = new Pulse();
  #waves: Running<Wave>[] = [];
  #split: Running<Split> | undefined;

  addWave(play: Play, life: number, wave: Wave): void {
    const showing = play.show(this.#drawing(life));
    if (showing.active) this.#waves.push({ ...wave, play, life, showing });
    if (this.#waves.length > MOST_WAVES) this.#waves[0].showing.cancel();
  }

  addSplit(play: Play, life: number, split: Split): void {
    const showing = this.#pulse.start(play, this.#drawing(life));
    if (showing) this.#split = { ...split, play, life, showing };
  }

  #drawing(life: number): Drawing {
    return { life, rework: this.#rework, onEnd: this.#dropEnded };
  }

  readonly #rework = (surface: Surface): void => {
    const bends = new Bends(this.#waves, this.#split);
    if (bends.isEmpty) return;
    if ('g' in surface) bendGraphics(surface.g, bends, surface.toView);
    else this.#canvases.bend(surface.sheets, bends, surface.toView, surface.shake);
  };

  readonly #dropEnded = (): void => {
    this.#waves = this.#waves.filter(({ showing }) => showing.active);
    if (!this.#split?.showing.active) this.#split = undefined;
    if (!this.#waves.length && !this.#split) this.#canvases.rest();
  };
}
