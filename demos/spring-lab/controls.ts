import { describeSpring, Spring } from 'boing2d';
import { find } from '../shared/page.js';
import { brief, DAMPING, RATE, Scale, STIFFNESS, settings } from './settings.js';

const DURATION = new Scale(
  (2 * Math.PI) / Math.sqrt(STIFFNESS.max),
  (2 * Math.PI) / Math.sqrt(STIFFNESS.min),
);

// These two undo `Spring.tune`.
const duration = (): number => (2 * Math.PI) / Math.sqrt(settings.k);
function bounce(): number {
  const { dampingRatio } = describeSpring(settings.k, settings.d);
  return dampingRatio > 1 ? 1 / dampingRatio - 1 : 1 - dampingRatio;
}

function tune(seconds: number, amount: number): void {
  const { k, d } = new Spring().tune(seconds, amount);
  Object.assign(settings, { k, d });
}

interface Slider {
  place(): number;
  text(): string;
  move(place: number): void;
}

const plain = (name: 'k' | 'd' | 'fps', scale: Scale, round: (value: number) => number): Slider => ({
  place: () => scale.placeOf(settings[name]),
  text: () => `${brief(settings[name])}`,
  move(place) {
    settings[name] = round(scale.at(place));
  },
});

const SLIDERS: Record<string, Slider> = {
  k: plain('k', STIFFNESS, brief),
  d: plain('d', DAMPING, brief),
  fps: plain('fps', RATE, Math.round),
  duration: {
    place: () => DURATION.placeOf(duration()),
    text: () => `${duration().toFixed(2)} s`,
    move: (place) => tune(DURATION.at(place), bounce()),
  },
  bounce: {
    place: bounce,
    // Rounded first, or a hair under 0 would read "-0.00".
    text: () => (Math.round(100 * bounce()) / 100).toFixed(2),
    move: (amount) => tune(duration(), amount),
  },
};

const TOGGLES = { '#hitch': 'hasHitch', '#slow': 'isSlow' } as const;
const rates = document.querySelectorAll<HTMLButtonElement>('.rates button');

/** Makes the controls match the settings. The one in use is left alone, or rounding would hold it back. */
export function showControls(inUse?: HTMLElement): void {
  for (const [name, slider] of Object.entries(SLIDERS)) {
    const input = find<HTMLInputElement>(`#${name}`);
    if (input !== inUse) input.valueAsNumber = slider.place();
    input.ariaValueText = slider.text();
    find(`output[for=${name}]`).textContent = slider.text();
  }
  for (const button of rates) button.ariaPressed = `${Number(button.textContent) === settings.fps}`;
  for (const [selector, name] of Object.entries(TOGGLES)) find(selector).ariaPressed = `${settings[name]}`;
}

/** Calls `onChange` with the control, after it has changed the settings. */
export function wireControls(onChange: (control: HTMLElement) => void): void {
  const on = (control: HTMLElement, event: string, change: () => void): void =>
    control.addEventListener(event, () => {
      change();
      onChange(control);
    });
  for (const [name, slider] of Object.entries(SLIDERS)) {
    const input = find<HTMLInputElement>(`#${name}`);
    on(input, 'input', () => slider.move(input.valueAsNumber));
  }
  for (const button of rates) {
    on(button, 'click', () => {
      settings.fps = Number(button.textContent);
    });
  }
  for (const [selector, name] of Object.entries(TOGGLES)) {
    on(find(selector), 'click', () => {
      settings[name] = !settings[name];
    });
  }
}
