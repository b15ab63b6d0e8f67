// The kind of content that this system adds.
import { z } from "zod";
import { icon, named } from "../../catalog/fields.ts";
import { wording } from "../../catalog/presentation.ts";

export const KINDS = {
  building_families: z
    .strictObject({ ...named, icon, description: wording(z.string()).describe("What it is for, in a few words.") })
    .describe("A page of the build menu. It shows if some building that can be built names it as its `family`."),
};
