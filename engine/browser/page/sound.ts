// All that is heard: the weather, people at work, and cues. It is made here from noise and sine waves, unless a
// pack has a recording of it.
import { byNearness, distance } from "../../core/geometry.ts";
import { hourOfDay } from "../../core/time.ts";
import { type Cue, CUES, USUAL_VOLUMES } from "../../interface/sounds.ts";
import type { Camera } from "../../interface/viewpoint.ts";
import type { Pose } from "../../kernel/content/terms.ts";
import { packArt } from "../../render/art/pack-art.ts";
import type { ArtworkUpdate, MediaFile } from "../../scene/art-shapes.ts";
import type { Scene, SeenPerson } from "../../scene/shapes.ts";
import type { SceneUpdate } from "../messages.ts";
import { Music } from "./music.ts";
import type { Occasion } from "./playlist.ts";
import { type Sample, Samples } from "./samples.ts";

/** Filtered noise: its pitch in hertz, how loud it is, and how much it gusts. */
const AIRS: Readonly<Record<Scene["weather"], { pitch: number; level: number; gusts: number }>> = {
  clear: { pitch: 300, level: 0.015, gusts: 0.5 },
  haze: { pitch: 250, level: 0.008, gusts: 0.3 },
  cloud: { pitch: 380, level: 0.03, gusts: 0.6 },
  snow: { pitch: 520, level: 0.05, gusts: 0.8 },
  rain: { pitch: 3200, level: 0.05, gusts: 0.15 },
  storm: { pitch: 1500, level: 0.13, gusts: 0.6 },
};

/** A knock: its pitch, and the seconds that it rings for and between two. */
const KNOCKS: Readonly<Partial<Record<Pose, { pitch: number; rings: number; every: number }>>> = {
  chop: { pitch: 190, rings: 0.12, every: 1.3 },
  hammer: { pitch: 620, rings: 0.07, every: 0.8 },
  pick: { pitch: 2400, rings: 0.03, every: 2.2 },
};

/** In hertz, one after another. They keep to one scale, so that two at once do not jar. */
const TUNES: Readonly<Record<Cue, readonly number[]>> = {
  notice: [784],
  good: [523, 659, 784],
  warning: [587, 440],
  danger: [330, 294, 330, 294],
};
const SECONDS_A_NOTE = 0.16;

/** In tiles from the middle of the screen. */
const EARSHOT = 16;
const MOST_HEARD = 4;

function occasionOf({ tick, season, weather, ambience, people, beasts, isBackdrop }: SceneUpdate): Occasion {
  return {
    seasons: [ambience.season, season],
    weather: [ambience.weather, weather],
    hour: hourOfDay(tick),
    isFighting: people.some(({ pose }) => pose === "strike") || beasts.some(({ mode }) => mode === "fighting"),
    isFrontEnd: isBackdrop,
  };
}

class Instruments {
  readonly context = new AudioContext();
  readonly air = new BiquadFilterNode(this.context, { type: "bandpass", Q: 0.5 });
  readonly wind = new GainNode(this.context, { gain: 0 });
  private looping: { source: AudioBufferSourceNode; gain: GainNode } | undefined;

  constructor() {
    const { context } = this;
    const buffer = context.createBuffer(1, 4 * context.sampleRate, context.sampleRate);
    buffer.getChannelData(0).forEach((_, sample, samples) => (samples[sample] = 2 * Math.random() - 1));
    const noise = new AudioBufferSourceNode(context, { buffer, loop: true });
    noise.connect(this.air).connect(this.wind).connect(context.destination);
    noise.start();
  }

  /** `pan` runs from -1 on the left to 1. */
  strike(pitch: number, level: number, rings: number, after = 0, pan = 0): void {
    const { context } = this;
    const at = context.currentTime + after;
    const tone = new OscillatorNode(context, { type: "triangle", frequency: pitch });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setTargetAtTime(level, at, 0.002).setTargetAtTime(0, at + 0.01, rings / 3);
    tone.connect(envelope).connect(new StereoPannerNode(context, { pan })).connect(context.destination);
    tone.start(at);
    tone.stop(at + 3 * rings);
  }

  play({ buffer, volume }: Sample, level: number, pan = 0): void {
    const { context } = this;
    const source = new AudioBufferSourceNode(context, { buffer });
    const gain = new GainNode(context, { gain: level * volume });
    source.connect(gain).connect(new StereoPannerNode(context, { pan })).connect(context.destination);
    source.start();
  }

