// Content that says which warnings come with a choice.
import { z } from "zod";
import { contentId } from "../../catalog/fields.ts";

export const WARNINGS = ["grave", "pregnancy", "cold_house", "beast", "venture"] as const;

const warningChoice = z
  .strictObject({
    id: contentId,
    warning: z.enum(WARNINGS).describe("The event `warning.<this>`."),
    choice: contentId.describe("It is put to the player, about the warning's people. Its {amount} is the warning's."),
  })
  .describe("A choice that comes with a warning.");

export const KINDS = { warning_choices: warningChoice };
