// Definitions that are each well formed, and together make no sense.
import type { Catalog } from "../../catalog/catalog.ts";
import type { Checking } from "../../catalog/checking.ts";

export function checkSense(catalog: Catalog, { report }: Checking): void {
  catalog.life_stages.all.forEach((stage, position, all) => {
    if (position > 0 && stage.from <= all[position - 1].from)
      report(stage, ["from"], "must be later than the stage before it.");
  });
  for (const ailment of catalog.ailments.all)
    if (ailment.days.least > ailment.days.most) report(ailment, ["days", "most"], "must not be less than `least`.");
  for (const need of catalog.needs.all) {
    const { elevated, urgent, critical } = need.bands;
    if (!(elevated < urgent && urgent < critical)) report(need, ["bands"], "must rise from elevated to critical.");
    if (need.temperature && need.temperature.from === need.temperature.worst) {
      report(need, ["temperature", "worst"], "must differ from `from`.");
    }
    if (need.served_by === "food" && catalog.wares.food.goods.length === 0)
      report(
        need,
        ["served_by"],
        'is "food", and there is none. Add a good that `nourishes`, and a group with `is_food`.',
      );
  }
  if (!catalog.groups.all.some(({ is_food }) => is_food))
    for (const good of catalog.goods.all)
      if (good.nourishes !== undefined)
        report(good, ["nourishes"], "makes it food, and no group has `is_food`. Add one.");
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

  for (const routine of catalog.routines.all) {
    const position = routine.blocks.findIndex((block, at) => at > 0 && block.from <= routine.blocks[at - 1].from);
    if (position >= 0) report(routine, ["blocks", position, "from"], "must be later than the block before it.");
  }
  for (const building of catalog.buildings.all) {
    if (building.ground === "loose" && building.is_buildable)
      report(building, ["ground"], 'is "loose", which nobody builds. Set `is_buildable` to false.');
    checkOverlap(building, "materials", building.materials);
    if (building.beds && building.shelter === undefined) report(building, ["beds"], "needs `shelter` beside it.");
    if ((building.households ?? 0) > (building.beds ?? 0))
      report(building, ["households"], "needs at least as many `beds` beside it.");
  }
  for (const scenario of catalog.scenarios.all) {
    const standing = [...Object.keys(scenario.buildings), ...(scenario.layout?.buildings.map(({ id }) => id) ?? [])];
    if (scenario.homes.length === 0 && !standing.some((id) => catalog.buildings.find(id)?.shelter !== undefined)) {
      report(scenario, ["homes"], "is empty, and none of its buildings gives shelter. Add one or the other.");
    }
    scenario.homes.forEach((id, position) => {
      const home = catalog.buildings.find(id);
      if (home && !home.beds) report(scenario, ["homes", position], `names "${id}", which has no beds. Name a home.`);
    });
  }
}
