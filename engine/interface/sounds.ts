// The sounds that packages can ask for, and how loud the player wants each sort.
import { z } from "zod";

export const CUES = ["notice", "good", "warning", "danger"] as const;
export type Cue = (typeof CUES)[number];

const volume = z.number().min(0).max(1);
export const volumes = z.strictObject({ weather: volume, work: volume, alerts: volume, music: volume });
export type Volumes = z.output<typeof volumes>;
export const USUAL_VOLUMES: Volumes = { weather: 0.5, work: 0.5, alerts: 0.5, music: 0.5 };
