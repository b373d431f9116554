import * as boing from 'boing2d';

const FAMILIES = [
  'back',
  'elastic',
  'bounce',
  'extremeBack',
  'sine',
  'quad',
  'cubic',
  'quart',
  'quint',
  'expo',
  'circ',
] as const;

const named = { ...boing };

/** The named curves, in rows of three. */
export const rows: [name: string, ease: boing.Ease][][] = [
  ...FAMILIES.map((family) => [`${family}In`, `${family}Out`, `${family}InOut`] as const),
  ['linear', 'smoothstep', 'stepped'] as const,
].map((names) => names.map((name) => [name, named[name]]));

/** A call that makes a curve, with a slider for the `n` in it. */
export interface Maker {
  call: string;
  make(n: number): boing.Ease;
  slider: [min: number, start: number, max: number, step: number];
}

export const makers: Maker[] = [
  { call: 'springEase(n)', make: (n) => boing.springEase(n), slider: [0, 0.7, 0.9, 0.05] },
  { call: 'shakeEase(n)', make: (n) => boing.shakeEase(n), slider: [1, 6, 12, 1] },
  { call: 'steps(n)', make: (n) => boing.steps(n), slider: [1, 5, 16, 1] },
  { call: 'cubicBezier(n, 0, 0, 1)', make: (n) => boing.cubicBezier(n, 0, 0, 1), slider: [0, 0.8, 1, 0.05] },
  { call: 'back(n)', make: (n) => boing.back(n), slider: [0, 4, 8, 0.5] },
  { call: 'elastic(1, n)', make: (n) => boing.elastic(1, n), slider: [0.1, 0.15, 0.6, 0.05] },
  { call: 'toOut(back(n))', make: (n) => boing.toOut(boing.back(n)), slider: [0, 4, 8, 0.5] },
  { call: 'toInOut(t => t ** n)', make: (n) => boing.toInOut((t) => t ** n), slider: [0.2, 0.4, 6, 0.1] },
];
