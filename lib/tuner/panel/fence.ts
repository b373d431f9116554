const PRESSES = 'pointerdown mousedown touchstart click dblclick contextmenu wheel'.split(' ');
const RELEASES = ['pointerup', 'mouseup', 'touchend'];

/** Keeps what is typed and clicked in the panel from the game. It takes nothing that happens outside. */
export function fence(host: HTMLElement, signal: AbortSignal): void {
  fenceKeys(host, signal);
  fencePointers(host, signal);
}

function fenceKeys(host: HTMLElement, signal: AbortSignal): void {
  const pressedInside = new Set<string>();

  // A game may listen in the capture phase, so a key is stopped at the window, and a copy goes to the panel alone.
  const divert = (event: KeyboardEvent): void => {
    if (event.target !== host) return;
    event.stopImmediatePropagation();
    const { type, key, code, keyCode, repeat, shiftKey, ctrlKey, altKey, metaKey } = event;
    const fields = { key, code, keyCode, repeat, shiftKey, ctrlKey, altKey, metaKey };
    const flags = { bubbles: true, cancelable: true };
    if (type === 'keydown' && !repeat) pressedInside.add(code);
    // The game saw this key go down, so it must see it come up.
    const isGames = type === 'keyup' && !pressedInside.delete(code);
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
  const stopRelease = (event: Event): void => {
    // A drag that began in the game must end there, and lil-gui waits on the window for the end of its own.
    const isAwaited = !pressed || (event.type !== 'pointerup' && pressed.closest('.lil-number'));
    if (!isAwaited) event.stopPropagation();
  };
  addEventListener('pointerdown', notePress, { ...options, capture: true });
  for (const type of PRESSES) host.addEventListener(type, (event) => event.stopPropagation(), options);
  for (const type of RELEASES) host.addEventListener(type, stopRelease, options);
}
