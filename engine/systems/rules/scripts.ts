// The conditions and effects by which content reaches a package's rules and its fields.
import { z } from "zod";
import { type SettingValue, settingValue } from "../../api/settings.ts";
import { NONE, type PersonId } from "../../core/ids.ts";
import { matching } from "../../core/json-schema.ts";
import type { FieldHolder } from "../../kernel/vocabulary/fields.ts";
import type { ConditionRules, EffectRules } from "../stories/additions.ts";
import type { Setting } from "../stories/setting.ts";
import { askRules, countFault, isRunning, sourceOf } from "./calling.ts";
import { fieldNamed, kindOfFieldHolder, problemWithValue, readField, writeField } from "./fields.ts";
import { type FieldDeclaration, packageAndId } from "./port.ts";
import type { World } from "./world.ts";

const MOST_EFFECTS_WAITING = 10_000;

const fullName = matching(
  /^[a-z0-9][a-z0-9._-]*\/[\w.-]+$/,
  'a package\'s id, a slash and a name, such as "hex/hexed"',
);
const range = z.strictObject({ at_least: z.int().optional(), below: z.int().optional() });
const wantedFields = z.record(fullName, z.union([settingValue, range]));

function holderOf({ people }: World, on: FieldHolder, person: PersonId, setting: Setting): number {
  if (on === "person") return person;
  if (on === "household") return people.has(person) ? people.household(person) : NONE;
  return on === "building" ? setting.place : setting.settlement;
}

function testOfValue(wanted: z.output<typeof wantedFields>[string]): (value: SettingValue) => boolean {
  if (typeof wanted !== "object") return (value) => value === wanted;
  const { at_least = -Infinity, below = Infinity } = wanted;
  return (value) => typeof value === "number" && value >= at_least && value < below;
}

/** It may be asked at every decision, so the field is looked up only when the rules have changed. */
function testOfField(name: string, isWanted: (value: SettingValue) => boolean) {
  let declaredBy: World["catalog"]["rules"] | undefined;
  let field: FieldDeclaration | undefined;
  return (world: World, setting: Setting): boolean => {
    const { catalog } = world;
    if (declaredBy !== catalog.rules) [declaredBy, field] = [catalog.rules, fieldNamed(catalog, name)];
    return (
      field !== undefined && isWanted(readField(world, field, holderOf(world, field.on, setting.people[0], setting)))
    );
  };
}

const fields: ConditionRules<World, z.output<typeof wantedFields>> = {
  schema: wantedFields.describe(
    "By `<package>/<id>`, a value or a range. The field is that of the first person, their household, the place or the settlement.",
  ),
  testFor(wanted) {
    const tests = Object.entries(wanted).map(([name, value]) => testOfField(name, testOfValue(value)));
    return tests.length === 1 ? tests[0] : (world, setting) => tests.every((test) => test(world, setting));
  },
};

function askCondition(world: World, { people: [first, second], place }: Setting, name: string): boolean {
  const [owner, id] = packageAndId(name);
  const source = sourceOf(world, owner);
  const callee = source?.declarations.conditions.get(id);
  if (!source || !callee || !isRunning(world, source)) return false;
  // Outside a wake-up it may be a query that asks, and then nothing may change.
  const { isWaking, tick } = world.agenda;
  if (isWaking) world.effort.changes++;
  const given = { first: first || undefined, second: second || undefined, place: place || undefined };
  const { values, fault } = askRules(world, source, { callee, given, results: 1 });
  if (isWaking) world.effort.changes++;
  if (fault && isWaking) countFault(world, fault);
  else if (fault) world.rulebook.report({ tick, fault, isSuspension: false });
  return values[0] !== undefined && values[0] !== false;
}

const scriptCondition: ConditionRules<World, string> = {
  schema: fullName.describe(
    "A `world.condition` of that package's rules. It does not hold if they are absent, or fail.",
  ),
  testFor: (name) => (world, setting) => askCondition(world, setting, name),
};

/** A value that would not fit the field is left as it is. */
function changingFields<Given>(
  schema: z.ZodType<Record<string, Given>>,
  change: (value: SettingValue, given: Given) => SettingValue,
): EffectRules<World, Record<string, Given>> {
  return {
    schema,
    apply(world, occurrence, changes, chosen) {
      for (const [name, given] of Object.entries(changes)) {
        const field = fieldNamed(world.catalog, name);
        if (!field) continue;
        const holders = [NONE, ...chosen].map((person) => holderOf(world, field.on, person, occurrence));
        for (const holder of new Set(holders)) {
          if (kindOfFieldHolder(world, holder) !== field.on) continue;
          const value = change(readField(world, field, holder), given);
          if (!problemWithValue(field, value)) writeField(world, field, holder, value);
        }
      }
    },
  };
}

const WHOSE_FIELD = "The field is that of `who`, their household, the place or the settlement.";
const setFields = changingFields(
  z.record(fullName, settingValue).describe(`By \`<package>/<id>\`. ${WHOSE_FIELD}`),
  (_, value) => value,
);
const addToFields = changingFields(
  z.record(fullName, z.int()).describe(`By \`<package>/<id>\`, what to add to a whole number. ${WHOSE_FIELD}`),
  (value, amount) => (typeof value === "number" ? value + amount : value),
);

const scriptEffect: EffectRules<World, string> = {
  schema: fullName.describe("A `world.effect` of that package's rules. It runs at the end of the tick."),
  apply(world, { people: [first = NONE, second = NONE], place, event }, called) {
    const [owner, name] = packageAndId(called);
    const source = sourceOf(world, owner);
    if (!source || !isRunning(world, source) || world.ruleStates.of(owner).effects.length >= MOST_EFFECTS_WAITING)
      return;
    world.ruleStates.addEffect(owner, { name, first, second, place, event });
    world.rulebook.dueAt = 0;
  },
};

export const RULES_CONDITIONS = { fields, script: scriptCondition };
export const RULES_EFFECTS = { set_fields: setFields, add_to_fields: addToFields, script: scriptEffect };
