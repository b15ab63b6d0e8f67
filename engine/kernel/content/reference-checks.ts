// Whatever a definition names must be defined.
import type { Catalog, Kind } from "../../catalog/catalog.ts";
import type { Checking, Referable } from "../../catalog/checking.ts";
import { suggestion } from "../../core/refusal.ts";
import { GEAR_SLOTS } from "./goods-schema.ts";

export function checkReferences(catalog: Catalog, { refer, report }: Checking): void {
  function referByKey(definition: object, field: string, kind: Referable, table: object = {}): void {
    for (const id of Object.keys(table)) refer(definition, [...field.split("."), id], kind, id);
  }
  function referEach(definition: object, field: string, kind: Kind, ids: readonly string[]): void {
    ids.forEach((id, position) => refer(definition, [field, position], kind, id));
  }

  for (const need of catalog.needs.all) {
    refer(need, ["wears"], "feelings", need.wears);
    for (const stage of ["failing", "died"])
      refer(need, ["fatal", "cause"], "texts", need.fatal && `${stage}.${need.fatal.cause}`);
  }

  for (const trait of catalog.traits.all) {
    refer(trait, ["opposes"], "traits", trait.opposes);
    referByKey(trait, "sensitivity", "needs", trait.sensitivity);
    referByKey(trait, "trades", "trades", trait.trades);
  }
  for (const profession of catalog.professions.all) {
    referEach(profession, "routines", "routines", profession.routines);
    referByKey(profession, "trades", "trades", profession.trades);
  }
  for (const good of catalog.goods.all) {
    referEach(good, "groups", "groups", good.groups);
    const slot = good.equips?.slot;
    if (slot !== undefined && !GEAR_SLOTS.some((known) => known === slot))
      refer(good, ["equips", "slot"], "texts", `gear_slot.${slot}`);
  }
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
        `names "${source.requires}", which no building provides.${suggestion(source.requires, provided) || " Have one provide it, or name another."}`,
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
