import { type Comfort, comfortOf } from '../effects/comfort.js';
import { checkObject, finite, positive, reject } from '../math/check.js';
import { Spring } from '../motion/spring.js';
import { ENTRY_PULL, PRESS_PULL } from './widget.js';

export interface SpringyOptions {
  /** Stiffness, above 0. Default 100. */
  k?: number;
  /** Damping, above 0. Default 5. */
  d?: number;
  /** Added to the scale when a pointer or the keyboard's focus arrives, −1..1. Default 0.15. */
  hover?: number;
  /** Added to the scale on a press, −1..1. Default 0.5. */
  press?: number;
  /** Its `motion` scales the swing. By default it follows `prefers-reduced-motion`. */
  comfort?: Comfort;
}

export interface Springy {
  /** Puts the element back at its own size and removes every listener. */
  dispose(): void;
}

const LARGEST = 4;
/** A swing too small to see. */
const STILL = 1e-3;
const CONTROLS = 'a[href], button, input, label, select, summary, textarea, [tabindex]';

/** An element's scale on a spring, shown by a paused animation so that its style is never written. */
class SpringScale {
  readonly #spring: Spring;
  readonly #comfort: Comfort;
  readonly #animation: Animation;
  readonly #view: Window;
  readonly #onRest: () => void;
  #request = 0;
  #last = 0;

  constructor(element: Element, spring: Spring, comfort: Comfort, onRest: () => void) {
    this.#spring = spring;
    this.#comfort = comfort;
    this.#onRest = onRest;
    this.#view = element.ownerDocument.defaultView ?? window;
    spring.epsilon = STILL;
    // The animation's time is the scale. It is added after the element's own transform, which therefore
    // stays put: the `scale` property would also scale a `translate(-50%, -50%)`.
    const frames = { transform: ['scale(0)', `scale(${LARGEST})`] };
    const effect = new KeyframeEffect(element, frames, { duration: LARGEST, fill: 'both', composite: 'add' });
    this.#animation = new Animation(effect, element.ownerDocument.timeline);
  }

  get moving(): boolean {
    return this.#request !== 0;
  }

  /** Pulls by `amount`, but to no further than `reach` from rest, so that mashing does not blow it up. */
  pull(amount: number, reach: number): void {
    const spring = this.#spring;
    if (!amount || !this.#comfort.motion) return;
    spring.x = Math.max(1 - reach, Math.min(spring.x + amount, 1 + reach));
    if (!this.moving) {
      this.#animation.pause();
      this.#last = this.#view.performance.now();
      this.#request = this.#view.requestAnimationFrame(this.#frame);
    }
    this.#show();
  }

  /** If it is small, skips ahead to where it swings back through its own size. */
  rebound(): void {
    const spring = this.#spring;
    if (!this.moving || spring.x > 1) return;
    spring.v = Math.hypot(spring.v, (1 - spring.x) * Math.sqrt(spring.k));
    spring.x = 1;
    this.#show();
  }

  /** What `measure` finds with the element at its own size. */
  atRest(measure: () => boolean): boolean {
    if (!this.moving) return measure();
    this.#animation.currentTime = 1;
    const found = measure();
    this.#show();
    return found;
  }

  stop(): void {
    this.#view.cancelAnimationFrame(this.#request);
    this.#request = 0;
    this.#animation.cancel();
  }

  #show(): void {
    this.#animation.currentTime = 1 + (this.#spring.x - 1) * this.#comfort.motion;
  }

  readonly #frame = (now: number): void => {
    this.#spring.update((now - this.#last) / 1000);
    this.#last = now;
    if (this.#spring.resting) {
      this.stop();
      this.#onRest();
    } else {
      this.#show();
      this.#request = this.#view.requestAnimationFrame(this.#frame);
    }
  };
}

/**
 * Makes a DOM button spring on hover, press, keyboard focus and activation. Its style and its own transform
 * are left alone, it stays clickable over the whole of its resting area, and nothing runs while it rests.
 */
