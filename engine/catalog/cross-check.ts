// The second pass over content: what a schema cannot see, because it spans fields or definitions.

import { messageOf, suggestion } from "../core/refusal.ts";
import type { Catalog } from "./catalog.ts";
import { checkChains } from "./chains.ts";
import { checkGraphs } from "./graph-check.ts";
import type { JsonPath } from "./json-file.ts";
import { checkLives } from "./life-check.ts";
import { checkMentions } from "./mention-check.ts";
import { placeholdersIn } from "./mentions.ts";
import type { Kind } from "./schemas/content-file.ts";
import { checkStories, checkWilds } from "./story-check.ts";
import { checkTowns } from "./town-check.ts";
import { checkWards } from "./ward-check.ts";

export type Report = (definition: object, field: JsonPath, problem: string) => void;

/** The trades that the rules themselves name. */
export const TRADES = {
  hauling: "hauling",
  building: "building",
  herding: "herding",
  watching: "watching",
  hunting: "hunting",
} as const;

export function crossCheck(catalog: Catalog, report: Report): void {
  let problems = 0;
  const counting: Report = (...problem) => {
    problems++;
    report(...problem);
  };
  checkReferences(catalog, counting);
  checkMessages(catalog, counting);
  checkSense(catalog, report);
  checkGraphs(catalog, report);
  // A broken reference or message would only show again in these.
  if (problems === 0) for (const check of [checkChains, checkMentions]) check(catalog, report);
}

function checkReferences(catalog: Catalog, report: Report): void {
  function refer(definition: object, field: JsonPath, kind: Kind | "wares", id: string | undefined): void {
    if (id === undefined || catalog[kind].find(id)) return;
    const remedy = suggestion(id, catalog[kind].ids) || " Define it, or name another.";
    report(
      definition,
      field,
      `names "${id}", which is not among the ${kind === "wares" ? "goods or groups" : kind}.${remedy}`,
    );
  }
  function referByKey(definition: object, field: string, kind: Kind | "wares", table: object = {}): void {
    for (const id of Object.keys(table)) refer(definition, [...field.split("."), id], kind, id);
  }
  function referEach(definition: object, field: string, kind: Kind, ids: readonly string[]): void {
    ids.forEach((id, position) => refer(definition, [field, position], kind, id));
  }

  for (const domain of catalog.domains.all) refer(domain, ["ware"], "wares", domain.ware);
  for (const need of catalog.needs.all) {
    for (const stage of ["failing", "died"])
      refer(need, ["fatal", "cause"], "texts", need.fatal && `${stage}.${need.fatal.cause}`);
  }
  for (const checkPart of [checkLives, checkWilds, checkTowns, checkWards, checkStories])
    checkPart(catalog, refer, report);
  for (const trait of catalog.traits.all) {
    refer(trait, ["opposes"], "traits", trait.opposes);
    referByKey(trait, "sensitivity", "needs", trait.sensitivity);
    referByKey(trait, "values", "domains", trait.values);
  }
  for (const profession of catalog.professions.all) {
    referEach(profession, "routines", "routines", profession.routines);
    referByKey(profession, "trades", "trades", profession.trades);
  }
  for (const good of catalog.goods.all) referEach(good, "groups", "groups", good.groups);
  for (const source of catalog.sources.all) {
    refer(source, ["good"], "goods", source.good);
    refer(source, ["trade"], "trades", source.trade);
    refer(source, ["motive"], "motives", source.motive);
    referByKey(source, "growth", "seasons", source.growth);
    const provided = catalog.buildings.all.flatMap(({ provides }) => provides);
    if (source.requires !== undefined && !provided.includes(source.requires)) {
      report(
        source,
        ["requires"],
        `names "${source.requires}", which no building provides.${suggestion(source.requires, provided)}`,
      );
    }
  }
  for (const recipe of catalog.recipes.all) {
    referByKey(recipe, "inputs", "wares", recipe.inputs);
    referByKey(recipe, "outputs", "goods", recipe.outputs);
    refer(recipe, ["trade"], "trades", recipe.trade);
    refer(recipe, ["motive"], "motives", recipe.motive);
    referEach(recipe, "seasons", "seasons", recipe.seasons ?? []);
  }
  for (const animal of catalog.animals.all) {
    refer(animal, ["eats"], "wares", animal.eats);
    referByKey(animal, "yields", "goods", animal.yields);
    referEach(animal, "births_in", "seasons", animal.births_in);
  }
  for (const building of catalog.buildings.all) {
    for (const field of ["materials", "stores", "household"] as const)
      referByKey(building, field, "wares", building[field]);
    for (const field of ["patrol", "study"] as const)
      refer(building, [field, "costs"], "wares", building[field]?.costs);
    referByKey(building, "wells_up", "goods", building.wells_up);
    referByKey(building, "benefits", "domains", building.benefits);
    referByKey(building, "visit.relieves", "needs", building.visit?.relieves);
    referEach(building, "recipes", "recipes", building.recipes);
    refer(building, ["hearth", "fuel"], "wares", building.hearth?.fuel);
    refer(building, ["visit", "serves"], "goods", building.visit?.serves);
    refer(building, ["visit", "motive"], "motives", building.visit?.motive);
    refer(building, ["upgrades_to"], "buildings", building.upgrades_to);
  }
  for (const season of catalog.seasons.all) referByKey(season, "weather", "weather", season.weather);
  for (const scenario of catalog.scenarios.all) {
    refer(scenario, ["names"], "names", scenario.names);
    referEach(scenario, "homes", "buildings", scenario.homes);
    for (const field of ["brings", "towns_bring"] as const) referByKey(scenario, field, "goods", scenario[field]);
    for (const field of ["buildings", "sources", "animals"] as const)
      referByKey(scenario, field, field, scenario[field]);
  }
}

