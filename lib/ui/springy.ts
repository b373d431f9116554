import { type Comfort, comfortOf } from '../effects/comfort.js';
import { finite, reject } from '../math/check.js';
import { checkFields } from '../math/spelling.js';
import { readSpring, SPRING_SETTINGS, type SpringSettings } from '../motion/spring-settings.js';
import { type Bounce, createBounce, type Feel, hasBounce } from './bounce.js';

/** `d` defaults to 5. */
export interface SpringyOptions extends SpringSettings {
  /** Added to the scale when a pointer or the keyboard's focus arrives, −1..1. Default 0.15, or less if large or crowded. */
  hover?: number;
  /** Added to the scale on a press, −1..1. Default 0.5, or less if large or crowded. */
  press?: number;
  /** Its `motion` scales the swing. By default it follows `prefers-reduced-motion`. */
  comfort?: Comfort;
}

export interface Springy {
  /** Ends the motion, and removes every listener. */
  dispose(): void;
}

/** The calls of `springyAll` not yet disposed, latest first. */
const rules: { selector: string }[] = [];

function feelOf(where: string, options: SpringyOptions): Feel {
  const names = [...SPRING_SETTINGS, 'hover', 'press', 'comfort'];
  const { hover, press, comfort } = checkFields(`${where}: options`, options, names);
  const { k, d } = readSpring(where, options, 5);
  if (hover !== undefined) finite(`${where}: hover`, hover, -1, 1);
  if (press !== undefined) finite(`${where}: press`, press, -1, 1);
  return { k, d, hover, press, comfort: comfortOf(where, comfort) };
}

/**
 * Makes a DOM button spring on hover, press, keyboard focus and activation. Its style and its own transform
 * are left alone, it takes clicks over its resting area and no other, and nothing runs while it rests.
 *
 * - The default pulls are fitted to the element. One up to 160 px long grows by at most 80 px, and a longer one by less: 40 px
 *   at 320. It also stops at the sides of the page and at the elements just before and after it, but may always grow by 6 px
 *   on each side. Pulls that you give are used as they are. Repeated presses pull no further than `hover` and `press` together.
 * - The scale is a Web Animation on top of the element's own transform, about its centre, so an SVG shape swells in place.
 *   It holds `scale`, so that a card still flips, or `transform` if the page eases `scale` alone.
 *   No attribute is written, and no event is cancelled or stopped.
 * - It brings no scrollbar. While it reaches past the edge of a box that does not yet scroll that way, it is clipped there.
 * - An element stays still if a transform would displace something in it: a link stretched over its card, or a fixed or
 *   absolute descendant that is placed by something outside. One of over 3,000 elements stays still too.
 * - A pointer near the edge pulls it once, and a press there gives one native click, however small the element has become.
 *   Dragging off cancels. The click goes to the child that was pressed, which captures the pointer for this. A card swells
 *   about that child, to keep it under the pointer. A press on a field or a slider inside brings the element to rest.
 * - CSS `:hover` is lost while the element has shrunk from under the pointer.
 * - An element has one spring. A second call takes over from the first until it is disposed.
 * - One that is `:disabled` or `aria-disabled="true"` does not spring. One that leaves the page stops at the next frame.
 */
export function springy(element: HTMLElement | SVGElement, options: SpringyOptions = {}): Springy {
  if (element?.nodeType !== 1) reject('springy: element', element, 'a DOM element');
  const bounce = createBounce(element, feelOf('springy', options));
  const listening = new AbortController();
  for (const type of ['pointerenter', 'pointerdown', 'keydown', 'click', 'focus']) {
    element.addEventListener(type, bounce.hear, { passive: true, signal: listening.signal });
  }
  return {
    dispose() {
      listening.abort();
      bounce.dispose();
    },
  };
}

function isSelector(selector: unknown): boolean {
  if (typeof selector !== 'string') return false;
  const nothing = document.createDocumentFragment();
  try {
    nothing.querySelector(selector);
    return true;
  } catch {
    return false;
  }
}

/**
 * Makes every element that matches `selector` springy, including those added later. It listens on the document,
 * and holds an element only while that is hovered, pressed or moving. Of nested matches, the innermost springs.
 *
 * - A bad selector or an unknown option throws at the call.
 * - It has six listeners, however many elements match, and five more while any springy element is hovered, pressed or moving.
 * - An element that `springy` has keeps that spring. One that matches two calls of `springyAll` goes by the later.
 * - It reaches into open shadow roots, where the selector must match within the root. The focus moving within one root
 *   is not seen, though presses are. It does not reach into frames or closed roots.
 */
export function springyAll(selector: string, options: SpringyOptions = {}): Springy {
  if (!isSelector(selector))
    reject('springyAll: selector', selector, 'a CSS selector, such as "button"', 'string');
  const feel = feelOf('springyAll', options);
  const rule = { selector };
  rules.unshift(rule);
  const bounces = new Map<Element, Bounce>();

  function release(element: Element): void {
    bounces.get(element)?.dispose();
    bounces.delete(element);
  }

  function hear(event: Event): void {
    const path = event.composedPath();
    // Only within a shadow root does a pointer go from one element to another with no `pointerover` here.
    if (event.type === 'pointermove' && path[0] === event.target) return;
    const element = path.find((node): node is Element => node instanceof Element && node.matches(selector));
    if (!element) return;
    let bounce = bounces.get(element);
    if (!bounce) {
      if (hasBounce(element) || rules.find((each) => element.matches(each.selector)) !== rule) return;
      bounce = createBounce(element, feel, () => release(element));
      bounces.set(element, bounce);
    }
    bounce.hear(event);
    if (!bounce.isBusy()) release(element);
  }

  const listening = new AbortController();
  for (const type of ['pointerover', 'pointermove', 'pointerdown', 'keydown', 'click', 'focus']) {
    document.addEventListener(type, hear, { capture: true, passive: true, signal: listening.signal });
  }
  return {
    dispose() {
      listening.abort();
      if (rules.includes(rule)) rules.splice(rules.indexOf(rule), 1);
      for (const element of bounces.keys()) release(element);
    },
  };
}
