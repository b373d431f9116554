// Seeded games for the matcher: one frame's marks, and things whose marks are known.
import { Random } from 'boing2d';
import { Affine } from '../../lib/math/affine.ts';
import { boxUnder } from '../../lib/math/bounds.ts';

const [WIDTH, HEIGHT] = [640, 480];
const ANCHORS = { corner: [0, 0], centre: [0.5, 0.5], feet: [0.5, 1] };

/** The ways in which a game may keep a place and a size. */
const PLACES = [(x, y) => ({ x, y }), (x, y) => ({ pos: [x, y] }), (x, y) => ({ position: { x, y } })];
const SIZES = [(w, h) => ({ w, h }), (width, height) => ({ width, height }), () => ({})];

/** Records what a context would be told. */
function openFrame(ratio) {
  const marks = [];
  let spaces = [{ matrix: new Affine() }];
  const frame = {
    marks,
    scene: { view: { left: 0, top: 0, right: WIDTH * ratio, bottom: HEIGHT * ratio }, pixelRatio: ratio },
    /** Calls `draw` under a scale and then a translation. */
    under(scale, x, y, draw) {
      const outer = spaces;
      const matrix = new Affine()
        .copy(spaces[0].matrix)
        .multiply({ a: scale, b: 0, c: 0, d: scale, e: scale * x, f: scale * y });
      if (!matrix.isIdentity) spaces = [{ matrix }, ...spaces];
      const result = draw();
      spaces = outer;
      return result;
    },
    rect(x, y, w, h, paint) {
      marks.push({
        box: boxUnder(spaces[0].matrix, x, y, w, h),
        order: marks.length,
        spaces,
        paint,
        isOutline: false,
      });
      return marks.at(-1);
    },
  };
  return frame;
}

/** Draws a thing as one picture, or as legs, a body, a head and an eye. */
function drawThing(frame, x, y, w, h, hasParts) {
  if (!hasParts) return [frame.rect(x, y, w, h, 'sprite')];
  return [
    frame.rect(x + 0.1 * w, y + 0.7 * h, 0.3 * w, 0.3 * h, 'legs'),
    frame.rect(x + 0.6 * w, y + 0.7 * h, 0.3 * w, 0.3 * h, 'legs'),
    frame.rect(x, y + 0.3 * h, w, 0.45 * h, 'body'),
    frame.rect(x + 0.2 * w, y, 0.6 * w, 0.35 * h, 'head'),
    frame.rect(x + 0.5 * w, y + 0.1 * h, 0.1 * w, 0.1 * h, 'eye'),
  ];
}

/** A game of free movement: look-alikes, on a floor or none, under a camera, each perhaps moved since it was drawn. */
export function actionGame(seed) {
  const random = new Random(seed);
  const [ratio, zoom] = [random.pick([1, 2]), random.pick([1, 1, 1.5, 2])];
  const camera = random.pick([
    [0, 0],
    [random.range(0, 900), random.range(0, 900)],
  ]);
  const [u, v] = random.pick(Object.values(ANCHORS));
  const [placeOf, sizeOf] = [random.pick(PLACES), random.pick(SIZES)];
  const [w, h] = [random.int(14, 40), random.int(14, 40)];
  const [hasFloor, hasParts, translates, moves] = [0.4, 0.3, 0.5, 0.6].map((odds) => random.next() < odds);
  const isUpwards = !camera[0] && zoom === 1 && random.next() < 0.2;
  const frame = openFrame(ratio);
  const things = frame.under(ratio, 0, 0, () => {
    frame.rect(0, 0, WIDTH, HEIGHT, 'sky');
    const all = frame.under(zoom, -camera[0], -camera[1], () => {
      const [across, down] = [WIDTH / zoom, HEIGHT / zoom];
      const [first, top] = camera.map((at) => 32 * Math.floor(at / 32));
      for (let y = top; hasFloor && y < camera[1] + down; y += 32)
        for (let x = first; x < camera[0] + across; x += 32) frame.rect(x, y, 32, 32, 'floor');
      return Array.from({ length: 12 }, (_, i) => {
        const left = camera[0] + ((i % 4) * across) / 4 + random.range(2, across / 4 - w - 2);
        const top = camera[1] + (Math.floor(i / 4) * down) / 3 + random.range(2, down / 3 - h - 2);
        const [x, y] = [left + u * w, top + v * h];
        const marks = translates
          ? frame.under(1, x, y, () => drawThing(frame, -u * w, -v * h, w, h, hasParts))
          : drawThing(frame, left, top, w, h, hasParts);
        const [dx, dy] = [0, 1].map(() => (moves ? random.range(-4, 4) : 0));
        const place = placeOf(x + dx, isUpwards ? HEIGHT - y + dy : y + dy);
        return { marks, thing: { ...place, ...sizeOf(w, h), life: 3 } };
      });
    });
    frame.rect(10, 10, 80, 14, 'score');
    return all;
  });
  return { ...frame, things };
}

/** A game of cells: pieces on a board or on nothing, which may lie away from the canvas's corner. */
export function boardGame(seed) {
  const random = new Random(seed);
  const [ratio, pitch, gap] = [random.pick([1, 2]), random.int(16, 40), random.pick([0, 1, 2, 4])];
  const [hasBoard, translates] = [random.next() < 0.5, random.next() < 0.5];
  const [x, y] =
    hasBoard || translates
      ? random.pick([
          [0, 0],
          [random.int(5, 200), random.int(5, 100)],
        ])
      : [0, 0];
  const names = random.pick([
    ['x', 'y'],
    ['col', 'row'],
  ]);
  const frame = openFrame(ratio);
  const cells = Array.from({ length: 72 }, (_, i) => [i % 9, Math.floor(i / 9)]);
  const draw = (left, top) => {
    const square = ([col, row], inset, paint) =>
      frame.rect(
        left + col * pitch + inset,
        top + row * pitch + inset,
        pitch - 2 * inset,
        pitch - 2 * inset,
        paint,
      );
    for (const cell of hasBoard ? cells : []) square(cell, 0, 'square');
    return cells
      .filter(() => random.next() < 0.3)
      .map((cell) => ({
        marks: [square(cell, gap / 2, 'piece')],
        thing: { [names[0]]: cell[0], [names[1]]: cell[1], kind: 1 },
      }));
  };
  const things = frame.under(ratio, 0, 0, () => {
    frame.rect(0, 0, WIDTH, HEIGHT, 'table');
    return translates ? frame.under(1, x, y, () => draw(0, 0)) : draw(x, y);
  });
  return { ...frame, things };
}
