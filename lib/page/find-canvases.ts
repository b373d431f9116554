import { areaOf, likeness, sharedArea } from '../math/bounds.js';
import { show } from '../math/check.js';
import { warnOnce } from '../math/warn.js';

/** Boxes that are this alike are one place. */
const ALIKE = 0.9;

const placeOf = (canvas: Element): DOMRect => canvas.getBoundingClientRect();

/** The order of painting among canvases that lie on each other. A positioned one goes over one that is not. */
export function depthOf(canvas: Element): number {
  const { position, zIndex } = getComputedStyle(canvas);
  return position === 'static' ? 0 : (Number(zIndex) || 0) + 0.5;
}

function isShown(canvas: HTMLCanvasElement): boolean {
  return (
    areaOf(placeOf(canvas)) > 0 &&
    canvas.width * canvas.height > 0 &&
    getComputedStyle(canvas).visibility === 'visible'
  );
}

/** Whether a canvas is a layer of parallax: it is larger than the game's, and slides in a frame that cuts it to that size. */
function slidesBehind(canvas: Element, game: Element): boolean {
  const [outer, inner] = [placeOf(canvas), placeOf(game)];
  if (likeness(outer, inner) > ALIKE || areaOf(outer) < areaOf(inner)) return false;
  for (let frame = canvas.parentElement; frame; frame = frame.parentElement)
    if (getComputedStyle(frame).overflow !== 'visible') return likeness(placeOf(frame), inner) > ALIKE;
  return false;
}

/** Whether a canvas is the scenery of a page, such as a field of stars: it fills the window, and a game is centred on it. */
function isBackdropOf(canvas: Element, game: Element): boolean {
  const [outer, inner] = [placeOf(canvas), placeOf(game)];
  const fillsWindow = outer.width > 0.9 * innerWidth && outer.height > 0.9 * innerHeight;
  const isCentred = Math.abs(inner.left + inner.right - outer.left - outer.right) < 0.05 * outer.width;
  // A map or a bar of the game's own is smaller, to one side, or as wide as the window.
  const isInset = inner.width < 0.9 * outer.width && sharedArea(inner, outer) > 0.1 * areaOf(outer);
  return fillsWindow && isCentred && isInset;
}

/** A game's canvases. */
interface Canvases {
  main: HTMLCanvasElement;
  /** Those that lie on it, and itself, from the back. */
  stack: HTMLCanvasElement[];
  backdrop: HTMLCanvasElement | undefined;
}

/** Finds the game's canvas, by default the largest that is shown and is no backdrop. `isOurs` picks out Juice's own. */
export function findCanvases(
  wanted: HTMLCanvasElement | string | undefined,
  isOurs: (canvas: HTMLCanvasElement) => boolean,
): Canvases | undefined {
  const given = typeof wanted === 'string' ? document.querySelector(wanted) : wanted;
  const root = (given?.isConnected ? given.getRootNode() : document) as ParentNode;
  const all = [...root.querySelectorAll('canvas')].filter((canvas) => !isOurs(canvas) && isShown(canvas));
  if (given === null && all.length) {
    warnOnce(
      `attach: ${show(wanted)} matches nothing in the page;`,
      'give a CSS selector such as "#game", or none',
    );
  }
  // A selector may name the element that an engine puts its canvas in.
  const candidates = wanted === undefined ? all : all.filter((canvas) => given?.contains(canvas));
  const [main] = candidates
    .filter((canvas) => !candidates.some((game) => isBackdropOf(canvas, game) || slidesBehind(canvas, game)))
    .sort((a, b) => areaOf(placeOf(b)) - areaOf(placeOf(a)));
  if (!main) return undefined;
  const stack = all.filter((canvas) => likeness(placeOf(canvas), placeOf(main)) > ALIKE);
  const backdrop = all.find((canvas) => isBackdropOf(canvas, main));
  return { main, stack: stack.sort((a, b) => depthOf(a) - depthOf(b)), backdrop };
}
