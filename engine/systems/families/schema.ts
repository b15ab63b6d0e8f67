// Content about what is handed down.
import { z } from "zod";
import { icon, named } from "../../catalog/fields.ts";
import { wording } from "../../catalog/presentation.ts";
import { GEAR_SLOTS } from "../../kernel/content/goods-schema.ts";

export const heirloom = z
  .strictObject({
    ...named,
    icon,
    description: wording(z.string()),
    masterwork: z
      .strictObject({
        slot: z.enum(GEAR_SLOTS),
        remembers: z
          .array(z.string())
          .default([])
          .describe(
            "Kinds of event. It counts those that its wearer takes part in, and tells of each by the text `heirloom.use.<kind>`.",
          ),
      })
      .optional()
      .describe("Nobody brings it. It is a name that a master may give to one piece of such gear."),
  })
  .describe("A thing that is handed down. It is known by its first owner's name.");
