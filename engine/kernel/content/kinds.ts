// The kinds of content that the kernel adds, by their names in a content file.
import type { Definition } from "../../catalog/catalog.ts";
import { icon, outfit, pose, sound, sprite, tune } from "./art-schema.ts";
import { building } from "./buildings-schema.ts";
import { animal, good, group, recipe, source, trade } from "./goods-schema.ts";
import { ground, land } from "./land-schema.ts";
import { ailment, lifeStage } from "./life-schema.ts";
import { feeling, names, need, profession, routine, trait } from "./people-schema.ts";
import { motive, scenario, season, weather } from "./world-schema.ts";

export const KINDS = {
  needs: need,
  traits: trait,
  routines: routine,
  professions: profession,
  feelings: feeling,
  life_stages: lifeStage,
  ailments: ailment,
  names,
  goods: good,
  groups: group,
  trades: trade,
  sources: source,
  recipes: recipe,
  animals: animal,
  buildings: building,
  grounds: ground,
  lands: land,
  weather,
  seasons: season,
  scenarios: scenario,
  motives: motive,
  icons: icon,
  sprites: sprite,
  outfits: outfit,
  poses: pose,
  sounds: sound,
  music: tune,
};

export type Need = Definition<"needs">;
export type Trait = Definition<"traits">;
export type Routine = Definition<"routines">;
export type Profession = Definition<"professions">;
export type Feeling = Definition<"feelings">;
export type LifeStage = Definition<"life_stages">;
export type Ailment = Definition<"ailments">;
export type Good = Definition<"goods">;
export type Trade = Definition<"trades">;
export type SourceKind = Definition<"sources">;
export type Recipe = Definition<"recipes">;
export type BuildingKind = Definition<"buildings">;
export type GroundKind = Definition<"grounds">;
export type Weather = Definition<"weather">;
export type Season = Definition<"seasons">;
export type Scenario = Definition<"scenarios">;
export type Motive = Definition<"motives">;
export type Icon = Definition<"icons">;
export type Sprite = Definition<"sprites">;
export type Outfit = Definition<"outfits">;
export type PoseKind = Definition<"poses">;
export type Sound = Definition<"sounds">;
export type Tune = Definition<"music">;
