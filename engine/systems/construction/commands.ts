// Commands that place buildings and roads, and that end or change a building.
import { z } from "zod";
import { defineCommand, type Rejection } from "../../api/definition.ts";
import { id } from "../../api/paging.ts";
import { inSentence } from "../../api/phrases.ts";
import type { Point } from "../../core/geometry.ts";
import { type BuildingId, NONE } from "../../core/ids.ts";
import { Stage } from "../../kernel/buildings/buildings.ts";
import { settlementName } from "../../kernel/vocabulary/names.ts";
import { impossible, notFound, tile, unknown } from "../../kernel/vocabulary/rejections.ts";
import { misfitOf } from "../endowments/levels.ts";
import { abandon, dropProject, orderDemolition, rebuildAs, reopen } from "./razing.ts";
import { planRoad, type Stretch } from "./roads.ts";
import { startProject, startRoad, type Undertaking } from "./sites.ts";
import { refusalAt, takesRoom } from "./siting.ts";
import type { World } from "./world.ts";

const MOST_SITES = 200;
const A_HOME = "local home = query.households.list({}).items[1].home";
const one = z.strictObject({ building: id });

export const placement = z.strictObject({ kind: z.string().describe("The id of a kind of building."), ...tile });
export const roadEnds = z.strictObject({ from: z.object(tile), to: z.object(tile) });

function byThePlayer(world: World): Undertaking {
  return { settlement: world.settlements.players().id, sponsor: NONE, text: "project.started.placed", cause: NONE };
}

function refuseMore(world: World): Rejection | undefined {
  const isFull = world.buildings.sitesIn(world.settlements.players().id).length >= MOST_SITES;
  return isFull ? impossible(world, "rejection.site.too_many", { most: MOST_SITES }) : undefined;
}

export function refusePlacement(
  world: World,
  id: string,
  at: Point,
  replaced: BuildingId = NONE,
): Rejection | undefined {
  const settlement = world.settlements.players();
  const unfit = refuseKind(world, id) ?? refuseOnThisLand(world, id) ?? refuseMore(world);
  if (unfit) return unfit;
  const kind = world.catalog.buildings.get(id);
  if (kind.ground === "road" || kind.ground === "bridge") return impossible(world, "rejection.building.is_road");
  const refusal = refusalAt(world, settlement, kind, at, replaced);
  return refusal && impossible(world, `site.${refusal}`, { settlement: settlementName(world, settlement) });
}

export function stretchesFor(world: World, { from, to }: z.output<typeof roadEnds>): Stretch[] | Rejection {
  const settlement = world.settlements.players();
  const plan = planRoad(world, settlement.id, from, to);
  return (
    refuseMore(world) ??
    (typeof plan === "string"
      ? impossible(world, `road.${plan}`, { settlement: settlementName(world, settlement) })
      : plan)
  );
}

function checkChange(world: World, building: number): BuildingId | Rejection {
  const isPlayers =
    world.buildings.exists(building) && world.places.settlement(building) === world.settlements.players().id;
  if (!isPlayers) return notFound(world, "rejection.building.not_yours");
  if (world.fires.at(building)) return impossible(world, "rejection.building.on_fire");
  return world.buildings.isSite(building) || takesRoom(world, building)
    ? building
    : impossible(world, "rejection.building.is_heap");
}

const place = defineCommand({
  name: "buildings.place",
  since: 1,
  description:
    "Marks out a site. The spot is the middle tile of its front wall. `buildings.preview` gives the same answer, and changes nothing.",
  example: `local home = query.settlements.list({}).items[1]
local result, rejection = command.buildings.place({ kind = "hut", x = home.x - 18, y = home.y + 14 })
print(result and result.building or rejection.message)`,
  arguments: placement,
  result: one,
  rejections: ["not_found", "impossible"],
  prepare: (world: World, { kind, ...at }) =>
    refusePlacement(world, kind, at) ?? {
      result: { building: world.ids.latest + 1 },
      apply: () => startProject(world, world.catalog.buildings.get(kind), at, byThePlayer(world)),
    },
});

