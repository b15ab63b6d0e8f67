// A gong, and a tune for a plucked string in a scale of five notes.
import { scatter, times } from "./drawing.ts";

const RATE = 11_025;

function wav(samples: Float64Array) {
  const loudest = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const file = Buffer.alloc(44 + 2 * samples.length);
  file.write("RIFF....WAVEfmt ");
  file.writeUInt32LE(file.length - 8, 4);
  // The length of this part, plain samples in one channel, samples and bytes a second, and 16 bits to a sample.
  [16, 0x1_0001, RATE, 2 * RATE, 0x10_0002].forEach((field, index) => file.writeUInt32LE(field, 16 + 4 * index));
  file.write("data", 36);
  file.writeUInt32LE(2 * samples.length, 40);
  samples.forEach((sample, index) => file.writeInt16LE(Math.round((sample / loudest) * 20_000), 44 + 2 * index));
  return file;
}

/** Each partial is a multiple of the pitch, how loud it is, and the seconds that it rings for. */
function strike(samples: Float64Array, at: number, pitch: number, level: number, partials: number[][]) {
  const first = Math.round(at * RATE);
  for (let index = first; index < samples.length; index++) {
    const time = (index - first) / RATE;
    const envelope = level * Math.min(1, time / 0.004, (samples.length - index) / RATE);
    for (const [multiple, share, rings] of partials)
      samples[index] += envelope * share * Math.exp(-time / rings) * Math.sin(2 * Math.PI * pitch * multiple * time);
  }
}

function gong() {
  const samples = new Float64Array(2.5 * RATE);
  const partials = [1, 1.012, 1.52, 2.33, 2.97, 4.1].map((multiple, index) => [
    multiple,
    1 / (1 + index / 2),
    1 - index / 8,
  ]);
  strike(samples, 0, 196, 1, partials);
  return wav(samples);
}

const STRING = times(5, (index) => [index + 1, 1 / (index + 1) ** 1.4, 0.9 / (index + 1)]);
const SECONDS_A_BEAT = 0.3;
/** In semitones above D, a beat each. A dot is a rest. */
const MELODY =
  "7 . 9 12 14 . 12 . 9 . 7 9 4 . . . 2 . 4 7 9 . 12 9 7 . 4 2 4 . . . 7 . 9 12 14 . 16 14 12 . 9 7 9 . . . 4 . 7 9 7 . 4 2 0";
/** One for every eight beats, each answered by its fifth. */
const BASS = [-12, -15, -10, -17, -12, -15, -17, -12];

function tune() {
  const samples = new Float64Array(20 * RATE);
  const spread = scatter(2);
  const pluck = (beat: number, semitones: number, level: number) =>
    strike(
      samples,
      beat * SECONDS_A_BEAT + spread(0, 0.015),
      293.66 * 2 ** (semitones / 12),
      level * spread(0.8, 1),
      STRING,
    );
  MELODY.split(" ").forEach((note, beat) => note !== "." && pluck(beat, Number(note), 1));
  BASS.forEach((note, bar) => [0, 7].forEach((above, half) => pluck(bar * 8 + half * 4, note + above, 0.6)));
  return wav(samples);
}

export const recordings = { "gong.wav": gong(), "blossom.wav": tune() };
