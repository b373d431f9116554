// An MP3 is whole frames, so its encoder adds silence before and after the music. Some browsers take that off, and only
// if the file says how long it is. This finds the music in whatever was decoded.

/** @internal Where the music starts and ends in a buffer, in seconds. */
export type Loop = [start: number, end: number];

/** Samples by which every decoder lags. */
const DECODER_DELAY = 529;
/** Samples before the music where a file does not say: LAME's 576, and the decoder's. */
const USUAL_LEAD = 576 + DECODER_DELAY;
/** The most samples that LAME leaves after the music, once decoded. */
const LONGEST_TAIL = 1200;
/** More samples than any padding, with a frame for the tag. */
const MOST_PADDING = 5000;
/** Padding is not quite silent: it has an echo of the music, of up to this share of its level. */
const ECHO = 1 / 3;
/** Lengths that differ by less than this many samples differ only by resampling. */
const ROUNDING = 8;

const ID3_HEADER = 10;
/** The sizes of a Xing tag's optional fields, by their bits in its flags. The first is the count of frames. */
const XING_FIELDS = [4, 4, 100, 4];
/** Where the delay and the padding are in LAME's tag, which follows those fields. */
const LAME_PADDING_AT = 21;

/** @internal What an MP3's first frame says. */
interface Mp3Header {
  rate: number;
  /** The samples of music, and of silence after it once decoded, if the file has LAME's tag. */
  stated?: { length: number; tail: number };
}

const textAt = (bytes: Uint8Array, at: number, length: number): string =>
  String.fromCharCode(...bytes.subarray(at, at + length));
const numberAt = (bytes: Uint8Array, at: number, length: number, base = 256): number =>
  bytes.subarray(at, at + length).reduce((sum, byte) => sum * base + byte, 0);

function readTag(tag: Uint8Array, frameLength: number): Mp3Header['stated'] {
  const flags = tag[7];
  if (!['Xing', 'Info'].includes(textAt(tag, 0, 4)) || !(flags & 1)) return undefined;
  const lame = XING_FIELDS.reduce((at, size, bit) => (flags & (1 << bit) ? at + size : at), 8);
  if (!/^(LAME|Lav[cf])$/.test(textAt(tag, lame, 4))) return undefined;
  const both = numberAt(tag, lame + LAME_PADDING_AT, 3);
  const [delay, padding] = [both >> 12, both & 0xfff];
  const length = numberAt(tag, 8, 4) * frameLength - delay - padding;
  return { length, tail: Math.max(0, padding - DECODER_DELAY) };
}

/** @internal Reads the start of a file, or returns nothing if it is not an MP3. */
export function readMp3Header(bytes: Uint8Array): Mp3Header | undefined {
  let at = 0;
  while (textAt(bytes, at, 3) === 'ID3') at += ID3_HEADER + numberAt(bytes, at + 6, 4, 128);
  // Some taggers leave zeros beyond the size that they state.
  while (at > 0 && bytes[at] === 0) at++;
  const isLayer3 = bytes[at] === 0xff && (bytes[at + 1] & 0xe6) === 0xe2;
  const version = (bytes[at + 1] >> 3) & 3;
  const rate = [44100, 48000, 32000][(bytes[at + 2] >> 2) & 3] * [1 / 4, 0, 1 / 2, 1][version];
  if (!isLayer3 || !rate) return undefined;
  const isMpeg1 = version === 3;
  const isMono = bytes[at + 3] >> 6 === 3;
  const sideInfo = (isMpeg1 ? [32, 17] : [17, 9])[+isMono];
  return { rate, stated: readTag(bytes.subarray(at + 4 + sideInfo), isMpeg1 ? 1152 : 576) };
}

/** How many samples in from one end are only an echo of those that follow, up to `most`. */
function quietAtEnd(levelAt: (inwards: number) => number, most: number): number {
  const levels = Array.from({ length: 2 * most }, (_, i) => levelAt(i));
  const echo = Math.max(...levels) * ECHO;
  return Math.min(
    most,
    levels.findIndex((level) => level >= echo),
  );
}

/** @internal The part of a decoded MP3 that is music, in whole samples of the buffer. */
export function mp3Loop({ rate, stated }: Mp3Header, buffer: AudioBuffer): Loop {
  const { length, sampleRate } = buffer;
  const resampled = (samples: number): number => Math.round((samples * sampleRate) / rate);
  const seconds = (start: number, end: number): Loop =>
    end > start ? [start / sampleRate, end / sampleRate] : [0, buffer.duration];
  if (stated) {
    const music = resampled(stated.length);
    const extra = length - music;
    // A file that was cut or joined still has the tag of the first.
    if (extra < ROUNDING || extra > resampled(MOST_PADDING)) return seconds(0, length);
    // Decoders differ in how much they drop from the start, so this counts from the end.
    const start = Math.max(0, extra - resampled(stated.tail));
    return seconds(start, start + music);
  }
  const channels = Array.from({ length: buffer.numberOfChannels }, (_, i) => buffer.getChannelData(i));
  const level = (i: number): number => Math.max(...channels.map((samples) => Math.abs(samples[i] ?? 0)));
  const tail = quietAtEnd((i) => level(length - 1 - i), resampled(LONGEST_TAIL));
  return seconds(quietAtEnd(level, resampled(USUAL_LEAD)), length - tail);
}
