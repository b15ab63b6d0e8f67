// Content about what is handed down.
import { z } from "zod";
import { icon, named } from "../../catalog/fields.ts";
import { wording } from "../../catalog/presentation.ts";

export const heirloom = z
  .strictObject({ ...named, icon, description: wording(z.string()) })
  .describe("A thing that is handed down. It is known by its first owner's name.");
