// A list of things as one play: who its members are, and when each has its turn.
import { meet, unionOf } from '../../math/bounds.js';
import { type Box, boxAt } from '../../math/box.js';
import type { Recipe } from './format.js';
import { checkKey, type JuiceKey } from './reactions.js';
import type { Stage } from './stage.js';
import type { RecipeOptions } from './step.js';
import { givenOutline, locate, placeOf, type Subject, sightingOf, subjectOf } from './subject.js';
import type { Outline } from './thing.js';

/** Members after this many are not looked at. They spring and flash, and put nothing in the air. */
export const MOST_MEMBERS_SHOWN = 512;
/** In a larger group, to read the ground around each member would drop a frame. They take the first one's. */
const MOST_READ_CLOSELY = 12;
/** A recipe's own stagger is shortened until the last member waits no longer than this. */
const LONGEST_RUN = 0.5;
/** Things touch across a gap of this share of their size, as the cells of a board do across its lines. */
const GAP = 0.2;
/** A step that is for a `few` runs on at most this many members, this many seconds apart or more. */
const [FEW, FEW_APART] = [8, 0.04];

/** A page's lists go by tag, which holds across frames and needs no DOM. A form or a select is one thing. */
const isList = (thing: unknown): thing is Iterable<unknown> & object =>
  Array.isArray(thing) ||
  thing instanceof Set ||
  /(NodeList|HTML\w*Collection)]$/.test(Object.prototype.toString.call(thing));

/** The things that a list stands for, or none if it is itself one thing. Lists within it are opened too. */
export function membersOf(
  stage: Stage,
  thing: unknown,
  options: RecipeOptions,
  depth = 0,
): unknown[] | undefined {
  if (!isList(thing) || depth > 2) return undefined;
  const list = [...thing];
  const isPlace = list.length > 0 && list.every((each) => typeof each === 'number');
  if (isPlace || options.box !== undefined || 'x' in thing || isLocated(stage, thing)) return undefined;
  return list.flatMap((each) => membersOf(stage, each, options, depth + 1) ?? [each]);
}

/** A `locate` that was written for the members fails on their list, or makes nonsense of it. */
function isLocated(stage: Stage, list: object): boolean {
  try {
    return !!givenOutline(stage, list, {});
  } catch {
    return false;
  }
}

/** Takes note of every member now, and calls `then` with the whole group once the host has had its last look for each. */
export function gather(
  stage: Stage,
  list: JuiceKey,
  things: unknown[],
  options: RecipeOptions,
  then: (group: Subject) => void,
): void {
  const own = { ...options, key: undefined };
  const members: Subject[] = [];
  const playsBefore = stage.plays++;
  let model: Subject | undefined;
  let awaited = 1;
  const arrive = (): void => {
    if (--awaited) return;
    const noted = members.filter(Boolean);
    if (noted.length) then(wholeOf(stage, list, noted, options));
  };
  /** Looks at a member. The whole group counts as one of the frame's plays, so each member sees the same count. */
  const lookAt = (i: number, look: () => void): void => {
    const { plays } = stage;
    stage.plays = i < MOST_MEMBERS_SHOWN ? playsBefore : Infinity;
    stage.attempt(look);
    stage.plays = plays;
  };
  for (const [i, each] of things.entries()) {
    lookAt(i, () => {
      const thing = checkKey('play', each as JuiceKey, `thing[${i}]`);
      const outline = locate(stage, thing, own);
      const note = (sighting: Subject['sighting']): void => {
        members[i] = { ...subjectOf(stage, thing, outline, own, sighting, model), isMember: true };
        if (things.length > MOST_READ_CLOSELY && !sighting.isLost) model ??= members[i];
      };
      const sighting = sightingOf(stage, thing, outline, own);
      if (!sighting.lookAgain) return note(sighting);
      awaited++;
      sighting.lookAgain((later) => {
        lookAt(i, () => note(later));
        arrive();
      });
    });
  }
  arrive();
}

const boxOf = ({ x, y, w, h }: Subject): Box => boxAt(x, y, w, h);

/** The box around some members. If the host has given those a size, it has that too. */
const around = (members: Subject[]): Outline => ({
  ...unionOf(members.map(boxOf)),
  size: members[0].sighting.box?.size,
});

/** The group as one thing, for the steps that happen once. It has the box around its members, and the look of the first. */
function wholeOf(stage: Stage, list: JuiceKey, members: Subject[], options: RecipeOptions): Subject {
  const placed = members.filter(({ sighting }) => !sighting.isLost);
  const [first] = placed.length ? placed : members;
  const place = placeOf(around(placed.length ? placed : members), stage.world.unit);
  const key = options.key ?? list;
  return { ...first, ...place, thing: list, key, options, members, seen: undefined, centreNow: () => place };
}

/** One member's part in a play. */
export interface Turn {
  subject: Subject;
  /** Seconds from the play. */
  delay: number;
  /** How far through the run it is, 0..1. */
  progress: number;
  /** Whether it has the steps that are for a `few`. */
  isOfFew: boolean;
}

/** The seconds between members. `inherited` is that of the recipe that started this one. */
export function staggerOf({ members = [], options }: Subject, recipe: Recipe, inherited = 0): number {
  const usual = recipe.stagger === undefined ? inherited : recipe.stagger;
  return options.stagger ?? Math.min(usual, LONGEST_RUN / Math.max(members.length - 1, 1));
}

export function turnsOf(members: Subject[], stagger: number, unit: number): Turn[] {
  const length = stagger * (members.length - 1);
  const apart = Math.max(FEW_APART, length / (FEW - 1)) - 1e-9;
  let lastOfFew = -Infinity;
  return (stagger ? members : inBodies(members, unit)).map((subject, i) => {
    const delay = i * stagger;
    const isOfFew = delay - lastOfFew >= apart;
    if (isOfFew) lastOfFew = delay;
    return { subject, delay, progress: length && delay / length, isOfFew };
  });
}

/** Gives each member the body that it makes with all that it touches. */
function inBodies(members: Subject[], unit: number): Subject[] {
  const boxes = new Map(
    members
      .filter(({ sighting }, i) => !sighting.isLost && i < MOST_MEMBERS_SHOWN)
      .map((one) => [one, boxOf(one)]),
  );
  const bodies = new Map<Subject, Subject['body']>();
  for (const [first, firstBox] of boxes) {
    const parts = new Map([[first, firstBox]]);
    boxes.delete(first);
    // A map's loop goes on to what is added to it.
    for (const [{ w, h }, box] of parts) {
      for (const [other, otherBox] of boxes) {
        if (!meet(box, otherBox, GAP * Math.min(w, h))) continue;
        boxes.delete(other);
        parts.set(other, otherBox);
      }
    }
    const body = { ...placeOf(around([...parts.keys()]), unit), parts: parts.size };
    for (const part of parts.keys()) bodies.set(part, body);
  }
  return members.map((member) => ({ ...member, body: bodies.get(member) }));
}
