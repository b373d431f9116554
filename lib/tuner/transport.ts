import type { Recipe } from '../juice/core/format.js';
import type { Player } from '../juice/core/player.js';
import type { Edits } from './edits.js';
import { followsThing, Rehearsal } from './rehearsal.js';
import { FRAME, Spans } from './spans.js';
import { type Cast, type Take, type Takes, withCombo } from './takes.js';

/** Real seconds between the rounds of a loop. */
const REST = 0.4;

/** Replays and scrubs one recipe. While it does, the game is held, and its host shows a rehearsal. */
export class Transport {
  /** The recipe's name. */
  name = '';
  state: 'stopped' | 'playing' | 'paused' = 'stopped';
  /** Seconds into the rehearsal. */
  time = 0;
  speed = 1;
  loops = false;
  /** Replays have this in place of their play's own. */
  combo: number | undefined;
  readonly spans: Spans;
  /** Hears of each change of state, and of each frame in which the game is held. */
  onChange = (): void => {};
  readonly #player: Player;
  readonly #takes: Takes;
  readonly #edits: Edits;
  #take: Take | undefined;
  #rehearsal: Rehearsal | undefined;
  #length = 0;
  #isDry = false;

  constructor(player: Player, takes: Takes, edits: Edits) {
    this.#player = player;
    this.#takes = takes;
    this.#edits = edits;
    this.spans = new Spans(player);
  }

  get recipe(): Recipe {
    return this.#edits.get(this.name) ?? { steps: [] };
  }

  /** That of the take which shows, or which a replay would have. */
  get cast(): Cast {
    return this.#take?.subject ?? this.#takes.castFor(this.name, this.recipe);
  }

  /** Whether the game shows with no juice at all. */
  get isDry(): boolean {
    return this.#isDry;
  }
  set isDry(isDry: boolean) {
    if (isDry === this.#isDry) return;
    this.#isDry = isDry;
    this.#show();
  }

  /** Plays from the start. */
  replay(): void {
    this.#take = undefined;
    this.#rehearse('playing', 0, true);
  }

  /** Goes on from a pause. */
  play(): void {
    if (this.state !== 'paused' || this.time >= this.#length) this.replay();
    else this.state = 'playing';
    this.onChange();
  }

  /** Shows one moment, in silence, and stays there. */
  seek(time: number): void {
    this.#rehearse('paused', time, false);
  }

  /** Shows the same moment of the recipe as it is now. */
  refresh(): void {
    if (this.state !== 'stopped') this.#rehearse(this.state, this.time, false);
  }

  /** Lets the game go on. */
  stop(): void {
    if (this.state === 'stopped') return;
    this.#rehearsal?.dispose();
    this.#player.stage.hold = this.#rehearsal = this.#take = undefined;
    this.state = 'stopped';
    this.time = 0;
    this.#show();
  }

  dispose(): void {
    this.onChange = () => {};
    this.stop();
    this.isDry = false;
  }

  /** Every moment is reached from the start, by whole frames, so that springs come to rest just when they would. */
  #rehearse(state: 'playing' | 'paused', time: number, isHeard: boolean): void {
    const { recipe } = this;
    const player = this.#player;
    this.state = state;
    this.time = time;
    this.#orStop(() => {
      player.stage.hold = { onFrame: this.#frame, onReset: () => this.stop() };
      player.stage.host.wake?.();
      this.#take ??= this.#takes.takeFor(this.name, recipe, followsThing(recipe, player.library));
      this.#length = this.spans.lengthOf(recipe, this.cast);
      this.#rehearsal?.dispose();
      this.#rehearsal = new Rehearsal(
        player,
        recipe,
        withCombo(this.#take, this.combo),
        isHeard && !this.#isDry,
      );
      for (let left = time; left > 1e-9; left -= FRAME) this.#rehearsal.advance(Math.min(left, FRAME), false);
      this.#show();
    });
  }

  readonly #frame = (realSeconds: number): void =>
    this.#orStop(() => {
      const isPlaying = this.state === 'playing';
      const seconds = isPlaying ? realSeconds * this.speed : 0;
      this.time += seconds;
      this.#rehearsal?.advance(seconds, isPlaying && !this.#isDry);
      if (!isPlaying || this.time < this.#length + (this.loops ? REST * this.speed : 0)) this.onChange();
      else if (this.loops) this.replay();
      else this.stop();
    });

  /** With no juice shown, recipes still run, so the game's listeners hear all that they would. */
  #show(): void {
    const { stage } = this.#player;
    stage.showInstead(this.#isDry ? undefined : (this.#rehearsal?.stage ?? stage));
    this.#player.isSilent = this.#isDry;
    this.onChange();
  }

  /** A failure must neither leave the game held nor break its loop. */
  #orStop(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.stop();
      reportError(error);
    }
  }
}
