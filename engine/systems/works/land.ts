// Whether the player's land is of a kind that a work or a goal is tied to.
import { hasLevel } from "../endowments/levels.ts";
import type { Lands } from "./kinds.ts";
import type { World } from "./world.ts";

export function isTiedToLand({ rich, lacking }: Lands): boolean {
  return rich.length + lacking.length > 0;
}

export function suitsLand(world: World, lands: Lands): boolean {
  const { id: settlement } = world.settlements.players();
  const fits = (level: keyof Lands) => lands[level].some((id) => hasLevel(world, settlement, id, level));
  return !isTiedToLand(lands) || fits("rich") || fits("lacking");
}
