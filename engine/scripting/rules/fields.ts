// `world.field`, and the three functions that it gives.
import { z } from "zod";
import { checkArguments } from "../../api/arguments.ts";
import { id } from "../../api/paging.ts";
import { settingValue } from "../../api/settings.ts";
import { Refusal } from "../../core/refusal.ts";
import { FIELD_HOLDERS } from "../../kernel/vocabulary/fields.ts";
import { notFound } from "../../kernel/vocabulary/rejections.ts";
import {
  holdersOfField,
  kindOfFieldHolder,
  problemWithValue,
  readField,
  writeField,
} from "../../systems/rules/fields.ts";
import type { FieldDeclaration } from "../../systems/rules/port.ts";
import { localId } from "../calls/parameters.ts";
import { charge } from "../vm/interpreter/budget.ts";
import { declare, defineWorldFunction, type Rules, words } from "./definition.ts";
import { rejectionForRules } from "./facts.ts";

const STEPS_A_HOLDER = 10;

function accessorsOf(rules: Rules, field: FieldDeclaration) {
  const wrap = rules.state.wrap.bind(rules.state);
  // These are called more than anything else, so zod is asked only to word what is wrong.
  const holderIn = (given: unknown) =>
    typeof given === "number" && Number.isSafeInteger(given) ? given : checkArguments(id, given, "the id");
  return {
    get: wrap((holder) => [readField(rules.worldToRead(), field, holderIn(holder))], `${field.name}.get`),
    set: wrap((given, written = field.default) => {
      const [world, holder] = [rules.worldToChange(), holderIn(given)];
      const problem = problemWithValue(field, written);
      if (problem) throw new Refusal(`the value ${problem}`);
      if (kindOfFieldHolder(world, holder) !== field.on)
        return rejectionForRules(world, notFound(world, "rejection.field.no_holder", { on: field.on }));
      writeField(world, field, holder, settingValue.parse(written));
      world.effort.changes++;
      return [true];
    }, `${field.name}.set`),
    ids: wrap(() => {
      const holders = holdersOfField(rules.worldToRead(), field);
      charge(holders.length * STEPS_A_HOLDER);
      return [holders];
    }, `${field.name}.ids`),
  };
}

export const declareField = defineWorldFunction({
  name: "world.field",
  effect: "declares",
  description:
    "A value for each person, household, building or settlement, which goes when its holder does. Queries show it as " +
    '`fields["<package>/<id>"]`. `ids` lists, in order, those whose value is not the default. `get` gives the default for a holder that is gone, and `set` gives true, or nil and a rejection.',
  example: `local blessed = world.field({ id = "blessed", on = "person", type = "boolean", default = false, title = "Blessed" })
world.on("person.born", function(event) blessed.set(event.people[1], true) end)`,
  parameters: {
    field: z.strictObject({
      id: localId,
      on: z.enum(FIELD_HOLDERS),
      type: z.enum(["boolean", "integer", "string"]),
      default: settingValue.optional().describe('Unless given: false, 0 or "".'),
      title: words
        .optional()
        .describe("Players see a field that has one. It is a key of the locale file, or else the words themselves."),
    }),
  },
  returns: z.custom().meta({
    luaType:
      "{ get: (fun(id: integer): any), set: (fun(id: integer, value: any): boolean?, table?), ids: (fun(): integer[]) }",
  }),
  run(rules, { field: { id, on, type, title, ...given } }) {
    const usual = given.default ?? { boolean: false, integer: 0, string: "" }[type];
    const problem = problemWithValue({ type }, usual);
    if (problem) throw new Refusal(`"default" ${problem}`);
    const field = { name: `${rules.id}/${id}`, on, type, default: usual, title };
    declare(rules.declarations.fields, id, field);
    return [accessorsOf(rules, field)];
  },
});
