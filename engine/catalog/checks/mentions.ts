// Whether the people, places, flags and placeholders that scripted content names can all be found.
import { suggestion } from "../../core/refusal.ts";
import type { Catalog, QuestKind } from "../catalog.ts";
import type { JsonPath } from "../json-file.ts";
import { HOME, type Mention, mentionsIn, PERSON_SLOTS, ROAD, SLOTS_OF, TOWN_SLOTS } from "../mentions.ts";
import { passagesOf } from "../passages.ts";
import { placeholdersIn } from "../placeholders.ts";
import { AT_HAND } from "../schemas/story.ts";
import { landmarksOf, rolesOf } from "../town-parts.ts";
import type { Report } from "./report.ts";

/** What a definition may name besides characters and towns: the slots of its quest's cast. */
function slotsFor(catalog: Catalog, definition: object): readonly string[] {
  const slotsOf = ({ cast, giver }: QuestKind) =>
    cast ? SLOTS_OF[cast.from] : giver === undefined ? [] : ["giver", "town"];
  const quest = catalog.quests.all.find((each) => each === definition);
  const dialogue = catalog.dialogues.all.find((each) => each === definition);
  if (!dialogue) return quest ? slotsOf(quest) : [];
  const [first = [], ...rest] = catalog.quests.all
    .filter(({ steps }) => steps.some(({ talk }) => talk.some((each) => each.dialogue === dialogue.id)))
    .map(slotsOf);
  return ["town", ...first.filter((slot) => rest.every((slots) => slots.includes(slot)))];
}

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

const SORTS = { person: "character or role", anchor: "anchor", town: "town" };

export function checkMentions(catalog: Catalog, report: Report): void {
  const known = new Map<object, Names>();
  function namesFor(definition: object): Names {
    const names = known.get(definition) ?? new Names(catalog, slotsFor(catalog, definition));
    known.set(definition, names);
    return names;
  }
  function find(definition: object, path: JsonPath, { sort, name, field }: Mention): void {
    const names = namesFor(definition)[sort];
    if (!names.includes(name))
      report(
        definition,
        [...path, ...field],
        `names "${name}", which is no ${SORTS[sort]} that can be found here.${suggestion(name, names)}`,
      );
  }

  const passages = passagesOf(catalog);
  const flags = passages.flatMap(({ effects = [] }) => effects.flatMap(({ set_flag }) => set_flag ?? []));
  const nodes = catalog.dialogues.all.flatMap(({ id, nodes }) => nodes.map((node) => `${id}/${node.id}`));
  function findFlag(definition: object, field: JsonPath, flag: string | undefined): void {
    if (flag !== undefined && !flags.includes(flag))
      report(definition, field, `names the flag "${flag}", which no effect sets.${suggestion(flag, flags)}`);
  }
  for (const { definition, path, effects = [], effectsAt = "effects", ...passage } of passages) {
    for (const field of ["when", "unless"] as const) {
      const conditions = passage[field];
      if (!conditions) continue;
      for (const mention of mentionsIn(conditions)) find(definition, [...path, field], mention);
      for (const flag of Object.keys(conditions.flags ?? {}))
        findFlag(definition, [...path, field, "flags", flag], flag);
      conditions.reached?.forEach((node, position) => {
        if (!nodes.includes(node))
          report(
            definition,
            [...path, field, "reached", position],
            `names "${node}", which is no dialogue's node.${suggestion(node, nodes)}`,
          );
      });
    }
    effects.forEach((effect, position) => {
      for (const mention of mentionsIn(effect)) find(definition, [...path, effectsAt, position], mention);
      findFlag(definition, [...path, effectsAt, position, "clear_flag"], effect.clear_flag);
    });
  }

  for (const quest of catalog.quests.all) {
    if (quest.giver !== undefined) find(quest, [], { sort: "person", name: quest.giver, field: ["giver"] });
    quest.steps.forEach(({ talk, go }, at) => {
      talk.forEach((each, position) =>
        find(quest, ["steps", at], { sort: "person", name: each.with, field: ["talk", position, "with"] }),
      );
      go.forEach((name, position) => find(quest, ["steps", at], { sort: "anchor", name, field: ["go", position] }));
    });
  }

  const proper = [...catalog.characters.ids, ...catalog.towns.ids];
  for (const { definition, field, says, values } of catalog.scripts.values()) {
    const allowed = [...values, ...proper, ...namesFor(definition).slots];
    const stray = says.flatMap(placeholdersIn).find((name) => !allowed.includes(name));
    if (stray !== undefined)
      report(
        definition,
        field,
        `has the placeholder {${stray}}, which nothing fills here.${suggestion(stray, allowed)}`,
      );
  }
}
