import { type Comfort, comfortOf } from '../effects/comfort.js';
import { finite, positive, reject } from '../math/check.js';
import { checkOptions } from '../math/warn.js';
import { Spring } from '../motion/spring.js';
import { SpringScale } from './spring-scale.js';
import { ENTRY_PULL, PRESS_PULL } from './widget.js';

export interface SpringyOptions {
  /** Stiffness, above 0. Default 100. */
  k?: number;
  /** Damping, above 0. Default 5. */
  d?: number;
  /** Added to the scale when a pointer or the keyboard's focus arrives, −1..1. Default 0.15, or less if large. */
  hover?: number;
  /** Added to the scale on a press, −1..1. Default 0.5, or less if large. */
  press?: number;
  /** Its `motion` scales the swing. By default it follows `prefers-reduced-motion`. */
  comfort?: Comfort;
}

export interface Springy {
  /** Puts the element back at its own size and removes every listener. */
  dispose(): void;
}

const OPTIONS = ['k', 'd', 'hover', 'press', 'comfort'];
const CONTROLS = 'a[href], button, input, label, select, summary, textarea, [tabindex]';
/** The CSS pixels that the default pulls may add to an element's longer side: with room, and with none. */
const MOST_GROWTH = 80;
const LEAST_GROWTH = 16;

/** For each element, the scales of the calls not yet disposed. Only the latest moves it. */
const scalesOf = /* @__PURE__ */ new WeakMap<Element, SpringScale[]>();

/** The share of the default pulls that suits an element's size, and keeps it within the sides of the page. */
function defaultShare(element: Element): number {
  const { left, right, width, height } = SpringScale.atRest(() => element.getBoundingClientRect());
  const room = 2 * Math.min(left, element.ownerDocument.documentElement.clientWidth - right);
  const growth = Math.min(MOST_GROWTH / Math.max(width, height), Math.max(room, LEAST_GROWTH) / width);
  return Math.min(1, growth / (ENTRY_PULL + PRESS_PULL));
}

/**
 * Makes a DOM button spring on hover, press, keyboard focus and activation. Its style and its own transform
 * are left alone, it takes clicks over its resting area and no other, and nothing runs while it rests.
 */
