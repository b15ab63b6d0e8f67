// A risk as the player is told it: its level, and its chances in words.
import { z } from "zod";
import { fraction } from "../../api/paging.ts";
import { sentence } from "../../api/phrases.ts";
import type { World } from "./world.ts";
import type { Odds } from "./risk.ts";

const LEVELS = ["none", "slight", "real", "grave"] as const;

export const peril = z
  .object({
    wound: fraction.describe("The chance that anyone is wounded."),
    death: fraction.describe("The chance that anyone dies, then or of their wounds, with the care that is to be had."),
    level_id: z.enum(LEVELS),
    text: z.string().describe("Both chances, in words and figures."),
  })
  .meta({ title: "Peril" });

const LEAST_TOLD = 0.0005;

/** Such as "35%" or "1 in 400". */
export function chanceInWords({ catalog }: World, chance: number): string {
  if (chance < LEAST_TOLD) return sentence(catalog, chance === 0 ? "odds.none" : "odds.remote");
  if (chance >= 0.095) return sentence(catalog, "odds.percent", { count: Math.round(100 * chance) });
  const step = chance < 0.002 ? 100 : chance < 0.02 ? 10 : 1;
  return sentence(catalog, "odds.one_in", { count: step * Math.round(1 / chance / step) });
}

export function levelOf({ catalog }: World, { wound, death }: Odds): (typeof LEVELS)[number] {
  const { risk } = catalog.tuning.health;
  if (death >= risk.grave_from_death) return "grave";
  if (death >= risk.real_from_death || wound >= risk.real_from_wound) return "real";
  return wound >= LEAST_TOLD || death >= LEAST_TOLD ? "slight" : "none";
}

export function toTenThousandths(chance: number): number {
  return Math.round(10_000 * chance) / 10_000;
}

export function perilOf(world: World, odds: Odds): z.output<typeof peril> {
  const level = levelOf(world, odds);
  // An illness wounds nobody, and saying so would only be noise.
  const ending = level !== "none" && odds.wound === 0 ? ".death" : "";
  const chances = { wound: chanceInWords(world, odds.wound), death: chanceInWords(world, odds.death) };
  return {
    wound: toTenThousandths(odds.wound),
    death: toTenThousandths(odds.death),
    level_id: level,
    text: sentence(world.catalog, `odds.level.${level}${ending}`, chances),
  };
}