export function springy(element: HTMLElement | SVGElement, options: SpringyOptions = {}): Springy {
  if (element?.nodeType !== 1) reject('springy: element', element, 'a DOM element');
  checkObject('springy: options', options);
  const { k = 100, d = 5, hover = ENTRY_PULL, press = PRESS_PULL } = options;
  const spring = new Spring(1, positive('springy: k', k), positive('springy: d', d));
  const reach =
    Math.abs(finite('springy: hover', hover, -1, 1)) + Math.abs(finite('springy: press', press, -1, 1));
  const scale = new SpringScale(element, spring, comfortOf('springy', options.comfort), watchPage);
  const listening = new AbortController();
  let watching: AbortController | undefined;
  let hovered = false;
  /** The pointer that is pressing, and whether it may be captured. */
  let held: { id: number; captures: boolean } | undefined;
  let keyed = false;

  const isDisabled = (): boolean => element.matches(':disabled, [aria-disabled="true"]');

  function pull(amount: number): void {
    if (!isDisabled()) scale.pull(amount, reach);
    watchPage();
  }

  function shows({ clientX, clientY }: PointerEvent): boolean {
    const root = element.getRootNode() as Document | ShadowRoot;
    let node = element.isConnected ? root.elementFromPoint(clientX, clientY) : null;
    // Through slots too: a web component's label is not its button's child.
    while (node && node !== element) node = node.assignedSlot ?? node.parentElement;
    return !!node;
  }

  const restsUnder = (event: PointerEvent): boolean => scale.atRest(() => shows(event));

  // Hover goes by the resting area: by the moving one, a still pointer near the edge would leave and
  // enter at every swing, and keep the spring going for ever.
  function move(event: PointerEvent): void {
    if (event.pointerType === 'touch') return;
    const wasHovered = hovered;
    const leftPage = event.type === 'pointerout' && !event.relatedTarget;
    hovered = !leftPage && restsUnder(event);
    if (held?.id === event.pointerId) {
      if (event.buttons) capture(event, hovered || shows(event));
      else if (event.type === 'pointermove') held = undefined;
    }
    pull(hovered && !wasHovered ? hover : 0);
  }

  // A captured pointer clicks the element however small it has become. Dragged off, it is let go.
  function capture(event: PointerEvent, isOver: boolean): void {
    if (!held?.captures || !event.isTrusted || !element.isConnected) return;
    if (isOver) element.setPointerCapture(held.id);
    else element.releasePointerCapture(held.id);
  }

  function down(event: PointerEvent): void {
    if (event.button || isDisabled()) return;
    const path = event.composedPath();
    const depth = path.indexOf(element);
    if (depth < 0 && !restsUnder(event)) return;
    // A control inside the element keeps its own click.
    const isInner = path.slice(0, Math.max(0, depth)).some((node) => (node as Element).matches?.(CONTROLS));
    held = { id: event.pointerId, captures: !isInner && event.pointerType !== 'touch' };
    capture(event, true);
    pull(press);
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

  /** A press on the resting area that the shrunken element does not cover. */
  function downBeside(event: PointerEvent): void {
    if (!event.composedPath().includes(element) && !shows(event)) down(event);
  }

  function key(event: KeyboardEvent): void {
    if (event.repeat || event.target !== element || element.matches(':read-write')) return;
    keyed = event.key === 'Enter' || (event.key === ' ' && !element.matches('a:not([role])'));
    if (keyed) pull(press);
  }

  // With no pointer and no key, a click comes from a screen reader or a script.
  function click(event: MouseEvent): void {
    if (!event.detail && !keyed) pull(press);
    keyed = false;
  }

  const target: GlobalEventHandlers = element;
  const how = { passive: true, signal: listening.signal };
  target.addEventListener('pointerenter', move, how);
  target.addEventListener('pointerdown', down, how);
  target.addEventListener('keydown', key, how);
  target.addEventListener('click', click, how);
  target.addEventListener('focus', () => pull(element.matches(':focus-visible') && !held ? hover : 0), how);

  return {
    dispose() {
      listening.abort();
      watching?.abort();
      scale.stop();
      if (held?.captures && element.hasPointerCapture(held.id)) element.releasePointerCapture(held.id);
      held = undefined;
    },
  };
}
