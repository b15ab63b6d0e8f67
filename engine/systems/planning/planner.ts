// Acting on the development plan: starting the best proposals for which there are hands and land.
import { type BuildingId, type EventId, NONE, type SettlementId } from "../../core/ids.ts";
import { purpose, streamFor } from "../../core/random.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";
import type { BuildingKind } from "../../kernel/content/kinds.ts";
import { isLiving } from "../../kernel/people/homes.ts";
import { isLargeWork } from "../construction/hooks.ts";
import { dropProject, rebuildAs } from "../construction/razing.ts";
import { mostWantedBridge, mostWantedRoad } from "../construction/roads.ts";
import { startProject, startRoad, type Undertaking } from "../construction/sites.ts";
import { findSite, refusalAt, takesRoom } from "../construction/siting.ts";
import type { Proposal } from "../work/assessments.ts";
import { blockerOf } from "../work/blockers.ts";
import { isInBannedArea } from "../work/permission.ts";
import { reviewSettlement } from "../work/review.ts";
import { easesFamine, easesHomelessness } from "../work/scarcity.ts";
import { propose } from "./proposals.ts";
import { easesShortage } from "./survey.ts";
import type { World } from "./world.ts";

const PLANNING = purpose("planning");
const PROPOSALS_KEPT = 16;

function daysStalled(world: World, site: BuildingId): number {
  const job = world.work.jobAt(site, "project");
  return job?.isStalled ? (world.agenda.tick - job.since) / TICKS_PER_DAY : 0;
}

function smallSitesIn(world: World, settlement: SettlementId): BuildingId[] {
  const { buildings } = world;
  return buildings.sitesIn(settlement).filter((site) => !isLargeWork.some(world, settlement, buildings.kind(site)));
}

/** All the stretches of road count as one, and what the player has stopped as none. */
function hasHandsFree(world: World, settlement: SettlementId): boolean {
  const isStopped = (site: BuildingId) => world.work.jobAt(site, "project")?.isForbidden || isInBannedArea(world, site);
  const sites = smallSitesIn(world, settlement).filter((site) => !isStopped(site));
  const { set_aside_after_days } = world.catalog.tuning.planning.sites;
  const busy = sites.filter((site) => daysStalled(world, site) < set_aside_after_days);
  const count = (some: readonly BuildingId[]) =>
    new Set(some.map((site) => (takesRoom(world, site) ? site : NONE))).size;
  const most = 1 + Math.ceil(world.people.residentsOf(settlement).length / world.catalog.tuning.residents_per_project);
  return count(busy) < most && count(sites) < 2 * most;
}

function undertakingFor(world: World, settlement: SettlementId, proposal: Proposal, cause: EventId): Undertaking {
  const { kind, sponsor, domain, leadsTo, downstream, score } = proposal;
  const common = { settlement, sponsor, cause };
  if (world.orders.of(settlement).sponsored.includes(kind)) return { ...common, text: "project.started.sponsored" };
  const stocked = proposal.target;
  if (stocked !== undefined) return { ...common, text: "project.started.target", good: stocked };
  if (proposal.replaces !== NONE) return { ...common, text: "project.started.upgrade" };
  if (sponsor !== settlement) return { ...common, text: "project.started.household" };
  if (leadsTo !== undefined && 2 * downstream > score)
    return { ...common, text: "project.started.supply", term: `buildings/${leadsTo}` };
  return domain === undefined
    ? { ...common, text: "project.started" }
    : { ...common, text: "project.started.lack", term: `domains/${domain}` };
}

/** Returns whether there was land for it. An abandoned building's plot is used before new ground. */
function begin(world: World, kind: BuildingKind, replaces: BuildingId, undertaking: Undertaking): boolean {
  const settlement = world.settlements.get(undertaking.settlement);
  if (kind.ground === "road" || kind.ground === "bridge") {
    const stretches =
      kind.ground === "road" ? mostWantedRoad(world, settlement.id, kind) : mostWantedBridge(world, settlement.id);
    if (stretches.length > 0) startRoad(world, stretches, undertaking);
    return stretches.length > 0;
  }
  const canBeReused = (id: BuildingId) =>
    !world.fires.at(id) &&
    world.buildings.condition(id) === 0 &&
    !refusalAt(world, settlement, kind, world.places.position(id), id);
  const old = replaces || world.buildings.abandonedIn(settlement.id).find(canBeReused);
  const at = old
    ? undefined
    : findSite(world, settlement, kind, streamFor(world.seed, PLANNING, settlement.id + kind.index, world.agenda.tick));
  if (old) rebuildAs(world, old, kind, undertaking);
  else if (at) startProject(world, kind, at, undertaking);
  return Boolean(old ?? at);
}

