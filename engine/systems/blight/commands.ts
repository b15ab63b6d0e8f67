// Burning what has blight, and beginning one for development.
import { z } from "zod";
import { defineCommand } from "../../api/definition.ts";
import { id } from "../../api/paging.ts";
import { NONE } from "../../core/ids.ts";
import { impossible, notFound } from "../../kernel/vocabulary/rejections.ts";
import { cropGrownAt, cropsStoredAt } from "./hosts.ts";
import { burnBlighted, strike } from "./spreading.ts";
import type { World } from "./world.ts";

const burn = defineCommand({
  name: "blight.burn",
  since: 1,
  description:
    "Rids one field or store of blight. A field loses its crop, and a store as much of its stock as the blight has " +
    "taken hold of. It can catch it again.",
  example: `for _, blight in ipairs(query.blight.list({}).items) do\n  command.blight.burn({ building = blight.id })\nend`,
  arguments: z.strictObject({ building: id }),
  result: z.object({}),
  rejections: ["not_found", "impossible"],
  prepare(world: World, { building }) {
    if (!world.buildings.exists(building) || world.places.settlement(building) !== world.settlements.players().id)
      return notFound(world, "rejection.building.not_found");
    if (!world.blights.at(building)) return impossible(world, "rejection.blight.none");
    return { result: {}, apply: () => burnBlighted(world, building, NONE) };
  },
});

const begin = defineCommand({
  name: "dev.blight",
  since: 1,
  description: "Gives blight to a field, or to a store that holds a crop.",
  example: `for _, building in ipairs(query.buildings.list({}).items) do\n  if building.kind == "garden" and building.finished then dev.blight({ building = building.id }) end\nend`,
  arguments: z.strictObject({ building: id }),
  result: z.object({}),
  rejections: ["not_found", "impossible"],
  prepare(world: World, { building }) {
    if (!world.buildings.isFinished(building)) return notFound(world, "rejection.building.not_found");
    const crop = cropGrownAt(world, building) ?? cropsStoredAt(world, building).at(0);
    if (!crop || world.blights.at(building) || world.buildings.kind(building).ground === "loose")
      return impossible(world, "rejection.blight.no_host");
    return { result: {}, apply: () => strike(world, building, crop.id, NONE) };
  },
});

export const blightCommands = [burn, begin];
