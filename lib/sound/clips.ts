import { finite, reject, show } from '../math/check.js';
import { type Loop, mp3Loop, readMp3Header } from './mp3-loop.js';

/** @internal Throws unless every browser can hold audio at this rate. */
export function checkRate(what: string, rate: unknown): number {
  return finite(what, rate, 8000, 192000);
}

/** @internal One sound's samples. They need no context until they are first played. */
export class Clip {
  /** The size of the largest sample. */
  readonly peak: number = 0;
  /** The part that plays as music, if that is not all of it. */
  readonly loop: Loop | undefined;
  readonly #rate: number;
  #data: Float32Array | AudioBuffer;

  constructor(data: Float32Array | AudioBuffer, rate: number, loop?: Loop) {
    this.loop = loop;
    this.#data = data;
    this.#rate = rate;
    const isMono = data instanceof Float32Array;
    for (let channel = 0; channel < (isMono ? 1 : data.numberOfChannels); channel++) {
      const samples = isMono ? data : data.getChannelData(channel);
      for (let i = 0; i < samples.length; i++) this.peak = Math.max(this.peak, Math.abs(samples[i]));
    }
  }

  buffer(context: BaseAudioContext): AudioBuffer {
    if (this.#data instanceof Float32Array) {
      const buffer = context.createBuffer(1, this.#data.length, this.#rate);
      buffer.getChannelData(0).set(this.#data);
      this.#data = buffer;
    }
    return this.#data;
  }
}

/** @internal Checks what `Sound.add` was given. Samples are copied. */
export function clipOf(data: Float32Array | readonly number[] | AudioBuffer, rate: number): Clip {
  checkRate('Sound.add: sampleRate', rate);
  if (typeof (data as AudioBuffer)?.getChannelData === 'function') return new Clip(data as AudioBuffer, rate);
  if (!Array.isArray(data) && !/Float\d+Array/.test(Object.prototype.toString.call(data))) {
    reject('Sound.add: samples', data, 'a Float32Array, an array of numbers or an AudioBuffer');
  }
  const list = data as ArrayLike<number>;
  if (!list.length) reject('Sound.add: samples.length', 0, 'at least one sample', 'number');
  const samples = new Float32Array(list.length);
  for (let i = 0; i < list.length; i++) {
    const sample = list[i];
    if (typeof sample !== 'number' || !Number.isFinite(Math.fround(sample))) {
      reject(`Sound.add: samples[${i}]`, sample, 'a finite number, with full scale at 1', 'number');
    }
    samples[i] = sample;
  }
  return new Clip(samples, rate);
}

/** @internal Fetches and decodes a file. Without Web Audio it only checks that the file is there. */
export async function loadClip(name: string, url: string, context?: BaseAudioContext): Promise<Clip | null> {
  const what = `Sound.load: ${show(name)} at ${url.length > 200 ? `${url.slice(0, 60)}…` : url}`;
  const unreachable = (cause: Error): never => {
    const advice =
      globalThis.location?.protocol === 'file:'
        ? 'file: pages cannot fetch, so serve the folder'
        : 'check the address, and that another origin allows CORS';
    throw new Error(`${what} could not be loaded: ${cause.message}; ${advice}`, { cause });
  };
  const response = await fetch(url).catch(unreachable);
  if (!response.ok) {
    throw new Error(`${what} could not be loaded: status ${response.status}; check the address`);
  }
  const bytes = await response.arrayBuffer().catch(unreachable);
  // An offline context decodes without a gesture, and so without an autoplay warning.
  const decoder = context ?? (globalThis.OfflineAudioContext && new OfflineAudioContext(1, 1, 48000));
  if (!decoder) return null;
  // Decoding takes the bytes away.
  const mp3 = readMp3Header(new Uint8Array(bytes));
  const buffer = await decoder.decodeAudioData(bytes).catch((cause) => {
    throw new Error(`${what} is not audio that this browser reads; give a WAV or MP3 file`, { cause });
  });
  return new Clip(buffer, buffer.sampleRate, mp3 && mp3Loop(mp3, buffer));
}
