import type { Performance } from '../juice/core/performer.js';
import type { Player } from '../juice/core/player.js';
import { boxAt } from '../math/box.js';

/** All that is needed to play something again just as it was. */
export interface Take extends Pick<Performance, 'subject' | 'strength' | 'seed'> {
  /** None, for a recipe that was written out in the call. */
  name: string | undefined;
  /** The camera's, as the play began. */
  noiseSeed: number;
  /** Whether the game no longer draws the thing. */
  isGone: boolean;
}

const MOST_TAKES = 12;

/** The last play of each recipe that the game has played lately. */
export class Takes {
  /** The newest first. */
  recent: Take[] = [];
  /** Hears of each play of the game's. */
  onTake = (_take: Take): void => {};
  readonly #player: Player;

  constructor(player: Player) {
    const { stage } = player;
    this.#player = player;
    player.onPlay = ({ id, recipe, subject, strength, seed }) => {
      const name = id === JSON.stringify(recipe) ? undefined : id;
      const take = { name, subject, strength, seed, noiseSeed: stage.camera.noiseSeed, isGone: false };
      this.recent = [take, ...this.recent.filter((other) => other.name !== name)].slice(0, MOST_TAKES);
      this.onTake(take);
    };
    stage.onBury = (key) => {
      for (const take of this.recent) take.isGone ||= take.subject.key === key;
    };
  }

  /**
   * What to play a recipe on: its own last play, or else the last of any, or else a sample. With `follow`, a thing that
   * has moved since is taken afresh.
   */
  takeFor(name: string, follow: boolean): Take {
    const take = this.recent.find((each) => each.name === name) ?? this.recent[0] ?? this.#sample();
    const { subject } = take;
    const { x, y } = subject.centreNow();
    if (!follow || take.isGone || (x === subject.x && y === subject.y)) return take;
    const box = subject.options.box && boxAt(x, y, subject.w, subject.h);
    const afresh = this.#player.look(subject.thing, { ...subject.options, box });
    return afresh.sighting.isLost ? take : { ...take, subject: afresh };
  }

  dispose(): void {
    this.#player.onPlay = this.#player.stage.onBury = undefined;
    this.recent = [];
  }

  /** A ball in the middle of the view. */
  #sample(): Take {
    const { box: view, unit } = this.#player.stage.world;
    const box = { x: (view.left + view.right) / 2, y: (view.top + view.bottom) / 2, radius: 22 * unit };
    const options = { box, color: '#ff5c93', angle: 0, text: 10, to: { x: 20, y: 20 } };
    const subject = this.#player.look({}, options, true);
    return { name: undefined, subject, strength: 1, seed: 1, noiseSeed: 1, isGone: true };
  }
}
