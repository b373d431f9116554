import type { Recipe } from '../juice/core/format.js';
import type { Performance } from '../juice/core/performer.js';
import type { Player } from '../juice/core/player.js';
import type { JuiceKey } from '../juice/core/reactions.js';
import { placeOf, type Subject } from '../juice/core/subject.js';
import { unionOf } from '../math/bounds.js';
import { boxAt } from '../math/box.js';

/** All that is needed to play something again just as it was. */
export interface Take extends Pick<Performance, 'subject' | 'strength' | 'seed'> {
  /** None, for a recipe that was written out in the call. */
  name: string | undefined;
  /** The camera's, as the play began. */
  noiseSeed: number;
  /** The keys of those of its things that the game still draws. */
  living: Set<JuiceKey>;
}

/** As much of a play as says how long it takes. */
export type Cast = Pick<Subject, 'members' | 'options'>;

const MOST_TAKES = 12;
/** The balls in a sample row. */
const ROW = 5;

/** The members of a group, or else the one thing. */
export const thingsOf = (subject: Subject): Subject[] => subject.members ?? [subject];

/** A subject with each of its things changed. */
export function mapThings(subject: Subject, change: (thing: Subject) => Subject): Subject {
  return subject.members ? { ...subject, members: subject.members.map(change) } : change(subject);
}

/** A take as if it had been played with this `combo`. */
export function withCombo(take: Take, combo: number | undefined): Take {
  if (combo === undefined) return take;
  const change = (subject: Subject): Subject => ({ ...subject, options: { ...subject.options, combo } });
  return { ...take, subject: mapThings(change(take.subject), change) };
}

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
      const living = new Set(thingsOf(subject).map(({ key }) => key));
      const take = { name, subject, strength, seed, noiseSeed: stage.camera.noiseSeed, living };
      this.recent = [take, ...this.recent.filter((other) => other.name !== name)].slice(0, MOST_TAKES);
      this.onTake(take);
    };
    stage.onBury = (key) => {
      for (const { living } of this.recent) living.delete(key);
    };
  }

  /**
   * What to play a recipe on: its own last play, or else the last of any, or else a sample. With `follow`, a thing that
   * has moved since is taken afresh.
   */
  takeFor(name: string, recipe: Recipe, follow: boolean): Take {
    const take = this.#playedFor(name, recipe) ?? this.#sample(!!recipe.stagger);
    if (!follow) return take;
    const subject = mapThings(take.subject, (one) => (take.living.has(one.key) ? this.#afresh(one) : one));
    return { ...take, subject: subject.members ? this.#fitted(subject) : subject };
  }

  /** The cast of that take, for which nothing is looked at. */
  castFor(name: string, recipe: Recipe): Cast {
    const sample = { options: {}, members: recipe.stagger ? Array<Subject>(ROW) : undefined };
    return this.#playedFor(name, recipe)?.subject ?? sample;
  }

  dispose(): void {
    this.#player.onPlay = this.#player.stage.onBury = undefined;
    this.recent = [];
  }

  /** A stagger shows only on a list, so a recipe with one borrows no other play. */
  #playedFor(name: string, { stagger }: Recipe): Take | undefined {
    return (
      this.recent.find((take) => take.name === name) ??
      this.recent.find(({ subject }) => !stagger || subject.members)
    );
  }

  #afresh(subject: Subject): Subject {
    const { x, y } = subject.centreNow();
    if (x === subject.x && y === subject.y) return subject;
    const { thing, options, w, h, isMember } = subject;
    const { stage } = this.#player;
    const { plays } = stage;
    const afresh = this.#player.look(thing, { ...options, box: options.box && boxAt(x, y, w, h) });
    // A large group must not use up the frame's plays.
    stage.plays = plays;
    return afresh.sighting.isLost ? subject : { ...afresh, isMember };
  }

  /** A group with its box around where its members are. */
  #fitted(group: Subject): Subject {
    const placed = thingsOf(group).filter(({ sighting }) => !sighting.isLost);
    if (!placed.length) return group;
    const around = unionOf(placed.map(({ x, y, w, h }) => boxAt(x, y, w, h)));
    const place = placeOf(around, this.#player.stage.world.unit);
    return { ...group, ...place, centreNow: () => place };
  }

  /** A ball in the middle of the view, or a row of them. */
  #sample(isRow: boolean): Take {
    const { box: view, unit } = this.#player.stage.world;
    const options = { color: '#ff5c93', angle: 0, text: 10, to: { x: 20, y: 20 } };
    const radius = 22 * unit;
    const ballAt = (column: number): Subject => {
      const [x, y] = [(view.left + view.right) / 2 + 2.2 * radius * column, (view.top + view.bottom) / 2];
      return this.#player.look({}, { ...options, box: { x, y, radius } }, true);
    };
    const row = (): Subject => {
      const members = Array.from({ length: ROW }, (_, i) => ({
        ...ballAt(i - (ROW - 1) / 2),
        isMember: true,
      }));
      return this.#fitted({ ...members[0], key: {}, isMember: false, options, members });
    };
    const subject = isRow ? row() : ballAt(0);
    return { name: undefined, subject, strength: 1, seed: 1, noiseSeed: 1, living: new Set() };
  }
}
