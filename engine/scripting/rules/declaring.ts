// The functions of steading.world that rules call while they load.
import { z } from "zod";
import { contentId } from "../../catalog/fields.ts";
import { checkArguments } from "../../api/arguments.ts";
import { ICON_NAMES } from "../../core/icons.ts";
import { mapValues, type Plain } from "../../core/plain.ts";
import { Refusal } from "../../core/refusal.ts";
import { TICKS_PER_DAY, TICKS_PER_MINUTE, ticksUntilHour } from "../../core/time.ts";
import { EVENT_KINDS } from "../../game/rules.ts";
import { plainEvent, TIERS } from "../../kernel/history/event.ts";
import { checkKindPattern } from "../../kernel/queries/history.ts";
import { valueOfOption } from "../../systems/rules/options.ts";
import type { Trigger } from "../../systems/rules/port.ts";
import { declaredSetting, localId, optionalTable, settingFrom } from "../calls/parameters.ts";
import type { LuaFunction } from "../vm/interpreter/values.ts";
import { declare, defineWorldFunction, luaFunction, type Rules, span, ticksIn, words } from "./definition.ts";
import { declareField } from "./fields.ts";

/** People are up, and an omen can be answered the same day. */
const STORY_HOUR = 8;

const LONGEST_ARGUMENT = 2000;
const TYPES = { integer: z.int(), number: z.number(), boolean: z.boolean(), string: z.string().max(LONGEST_ARGUMENT) };
const TYPE_NAMES = ["integer", "number", "boolean", "string"] as const;

const takes = z
  .record(z.string(), z.enum([...TYPE_NAMES, ...TYPE_NAMES.map((name) => `${name}?` as const)]))
  .default({})
  .describe("By name, the type of each argument. One with `?` may be absent.");
const scene = "fun(scene: { first: integer?, second: integer?, place: integer?, event: integer? })";

function checkerOf(types: z.output<typeof takes>): (given: unknown) => Plain {
  const shape = z.strictObject(
    mapValues(types, (type) => {
      const schema = TYPES[TYPE_NAMES.find((name) => type.startsWith(name)) ?? "string"];
      return type.endsWith("?") ? schema.optional() : schema;
    }),
  );
  return (given) => checkArguments(shape, given);
}

function handle(rules: Rules, trigger: Trigger, handler: LuaFunction): [] {
  const { handlers } = rules.declarations;
  if ("name" in trigger && handlers.some((each) => each.on === trigger.on && each.name === trigger.name))
    throw new Refusal(`the name "${trigger.name}" is used twice.`);
  const position =
    trigger.on === "upgrade" ? handlers.findLastIndex(({ on }) => on === "upgrade") + 1 : handlers.length;
  handlers.splice(position, 0, { ...trigger, callee: rules.calleeFor(handler) });
  return [];
}

const declaring = { effect: "declares" } as const;

