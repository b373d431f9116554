import type { Clip } from './clips.js';

/** Time constants of gain changes, in seconds. Eight of them leave −70 dB. */
const QUICK = 0.004;
const MUSIC_FADE = 0.04;
/** Copies of a sound that start within this many seconds are heard as one. */
const TOGETHER = 0.03;
/** The mix is untouched up to this level, and bends towards 1 above it. */
const KNEE = 0.9;
/** The loudest input that the curve covers. */
const HEADROOM = 4;

interface Voice {
  readonly clip: Clip;
  readonly source: AudioBufferSourceNode;
  readonly gain: AudioParam;
  readonly startedAt: number;
  volume: number;
}

function softClipCurve(): Float32Array<ArrayBuffer> {
  return Float32Array.from({ length: 1025 }, (_, i) => {
    const x = (i / 512 - 1) * HEADROOM;
    const over = Math.abs(x) - KNEE;
    return over > 0 ? Math.sign(x) * (KNEE + (1 - KNEE) * Math.tanh(over / (1 - KNEE))) : x;
  });
}

/** @internal The audio graph: source, gain and pan for each voice, then the master gain and a soft clip. */
export class Mixer {
  readonly #context: BaseAudioContext;
  readonly #limit: number;
  readonly #master: GainNode;
  readonly #output: WaveShaperNode;
  /** Oldest first. */
  readonly #effects = new Set<Voice>();
  #music: Voice | undefined;
  /** How many seconds into its loop this music starts: where it was paused. */
  #bookmark: { clip: Clip; seconds: number } | undefined;

  constructor(context: BaseAudioContext, limit: number, level: number) {
    this.#context = context;
    this.#limit = limit;
    this.#master = new GainNode(context, { gain: level / HEADROOM });
    // Not a compressor, which would delay every effect and change the level of quiet ones.
    this.#output = new WaveShaperNode(context, { curve: softClipCurve() });
    this.#master.connect(this.#output).connect(context.destination);
  }

  setLevel(level: number): void {
    const { gain } = this.#master;
    const now = this.#context.currentTime;
    // A gain with no input may not be run, and would make its change during the next sound.
    if (this.#music || this.#effects.size) gain.setTargetAtTime(level / HEADROOM, now, QUICK);
    else gain.setValueAtTime(level / HEADROOM, now);
  }

  play(clip: Clip, volume: number, pitch: number, pan: number): void {
    for (const oldest of this.#effects) {
      if (this.#effects.size < this.#limit) break;
      this.#release(oldest, QUICK);
    }
    const voice = this.#voice(clip, volume, pan);
    voice.source.playbackRate.value = pitch;
    this.#effects.add(voice);
    this.#share(voice);
    voice.source.start(voice.startedAt);
  }

  /** Fades to this music, or to none. */
  setMusic(clip: Clip | null | undefined, volume: number): void {
    if (this.#music && this.#music.clip !== clip) {
      this.#release(this.#music, MUSIC_FADE);
      this.#music = undefined;
    }
    if (this.#bookmark?.clip !== clip) this.#bookmark = undefined;
    if (!clip || this.#music?.volume === volume) return;
    this.#music ??= this.#startLoop(clip);
    this.#music.volume = volume;
    this.#music.gain.setTargetAtTime(volume, this.#context.currentTime, MUSIC_FADE);
  }

  /** Fades everything out. If `setMusic` is next given the same music, that carries on from here. */
  pause(): void {
    for (const voice of this.#effects) this.#release(voice, QUICK);
    const music = this.#music;
    if (!music) return;
    const seconds = (this.#bookmark?.seconds ?? 0) + this.#context.currentTime - music.startedAt;
    this.#bookmark = { clip: music.clip, seconds };
    this.#release(music, MUSIC_FADE);
    this.#music = undefined;
  }

  /** Ends every effect at once, so that none has its tail heard after an interruption. */
  cutEffects(): void {
    for (const { source } of this.#effects) source.stop();
    this.#effects.clear();
  }

  dispose(): void {
    this.cutEffects();
    this.#music?.source.stop();
    this.#output.disconnect();
  }

  #startLoop(clip: Clip): Voice {
    const voice = this.#voice(clip, 0, 0);
    const [loopStart, loopEnd] = clip.loop ?? [0, clip.buffer(this.#context).duration];
    Object.assign(voice.source, { loop: true, loopStart, loopEnd });
    voice.source.start(voice.startedAt, loopStart + ((this.#bookmark?.seconds ?? 0) % (loopEnd - loopStart)));
    return voice;
  }

  #voice(clip: Clip, volume: number, pan: number): Voice {
    const context = this.#context;
    const source = new AudioBufferSourceNode(context, { buffer: clip.buffer(context) });
    const amplifier = new GainNode(context, { gain: volume });
    const panner = new StereoPannerNode(context, { pan });
    source.connect(amplifier).connect(panner).connect(this.#master);
    const voice = { clip, source, gain: amplifier.gain, startedAt: context.currentTime, volume };
    const end = (): void => {
      this.#effects.delete(voice);
      panner.disconnect();
    };
    source.addEventListener('ended', end, { once: true });
    return voice;
  }

  /** Copies in step add their peaks, so together they get the room under the knee, or the loudest's own. */
  #share({ clip, startedAt: now }: Voice): void {
    const copies = [...this.#effects].filter((each) => each.clip === clip && now - each.startedAt < TOGETHER);
    const sum = copies.reduce((total, { volume }) => total + volume, 0);
    const room = Math.max(KNEE / clip.peak, ...copies.map(({ volume }) => volume));
    if (sum <= room) return;
    for (const { gain, volume, startedAt } of copies) {
      if (startedAt === now) gain.value = (volume * room) / sum;
      else gain.setTargetAtTime((volume * room) / sum, now, QUICK);
    }
  }

  #release(voice: Voice, fade: number): void {
    const now = this.#context.currentTime;
    this.#effects.delete(voice);
    voice.gain.setTargetAtTime(0, now, fade);
    // One that has not sounded yet needs no fade.
    voice.source.stop(voice.startedAt === now ? now : now + 8 * fade);
  }
}
