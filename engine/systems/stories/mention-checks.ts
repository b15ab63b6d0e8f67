// Whether the people, places, flags and placeholders that scripted content names can all be found.
import type { Catalog } from "../../catalog/catalog.ts";
import type { Report } from "../../catalog/checking.ts";
import type { JsonPath } from "../../catalog/json-file.ts";
import { placeholdersIn } from "../../catalog/placeholders.ts";
import { suggestion } from "../../core/refusal.ts";
import { landmarksOf, rolesOf } from "../towns/town-parts.ts";
import { CALLER, HOME, type Mention, mentionsIn, PERSON_SLOTS, ROAD, TOWN_SLOTS } from "./mentions.ts";
import { offersOf, slotsFor } from "./offers.ts";
import { type Passage, passagesOf } from "./passages.ts";
import { AT_HAND } from "./script-schema.ts";

class Names {
  readonly person: string[];
  readonly anchor: string[];
  readonly town: string[];

  constructor(
    catalog: Catalog,
    readonly slots: readonly string[],
  ) {
    const { towns, characters, roles, buildings } = catalog;
    const cast = TOWN_SLOTS.filter((slot) => slots.includes(slot));
    const within = (whole: string, parts: readonly string[]) => parts.map((part) => `${whole}.${part}`);
    this.town = [HOME, ...cast, ...towns.ids];
    this.person = [
      ...AT_HAND,
      ...PERSON_SLOTS.filter((slot) => slots.includes(slot)),
      ...characters.ids,
      ...cast.flatMap((slot) => within(slot, roles.ids)),
      ...towns.all.flatMap((town) =>
        within(
          town.id,
          rolesOf(catalog, town).map(({ id }) => id),
        ),
      ),
    ];
    this.anchor = [
      ...this.town,
      ...this.person.filter((name) => !AT_HAND.includes(name)),
      ...within(HOME, buildings.ids),
      ...cast.flatMap((slot) => within(slot, [ROAD, ...buildings.ids])),
      ...towns.all.flatMap((town) => within(town.id, [ROAD, ...landmarksOf(catalog, town)])),
    ];
  }
}

export function anchorsFor(catalog: Catalog, definition: object): string[] {
  return new Names(catalog, slotsFor(catalog, definition)).anchor;
}

const SORTS = { person: "character or role", anchor: "anchor", town: "town" };

/** For a passage that belongs to no quest. Its flags are not checked, since more than stories can set them. */
export function checkMentionsOutsideStories(
  catalog: Catalog,
  { definition, path, when, effects = [] }: Passage,
  report: Report,
): void {
  const written = [
    [when, ["when"]] as const,
    ...effects.map((effect, position) => [effect, ["effects", position]] as const),
  ];
  let names: Names | undefined;
  for (const [each, at] of written)
    for (const mention of mentionsIn(each))
      if (mention.sort !== "person" || !AT_HAND.includes(mention.name))
        checkMention((names ??= new Names(catalog, [])), definition, [...path, ...at], mention, report);
}

function checkMention(
  all: Names,
  definition: object,
  path: JsonPath,
  { sort, name, field }: Mention,
  report: Report,
): void {
  // A visitor has no town, office or errands, so most of what can be done with a person does not apply.
  if (name === CALLER && field[0] === "who" && all.slots.includes(CALLER)) return;
  if (all[sort].includes(name)) return;
  const remedy = suggestion(name, all[sort]) || " Define it, or name another.";
  report(
    definition,
    [...path, ...field],
    `names "${name}", which is no ${SORTS[sort]} that can be found here.${remedy}`,
  );
}

/** By the definitions in `doubted`. */
export function checkMentions(catalog: Catalog, report: Report, doubted: Catalog): void {
  const passages = passagesOf(doubted);
  if (passages.length + doubted.scripts.size === 0) return;
  const bySlots = new Map<string, Names>();
  const known = new Map<object, Names>();
  function namesFor(definition: object): Names {
    const found = known.get(definition);
    if (found) return found;
    const slots = slotsFor(catalog, definition);
    const names = bySlots.get(slots.join()) ?? new Names(catalog, slots);
    bySlots.set(slots.join(), names);
    known.set(definition, names);
    return names;
  }
  const find = (definition: object, path: JsonPath, mention: Mention) =>
    checkMention(namesFor(definition), definition, path, mention, report);

  const { flags, nodes } = offersOf(catalog);
  function findFlag(definition: object, field: JsonPath, flag: string | undefined): void {
    if (flag !== undefined && !flags.has(flag))
      report(
        definition,
        field,
        `names the flag "${flag}", which no effect sets.${suggestion(flag, [...flags]) || ' Set it somewhere, or list it under "flags" if rules set it.'}`,
      );
  }
  for (const { definition, path, effects = [], effectsAt = "effects", ...passage } of passages) {
    for (const field of ["when", "unless"] as const) {
      const conditions = passage[field];
      if (!conditions) continue;
      for (const mention of mentionsIn(conditions)) find(definition, [...path, field], mention);
      for (const flag of Object.keys(conditions.flags ?? {}))
        findFlag(definition, [...path, field, "flags", flag], flag);
      conditions.reached?.forEach((node, position) => {
        if (!nodes.has(node))
          report(
            definition,
            [...path, field, "reached", position],
            `names "${node}", which is no dialogue's node.${suggestion(node, [...nodes]) || " Add it, or name another."}`,
          );
      });
    }
    effects.forEach((effect, position) => {
      for (const mention of mentionsIn(effect)) find(definition, [...path, effectsAt, position], mention);
      findFlag(definition, [...path, effectsAt, position, "clear_flag"], effect.clear_flag);
    });
  }

  for (const quest of doubted.quests.all) {
    if (quest.giver !== undefined) find(quest, [], { sort: "person", name: quest.giver, field: ["giver"] });
    quest.steps.forEach(({ talk, go }, at) => {
      talk.forEach((each, position) =>
        find(quest, ["steps", at], { sort: "person", name: each.with, field: ["talk", position, "with"] }),
      );
      go.forEach((name, position) => find(quest, ["steps", at], { sort: "anchor", name, field: ["go", position] }));
    });
  }

  const proper = [...catalog.characters.ids, ...catalog.towns.ids];
  for (const { definition, field, says, values } of doubted.scripts.values()) {
    const allowed = [...values, ...proper, ...namesFor(definition).slots];
    const stray = says.flatMap(placeholdersIn).find((name) => !allowed.includes(name.replace(/_gender$/, "")));
    if (stray !== undefined)
      report(
        definition,
        field,
        `has the placeholder {${stray}}, which nothing fills here.${suggestion(stray, allowed) || " Remove it."}`,
      );
  }
}
