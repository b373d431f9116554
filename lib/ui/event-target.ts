// What an event that was heard on the window was meant for.

type Root = Document | ShadowRoot;

/** Whether the pointer is locked to the canvas, or to something around it. */
export function holdsPointerLock(canvas: Element): boolean {
  return !!(canvas.getRootNode() as Root).pointerLockElement?.contains(canvas);
}

/** Whether a pointer's event is the canvas's own. */
export function isOnCanvas(event: PointerEvent, canvas: Element): boolean {
  const [target] = event.composedPath();
  if (target === canvas || holdsPointerLock(canvas)) return true;
  // A closed shadow root shows only its host, so the root is asked what is under the pointer.
  const root = canvas.getRootNode() as ShadowRoot;
  let { host } = root;
  while (host && host !== target) ({ host } = host.getRootNode() as ShadowRoot);
  if (!host) return false;
  return event.type === 'pointerout' || root.elementFromPoint(event.clientX, event.clientY) === canvas;
}

/** Whether a key goes to write or edit text. Escape does not, and nor does Enter in a box of one line. */
export function isTyping(event: KeyboardEvent, canvas: Element): boolean {
  const target = event.composedPath()[0] as Element;
  // The tuner keeps its keys from the game, but cannot get ahead of a listener that was on the window before it.
  if ((event.target as Element).localName === 'boing-tuner') return true;
  if (target === canvas || !target.matches?.(':read-write')) return false;
  const leavesBox = event.key === 'Escape' || (event.key === 'Enter' && target.matches('input'));
  return event.isComposing || !leavesBox;
}
