// Queries about the rules that a world runs, their options and their fields.
import { z } from "zod";
import { defineQuery } from "../../api/definition.ts";
import { page, pageSchema, paging } from "../../api/paging.ts";
import { settingFields, settingOptions, settingValue } from "../../api/settings.ts";
import { languageOf } from "../../catalog/translation/speaking.ts";
import { describeFault } from "../../core/fault.ts";
import { TICKS_PER_DAY, TICKS_PER_HOUR } from "../../core/time.ts";
import { TIERS } from "../../kernel/history/event.ts";
import { FIELD_HOLDERS } from "../../kernel/vocabulary/fields.ts";
import { FAULTS_ALLOWED, rulesIn, sourceOf } from "./calling.ts";
import { allFields } from "./fields.ts";
import { allOptions, optionInWords, valueOfOption } from "./options.ts";
import { packageAndId, type RulesSource } from "./port.ts";
import type { World } from "./world.ts";

const fullName = z.string().describe("`<package>/<id>`.");

export const worldOption = z.object({
  id: fullName,
  package: z.string(),
  ...settingFields,
  options: settingOptions.optional(),
});

const rules = z
  .object({
    id: z.string().describe("The package's."),
    version: z.string(),
    faults: z.int().describe(`At ${FAULTS_ALLOWED} they are suspended.`),
    suspended: z.boolean(),
    error: z.string().optional().describe("The fault that they were suspended for."),
    event_kinds: z.array(
      z.object({ kind: fullName, tier: z.enum(TIERS), description: z.string(), icon: z.string().optional() }),
    ),
    running_cost: z
      .object({ steps_a_day: z.int(), calls_a_day: z.int() })
      .optional()
      .describe("In game days, since the world was opened. That is no fact of the world's, so rules are not given it."),
  })
  .meta({ title: "Rules" });

function snapshotOf({ ruleStates, rulebook, agenda, catalog }: World, source: RulesSource): z.output<typeof rules> {
  const { id, version, declarations } = source;
  const { faults, suspension } = ruleStates.of(id);
  const { steps = 0, calls = 0, since = agenda.tick } = rulebook.accounts.get(id) ?? {};
  const days = Math.max(TICKS_PER_HOUR, agenda.tick - since) / TICKS_PER_DAY;
  return {
    id,
    version,
    faults,
    suspended: suspension !== null,
    error: suspension ? describeFault(suspension) : undefined,
    event_kinds: [...declarations.eventKinds].map(([kind, { tier, description, icon }]) => ({
      kind: `${id}/${kind}`,
      tier,
      description: source.translate(description, languageOf(catalog)),
      icon,
    })),
    running_cost: { steps_a_day: Math.round(steps / days), calls_a_day: Math.round(calls / days) },
  };
}

export const rulesQueries = [
  defineQuery({
    name: "rules.list",
    since: 1,
    description: "The packages whose rules this world runs, in the order in which they run.",
    example: `for _, rules in ipairs(query.rules.list({}).items) do\n  print(rules.id, rules.suspended)\nend`,
    arguments: z.strictObject(paging),
    result: pageSchema(rules),
    run: (world: World, given) => page(rulesIn(world), given, (source) => snapshotOf(world, source)),
  }),
  defineQuery({
    name: "options.list",
    since: 1,
    description: "The options of this world's rules.",
    example: `for _, option in ipairs(query.options.list({}).items) do\n  print(option.id, option.value)\nend`,
    arguments: z.strictObject(paging),
    result: pageSchema(worldOption.extend({ value: settingValue }).meta({ title: "WorldOption" })),
    run: (world: World, given) =>
      page(allOptions(world.catalog), given, (option) => ({
        ...optionInWords(world.catalog, option),
        value: valueOfOption(world, option),
      })),
  }),
  defineQuery({
    name: "fields.list",
    since: 1,
    description: "The fields that this world's rules keep. A holder's values are in its snapshot, under `fields`.",
    example: `for _, field in ipairs(query.fields.list({ on = "person" }).items) do\n  print(field.id, field.title)\nend`,
    arguments: z.strictObject({ on: z.enum(FIELD_HOLDERS).optional(), ...paging }),
    result: pageSchema(
      z
        .object({
          id: fullName,
          package: z.string(),
          on: z.enum(FIELD_HOLDERS),
          type: z.enum(["boolean", "integer", "string"]),
          default: settingValue,
          title: z
            .string()
            .optional()
            .describe("One with none is the package's own business, and is not shown to players."),
        })
        .meta({ title: "Field" }),
    ),
    run: (world: World, given) =>
      page(
        allFields(world.catalog).filter(({ on }) => on === (given.on ?? on)),
        given,
        ({ name, on, type, title, ...field }) => {
          const [owner] = packageAndId(name);
          return {
            id: name,
            package: owner,
            on,
            type,
            default: field.default,
            title: title && sourceOf(world, owner)?.translate(title, languageOf(world.catalog)),
          };
        },
      ),
  }),
];
