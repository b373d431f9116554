// A cat on a roof, in one pen.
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

const CAT = `M-3.6 6.5Q-5.4 3 -3.4 0.4Q-5 -1.4 -3.9 -3.4L-3.9 -6.4L-1.3 -4.7Q0.8 -5.3 2.9 -4.7L5.5 -6.4L5.5 -3.4
  Q6.6 -1.4 5 0.4Q6.4 3 4.8 6.5Z M-4.2 5.2Q-7 5 -6.2 1.6 M-0.4 6.5V4.2 M2.2 6.5V4.2
  M-1 -2.6v0.7 M3.4 -2.6v0.7 M0.2 -0.6q0.5 0.7 1 0q0.5 0.7 1 0`;
const FISH = 'M3.5 0Q0.6 -3.8 -2 0L-3.5 1.6V-1.6L-2 0Q0.6 3.8 3.5 0Z M1.6 -0.3h0.1';
const TOWN = `M-12 0V-22H8V-34L20 -44L32 -34V0 M17 -30h6v7h-6Z M32 -16H46V0
  M150 0V-26H160V-34H166V-26H178V-14H204 M157 -18h5v6h-5Z M167 -18h5v6h-5Z
  M160 -94a9 9 0 1 0 10 12a8 8 0 0 1 -10 -12Z M52 -78v5m-2.5 -2.5h5 M122 -92v4m-2 -2h4
  M14 8h16 M52 16h22 M104 9h14 M146 18h24`;

export const lineArt: Art = ({ isLight, zoom }) => {
  const [paper, faint, ink] = isLight ? ['#fffdf6', '#d8d2c2', '#23324f'] : ['#07090f', '#273044', '#9df3ff'];
  const stroke = (context: CanvasRenderingContext2D, path: string, color: string, width: number): void => {
    Object.assign(context, { strokeStyle: color, lineWidth: width, lineCap: 'round', lineJoin: 'round' });
    context.stroke(new Path2D(path));
  };
  // The pen grows less than the drawing does.
  const pen = 0.6 / Math.sqrt(zoom);
  return {
    hero: paintThing(14, zoom, (context) => stroke(context, CAT, ink, pen)),
    prize: paintThing(8, zoom, (context) => stroke(context, FISH, ink, pen)),
    tiles: MARKS.map((mark) =>
      paintThing(TILE, zoom, (context) => stroke(context, TILE_PATH + mark, ink, pen)),
    ),
    cards: MARKS.map((mark) => paintCard(zoom, (context) => stroke(context, CARD_PATH + mark, ink, pen))),
    scenery: paintScenery(paper, 5, (context) => {
      context.translate(0, FLOOR);
      stroke(context, TOWN, faint, 0.7);
      stroke(context, 'M-12 0H204', ink, 0.7);
    }),
    ink,
  };
};
