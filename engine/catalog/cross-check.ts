// The second pass over content: what a schema cannot see, because it spans fields or definitions.
import { IntlMessageFormat } from "intl-messageformat";
import { messageOf, suggestion } from "../core/refusal.ts";
import type { Catalog } from "./catalog.ts";
import type { JsonPath } from "./json-file.ts";
import type { Kind } from "./schemas/content-file.ts";

type Report = (definition: object, field: JsonPath, problem: string) => void;

export function crossCheck(catalog: Catalog, report: Report): void {
  checkReferences(catalog, report);
  checkSense(catalog, report);
  checkMessages(catalog, report);
}

function checkReferences(catalog: Catalog, report: Report): void {
  function refer(definition: object, field: JsonPath, kind: Kind, id: string | undefined): void {
    if (id === undefined || catalog[kind].find(id)) return;
    const remedy = suggestion(id, catalog[kind].ids) || " Define it, or name another.";
    report(definition, field, `names "${id}", which is not among the ${kind}.${remedy}`);
  }
  function referByKey(definition: object, field: string, kind: Kind, table: object = {}): void {
    for (const id of Object.keys(table)) refer(definition, [field, id], kind, id);
  }
  function referEach(definition: object, field: string, kind: Kind, ids: readonly string[]): void {
    ids.forEach((id, position) => refer(definition, [field, position], kind, id));
  }

  for (const need of catalog.needs.all) {
    for (const stage of ["failing", "died"])
      refer(need, ["fatal", "cause"], "texts", need.fatal && `${stage}.${need.fatal.cause}`);
  }
  for (const trait of catalog.traits.all) {
    refer(trait, ["opposes"], "traits", trait.opposes);
    referByKey(trait, "sensitivity", "needs", trait.sensitivity);
  }
  for (const profession of catalog.professions.all) referEach(profession, "routines", "routines", profession.routines);

  for (const source of catalog.sources.all) refer(source, ["good"], "goods", source.good);
  for (const building of catalog.buildings.all) {
    referByKey(building, "materials", "goods", building.materials);
    referByKey(building, "stores", "goods", building.stores);
    refer(building, ["hearth", "fuel"], "goods", building.hearth?.fuel);
  }
  for (const scenario of catalog.scenarios.all) {
    refer(scenario, ["names"], "names", scenario.names);
    referEach(scenario, "homes", "buildings", scenario.homes);
    referEach(scenario, "projects", "buildings", scenario.projects);
    referByKey(scenario, "buildings", "buildings", scenario.buildings);
    referByKey(scenario, "sources", "sources", scenario.sources);
  }
}

function checkSense(catalog: Catalog, report: Report): void {
  for (const need of catalog.needs.all) {
    const { elevated, urgent, critical } = need.bands;
    if (!(elevated < urgent && urgent < critical)) report(need, ["bands"], "must rise from elevated to critical.");
    if (need.temperature && need.temperature.from === need.temperature.worst) {
      report(need, ["temperature", "worst"], "must differ from `from`.");
    }
    const first = catalog.servedBy[need.served_by];
    if (first !== need) report(need, ["served_by"], `is taken by "${first.id}". Use that id to replace it.`);
  }
  for (const routine of catalog.routines.all) {
    const position = routine.blocks.findIndex((block, at) => at > 0 && block.from <= routine.blocks[at - 1].from);
    if (position >= 0) report(routine, ["blocks", position, "from"], "must be later than the block before it.");
  }
  for (const building of catalog.buildings.all) {
    if (building.beds && building.indoors === undefined) report(building, ["beds"], "needs `indoors` beside it.");
  }
  for (const scenario of catalog.scenarios.all) {
    scenario.homes.forEach((id, position) => {
      const home = catalog.buildings.find(id);
      if (home && !home.beds) report(scenario, ["homes", position], `names "${id}", which has no beds. Name a home.`);
    });
  }
}

function checkMessages(catalog: Catalog, report: Report): void {
  function parse(definition: object, field: JsonPath, message: string): void {
    try {
      new IntlMessageFormat(message, "en", undefined, { ignoreTag: true });
    } catch (error) {
      report(definition, field, `is not a valid ICU message (${messageOf(error)}). Check its braces.`);
    }
  }
  for (const text of catalog.texts.all) text.says.forEach((says, position) => parse(text, ["says", position], says));
  for (const good of catalog.goods.all) parse(good, ["counted"], good.counted);
  for (const motive of catalog.motives.all) {
    for (const field of ["action", "doing", "because", "knowing"] as const) parse(motive, [field], motive[field] ?? "");
  }
}
