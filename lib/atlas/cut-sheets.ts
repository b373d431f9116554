import { type Cut, Frame } from '../graphics/frame.js';
import { show } from '../math/check.js';
import { Atlas, type Entry, type Sequence } from './atlas.js';
import { AtlasError } from './atlas-error.js';
import { inNumberOrder } from './names.js';
import type { Sheet, SheetFrame } from './sheet.js';

/** @internal A loaded picture, whole, and what to call it in an error. */
export interface Page {
  whole: Frame;
  label: string;
}

function cutOf(frame: SheetFrame, scale: number): Cut {
  const [x, y, w, h] = [frame.x, frame.y, frame.w, frame.h].map(Math.round);
  const { rotation, offsetX, offsetY, pivot } = frame;
  const k = 1 / scale;
  // Turning clockwise put the picture's bottom-left corner at the area's origin; the other way, its top-right.
  const matrices: Record<typeof rotation, Cut['matrix']> = {
    none: [k, 0, 0, k, offsetX * k, offsetY * k],
    cw: [0, -k, k, 0, offsetX * k, (offsetY + h) * k],
    ccw: [0, k, -k, 0, (offsetX + w) * k, offsetY * k],
  };
  return {
    area: rotation === 'none' ? [x, y, w, h] : [x, y, h, w],
    matrix: matrices[rotation],
    size: [frame.sourceW / scale, frame.sourceH / scale],
    anchor: pivot && [pivot.x, pivot.y],
    insets: frame.split,
  };
}

function entryOf(frame: SheetFrame, scale: number, { whole, label }: Page): Entry {
  const { name, index, durationMs } = frame;
  const cut = cutOf(frame, scale);
  const [x, y, w, h] = cut.area;
  if (w && h && (x + w > whole.width || y + h > whole.height)) {
    throw new AtlasError(
      `loadAtlas: ${label} is ${whole.width}×${whole.height}, but the frame ${show(name)} reaches ${x + w}×${y + h}; give the picture that was exported with this sheet`,
    );
  }
  return { name, index, durationMs, frame: new Frame(whole.source, cut) };
}

const nameOf = (step: Entry | string): string => (typeof step === 'string' ? step : step.name);

/** Related packs either each list a whole animation, or each list their own share of it. */
function joined(first: Sequence | undefined, second: Sequence): Sequence {
  if (!first) return second;
  const known = new Set(first.steps.map(nameOf));
  const more = second.steps.filter((step) => !known.has(nameOf(step)));
  return more.length ? { ...first, steps: inNumberOrder([...first.steps, ...more], nameOf) } : first;
}

/** @internal One atlas of all these sheets, each with its pages. */
export function cutSheets(packs: readonly { sheet: Sheet; pages: Page[] }[]): Atlas {
  const sequences = new Map<string, Sequence>();
  const entries = packs.flatMap(({ sheet, pages }) => {
    const own = [...sheet.frames, ...sheet.slices].map((frame) =>
      entryOf(frame, sheet.density, pages[frame.page]),
    );
    for (const [name, { frames, indices, times }] of Object.entries(sheet.animations)) {
      const steps = frames.map((frame, i) => (own[indices[i]]?.name === frame ? own[indices[i]] : frame));
      sequences.set(name, joined(sequences.get(name), { steps, times }));
    }
    return own;
  });
  return new Atlas(
    entries,
    sequences,
    packs.flatMap(({ sheet }) => sheet.leftOut ?? []),
  );
}
