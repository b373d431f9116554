// The title, the pause menu and the end of a game. Each returns what was chosen in it, if anything.
import { boxAt, filtered, type Graphics, type Input, pixelText, UI } from 'boing2d';
import { palette } from '../art/palette.js';
import type { Effects } from '../effects.js';
import type { Game } from '../rules/game.js';
import { LEVELS, type Settings } from '../settings.js';
import { CENTRED } from './hud.js';
import { drawLogo } from './logo.js';

/** `ask` is whether to give up, and `menu` calls back one that has stepped aside. */
export type Choice = 'play' | 'watch' | 'pause' | 'resume' | 'ask' | 'tuner' | 'menu' | 'title' | undefined;

const THEME = {
  height: 16,
  rowWidth: 150,
  radius: 2,
  text: palette.wax,
  accent: palette.amber,
  onAccent: palette.night,
  row: palette.shade,
  rowHover: palette.dusk,
  panel: palette.night,
  focus: palette.wax,
};
const LARGE = { width: 70, height: 24 };
const HALF_ROW = { width: 73 };
const LABELS = { shake: 'Shake', flash: 'Flashes', motion: 'Motion' };

export class Menus {
  readonly #g: Graphics;
  readonly #ui: UI;
  readonly #effects: Effects;
  readonly #settings: Settings;
  /** The menu that was last opened. */
  #open: string | undefined;

  constructor(g: Graphics, input: Input, effects: Effects, settings: Settings) {
    this.#g = g;
    this.#ui = new UI(g, { input, comfort: effects.juice.comfort, theme: THEME });
    this.#effects = effects;
    this.#settings = settings;
  }

  update(realDt: number, isLive: boolean): void {
    if (isLive) this.#open = undefined;
    this.#ui.gamepad = !isLive;
    this.#ui.update(realDt);
  }

  title(help: string[]): Choice {
    const g = this.#g;
    const { best } = this.#settings;
    const [x, y] = this.#dim(0.55);
    drawLogo(g, x, y - 16, this.#effects);
    g.color = palette.amber;
    pixelText(g, best ? `Your best: ${best}` : 'One candle. All the moths.', x, y + 16, CENTRED);
    g.color = palette.lilac;
    for (const [i, line] of help.entries()) pixelText(g, line, x, y + 64 + 9 * i, CENTRED);
    return this.#pair('title', x, y + 41, { play: 'Play', watch: 'Watch' });
  }

  /** It is in the corner, for those with no key to pause by. */
  pauseButton(): Choice {
    const g = this.#g;
    const x = g.width - 13;
    const { clicked, hover } = this.#ui.widget('Pause', boxAt(x, 12, 26, 24));
    g.color = hover ? palette.flame : palette.lilac;
    for (const left of [x - 3, x + 1]) g.rect(left, 6, 2, 8);
    return clicked ? 'pause' : undefined;
  }

  /** A game that is only watched has nothing to lose, so it is left with no question. */
  paused(isWatched: boolean): Choice {
    const [ui, settings] = [this.#ui, this.#settings];
    const [x, y] = this.#dim(0.6);
    const row = (i: number): number => y - 38 + 19 * i;
    let choice: Choice;
    this.#focusOn('paused');
    ui.panel('Paused', x, y, 170, 146, () => {
      if (ui.button('Resume', x, row(-1), { width: THEME.rowWidth })) choice = 'resume';
      for (const [i, name] of LEVELS.entries())
        settings.setLevel(name, ui.slider(LABELS[name], x, row(i), settings.comfort[name], { step: 0.1 }));
      settings.set('volume', ui.slider('Volume', x, row(3), settings.volume, { step: 0.1 }));
      settings.set('isJuicy', ui.toggle('Juice', x, row(4), settings.isJuicy));
      const aside = (THEME.rowWidth - HALF_ROW.width) / 2;
      if (ui.button(isWatched ? 'Title' : 'Give up', x - aside, row(5), HALF_ROW))
        choice = isWatched ? 'title' : 'ask';
      if (ui.button('Tuner', x + aside, row(5), HALF_ROW)) choice = 'tuner';
    });
    return choice;
  }

  /** No has the focus, and Yes is not where Give up was, so a press too many ends nothing. */
  ask(): Choice {
    const g = this.#g;
    const [x, y] = this.#dim(0.6);
    let choice: Choice;
    this.#ui.panel('Give up?', x, y, 170, 72, () => {
      g.color = palette.wax;
      pixelText(g, 'Give up?', x, y - 17, { ...CENTRED, size: 2 });
      choice = this.#pair('ask', x, y + 13, { pause: 'No', title: 'Yes' });
    });
    return choice;
  }

  /** All that is left of a menu while the tuner needs the view. */
  aside(): Choice {
    this.#open = undefined;
    return this.#ui.button('Menu', 28, 46, { width: 44 }) ? 'menu' : undefined;
  }

  over({ phase, score, time }: Game): Choice {
    const g = this.#g;
    const { filters, scenes } = this.#effects;
    const { shade, lift, isReady } = scenes.ending;
    const [x, middle] = this.#dim(0.5 * shade);
    const y = middle - lift * g.height;
    const clock = `${Math.floor(time / 60)}:${`${Math.floor(time % 60)}`.padStart(2, '0')}`;
    filtered(g, filters.things, () => {
      g.color = phase === 'won' ? palette.flame : palette.danger;
      pixelText(g, phase === 'won' ? 'Still lit!' : 'Snuffed out', x, y - 52, { ...CENTRED, size: 4 });
      g.color = palette.wax;
      pixelText(g, `${score} points in ${clock}`, x, y - 30, { ...CENTRED, size: 2 });
    });
    // The buttons wait for the words to land, so that a last dash or shot does not press one.
    return isReady ? this.#pair('over', x, y + 44, { play: 'Again', title: 'Title' }) : undefined;
  }

  /** Two buttons side by side. */
  #pair(menu: string, x: number, y: number, labels: Partial<Record<NonNullable<Choice>, string>>): Choice {
    this.#focusOn(menu);
    let chosen: Choice;
    for (const [i, [choice, label]] of Object.entries(labels).entries()) {
      if (this.#ui.button(label, x + (i ? 40 : -40), y, LARGE)) chosen = choice as Choice;
    }
    return chosen;
  }

  /** As a menu opens, its first widget takes the focus, so that keys and gamepads work at once. */
  #focusOn(menu: string): void {
    if (this.#open !== menu) this.#ui.focus();
    this.#open = menu;
  }

  /** Shades the game, and returns the middle of the view. */
  #dim(alpha: number): number[] {
    const g = this.#g;
    g.push();
    g.color = palette.night;
    g.alpha = alpha;
    g.rect(0, 0, g.width, g.height);
    g.pop();
    return [Math.floor(g.width / 2), Math.floor(g.height / 2)];
  }
}
