import type { Patches } from '../../../page/patches.js';
import type { Stage } from '../../core/stage.js';
import { StopEnder } from '../engine/stop-ender.js';
import type { Application, Ticker } from './engine.js';

/** A pace this near to 1 differs only by rounding, and must leave the game's steps exactly as they were. */
const ROUNDING = 1e-9;

/** Advances a stage in the app's ticker, and stops or slows that and `Ticker.shared`, which runs animated sprites. */
export class PixiTime {
  readonly #stage: Stage;
  readonly #stopEnder: StopEnder;
  /** What advances the stage. Renders do, for a game that has shown no use of the ticker or of `juice.update`. */
  #driver: 'renders' | 'calls' | 'ticker' | 'nothing' = 'renders';
  #gameDt = 0;
  /** Game seconds to a real one in the app's last frame, until the shared ticker has had its own. */
  #sharedPace = 1;

  constructor(app: Application, stage: Stage, patches: Patches) {
    const { ticker } = app;
    const { shared } = ticker.constructor;
    this.#stage = stage;
    this.#stopEnder = new StopEnder(stage.clock);
    const paceOfApp = (seconds: number): number => {
      this.#driver = 'ticker';
      this.#sharedPace = this.#advance(Math.min(seconds, stage.clock.maxDt));
      // The ticker's own render is held with the rest, and effects run on.
      if (!this.#sharedPace && app.renderer) app.render();
      return this.#sharedPace;
    };
    this.#govern(patches, ticker, paceOfApp);
    if (shared !== ticker) this.#govern(patches, shared, () => this.#takeSharedPace());
    if (ticker.started) this.#driver = 'ticker';
  }

  /** For `juice.update`, in a loop of the game's own. Where the ticker runs, it only tells this frame's game seconds. */
  update(dt: number | undefined): number {
    if (this.#driver === 'ticker' || this.#driver === 'nothing') return this.#gameDt;
    this.#driver = 'calls';
    this.#sharedPace = this.#advance(dt ?? this.#timeItself());
    return this.#gameDt;
  }

  beforeRender(): void {
    if (this.#driver === 'renders') this.#advance(this.#timeItself());
  }

  dispose(): void {
    this.#driver = 'nothing';
    this.#stopEnder.dispose();
  }

  #timeItself(): number {
    return this.#stage.clock.readTimestamp(performance.now()) || 0;
  }

  #takeSharedPace(): number {
    const pace = this.#sharedPace;
    this.#sharedPace = 1;
    return pace;
  }

  /** Returns game seconds to a real one. */
  #advance(seconds: number): number {
    const stage = this.#stage;
    const { clock } = stage;
    if (!stage.needsFrames && !clock.paused && clock.timeScale === 1) {
      stage.plays = 0;
      stage.realTime += seconds;
      this.#gameDt = clock.advance(seconds);
      return 1;
    }
    this.#stopEnder.poll();
    this.#gameDt = stage.advance(seconds);
    if (stage.frozen || clock.paused) return 0;
    const pace = seconds ? this.#gameDt / seconds : 1;
    return Math.abs(pace - 1) < ROUNDING ? 1 : pace;
  }

  /** A ticker's delta is the time since its `lastTime`, so that is moved on by what the game is not to have. */
  #govern(patches: Patches, ticker: Ticker, paceOf: (seconds: number) => number): void {
    let before = -Infinity;
    patches.replace<Ticker['update']>(ticker, 'update', (real) => (now = performance.now()) => {
      // With a `maxFPS`, not every call moves `lastTime`.
      const elapsed = Math.max(now - Math.max(before, ticker.lastTime), 0);
      before = now;
      const pace = this.#driver === 'nothing' ? 1 : paceOf(elapsed / 1000);
      ticker.lastTime += elapsed * (1 - pace);
      if (pace) real.call(ticker, now);
    });
  }
}