/** Sites that wait for wood must not hold up the coppice, so one remedy for a shortage may always be in hand. */
function nextToBegin(world: World, settlement: SettlementId, proposals: readonly Proposal[]): Proposal | undefined {
  const { catalog, buildings } = world;
  const { sponsored, isEssentialsOnly } = world.orders.of(settlement);
  const inHand = buildings.sitesIn(settlement).map((site) => buildings.kind(site));
  const possible = proposals.filter(({ obstacle }) => !obstacle);
  const firstOf = (some: readonly Proposal[], fits: (kind: BuildingKind) => boolean, atOnce: number) =>
    inHand.filter(fits).length < atOnce ? some.find(({ kind }) => fits(catalog.buildings.get(kind))) : undefined;

  const { sites } = catalog.tuning.planning;
  const relief = firstOf(possible, (kind) => easesFamine(world, settlement, kind), sites.in_famine);
  if (relief) return relief;
  if (isEssentialsOnly) {
    const fresh = possible.filter(({ replaces }) => replaces === NONE);
    return firstOf(fresh, (kind) => easesHomelessness(world, settlement, kind), sites.homes_while_suspended);
  }
  const worthwhile = possible.filter(
    ({ kind, score }) => sponsored.includes(kind) || score >= catalog.tuning.worth_building * 1000,
  );
  const isRemedy = (kind: BuildingKind) =>
    catalog.domains.all.some((domain) => easesShortage(world, settlement, kind, domain));
  return hasHandsFree(world, settlement) ? worthwhile.at(0) : firstOf(worthwhile, isRemedy, 1);
}

export function planSettlement(world: World, settlement: SettlementId, cause: EventId): void {
  const { catalog, orders } = world;
  const landless = new Set<string>();
  const isPeopled = isLiving(world, settlement);
  for (;;) {
    const proposals = (isPeopled ? propose(world, settlement) : []).map((each): Proposal =>
      landless.has(each.kind) ? { ...each, obstacle: "land" } : each,
    );
    const { sponsored } = orders.of(settlement);
    const next = nextToBegin(world, settlement, proposals);
    if (!next)
      return world.assessments.amend(settlement, {
        plannedAt: world.agenda.tick,
        proposals: proposals.slice(0, PROPOSALS_KEPT + sponsored.length),
      });
    if (!begin(world, catalog.buildings.get(next.kind), next.replaces, undertakingFor(world, settlement, next, cause)))
      landless.add(next.kind);
    else if (sponsored.includes(next.kind))
      orders.amend(settlement, { sponsored: sponsored.filter((id) => id !== next.kind) });
  }
}

/** What the player has stopped, or placed, waits for the player. */
export function dropHopelessProjects(world: World, settlement: SettlementId): void {
  const { dropped_after_days } = world.catalog.tuning.planning.sites;
  for (const site of [...world.buildings.sitesIn(settlement)]) {
    const job =
      daysStalled(world, site) >= dropped_after_days && world.buildings.sponsor(site) !== NONE
        ? world.work.jobAt(site, "project")
        : undefined;
    if (job && ["bare", "nothing", "facility", "unreachable"].includes(blockerOf(world, job)?.cause ?? ""))
      dropProject(world, site, "stalled");
  }
}

export function planAfter(world: World, { building, event }: { building: BuildingId; event: EventId }): void {
  // What a settlement starts with is finished before anyone lives there.
  if (event === NONE) return;
  const settlement = world.places.settlement(building);
  const { plans_again_below } = world.catalog.tuning.planning.sites;
  if (smallSitesIn(world, settlement).length < plans_again_below) planSettlement(world, settlement, event);
}

export function planAfterOrders(world: World, { settlement }: { settlement: SettlementId }): void {
  planSettlement(world, settlement, NONE);
}

export function planTheDay(world: World, settlement: SettlementId): void {
  reviewSettlement(world, { settlement });
  planSettlement(world, settlement, NONE);
}

/** Planning costs as much as all the day's chores together, so it has a tick of its own. */
export function planSoon({ agenda }: World, settlement: SettlementId): void {
  agenda.wakeAt("settlement_plan", settlement, agenda.tick + 1);
}
