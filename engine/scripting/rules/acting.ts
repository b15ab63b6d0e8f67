// The functions of steading.world that rules call from their handlers.
import { z } from "zod";
import { checkArguments } from "../../api/arguments.ts";
import { type Plain, valueAt } from "../../core/plain.ts";
import { Refusal, suggestion } from "../../core/refusal.ts";
import { DEVELOPMENT_COMMANDS } from "../../game/registry.ts";
import { EXTENSIONS } from "../../game/rules.ts";
import { drawFraction, MOST_TIMERS, setTimer } from "../../systems/rules/allowances.ts";
import { cast, causes, happening, holdsFor, prepareEffects, prepareRecord } from "../../systems/rules/deeds.ts";
import { scriptSchemas } from "../../systems/stories/additions.ts";
import { anyValue, localId } from "../calls/parameters.ts";
import { charge } from "../vm/interpreter/budget.ts";
import { store } from "../vm/stored.ts";
import { defineWorldFunction, inHandler, type Rules, span, ticksIn, type WorldFunction } from "./definition.ts";
import { warnIfNoText } from "./slips.ts";

const LONGEST_TIMER_DATA = 4000;
const MOST_EFFECTS = 20;
const STEPS_TO_ASK = 2000;
const STEPS_AN_EFFECT = 10_000;

const { conditions, effect } = scriptSchemas({ extensions: EXTENSIONS });
const [withEffects, withConditions] = [
  z.object({ effects: z.array(effect).max(MOST_EFFECTS) }),
  z.object({ when: conditions }),
];
/** The reference describes these with the content, so they are checked apart from the other arguments. */
const asInContent = (what: string) =>
  z.custom().meta({ luaType: "table", description: `${what}, as [content](files.md) has them.` });
const FIRST = "local person = query.people.list({}).items[1].id";

function draw(rules: Rules): number {
  return drawFraction(rules.worldToChange(), rules.id);
}

export const random = defineWorldFunction({
  name: "world.random",
  effect: "changes",
  description:
    "From the package's own saved stream: with no arguments a number from 0 up to 1, with one a whole number from 1 to that, and with two " +
    "one from the first to the second. `math.random` is the same.",
  example: inHandler("print(world.random(), world.random(6), world.random(10, 20))"),
  parameters: { first: z.int().optional(), second: z.int().optional() },
  returns: z.number(),
  run(rules, { first, second }) {
    if (first === undefined) return [draw(rules)];
    const [low, high] = second === undefined ? [1, first] : [first, second];
    if (low > high) throw new Refusal(`there is no whole number from ${low} to ${high}.`);
    return [low + Math.floor(draw(rules) * (high - low + 1))];
  },
});

/** Each of steading.dev's commands, under the same name. */
const ARRANGING = [...DEVELOPMENT_COMMANDS.values()].map((command): WorldFunction => ({
  name: command.name.replace("dev.", "world."),
  since: command.since,
  effect: "changes",
  description: command.description,
  example: inHandler(command.example.replaceAll("dev.", "world.")),
  parameters: { arguments: command.arguments },
  returns: command.result,
  rejections: command.rejections,
  run(rules, given) {
    const because = valueAt(given.arguments, ["because"]);
    if (typeof because === "string") warnIfNoText(rules, because);
    return rules.apply(command, given.arguments as Plain);
  },
}));

export const ACTING_FUNCTIONS = [
  random,
  defineWorldFunction({
    name: "world.chance",
    effect: "changes",
    description: "True with this chance, from 0 to 1.",
    example: inHandler(`if world.chance(0.25) then print("Lucky") end`),
    parameters: { chance: z.number() },
    returns: z.boolean(),
    run: (rules, { chance }) => [draw(rules) < chance],
  }),
  defineWorldFunction({
    name: "world.after",
    effect: "changes",
    description: `Calls a \`world.timer\` later, with a copy of \`data\`, which may be up to 4 kB. It is saved. A package may have ${MOST_TIMERS} waiting.`,
    example: `world.timer("remind", function(data) print(data.about) end)\n${inHandler(`world.after({ hours = 2 }, "remind", { about = "supper" })`)}`,
    parameters: { delay: span, name: localId, data: anyValue },
    returns: z.boolean(),
    run(rules, { delay, name, data: given }) {
      const world = rules.worldToChange();
      const names = rules.declarations.handlers.flatMap((handler) => (handler.on === "timer" ? handler.name : []));
      if (!names.includes(name))
        throw new Refusal(`there is no timer "${name}".${suggestion(name, names) || " Declare it with world.timer."}`);
      const data = JSON.stringify(store(rules.state, given));
      if (data.length > LONGEST_TIMER_DATA)
        throw new Refusal("the data is larger than 4 kB. Keep it in world.state, and pass its key.");
      setTimer(world, rules.id, { dueAt: world.agenda.tick + Math.max(1, ticksIn(delay)), name, data });
      return [true];
    },
  }),
  defineWorldFunction({
    name: "world.record",
    effect: "changes",
    description:
      "Records an event of one of the package's own kinds, and gives its id. Kinds of memory that name the text make it a rumour.",
    example: `world.event_kind({ id = "omen", description = "An omen was seen." })\n${inHandler(`${FIRST}\nprint(world.record({ kind = "omen", text = "omens.crow", people = { person } }))`)}`,
    parameters: { event: happening },
    returns: z.int(),
    rejections: ["not_found"],
    run(rules, { event }) {
      warnIfNoText(rules, event.text);
      return rules.apply({ name: "record", prepare: (world) => prepareRecord(world, rules.id, event) }, undefined);
    },
  }),
  defineWorldFunction({
    name: "world.apply",
    effect: "changes",
    description:
      "Does the effects of incidents and quests, for those people. What follows from them points back to the first of `causes`.",
    example: inHandler(
      `${FIRST}\nworld.apply({ first = person, effects = { { stir = { joy = 0.3 } }, { coins = 5 } } })`,
    ),
    parameters: { scene: z.strictObject({ ...cast, causes, effects: asInContent("A list of effects") }) },
    returns: z.boolean(),
    rejections: ["not_found"],
    run(rules, { scene: given }) {
      const scene = { ...given, ...checkArguments(withEffects, given) };
      charge(scene.effects.length * STEPS_AN_EFFECT);
      return rules.apply({ name: "apply", prepare: (world) => prepareEffects(world, scene) }, undefined);
    },
  }),
  defineWorldFunction({
    name: "world.holds",
    effect: "consults",
    description:
      "Whether conditions, as incidents and quests have them, hold for those people. None holds for someone who is not alive.",
    example: inHandler(
      `${FIRST}\nprint(world.holds({ first = person, when = { seasons = { "spring" }, alone = true } }))`,
    ),
    parameters: { scene: z.strictObject({ ...cast, when: asInContent("Conditions") }) },
    returns: z.boolean(),
    run(rules, { scene }) {
      charge(STEPS_TO_ASK);
      return [holdsFor(rules.worldToRead(), { ...scene, ...checkArguments(withConditions, scene) })];
    },
  }),
  ...ARRANGING,
];
