import { show } from '../../math/check.js';
import { AtlasError } from '../atlas-error.js';
import type { Sheet, SheetFrame } from '../sheet.js';
import { SheetBuilder } from './sheet-builder.js';
import { asInteger, asNumbers, refuse } from './values.js';

/** A page or a frame: a line with a name, and the `key: value` lines under it. */
interface Block {
  name: string;
  fields: Map<string, string>;
}

const FRAME_KEYS = ['xy', 'bounds', 'orig', 'offset', 'offsets', 'rotate', 'index'];

/** Whether some line is one that only a libGDX atlas has. */
export function isLibgdx(text: string): boolean {
  return /^[ \t]*(?:xy|bounds|size)[ \t]*:[ \t]*\d+[ \t]*,/m.test(text);
}

function* blocksOf(text: string): Generator<Block> {
  let block: Block | undefined;
  for (const [raw] of text.matchAll(/\S.*/g)) {
    const line = raw.trimEnd();
    // The colon of a Windows path or of a URL does not make a field.
    const key = /^([\w-]+)[ \t]*:(?![\\/])/.exec(line);
    if (key) block?.fields.set(key[1], line.slice(key[0].length).trim());
    else {
      if (block) yield block;
      block = { name: line, fields: new Map() };
    }
  }
  if (block) yield block;
}

function readRotation(what: string, value = 'false'): SheetFrame['rotation'] {
  if (value === 'false' || value === '0') return 'none';
  if (value === 'true' || value === '90') return 'ccw';
  return value === '270' || value === '-90' ? 'cw' : refuse(what, value, 'true, false, 0, 90 or 270');
}

function readFrame({ name, fields }: Block, page: number): SheetFrame {
  const where = `frame ${show(name)}:`;
  const numbers = (key: string, count: number): number[] =>
    asNumbers(`${where} ${key}`, fields.get(key), count);
  const pair = (key: string, absent: number[]): number[] => (fields.has(key) ? numbers(key, 2) : absent);
  const [x, y, w, h] = fields.has('xy') ? [...numbers('xy', 2), ...numbers('size', 2)] : numbers('bounds', 4);
  const [offsetX, below, sourceW, sourceH] = fields.has('offsets')
    ? numbers('offsets', 4)
    : [...pair('offset', [0, 0]), ...pair('orig', [w, h])];
  const rotation = readRotation(`${where} rotate`, fields.get('rotate'));
  const index = asInteger(`${where} index`, fields.get('index') ?? -1, -1);
  const offsetY = sourceH - h - below;
  const frame: SheetFrame = { name, page, x, y, w, h, rotation, offsetX, offsetY, sourceW, sourceH, index };
  for (const key of ['split', 'pad'] as const) {
    if (!fields.has(key)) continue;
    const [left, right, top, bottom] = numbers(key, 4);
    frame[key] = { left, right, top, bottom };
  }
  return frame;
}

/** The format has no end mark, so a cut shows only as a last block that is not whole. */
function checkEnd(block: Block, previous: Block | undefined, frame: SheetFrame | undefined): void {
  const lost = (key: string): boolean => !block.fields.has(key) && previous?.fields.has(key) === true;
  // The older layout writes every field of every frame.
  const partial = block.fields.has('xy') && ['orig', 'offset', 'index'].some(lost);
  if (!frame || partial || frame.sourceH < frame.h) {
    throw new AtlasError(`The libGDX sheet is cut short: it ends part way through ${show(block.name)}`);
  }
}

function addAnimations(builder: SheetBuilder): void {
  const runs = new Map<string, { index: number; place: number }[]>();
  builder.sheet.frames.forEach(({ name, index = -1 }, place) => {
    if (index < 0) return;
    if (!runs.has(name)) runs.set(name, []);
    runs.get(name)?.push({ index, place });
  });
  for (const [name, run] of runs) {
    run.sort((a, b) => a.index - b.index);
    builder.addAnimation(name, run.length, (step) => run[step].place);
  }
}

/** Reads either layout of a libGDX atlas. Pages are told by their fields, so blank lines do not matter. */
export function readLibgdx(text: string): Sheet {
  const builder = new SheetBuilder();
  const blocks = blocksOf(text);
  let page = -1;
  let previous: Block | undefined;
  let block: Block | undefined = blocks.next().value;
  while (block) {
    const next: Block | undefined = blocks.next().value;
    const { name, fields } = block;
    const isPage = !FRAME_KEYS.some((key) => fields.has(key)) && (fields.size > 0 || name.includes('.'));
    let frame: SheetFrame | undefined;
    try {
      if (isPage) page = builder.addPage(name, fields.get('pma') === 'true');
      else frame = readFrame(block, page);
    } catch (cause) {
      // Half of a field's key reads as a name with nothing under it.
      if (next?.fields.size) throw cause;
      throw new AtlasError(`The libGDX sheet is cut short or damaged. ${(cause as Error).message}`, {
        cause,
      });
    }
    if (page < 0) refuse(`the picture's name above frame ${show(name)}`, undefined, 'on the first line');
    if (!next) checkEnd(block, previous, frame);
    if (frame) builder.addFrame(frame);
    previous = block;
    block = next;
  }
  addAnimations(builder);
  return builder.sheet;
}
