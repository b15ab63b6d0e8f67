// Whether the scripts and fields that content names are among those that the rules declare, and the other way
// round for icons.
import { originOf } from "../../catalog/assembly.ts";
import type { Catalog } from "../../catalog/catalog.ts";
import type { Report } from "../../catalog/checking.ts";
import type { JsonPath } from "../../catalog/json-file.ts";
import { ICON_NAMES } from "../../core/icons.ts";
import { isRecord, valueAt } from "../../core/plain.ts";
import { suggestion } from "../../core/refusal.ts";
import { passageOf } from "../activities/content.ts";
import { passagesOfChoice } from "../choices/content.ts";
import { passageOfDilemma } from "../dilemmas/content.ts";
import { type Passage, passagesOf } from "../stories/passages.ts";
import { passagesOfTrouble } from "../troubles/content.ts";
import { fieldNamed, problemWithValue } from "./fields.ts";
import { type Declarations, packageAndId, storytellersOf } from "./port.ts";

const DECLARED = {
  condition: ({ conditions }: Declarations) => [...conditions.keys()],
  effect: ({ handlers }: Declarations) => handlers.flatMap((handler) => (handler.on === "effect" ? handler.name : [])),
  field: ({ fields }: Declarations) => [...fields.keys()],
};

const NAMING_FIELDS = { condition: ["fields"], effect: ["set_fields", "add_to_fields"] };

/** A package that is not there may be an optional one, so what names it is left alone. */
export function checkScripts(catalog: Catalog, passage: Passage, report: Report): void {
  const { definition, path, effects = [], effectsAt = "effects" } = passage;
  function find(sort: keyof typeof DECLARED, name: string, field: JsonPath): void {
    const [owner, id] = packageAndId(name);
    const source = catalog.rules.find((each) => each.id === owner);
    const declared = source && DECLARED[sort](source.declarations);
    if (declared && !declared.includes(id))
      report(
        definition,
        field,
        `names "${name}", and the rules of ${owner} declare no such ${sort}.${suggestion(id, declared)}`,
      );
  }
  function checkFields(values: unknown, at: JsonPath): void {
    for (const [name, value] of Object.entries(isRecord(values) ? values : {})) {
      find("field", name, [...at, name]);
      const field = fieldNamed(catalog, name);
      const problem = field && problemWithValue(field, isRecord(value) ? 0 : value);
      if (problem) report(definition, [...at, name], problem);
    }
  }
  function checkWritten(written: unknown, sort: "condition" | "effect", at: JsonPath): void {
    const script = valueAt(written, ["script"]);
    if (typeof script === "string") find(sort, script, [...at, "script"]);
    for (const key of NAMING_FIELDS[sort]) checkFields(valueAt(written, [key]), [...at, key]);
  }
  for (const field of ["when", "unless"] as const) checkWritten(passage[field], "condition", [...path, field]);
  effects.forEach((effect, position) => checkWritten(effect, "effect", [...path, effectsAt, position]));
}

/** The first fault of the kind in the content, and the pack that last had a say in that definition. */
export function firstStrayScript(catalog: Catalog): { pack: string | undefined; problem: string } | undefined {
  const strays: { pack: string | undefined; problem: string }[] = [];
  if (catalog.rules.length === 0) return undefined;
  for (const passage of [
    ...passagesOf(catalog),
    ...catalog.activities.all.map(passageOf),
    ...catalog.choices.all.flatMap(passagesOfChoice),
    ...catalog.dilemmas.all.map(passageOfDilemma),
    ...catalog.troubles.all.flatMap(passagesOfTrouble),
  ])
    checkScripts(catalog, passage, (definition, field, problem) => {
      const origin = originOf(definition);
      strays.push({ pack: origin?.history.at(-1)?.pack, problem: origin?.describe(field, problem) ?? problem });
    });
  const icons = [...ICON_NAMES, ...catalog.icons.ids];
  for (const { id: pack, declarations } of catalog.rules) {
    for (const [kind, { icon }] of declarations.eventKinds) {
      if (icon === undefined || icons.includes(icon)) continue;
      strays.push({
        pack,
        problem: `Its kind of event "${kind}" has the icon "${icon}", which is not among the icons.${suggestion(icon, icons)}`,
      });
    }
  }
  const told = catalog.rules.flatMap(storytellersOf);
  for (const storyteller of catalog.storytellers.all.filter(({ id, is_calm }) => !is_calm && !told.includes(id))) {
    const problem = `has no rules to tell its story. Declare them with world.storyteller("${storyteller.id}", ...).`;
    const origin = originOf(storyteller);
    strays.push({ pack: origin?.history.at(-1)?.pack, problem: origin?.describe(["id"], problem) ?? problem });
  }
  return strays.at(0);
}
