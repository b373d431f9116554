// Which specs run in Firefox and WebKit.

/** `firefox` or `webkit`, as set by scripts/engines.mjs. Without it, specs use Chromium. */
export const engine = process.env.SPEC_ENGINE;

const FILES = /^spec\/(?!demos\/|bad-input\/).*\.browser\.ts$|^spec\/ui\/(input|ui)\.spec\.ts$/;

/** The specs that an engine's driver cannot stage: a reason, and the titles that it covers. */
const LEFT_OUT = {
  firefox: {
    'the driver cannot cancel a touch': [
      'lets go when a touch is cancelled',
      'cancels when the touch is cancelled',
    ],
  },
  webkit: {
    'the driver sends touches as mouse events': [
      'follows the first finger only',
      'lets go when a touch is cancelled',
      'cancels when the touch is cancelled',
      'takes taps and finger drags, except on a disabled widget',
    ],
    'the driver does not repeat a held key': ['does not report the repeats of a held key as presses'],
    'GTK 3 has only whole pixel ratios': [
      'stays sharp at pixel ratio 2 and then 1.5, with the same coordinates',
    ],
  },
};

export const runsInEngines = (file) => FILES.test(file);

/** Takes the engine's left-out specs from a mocha suite, and returns a line for each. */
export function leaveOut(suite) {
  const lines = [];
  suite.tests = suite.tests.filter((test) => {
    const [reason] = Object.entries(LEFT_OUT[engine]).find(([, titles]) => titles.includes(test.title)) ?? [];
    if (reason) lines.push(`${test.fullTitle()} (${reason})`);
    return !reason;
  });
  return [...lines, ...suite.suites.flatMap(leaveOut)];
}
