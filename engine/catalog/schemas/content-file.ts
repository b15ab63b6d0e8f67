// A content file: any JSON file of a pack, holding lists of definitions by kind.
import { z } from "zod";
import { valueAt } from "../../core/plain.ts";
import { FileSchema } from "../file-schema.ts";
import { patchSchemaOf } from "../patching.ts";
import { building, domain, rank } from "./buildings.ts";
import { dialogue } from "./dialogues.ts";
import { animal, good, group, recipe, source, trade } from "./goods.ts";
import { incident } from "./incidents.ts";
import { feeling, memory, reputation } from "./inner-life.ts";
import { ailment, heirloom, lifeStage } from "./life-course.ts";
import { bondStage, names, need, profession, routine, trait } from "./people.ts";
import { item, quest } from "./quests.ts";
import { service, theftStage } from "./services.ts";
import { character, deed, faction, outlook, role, town, townSize } from "./towns.ts";
import { tuning } from "./tuning.ts";
import { civicEvent, ward } from "./wards.ts";
import { beast, land, site } from "./wilds.ts";
import { motive, scenario, season, text, weather } from "./world.ts";

export const KINDS = {
  needs: need,
  traits: trait,
  routines: routine,
  professions: profession,
  bond_stages: bondStage,
  feelings: feeling,
  memories: memory,
  reputations: reputation,
  life_stages: lifeStage,
  ailments: ailment,
  heirlooms: heirloom,
  names,
  goods: good,
  groups: group,
  trades: trade,
  sources: source,
  recipes: recipe,
  animals: animal,
  domains: domain,
  ranks: rank,
  buildings: building,
  weather,
  seasons: season,
  lands: land,
  sites: site,
  beasts: beast,
  incidents: incident,
  factions: faction,
  outlooks: outlook,
  roles: role,
  town_sizes: townSize,
  towns: town,
  characters: character,
  deeds: deed,
  items: item,
  dialogues: dialogue,
  quests: quest,
  wards: ward,
  civic_events: civicEvent,
  services: service,
  theft_stages: theftStage,
  scenarios: scenario,
  motives: motive,
  texts: text,
};

export type Kind = keyof typeof KINDS;
export const KIND_NAMES = Object.keys(KINDS) as [Kind, ...Kind[]];

/** A definition as the catalog holds it. Its index runs from 1, and holds only while this catalog is loaded. */
export type Definition<OfKind extends Kind> = z.output<(typeof KINDS)[OfKind]> & {
  readonly id: string;
  readonly index: number;
};
export type Tuning = z.output<typeof tuning>;

function withPatches(published: Record<string, unknown>): Record<string, unknown> {
  const schemaAt = (...path: string[]) =>
    Object(valueAt(published, ["properties", ...path])) as Record<string, unknown>;
  const lists = KIND_NAMES.map((kind): [string, object] => [
    kind,
    { type: "array", items: { ...patchSchemaOf(schemaAt(kind, "items")), type: "object", required: ["id"] } },
  ]);
  const patches = {
    description:
      "Changes to definitions of earlier packs, by id. Objects merge, null removes, and a list takes add and remove.",
    type: "object",
    properties: { ...Object.fromEntries(lists), tuning: patchSchemaOf(schemaAt("tuning")) },
    additionalProperties: false,
  };
  return { ...published, properties: { ...schemaAt(), patches } };
}

export const contentFile = new FileSchema(
  "content",
  z
    .strictObject({
      $schema: z.string().optional(),
      ...Object.fromEntries(KIND_NAMES.map((kind) => [kind, z.array(KINDS[kind]).optional()])),
      tuning: tuning.optional(),
    })
    .meta({ title: "Steading content file" }),
  withPatches,
);