export const DECLARING_FUNCTIONS = [
  defineWorldFunction({
    ...declaring,
    name: "world.state",
    description:
      "A table that is saved and hashed with the world. It may hold booleans, numbers, strings and tables, up to 2 MB for a package, and is " +
      "used only in handlers. `defaults` fill its missing top-level keys when the rules are new or have been edited.",
    example: `local tally = world.state("tally", { days = 0 })\nworld.every({ days = 1 }, function() tally.days = tally.days + 1 end)`,
    parameters: { name: localId, defaults: optionalTable },
    returns: z.custom().meta({ luaType: "table" }),
    run: ({ tables }, { name, defaults }) => [tables.declare(name, defaults)],
  }),
  declareField,
  defineWorldFunction({
    ...declaring,
    name: "world.option",
    description:
      "As `addon.setting`, but chosen for a world and saved with it. It gives a function that reads the value in a handler.",
    example: `local odds = world.option({ id = "odds", title = "Chance of luck", type = "number", default = 0.5, min = 0, max = 1 })
world.on_start(function() print(odds()) end)`,
    parameters: { option: declaredSetting },
    returns: z.custom().meta({ luaType: "fun(): any" }),
    run(rules, { option: given }) {
      const option = settingFrom(rules.id, given);
      declare(rules.declarations.options, given.id, option);
      return [rules.state.wrap(() => [valueOfOption(rules.worldToRead(), option)], option.name)];
    },
  }),
  defineWorldFunction({
    ...declaring,
    name: "world.event_kind",
    description:
      "The kind of event `<package>/<id>`, for `world.record`, the chronicle and its filters, `history.list` and `events.on`.",
    example: `world.event_kind({ id = "omen", tier = "surfaced", description = "An omen was seen.", icon = "eye" })`,
    parameters: {
      kind: z.strictObject({
        id: localId,
        tier: z
          .enum(TIERS)
          .default("surfaced")
          .describe("The first is only logged, the second is shown, and the third interrupts."),
        description: words.default(""),
        icon: z.union([z.enum(ICON_NAMES), z.string()]).optional(),
        milestone: z.boolean().default(false).describe("It becomes a line in the life of each of its people."),
      }),
    },
    run: (rules, { kind: { id, tier, description, icon, milestone } }) =>
      declare(rules.declarations.eventKinds, id, { ...plainEvent(tier, description), icon, isMilestone: milestone }),
  }),
  defineWorldFunction({
    ...declaring,
    name: "world.on_start",
    description: "Runs once, at the end of the first tick that the package is in a world, new or old.",
    example: `world.on_start(function() print(query.people.list({ limit = 0 }).total) end)`,
    parameters: { handler: luaFunction("fun()") },
    run: (rules, { handler }) => handle(rules, { on: "start" }, handler),
  }),
  defineWorldFunction({
    ...declaring,
    name: "world.on_upgrade",
    description: "Runs before any other handler, when the world last ran another version of the package.",
    example: `local tally = world.state("tally")
world.on_upgrade(function(old_version)
  if old_version == "1.0.0" then tally.days, tally.weeks = tally.weeks * 7, nil end
end)`,
    parameters: { handler: luaFunction("fun(old_version: string)") },
    run: (rules, { handler }) => handle(rules, { on: "upgrade" }, handler),
  }),
  defineWorldFunction({
    ...declaring,
    name: "world.on",
    description:
      "Hears events of one kind, of a family such as `person.*`, or all with `*`, at the end of their tick. What a handler causes is heard " +
      "at the end of the next. It gets the record that `history.get` gives, without the words.",
    example: `world.on("person.born", function(event) print(event.people[1]) end)`,
    parameters: {
      kind: z.string(),
      handler: luaFunction("fun(event: table)"),
      where: z
        .strictObject({ settlement: z.literal("all") })
        .optional()
        .describe("The player's settlement unless given."),
    },
    run(rules, { kind, handler, where }) {
      if (kind.startsWith("clock.")) throw new Refusal(`only an interface hears "${kind}". Rules use world.every.`);
      if (rules.declarations.eventKinds.has(kind) && !EVENT_KINDS.has(kind))
        throw new Refusal(`a package's own kind goes by its full name, which is "${rules.id}/${kind}".`);
      if (!kind.includes("/")) checkKindPattern(kind, [...EVENT_KINDS.keys()]);
      return handle(rules, { on: "event", pattern: kind, isEverywhere: where !== undefined }, handler);
    },
  }),
  defineWorldFunction({
    ...declaring,
    name: "world.every",
    description:
      "Runs at each multiple of a period since the world began, which was at 07:00. With `at`, they count from that hour of its first day. The period is at least a minute.",
    example: `world.every({ hours = 6 }, function() print(query.clock.now().temperature) end)`,
    parameters: {
      period: span.extend({ at: z.number().min(0).max(24).optional().describe("An hour of the day.") }),
      handler: luaFunction("fun()"),
    },
    run(rules, { period, handler }) {
      if (ticksIn(period) < TICKS_PER_MINUTE) throw new Refusal("the period must be at least a minute.");
      return handle(
        rules,
        { on: "period", ticks: ticksIn(period), offset: period.at === undefined ? 0 : ticksUntilHour(0, period.at) },
        handler,
      );
    },
  }),
  defineWorldFunction({
    ...declaring,
    name: "world.storyteller",
    description:
      "Tells the story for one of the content's `storytellers`. It runs at 08:00 each day, and only while that one is chosen.",
    example: `world.storyteller("weaver", function()
  local likeliest = query.troubles.likely({}).items[1]
  if likeliest and world.chance(0.1) then world.begin_trouble({ trouble = likeliest.kind_id }) end
end)`,
    parameters: { id: contentId, handler: luaFunction("fun()") },
    run: (rules, { id, handler }) =>
      handle(
        rules,
        { on: "period", ticks: TICKS_PER_DAY, offset: ticksUntilHour(0, STORY_HOUR), storyteller: id },
        handler,
      ),
  }),
  defineWorldFunction({
    ...declaring,
    name: "world.timer",
    description:
      "Names a handler for `world.after`. A save holds the name, so keep it for as long as such a timer may be waiting.",
    example: `world.timer("greet", function(data) print(data.person) end)`,
    parameters: { name: localId, handler: luaFunction("fun(data: any)") },
    run: (rules, { name, handler }) => handle(rules, { on: "timer", name }, handler),
  }),
  defineWorldFunction({
    ...declaring,
    name: "world.effect",
    description:
      'What content calls with the effect `"script": "<package>/<name>"`. It runs at the end of the tick. `event` is the one that tells of it.',
    example: `world.effect("refresh", function(scene) world.set_need({ person = scene.first, need = "sleep", value = 0 }) end)`,
    parameters: { name: localId, handler: luaFunction(scene) },
    run: (rules, { name, handler }) => handle(rules, { on: "effect", name }, handler),
  }),
  defineWorldFunction({
    ...declaring,
    name: "world.condition",
    description: 'What content asks with the condition `"script": "<package>/<name>"`. It only reads.',
    example: `world.condition("is_old", function(scene) return query.people.get({ id = scene.first }).age > 60 end)`,
    parameters: { name: localId, test: luaFunction(`${scene}: any`) },
    run: (rules, { name, test }) => declare(rules.declarations.conditions, name, rules.calleeFor(test)),
  }),
  defineWorldFunction({
    ...declaring,
    name: "world.query",
    description:
      'A query, which is asked as `query.of("<package>").<id>{...}` and `steading query <package>/<id>`. `run` only reads.',
    example: `local tally = world.state("tally", { days = 0 })
world.query({ id = "days", description = "How many have been counted.", run = function() return tally.days end })`,
    parameters: {
      query: z.strictObject({
        id: localId,
        description: words.default(""),
        takes,
        run: luaFunction("fun(arguments: table): any"),
      }),
    },
    run: (rules, { query: { id, description, takes, run } }) =>
      declare(rules.declarations.queries, id, {
        description,
        checkArguments: checkerOf(takes),
        run: rules.calleeFor(run),
      }),
  }),
  defineWorldFunction({
    ...declaring,
    name: "world.command",
    description:
      'A command, which is given as `command.of("<package>").<id>{...}` or as `"<package>/<id>"` in a commands file, and is journaled. ' +
      "`check` only reads, and returns nothing, or the code and the message of a rejection. `apply` returns the result.",
    example: `world.command({
  id = "wake",
  description = "Takes away someone's need of sleep.",
  takes = { person = "integer" },
  check = function(given)
    if not query.people.needs({ id = given.person }) then return "not_found", "Nobody living has that id." end
  end,
  apply = function(given) return world.set_need({ person = given.person, need = "sleep", value = 0 }) end,
})`,
    parameters: {
      command: z.strictObject({
        id: localId,
        description: words.default(""),
        takes,
        check: luaFunction("fun(arguments: table): string?, string?").optional(),
        apply: luaFunction("fun(arguments: table): any"),
      }),
    },
    run: (rules, { command: { id, description, takes, check, apply } }) =>
      declare(rules.declarations.commands, id, {
        description,
        checkArguments: checkerOf(takes),
        check: check && rules.calleeFor(check),
        apply: rules.calleeFor(apply),
      }),
  }),
];
