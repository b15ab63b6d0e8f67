// The references and the sense of grounds and maps.
import type { Catalog } from "../../catalog/catalog.ts";
import { type Checking, referAll } from "../../catalog/checking.ts";
import { suggestion } from "../../core/refusal.ts";
import type { Scenario } from "./kinds.ts";
import { type MapDefinition, MOST_GROUNDS, MOST_PALETTE_COLORS } from "./land-schema.ts";
import { groundsOf, paintingOf, RIVER_GROUNDS, RIVER_LANDS } from "./maps.ts";

const FILLING = { ground: "grounds", land: "lands" } as const;
const MOST_LAYERS = 16;

function checkGrounds({ grounds }: Catalog, { refer, report }: Checking): void {
  for (const ground of grounds.all) {
    referAll(refer, ground, [], ground, { clears_to: "grounds", sources: "sources" });
    const cleared = grounds.find(ground.clears_to ?? "");
    if (cleared && ground.is_water) report(ground, ["clears_to"], "is not for water, which is never cleared.");
    else if (cleared && (cleared.is_water || !cleared.is_passable))
      report(ground, ["clears_to"], "must name a ground that is dry and passable.");
    if (ground.trees > 0 && ground.is_water) report(ground, ["trees"], "must be 0 for water.");
  }
}

function checkAreas(scenario: Scenario, { areas, layers }: MapDefinition, { refer, report }: Checking): void {
  const names = Object.keys(layers);
  if (names.length > MOST_LAYERS)
    report(scenario, ["map", "layers"], `has ${names.length} layers. Use at most ${MOST_LAYERS}.`);
  areas.forEach((area, position) => {
    const path = ["map", "areas", position];
    referAll(refer, scenario, path, area, FILLING);
    if (area.ground === undefined && area.land === undefined) report(scenario, path, "needs a ground or a land.");
    for (const [name, { above = -Infinity, below = Infinity }] of Object.entries(area.where)) {
      if (!names.includes(name))
        report(scenario, [...path, "where", name], `is not among the map's layers.${suggestion(name, names)}`);
      if (above >= below) report(scenario, [...path, "where", name], "can never hold. Make `above` less than `below`.");
    }
  });
}

function checkPicture(catalog: Catalog, scenario: Scenario, map: MapDefinition, { refer, report }: Checking): void {
  const colors = Object.keys(map.palette);
  for (const color of colors) {
    referAll(refer, scenario, ["map", "palette", color], map.palette[color], FILLING);
    const first = colors.find((other) => other.toLowerCase() === color.toLowerCase());
    if (first !== color) report(scenario, ["map", "palette", color], `repeats ${first}. Keep one of them.`);
  }
  if (colors.length > MOST_PALETTE_COLORS)
    return report(scenario, ["map", "palette"], `has ${colors.length} colours. Use at most ${MOST_PALETTE_COLORS}.`);
  const painting = paintingOf(catalog, scenario);
  if (!painting && colors.length > 0) report(scenario, ["map", "palette"], "needs a picture. Name one in `picture`.");
  if (painting && "problem" in painting)
    report(scenario, ["map", "picture"], `names "${map.picture}", which ${painting.problem}`);
}

function checkRiverCountry(catalog: Catalog, scenario: Scenario, { report }: Checking): void {
  const lacking = [
    ...RIVER_GROUNDS.filter((id) => !catalog.grounds.find(id)).map((id) => `the ground "${id}"`),
    ...RIVER_LANDS.filter((id) => !catalog.lands.find(id)).map((id) => `the land "${id}"`),
  ];
  if (lacking.length > 0)
    report(scenario, [], `has no map, so it needs ${lacking.join(", ")}. Give it a map, or define what it needs.`);
}

export function checkLand(catalog: Catalog, checking: Checking): void {
  checkGrounds(catalog, checking);
  for (const scenario of catalog.scenarios.all) {
    const { map } = scenario;
    if (!map) {
      checkRiverCountry(catalog, scenario, checking);
      continue;
    }
    referAll(checking.refer, scenario, ["map"], map, { ...FILLING, road: "grounds" });
    referAll(checking.refer, scenario, ["map", "start"], map.start, { near: "grounds" });
    checkAreas(scenario, map, checking);
    checkPicture(catalog, scenario, map, checking);
    const { length } = groundsOf(catalog, map);
    if (length > MOST_GROUNDS)
      checking.report(scenario, ["map"], `has ${length} kinds of ground. Use at most ${MOST_GROUNDS}.`);
  }
}
