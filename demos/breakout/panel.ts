// The juice slider, and the lil-gui panel with a switch for every effect.
import GUI from 'lil-gui';
import { find } from '../shared/page.js';
import { keepSetUp } from '../shared/set-up.js';
import { hasEffect } from './needs.js';
import { EASINGS, NOTCHES, PRESETS, type Settings, settingsAt } from './settings.js';
import type { Show } from './show.js';

/** A label alone is a checkbox. Numbers make a slider (least, most, step) and a list makes a choice. */
type Row =
  [label: string] | [label: string, min: number, max: number, step: number] | [label: string, string[]];

const FOLDERS: Record<string, { [Key in keyof Settings]?: Row }> = {
  Game: {
    timeScale: ['Time scale', 0.1, 2, 0.05],
    gravity: ['Gravity', 0, 1000, 10],
    balls: ['Balls', 1, 10, 1],
    colour: ['Colour'],
    look: ['Ball', ['square', 'round', 'star']],
    hitStop: ['Hit-stop', 0, 0.12, 0.005],
  },
  Entrance: {
    drop: ['Drop'],
    turn: ['Turn'],
    grow: ['Grow'],
    fadeIn: ['Fade in'],
    duration: ['Duration', 0.1, 3, 0.05],
    delay: ['Random delay', 0, 2, 0.05],
    easing: ['Easing', Object.keys(EASINGS)],
    wallsIn: ['Walls bounce in'],
    logo: ['Logo'],
  },
  Paddle: {
    paddleStretch: ['Stretch'],
    face: ['Face'],
    eyeSize: ['Eye size', 4, 26, 1],
    eyeSpacing: ['Eye spacing', 24, 120, 1],
    follow: ['Eyes follow'],
    blink: ['Blink'],
    mouth: ['Smile and fret'],
  },
  Ball: {
    ballTurn: ['Turn', ['never', 'at once', 'smoothly']],
    ballStretch: ['Stretch'],
    pop: ['Pop'],
    glow: ['Glow'],
    wobble: ['Wobble'],
    trail: ['Trail'],
  },
  'Every hit': {
    jelly: ['Jelly'],
    cumulative: ['Cumulative jelly'],
    wallWobble: ['Walls wobble'],
    shake: ['Screen shake'],
    power: ['Shake power', 0, 30, 1],
    tumble: ['Tumble'],
    zoom: ['Zoom'],
    shakeDuration: ['Their duration', 0.1, 1.5, 0.05],
    glitch: ['Colour glitch'],
  },
  'Dying bricks': {
    shrink: ['Shrink'],
    darken: ['Darken'],
    spin: ['Spin'],
    fall: ['Fall'],
    push: ['Get pushed'],
    fade: ['Fade'],
    shatter: ['Shatter'],
  },
  Particles: {
    sparks: ['Impact sparks'],
    debris: ['Brick debris'],
    confetti: ['Paddle confetti'],
    popups: ['Score popups'],
  },
  Sound: { wallSound: ['Walls'], paddleSound: ['Paddle'], brickSound: ['Rising scale'], music: ['Music'] },
};

/**
 * Builds both, set as they were left or else to a preset. While they are in use, the game plays itself.
 * Returns a function to call once a frame, which greys out the settings that would make no difference.
 */
export function showPanel(show: Show, preset: keyof typeof PRESETS): () => void {
  const { game, on, comfort } = show;
  const setUp = keepSetUp<{ notch: number; mix?: Settings }>('juice', { notch: PRESETS[preset] });
  const slider = find<HTMLInputElement>('#juice');
  const gui = new GUI({ container: find('.panel'), title: 'Effects' });
  const choice = { preset: preset as string };

  function name(text: string, notch?: number): void {
    slider.ariaValueText = find('output').textContent = text;
    choice.preset = Object.entries(PRESETS).find(([, at]) => at === notch)?.[0] ?? 'custom';
    for (const button of Array.from(document.querySelectorAll<HTMLButtonElement>('.presets button'))) {
      button.ariaPressed = `${button.value === choice.preset}`;
    }
    for (const controller of gui.controllersRecursive()) controller.updateDisplay();
    if (game.phase !== 'over') game.auto = true;
  }

  function slideTo(notch: number): void {
    const [text, adds] = NOTCHES[notch];
    Object.assign(on, settingsAt(notch));
    Object.assign(setUp, { notch, mix: undefined });
    slider.value = `${notch}`;
    slider.style.setProperty('--filled', `${notch / PRESETS.everything}`);
    name(notch ? `+ ${text}` : text, notch);
    if (Object.keys(adds).some((key) => key in FOLDERS.Entrance)) show.encore();
  }

  function mix(changes?: Settings): void {
    setUp.mix = Object.assign(on, changes);
    name('Your own mix');
  }

  const choose = (name: string): void => slideTo(PRESETS[name as keyof typeof PRESETS]);
  gui.add(choice, 'preset', Object.keys(PRESETS)).name('Preset').onChange(choose);
  for (const [title, rows] of Object.entries(FOLDERS)) {
    const folder = gui.addFolder(title).onChange(() => mix());
    if (title !== 'Game') folder.close();
    if (title === 'Entrance') folder.onFinishChange(() => show.encore());
    for (const [key, [label, ...range]] of Object.entries(rows)) {
      folder.add(on, key as keyof Settings, ...(range as number[])).name(label);
    }
  }
  if (matchMedia('(max-width: 900px) and (orientation: portrait)').matches) gui.close();

  slider.max = `${PRESETS.everything}`;
  slider.addEventListener('input', () => slideTo(slider.valueAsNumber));
  find('.presets').addEventListener('click', ({ target }) => {
    if (target instanceof HTMLButtonElement) choose(target.value);
  });
  const keptMix = setUp.mix;
  slideTo(setUp.notch);
  if (keptMix) mix(keptMix);

  const rows = gui.folders.flatMap((folder) => folder.controllers);
  return () => {
    for (const row of rows) row.enable(hasEffect(row.property as keyof Settings, on, comfort));
  };
}
