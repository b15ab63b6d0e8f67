// What scripted content can ask about the river, and do to it.
import { z } from "zod";
import type { SettlementId } from "../../core/ids.ts";
import { RiverCountry } from "../../kernel/land/river-country.ts";
import type { ConditionRules, EffectRules } from "../stories/additions.ts";
import { leadsBackTo } from "../troubles/toll.ts";
import { sendWaterTo } from "./level.ts";
import { canFlood } from "./soaking.ts";
import type { World } from "./world.ts";

export const waterLevel = {
  rise: z.number().min(-8).max(40).describe("In tiles up the banks. Below 0 is low water, and 0 is its usual level."),
  days: z.number().min(0.1).max(100).default(7).describe("After so many it goes back by itself."),
};

const river: EffectRules<World, { rise: number; days: number }> = {
  schema: z
    .strictObject(waterLevel)
    .describe("The water near the settlement begins to rise or fall. A trouble's severity scales it by half as much."),
  apply(world, { settlement, event }, { rise, days }) {
    const trouble = world.troubles.runningIn(settlement).find((each) => leadsBackTo(world, event, each));
    sendWaterTo(world, settlement, (rise * (100 + (trouble?.severity ?? 100))) / 200, days, event);
  },
};

/** In tiles from the water's edge, for each building that a flood could harm. */
export function distancesFromWater(world: World, settlement: SettlementId) {
  return world.buildings
    .standingIn(settlement)
    .filter((building) => canFlood(world, building) && world.buildings.kind(building).ground !== "loose")
    .map((building) => {
      const { x, y } = world.places.position(building);
      return { building, tiles: -world.terrain.landscape.depth(x, y) };
    });
}

const riverside: ConditionRules<World, boolean> = {
  schema: z.boolean().describe("The settlement lies on a river of the river country. One on a map does not."),
  testFor: (wanted) => (world) => world.terrain.landscape instanceof RiverCountry === wanted,
};

const builtLow: ConditionRules<World, { buildings: number; tiles: number }> = {
  schema: z
    .strictObject({ buildings: z.int().min(1), tiles: z.int().min(1).max(40) })
    .describe("At least so many buildings stand within so many tiles of the water."),
  testFor:
    (wanted) =>
    (world, { settlement }) =>
      distancesFromWater(world, settlement).filter(({ tiles }) => tiles <= wanted.tiles).length >= wanted.buildings,
};

export const EFFECTS = { river };
export const CONDITIONS = { riverside, built_low: builtLow };
