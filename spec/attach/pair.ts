// Runs in a page: a game with effects but no stops, in step with its unattached twin.
import { expect } from 'chai';
import { attached, expectQuiet, openGame, pixelsOf, untilRest, where } from './games.ts';

/** What a game reads of its canvas, as finely as the canvas keeps it. */
function readBack(game) {
  const context = game.document.getElementById('game').getContext('2d');
  const pixelFormat = context.getContextAttributes().colorType === 'float16' ? 'rgba-float16' : undefined;
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height, { pixelFormat }).data;
}

export class Pair {
  /** With `late`, `attach` comes after the game's script. */
  static async open(script, { late = false, ...page } = {}) {
    const first = `${attached('{seed: 1, time: false}')} juice.use(Boing.screenSteps());`;
    const dry = await openGame([script], page);
    const juiced = await openGame(late ? [script, first] : [first, script], page);
    const pair = Object.assign(new Pair(), { dry, juiced, games: [dry, juiced] });
    await pair.tick(3);
    return pair;
  }

  async tick(count = 1, ms = 16) {
    for (let i = 0; i < count; i++) {
      for (const game of this.games) {
        await game.tick(1, ms);
        // As the paint after a real frame does. Chromium's pixels depend on which calls it runs in one batch.
        new OffscreenCanvas(1, 1).getContext('2d').createPattern(game.document.getElementById('game'), null);
      }
    }
  }

  /** Plays some steps, or a recipe by name, and goes on for two frames. */
  async play(recipe, thing, options = {}) {
    this.juiced.juice.play(Array.isArray(recipe) ? { steps: recipe } : recipe, thing, options);
    await this.tick(2);
  }

  /** The dry one's picture and the other's, effects included. */
  seen() {
    return this.games.map(pixelsOf);
  }

  /** Plays until the effects are over, when the two must have the very same pixels and page. */
  async settle() {
    await untilRest(this.juiced, () => this.tick(1, 48));
    await this.tick();
    const [dry, juiced] = this.games.map(readBack);
    expect(where(juiced, (value, i) => value !== dry[i]).length, 'channels that differ at rest').to.equal(0);
    const [before, after] = this.games.map(({ document }) => [
      document.body.outerHTML,
      document.getAnimations().length,
    ]);
    expect(after).to.eql(before);
    expectQuiet(...this.games);
  }
}
