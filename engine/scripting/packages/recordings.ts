// Whether a file will do as a sound or a tune, and how long it lasts. Only its framing is read: the page decodes it.
import { Refusal } from "../../core/refusal.ts";
import { lettersAt } from "./pictures.ts";

export interface Recording {
  readonly type: string;
  readonly seconds: number;
}

/** Plain samples, floats, A-law, mu-law, and the extensible header. Browsers decode no others. */
const WAV_ENCODINGS = [1, 3, 6, 7, 0xfffe];
/** What a program that wrote to a pipe leaves for a length. */
const UNKNOWN_LENGTH = 0xffffffff;

function secondsOfWav(bytes: Uint8Array, view: DataView): number | undefined {
  let bytesPerSecond = 0;
  for (let at = 12; at + 8 <= bytes.length;) {
    const [name, length, left] = [lettersAt(bytes, at, 4), view.getUint32(at + 4, true), bytes.length - at - 8];
    if (length > left && length !== UNKNOWN_LENGTH) return undefined;
    if (name === "fmt " && left >= 16 && WAV_ENCODINGS.includes(view.getUint16(at + 8, true)))
      bytesPerSecond = view.getUint32(at + 16, true);
    if (name === "data") return bytesPerSecond > 0 ? Math.min(length, left) / bytesPerSecond : undefined;
    at += 8 + length + (length % 2);
  }
  return undefined;
}

const OGG_HEADER = 27;
const OPUS_RATE = 48_000;

function secondsOfOgg(bytes: Uint8Array, view: DataView): number | undefined {
  let [at, rate, samples] = [0, 0, 0];
  while (lettersAt(bytes, at, 4) === "OggS" && at + OGG_HEADER <= bytes.length) {
    const body = at + OGG_HEADER + bytes[at + OGG_HEADER - 1];
    const end = bytes.subarray(at + OGG_HEADER, body).reduce((total, length) => total + length, body);
    if (end > bytes.length) return undefined;
    if (lettersAt(bytes, body, 8) === "OpusHead") rate = OPUS_RATE;
    if (lettersAt(bytes, body, 7) === "\x01vorbis" && body + 16 <= end) rate = view.getUint32(body + 12, true);
    samples = Math.max(samples, Number(view.getBigInt64(at + 6, true)));
    at = end;
  }
  return rate > 0 ? samples / rate : undefined;
}

/** Kilobits a second by the header's index, for MPEG 1 and for its two extensions. */
const MP3_BITRATES = [
  [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0],
  [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0],
];
const MP3_RATES = [44_100, 48_000, 32_000, 0];
/** By the header's version. */
const MP3_RATE_SHARES = [0.25, 0, 0.5, 1];
const ID3_HEADER = 10;

function secondsOfMp3(bytes: Uint8Array): number | undefined {
  const hasTag = lettersAt(bytes, 0, 3) === "ID3";
  let at = hasTag ? ID3_HEADER + bytes.subarray(6, ID3_HEADER).reduce((size, byte) => size * 128 + byte, 0) : 0;
  while (bytes[at] === 0) at++;
  let seconds = 0;
  while (bytes[at] === 0xff && (bytes[at + 1] & 0xe6) === 0xe2) {
    const share = MP3_RATE_SHARES[(bytes[at + 1] >> 3) & 3];
    const bitrate = 1000 * MP3_BITRATES[share === 1 ? 0 : 1][bytes[at + 2] >> 4];
    const rate = share * MP3_RATES[(bytes[at + 2] >> 2) & 3];
    if (bitrate === 0 || rate === 0) return undefined;
    const samples = share === 1 ? 1152 : 576;
    seconds += samples / rate;
    at += Math.floor((samples * bitrate) / 8 / rate) + ((bytes[at + 2] >> 1) & 1);
  }
  // Only tags may follow the last frame.
  return at >= bytes.length || /^(TAG|APE|LYR|ID3|\0)/.test(lettersAt(bytes, at, 3)) ? seconds : undefined;
}

const FORMATS = [
  { signature: /^RIFF.{4}WAVE/s, type: "audio/wav", measure: secondsOfWav, remedy: "as a WAV of plain PCM" },
  { signature: /^OggS/, type: "audio/ogg", measure: secondsOfOgg, remedy: "as Ogg Vorbis or Opus" },
  {
    signature: /^(ID3|\xff[\xe2\xe3\xf2\xf3\xfa\xfb])/,
    type: "audio/mpeg",
    measure: secondsOfMp3,
    remedy: "as an MP3",
  },
];

/** Throws a Refusal that names the file. */
export function checkRecording(name: string, bytes: Uint8Array): Recording {
  const format = FORMATS.find(({ signature }) => signature.test(lettersAt(bytes, 0, 12)));
  if (!format) throw new Refusal(`${name} is not a WAV, Ogg or MP3 sound. Save it as one.`);
  const seconds = format.measure(bytes, new DataView(bytes.buffer, bytes.byteOffset, bytes.length));
  if (!seconds) throw new Refusal(`${name} is damaged or empty. Save it again, ${format.remedy}.`);
  return { type: format.type, seconds };
}
