// What the land gives by itself: sources that grow with the season, and wells that fill.
import type { ModifiedId, SettlementId, SourceId } from "../../core/ids.ts";
import { dateAt } from "../../kernel/content/calendar.ts";
import { createGoods } from "../../kernel/goods/transfers.ts";
import { recordIn } from "../../kernel/history/record.ts";
import { rehouse } from "../housing/housing.ts";
import { reviewSettlement, staffBuilding } from "../work/review.ts";
import { cropYield } from "./figures.ts";
import { plentyAt } from "./hooks.ts";
import type { World } from "./world.ts";

/** Sets how fast a source grows in this season. What bears nothing in it loses what it had. `plenty` is a factor on that. */
export function growInSeason({ sources, agenda, sky }: World, source: SourceId, plenty = 1): void {
  const { growth, regrows_per_day } = sources.kind(source);
  const factor = growth[sky.at(agenda.tick).season.id] ?? 1;
  sources.setRate(source, agenda.tick, regrows_per_day * factor * plenty);
  if (factor === 0) sources.wither(source, agenda.tick);
}

export function turnSeason(world: World, settlement: SettlementId): void {
  const harvest = cropYield.factorIn(world, settlement);
  for (const source of world.sources.in(settlement)) {
    const isFood = world.catalog.goods.get(world.sources.kind(source).good).nourishes !== undefined;
    growInSeason(world, source, (plentyAt.first(world, source) ?? 1) * (isFood ? harvest : 1));
  }
}

export function regrowIfModified(world: World, { holder }: { holder: ModifiedId }): void {
  if (world.settlements.has(holder)) turnSeason(world, holder);
}

export function greetSeason(world: World, settlement: SettlementId): void {
  const { tick } = world.agenda;
  const { season, dayOfSeason } = dateAt(world.catalog, tick);
  if (dayOfSeason > 1) return;
  turnSeason(world, settlement);
  const event = recordIn(world, settlement, "season.began", {
    text: `season.began.${season.id}`,
    term: `seasons/${season.id}`,
  });
  rehouse(world, settlement, event);
  reviewSettlement(world, { settlement });
}

/** Under content that has changed, buildings may call for other jobs, and sources grow at other rates. */
export function restaffAndRegrow(world: World): void {
  for (const { id: settlement } of world.settlements.all()) {
    for (const building of world.buildings.standingIn(settlement)) staffBuilding(world, { building });
    turnSeason(world, settlement);
    if (world.catalog.hasFormer) reviewSettlement(world, { settlement });
  }
}

export function fillSprings(world: World, settlement: SettlementId): void {
  for (const building of world.buildings.standingIn(settlement)) {
    const { wells_up } = world.buildings.kind(building);
    for (const id in wells_up) createGoods(world, building, world.catalog.goods.get(id), wells_up[id], "welled");
  }
}
