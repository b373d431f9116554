// A switch, a counter and a toast to copy. Each moves by CSS alone, on the easing in `--spring`.
import type { Feel } from './snippets.js';

export interface Widget {
  name: string;
  /** Whether the Pull slider means anything to it. */
  isPulled: boolean;
  /** Its rules, which plain HTML and React share. */
  css(feel: Feel): string;
  /** Its markup and script. */
  html: string;
  /** What its component imports from React, and the component, in which `{style}` is the rules. */
  hooks: string;
  jsx: string;
}

const toggle: Widget = {
  name: 'switch',
  isPulled: false,
  css: () => `.switch { display: inline-flex; gap: 14px; align-items: center; cursor: pointer; }
.switch input {
  appearance: none; flex: none; box-sizing: content-box; width: 80px; height: 40px; margin: 0;
  border: 4px solid transparent; border-radius: 24px; overflow: hidden;
  background: #7a6da8; cursor: inherit;
}
.switch input::before {
  content: ''; display: block; box-sizing: border-box; width: 40px; height: 40px;
  border: 20px solid #fff; border-radius: 50%; /* a border shows in forced colours */
}
.switch input:checked { background: #ff5c93; }
.switch input:checked::before { translate: 40px; }
.switch input:focus-visible { outline: 3px solid; outline-offset: 3px; color: inherit; }
.switch:has(:disabled) { opacity: 0.5; cursor: default; }
@media (prefers-reduced-motion: no-preference) {
  .switch input { transition: background-color 0.15s; }
  .switch input::before { transition: translate var(--spring); }
}`,
  html: `<label class="switch"><input type="checkbox" role="switch" name="sound">Sound</label>`,
  hooks: '',
  jsx: `// <Switch checked={isOn} onChange={(event) => setOn(event.target.checked)}>Sound</Switch>
export default function Switch({ children, ...props }) {
  return (
    <label className="switch">
      {style}
      <input type="checkbox" role="switch" {...props} />
      {children}
    </label>
  );
}`,
};

const counter: Widget = {
  name: 'counter',
  isPulled: true,
  css: ({ pull }) => `.counter { display: inline-flex; gap: 16px; align-items: center; }
.counter button {
  width: 52px; height: 52px; padding: 0; border: 2px solid transparent; border-radius: 16px;
  background: #ff5c93; color: #150f26; font: 900 26px / 1 system-ui;
  cursor: pointer; touch-action: manipulation;
}
.counter button:active { background: #ffd94a; }
.counter button:focus-visible { outline: 3px solid #ffd94a; outline-offset: 3px; }
.counter output { min-width: 3ch; font: 900 44px / 1 system-ui; text-align: center; }
.counter output span { display: block; pointer-events: none; }
@keyframes counter-pop { from { scale: ${1 + pull}; } }
@media (prefers-reduced-motion: no-preference) {
  .counter output span { animation: counter-pop var(--spring); }
}`,
  html: `<div class="counter" role="group" aria-label="Lives">
  <button type="button" value="-1" aria-label="Fewer">−</button>
  <output aria-live="polite">3</output>
  <button type="button" value="1" aria-label="More">+</button>
</div>
<script>
  for (const button of document.querySelectorAll('.counter button')) {
    button.addEventListener('click', () => {
      const output = button.parentElement.querySelector('output');
      const number = document.createElement('span'); // a new element starts the animation afresh
      number.textContent = Number(output.value) + Number(button.value);
      output.replaceChildren(number);
    });
  }
</script>`,
  hooks: 'useState',
  jsx: `// <Counter label="Lives" value={lives} onChange={setLives} />
export default function Counter({ label, value, onChange }) {
  // It keeps still until its first change. After that, each new key starts the animation afresh.
  const [first, setFirst] = useState(value);
  if (first !== null && first !== value) setFirst(null);
  return (
    <div className="counter" role="group" aria-label={label}>
      {style}
      <button type="button" aria-label="Fewer" onClick={() => onChange(value - 1)}>−</button>
      <output aria-live="polite">{first === null ? <span key={value}>{value}</span> : value}</output>
      <button type="button" aria-label="More" onClick={() => onChange(value + 1)}>+</button>
    </div>
  );
}`,
};

const toast: Widget = {
  name: 'toast',
  isPulled: false,
  css: () => `.toasts { position: fixed; inset: auto 16px 28px; z-index: 1000; pointer-events: none; }
.toasts p {
  --enter: none;
  width: fit-content; margin: 0 auto; padding: 12px 22px; border: 2px solid transparent;
  border-radius: 16px; background: #ffd94a; color: #150f26; font: 700 17px / 1.3 system-ui;
  box-shadow: 0 6px 20px #0006; pointer-events: auto;
  animation: var(--enter), toast-leave 0.25s 5s forwards;
}
.toasts p:hover { animation-play-state: running, paused; }
@keyframes toast-enter { from { translate: 0 48px; scale: 0.6; } }
@keyframes toast-leave { to { opacity: 0; } }
@media (prefers-reduced-motion: no-preference) {
  .toasts p { --enter: toast-enter var(--spring); }
}`,
  html: `<button type="button" id="save" style="margin-bottom: 60px; padding: 14px 36px; border: 0;
  border-radius: 16px; background: #ff5c93; color: #150f26; font: inherit; cursor: pointer">Save</button>
<!-- A screen reader announces only what is added to a region that is already in the page. -->
<div class="toasts" role="status"></div>
<script>
  function toast(text) {
    const message = document.createElement('p');
    message.textContent = text;
    message.addEventListener('animationend', ({ animationName }) => {
      if (animationName === 'toast-leave') message.remove();
    });
    document.querySelector('.toasts').replaceChildren(message);
  }
  document.querySelector('#save').addEventListener('click', () => toast('Game saved'));
</script>`,
  hooks: 'useCallback, useState',
  jsx: `// const [region, toast] = useToast();
// return <><button onClick={() => toast('Game saved')}>Save</button>{region}</>;
export default function useToast() {
  const [{ text, id }, setShown] = useState({ text: '', id: 0 });
  const toast = useCallback((text) => setShown((last) => ({ text, id: last.id + 1 })), []);
  const onEnd = ({ animationName }) => animationName === 'toast-leave' && toast('');
  // A screen reader announces only what is added to a region that is already in the page.
  const region = (
    <div className="toasts" role="status">
      {style}
      {text && <p key={id} onAnimationEnd={onEnd}>{text}</p>}
    </div>
  );
  return [region, toast];
}`,
};

export const widgets: Record<string, Widget | undefined> = { switch: toggle, counter, toast };
