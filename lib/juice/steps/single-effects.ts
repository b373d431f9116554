// `juice.burst`, `popup` and `screenFlash`: each checks its arguments, and has a step's code do the rest.
import type { ParticleOptions } from '../../effects/particle-flight.js';
import { type ParticlePreset, presetOf } from '../../effects/particle-presets.js';
import { type PopupOptions, RISE, readPopup } from '../../effects/popups.js';
import { reject, textOf } from '../../math/check.js';
import type { Play } from '../core/step.js';
import { throwBurst } from './burst.js';
import { CAP_HEIGHT, paintLabel } from './label.js';
import { showLabel } from './popup.js';

/** A preset, by name, is sized to the view. */
export function burstAt(play: Play, given: ParticleOptions | ParticlePreset): void {
  const options = presetOf(given, 'Juice.burst');
  for (const name of ['image', 'blend'] as const) {
    if (options[name] !== undefined)
      reject(`Juice.burst: ${name}`, options[name], 'it to a Particles of your own');
  }
  throwBurst(
    'Juice.burst',
    play,
    typeof given === 'string' ? { ...options, scale: play.view.unit } : options,
  );
}

/** With no `font` or `scale`, it is sized to the view. */
export function popupAt(play: Play, text: string | number, options: PopupOptions): void {
  const shown = textOf('Juice.popup: text', text);
  const { color, font, duration, scale: given } = readPopup('Juice.popup', options);
  const scale = options.scale === undefined && !options.font ? play.view.unit : given;
  const height = CAP_HEIGHT * scale * Number(/([\d.]+)px/.exec(font)?.[1] ?? 22);
  if (!play.shows || !height) return;
  const label = paintLabel(play, shown, height, color, options.font);
  showLabel(play, label, play, duration, (t) => RISE * scale * (1 - (1 - t) ** 3));
}
