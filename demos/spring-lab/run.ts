import { describeSpring, Spring } from 'boing2d';
import type { Counterexample } from 'boing2d/testing';
import { palette } from '../shared/palette.js';
import { mayAutoplay } from '../shared/reduced-motion.js';
import { EulerSpring } from './euler.js';
import { HITCH, settings } from './settings.js';

export const SUBJECTS = [
  { name: 'boing2d', color: palette.mint, make: (x: number, k: number, d: number) => new Spring(x, k, d) },
  { name: 'Euler', color: palette.pink, make: (x: number, k: number, d: number) => new EulerSpring(x, k, d) },
];

/** Seconds that the pull is held before each playing, and the end after it. */
const PAUSE = 0.45;

/** Where a spring is after each frame, in pulls from rest, and its speed in pulls per radian of swing. */
export interface Track {
  x: number[];
  v: number[];
}

/** Pulls a spring and plays it the frames. Entry 0 is the pull. */
export function record(subject: (typeof SUBJECTS)[number], { x, k, d, pull, frames }: Counterexample): Track {
  const spring = subject.make(x, k, d);
  const size = pull || 1;
  const track: Track = { x: [pull / size], v: [0] };
  spring.pull(pull);
  for (const dt of frames) {
    spring.update(dt);
    track.x.push((spring.x - x) / size);
    track.v.push(spring.v / size / Math.sqrt(k));
  }
  return track;
}

/** One pull of both springs through the same frames, played over and over, or once with reduced motion. */
export class Run {
  /** When each frame ends, after a 0 for the pull. */
  readonly times = [0];
  readonly tracks: Track[];
  /** The exact motion, sampled evenly and finely. */
  readonly ideal: Track;
  readonly span: number;
  /** Real seconds into this playing. */
  age = 0;

  constructor(
    readonly example: Counterexample,
    readonly speed: number,
    /** A frame to point out, counted from 1. */
    readonly mark?: { frame: number; label: string },
  ) {
    let time = 0;
    for (const dt of example.frames) {
      time += dt;
      this.times.push(time);
    }
    this.span = time;
    this.tracks = SUBJECTS.map((subject) => record(subject, example));
    this.ideal = record(SUBJECTS[0], { ...example, frames: new Array(400).fill(time / 400) });
  }

  /** The springs' seconds since the pull. */
  get time(): number {
    return Math.max(0, Math.min(this.span, (this.age - PAUSE) * this.speed));
  }

  /** How many frames have been played. */
  get frame(): number {
    const { time, times } = this;
    let frame = 0;
    while (times[frame + 1] <= time) frame++;
    return frame;
  }

  /** Real seconds that a playing takes. */
  get duration(): number {
    return 2 * PAUSE + this.span / this.speed;
  }

  update(dt: number): void {
    this.age = mayAutoplay() ? (this.age + dt) % this.duration : Math.min(this.age + dt, this.duration);
  }
}

const spanFor = (k: number, d: number): number =>
  Math.max(1.2, Math.min(5, 1.3 * describeSpring(k, d).settleTime));

/** The frame that a hitch replaces, from 0: early in the first swing, while there is motion to spoil. */
const hitchIndex = (): number => Math.max(1, Math.round(settings.fps / Math.sqrt(settings.k) / 2));

/** A pull with the lab's settings, and frames to fill `seconds`. */
export function labExample(seconds: number): Counterexample {
  const { k, d, fps, hasHitch } = settings;
  const frames: number[] = new Array(Math.ceil(seconds * fps)).fill(1 / fps);
  if (hasHitch) frames[hitchIndex()] = Math.max(HITCH, 1 / fps);
  return { x: 0, k, d, pull: 1, frames };
}

export function labRun(): Run {
  const mark = settings.hasHitch ? { frame: hitchIndex() + 1, label: 'hitch' } : undefined;
  return new Run(labExample(spanFor(settings.k, settings.d)), settings.isSlow ? 1 / 3 : 1, mark);
}

/** Plays a counterexample. Shrinking leaves one that only just fails, so it goes on at its last frame's rate. */
export function replayRun(example: Counterexample): Run {
  const frames = [...example.frames];
  const last = frames[frames.length - 1];
  while (frames.length < Math.max(16, 1.6 * example.frames.length)) frames.push(last);
  const span = frames.reduce((sum, dt) => sum + dt);
  return new Run({ ...example, frames }, span / 4, { frame: example.frames.length, label: 'law broken' });
}
