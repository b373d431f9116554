import { blank, type Context2D, scratchContext } from '../../../../graphics/scratch.js';
import { Affine } from '../../../../math/affine.js';
import { areaOf, grown, moved } from '../../../../math/bounds.js';
import type { Box } from '../../../../math/box.js';
import { packedToCss } from '../../../../math/color.js';
import { isShape } from '../../../../page/element-pose.js';
import { HeldStyle } from '../../../../page/held-style.js';
import type { ThingPicture } from '../../../core/thing.js';
import { hasBox, paintBox, pathOf, radiiOf, type Styled } from './boxes.js';
import type { Budget } from './budget.js';
import { Facing, placingOf, signOf } from './facing.js';
import { Survey, styledOf, within } from './survey.js';
import { centreOf, type Part } from './tree.js';

/** A picture has at most this many pixels, and this many on a side, since steps copy it many times over. */
const [MOST_PIXELS, LONGEST] = [300_000, 2048];
/** An element that its own transform has shrunk to under this share of its area is on its way in, and is taken at full size. */
const ARRIVING = 0.1;
/** The corners of what has no box of its own are this share of its shorter side. */
const SOFT_CORNER = 0.35;
/** Letters reach this many CSS pixels beyond their boxes. */
const MARGIN = 2;
/** A box that has nothing to show but its place is filled with this much of its text's colour. */
const PLAIN_OPACITY = 0.15;

/** How an element's own transforms turn and scale it on the screen, where a mirror around it reverses a turn. */
function turnOf(element: Element, { across, down }: Facing): DOMMatrix {
  const { a, b, c, d } = placingOf(element);
  return new DOMMatrix([a, b * across * down, c * across * down, d, 0, 0]);
}

/**
 * What an element looks like, painted on a canvas from its styles and those of all that is in it. No node is made, so nothing
 * of it lives. One that is too much for the budget is its box alone. Places are the viewport's CSS pixels.
 */
export class Likeness {
  /** Around its own box if it draws one, and otherwise around what is in it. */
  readonly box: Box;
  /** The radius of that box's corners. */
  readonly corner: number;
  /** Whether it has words, and no box of its own. */
  readonly isText: boolean;
  readonly #styled: Styled;
  readonly #part: Part;
  readonly #isBoxed: boolean;
  /** From where it was measured, upright, to where it shows. */
  readonly #turn: Affine;

  constructor(element: Element, budget: Budget) {
    const facing = new Facing(element, Facing.around(element), new DOMMatrix());
    const turn = turnOf(element, facing);
    const centre = centreOf(element.getBoundingClientRect());
    // A client rectangle is upright, so what is turned is measured with its turn taken off.
    const upright = turn.isIdentity ? undefined : new HeldStyle(element);
    upright?.set({ transform: 'scale(1)', rotate: 'none', scale: 'none' });
    const survey = new Survey(budget);
    let whole: Part | undefined;
    try {
      this.#styled = styledOf(element);
      // It may be fading in, but its effects are not.
      whole = survey.partOf(element, this.#styled, facing, 1);
    } finally {
      upright?.clear();
    }
    const { box } = this.#styled;
    this.#part = whole && !survey.isCutShort ? whole : plainBox(this.#styled);
    this.#isBoxed =
      !isShape(element) && (hasBox(this.#styled) || this.#part !== whole || element.matches('img'));
    this.isText = !this.#isBoxed && survey.hasText;
    const isArriving = Math.abs(turn.a * turn.d - turn.b * turn.c) < ARRIVING;
    const { a, b, c, d } = isArriving ? new DOMMatrix().scale(signOf(turn.a), signOf(turn.d)) : turn;
    const { x, y } = centreOf(box);
    this.#turn = new Affine().set(a, b, c, d, centre.x - x, centre.y - y).about(x, y);
    this.box = inSight(moved(this.#isBoxed ? box : this.#part.box, this.#turn));
    const short = Math.min(this.box.right - this.box.left, this.box.bottom - this.box.top);
    const soft = element.matches('circle, ellipse') ? short : SOFT_CORNER * short;
    this.corner = Math.min(this.#isBoxed ? (radiiOf(this.#styled)[0].x ?? 0) : soft, short / 2);
  }

  /** A box that can be seen through is filled with its 0xRRGGBB `ground`, so that it is outlined and broken as one piece. */
  paint(ground: number | undefined, sharper = 1): ThingPicture {
    const box = grown(this.box, MARGIN);
    const longest = Math.max(box.right - box.left, box.bottom - box.top);
    const scale = Math.min(
      sharper * devicePixelRatio,
      Math.sqrt(MOST_PIXELS / areaOf(box)),
      LONGEST / longest,
    );
    // On the screen's own pixels, so that a copy which lies still is sharp.
    const [left, top] = [box.left, box.top].map((edge) => Math.floor(edge * scale));
    const [right, bottom] = [box.right, box.bottom].map((edge) => Math.ceil(edge * scale));
    const context = blank(scratchContext(), right - left, bottom - top);
    const { a, b, c, d, e, f } = this.#turn;
    context.setTransform(scale, 0, 0, scale, -left, -top);
    context.transform(a, b, c, d, e, f);
    if (
      ground !== undefined &&
      this.#isBoxed &&
      hasBox(this.#styled) &&
      this.#styled.style.display !== 'inline'
    )
      Object.assign(context, { fillStyle: packedToCss(ground) }).fill(pathOf(this.#styled));
    this.#part.paint(context);
    return {
      canvas: context.canvas,
      left: left / scale,
      top: top / scale,
      right: right / scale,
      bottom: bottom / scale,
    };
  }
}

function plainBox(styled: Styled): Part {
  const paintPlain = (context: Context2D): void =>
    Object.assign(context, { fillStyle: styled.style.color, globalAlpha: PLAIN_OPACITY }).fill(
      pathOf(styled),
    );
  return {
    box: styled.box,
    paint: (context) => (hasBox(styled) ? paintBox(context, styled) : paintPlain(context)),
  };
}

/** Of a box that is larger than the viewport, only what shows is the thing. */
function inSight(box: Box): Box {
  const isLarger = box.right - box.left > innerWidth || box.bottom - box.top > innerHeight;
  const seen = within(box, { left: 0, top: 0, right: innerWidth, bottom: innerHeight });
  return isLarger && areaOf(seen) ? seen : box;
}
