import { reject, show } from '../../math/check.js';
import { hash } from '../../math/hash.js';
import { nearestName } from '../../math/spelling.js';
import { warnOnce } from '../../math/warn.js';
import { Sound } from '../../sound/sound.js';
import { synth } from '../../sound/synth.js';
import { SYNTH_PRESETS } from '../../sound/synth-presets.js';
import { RecipePack } from '../core/pack.js';
import type { Play, Step } from '../core/step.js';

/** How far to one side a thing at the view's edge is heard. All the way is unpleasant on headphones. */
const WIDTH = 0.6;

/** The semitones that a combo climbs: a major scale, for two octaves. */
const SCALE = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19, 21, 23, 24];
/** The semitones that a staggered group rises over its run, and those that a sound rises for twice the strength. */
const [OVER_RUN, PER_DOUBLING] = [7, 2];
/** A stronger play within this many seconds of the last is a rising run, and is at least this many semitones higher. */
const [RUN_GAP, LEAST_RISE] = [1, 0.5];

/** The presets' samples. One can take several frames to make, so all are made in the first `soundSteps()`. */
let presets: Map<string, Float32Array> | undefined;

/** The name under which `sound` has the game's own sound of that name, or else the preset. */
function prepare(sound: Sound, name: string): string | undefined {
  const preset = `synth: ${name}`;
  if (sound.has(name)) return name;
  const samples = presets?.get(name);
  if (!samples) {
    // The game may add it later, so it could not be refused with its recipe.
    const advice = `is not in the Sound; add it, or give a preset such as "${nearestName(name, SYNTH_PRESETS)}"`;
    warnOnce(`Juice.play: the sound ${show(name)}`, advice);
    return undefined;
  }
  if (!sound.has(preset)) sound.add(preset, samples);
  return preset;
}

/** The `Sound` that a Juice plays through. One that it made goes when it does. */
interface Output {
  sound: Sound;
  /** How each sound was last played. */
  last: Map<string, { time: number; strength: number; semitones: number }>;
  dispose?(): void;
}

function ownOutput(): Output {
  const sound = new Sound({ seed: 0 });
  return { sound, last: new Map(), dispose: () => sound.dispose() };
}

/** How far above its written pitch a sound is. Chance varies it, but never so as to spoil a combo or a rising run. */
function semitonesOf(play: Play, vary: number, name: string, last: Output['last']): number {
  const { options, seed, progress, clock } = play;
  const { combo, strength = 1 } = options;
  const degree = SCALE[Math.max(Math.min(Math.round(combo ?? 1), SCALE.length) - 1, 0)];
  const chance = combo === undefined && !progress ? 12 * Math.log2(1 + vary) * (2 * hash(seed, 0) - 1) : 0;
  const own = degree + PER_DOUBLING * Math.log2(strength) + chance;
  const before = last.get(name);
  const isRising =
    before && combo === undefined && clock.time - before.time < RUN_GAP && strength > before.strength;
  const semitones = isRising ? Math.max(own, before.semitones + LEAST_RISE) : own;
  last.set(name, { time: clock.time, strength, semitones });
  return semitones + Math.round(OVER_RUN * progress);
}

/**
 * The `sound` step, for `juice.use`. It plays through the game's `Sound`, or with none, one of its own. A name that is neither
 * a sound nor a preset warns once. The first call synthesises every preset, so make it while the game loads.
 */
export function soundSteps(sound?: Sound): RecipePack {
  if (sound !== undefined && !(sound instanceof Sound)) reject('soundSteps: sound', sound, 'a Sound');
  presets ??= new Map(SYNTH_PRESETS.map((name) => [name, synth(name)]));
  const kind: Step<{ name: string; volume: number; pitch: number; vary: number }, Output> = {
    name: 'sound',
    fields: {
      name: { type: 'name' },
      volume: { usual: 1, min: 0, max: 5, unit: 'gain' },
      pitch: { usual: 1, min: 0.05, max: 20, unit: 'factor on its speed' },
      vary: { usual: 0.06, min: 0, max: 1, unit: 'share of its pitch' },
    },
    // A Sound unlocks on a gesture, so it must be listening before the one that leads to the first play.
    state: sound ? () => ({ sound, last: new Map() }) : ownOutput,
    inGroup: 'few',
    isUnseen: true,
    run({ name, volume, pitch, vary }, play, { sound: output, last }) {
      const { view, force } = play;
      const clip = prepare(output, name);
      if (!clip || !play.shows) return;
      const across = view.fromWorld(play.x, play.y).x / view.width;
      output.play(clip, {
        volume: volume * Math.sqrt(force),
        pitch: pitch * 2 ** (semitonesOf(play, vary, name, last) / 12),
        pan: WIDTH * Math.max(-1, Math.min(2 * across - 1, 1)) || 0,
      });
    },
  };
  return new RecipePack([kind]);
}
