// A work from its first peg to its opening.
import type { Point } from "../../core/geometry.ts";
import { type BuildingId, type EventId, NONE, type PersonId, type SettlementId } from "../../core/ids.ts";
import { purpose, streamFor } from "../../core/random.ts";
import { TICKS_PER_DAY } from "../../core/time.ts";
import { recordIn } from "../../kernel/history/record.ts";
import { orderDemolition, rebuildAs } from "../construction/razing.ts";
import { startProject, type Undertaking } from "../construction/sites.ts";
import { refusalAt } from "../construction/siting.ts";
import { turnSeason } from "../economy/growth.ts";
import { plantSourcesNear } from "../founding/planting.ts";
import type { Work } from "./kinds.ts";
import { Means } from "./means.ts";
import { siteFor } from "./obstacles.ts";
import { hasLargeWorks, placedWorks, workAt } from "./standing.ts";
import { textOfWork } from "./texts.ts";
import { firstDayOfSeason, keepUp } from "./upkeep.ts";
import type { World } from "./world.ts";

const PLANTING = purpose("sources of a work");

/** From here on the planner leaves them alone, and people propose them. */
export function leaveWorksToPlayer(world: World): void {
  const { id: settlement } = world.settlements.players();
  if (hasLargeWorks(world, settlement)) return;
  world.works.expectProposals(
    world.agenda.tick + world.catalog.tuning.works.proposals.first_after_days * TICKS_PER_DAY,
  );
  world.signals.emit({ type: "modified", holder: settlement });
}

function plant(world: World, building: BuildingId, sources: Readonly<Record<string, number>>): void {
  const settlement = world.settlements.players();
  for (const [id, wanted] of Object.entries(sources)) {
    const kind = world.catalog.sources.find(id);
    const random = streamFor(world.seed, PLANTING, building, purpose(id));
    if (kind) plantSourcesNear(world, settlement, kind, wanted, world.places.door(building), random);
  }
  turnSeason(world, settlement.id);
}

/** Asks the planner for whatever must stand before the sites can have their materials. */
function arrangeSupply(world: World, settlement: SettlementId): void {
  const sites = placedWorks(world).filter(({ building }) => world.buildings.isSite(building));
  if (sites.length === 0) return;
  const means = new Means(world);
  const { sponsored, forbiddenBuildings } = world.orders.of(settlement);
  const missing = sites
    .flatMap(({ building }) => means.materialsOf(world.buildings.kind(building)))
    .flatMap((ware) => means.missingFor(ware))
    .map(({ id }) => id)
    .filter((id) => !forbiddenBuildings.includes(id));
  if (missing.length > 0) world.orders.amend(settlement, { sponsored: [...new Set([...sponsored, ...missing])] });
}

export interface Beginning {
  readonly text: string;
  readonly cause?: EventId;
  readonly at?: Point;
  readonly proposer?: PersonId;
  readonly costFactor?: number;
  /** A work that gives up its plot. */
  readonly replaces?: BuildingId;
}

/** Returns its site, or NONE if there is no room for it. */
export function beginWork(world: World, work: Work, beginning: Beginning): BuildingId {
  const { text, cause = NONE, proposer, costFactor, replaces } = beginning;
  const [settlement, kind] = [world.settlements.players(), world.catalog.buildings.get(work.building)];
  const undertaking: Undertaking = {
    settlement: settlement.id,
    // The planner gives up only what the settlement sponsors, and years of labour are not to be given up.
    sponsor: work.is_great ? NONE : settlement.id,
    text,
    cause,
    costFactor,
    people: proposer === undefined ? [] : [proposer],
  };
  const fitsThere =
    replaces !== undefined && !refusalAt(world, settlement, kind, world.places.position(replaces), replaces);
  const at = fitsThere ? undefined : (beginning.at ?? siteFor(world, work));
  if (!fitsThere && !at) return NONE;
  if (replaces !== undefined && !fitsThere) orderDemolition(world, replaces, "demolition");
  const site = at ? startProject(world, kind, at, undertaking) : rebuildAs(world, replaces ?? NONE, kind, undertaking);
  world.works.amend(site, { proposer, event: world.work.jobAt(site, "project")?.cause });
  // Only once, or giving it up and beginning again would be a quarry without end.
  if (world.works.count("begun", work.id)) plant(world, site, work.uncovers);
  arrangeSupply(world, settlement.id);
  return site;
}

/** How many of its stages are done. */
export function stagesDone({ buildings }: World, building: BuildingId, { stages }: Work): number {
  return buildings.isSite(building) ? Math.floor(buildings.progress(building) * stages.length) : stages.length;
}

export function watchSites(world: World, settlement: SettlementId): void {
  if (!hasLargeWorks(world, settlement)) return;
  arrangeSupply(world, settlement);
  for (const { building, work } of placedWorks(world)) {
    const [done, { stagesTold, event = NONE }] = [stagesDone(world, building, work), world.works.of(building)];
    if (done <= stagesTold || !world.buildings.isSite(building)) continue;
    const text = work.stages[done - 1].says === undefined ? "works.stage" : textOfWork(work, "stage", done);
    world.works.amend(building, {
      stagesTold: done,
      event: recordIn(world, settlement, "works.stage", { text, place: building, causes: [event] }),
    });
  }
}

/** With no event, it has only been put back into use, and pays what it has missed. */
export function openWork(world: World, { building, event }: { building: BuildingId; event: EventId }): void {
  const work = workAt(world, building);
  if (!work) return;
  const settlement = world.places.settlement(building);
  world.works.amend(building, { isShut: false });
  world.signals.emit({ type: "modified", holder: settlement });
  if (event === NONE) return keepUp(world, settlement, { building, work });
  const { proposer = NONE } = world.works.of(building);
  const people = world.people.isAlive(proposer) ? [proposer] : [];
  const opened = recordIn(world, settlement, "works.opened", {
    text: `works.opened.${work.is_great ? "great" : people.length > 0 ? "proposed" : "plain"}`,
    people,
    place: building,
    causes: [event],
    term: `buildings/${work.building}`,
    cast: { benefit: `texts/${textOfWork(work, "benefit")}` },
  });
  world.works.amend(building, { event: opened, chargedFor: firstDayOfSeason(world) });
  if (world.works.count("finished", work.id)) plant(world, building, work.brings);
}

export function loseWork(world: World, { building }: { building: BuildingId }): void {
  if (!world.buildings.exists(building)) world.works.remove(building);
  if (workAt(world, building)) world.signals.emit({ type: "modified", holder: world.places.settlement(building) });
}
