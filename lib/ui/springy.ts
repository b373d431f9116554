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
