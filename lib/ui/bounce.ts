// How one element answers pointers and keys. `springy` and `springyAll` bring it the events.
import type { Comfort } from '../effects/comfort.js';
import { Spring } from '../motion/spring.js';
import { growthRoom } from './growth-room.js';
import { followPointers } from './page-pointers.js';
import { PressCapture, pathUpTo } from './press-capture.js';
import { SpringScale } from './spring-scale.js';
import { ENTRY_PULL, PRESS_PULL } from './widget.js';

/** Checked options. A pull that is left out is fitted to the element. */
export interface Feel {
  k: number;
  d: number;
  hover?: number;
  press?: number;
  comfort: Comfort;
}

export interface Bounce {
  /** Takes an event that has reached the element: a pointer's arrival or press, a key, a click or the focus. */
  hear(event: Event): void;
  /** Whether it is hovered, held or moving. */
  isBusy(): boolean;
  dispose(): void;
}

/** What is inside one of these is only its label. */
const LABELLED = 'a[href], button, summary, [role=button]';

/** For each element, the scales of the bounces not yet disposed. Only the latest moves it. */
const scalesOf = /* @__PURE__ */ new WeakMap<Element, SpringScale[]>();

export const hasBounce = (element: Element): boolean => !!scalesOf.get(element)?.length;

/** `onQuiet` is called each time that it stops being busy. */
export function createBounce(element: Element, feel: Feel, onQuiet?: () => void): Bounce {
  const { k, d, hover, press, comfort } = feel;
  const scale = new SpringScale(element, new Spring(1, k, d), comfort, watchPage);
  const scales = scalesOf.get(element) ?? [];
  scales.at(-1)?.stop();
  scales.push(scale);
  scalesOf.set(element, scales);
  let stopFollowing: (() => void) | undefined;
  let hovered = false;
  let held: PressCapture | undefined;
  let keyed = false;

  const isIdle = (): boolean =>
    scales.at(-1) !== scale || element.matches(':disabled, [aria-disabled="true"]');

  function pull(cause: 'hover' | 'press'): void {
    if (isIdle()) return;
    // Pulled by a key or a script, it may grow under a mouse that is lying still.
    const isMouseAway =
      !hovered && !held && matchMedia('(hover: hover)').matches && !element.matches(':hover');
    const share = Math.min(1, SpringScale.atRest(() => growthRoom(element)) / (ENTRY_PULL + PRESS_PULL));
    const pulls = { hover: hover ?? share * ENTRY_PULL, press: press ?? share * PRESS_PULL };
    scale.pull(pulls[cause], Math.abs(pulls.hover) + Math.abs(pulls.press));
    if (isMouseAway) scale.setPassable(true);
    watchPage();
  }

  /** From what is under a pointer up to the element. It is empty if the pointer is not over that. */
  function pathUnder({ clientX, clientY }: PointerEvent): Element[] {
    const root = element.getRootNode() as Document | ShadowRoot;
    return element.isConnected ? pathUpTo(element, root.elementFromPoint(clientX, clientY)) : [];
  }

  const shows = (event: PointerEvent): boolean => pathUnder(event).length > 0;
  const pathAtRest = (event: PointerEvent): Element[] => SpringScale.atRest(() => pathUnder(event));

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
    const under = leftPage ? [] : pathAtRest(event);
    hovered = under.length > 0;
    if (hovered) scale.setPassable(false);
    else giveWay(event);
    if (held?.id === event.pointerId) {
      if (event.buttons) held.follow(event, under);
      else if (event.type === 'pointermove') letGo();
    }
    if (hovered && !wasHovered) pull('hover');
    watchPage();
  }

  function down(event: PointerEvent): void {
    if (event.button || isIdle()) return;
    const path = event.composedPath();
    const depth = path.indexOf(element);
    // An event that a script made need not have a place.
    const isOwn = depth >= 0 && !(scale.moving && event.isTrusted);
    const under = isOwn ? [element] : pathAtRest(event);
    if (!under.length) {
      // A finger comes with no move before it, but its tap looks for a target afresh.
      giveWay(event);
      return;
    }
    scale.setPassable(false);
    const pressed = path.slice(0, depth + 1).filter((node) => (node as Node).nodeType === 1) as Element[];
    held = new PressCapture(event, pressed.length ? pressed : under);
    held.follow(event, under);
    // WebKit gives a click to what is under the pointer, whatever has captured that.
    if (held.pressed !== element && !element.matches(LABELLED)) scale.keepUnder(event, held.pressed);
    if (held.isOnField) {
      scale.stop();
      watchPage();
    } else pull('press');
  }

  function letGo(): void {
    held = undefined;
    scale.letGo();
  }

  function up(event: PointerEvent): void {
    if (held?.id !== event.pointerId) return;
    const { pressed } = held;
    letGo();
    // A tap ignores capture: the browser looks for its target afresh, just after this event.
    if (event.type === 'pointerup' && event.pointerType === 'touch') {
      if (scale.isShrunk || pathUnder(event)[0] !== pressed) scale.rebound();
    }
    watchPage();
  }

  const isBusy = (): boolean => hovered || !!held || scale.moving;

  /** Follows pointers over the whole page, but only while they matter. */
  function watchPage(): void {
    if (isBusy()) stopFollowing ??= followPointers(element.ownerDocument, follow);
    else if (stopFollowing) {
      stopFollowing();
      stopFollowing = undefined;
      onQuiet?.();
    }
  }

  function follow(event: PointerEvent): void {
    if (event.type === 'pointerdown') downBeside(event);
    else if (event.type === 'pointerup' || event.type === 'pointercancel') up(event);
    else move(event);
  }

  /** A press that the element did not get, which may yet be on its resting area. */
  function downBeside(event: PointerEvent): void {
    if (!event.composedPath().includes(element) && !shows(event)) down(event);
  }

  function key(event: KeyboardEvent): void {
    const isOwn = event.target === element || event.composedPath()[0] === element;
    if (event.repeat || !isOwn || element.matches(':read-write')) return;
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

  return {
    isBusy,
    hear(event) {
      if (event.type === 'pointerdown') down(event as PointerEvent);
      else if (event.type === 'keydown') key(event as KeyboardEvent);
      else if (event.type === 'click') click(event as MouseEvent);
      else if (event.type === 'focus') focus();
      else move(event as PointerEvent);
    },
    dispose() {
      stopFollowing?.();
      stopFollowing = undefined;
      scale.stop();
      if (scales.includes(scale)) scales.splice(scales.indexOf(scale), 1);
      held?.release();
      held = undefined;
    },
  };
}
