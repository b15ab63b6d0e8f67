// What a settlement has of each thing that it wants, and what that makes it.
import type { Definition } from "../../catalog/catalog.ts";
import { type BuildingId, NONE, type SettlementId } from "../../core/ids.ts";
import { daysUntilLean } from "../../kernel/content/calendar.ts";
import type { BuildingKind } from "../../kernel/content/kinds.ts";
import { recentEvent } from "../../kernel/history/record.ts";
import { unhoused } from "../housing/housing.ts";
import { domainWeight } from "./hooks.ts";
import type { Domain } from "./kinds.ts";
import type { World } from "./world.ts";

export interface Provision {
  readonly domain: Domain;
  /** How many residents what stands can serve, and how many with what is being built. */
  readonly served: number;
  readonly promised: number;
  /** The domain's weight, in these times. */
  readonly weight: number;
  /** A factor: how much these people care for it. */
  readonly leaning: number;
}

export function benefitOf(kind: BuildingKind, domain: Domain): number {
  return kind.benefits?.[domain.id] ?? 0;
}

function weightOf(world: World, settlement: SettlementId, { weight, presses_with }: Domain): number {
  if (presses_with === undefined) return weight;
  const { scores } = world.catalog.tuning.planning;
  if (presses_with === "fire")
    return weight * (recentEvent(world, settlement, ["fire.started"]) === NONE ? 1 : scores.in_trouble);
  const { shortages } = world.assessments.of(settlement);
  const isShort = Object.keys(shortages).some(
    (id) => (id === world.catalog.wares.food.id) === (presses_with === "hunger"),
  );
  return (
    weight *
    (isShort
      ? scores.in_trouble
      : daysUntilLean(world.catalog, world.agenda.tick) <= scores.before_winter_days
        ? scores.before_winter
        : 1)
  );
}

/** Whether it would grow, from nothing, the domain's ware while that is short. */
export function easesShortage(world: World, settlement: SettlementId, kind: BuildingKind, domain: Domain): boolean {
  const { catalog } = world;
  if (domain.ware === undefined || !(domain.ware in world.assessments.of(settlement).shortages)) return false;
  const short = catalog.wares.get(domain.ware);
  return catalog.holdings[kind.index].recipes.some((recipe) => {
    const { inputs, outputs } = catalog.ingredients[recipe.index];
    return inputs.length === 0 && outputs.some(({ ware }) => ware.overlaps(short));
  });
}

export function survey(world: World, settlement: SettlementId): Provision[] {
  const { buildings, people } = world;
  const residents = people.residentsOf(settlement);
  const cares = new Map<string, number>();
  for (const person of residents)
    for (const { values } of people.traits(person))
      for (const id in values) cares.set(id, (cares.get(id) ?? 0) + values[id] - 1);
  const total = (ids: readonly BuildingId[], domain: Domain) =>
    ids.reduce((sum, id) => sum + benefitOf(buildings.kind(id), domain), 0);
  return world.catalog.domains.all.map((domain) => {
    const served = total(buildings.standingIn(settlement), domain);

    return {
      domain,
      served,
      promised: served + total(buildings.sitesIn(settlement), domain),
      weight: domainWeight
        .all(world, settlement, domain)
        .reduce((all, each) => all * each, weightOf(world, settlement, domain)),
      leaning: Math.max(0, 1 + (cares.get(domain.id) ?? 0) / Math.max(1, residents.length)),
    };
  });
}

export interface Identity {
  readonly rank: Definition<"ranks">;
  /** What it is known for. */
  readonly character: string | undefined;
}

/** Always derived, so that it falls as readily as it rises. */
export function identityOf(world: World, settlement: SettlementId, provisions = survey(world, settlement)): Identity {
  const residents = world.people.residentsOf(settlement).length;
  const housed = residents === 0 ? 0 : 1 - unhoused(world, settlement) / residents;
  const domains = provisions.filter(({ served }) => served > 0 && served * 2 >= residents).length;
  const { all } = world.catalog.ranks;
  const rank =
    all.findLast((each) => residents >= each.residents && housed >= each.housed && domains >= each.domains) ?? all[0];
  const { known_for_from } = world.catalog.tuning.planning;
  const abundant = provisions.filter(
    ({ domain, served }) => domain.character && residents > 0 && served >= known_for_from * residents,
  );
  const [foremost] = abundant.sort((first, second) => second.served * second.leaning - first.served * first.leaning);
  return { rank, character: foremost?.domain.character };
}
