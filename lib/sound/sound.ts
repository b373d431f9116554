import { finite, positive, reject, show } from '../math/check.js';
import { Random } from '../math/random.js';
import { checkName as checkChoice, checkFields } from '../math/spelling.js';
import { realNow } from '../time/real-now.js';
import { type Clip, checkRate, clipOf, loadClip } from './clips.js';
import { Lock } from './lock.js';
import { Mixer } from './mixer.js';

export interface SoundOptions {
  /** Makes `vary` repeatable. */
  seed?: number | string;
  /** How many effects may sound at once, 1..256; the oldest gives way. Music is not counted. Default 16. */
  voices?: number;
  /**
   * A context of your own. `dispose` does not close it. An offline one is never locked. A live one is resumed at the next
   * gesture even if you suspended it, so use `muted` to keep a game quiet.
   */
  context?: BaseAudioContext;
  /** The rate of the context that is made when none is given, 8,000..192,000 Hz. Default: the device's. */
  sampleRate?: number;
  /** While the tab is hidden, `'pause'` holds the music and drops effects, and `'play'` does neither. Default `'pause'`. */
  whenHidden?: 'pause' | 'play';
}

export interface MusicOptions {
  /** A gain, 0..10. Default 1. */
  volume?: number;
}

export interface SoundPlayOptions extends MusicOptions {
  /** A factor on the speed, 0.01..100: 2 is an octave up and half as long. Default 1. */
  pitch?: number;
  /** 0..1. The pitch is multiplied or divided by a random factor of up to 1 + `vary`. Default 0. */
  vary?: number;
  /** From −1, left, to 1, right, at equal power. Default 0. */
  pan?: number;
}

export interface ComboOptions extends Pick<SoundPlayOptions, 'volume' | 'pan'> {
  /** Real seconds without a call after which the scale starts again. Default 1. */
  pause?: number;
  /** Each step's semitones above the sound's own pitch, −72..72. Default: one octave of the major scale. */
  scale?: readonly number[];
}

const MAJOR = [0, 2, 4, 5, 7, 9, 11, 12];
const LOUDEST = 10;
const SOUND_OPTIONS = ['seed', 'voices', 'context', 'sampleRate', 'whenHidden'];
const PLAY_OPTIONS = ['volume', 'pitch', 'vary', 'pan'];
const COMBO_OPTIONS = ['volume', 'pan', 'pause', 'scale'];
const MUSIC_OPTIONS = ['volume'];

function checkName(what: string, name: unknown): void {
  if (typeof name !== 'string' || !name)
    reject(`${what}: name`, name, 'a string that is not empty', 'string');
}

/**
 * Effects and music over Web Audio, silent where there is none. It makes no `AudioContext` until a gesture allows one, so
 * the console shows no autoplay warning. If iOS leaves the context's clock stuck after a visit to another app, it restarts
 * that within a quarter of a second.
 */
export class Sound {
  readonly #random: Random;
  readonly #voices: number;
  readonly #lock: Lock;
  readonly #pausesWhenHidden: boolean;
  /** Null stands for a sound that is loading, or that there is no Web Audio to decode. */
  readonly #clips = new Map<string, Clip | null>();
  readonly #loads = new Map<string, Promise<unknown>>();
  readonly #combos = new Map<string, { step: number; at: number }>();
  #mixer: Mixer | undefined;
  #music: { name: string; volume: number } | undefined;
  #volume = 1;
  #muted = false;

