// A settlement's projects: choosing the next, starting it and finishing it.
import type { BuildingKind } from "../../catalog/catalog.ts";
import type { Point } from "../../core/geometry.ts";
import { NONE, type BuildingId, type EventId, type SettlementId } from "../../core/ids.ts";
import { purpose, streamFor, type RandomStream } from "../../core/random.ts";
import type { Settlement } from "../../world/settlements/settlements.ts";
import { record } from "../common/record.ts";
import { useUp } from "../common/transfers.ts";
import type { NavigableWorld } from "../navigation/navigator.ts";
import { mostCrowded } from "../society/moving-out.ts";
import { closeJob } from "./job-market.ts";
import { findSite, layOut } from "./siting.ts";

const PLANNING = purpose("planning");
const BUILDERS_NAMED = 3;

/** A home if a household has outgrown its own, and otherwise whatever it has fewest of. */
function nextToBuild(world: NavigableWorld, settlement: Settlement, random: RandomStream): BuildingKind | undefined {
  const { buildings, catalog } = world;
  const sites = buildings.sitesIn(settlement.id);
  const existing = [...buildings.standingIn(settlement.id), ...sites].map((id) => buildings.kind(id));
  const ambitions = settlement.ambitions.map((id) => catalog.buildings.get(id));
  const wantsHome = mostCrowded(world, settlement.id) !== undefined && !sites.some((id) => buildings.kind(id).beds);
  const homes = ambitions.filter((kind) => kind.beds);
  const choices = wantsHome && homes.length > 0 ? homes : ambitions.filter((kind) => !kind.beds);
  const countOf = (kind: BuildingKind) => existing.filter((other) => other === kind).length;
  const fewest = Math.min(...choices.map(countOf));
  return choices.length === 0 ? undefined : random.pick(choices.filter((kind) => countOf(kind) === fewest));
}

/** Starts as many as there are hands for, if there is room. */
export function startProjects(world: NavigableWorld, id: SettlementId, cause: EventId): void {
  const settlement = world.settlements.get(id);
  const wanted = Math.ceil(world.people.residentsOf(id).length / world.catalog.tuning.residents_per_project);
  const random = streamFor(world.seed, PLANNING, id, world.agenda.tick);
  const green = { x: settlement.x, y: settlement.y + 1 };
  const isReachable = (at: Point) => world.navigator.connects(id, green, at);

  while (world.buildings.sitesIn(id).length < wanted) {
    const kind = nextToBuild(world, settlement, random);
    const at = kind && findSite(world, settlement, kind, random, isReachable);
    if (!kind || !at) return;
    const building = layOut(world, settlement, kind, at);
    const subject = kind.beds ? mostCrowded(world, id)?.id : undefined;
    const text = subject === undefined ? "project.started" : "project.started.crowded";
    const started = record(world, {
      kind: "project.started",
      settlement: id,
      text,
      people: [],
      place: building,
      causes: [cause],
      subject,
    });
    world.work.open({ kind: "project", settlement: id, building, good: undefined, cause: started });
  }
}

export function finishProject(world: NavigableWorld, building: BuildingId): void {
  const job = world.work.jobFor(building, undefined);
  const settlement = world.places.settlement(building);
  const builders = job ? world.claims.workers(job.id).slice(0, BUILDERS_NAMED) : [];
  for (const good of world.catalog.goods.all) useUp(world, building, good, Infinity, "built");
  world.buildings.finish(building);
  if (job) closeJob(world, job.id);
  const event = record(world, {
    kind: "project.finished",
    settlement,
    text: builders.length > 0 ? "project.finished" : "project.finished.unseen",
    people: builders,
    place: building,
    causes: [job?.cause ?? NONE],
  });
  world.signals.emit({ type: "building_finished", building, event });
}

export function startNextProject(
  world: NavigableWorld,
  { building, event }: { building: BuildingId; event: EventId },
): void {
  startProjects(world, world.places.settlement(building), event);
}
