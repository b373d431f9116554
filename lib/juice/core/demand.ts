// What a play would show, in the terms of the flash limit.
import { boxAt } from '../../math/box.js';
import { endsOf, type Steps, usualOf } from './check.js';
import type { Demand } from './flash-limit.js';
import type { Recipe } from './format.js';
import type { Subject } from './subject.js';

/** A larger group throws only as many particles as one of this many members. */
const MOST_IN_FULL = 24;

/** The edges around a thing are taken to go on for this many such surrounds, or for a thing over `TYPICAL` pixels, fewer. */
const [SURROUNDS, TYPICAL] = [5, 40];

/** The share of its particles that each member of a group throws. */
export const thinningOf = ({ members }: Subject): number =>
  Math.min(MOST_IN_FULL / (members?.length ?? 1), 1);

export function demandOf(
  id: string,
  recipe: Recipe,
  kinds: Steps,
  subject: Subject,
  strength: number,
): Demand {
  const { key, x, y, w, h, cssScale, members = [subject] } = subject;
  const sum = (measure: (member: Subject) => number): number =>
    members.reduce((total, member) => total + measure(member), 0);
  // Members lie side by side, so that only a few can pass over any one place.
  const overlap = Math.min(members.length, 2);
  const most = (amount: unknown): number => Number(endsOf(amount)[1]) || 0;
  const swept = { air: 0, solid: 0, life: 0 };
  for (const step of recipe.steps) {
    const { sweep = 0, isLarge = false, fields } = kinds.get(step.do) ?? {};
    const { count = usualOf(fields?.count) ?? 10, life = usualOf(fields?.life) } = step;
    const { reach = 1, repeat = 0, minStrength = 0 } = step;
    if (strength < endsOf(minStrength)[0]) continue;
    const area = sweep * (most(count) / 10) * Math.abs(most(reach)) ** 1.5 * (most(repeat) + 1);
    swept[isLarge ? 'solid' : 'air'] += overlap * area;
    if (sweep) swept.life = Math.max(swept.life, most(life));
  }
  return {
    ...swept,
    recipe: id,
    key,
    strength,
    box: boxAt(x, y, w, h),
    cssScale,
    size: (cssScale * sum((member) => member.fullSize)) / members.length,
    area: cssScale ** 2 * sum((member) => Math.max(member.w * member.h, member.fullSize ** 2)),
    clutter:
      Math.min(cssScale * Math.sqrt(members[0].w * members[0].h), TYPICAL) *
      SURROUNDS *
      (subject.colors.clutter ?? 0),
    edge: cssScale * sum((member) => 2 * (member.w + member.h)),
  };
}
