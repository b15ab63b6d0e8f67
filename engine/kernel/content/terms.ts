// Closed lists that several kinds of content choose from.
import { z } from "zod";

export const STATS = ["strength", "dexterity", "intelligence", "charisma", "endurance", "perception"] as const;
export type Stat = (typeof STATS)[number];

export const stat = z.enum(STATS);

export const FEATURES = ["build", "skin", "hair", "hairStyle", "clothes", "beard"] as const;

export const POSES = [
  "stand",
  "walk",
  "sit",
  "sleep",
  "eat",
  "pick",
  "chop",
  "hammer",
  "reach",
  "gaze",
  "strike",
  "cower",
] as const;
export type Pose = (typeof POSES)[number];

/** One of the built-in poses, or of the content's. */
export const poseName = z.string().meta({ examples: [...POSES] });

export const HATS = ["none", "straw", "cap", "hood", "kerchief"] as const;
export const HELD_THINGS = ["axe", "hammer", "bowl", "spear", "bow", "stone"] as const;
export const SEASON_LOOKS = ["spring", "summer", "autumn", "winter"] as const;
export const WEATHER_LOOKS = ["clear", "cloud", "rain", "storm", "snow", "haze"] as const;

export function isToil(pose: Pose): boolean {
  return pose === "chop" || pose === "hammer" || pose === "pick";
}
