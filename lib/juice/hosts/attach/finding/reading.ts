// What a game's own object says of itself, in whatever units the game keeps.
import type { Box } from '../../../../math/box.js';

/** One pair of numbers that may be a thing's place. */
export interface Place {
  /** The fields that it was read from, such as "pos[0], pos[1]". */
  from: string;
  x: number;
  y: number;
  /** Whether their names say that they count cells. */
  isCell: boolean;
  /** Whether they are those of a tile that the thing stands on. */
  isOnTile?: boolean;
}

export interface Size {
  w: number;
  h: number;
}

export interface Reading {
  places: Place[];
  /** The sizes that it may have, and whether it surely has one of them: `r` may be a turn, and `size` a rank. */
  sizes: Size[];
  isSizeSure: boolean;
  isRound: boolean;
  /** The images and colours that it holds. */
  paints: unknown[];
  /** Whether it has a place and nothing else, as a point in the air has. */
  isBare: boolean;
  /** Whether the user has said where it is, by `box` or `locate`. */
  isGiven: boolean;
}

type Fields = Record<string, unknown>;

const pairs = (names: string): string[][] => names.split(/\s+/).map((pair) => pair.split(','));
const POINTS =
  /* @__PURE__ */ pairs(`x,y X,Y 0,1 _x,_y posX,posY xPos,yPos xpos,ypos posx,posy positionX,positionY
  xPosition,yPosition cx,cy centerX,centerY px,py drawX,drawY screenX,screenY left,top`);
const CELLS = /* @__PURE__ */ pairs(
  `col,row column,row c,r gridX,gridY tileX,tileY cellX,cellY tx,ty i,j j,i`,
);
const SIDES = /* @__PURE__ */ pairs('w,h width,height W,H');
/** The fields that may hold a place, an engine's object that shows the thing, and a picture with its size. */
const HOLDERS = [
  'pos',
  'position',
  'p',
  'loc',
  'location',
  'center',
  'coords',
  'cell',
  'tile',
  'rect',
  'bounds',
  'body',
];
const SHOWN_BY = ['sprite', 'bitmap', 'shape', 'view'];
const ART = ['sprite', 'image', 'img', 'texture'];

const fieldsOf = (value: unknown): Fields => (typeof value === 'object' && value ? value : {}) as Fields;
/** Whether an object has no class of its own, in whichever window it was made. */
export const isPlain = (value: object): boolean =>
  !Object.getPrototypeOf(Object.getPrototypeOf(value) ?? value);
const isLength = (value: unknown): value is number =>
  typeof value === 'number' && value > 0 && value < Infinity;

function placesIn(fields: Fields, path: string): Place[] {
  const nameOf = (key: string): string =>
    /\d/.test(key) ? `${path}[${key}]` : path ? `${path}.${key}` : key;
  const isOnTile = path === 'tile';
  return [...POINTS, ...CELLS].flatMap((pair) => {
    const [x, y] = [fields[pair[0]], fields[pair[1]]] as number[];
    if (!Number.isFinite(x) || !Number.isFinite(y)) return [];
    return {
      from: pair.map(nameOf).join(', '),
      x,
      y,
      isCell: isOnTile || path === 'cell' || CELLS.includes(pair),
      isOnTile,
    };
  });
}

function sidesIn(value: unknown, names = SIDES): Size[] {
  const fields = fieldsOf(value);
  return names.flatMap(([w, h]) =>
    isLength(fields[w]) && isLength(fields[h]) ? { w: fields[w], h: fields[h] } : [],
  );
}

/** Sides as a `size` has them: a list, a vector, or a width and a height. */
const sizeIn = (value: unknown): Size[] => sidesIn(value, [...SIDES, ...POINTS.slice(0, 3)]);
const squares = (...sides: unknown[]): Size[] => sides.filter(isLength).map((side) => ({ w: side, h: side }));

/** Every pair of numbers in a thing that may be its place. */
export function placesOf(thing: unknown): Place[] {
  const own = fieldsOf(thing);
  const heldIn = (names: string[]): Place[] =>
    names.flatMap((name) => (own[name] ? placesIn(fieldsOf(own[name]), name) : []));
  const places = [
    ...placesIn(own, ''),
    ...heldIn(HOLDERS),
    ...placesIn(fieldsOf(fieldsOf(own.body).position), 'body.position'),
  ];
  // These come last, since a sprite's x and y may be its place on a sheet.
  return places.length ? places : heldIn(SHOWN_BY);
}

export function readThing(thing: unknown): Reading {
  const own = fieldsOf(thing);
  const { left, top, right, bottom, radius, r, size } = own as Record<string, number>;
  const art = ART.map((name) => fieldsOf(own[name]));
  const said = [
    ...[own, own.rect, own.bounds].flatMap((each) => sidesIn(each)),
    ...sizeIn(size),
    ...squares(2 * radius),
    ...sidesIn({ w: right - left, h: bottom - top }),
  ];
  const hinted = [
    ...art.flatMap((each) => [...sidesIn(each), ...sizeIn(each.size)]),
    ...squares(size, 2 * size, 2 * r),
  ];
  return {
    places: placesOf(thing),
    sizes: [...said, ...hinted],
    isSizeSure: said.length > 0,
    isRound: isLength(radius),
    paints: [own, ...art].flatMap((each) =>
      [...ART, 'color', 'colour', 'fill'].flatMap((name) => each[name] ?? []),
    ),
    isBare: Object.keys(own).length === 2 && (isPlain(own) || Array.isArray(own)),
    isGiven: false,
  };
}

/** The same for a shape that the user has given. */
export function readOutline({ left, top, right, bottom }: Box): Reading {
  const sizes = sidesIn({ w: right - left, h: bottom - top });
  const places = [{ from: 'box', x: left, y: top, isCell: false }];
  return {
    places,
    sizes,
    isSizeSure: sizes.length > 0,
    isRound: false,
    paints: [],
    isBare: !sizes.length,
    isGiven: true,
  };
}
