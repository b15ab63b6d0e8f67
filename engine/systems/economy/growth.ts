// What the land gives by itself: sources that grow with the season, and wells that fill.
import type { ModifiedId, SettlementId, SourceId } from "../../core/ids.ts";
import { purpose, streamFor, wholeUnits } from "../../core/random.ts";
import { dateAt } from "../../kernel/content/calendar.ts";
import type { SourceKind } from "../../kernel/content/kinds.ts";
import { createGoods } from "../../kernel/goods/transfers.ts";
import { recordIn } from "../../kernel/history/record.ts";
import type { Figure } from "../../kernel/modifiers/figure.ts";
import { rehouse } from "../housing/housing.ts";
import { reviewSettlement, staffBuilding } from "../work/review.ts";
import { cropYield, waterFlow } from "./figures.ts";
import { plentyAt } from "./hooks.ts";
import type { World } from "./world.ts";

const WELLING = purpose("welling");

/** Sets how fast a source grows in this season. What bears nothing in it loses what it had. `plenty` is a factor on that. */
export function growInSeason({ sources, agenda, sky }: World, source: SourceId, plenty = 1): void {
  const { growth, regrows_per_day } = sources.kind(source);
  const factor = growth[sky.at(agenda.tick).season.id] ?? 1;
  sources.setRate(source, agenda.tick, regrows_per_day * factor * plenty);
  if (factor === 0) sources.wither(source, agenda.tick);
}

export function plentyOf(world: World, source: SourceId, inTheLongRun = false): number {
  return plentyAt.all(world, source, inTheLongRun).reduce((product, factor) => product * factor, 1);
}

/** The figure that scales how fast a kind of source grows back, if one does. */
export function figureOfRegrowth({ catalog }: World, kind: SourceKind): Figure | undefined {
  const good = catalog.goods.get(kind.good);
  if (good === catalog.water) return waterFlow;
  return good.nourishes === undefined ? undefined : cropYield;
}

export function turnSeason(world: World, settlement: SettlementId): void {
  for (const source of world.sources.in(settlement)) {
    const factor = figureOfRegrowth(world, world.sources.kind(source))?.factorIn(world, settlement) ?? 1;
    growInSeason(world, source, plentyOf(world, source) * factor);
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
    for (const id in wells_up) {
      const flow = wells_up[id] * waterFlow.factorOn(world, building);
      const units = wholeUnits(flow, streamFor(world.seed, WELLING, building, world.agenda.tick).fraction());
      createGoods(world, building, world.catalog.goods.get(id), units, "welled");
    }
  }
}