function checkSense(catalog: Catalog, report: Report): void {
  for (const need of catalog.needs.all) {
    const { elevated, urgent, critical } = need.bands;
    if (!(elevated < urgent && urgent < critical)) report(need, ["bands"], "must rise from elevated to critical.");
    if (need.temperature && need.temperature.from === need.temperature.worst) {
      report(need, ["temperature", "worst"], "must differ from `from`.");
    }
    const isRelieved = need.served_by ?? catalog.buildings.all.some(({ visit }) => visit?.relieves[need.id]);
    if (need.fatal && !isRelieved)
      report(
        need,
        ["fatal"],
        "would kill everyone, since nothing serves this need. Give it `served_by`, or a building to visit.",
      );
  }
  for (const group of catalog.groups.all) {
    if (catalog.goods.find(group.id)) report(group, ["id"], `is also a good's. Give it an id of its own.`);
    if (group.is_food && catalog.wares.food.id !== group.id)
      report(group, ["is_food"], `is true of "${catalog.wares.food.id}" already. Remove it.`);
    if (catalog.wares.get(group.id).goods.length === 0)
      report(group, ["id"], "has no goods. Name it under some good's `groups`.");
  }
  function checkOverlap(definition: object, field: string, byId: Record<string, number>): void {
    const wares = catalog.wares.amounts(byId).map(({ ware }) => ware);
    wares.forEach((ware, position) => {
      const earlier = wares.slice(0, position).find((other) => other.overlaps(ware));
      if (earlier) report(definition, [field, ware.id], `shares a good with "${earlier.id}". Name only one of them.`);
    });
  }
  for (const animal of catalog.animals.all) {
    const heavy = catalog.wares
      .find(animal.eats)
      ?.goods.find(({ mass }) => animal.ration > 1 && mass * animal.ration > catalog.tuning.carried_mass);
    if (heavy) report(animal, ["ration"], `is more ${heavy.id} than anyone can carry at once. Lower it.`);
  }
  for (const recipe of catalog.recipes.all) {
    checkOverlap(recipe, "inputs", recipe.inputs);
    if (Object.keys(recipe.outputs).length === 0) report(recipe, ["outputs"], "is empty. Name what it makes.");
  }
  for (const season of catalog.seasons.all) {
    if (Object.keys(season.weather).length === 0) report(season, ["weather"], "is empty. Name at least one kind.");
  }
  if (!catalog.buildings.all.some(({ ground }) => ground === "loose")) {
    report(
      catalog.buildings.all[0],
      [],
      'is among buildings of which none has the ground "loose". Goods need such a heap to be left in.',
    );
  }
  for (const routine of catalog.routines.all) {
    const position = routine.blocks.findIndex((block, at) => at > 0 && block.from <= routine.blocks[at - 1].from);
    if (position >= 0) report(routine, ["blocks", position, "from"], "must be later than the block before it.");
  }
  for (const building of catalog.buildings.all) {
    if (building.ground === "loose" && building.is_buildable)
      report(building, ["ground"], 'is "loose", which nobody builds. Set `is_buildable` to false.');
    checkOverlap(building, "materials", building.materials);
    if (building.beds && building.shelter === undefined) report(building, ["beds"], "needs `shelter` beside it.");
  }
  for (const scenario of catalog.scenarios.all) {
    if (
      scenario.homes.length === 0 &&
      !Object.keys(scenario.buildings).some((id) => catalog.buildings.find(id)?.shelter !== undefined)
    ) {
      report(scenario, ["homes"], "is empty, and none of its buildings gives shelter. Add one or the other.");
    }
    scenario.homes.forEach((id, position) => {
      const home = catalog.buildings.find(id);
      if (home && !home.beds) report(scenario, ["homes", position], `names "${id}", which has no beds. Name a home.`);
    });
  }
}

function checkMessages(catalog: Catalog, report: Report): void {
  function parse(definition: object, field: JsonPath, message: string): void {
    try {
      placeholdersIn(message);
    } catch (error) {
      report(definition, field, `is not a valid ICU message (${messageOf(error)}). Check its braces.`);
    }
  }
  for (const text of catalog.texts.all) text.says.forEach((says, position) => parse(text, ["says", position], says));
  for (const { definition, field, says } of catalog.scripts.values())
    for (const message of says) parse(definition, field, message);
  for (const memory of catalog.memories.all) {
    for (const field of ["says", "own"] as const) parse(memory, [field], memory[field] ?? "");
  }
  for (const good of [...catalog.goods.all, ...catalog.groups.all, ...catalog.beasts.all])
    parse(good, ["counted"], good.counted);
  for (const motive of catalog.motives.all) {
    for (const field of ["action", "doing", "because", "knowing"] as const) parse(motive, [field], motive[field] ?? "");
  }
}
