// Which specs run in Firefox and WebKit.

/** `firefox` or `webkit`, as set by scripts/engines.mjs. Without it, specs use Chromium. */
export const engine = process.env.SPEC_ENGINE;

const FILES =
  /^spec\/(?!demos\/|bad-input\/).*\.browser\.ts$|^spec\/(ui\/(input|ui|devices|menus|reach|springy-neighbours|springy-layout)|sound\/return|recipes\/tainted|attach\/(origins|taint))\.spec\.ts$/;

/** The specs that cannot be staged in an engine: a reason, and how the titles that it covers end. */
const LEFT_OUT = {
  firefox: {
    'a file: page is not tainted under the driver': [
      "in a file: page, flashes the thing's own shape, holds the game, and comes to rest",
    ],
    'the driver cannot cancel a touch': [
      'lets go when a touch is cancelled',
      'cancels when the touch is cancelled',
    ],
    'Firefox has no OfflineAudioContext.suspend to time the cues with': [
      'follows volume and muted without a click',
      'starts an effect at a volume that was set in silence',
      'climbs a scale, stays at its top, and starts again after a pause',
      'loops music with no seam, and changes only its volume when asked again',
      'fades from one music to another',
      'fades out the oldest effect, and never the music, at the voice limit',
      'goes silent when disposed',
    ],
  },
  webkit: {
    'WebKitGTK has no WebGL in workers': ['on webgl works as an OffscreenCanvas in a worker'],
    'WebKit has no device-pixel-content-box': [
      'has the pixels that it covers when it lies at a fraction of one',
    ],
    'WebKit counts a context that was given up until it is collected': [
      'lives while 20 others are made and disposed of',
    ],
    'the driver sends touches as mouse events': [
      'follows the first finger only',
      'follow two real fingers on two widgets',
      'take a touch in a closed shadow root',
      'leaves a tap to its neighbour, and takes the next one on itself',
      'gives a tap to what the finger came down on',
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
    const [reason] =
      Object.entries(LEFT_OUT[engine]).find(([, titles]) =>
        titles.some((title) => test.fullTitle().endsWith(title)),
      ) ?? [];
    if (reason) lines.push(`${test.fullTitle()} (${reason})`);
    return !reason;
  });
  return [...lines, ...suite.suites.flatMap(leaveOut)];
}