const placeRoad = defineCommand({
  name: "roads.place",
  since: 1,
  description: "Marks out a straight road, with a bridge wherever it crosses the river.",
  example: `local home = query.settlements.list({}).items[1]
local result, rejection = command.roads.place({ from = { x = home.x - 30, y = home.y + 9 }, to = { x = home.x - 40, y = home.y + 20 } })
print(result and result.stretches or rejection.message)`,
  arguments: roadEnds,
  result: z.object({ stretches: z.int().describe("Each is a site of its own.") }),
  rejections: ["impossible"],
  prepare(world: World, ends) {
    const stretches = stretchesFor(world, ends);
    if (!Array.isArray(stretches)) return stretches;
    return { result: { stretches: stretches.length }, apply: () => startRoad(world, stretches, byThePlayer(world)) };
  },
});

const demolish = defineCommand({
  name: "buildings.demolish",
  since: 1,
  description:
    "Calls off a site, or has a building emptied and pulled down. Its goods are left on the ground, with some of its materials.",
  example: `command.buildings.demolish({ building = query.projects.list({}).items[1].id })`,
  arguments: one,
  result: one,
  rejections: ["not_found", "impossible"],
  prepare(world: World, given) {
    if (world.work.jobAt(given.building, "demolish")) return impossible(world, "rejection.building.being_demolished");
    const building = checkChange(world, given.building);
    if (typeof building !== "number") return building;

    const apply = () =>
      world.buildings.isSite(building)
        ? dropProject(world, building, "ordered")
        : orderDemolition(world, building, "demolition");
    return { result: { building }, apply };
  },
});

const shut = defineCommand({
  name: "buildings.abandon",
  since: 1,
  description: "Takes a building out of use. Nobody mends it, and in time it falls down.",
  example: `${A_HOME}\ncommand.buildings.abandon({ building = home })`,
  arguments: one,
  result: one,
  rejections: ["not_found", "impossible"],
  prepare(world: World, given) {
    const building = checkChange(world, given.building);
    if (typeof building !== "number") return building;
    if (!world.buildings.isFinished(building)) return impossible(world, "rejection.building.not_in_use");
    return { result: { building }, apply: () => abandon(world, building, "ordered") };
  },
});

const open = defineCommand({
  name: "buildings.reopen",
  since: 1,
  description: "Puts an abandoned building back into use, and calls off its demolition.",
  example: `${A_HOME}\ncommand.buildings.abandon({ building = home })\ncommand.buildings.reopen({ building = home })`,
  arguments: one,
  result: one,
  rejections: ["not_found", "impossible"],
  prepare(world: World, given) {
    const building = checkChange(world, given.building);
    if (typeof building !== "number") return building;
    if (world.buildings.stage(building) !== Stage.abandoned)
      return impossible(world, "rejection.building.not_abandoned");
    if (world.buildings.condition(building) === 0) return impossible(world, "rejection.building.past_mending");
    return { result: { building }, apply: () => reopen(world, building) };
  },
});

const rebuild = defineCommand({
  name: "buildings.rebuild",
  since: 1,
  description:
    "Upgrades a building, or turns it to another use. Most of its materials go into the new one, which has a new id.",
  example: `${A_HOME}
local result, rejection = command.buildings.rebuild({ building = home, kind = "school" })
print(result and "Begun" or rejection.message)`,
  arguments: one.extend({ kind: placement.shape.kind }),
  result: z.object({ kind: z.string() }),
  rejections: ["not_found", "impossible"],
  prepare(world: World, { kind, ...given }) {
    const building = checkChange(world, given.building);
    if (typeof building !== "number") return building;
    const refusal = refusePlacement(world, kind, world.places.position(building), building);
    if (refusal) return refusal;
    if (world.buildings.isSite(building)) return impossible(world, "rejection.building.not_built");
    return {
      result: { kind },
      apply: () => rebuildAs(world, building, world.catalog.buildings.get(kind), byThePlayer(world)),
    };
  },
});

export const buildingCommands = [place, placeRoad, demolish, shut, open, rebuild];

const MISFITS = { ruled_out: "rejection.building.ruled_out", unopened: "rejection.building.unopened" };

/** For a kind that the content has. */
export function refuseOnThisLand(world: World, id: string): Rejection | undefined {
  const misfit = misfitOf(world, world.settlements.players().id, world.catalog.buildings.get(id));
  return misfit && impossible(world, MISFITS[misfit.why], { land: inSentence(world.catalog, misfit.land.name) });
}

export function refuseKind(world: World, id: string): Rejection | undefined {
  const { catalog } = world;
  const found = catalog.buildings.find(id);
  if (!found) return unknown(world, "rejection.building.unknown", id, catalog.buildings);
  return found.is_buildable
    ? undefined
    : impossible(world, "rejection.building.not_buildable", { building: inSentence(world.catalog, found.name) });
}