  /** Plays one sample round and round. Another, or none, takes over from it within a few seconds. */
  loop(sample: Sample | undefined, level: number): void {
    const { context } = this;
    const now = context.currentTime;
    if (sample?.buffer !== this.looping?.source.buffer) {
      this.looping?.gain.gain.setTargetAtTime(0, now, 0.5);
      this.looping?.source.stop(now + 3);
      this.looping = sample && {
        source: new AudioBufferSourceNode(context, { buffer: sample.buffer, loop: true }),
        gain: new GainNode(context, { gain: 0 }),
      };
      this.looping?.source.connect(this.looping.gain).connect(context.destination);
      this.looping?.source.start();
    }
    this.looping?.gain.gain.setTargetAtTime(level * (sample?.volume ?? 0), now, 0.5);
  }
}

export class Sound {
  volumes = USUAL_VOLUMES;
  private instruments: Instruments | undefined;
  private heardUntil = 0;
  private files = new Map<string, MediaFile>();
  private readonly samples: Samples;
  private readonly music: Music;

  /** `onDamaged` gets the key of each file that cannot be decoded. */
  constructor(onDamaged: (key: string) => void) {
    this.samples = new Samples(onDamaged);
    this.music = new Music(onDamaged);
    // A browser allows no sound until the player has done something.
    for (const gesture of ["pointerup", "keyup"])
      addEventListener(gesture, () => void (this.instruments ??= new Instruments()).context.resume());
    document.addEventListener("visibilitychange", () => {
      void this.instruments?.context[document.hidden ? "suspend" : "resume"]();
      this.music.hold(document.hidden);
    });
  }

  take({ artwork, keys, files }: ArtworkUpdate): void {
    const kept = [...this.files.values(), ...files].filter(
      ({ key, type }) => keys.includes(key) && type.startsWith("audio/"),
    );
    this.files = new Map(kept.map((file) => [file.key, file]));
    this.samples.set(artwork.sounds, this.files);
    this.music.setTunes(artwork.music, this.files);
  }

  /** A plain notice stands in for a pack's sound that cannot be used. */
  play(cue: string): void {
    if (this.volumes.alerts === 0) return;
    const sample = this.samples.find(cue);
    if (sample) return this.instruments?.play(sample, this.volumes.alerts);
    TUNES[CUES.find((each) => each === cue) ?? "notice"].forEach((pitch, note) =>
      this.instruments?.strike(pitch, 0.16 * this.volumes.alerts, 0.5, note * SECONDS_A_NOTE),
    );
  }

  /** Work keeps to the real clock, so that it is no rattle at speed. */
  listen(scene: SceneUpdate, camera: Camera): void {
    const { weather, ambience, people, ticksPerMillisecond } = scene;
    const { instruments, volumes } = this;
    if (!instruments) return;
    const before = this.heardUntil;
    const now = instruments.context.currentTime;
    this.heardUntil = now;
    this.music.attend(occasionOf(scene), volumes.music, now);
    const air = this.samples.find(ambience.sound);
    instruments.loop(air, volumes.weather);
    const { pitch, level, gusts } = AIRS[weather];
    const swell = 1 + gusts * Math.sin(now / 2.3) * Math.sin(now / 0.9);
    instruments.air.frequency.setTargetAtTime(pitch * (0.75 + swell / 4), now, 1);
    instruments.wind.gain.setTargetAtTime(air ? 0 : 2 * level * swell * volumes.weather, now, 0.5);
    if (ticksPerMillisecond === 0 || volumes.work === 0) return;
    const workers = people.filter((person) => distance(person, camera) < EARSHOT && this.noiseOf(person));
    for (const worker of byNearness(workers, camera).slice(0, MOST_HEARD)) {
      const noise = this.noiseOf(worker);
      const beatAt = (seconds: number) => Math.floor((seconds + 0.83 * worker.id) / (noise?.every ?? Infinity));
      if (!noise || beatAt(now) <= beatAt(before)) continue;
      const loudness = volumes.work * Math.min(1, camera.zoom) * (1 - distance(worker, camera) / EARSHOT);
      const pan = (worker.x - camera.x) / EARSHOT;
      if ("buffer" in noise) instruments.play(noise, loudness, pan);
      else instruments.strike(noise.pitch * (0.9 + (worker.id % 5) / 20), 0.2 * loudness, noise.rings, 0, pan);
    }
  }

  /** A pack's own motion makes no knock of the pose that it counts as. */
  private noiseOf({ pose, shownAs }: SeenPerson) {
    const own = packArt.pose(shownAs ?? pose);
    const sample = this.samples.find(own?.sound);
    if (own && sample) return { ...sample, every: own.seconds };
    return shownAs !== undefined && own?.frames ? undefined : KNOCKS[pose];
  }
}
