// The command that begins a trouble, for storytellers and for development.
import { z } from "zod";
import { defineCommand } from "../../api/definition.ts";
import { id } from "../../api/paging.ts";
import { impossible, outOfRange, unknown } from "../../kernel/vocabulary/rejections.ts";
import { beginTrouble, severityAtStart } from "./course.ts";
import { settingOf } from "./likelihood.ts";
import type { World } from "./world.ts";

const MOST_ASKED = 10;

export const beginTroubleCommand = defineCommand({
  name: "dev.begin_trouble",
  since: 1,
  description:
    "Begins a trouble in the player's settlement, with its omen. It need not be likely, so a storyteller should ask `query.troubles.likely` first.",
  example: `dev.begin_trouble({ trouble = "wolf_year", severity = 1.2 })`,
  arguments: z.strictObject({
    trouble: z.string().describe("The id of its content."),
    severity: z
      .number()
      .default(1)
      .describe(`Above 0, up to ${MOST_ASKED}. The figure \`trouble_severity\` multiplies it.`),
  }),
  result: z.object({ id, severity: z.number() }),
  rejections: ["not_found", "out_of_range", "impossible"],
  prepare(world: World, given) {
    const home = world.settlements.players().id;
    const kind = world.catalog.troubles.find(given.trouble);
    if (!kind) return unknown(world, "rejection.trouble.unknown", given.trouble, world.catalog.troubles);
    if (given.severity <= 0 || given.severity > MOST_ASKED)
      return outOfRange(world, "rejection.trouble.severity", { most: MOST_ASKED });
    if (world.troubles.runningIn(home).some((other) => other.kind === kind.id))
      return impossible(world, "rejection.trouble.in_hand");
    const setting = settingOf(world, home);
    if (!setting) return impossible(world, "rejection.trouble.deserted");
    const severity = severityAtStart(world, home, given.severity);
    return {
      result: { id: world.history.latest + 1, severity: severity / 100 },
      // A storyteller only says when. All that follows is the trouble's own doing, and bears no package's name.
      apply: () => world.agency.onBehalfOf(undefined, () => beginTrouble(world, kind, setting, severity)),
    };
  },
});
