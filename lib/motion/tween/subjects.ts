import { countLayer } from './flips.js';
import { DRIVER } from './kinds.js';
import type { Run } from './run.js';

export type Target = Record<string | number, unknown>;

/** What a pool knows about one target. */
export interface Subject {
  /** The row of each property in use, by key. */
  rows: Target | undefined;
  newest: Run | undefined;
  /** How many of its tweens are layers. */
  layers: number;
  named: Map<string, Set<Run>> | undefined;
}

/**
 * Tweens by target and name, so that finding some costs nothing for the others. A subject outlives its tweens,
 * as most targets get another, and adding to a map and deleting from it are a quarter of a short tween's cost.
 */
export class Subjects extends WeakMap<object, Subject> {
  enrol(run: Run, target: Target): void {
    let subject = this.get(target);
    if (!subject) {
      subject = { rows: undefined, newest: undefined, layers: 0, named: undefined };
      this.set(target, subject);
    }
    run.subject = subject;
    run.target = target;
    run.older = subject.newest;
    if (run.older) run.older.newer = run;
    subject.newest = run;
    if (!(run.kind & DRIVER)) countLayer(target, 1, ++subject.layers);
    if (run.name === undefined) return;
    subject.named ??= new Map();
    subject.named.set(run.name, (subject.named.get(run.name) ?? new Set<Run>()).add(run));
  }

  dismiss(run: Run): void {
    const { older, newer } = run;
    const subject = run.subject as Subject;
    if (older) older.newer = newer;
    if (newer) newer.older = older;
    else subject.newest = older;
    if (!(run.kind & DRIVER)) countLayer(run.target as Target, -1, --subject.layers);
    const namesakes = subject.named?.get(run.name as string);
    if (namesakes?.delete(run) && !namesakes.size) subject.named?.delete(run.name as string);
    run.subject = run.older = run.newer = undefined;
  }

  /** A new list, oldest first. */
  list(target: object, name?: string): Run[] {
    const subject = this.get(target);
    if (name !== undefined) return [...(subject?.named?.get(name) ?? [])];
    const runs = [];
    for (let run = subject?.newest; run; run = run.older) runs.push(run);
    return runs.reverse();
  }
}
