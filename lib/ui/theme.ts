import { cssFont } from '../effects/css-font.js';
import { finite, positive } from '../math/check.js';
import { type Color, packColor } from '../math/color.js';
import { checkFields } from '../math/spelling.js';

/** The look of a `UI`. Every widget brings its own ground, so it can be read over any game. */
export interface Theme {
  /** On a pixel grid, a theme that names none has the letters of `pixelText`. */
  font: string;
  /** The default height of a widget, which sizes all its parts: 48. */
  height: number;
  /** The default width of options, toggles and sliders: 400. */
  rowWidth: number;
  /** Of corners. Default 14. */
  radius: number;
  /** Labels. */
  text: Color;
  /** Buttons, values and knobs. */
  accent: Color;
  /** Text on the accent. */
  onAccent: Color;
  /** The ground of a row, and of one that is pointed at. */
  row: Color;
  rowHover: Color;
  /** Tracks, shadows and the ground of a panel. */
  panel: Color;
  /** The ring around the widget with focus. */
  focus: Color;
}

const DEFAULTS: Theme = {
  font: '800 19px ui-rounded, system-ui, sans-serif',
  height: 48,
  rowWidth: 400,
  radius: 14,
  text: 0xfff4e0,
  accent: 0xffd94a,
  onAccent: 0x2a1c3d,
  row: 0x33275a,
  rowHover: 0x4c3a87,
  panel: 0x1d1536,
  focus: 0x2fb4ff,
};

/** @internal The default theme with some of it replaced. */
export function readTheme(changes: Partial<Theme> = {}): Theme {
  checkFields('UI: theme', changes, Object.keys(DEFAULTS));
  const theme = { ...DEFAULTS };
  for (const name of ['text', 'accent', 'onAccent', 'row', 'rowHover', 'panel', 'focus'] as const) {
    theme[name] = changes[name] ?? theme[name];
    packColor(`UI: theme.${name}`, theme[name]);
  }
  theme.font = cssFont('UI: theme.font', changes.font ?? theme.font);
  theme.height = positive('UI: theme.height', changes.height ?? theme.height);
  theme.rowWidth = positive('UI: theme.rowWidth', changes.rowWidth ?? theme.rowWidth);
  theme.radius = finite('UI: theme.radius', changes.radius ?? theme.radius, 0);
  return theme;
}
