// Plays packs' tunes in turn, with a rest between two. One that no longer suits fades away.
import type { Tune } from "../../kernel/content/kinds.ts";
import type { MediaFile } from "../../scene/art-shapes.ts";
import { isPressing, type Occasion, tunesFor } from "./playlist.ts";

// All in seconds.
const FADE = 2;
const REST = 20;
/** At speed, hours and weather pass in moments, and a tune that gave way to each would never be heard. */
const LEAST_HEARD = 30;

interface Playing {
  readonly tune: Tune;
  readonly audio: HTMLAudioElement;
  /** From 1, and down to 0 as it fades. */
  level: number;
}

export class Music {
  private tunes: readonly Tune[] = [];
  private files: ReadonlyMap<string, MediaFile> = new Map();
  private playing: Playing | undefined;
  private readonly lastBegun = new Map<string, number>();
  private restsUntil = 0;
  private now = 0;

  constructor(private readonly onDamaged: (key: string) => void) {}

  /** A tune whose file is new begins at once, so that its author hears it. */
  setTunes(tunes: readonly Tune[], files: ReadonlyMap<string, MediaFile>): void {
    if (tunes.some(({ file }) => !this.files.has(file))) this.restsUntil = 0;
    this.tunes = tunes;
    this.files = files;
    const { playing } = this;
    const tune = tunes.find(({ id, file }) => id === playing?.tune.id && file === playing.tune.file);
    if (playing && tune) this.playing = { ...playing, tune };
    else this.stop();
  }

  /** `now` is in seconds. */
  attend(occasion: Occasion, volume: number, now: number): void {
    const elapsed = now - this.now;
    this.now = now;
    const suited = volume > 0 ? tunesFor(this.tunes, occasion) : [];
    const isUrgent = suited.some(isPressing);
    if (!this.playing && (isUrgent || now >= this.restsUntil)) this.begin(suited);
    if (!this.playing) return;
    const { tune, audio, level } = this.playing;
    const lingers = volume > 0 && !isUrgent && !isPressing(tune) && audio.currentTime < LEAST_HEARD;
    this.playing.level = Math.min(1, level + (suited.includes(tune) || lingers ? elapsed : -elapsed) / FADE);
    audio.volume = Math.max(0, this.playing.level) * tune.volume * volume;
    if (audio.ended) this.restsUntil = now + REST;
    if (audio.ended || this.playing.level <= 0) this.stop();
  }

  /** While the tab is hidden. */
  hold(isHeld: boolean): void {
    if (isHeld) this.playing?.audio.pause();
    else this.resume();
  }

  /** The one that has waited longest. */
  private begin(suited: readonly Tune[]): void {
    const begunAt = ({ id }: Tune) => this.lastBegun.get(id) ?? -1;
    const tune = suited.toSorted((first, second) => begunAt(first) - begunAt(second)).at(0);
    const file = tune && this.files.get(tune.file);
    if (!file) return;
    const audio = new Audio(URL.createObjectURL(new Blob([new Uint8Array(file.bytes)], { type: file.type })));
    audio.onerror = () => {
      this.tunes = this.tunes.filter((each) => each.file !== file.key);
      this.stop();
      this.onDamaged(file.key);
    };
    this.lastBegun.set(tune.id, this.now);
    this.playing = { tune, audio, level: 1 };
    this.resume();
  }

  /** If the browser will not allow it yet, it is begun again after a rest. */
  private resume(): void {
    const audio = this.playing?.audio;
    audio?.play().catch((error: unknown) => {
      if (this.playing?.audio !== audio || !(error instanceof DOMException) || error.name !== "NotAllowedError") return;
      this.restsUntil = this.now + REST;
      this.stop();
    });
  }

  private stop(): void {
    if (!this.playing) return;
    const { audio } = this.playing;
    audio.onerror = null;
    audio.pause();
    URL.revokeObjectURL(audio.src);
    this.playing = undefined;
  }
}
