// Turns a counterexample into a message that says what to do about it.
import { brief, LAWS, type LawName } from './laws.js';
import type { Counterexample, MakeSpring } from './trial.js';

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

/** @internal */
export function advise(
  make: MakeSpring,
  name: LawName,
  example: Counterexample,
  what: string,
  seed: number,
): string {
  const { x, k, d, pull, frames } = example;
  return [
    `${name} is broken: ${LAWS[name].claim}.`,
    `Spring: k = ${k}, d = ${d}, at rest at ${x}, pull = ${pull}`,
    `Frames: ${describeFrames(frames)}`,
    `After them ${what}.`,
    ...eulerAdvice(make, example),
    `To replay, add {seed: ${seed}} to the same options.`,
  ].join('\n  ');
}
