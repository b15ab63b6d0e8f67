// A content file: any JSON file of a pack, holding lists of definitions by kind.
import { z } from "zod";
import { FileSchema } from "../file-schema.ts";
import { building, good, source } from "./land.ts";
import { bondStage, names, need, profession, routine, trait } from "./people.ts";
import { motive, scenario, season, text, tuning } from "./world.ts";

export const KINDS = {
  needs: need,
  traits: trait,
  routines: routine,
  professions: profession,
  bond_stages: bondStage,
  names,
  goods: good,
  sources: source,
  buildings: building,
  seasons: season,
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

export const contentFile = new FileSchema(
  z
    .strictObject({
      $schema: z.string().optional(),
      ...Object.fromEntries(KIND_NAMES.map((kind) => [kind, z.array(KINDS[kind]).optional()])),
      tuning: tuning.optional(),
    })
    .meta({ title: "Steading content file" }),
);