  constructor(options: SoundOptions = {}) {
    checkFields('Sound: options', options, SOUND_OPTIONS);
    const { seed, voices = 16, context, sampleRate, whenHidden = 'pause' } = options;
    if (!Number.isInteger(voices) || voices < 1 || voices > 256) {
      reject('Sound: voices', voices, 'a whole number from 1 to 256', 'number');
    }
    if (context !== undefined && typeof context?.createBufferSource !== 'function') {
      reject('Sound: context', context, 'an AudioContext or an OfflineAudioContext');
    }
    if (sampleRate !== undefined) checkRate('Sound: sampleRate', sampleRate);
    this.#pausesWhenHidden = checkChoice('Sound: whenHidden', whenHidden, ['pause', 'play']) === 'pause';
    this.#random = new Random(seed);
    this.#voices = voices;
    this.#lock = new Lock(context, sampleRate, voices, () => {
      if (!this.#lock.isOpen) this.#mixer?.cutEffects();
      this.#syncMusic();
    });
  }

  /** The level of everything, 0..1. Default 1. */
  get volume(): number {
    return this.#volume;
  }

  set volume(volume: number) {
    this.#volume = finite('Sound.volume', volume, 0, 1);
    this.#mixer?.setLevel(this.#level);
  }

  /** Silences everything and keeps `volume`. Music runs on unheard. */
  get muted(): boolean {
    return this.#muted;
  }

  set muted(muted: boolean) {
    if (typeof muted !== 'boolean') reject('Sound.muted', muted, 'true or false');
    this.#muted = muted;
    this.#mixer?.setLevel(this.#level);
  }

  /** True while effects are dropped: before a gesture, in an interruption, without Web Audio, once disposed. */
  get locked(): boolean {
    return !this.#lock.isOpen;
  }

  /**
   * Names mono samples (−1..1, at `sampleRate` hertz) or an `AudioBuffer`, in place of any sound of that name.
   * Samples are copied.
   */
  add(name: string, samples: Float32Array | readonly number[] | AudioBuffer, sampleRate = 44100): void {
    checkName('Sound.add', name);
    this.#store(name, clipOf(samples, sampleRate));
  }

  /** @internal Whether a sound of this name was added, or is loaded or loading. */
  has(name: string): boolean {
    return this.#clips.has(name);
  }

  /**
   * Fetches and decodes a file; it needs no gesture. Until then the name's effects are dropped and its music waits.
   * Rejects if the file is missing or is not audio.
   */
  async load(name: string, url: string | URL): Promise<void> {
    checkName('Sound.load', name);
    if (!(url instanceof URL) && (typeof url !== 'string' || !url)) reject('Sound.load: url', url, 'a URL');
    const load = loadClip(name, `${url}`, this.#lock.context);
    this.#loads.set(name, load);
    if (!this.#clips.has(name)) this.#clips.set(name, null);
    // Of several calls for one name the last counts, whichever finishes first.
    const isLatest = (): boolean => this.#loads.get(name) === load;
    try {
      const clip = await load;
      if (isLatest()) this.#store(name, clip);
    } catch (error) {
      if (isLatest() && !this.#clips.get(name)) this.#clips.delete(name);
      throw error;
    }
  }

  /**
   * Plays an effect once. An unknown name throws, listing the known ones. While locked it is dropped, unless the gesture
   * that unlocks is under way: then it waits up to 0.4 s for a finger to lift, since browsers unlock only then, and up to
   * 1.5 s in all for the device. Copies that start within 30 ms add up to 0.9 of full scale, or to the loudest copy.
   */
  play(name: string, options: SoundPlayOptions = {}): void {
    this.#check('Sound.play', name, options, PLAY_OPTIONS);
    const { volume = 1, pitch = 1, vary = 0, pan = 0 } = options;
    finite('Sound.play: pitch', pitch, 0.01, 100);
    finite('Sound.play: vary', vary, 0, 1);
    finite('Sound.play: pan', pan, -1, 1);
    this.#start(name, volume, vary ? pitch * (1 + vary) ** this.#random.range(-1, 1) : pitch, pan);
  }

  /**
   * Plays an effect one step further up a scale, and stays at its top. Each name keeps its own count. Returns the step,
   * from 0, heard or not.
   */
  combo(name: string, options: ComboOptions = {}): number {
    this.#check('Sound.combo', name, options, COMBO_OPTIONS);
    const { volume = 1, pan = 0, pause = 1, scale = MAJOR } = options;
    finite('Sound.combo: pan', pan, -1, 1);
    positive('Sound.combo: pause', pause);
    if (!Array.isArray(scale) || !scale.length) {
      reject('Sound.combo: scale', scale, 'an array of one or more semitones');
    }
    for (let i = 0; i < scale.length; i++) finite(`Sound.combo: scale[${i}]`, scale[i], -72, 72);
    // A live context's clock stands still while it is locked.
    const { context, isOffline } = this.#lock;
    const at = context && isOffline ? context.currentTime : realNow() / 1000;
    const last = this.#combos.get(name);
    const step = last && at - last.at < pause ? Math.min(last.step + 1, scale.length - 1) : 0;
    this.#combos.set(name, { step, at });
    this.#start(name, volume, 2 ** (scale[step] / 12), pan);
    return step;
  }

  /** Fades to a loop, as soon as sound is unlocked. For the one already playing, only the volume changes. */
  music(name: string, options: MusicOptions = {}): void {
    this.#check('Sound.music', name, options, MUSIC_OPTIONS);
    this.#music = { name, volume: options.volume ?? 1 };
    this.#lock.catchUp();
    this.#syncMusic();
  }

  /** Fades the music out, or forgets the music that was waiting. */
  stopMusic(): void {
    this.#music = undefined;
    this.#syncMusic();
  }

  /** Stops everything, removes every listener and closes the context if it made it. Later calls are silent. */
  dispose(): void {
    this.#mixer?.dispose();
    this.#mixer = undefined;
    this.#lock.dispose();
  }

  get #level(): number {
    return this.#muted ? 0 : this.#volume;
  }

  get #isPaused(): boolean {
    return this.#pausesWhenHidden && this.#lock.isHidden;
  }

  #check(what: string, name: string, options: MusicOptions, optionNames: readonly string[]): void {
    if (!this.#clips.has(name)) {
      const known = [...this.#clips.keys()].map(show).join(', ');
      reject(
        `${what}: name`,
        name,
        `${known ? `one of ${known}, or ` : ''}a name passed to add or load`,
        'string',
      );
    }
    checkFields(`${what}: options`, options, optionNames);
    if (options.volume !== undefined) finite(`${what}: volume`, options.volume, 0, LOUDEST);
  }

  #store(name: string, clip: Clip | null): void {
    this.#loads.delete(name);
    this.#clips.set(name, clip);
    this.#syncMusic();
  }

  /** The mixer, which is first made when there is a running context. */
  #mix(): Mixer | undefined {
    const { context, isOpen } = this.#lock;
    if (context && isOpen) this.#mixer ??= new Mixer(context, this.#voices, this.#level);
    return this.#mixer;
  }

  #start(name: string, volume: number, pitch: number, pan: number): void {
    const clip = this.#clips.get(name);
    if (clip && volume && this.#level && !this.#isPaused)
      this.#lock.whenAudible(() => this.#mix()?.play(clip, volume, pitch, pan));
  }

  #syncMusic(): void {
    const music = this.#music;
    if (this.#isPaused) this.#mixer?.pause();
    else this.#mix()?.setMusic(music && this.#clips.get(music.name), music?.volume ?? 0);
  }
}
