const PRESSES = 'pointerdown mousedown touchstart click dblclick contextmenu wheel'.split(' ');
/** What follows a press. A game that cancels each `touchmove` would keep the panel from scrolling. */
const SEQUELS = ['pointerup', 'mouseup', 'touchmove', 'touchend'];

/** Keeps what is typed and clicked in the panel from the game. It takes nothing that happens outside. */
export function fence(host: HTMLElement, signal: AbortSignal): void {
  fenceKeys(host, signal);
  fencePointers(host, signal);
}

function fenceKeys(host: HTMLElement, signal: AbortSignal): void {
  /** Where each key that is held went down. That side alone hears it come up. */
  const pressedIn = new Map<string, 'game' | 'panel'>();

  /** Notes an event, and returns whose it is. */
  const ownerOf = (event: KeyboardEvent): 'game' | 'panel' => {
    const { type, code, repeat } = event;
    const here = event.target === host ? 'panel' : 'game';
    if (type === 'keydown' && (!repeat || here === 'game')) pressedIn.set(code, here);
    if (type !== 'keyup') return here;
    // A press that was never heard went to an open list, or else to the game before the tuner opened.
    const isInList = here === 'panel' && event.composedPath()[0] instanceof HTMLSelectElement;
    const owner = pressedIn.get(code) ?? (isInList ? 'panel' : 'game');
    pressedIn.delete(code);
    return owner;
  };

  // A game may listen in the capture phase, so a key is stopped at the window, and a copy goes to the panel alone.
  const divert = (event: KeyboardEvent): void => {
    const [isGames, isInside] = [ownerOf(event) === 'game', event.target === host];
    if (isGames && !isInside) return;
    event.stopImmediatePropagation();
    if (!isInside) return;
    const { type, key, code, keyCode, repeat, shiftKey, ctrlKey, altKey, metaKey } = event;
    const fields = { key, code, keyCode, repeat, shiftKey, ctrlKey, altKey, metaKey };
    const flags = { bubbles: true, cancelable: true };
    // In Firefox a KeyboardEvent always leaves its shadow root, and would come back here without end.
    const copy = isGames
      ? new KeyboardEvent(type, { ...fields, ...flags })
      : Object.assign(new Event(type, flags), fields);
    if (!(isGames ? document.body : event.composedPath()[0]).dispatchEvent(copy)) event.preventDefault();
  };
  for (const type of ['keydown', 'keypress', 'keyup'] as const)
    addEventListener(type, divert, { capture: true, signal });
}

function fencePointers(host: HTMLElement, signal: AbortSignal): void {
  const options = { passive: true, signal };
  /** What the last press landed on, if that was in the panel. */
  let pressed: Element | undefined;
  const notePress = (event: Event): void => {
    pressed = event.target === host ? (event.composedPath()[0] as Element) : undefined;
  };
  const stopSequel = (event: Event): void => {
    // A drag that began in the game must end there, and lil-gui waits on the window for the rest of its own.
    const isAwaited = !pressed || (event.type !== 'pointerup' && pressed.closest('.lil-number'));
    if (!isAwaited) event.stopPropagation();
  };
  addEventListener('pointerdown', notePress, { ...options, capture: true });
  for (const type of PRESSES) host.addEventListener(type, (event) => event.stopPropagation(), options);
  for (const type of SEQUELS) host.addEventListener(type, stopSequel, options);
}
