// Content about robbing a business.
import { z } from "zod";
import { fraction, minutes, named } from "../../catalog/fields.ts";
import { wording } from "../../catalog/presentation.ts";
import { stat } from "../../kernel/content/terms.ts";

export const theftStage = z
  .strictObject({
    ...named,
    says: wording(z.string()).describe("As it is done. It may name {a} and {place}."),
    minutes,
    takes: z.enum(["nothing", "till", "customers", "strongbox"]),
    exposure: fraction.describe("What it adds to the chance of being noticed."),
    check: z
      .strictObject({ stat, against: z.int().min(1).max(40) })
      .optional()
      .describe("If it fails, nothing is taken."),
  })
  .describe("One stage of robbing a business, in the order given. The thief may leave after any.");
