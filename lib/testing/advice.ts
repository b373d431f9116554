// Turns a counterexample into a message that says what to do about it.
import { LAWS, type LawName } from './laws.js';
import type { Counterexample, MakeSpring, Subject } from './trial.js';
import { brief, halfLifeOf } from './wording.js';

/** A step of Euler's method is a 2×2 matrix, known here by its trace and determinant. */
interface Method {
  name: string;
  /** The frame time from which it explodes. */
  limit: number;
  rule: string;
  trace(dt: number): number;
  determinant(dt: number): number;
}

const methodsFor = (k: number, d: number): Method[] => [
  {
    name: 'semi-implicit Euler',
    limit: 4 / (d + Math.sqrt(d * d + 4 * k)),
    rule: 'k·dt² + 2·d·dt ≥ 4',
    trace: (dt) => 2 - d * dt - k * dt * dt,
    determinant: (dt) => 1 - d * dt,
  },
  {
    name: 'explicit Euler',
    limit: d * d < 4 * k ? d / k : 4 / (d + Math.sqrt(d * d - 4 * k)),
    rule: d * d < 4 * k ? 'k·dt ≥ d' : '2·d·dt − k·dt² ≥ 4',
    trace: (dt) => 2 - d * dt,
    determinant: (dt) => 1 - d * dt + k * dt * dt,
  },
];

/**
 * Whether the subject follows the method just past its limit, where one that clamps or divides its frames does
 * not. By Cayley–Hamilton, each x is trace × the last − determinant × the one before.
 */
function follows(make: MakeSpring, { k, d }: Counterexample, method: Method): boolean {
  const dt = 1.05 * (method.limit || 1 / Math.sqrt(k));
  try {
    const spring = make(0, k, d);
    spring.pull(1);
    const xs = Array.from({ length: 6 }, () => {
      spring.update(dt);
      return spring.x;
    });
    const next = (i: number): number => method.trace(dt) * xs[i + 1] - method.determinant(dt) * xs[i];
    // Measured against its acceleration, since any spring that barely moves is close to Euler's.
    const bend = Math.max(...xs.slice(2).map((x, i) => Math.abs(x - 2 * xs[i + 1] + xs[i])));
    return bend < Infinity && xs.slice(2).every((x, i) => Math.abs(x - next(i)) < 1e-3 * bend);
  } catch {
    return false;
  }
}

function eulerAdvice(make: MakeSpring, example: Counterexample): string[] {
  const method = methodsFor(example.k, example.d).find((method) => follows(make, example, method));
  if (!method) return [];
  const when = method.limit ? `below ${brief(1 / method.limit)} frames a second` : 'at any frame rate';
  return [
    `It behaves like ${method.name}, which with these settings explodes ${when} (${method.rule}).`,
    "Solve the spring exactly, as boing2d's Spring does, or take small fixed steps.",
  ];
}

/** A lerp shows itself in how far its first frame goes: the same share whatever the time, or in proportion to it. */
function lerpAdvice(make: MakeSpring, { k, d, pull }: Counterexample): string[] {
  const shareIn = (dt: number, size = pull || 1): number => {
    const spring = make(0, k, d);
    spring.pull(size);
    spring.update(dt);
    return 1 - spring.x / size;
  };
  const isNear = (a: number, b: number): boolean => Math.abs(a - b) < 1e-6 * Math.abs(b);
  const fix = (halfLife: number): string =>
    `Use damp(x, target, ${halfLife}, dt), which is the same at any frame rate.`;
  try {
    const share = shareIn(1 / 240);
    if (!(share > 0 && share < 1 && isNear(shareIn(1 / 240, 2 * (pull || 1)), share))) return [];
    if (isNear(shareIn(1 / 120), share)) {
      return [
        `It goes ${brief(share)} of the way in a frame of any length: a per-frame lerp.`,
        fix(halfLifeOf(1 - share, 60)),
      ];
    }
    if (!isNear(shareIn(1 / 120), 2 * share)) return [];
    const rate = 240 * share;
    const what = `It goes ${brief(rate)} × dt of the way in a frame, which overshoots below ${brief(rate)} frames a second.`;
    return [what, fix(brief(Math.LN2 / rate))];
  } catch {
    return [];
  }
}

function describeStart({ hasSettings, within }: Subject, { x, k, d, pull }: Counterexample): string {
  if (within) return `From ${x + pull} towards ${x}`;
  return `${hasSettings() ? `k = ${k}, d = ${d}, at` : 'At'} rest at ${x}, pull = ${pull}`;
}

function describeFrames(frames: number[]): string {
  const seconds = (dt: number): string => `${brief(dt)} s (${brief(1 / dt)} fps)`;
  const [short, long] = [Math.min(...frames), Math.max(...frames)];
  if (!frames.length) return 'none';
  if (short === long) return `${frames.length} of ${seconds(short)}`;
  if (frames.filter((dt) => dt !== short).length > 1) {
    return `${frames.length}, jittering from ${seconds(short)} to ${seconds(long)}`;
  }
  return `${frames.length - 1} of ${seconds(short)}, and a hitch of ${brief(long)} s as frame ${frames.indexOf(long) + 1}`;
}

/** @internal A case that broke a law, and what went wrong in it. */
export interface Failure {
  example: Counterexample;
  error: number;
  what: string;
}

/** An error of over this share of the pull is more than the lag of one small step. */
const MOST_STEP_LAG = 0.25;

/** Fixed steps are stable, but a frame can end up to one step behind. Other seeds may find a little worse. */
function toleranceAdvice({ error }: Failure): string[] {
  if (!(error < MOST_STEP_LAG)) return [];
  return [
    `If it takes fixed steps, it can be one behind. To allow that, add {tolerance: ${brief(2 * error, 1)}}.`,
  ];
}

/** @internal `worst` is left out where it reads the same as the `shrunk` case. */
export function advise(
  subject: Subject,
  name: LawName,
  shrunk: Failure,
  worst: Failure,
  seed: number,
): string {
  const { make, axis, within } = subject;
  const hasSettings = subject.hasSettings();
  const { claim, ofSmoothing = claim } = LAWS[name];
  const worstCase = `${describeStart(subject, worst.example)}; frames: ${describeFrames(worst.example.frames)}`;
  const cause = hasSettings ? eulerAdvice(make, shrunk.example) : lerpAdvice(make, shrunk.example);
  return [
    `${name} is broken${axis === undefined ? '' : ` on axis ${axis}`}: ${within ? ofSmoothing : claim}.`,
    `${hasSettings ? 'Spring: ' : ''}${describeStart(subject, shrunk.example)}`,
    `Frames: ${describeFrames(shrunk.example.frames)}`,
    `After them ${shrunk.what}.`,
    ...cause,
    ...(worst.what !== shrunk.what ? [`At worst ${worst.what} (${worstCase}).`] : []),
    ...(name === 'frameRateIndependent' && hasSettings && !cause.length ? toleranceAdvice(worst) : []),
    ...(hasSettings || within
      ? []
      : [
          'It takes no notice of the stiffness and damping that make is given; checkSmoothing may fit it better.',
        ]),
    `To replay, add {seed: ${seed}} to the same options.`,
  ].join('\n  ');
}
