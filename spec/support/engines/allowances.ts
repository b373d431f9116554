// Where Firefox or WebKit is allowed more than Chromium, and why. docs/browsers.md has the measurements.

/** Read in the page. Chromium's user agent names WebKit as well. */
function engine() {
  const { userAgent } = navigator;
  return /Chrome\//.test(userAgent) ? 'chromium' : /Firefox\//.test(userAgent) ? 'firefox' : 'webkit';
}

/** Each is in levels out of 255, and is passed only by the specs that need it. */
const ALLOWANCES = {
  /** WebKitGTK draws light glyphs heavier than dark ones, and WebGL colours a white picture of them. */
  'glyph weight': { webkit: { edgeStray: 112, edgeMean: 18 } },
  /** Canvas2D rounds at every step of a tint and a flash, which adds up where faint pixels overlap. */
  'faint layers': { firefox: { flat: 5 } },
  /** The same drawing, moved by whole pixels or made into a pattern, is sampled a little differently. */
  resampling: { firefox: { outside: 1 }, webkit: { outside: 1, inside: 8 } },
};

/** The limits that replace the usual ones in this engine: none in Chromium. */
export const allowance = (reason?: keyof typeof ALLOWANCES) => ALLOWANCES[reason]?.[engine()] ?? {};