export function springy(element: HTMLElement | SVGElement, options: SpringyOptions = {}): Springy {
  if (element?.nodeType !== 1) reject('springy: element', element, 'a DOM element');
  const { k = 100, d = 5, hover, press, comfort } = checkOptions('springy', options, OPTIONS);
  const spring = new Spring(1, positive('springy: k', k), positive('springy: d', d));
  if (hover !== undefined) finite('springy: hover', hover, -1, 1);
  if (press !== undefined) finite('springy: press', press, -1, 1);
  const scale = new SpringScale(element, spring, comfortOf('springy', comfort), watchPage);
  const scales = scalesOf.get(element) ?? [];
  scales.at(-1)?.stop();
  scales.push(scale);
  scalesOf.set(element, scales);
  const listening = new AbortController();
  let watching: AbortController | undefined;
  let hovered = false;
  /** The pointer that is pressing, and whether it may be captured. */
  let held: { id: number; captures: boolean } | undefined;
  let keyed = false;

  const isIdle = (): boolean =>
    scales.at(-1) !== scale || element.matches(':disabled, [aria-disabled="true"]');

  function pull(cause: 'hover' | 'press'): void {
    if (isIdle()) return;
    // Pulled by a key or a script, it may grow under a mouse that is lying still.
    const isMouseAway =
      !hovered && !held && matchMedia('(hover: hover)').matches && !element.matches(':hover');
    const share = defaultShare(element);
    const pulls = { hover: hover ?? share * ENTRY_PULL, press: press ?? share * PRESS_PULL };
    scale.pull(pulls[cause], Math.abs(pulls.hover) + Math.abs(pulls.press));
    if (isMouseAway) scale.setPassable(true);
    watchPage();
  }

  function elementUnder({ clientX, clientY }: PointerEvent): Element | null {
    const root = element.getRootNode() as Document | ShadowRoot;
    return element.isConnected ? root.elementFromPoint(clientX, clientY) : null;
  }

  function shows(event: PointerEvent): boolean {
    let node = elementUnder(event);
    // Through slots too: a web component's label is not its button's child.
    while (node && node !== element) node = node.assignedSlot ?? node.parentElement;
    return !!node;
  }

  const restsUnder = (event: PointerEvent): boolean => SpringScale.atRest(() => shows(event));

  /** Gets out of the way of a pointer that is off the resting area, so that a neighbour keeps its clicks. */
  function giveWay(event: PointerEvent): void {
    scale.setPassable(true);
    // A child with `pointer-events` of its own still catches the pointer.
    if (scale.moving && shows(event)) scale.stop();
  }

  // Hover goes by the resting area: by the moving one, a still pointer near the edge would leave and
  // enter at every swing, and keep the spring going for ever.
  function move(event: PointerEvent): void {
    if (event.pointerType === 'touch') return;
    const wasHovered = hovered;
    const leftPage = event.type === 'pointerout' && !event.relatedTarget;
    hovered = !leftPage && restsUnder(event);
    if (hovered) scale.setPassable(false);
    else giveWay(event);
    if (held?.id === event.pointerId) {
      if (event.buttons) capture(event, hovered);
      else if (event.type === 'pointermove') held = undefined;
    }
    if (hovered && !wasHovered) pull('hover');
    watchPage();
  }

  // A captured pointer clicks the element however small it has become. Dragged off, it is let go.
  function capture(event: PointerEvent, isOver: boolean): void {
    if (!held?.captures || !event.isTrusted || !element.isConnected) return;
    if (element.ownerDocument.pointerLockElement) return;
    if (isOver) element.setPointerCapture(held.id);
    else element.releasePointerCapture(held.id);
  }

  function down(event: PointerEvent): void {
    if (event.button || isIdle()) return;
    const path = event.composedPath();
    const depth = path.indexOf(element);
    // An event that a script made need not have a place.
    const isOwn = depth >= 0 && !(scale.moving && event.isTrusted);
    if (!isOwn && !restsUnder(event)) {
      // A finger comes with no move before it, but its tap looks for a target afresh.
      giveWay(event);
      return;
    }
    scale.setPassable(false);
    // A control inside the element keeps its own click.
    const isInner = path.slice(0, Math.max(0, depth)).some((node) => (node as Element).matches?.(CONTROLS));
    held = { id: event.pointerId, captures: !isInner && event.pointerType !== 'touch' };
    capture(event, true);
    pull('press');
  }

  function up(event: PointerEvent): void {
    if (held?.id !== event.pointerId) return;
    held = undefined;
    // A tap ignores capture: the browser looks for its target afresh, just after this event.
    if (event.type === 'pointerup' && event.pointerType === 'touch') scale.rebound();
    watchPage();
  }

  /** Follows pointers over the whole page, but only while they matter. */
  function watchPage(): void {
    const matters = hovered || !!held || scale.moving;
    if (matters === !!watching) return;
    watching?.abort();
    watching = matters ? new AbortController() : undefined;
    if (!watching) return;
    const page = element.ownerDocument;
    const how = { capture: true, passive: true, signal: watching.signal };
    page.addEventListener('pointermove', move, how);
    page.addEventListener('pointerout', move, how);
    page.addEventListener('pointerdown', downBeside, how);
    page.addEventListener('pointerup', up, how);
    page.addEventListener('pointercancel', up, how);
  }

  /** A press that the element did not get, which may yet be on its resting area. */
  function downBeside(event: PointerEvent): void {
    if (!event.composedPath().includes(element) && !shows(event)) down(event);
  }

  function key(event: KeyboardEvent): void {
    if (event.repeat || event.target !== element || element.matches(':read-write')) return;
    keyed = event.key === 'Enter' || (event.key === ' ' && !element.matches('a:not([role])'));
    if (keyed) pull('press');
  }

  // With no pointer and no key, a click comes from a screen reader or a script.
  function click(event: MouseEvent): void {
    if (!event.detail && !keyed) pull('press');
    keyed = false;
  }

  function focus(): void {
    if (element.matches(':focus-visible') && !held) pull('hover');
  }

  const target: GlobalEventHandlers = element;
  const how = { passive: true, signal: listening.signal };
  target.addEventListener('pointerenter', move, how);
  target.addEventListener('pointerdown', down, how);
  target.addEventListener('keydown', key, how);
  target.addEventListener('click', click, how);
  target.addEventListener('focus', focus, how);

  return {
    dispose() {
      listening.abort();
      watching?.abort();
      scale.stop();
      if (scales.includes(scale)) scales.splice(scales.indexOf(scale), 1);
      if (held?.captures && element.hasPointerCapture(held.id)) element.releasePointerCapture(held.id);
      held = undefined;
    },
  };
}
