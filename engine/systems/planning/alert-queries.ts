// What calls for the player's attention.
import { z } from "zod";
import { defineQuery } from "../../api/definition.ts";
import { id, page, pageSchema, paging } from "../../api/paging.ts";
import { sentence } from "../../api/phrases.ts";
import { daysUntilLean } from "../../kernel/content/calendar.ts";
import { mention, wareName } from "../../kernel/vocabulary/names.ts";
import type { Alert } from "./alert.ts";
import { alertsOf } from "./alerts.ts";
import type { World } from "./world.ts";

const MOST_NAMED = 20;

export function alertInWords(world: World, { key, level, text, about, count, ware }: Alert) {
  const values = {
    count,
    place: mention(world, about[0] ?? 0),
    good: wareName(world, ware),
    days: daysUntilLean(world.catalog, world.agenda.tick),
  };
  return { key, level, text: sentence(world.catalog, text, values), about: about.slice(0, MOST_NAMED), good: ware };
}

export const alertQueries = [
  defineQuery({
    name: "alerts.list",
    since: 1,
    description:
      "What is wrong in the player's settlement just now, worst first. However many share a want, it is one alert. " +
      "Interrupt the player when a `key` is new or its `level` rises, and not while it only lasts.",
    example: `for _, alert in ipairs(query.alerts.list({}).items) do\n  print(alert.level, alert.text)\nend`,
    arguments: z.strictObject(paging),
    result: pageSchema(
      z
        .object({
          key: z.string().describe("It stays the same while the alert lasts."),
          level: z.int().describe("1 can wait, 2 should not, and 3 cannot."),
          text: z.string(),
          about: z.array(id).describe(`The first ${MOST_NAMED} things that it concerns.`),
          good: z.string().optional().describe("The id of the good or group that it concerns."),
        })
        .meta({ title: "Alert" }),
    ),
    run: (world: World, given) =>
      page(alertsOf(world, world.settlements.players().id), given, (alert) => alertInWords(world, alert)),
  }),
];
