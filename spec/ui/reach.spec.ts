import { expect } from 'chai';
import fc from 'fast-check';
import { heavySoak } from '../support/soak.js';
import { openMenuPage, part } from './menu-page.js';

const FRAMES = ['panel', 'list', 'clip'];
const tens = (min, max) => fc.integer({ min, max }).map((n) => 10 * n);
const kinds = fc.constantFrom('button', 'button', 'toggle', 'slider', 'options');
const disabled = fc.integer({ min: 0, max: 7 }).map((n) => n === 7);
const widget = fc.record({
  kind: kinds,
  x: tens(4, 36),
  y: tens(2, 38),
  w: tens(6, 14),
  h: tens(2, 4),
  disabled,
});
const box = { x: tens(8, 32), y: tens(8, 32), w: tens(10, 24), h: tens(8, 24) };

/** Cells of a grid, from the top of a box down, and past its bottom if they are many. */
const cellsIn = ({ x, y, w, h }, columns, cells) =>
  cells.map((cell, i) => ({
    ...cell,
    x: x - w / 2 + (((i % columns) + 0.5) * w) / columns,
    y: y - h / 2 + 25 + 40 * Math.floor(i / columns),
    w: w / columns - 10,
    h: 30,
  }));
const frame = fc
  .record({
    kind: fc.constantFrom(...FRAMES),
    ...box,
    columns: fc.integer({ min: 1, max: 3 }),
    cells: fc.array(fc.record({ kind: kinds, disabled }), { maxLength: 7 }),
  })
  .map(({ columns, cells, ...rest }) => ({ ...rest, inside: cellsIn(rest, columns, cells) }));
const layouts = fc
  .array(fc.oneof(widget, widget, frame), { minLength: 2, maxLength: 9, size: 'max' })
  .map((parts) => {
    let count = 0;
    const named = (each) => ({
      ...part(),
      ...each,
      id: `w${count++}`,
      inside: (each.inside ?? []).map(named),
    });
    return parts.map(named);
  });

const apart = (a, b) => Math.abs(a.x - b.x) > (a.w + b.w) / 2 || Math.abs(a.y - b.y) > (a.h + b.h) / 2;
const within = (a, b) => Math.abs(a.x - b.x) < (b.w - a.w) / 2 && Math.abs(a.y - b.y) < (b.h - a.h) / 2;

/** By the boxes alone: the widgets that nothing touches, and those that are surely hidden. Others may be either. */
function judge(parts) {
  const [clear, hidden] = [[], []];
  for (const [i, outer] of parts.entries()) {
    const later = parts.slice(i + 1);
    const painted = later.flatMap((each) => [each, ...each.inside]);
    for (const each of FRAMES.includes(outer.kind) ? outer.inside : [outer]) {
      // A row may be scrolled to anywhere in its list.
      const area = outer.kind === 'list' ? outer : each;
      const middle = outer.kind === 'list' ? outer : { ...each, w: 0, h: 0 };
      const isUnder = later.some(
        (over) => over.kind !== 'clip' && within(FRAMES.includes(over.kind) ? middle : area, over),
      );
      const isShown =
        outer.kind !== 'clip' || (within(each, outer) && within(each, part('', '', 200, 200, 400, 400)));
      if (each.disabled || isUnder || (outer.kind === 'clip' && apart(each, outer))) hidden.push(each.id);
      else if (isShown && painted.every((over) => apart(area, over))) clear.push(each.id);
    }
  }
  return { clear, hidden };
}

/** Runs in the page. Where the four arrow keys lead from each of some widgets, as lists scroll after the focus. */
function exitsOf(ids) {
  const exit = (id, key) => {
    twin(id).focus();
    twin(id).dispatchEvent(new KeyboardEvent('keydown', { key, cancelable: true }));
    return document.activeElement.ariaLabel;
  };
  return Object.fromEntries(
    ids.map((id) => {
      twin(id).focus();
      step(3, 2);
      return [id, ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'].map((key) => exit(id, key))];
    }),
  );
}

/** Runs in the page. Tries some widgets as a screen reader, the game and a gamepad would, and gives those that answer. */
function answering(ids) {
  step(3);
  return ids.filter((id) => {
    twin(id).focus();
    twin(id).click();
    ui.focus(id);
    used.length = 0;
    step(2);
    const { focus } = hold('A');
    return focus === id || used.includes(id);
  });
}

describe('in a random layout of widgets, panels, lists and clips', () => {
  let page;
  before(async () => {
    page = await openMenuPage();
  });
  after(() => page.close());

  async function tabStops(most) {
    await page.evaluate(`globalThis.stops = []; document.querySelector('#first').focus();
      document.body.onkeyup = () => stops.push(document.activeElement.ariaLabel); 0`);
    for (let i = 0; i < most; i++) await page.keyboard.press('Tab');
    return page.evaluate('stops');
  }

  /** Checks a law on some layouts, each with the widgets that the menu offers to the keyboard. */
  async function forLayouts(numRuns, law) {
    const seen = { clear: 0, hidden: 0 };
    const property = fc.asyncProperty(layouts, async (parts) => {
      const { clear, hidden } = judge(parts);
      await page.open(parts);
      const usable = await page.evaluate(
        "[...document.querySelectorAll('[aria-label]:not(:disabled, [inert])')].map((each) => each.ariaLabel)",
      );
      expect(usable).to.include.members(clear);
      expect(usable.filter((id) => hidden.includes(id))).to.eql([]);
      await law(usable, hidden);
      seen.clear += clear.length;
      seen.hidden += hidden.length;
    });
    await fc.assert(property, { seed: 20261231, numRuns, endOnFailure: true });
    expect(Math.min(seen.clear, seen.hidden)).to.be.above(numRuns);
    expect(page.errors).to.eql([]);
  }

  it('the arrow keys reach each usable widget from every other, and nothing reaches a covered one', () =>
    forLayouts(heavySoak(20, 100), async (usable, hidden) => {
      const exits = await page.evaluate(exitsOf, usable);
      for (const start of usable) {
        const reached = new Set([start]);
        for (const id of reached) for (const next of exits[id] ?? []) reached.add(next);
        expect([...reached], `from ${start}`).to.have.members(usable);
      }
      expect(await page.evaluate(answering, hidden)).to.eql([]);
    })).timeout(180_000);

  it('Tab stops at each usable widget, and at no other', () =>
    forLayouts(heavySoak(5, 20), async (usable) => {
      expect(await tabStops(usable.length + 1)).to.eql([...usable, null]);
    })).timeout(180_000);
});
