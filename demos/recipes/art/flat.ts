// A robin in the hills, in plain shapes.
import {
  type Art,
  CARD_PATH,
  FLOOR,
  MARKS,
  paintCard,
  paintScenery,
  paintThing,
  TILE,
  TILE_PATH,
} from './art.js';

const DUSK = { sky: '#2a1d4e', sun: '#5b3a80', hill: '#37276a', ground: '#4b3591', ink: '#fff4e0' };
const NOON = { sky: '#fff3e2', sun: '#ffdc9c', hill: '#fbe0cd', ground: '#7fd1b9', ink: '#3a2a5e' };

const disc = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 0 0 ${2 * radius} 0a${radius} ${radius} 0 0 0 ${-2 * radius} 0Z`;

/** Paths with their colours, from back to front. */
type Layers = [color: string, path: string][];

const ROBIN: Layers = [
  ['#ffa53d', 'M-2.2 4h1v2.2h1.2v0.8h-2.2Z M1 4h1v2.2h1.2v0.8h-2.2Z M4.6 -2.6L7 -1.4L4.8 -0.2Z'],
  ['#ff5c7a', `${disc(0, 0, 5.4)} M-7 -2.6L-3 3.6V0Z M-0.6 -5L0.8 -7L1.4 -5Z M-0.4 -5L-1.4 -6.8L-1.8 -4.6Z`],
  ['#ffd9a8', 'M5.35 0.7A5.4 5.4 0 0 1 -0.6 5.37A5 5 0 0 1 5.35 0.7Z'],
  ['#d93a68', 'M-4 -0.2H0.2A2.1 2.4 0 0 1 -4 -0.2Z'],
  ['#ffffff', disc(2.5, -2, 1.5)],
  ['#2a1d4e', disc(2.9, -2, 0.8)],
];

const GEM: Layers = [
  ['#22c7a9', 'M-2.2 -3.2H2.2L4 -0.8L0 4L-4 -0.8Z'],
  ['#9af5dc', 'M-2.2 -3.2H0L-1.5 -0.8L0 4L-4 -0.8Z'],
];

const SUITS = ['#ff5c7a', '#22c7a9', '#ffa53d'];

function fill(context: CanvasRenderingContext2D, layers: Layers): void {
  for (const [color, path] of layers) {
    context.fillStyle = color;
    context.fill(new Path2D(path));
  }
}

export const flatArt: Art = ({ isLight, zoom }) => {
  const { sky, sun, hill, ground, ink } = isLight ? NOON : DUSK;
  const land: Layers = [
    [sun, disc(160, 34, 13)],
    [hill, `${disc(14, FLOOR + 14, 48)} ${disc(176, FLOOR + 30, 56)}`],
    [ground, `${disc(22, FLOOR, 7)} ${disc(31, FLOOR, 4.5)} ${disc(174, FLOOR, 6)}`],
    [ground, `M-12 ${FLOOR}H204V160H-12Z`],
  ];
  const piece = (outline: string, suit: number) => (context: CanvasRenderingContext2D) => {
    context.translate(0.3, 0.3);
    fill(context, [['#0004', outline]]);
    context.translate(-0.45, -0.45);
    fill(context, [
      [SUITS[suit], outline],
      ['#fff4e0', MARKS[suit]],
    ]);
  };
  return {
    tiles: SUITS.map((_, suit) => paintThing(TILE, zoom, piece(TILE_PATH, suit))),
    cards: SUITS.map((_, suit) => paintCard(zoom, piece(CARD_PATH, suit))),
    hero: paintThing(14, zoom, (context) => fill(context, ROBIN)),
    prize: paintThing(8, zoom, (context) => fill(context, GEM)),
    scenery: paintScenery(sky, 5, (context) => fill(context, land)),
    ink,
  };
};
