import type { Context2D } from '../../../../graphics/scratch.js';
import { unionOf } from '../../../../math/bounds.js';
import type { Box } from '../../../../math/box.js';
import { isShape } from '../../../../page/element-pose.js';
import { hasBox, paintBox, paintMedia, pathOf, type Styled } from './boxes.js';
import type { Budget } from './budget.js';
import { paintControl } from './controls.js';
import { Facing } from './facing.js';
import { shapePart } from './shapes.js';
import { textParts } from './text.js';
import { childrenOf, type Part } from './tree.js';

const MEDIA = 'img, canvas, video';
const CONTROLS = 'input, textarea, select, progress, meter';
/** What is in these is drawn only where it is referred to. */
const UNDRAWN = 'defs, symbol, clipPath, mask, marker, pattern';

/** What is positioned is painted over what is not. */
const depthOf = ({ position, zIndex }: CSSStyleDeclaration): number =>
  position === 'static' ? 0 : (Number(zIndex) || 0) + 0.5;

/** Whether its own box and words show. A face that is played on does, whichever way it is turned. */
const shows = ({ style }: Styled, { isTurnedAway, keepsDepth }: Facing): boolean =>
  style.visibility === 'visible' && !(isTurnedAway && keepsDepth);

/** `scale` is that of what is around it, for an element whose own cannot be told. */
export function styledOf(element: Element, scale = 1): Styled {
  const [style, box] = [getComputedStyle(element), element.getBoundingClientRect()];
  const { offsetWidth = 0 } = element as HTMLElement;
  // That width is rounded.
  const isScaled = offsetWidth > 0 && Math.abs(box.width - offsetWidth) > 1;
  return { style, box, scale: isScaled ? box.width / offsetWidth : offsetWidth ? 1 : scale };
}

/** One walk through an element, which measures all that it draws. */
export class Survey {
  readonly #budget: Budget;
  #nodes = 0;
  #isCutShort = false;
  #hasText = false;

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  /** Whether the budget ran out, so that something is missing. */
  get isCutShort(): boolean {
    return this.#isCutShort;
  }

  get hasText(): boolean {
    return this.#hasText;
  }

  /** All that an element draws, as one part. None if that is nothing. */
  partOf(
    element: Element,
    styled: Styled,
    facing: Facing,
    opacity = +styled.style.opacity,
  ): Part | undefined {
    const { style, box } = styled;
    if (style.display === 'none' || !opacity || element.matches(UNDRAWN)) return undefined;
    const own = shows(styled, facing) ? this.#ownParts(element, styled, facing) : [];
    const isLeaf = element.matches(`${MEDIA}, ${CONTROLS}, svg text`);
    const inner = isLeaf ? [] : this.#innerParts(element, styled, facing);
    if (!own.length && !inner.length) return undefined;
    const clips = style.overflow !== 'visible' && !/^(inline|contents)$/.test(style.display);
    const path = clips && pathOf(styled);
    const drawn = unionOf([...own, ...inner].map((part) => part.box));
    return {
      box: clips ? within(drawn, box) : drawn,
      paint(context: Context2D) {
        context.save();
        context.globalAlpha *= opacity;
        for (const part of own) part.paint(context);
        if (path) context.clip(path);
        for (const part of inner) part.paint(context);
        context.restore();
      },
    };
  }

  readonly #spend = (): boolean => {
    this.#isCutShort ||= !this.#budget.allows(++this.#nodes);
    return !this.#isCutShort;
  };

  #ownParts(element: Element, styled: Styled, facing: Facing): Part[] {
    if (isShape(element)) return [shapePart(element, styled.style, facing) ?? []].flat();
    const { box } = styled;
    // An inline element has a box on each of its lines.
    const lines = hasBox(styled) ? [...element.getClientRects()].filter(this.#spend) : [];
    const parts: Part[] = lines.map((line) => ({
      box: line,
      paint: (context) => paintBox(context, { ...styled, box: line }),
    }));
    if (element.matches(MEDIA)) parts.push({ box, paint: (context) => paintMedia(context, styled, element) });
    if (element.matches(CONTROLS))
      parts.push({ box, paint: (context) => paintControl(context, styled, element) });
    return parts.map(facing.mirror);
  }

  #innerParts(element: Element, styled: Styled, facing: Facing): Part[] {
    const layers: { lead: number; depth: number; parts: Part[] }[] = [];
    for (const node of childrenOf(element)) {
      if (!this.#spend()) break;
      if (node.nodeType === Node.TEXT_NODE && shows(styled, facing)) {
        const parts = textParts(node as Text, styled, this.#spend);
        this.#hasText ||= parts.length > 0;
        layers.push({ lead: 0, depth: 0, parts: parts.map(facing.mirror) });
      }
      if (node.nodeType !== Node.ELEMENT_NODE) continue;
      const child = styledOf(node as Element, styled.scale);
      const faced = new Facing(node as Element, facing);
      if (faced.isTurnedAway && !faced.keepsDepth) continue;
      const part = this.partOf(node as Element, child, faced);
      if (part) layers.push({ lead: facing.leadOf(faced), depth: depthOf(child.style), parts: [part] });
    }
    return layers
      .sort((one, other) => one.lead - other.lead || one.depth - other.depth)
      .flatMap(({ parts }) => parts);
  }
}

/** The part of a box that is in a frame. It has no size if there is none. */
export function within(box: Box, frame: Box): Box {
  const clamp = (at: number, least: number, most: number): number => Math.max(least, Math.min(at, most));
  const [left, right] = [box.left, box.right].map((x) => clamp(x, frame.left, frame.right));
  const [top, bottom] = [box.top, box.bottom].map((y) => clamp(y, frame.top, frame.bottom));
  return { left, top, right, bottom };
}
