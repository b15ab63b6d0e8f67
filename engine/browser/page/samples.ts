// Packs' short sounds, decoded.
import type { Sound } from "../../kernel/content/kinds.ts";
import type { MediaFile } from "../../scene/art-shapes.ts";

const SAMPLE_RATE = 48_000;

export interface Sample {
  readonly buffer: AudioBuffer;
  readonly volume: number;
}

export class Samples {
  private sounds = new Map<string, Sound>();
  /** By the key of a file. Undefined until it is decoded, and for good if it cannot be. */
  private buffers = new Map<string, AudioBuffer | undefined>();

  constructor(private readonly onDamaged: (key: string) => void) {}

  set(sounds: readonly Sound[], files: ReadonlyMap<string, MediaFile>): void {
    const old = this.buffers;
    this.sounds = new Map(sounds.map((sound) => [sound.id, sound]));
    this.buffers = new Map(sounds.map(({ file }) => [file, old.get(file)]));
    for (const { key, bytes } of files.values()) {
      if (old.has(key) || !this.buffers.has(key)) continue;
      // One that plays nothing needs no gesture of the player's first.
      new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(new Uint8Array(bytes).buffer).then(
        (buffer) => this.buffers.has(key) && this.buffers.set(key, buffer),
        () => this.onDamaged(key),
      );
    }
  }

  find(id: string | undefined): Sample | undefined {
    const sound = this.sounds.get(id ?? "");
    const buffer = sound && this.buffers.get(sound.file);
    return buffer && { buffer, volume: sound.volume };
  }
}
