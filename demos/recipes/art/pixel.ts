// A frog by a pond, in pixels.
import { type Frame, frameOf } from 'boing2d';
import { paint } from '../../shared/paint.js';
import { type Art, FLOOR, paintScenery, WIDTH } from './art.js';

const COLORS: Record<string, string> = {
  o: '#1d3b33',
  g: '#6fd648',
  d: '#3c9e45',
  b: '#e9f7a1',
  w: '#ffffff',
  p: '#ff8fa3',
  y: '#ffcf33',
  r: '#d9771e',
  m: '#c9486f',
  c: '#5cc8ff',
  n: '#2f6fd0',
};

const FROG = `
  ..ooo....ooo..
  .owwwo..owwwo.
  .owwooooowwoo.
  .owwoggggwwoo.
  oggggggggggggo
  ogppgoggggoppo
  ogggggoooogggo
  oggggggggggggo
  .oggggbbbbggo.
  .odggbbbbbbgo.
  oddggbbbbbbgdo
  odddgbbbbbbddo
  oggddobbbboggo
  .oooooooooooo.`;

const COIN = `
  ..rrrr..
  .ryyyyr.
  rywyyyyr
  rywyryyr
  ryyyryyr
  ryyyyyyr
  .ryyyyr.
  ..rrrr..`;

/** In these two, 1 is a suit's colour and 2 its shade. */
const TILE = `
  .11111.
  1w11112
  1111112
  1111112
  1111112
  1111122
  .22222.`;

const CARD = `
  .2222222.
  211111112
  21w111112
  211111112
  2111w1112
  211www112
  211www112
  2111w1112
  211111112
  211111w12
  211111112
  .2222222.`;

const SUITS = ['pm', 'cn', 'yr'];

const CLOUD = `
  ....###.......
  ..######.###..
  .############.
  ##############`;

const MOON = `
  ..###.
  .###..
  ###...
  ###...
  ####.#
  .####.`;

const REED = `
  #....
  #...#
  #...#
  #.#.#
  .##.#
  .###.`;

const NIGHT = { sky: '#1a1c3a', far: '#232850', cloud: '#f5e9b8', grass: '#2f7a63', soil: '#23294a' };
const DAY = { sky: '#e3f6ff', far: '#c4e8e6', cloud: '#ffffff', grass: '#58b368', soil: '#d9b382' };

const rowsOf = (map: string): string[] => map.trim().split(/\s+/);

/** Fills a square for each mark of a map. One that is not in COLORS takes the colour in force. */
function stamp(
  context: CanvasRenderingContext2D,
  map: string,
  left: number,
  top: number,
  side: number,
): void {
  for (const [y, row] of rowsOf(map).entries()) {
    for (const [x, mark] of [...row].entries()) {
      context.fillStyle = COLORS[mark] ?? context.fillStyle;
      if (mark !== '.') context.fillRect(left + x * side, top + y * side, side, side);
    }
  }
}

function spriteOf(map: string, zoom: number): Frame {
  const rows = rowsOf(map);
  const [w, h] = [rows[0].length, rows.length];
  return frameOf(paint(w, h, 1, (context) => stamp(context, map, -w / 2, -h / 2, 1))).scaled(zoom);
}

const inSuits = (map: string, zoom: number): Frame[] =>
  SUITS.map(([color, shade]) => spriteOf(map.replaceAll('1', color).replaceAll('2', shade), zoom));

export const pixelArt: Art = ({ isLight, zoom }) => {
  const { sky, far, cloud, grass, soil } = isLight ? DAY : NIGHT;
  const scenery = paintScenery(sky, 1, (context) => {
    for (let x = -12; x < WIDTH + 12; x += zoom) {
      const hill = zoom * Math.round((18 + 7 * Math.sin(x / 17) + 4 * Math.sin(x / 7)) / zoom);
      context.fillStyle = far;
      context.fillRect(x, FLOOR - hill, zoom, hill);
      context.fillStyle = soil;
      context.fillRect(x, FLOOR, zoom, 60);
      context.fillStyle = grass;
      context.fillRect(x, FLOOR, zoom, zoom * (Math.sin((x / zoom) * 1.7) > 0 ? 3 : 2));
    }
    for (const x of [9, 168]) stamp(context, REED, x, FLOOR - 6 * zoom, zoom);
    context.fillStyle = cloud;
    stamp(context, isLight ? CLOUD : MOON, 144, 18, zoom);
    if (isLight) stamp(context, CLOUD, 18, 42, zoom);
    else for (const x of [21, 57, 84, 123, 177]) context.fillRect(x, 30 + ((7 * x) % 39), zoom, zoom);
  });
  return {
    hero: spriteOf(FROG, zoom),
    prize: spriteOf(COIN, zoom),
    tiles: inSuits(TILE, zoom),
    cards: inSuits(CARD, zoom),
    scenery,
    ink: isLight ? COLORS.o : COLORS.b,
  };
};
