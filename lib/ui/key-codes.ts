import { reject, show } from '../math/check.js';
import { nearestName } from '../math/spelling.js';
import { warnOnce } from '../math/warn.js';

/** The codes that games use, besides letters, digits and function keys. */
const COMMON = `ArrowUp ArrowDown ArrowLeft ArrowRight Space Enter Escape Tab Backspace Delete Insert Home End
  PageUp PageDown ShiftLeft ShiftRight ControlLeft ControlRight AltLeft AltRight MetaLeft MetaRight CapsLock
  Backquote Backslash BracketLeft BracketRight Comma Equal Minus Period Quote Semicolon Slash Pause
  NumpadEnter NumpadAdd NumpadSubtract NumpadMultiply NumpadDivide NumpadDecimal`;
/** The rest of the W3C's list of `KeyboardEvent.code` values, and those that browsers add. */
const RARE = `Abort Again ContextMenu Convert Copy Cut Eject Find Fn FnLock Help Hiragana Hyper KanaMode Katakana
  NonConvert NumLock Open OSLeft OSRight Paste Power PrintScreen Props Resume ScrollLock Select SelectTask
  ShowAllWindows Sleep Super Suspend Turbo Undo Unidentified WakeUp ZoomToggle`;
const NUMBERED = /^(Key[A-Z]|(Digit|Numpad|Lang)\d|F\d\d?)$/;
const RARE_FAMILIES =
  /^(Audio|Brightness|Browser|Display|Intl|Keyboard|Launch|Mail|Media|Microphone|Privacy|Volume)[A-Z]|^Numpad(Back|Change|Clear|Comma|Equal|Hash|Memory|Paren|Star)/;

/** Names from other libraries, and from `KeyboardEvent.key`, that spelling would not lead from. */
const OTHER_NAMES = [
  ['up', 'ArrowUp'],
  ['down', 'ArrowDown'],
  ['left', 'ArrowLeft'],
  ['right', 'ArrowRight'],
  ['return', 'Enter'],
  ['alt', 'AltLeft'],
  ['ctrl', 'ControlLeft'],
  ['cmd', 'MetaLeft'],
  ['command', 'MetaLeft'],
];

/** Keys are polled in every frame, so each code is looked into only once. */
const checked = /* @__PURE__ */ new Set<string>();
const MOST_CHECKED = 500;

/** Throws for a character, such as 'w', and warns of a name, such as 'Left'. Neither would ever match. */
export function checkCode(code: string): void {
  if (checked.has(code)) return;
  if (typeof code !== 'string' || !/^[A-Z]\w/.test(code)) {
    reject('Input: code', code, "a KeyboardEvent.code such as 'KeyW' or 'Space'", 'string');
  }
  if (checked.size < MOST_CHECKED) checked.add(code);
  if (NUMBERED.test(code) || RARE_FAMILIES.test(code) || `${COMMON} ${RARE}`.split(/\s+/).includes(code))
    return;
  warnOnce(`Input: ${show(code)}`, `is not a KeyboardEvent.code; did you mean "${likelyCode(code)}"?`);
}

function likelyCode(given: string): string {
  const name = given.toLowerCase().replace(/^key(?=..)_?|_?arrow_?/g, '');
  const [, prefix, character] = /^(key|digit|num(?:pad)?)?_?([a-z\d])$/.exec(name) ?? [];
  if (!character)
    return OTHER_NAMES.find(([other]) => other === name)?.[1] ?? nearestName(given, COMMON.split(/\s+/));
  if (/\d/.test(character)) return `${prefix?.startsWith('num') ? 'Numpad' : 'Digit'}${character}`;
  return `Key${character.toUpperCase()}`;
}
